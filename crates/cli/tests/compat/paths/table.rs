fn Error_variants(it: table::Error) { use table::Error as Enum; match it {
    Enum::Listen { address, source, .. } => { let _: std::net::SocketAddr = address; let _: std::io::Error = source; }
    Enum::Data { path, source, .. } => { let _: std::path::PathBuf = path; let _: std::io::Error = source; }
    Enum::DataInUse { path, .. } => { let _: std::path::PathBuf = path; }
    Enum::Threads(f0) => { let _: std::io::Error = f0; }
    _ => {}
} }
fn Error_traits() { fn has<It: Send + Sync + std::fmt::Debug + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<table::Error>() }

const _: u16 = table::Options::DEFAULT_PORT;
fn Options_with_host(a: table::Options, b: std::net::IpAddr) -> table::Options { table::Options::with_host(a, b) }
fn Options_with_port(a: table::Options, b: u16) -> table::Options { table::Options::with_port(a, b) }
fn Options_with_allowed_host(a: table::Options, b: impl Into<String>) -> table::Options { table::Options::with_allowed_host(a, b) }
fn Options_with_data(a: table::Options, b: impl Into<std::path::PathBuf>) -> table::Options { table::Options::with_data(a, b) }
fn Options_with_seed(a: table::Options, b: deck::Seed) -> table::Options { table::Options::with_seed(a, b) }
fn Options_with_max_rooms(a: table::Options, b: usize) -> table::Options { table::Options::with_max_rooms(a, b) }
fn Options_with_tool_time(a: table::Options, b: std::time::Duration) -> table::Options { table::Options::with_tool_time(a, b) }
fn Options_with_stand_in_after(a: table::Options, b: std::time::Duration) -> table::Options { table::Options::with_stand_in_after(a, b) }
fn Options_with_expiry(a: table::Options, b: std::time::Duration) -> table::Options { table::Options::with_expiry(a, b) }
fn Options_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default>() {} has::<table::Options>() }

fn Server_start(a: &table::Options) -> Result<table::Server, table::Error> { table::Server::start(a) }
fn Server_address(a: &table::Server) -> std::net::SocketAddr { table::Server::address(a) }
fn Server_skipped_files<'s>(a: &'s table::Server) -> &'s [table::SkippedFile] { table::Server::skipped_files(a) }
fn Server_traits() { fn has<It: Send + Sync + std::fmt::Debug + std::ops::Drop>() {} has::<table::Server>() }

fn SkippedFile_path<'s>(a: &'s table::SkippedFile) -> &'s std::path::Path { table::SkippedFile::path(a) }
fn SkippedFile_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::fmt::Display + deck::Localize>() {} has::<table::SkippedFile>() }
