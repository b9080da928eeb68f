//! Opens a table on a free port of this machine, until Enter is pressed.

#![expect(clippy::print_stdout, reason = "an example shows its result")]

use std::error::Error;

use table::{Options, Server};

fn main() -> Result<(), Box<dyn Error>> {
    let server = Server::start(&Options::default().with_port(0))?;
    println!("Open http://{}/ and press Enter here to stop.", server.address());
    std::io::stdin().read_line(&mut String::new())?;
    Ok(())
}
