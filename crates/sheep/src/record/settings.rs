//! The `play` field of a saved game, which says how the game began.

use base::{excerpt, narrow};
use deck::Seed;

use super::RecordError;
use crate::json::{Fields, Json};
use crate::map_seed::MapSeed;
use crate::prop::Props;

pub(super) const FORMAT: u64 = 1;

pub(super) struct Settings {
    pub(super) seed: Seed,
    pub(super) props: Props,
    pub(super) map_seed: Option<MapSeed>,
}

impl Settings {
    /// Reads the field from the top of a level file.
    pub(super) fn read(header: &Fields) -> Result<Settings, RecordError> {
        let mut play = match header.all("play").collect::<Vec<_>>()[..] {
            [Json::Object(play)] => play.clone(),
            // Other tools may have a plain field of this name.
            [] | [_] => return Err(RecordError::NotARecord),
            _ => return Err(RecordError::Settings { at: "play".to_owned() }),
        };
        let format = take(&mut play, "format", number)?;
        if format != FORMAT {
            return Err(RecordError::Format(format));
        }
        let settings = Settings {
            seed: take(&mut play, "seed", number)?.into(),
            props: take(&mut play, "props", |json| text(json)?.parse().ok())?,
            map_seed: take(&mut play, "mapSeed", |json| match json {
                Json::Null => Some(None),
                // Four zeros are refused for a new game, but a saved one may have been dealt by them.
                json => MapSeed::read(text(json)?).ok().map(Some),
            })?,
        };
        play.0.first().map_or(Ok(settings), |(unknown, _)| Err(damaged(unknown)))
    }

    pub(super) fn to_json(&self) -> Json {
        let mut play = Fields::default();
        play.push("format", FORMAT);
        play.push("seed", self.seed.value());
        play.push("props", Json::Text(self.props.to_string()));
        if let Some(map_seed) = self.map_seed {
            play.push("mapSeed", Json::Text(map_seed.to_string()));
        }
        Json::Object(play)
    }
}

/// Takes out a field and reads it. One that is left out counts as null.
fn take<T>(
    play: &mut Fields,
    name: &str,
    read: impl Fn(&Json) -> Option<T>,
) -> Result<T, RecordError> {
    let value = match &play.remove(name)[..] {
        [] => read(&Json::Null),
        [json] => read(json),
        _ => None,
    };
    value.ok_or_else(|| damaged(name))
}

/// A seed can be too large for a float, so only a small number may be written as one.
fn number(json: &Json) -> Option<u64> {
    let exact = match json {
        Json::Number(number) => number.as_u64(),
        json => narrow(text(json)?).parse().ok(),
    };
    exact.or(json.whole_number().map(u64::from))
}

fn text(json: &Json) -> Option<&str> {
    if let Json::Text(text) = json { Some(text) } else { None }
}

fn damaged(name: &str) -> RecordError {
    RecordError::Settings { at: format!("play.{}", excerpt(name)) }
}
