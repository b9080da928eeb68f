//! What can go wrong when a server starts.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use base::{Localize, Text};

/// Why a [`Server`](crate::Server) did not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The address is taken, or is not one of this machine's.
    #[error("cannot listen on {address}: {source}")]
    #[non_exhaustive]
    Listen {
        /// The address.
        address: SocketAddr,
        /// What the system said.
        source: io::Error,
    },
    /// The data folder cannot be made, read or written.
    #[error("cannot keep games in {}: {source}", path.display())]
    #[non_exhaustive]
    Data {
        /// The folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// Another server is using the data folder.
    #[error("another server keeps its games in {}; stop it, or choose another folder", path.display())]
    #[non_exhaustive]
    DataInUse {
        /// The folder.
        path: PathBuf,
    },
    /// The system would not start the server's threads.
    #[error("cannot start the server's threads: {0}")]
    Threads(#[source] io::Error),
}

impl Localize for Error {
    fn chinese(&self) -> String {
        match self {
            Error::Listen { address, source } => format!("无法监听 {address}：{source}"),
            Error::Data { path, source } => {
                format!("无法在 {} 中保存牌局：{source}", path.display())
            }
            Error::DataInUse { path } => {
                format!("另一个服务器正在使用 {}；请先停止它，或换一个文件夹", path.display())
            }
            Error::Threads(source) => format!("无法启动服务器的线程：{source}"),
        }
    }
}

/// A room's file that could not be read. The server runs without that room, and leaves the file
/// as it is. This displays as the path and what is wrong.
#[derive(Clone, Debug)]
pub struct SkippedFile {
    path: PathBuf,
    problem: Text,
}

impl SkippedFile {
    pub(crate) fn new(path: PathBuf, problem: Text) -> SkippedFile {
        SkippedFile { path, problem }
    }

    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl fmt::Display for SkippedFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path.display(), self.problem.en)
    }
}

impl Localize for SkippedFile {
    fn chinese(&self) -> String {
        format!("{}：{}", self.path.display(), self.problem.zh)
    }
}
