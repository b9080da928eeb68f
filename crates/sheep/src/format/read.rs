//! Reading a level file. What is untidy but clear is accepted; what could mean two things is not.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::marks::{self, Gold, HEADER_MARKS};
use super::{Reply, binary, reply};
use crate::board::{Board, Slot};
use crate::draft::Draft;
use crate::json::{Fields, Json, is_spelling_of, whole_number};
use crate::kind::Kind;
use crate::level_error::LevelError;
use crate::prop::Prop;
use crate::tile::Place;

/// The largest layer, coordinate, kind or count. Real levels stay below 100.
const MAX_NUMBER: u32 = 65_535;
const MAX_ID_BYTES: usize = 64;
/// What may stand beside the layers of a bare `levelData`. Any other key may be a mistyped layer.
const HEADER_FIELDS: [&str; 6] =
    ["widthNum", "heightNum", "levelKey", "blockTypeData", "operations", "map_seed"];

pub(super) type Result<T> = std::result::Result<T, LevelError>;

pub(crate) fn read_level(text: &str) -> Result<Draft> {
    match parse(text)? {
        Json::Object(fields) if reply::is_reply(&fields) => Reply::new(fields)?.level(),
        Json::Object(fields) => read_fields(fields),
        _ => Err(LevelError::NotALevel),
    }
}

/// The JSON that a file is, holds, or stands for.
pub(super) fn parse(text: &str) -> Result<Json> {
    let json = binary::to_json(text)?.or_else(|| without_script(text));
    Ok(Json::parse(json.as_deref().unwrap_or(text))?)
}

/// The value of a script such as `const map_data = {…};`. It keeps its place, for messages.
fn without_script(text: &str) -> Option<String> {
    let (name, value) = text.trim_start_matches('\u{feff}').split_once('=')?;
    let is_name = |c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || "_$.".contains(c);
    let blank = name.chars().map(|c| if c == '\n' { c } else { ' ' }).chain([' ']);
    (name.chars().all(is_name) && value.trim_start().starts_with('{'))
        .then(|| blank.chain(value.trim_end().trim_end_matches(';').chars()).collect())
}

pub(super) fn has_layers(file: &Fields) -> bool {
    file.0.iter().any(|(key, _)| whole_number(key).is_some() || is_spelling_of(key, "levelData"))
}

pub(super) fn read_fields(fields: Fields) -> Result<Draft> {
    let mut file = Object { at: String::new(), fields };
    let layers = read_layers(take_level_data(&mut file)?)?;
    let triples = file.take("blockTypeData")?.map(read_triples).transpose()?.unwrap_or_default();

    let gold = marks::read_header(&file.fields)?;

    Board::check_size(layers.values().map(Vec::len).sum())?;
    let (mut slots, mut presets) = (Vec::new(), Vec::new());
    for (layer, tiles) in layers {
        for (index, tile) in tiles.into_iter().enumerate() {
            let tile = Object::new(format!("levelData[\"{layer}\"][{index}]"), tile)?;
            let (slot, kind) = read_tile(tile, layer, gold)?;
            slots.push(slot);
            presets.push(kind);
        }
    }
    if matches!(gold, Gold::On(..)) && slots.iter().any(|slot| slot.changes_colour) {
        return Err(LevelError::BothSpecials);
    }
    let board = Arc::new(Board::new(slots)?);
    Ok(Draft { board, presets, triples, header: Arc::new(file.fields) })
}

/// Takes the layers out of a file, which may be nothing but layers.
fn take_level_data(file: &mut Object) -> Result<Json> {
    if let Some(layers) = file.take("levelData")? {
        return Ok(layers);
    }
    if !has_layers(&file.fields) {
        return Err(LevelError::NotALevel);
    }
    let is_header =
        |key: &str| HEADER_FIELDS.iter().chain(&HEADER_MARKS).any(|name| is_spelling_of(key, name));
    Ok(Json::Object(Fields(file.fields.0.extract_if(.., |(key, _)| !is_header(key)).collect())))
}

fn read_layers(json: Json) -> Result<BTreeMap<u32, Vec<Json>>> {
    Object::new("levelData".to_owned(), json)?.numbered(0, |at, layer| match without_node(layer) {
        Json::List(tiles) => Ok(tiles),
        Json::Null => Ok(Vec::new()),
        other => Err(LevelError::NotAList { at, found: other.excerpt() }),
    })
}

/// Protobuf's JSON has a layer as `{"node": [tiles]}`, or as `{}` if it is empty.
fn without_node(layer: Json) -> Json {
    match layer {
        Json::Object(mut fields) if matches!(&fields.0[..], [(key, _)] if is_spelling_of(key, "node")) => {
            fields.0.remove(0).1
        }
        Json::Object(fields) if fields.0.is_empty() => Json::Null,
        other => other,
    }
}

fn read_triples(json: Json) -> Result<BTreeMap<Kind, usize>> {
    let counts = Object::new("blockTypeData".to_owned(), json)?
        .numbered(1, |at, count| read_number(at, &count))?;
    let by_kind = |(number, count)| Some((Kind::new(number)?, count as usize));
    Ok(counts.into_iter().filter_map(by_kind).collect())
}

