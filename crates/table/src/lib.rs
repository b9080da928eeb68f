//! The web table: Old Maid, Dou Dizhu and Sheep a Sheep in a browser, alone or with friends.
//!
//! ```
//! use table::{Options, Server};
//!
//! let server = Server::start(&Options::default().with_port(0))?;
//! assert!(server.address().ip().is_loopback());
//! println!("Open http://{}/", server.address());
//! // It serves until it is dropped.
//! # Ok::<(), table::Error>(())
//! ```
//!
//! The pages are embedded, and the server brings its own threads, so the caller needs no async
//! runtime. What clients send and receive is described in `docs/protocol.md`.

mod error;
mod hall;
mod http;
mod limits;
mod options;
mod quota;
mod server;
mod store;
mod venue;
mod viewers;
mod work;

pub use error::{Error, SkippedFile};
pub use options::Options;
pub use server::Server;
