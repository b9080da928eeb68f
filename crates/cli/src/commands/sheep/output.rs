//! Writing a level.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::files;
use crate::run::Run;

/// Where a level goes.
#[derive(Debug, Args)]
pub(super) struct Destination {
    /// Write the level to this file [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Destination {
    pub(super) fn write(&self, level_json: &str, run: &mut Run) -> Result<()> {
        match self.out.as_deref().filter(|path| !files::is_stdin(path)) {
            Some(path) => {
                files::write_atomically(path, &format!("{level_json}\n"), run.lang)?;
                // A script that asked for JSON expects an object, wherever else it goes.
                if run.json {
                    run.say(level_json)?;
                }
                Ok(())
            }
            None => Ok(run.say(level_json)?),
        }
    }
}