fn read_tile(mut tile: Object, layer: u32, gold: Gold) -> Result<(Slot, Option<Kind>)> {
    if let Some(stated) = tile.take_number("layerNum")?.filter(|&stated| stated != layer) {
        return Err(tile.contradiction("layerNum", stated, "levelData", layer));
    }
    tile.refuse_foreign_place()?;
    let x = match (tile.take_number("rolNum")?, tile.take_number("colNum")?) {
        (Some(x), Some(column)) if x != column => {
            return Err(tile.contradiction("colNum", column, "rolNum", x));
        }
        (x, column) => x.or(column).unwrap_or(0),
    };
    let place = Place { layer, x, y: tile.take_number("rowNum")?.unwrap_or(0) };
    let kind = tile.take_number("type")?.and_then(Kind::new);
    let id = take_id(&mut tile, place)?;
    let marks::TileMarks { is_face_down, changes_colour } = marks::read_tile(&tile, kind, gold)?;
    Ok((Slot { id: id.into(), place, is_face_down, changes_colour, extra: tile.fields }, kind))
}

/// Any short text will do as an id, but one in the game's form must name the tile's own place.
fn take_id(tile: &mut Object, place: Place) -> Result<String> {
    let Some(json) = tile.take("id")? else { return Ok(place.to_string()) };
    let id = (json.id())
        .filter(|id| id.len() <= MAX_ID_BYTES && !id.contains(char::is_control))
        .ok_or_else(|| LevelError::BadId { at: tile.path("id"), found: json.excerpt() })?;
    let numbers: Option<Vec<u32>> = id.split('-').map(whole_number).collect();
    match numbers.as_deref() {
        Some(&[layer, x, y]) if place != (Place { layer, x, y }) => {
            Err(tile.contradiction("id", id, "layer-rolNum-rowNum", place))
        }
        _ if id.parse::<Prop>().is_ok() => Err(LevelError::ReservedId { at: tile.path("id"), id }),
        _ if id.is_empty() => Ok(place.to_string()),
        _ => Ok(id),
    }
}

fn read_number(at: String, json: &Json) -> Result<u32> {
    (json.whole_number().filter(|&number| number <= MAX_NUMBER))
        .ok_or_else(|| LevelError::BadNumber { at, found: json.excerpt(), max: MAX_NUMBER })
}

/// An object that is being taken apart, and the path to it.
pub(super) struct Object {
    pub(super) at: String,
    pub(super) fields: Fields,
}

impl Object {
    pub(super) fn new(at: String, json: Json) -> Result<Object> {
        match json {
            Json::Object(fields) => Ok(Object { at, fields }),
            other => Err(LevelError::NotAnObject { at, found: other.excerpt() }),
        }
    }

    pub(super) fn path(&self, name: &str) -> String {
        if self.at.is_empty() { name.to_owned() } else { format!("{}.{name}", self.at) }
    }

    /// Takes out a field. One that is null counts as left out.
    pub(super) fn take(&mut self, name: &str) -> Result<Option<Json>> {
        let mut values = self.fields.remove(name);
        if values.len() > 1 {
            return Err(LevelError::Repeated { at: self.path(name) });
        }
        Ok(values.pop().filter(|value| *value != Json::Null))
    }

    pub(super) fn take_number(&mut self, name: &str) -> Result<Option<u32>> {
        self.take(name)?.map(|json| read_number(self.path(name), &json)).transpose()
    }

    /// Reads an object whose keys are numbers from `min` up. `read` gets each path and value.
    fn numbered<T>(
        self,
        min: u32,
        read: impl Fn(String, Json) -> Result<T>,
    ) -> Result<BTreeMap<u32, T>> {
        let mut entries = BTreeMap::new();
        for (key, value) in self.fields.0 {
            let Some(number) = whole_number(&key).filter(|n| (min..=MAX_NUMBER).contains(n)) else {
                let found = Json::Text(key).excerpt();
                return Err(LevelError::BadKey { at: self.at, found, min, max: MAX_NUMBER });
            };
            let at = format!("{}[\"{number}\"]", self.at);
            if entries.insert(number, read(at.clone(), value)?).is_some() {
                return Err(LevelError::Repeated { at });
            }
        }
        Ok(entries)
    }

    /// A place that is left out counts as 0, so one under other names would be silently misread.
    fn refuse_foreign_place(&self) -> Result<()> {
        let has = |name: &&str| self.fields.all(name).next().is_some();
        match ["x", "y", "row", "col", "column"].into_iter().find(has) {
            Some(name) if !["rolNum", "colNum", "rowNum"].iter().any(has) => {
                Err(LevelError::ForeignPlace { at: self.path(name) })
            }
            _ => Ok(()),
        }
    }

    fn contradiction(
        &self,
        name: &str,
        found: impl ToString,
        against: &str,
        expected: impl ToString,
    ) -> LevelError {
        LevelError::Contradiction {
            at: self.path(name),
            found: found.to_string(),
            against: against.to_owned(),
            expected: expected.to_string(),
        }
    }
}
