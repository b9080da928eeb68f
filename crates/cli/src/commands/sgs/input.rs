//! Reading positions and lists of cards.

use std::path::Path;

use anyhow::Result;
use sanguosha::Position;

use crate::exit::Exit;
use crate::files;
use crate::run::Run;

const MAX_POSITION_MIB: u64 = 1;

pub(super) fn read_position(path: &Path, run: &Run) -> Result<Position> {
    let text = files::read_text(path, MAX_POSITION_MIB, run.lang)?;
    Position::from_json(&text)
        .map_err(|error| Exit::BadInput.because(files::complaint(path, &error, run.lang)))
}

/// The cards of a list such as `杀:黑桃7，闪`, which either language's commas may part.
pub(super) fn split_cards(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '，', '、', ';', '；']).map(str::trim).filter(|card| !card.is_empty())
}
