//! `paiju sgs run`.

use anyhow::Result;
use clap::Args;

use super::DeckChoice;
use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Args)]
pub(super) struct RunScenario {}

impl RunScenario {
    pub(super) fn execute(self, _deck: Option<DeckChoice>, _run: &mut Run) -> Result<Exit> {
        Err(Exit::Failed.because("`sgs run` is not built yet"))
    }
}
