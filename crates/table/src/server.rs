//! Starting a server, and stopping it.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime;
use tokio::sync::oneshot;

use crate::error::{Error, SkippedFile};
use crate::hall::Hall;
use crate::http;
use crate::options::Options;
use crate::store::Store;

/// The connections that the system may hold for us, as when every page reconnects at once.
const BACKLOG: u32 = 4_096;

/// A running server. It works on threads of its own, and stops when it is dropped.
#[derive(Debug)]
#[must_use = "a server stops when it is dropped"]
pub struct Server {
    address: SocketAddr,
    skipped: Vec<SkippedFile>,
    /// What stops the server when it is dropped, and the thread to wait for.
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Opens the rooms of the data folder, if there is one, and starts to listen.
    ///
    /// # Errors
    /// If the address or the data folder cannot be used. A damaged file in the folder is no
    /// error: see [`Server::skipped_files`].
    pub fn start(options: &Options) -> Result<Server, Error> {
        let store = options.data.as_deref().map(Store::open).transpose()?;
        let (rooms, skipped) = store.as_ref().map(Store::load).transpose()?.unwrap_or_default();
        let hall = Arc::new(Hall::new(options.clone(), store));

        let mut builder = runtime::Builder::new_multi_thread();
        let runtime = builder.thread_name("table").enable_all().build().map_err(Error::Threads)?;
        let wanted = SocketAddr::new(options.host, options.port);
        let bound = {
            let _inside = runtime.enter();
            listen(wanted)
        };
        let (listener, address) = match bound {
            Ok(bound) => bound,
            Err(source) => {
                // A plain drop would panic if the caller is itself async.
                runtime.shutdown_background();
                return Err(Error::Listen { address: wanted, source });
            }
        };

        let (stop, stopped) = oneshot::channel();
        let run = move || {
            runtime.block_on(async {
                rooms.into_iter().for_each(|saved| hall.reopen(saved));
                tokio::spawn(http::serve(listener, hall));
                let _ = stopped.await;
            });
        };
        let thread = thread::Builder::new().spawn(run).map_err(Error::Threads)?;
        Ok(Server { address, skipped, running: Some((stop, thread)) })
    }

    /// The address that it listens on, with the port that the system chose for port 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The files of the data folder that could not be read.
    pub fn skipped_files(&self) -> &[SkippedFile] {
        &self.skipped
    }
}

impl Drop for Server {
    /// Closes every socket, and waits for the writes and searches that are under way.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a server can start again at once. On Windows this would share the port instead.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let listener = socket.listen(BACKLOG)?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}
