//! The fields that mark special tiles. One whose rule is not known is refused by name.
//!
//! They are only looked at, and stay among the fields that are written back.

use super::read::{Object, Result};
use crate::draft::Draft;
use crate::json::{Fields, Json};
use crate::kind::Kind;
use crate::level_error::LevelError;
use crate::special::Special;

const GOLD: &str = "goldBlockData";
/// Those at the top of a file.
pub(super) const HEADER_MARKS: [&str; 4] = [GOLD, "metaType", "blockTypeCfg", "cdNum"];

const FACE_DOWN: u32 = 2;
const COLOUR_CHANGING: u32 = 2;
const CHARGED: u32 = 3;

/// What `goldBlockData` says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gold {
    Absent,
    Off,
    On(Kind, usize),
}

pub(super) struct TileMarks {
    pub(super) is_face_down: bool,
    pub(super) changes_colour: bool,
}

pub(super) fn read_header(header: &Fields) -> Result<Gold> {
    let mut file = Object { at: String::new(), fields: header.clone() };
    HEADER_MARKS[1..].iter().try_for_each(|name| refuse_if_set(&file, name))?;
    let Some(gold) = file.take(GOLD)?.filter(|gold| !gold.is_blank()) else {
        return Ok(Gold::Absent);
    };
    let mut gold = Object::new(GOLD.to_owned(), gold)?;
    let (target, list) = (gold.take_number("collectCount")?.unwrap_or(0), gold.take("blockList")?);
    refuse_the_rest(&gold)?;
    if target == 0 {
        return Ok(Gold::Off);
    }
    let at = gold.path("blockList");
    let mut entries = match list {
        Some(Json::List(entries)) => entries.into_iter(),
        Some(other) => return Err(LevelError::NotAList { at, found: other.excerpt() }),
        None => return Err(LevelError::NoEnergyKind),
    };
    let first = entries.next().ok_or(LevelError::NoEnergyKind)?;
    if entries.next().is_some() {
        return Err(LevelError::SpecialTiles { at: format!("{at}[1]") });
    }
    let mut first = Object::new(format!("{at}[0]"), first)?;
    let kind = first.take_number("val")?.and_then(Kind::new).ok_or(LevelError::NoEnergyKind)?;
    refuse_the_rest(&first).map(|()| Gold::On(kind, target as usize))
}

pub(super) fn read_tile(tile: &Object, kind: Option<Kind>, gold: Gold) -> Result<TileMarks> {
    if is_set(tile, "AreaType") {
        return Err(LevelError::NotFresh { at: tile.path("AreaType") });
    }
    refuse_if_set(tile, GOLD)?;
    let (mold, meta) = (mark(tile, "moldType", FACE_DOWN)?, mark(tile, "metaType", CHARGED)?);
    match gold {
        _ if meta != CHARGED => {}
        Gold::Absent => return Err(LevelError::NoEnergyRule { at: tile.path("metaType") }),
        Gold::Off => {}
        Gold::On(charged, _) if kind.is_some_and(|kind| kind != charged) => {
            return Err(LevelError::SpecialTiles { at: tile.path("metaType") });
        }
        Gold::On(..) => {
            let full = Special::FULL_CHARGE as u32;
            if ![0, full].contains(&mark(tile, "metaData", full)?) {
                return Err(LevelError::NotFresh { at: tile.path("metaData") });
            }
        }
    }
    Ok(TileMarks { is_face_down: mold == FACE_DOWN, changes_colour: meta == COLOUR_CHANGING })
}

/// The special tiles of a file that has been read.
pub(crate) fn special_of(draft: &Draft) -> Option<Special> {
    if draft.board.slots().iter().any(|slot| slot.changes_colour) {
        return Some(Special::ColourChanging);
    }
    draft.header.all(GOLD).next()?;
    match read_header(&draft.header) {
        Ok(Gold::On(kind, target)) => Some(Special::Energy { kind, target }),
        _ => None,
    }
}

/// The value of a field whose meaning is known up to `max`.
fn mark(object: &Object, name: &str, max: u32) -> Result<u32> {
    let mut values = object.fields.all(name).filter(|value| !value.is_blank());
    match (values.next(), values.next()) {
        (None, _) => Ok(0),
        (Some(value), None) => (value.whole_number().filter(|&value| value <= max))
            .ok_or_else(|| LevelError::SpecialTiles { at: object.path(name) }),
        _ => Err(LevelError::Repeated { at: object.path(name) }),
    }
}

fn is_set(object: &Object, name: &str) -> bool {
    object.fields.all(name).any(|value| !value.is_blank())
}

/// A plain level may carry such a field too, with nothing in it.
fn refuse_if_set(object: &Object, name: &str) -> Result<()> {
    mark(object, name, 0).map(drop)
}

fn refuse_the_rest(object: &Object) -> Result<()> {
    match object.fields.0.iter().find(|(_, value)| !value.is_blank()) {
        Some((name, _)) => Err(LevelError::SpecialTiles { at: object.path(&base::excerpt(name)) }),
        None => Ok(()),
    }
}
