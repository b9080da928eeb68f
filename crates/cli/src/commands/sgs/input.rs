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
    serde_json::from_str(&text).map_err(|error| {
        let name = files::name(path, run.lang);
        Exit::BadInput.because(tr!(run.lang, "{name}: {error}", "{name}：{error}"))
    })
}

/// The cards of a list such as `杀:黑桃7，闪`, which either language's commas may part.
pub(super) fn split_cards(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '，', '、', ';', '；']).map(str::trim).filter(|card| !card.is_empty())
}
