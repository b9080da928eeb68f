//! The reply with which the game's server starts an attempt.

use std::collections::BTreeMap;

use base::excerpt;

use super::read::{self, Object, Result};
use super::{ReplyError, lz};
use crate::draft::Draft;
use crate::game::Game;
use crate::json::{Fields, Json};
use crate::layout::Layout;
use crate::level_error::LevelError;
use crate::map_seed::MapSeed;
use crate::parse_error::ParseError;
use crate::tile::Place;

const SEED: &str = "map_seed";
const FIELDS: [&str; 5] = ["err_code", SEED, "map_md5", "match_data", "map_data"];
/// Which entry of a list is the real level. The warm-up comes before it.
const REAL_LEVEL: usize = 1;
const NAME_DIGITS: usize = 32;

/// The game's start reply. It names the maps, and has their seed, or the dealt boards, or neither.
///
/// ```
/// use sheep::{Layout, Reply};
///
/// let map = Layout::from_json(r#"{"blockTypeData": {"2": 1}, "1": [{}], "2": [{}], "3": [{}]}"#)?;
/// let reply = Reply::from_json(r#"{"err_code": 0, "data": {"map_seed": [11, 22, 33, 44]}}"#)?;
/// assert_eq!(reply.apply_to(&map)?, (map, Some("11,22,33,44".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reply {
    seed: Option<MapSeed>,
    /// The map files without their `.map`: the warm-up, and then the real level.
    map_names: Vec<String>,
    /// What `match_data` holds: a state for each level.
    states: Vec<Json>,
    /// The level itself, as the replies of September 2022 had it.
    map_data: Option<Json>,
}

impl Reply {
    /// Reads a reply, or only its `data`.
    ///
    /// # Errors
    ///
    /// If the text is no reply, reports a failure, or has a damaged seed or `match_data`.
    pub fn from_json(text: &str) -> Result<Reply> {
        match read::parse(text)? {
            Json::Object(fields) if is_reply(&fields) => Reply::new(fields),
            _ => Err(ReplyError::NotAReply.into()),
        }
    }

    /// Whether `text` is meant as a reply, even a failed or damaged one.
    #[doc(hidden)]
    pub fn is_one(text: &str) -> bool {
        matches!(read::parse(text), Ok(Json::Object(fields)) if is_reply(&fields))
    }

    pub(super) fn new(fields: Fields) -> Result<Reply> {
        let mut reply = Object { at: String::new(), fields };
        if let Some(code) = reply.take("err_code")?.filter(|code| !code.is_blank()) {
            let message = reply.take("err_msg")?.and_then(|text| text.id()).unwrap_or_default();
            return Err(
                ReplyError::Failed { code: code.excerpt(), message: excerpt(&message) }.into()
            );
        }
        let mut data = match reply.take("data")? {
            Some(data) => Object::new("data".to_owned(), data)?,
            None => reply,
        };
        let map_names = match data.take("map_md5")? {
            Some(Json::List(names)) => {
                names.iter().filter_map(Json::id).map(|it| name(&it)).collect()
            }
            _ => Vec::new(),
        };
        let states = match data.take("match_data")?.filter(|packed| !packed.is_blank()) {
            Some(Json::Text(packed)) => Json::parse(&lz::unpack(&packed)?).ok(),
            Some(unpacked) => Some(unpacked),
            None => Some(Json::List(Vec::new())),
        };
        let Some(Json::List(states)) = states else {
            return Err(ReplyError::DamagedMatchData.into());
        };
        let map_data = data.take("map_data")?.filter(|level| !level.is_blank());
        Ok(Reply { seed: seed_field(&data.fields)?, map_names, states, map_data })
    }

    /// The seed, unless the reply has none or four zeros.
    pub fn map_seed(&self) -> Option<MapSeed> {
        self.seed
    }

