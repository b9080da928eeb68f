//! Accepting connections.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_io_timeout::TimeoutStream;

use crate::limits::{CONNECTIONS_A_CLIENT, PATIENCE};
use crate::quota::{Claim, Quota};

/// How long to wait when the system cannot accept a connection, as when it is out of descriptors.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(50);
/// The most bytes of a request's head.
const HEAD_BYTES: usize = 64 << 10;

/// A client's connection. It counts against the limits until every clone is dropped.
#[derive(Clone, Debug)]
pub(super) struct Peer {
    pub(super) address: IpAddr,
    _place: Arc<(OwnedSemaphorePermit, Claim)>,
}

/// Used in place of `axum::serve`, which waits for ever on a client that stops sending or reading.
pub(super) async fn accept(listener: TcpListener, router: Router, connections: usize) {
    let places = Arc::new(Semaphore::new(connections));
    let clients = Quota::new(CONNECTIONS_A_CLIENT);
    while let Ok(place) = Arc::clone(&places).acquire_owned().await {
        match listener.accept().await {
            Ok((stream, address)) => {
                // Close without a reply: the client is over its connection limit.
                let Some(claim) = clients.claim(address.ip()) else { continue };
                let peer = Peer { address: address.ip(), _place: Arc::new((place, claim)) };
                tokio::spawn(serve(stream, peer, router.clone()));
            }
            Err(_) => tokio::time::sleep(PAUSE_AFTER_ERROR).await,
        }
    }
}

async fn serve(stream: TcpStream, peer: Peer, router: Router) {
    // A state and its `ok` are two small writes, and the second must not wait for the first.
    let _ = stream.set_nodelay(true);
    let mut stream = Box::pin(TimeoutStream::new(stream));
    stream.as_mut().set_write_timeout_pinned(Some(PATIENCE));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(HEAD_BYTES);
    // A connection that fails concerns only its client.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;

    use super::*;

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn a_connection_over_the_limit_waits_for_another_to_end() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(accept(listener, Router::new(), 2));
        let [first, second, third] = [(); 3].map(|()| {
            let mut stream = TcpStream::connect(address).unwrap();
            stream.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
            stream
        });
        let is_answered = |mut stream: &TcpStream, millis| {
            stream.set_read_timeout(Some(Duration::from_millis(millis))).unwrap();
            stream.read_exact(&mut [0]).is_ok()
        };
        assert!(is_answered(&first, 60_000) && is_answered(&second, 60_000));
        assert!(!is_answered(&third, 300));
        drop(first);
        assert!(is_answered(&third, 60_000));
    }
}
