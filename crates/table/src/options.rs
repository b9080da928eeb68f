//! How a server is set up.

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::time::Duration;

use deck::Seed;

/// The longest wait that an option can ask for. Any longer one would be as good as never.
const YEAR: Duration = Duration::from_secs(365 * 24 * 3_600);

/// The settings of a [`Server`](crate::Server). By default it listens on `127.0.0.1:8080`, and
/// keeps its rooms only in memory.
#[derive(Clone, Debug)]
pub struct Options {
    pub(crate) host: IpAddr,
    pub(crate) port: u16,
    pub(crate) host_names: Vec<String>,
    pub(crate) data: Option<PathBuf>,
    pub(crate) seed: Option<Seed>,
    pub(crate) max_rooms: usize,
    pub(crate) tool_time: Duration,
    pub(crate) stand_in_after: Duration,
    pub(crate) expire_after: Duration,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            host: Ipv4Addr::LOCALHOST.into(),
            port: Options::DEFAULT_PORT,
            host_names: Vec::new(),
            data: None,
            seed: None,
            max_rooms: 1_000,
            tool_time: Duration::from_secs(5),
            stand_in_after: Duration::from_secs(30),
            expire_after: Duration::from_secs(2 * 3_600),
        }
    }
}

impl Options {
    /// The port of [`Options::default`].
    pub const DEFAULT_PORT: u16 = 8080;

    /// Listens on this address. Any but a loopback address lets other machines in.
    #[must_use]
    pub fn with_host(self, host: IpAddr) -> Options {
        Options { host, ..self }
    }

    /// Listens on this port, or with 0 on any that is free.
    #[must_use]
    pub fn with_port(self, port: u16) -> Options {
        Options { port, ..self }
    }

    /// Also answers to this host name. Otherwise only IP addresses and `localhost` are answered,
    /// so that a stranger's site cannot reach the server by pointing its own name at it.
    #[must_use]
    pub fn with_allowed_host(mut self, name: impl Into<String>) -> Options {
        self.host_names.push(name.into());
        self
    }

    /// Keeps rooms in this folder, where they outlast the server. It is made if it is missing.
    #[must_use]
    pub fn with_data(self, folder: impl Into<PathBuf>) -> Options {
        Options { data: Some(folder.into()), ..self }
    }

    /// Derives every deal from `seed`, and not from the system's entropy. This is for tests:
    /// whoever knows the seed, or the record of one game, can work out the other deals.
    #[must_use]
    pub fn with_seed(self, seed: Seed) -> Options {
        Options { seed: Some(seed), ..self }
    }

    /// Refuses a new room while there are this many: 1,000 by default.
    #[must_use]
    pub fn with_max_rooms(self, max_rooms: usize) -> Options {
        Options { max_rooms, ..self }
    }

    /// Stops a tool's search after this long, with the verdict `unknown`: 5 seconds by default.
    #[must_use]
    pub fn with_tool_time(self, tool_time: Duration) -> Options {
        Options { tool_time, ..self }
    }

    /// Lets a bot stand in for a person who has been gone this long: 30 seconds by default.
    #[must_use]
    pub fn with_stand_in_after(self, time: Duration) -> Options {
        Options { stand_in_after: time.min(YEAR), ..self }
    }

    /// Ends a room in which no person has done anything for this long: 2 hours by default.
    #[must_use]
    pub fn with_expiry(self, time: Duration) -> Options {
        Options { expire_after: time.min(YEAR), ..self }
    }
}