    /// Checks the name of a map's file. The wrong map would be dealt without any sign of it.
    ///
    /// # Errors
    ///
    /// If it is named as the game names its maps, but not as one of this reply's.
    pub fn check_map_name(&self, file_name: &str) -> Result<()> {
        let stem = file_name.split(|c: char| !c.is_ascii_hexdigit()).next().unwrap_or_default();
        let is_named = self.map_names.iter().any(|name| name.eq_ignore_ascii_case(stem));
        match self.map_names.last() {
            Some(name) if stem.len() == NAME_DIGITS && !is_named => {
                Err(ReplyError::OtherMap { name: name.clone() }.into())
            }
            _ => Ok(()),
        }
    }

    /// What this reply makes of `map`: a layout, and the seed to [deal](Layout::deal) it with.
    ///
    /// Boards in `match_data` count for more than the seed. If the seed does not deal the same
    /// board, the layout is that board, and there is no seed.
    ///
    /// # Errors
    ///
    /// If the reply has neither a seed nor a board, if its boards lie otherwise than `map`, or if
    /// the game is not at its start.
    pub fn apply_to(&self, map: &Layout) -> Result<(Layout, Option<MapSeed>)> {
        if self.states.is_empty() {
            return Ok((map.clone(), Some(self.seed.ok_or(ReplyError::NoSeed)?)));
        }
        let board = self.board_of(map)?;
        let deals_the_board = |&seed: &MapSeed| {
            let level = map.deal(seed);
            // No source says whether colour-changing tiles are sent before their first mix or after.
            let game = Game::new(&level);
            let mixed = level.tile_ids().map(|tile| game.kind(tile)).collect();
            let mixed = Draft { presets: mixed, ..level.file().clone() };
            [level.file(), &mixed].into_iter().any(|dealt| faces(dealt) == faces(&board))
        };
        match self.seed.filter(deals_the_board) {
            Some(seed) => Ok((map.clone(), Some(seed))),
            None => Ok((Layout::new(board)?, None)),
        }
    }

    /// The board that has the places of `map`, with the rules that only the map states.
    fn board_of(&self, map: &Layout) -> Result<Draft> {
        let (map, mut error) = (map.draft(), ReplyError::OtherLevel.into());
        for index in (0..self.states.len()).rev() {
            let mut file = Fields::clone(&map.header);
            file.remove(SEED);
            let board = self.level_data(index).and_then(|layers| {
                file.push("levelData", layers);
                read::read_fields(file)
            });
            match board {
                Ok(board) if faces(&board).keys().eq(faces(map).keys()) => {
                    return Ok(Draft { triples: map.triples.clone(), ..board });
                }
                Err(fault) if index == REAL_LEVEL => error = fault,
                _ => {}
            }
        }
        Err(error)
    }

    /// The real level, if the reply is all that it takes.
    pub(super) fn level(self) -> Result<Draft> {
        let map_name = self.map_names.get(REAL_LEVEL).cloned();
        let mut file = match &self.map_data {
            _ if !self.states.is_empty() => {
                Fields(vec![("levelData".to_owned(), self.level_data(REAL_LEVEL)?)])
            }
            Some(Json::Text(level)) => Object::new("map_data".into(), Json::parse(level)?)?.fields,
            Some(level) => Object::new("map_data".into(), level.clone())?.fields,
            None => return Err(ReplyError::NeedsMap { name: map_name }.into()),
        };
        self.seed.into_iter().for_each(|seed| file.push(SEED, seed_json(seed)));
        let is_complete = |draft: &Draft| {
            let is_dealt_by =
                |seed| Layout::new(draft.clone()).is_ok_and(|it| it.was_dealt_by(seed));
            self.states.is_empty()
                || draft.special().is_none()
                || self.seed.is_some_and(is_dealt_by)
        };
        match read::read_fields(file) {
            Ok(draft) if is_complete(&draft) => Ok(draft),
            Ok(_) | Err(LevelError::NoEnergyRule { .. }) => {
                Err(ReplyError::SpecialNeedsMap { name: map_name }.into())
            }
            Err(error) => Err(error),
        }
    }

