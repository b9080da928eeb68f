//! `paiju sheep rate`.

use anyhow::Result;
use clap::Subcommand;

use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(super) fn execute(self, _run: &mut Run) -> Result<Exit> {
        match self {}
    }
}
