//! The serde forms. Cards are a string in standard notation, in ascending order.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Hand, Kind, Notation, Play, RuleSet, Rules, Split};

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Hand {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Hand, D::Error> {
        Notation::Standard.parse(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// A combo under one reading.
#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RawPlay {
    kind: Kind,
    cards: Hand,
    body: Hand,
    kickers: Hand,
}

impl From<Play> for RawPlay {
    fn from(play: Play) -> RawPlay {
        let (body, kickers) = (play.body(), play.kickers());
        RawPlay { kind: play.kind(), cards: play.cards(), body, kickers }
    }
}

impl Serialize for Play {
    /// Writes `{"kind", "cards", "body", "kickers"}`.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawPlay::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Play {
    /// Reads a play of any rule set. Classic has them all, but for Botzone's shuttles.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Play, D::Error> {
        let raw = RawPlay::deserialize(deserializer)?;
        let RawPlay { kind, cards, body, kickers } = raw;
        let shuttles = Rules::new(RuleSet::Botzone).readings(cards);
        Rules::default()
            .readings(cards)
            .chain(shuttles)
            .find(|&play| RawPlay::from(play) == raw)
            .ok_or_else(|| {
                Error::custom(format!(
                    "{cards} is no {kind} with body {body} and kickers \"{kickers}\""
                ))
            })
    }
}

impl Serialize for Split {
    /// Writes the list of [`Split::sorted_combos`].
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.sorted_combos())
    }
}

/// Gives a type the JSON Schema of the form that it is written in.
macro_rules! schema_as {
    ($type:ty, $form:ty) => {
        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn schema_id() -> std::borrow::Cow<'static, str> {
                concat!("doudizhu_split::", stringify!($type)).into()
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                <$form>::json_schema(generator)
            }
        }
    };
}

schema_as!(Hand, String);
schema_as!(Play, RawPlay);
schema_as!(Split, Vec<Hand>);
