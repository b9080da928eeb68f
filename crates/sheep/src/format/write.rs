//! Writing a level file as the game does.

use crate::board::Slot;
use crate::draft::Draft;
use crate::json::{Fields, Json};
use crate::kind::{Kind, TRIPLE};

pub(crate) fn write_level(draft: &Draft) -> String {
    Json::Object(level_fields(draft)).to_string()
}

pub(crate) fn level_fields(draft: &Draft) -> Fields {
    let mut file = Fields::clone(&draft.header);
    file.push("blockTypeData", block_type_data(draft));
    file.push("levelData", level_data(draft));
    file
}

/// The counts that were read, or else, for a file that had none, those of its tiles.
fn block_type_data(draft: &Draft) -> Json {
    let mut triples = draft.triples.clone();
    // Special tiles draw from the generator after the deal, so a pool must not be made up for them.
    if triples.is_empty() && draft.special().is_none() {
        triples.extend(draft.preset_counts().into_iter().map(|(kind, n)| (kind, n / TRIPLE)));
    }
    let mut counts = Fields::default();
    for (kind, triples) in triples {
        counts.push(kind.number(), triples as u64);
    }
    Json::Object(counts)
}

fn level_data(draft: &Draft) -> Json {
    let tiles: Vec<_> = draft.board.slots().iter().zip(&draft.presets).collect();
    let mut layers = Fields::default();
    for layer in tiles.chunk_by(|(a, _), (b, _)| a.place.layer == b.place.layer) {
        let tiles = layer.iter().map(|&(slot, &kind)| tile(slot, kind)).collect();
        layers.push(layer[0].0.place.layer, Json::List(tiles));
    }
    Json::Object(layers)
}

fn tile(Slot { id, place, extra, .. }: &Slot, kind: Option<Kind>) -> Json {
    let mut fields = Fields::default();
    fields.push("id", Json::Text(id.to_string()));
    fields.push("type", u64::from(kind.map_or(0, Kind::number)));
    fields.push("rolNum", u64::from(place.x));
    fields.push("rowNum", u64::from(place.y));
    fields.push("layerNum", u64::from(place.layer));
    fields.0.extend_from_slice(&extra.0);
    Json::Object(fields)
}