    /// The layers of one state, which must be that of a fresh game.
    fn level_data(&self, index: usize) -> Result<Json> {
        let state = self.states.get(index).ok_or(ReplyError::NoRealLevel)?;
        let mut state = Object::new(format!("match_data[{index}]"), state.clone())?;
        if state.take("fullSync")?.is_some_and(|is_full| is_full.is_blank()) {
            return Err(LevelError::NotFresh { at: state.path("fullSync") });
        }
        let game = state.take("gameState")?.unwrap_or(Json::Null);
        let mut game = Object::new(state.path("gameState"), game)?;
        for name in ["crushedBlockCount", "crushAreaBlocks", "moveOutAreaBlocks"] {
            if !game.take(name)?.is_none_or(|progress| holds_nothing(&progress)) {
                return Err(LevelError::NotFresh { at: game.path(name) });
            }
        }
        let at = game.path("allBlockRuntimeData");
        let tiles = match game.take("allBlockRuntimeData")?.unwrap_or(Json::Null) {
            Json::List(tiles) => tiles,
            other => return Err(LevelError::NotAList { at, found: other.excerpt() }),
        };

        let mut layers: BTreeMap<u32, Vec<_>> = BTreeMap::new();
        for (index, tile) in tiles.into_iter().enumerate() {
            let mut tile = Object::new(format!("{at}[{index}]"), tile)?;
            if tile.fields.all("AreaType").any(|area| !area.is_blank()) {
                return Err(LevelError::NotFresh { at: tile.path("AreaType") });
            }
            let layer = tile.take_number("layerNum")?.unwrap_or(0);
            layers.entry(layer).or_default().push((tile.take_number("blockId")?, tile.fields));
        }
        let layer = |(layer, mut tiles): (u32, Vec<(Option<u32>, Fields)>)| {
            // A tile's number is its place in the map's own order, which the deal follows.
            tiles.sort_by_key(|&(number, _)| number);
            let tiles = tiles.into_iter().map(|(_, fields)| Json::Object(fields));
            (layer.to_string(), Json::List(tiles.collect()))
        };
        Ok(Json::Object(Fields(layers.into_iter().map(layer).collect())))
    }
}

/// Whether a file is no level, and has a field of a reply at its top or in its `data`.
pub(super) fn is_reply(file: &Fields) -> bool {
    let has_field = FIELDS.iter().any(|name| file.all(name).next().is_some())
        || file.all("data").any(|data| matches!(data, Json::Object(data) if is_reply(data)));
    has_field && !read::has_layers(file)
}

/// The `map_seed` among `fields`. Four zeros are none.
pub(crate) fn seed_field(fields: &Fields) -> Result<Option<MapSeed>> {
    let Some(seed) = fields.all(SEED).find(|seed| !seed.is_blank()) else { return Ok(None) };
    match seed.to_string().parse() {
        Err(ParseError::NoMapSeed) => Ok(None),
        seed => Ok(Some(seed.map_err(ReplyError::Seed)?)),
    }
}

pub(crate) fn seed_json(seed: MapSeed) -> Json {
    Json::List(seed.numbers().map(|word| u64::from(word).into()).into())
}

/// A map's name goes into messages, so it is kept short and plain.
fn name(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).take(NAME_DIGITS).collect()
}

/// The kind at each place, and whether it changes colour.
fn faces(draft: &Draft) -> BTreeMap<Place, impl PartialEq> {
    let tiles = draft.board.slots().iter().zip(&draft.presets);
    tiles.map(|(slot, &kind)| (slot.place, (kind, slot.changes_colour))).collect()
}

/// Whether this is zero or empty, or only holds empty stacks.
fn holds_nothing(json: &Json) -> bool {
    let is_empty = |stack: &Json| matches!(stack, Json::List(_) | Json::Null) && stack.is_blank();
    match json {
        Json::List(stacks) => stacks.iter().all(is_empty),
        Json::Object(stacks) => stacks.0.iter().all(|(_, stack)| is_empty(stack)),
        other => other.is_blank(),
    }
}
