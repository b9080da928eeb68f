//! The serde forms. Cards are a string in standard notation, in ascending order.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::wild::Disguise;
use crate::{BombClass, Hand, Kind, Notation, Play, RuleSet, Rules, Split, Wild, packed};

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

impl Serialize for Wild {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Wild {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Wild, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

/// What `bomb` is called in a game with wild cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[expect(clippy::enum_variant_names, reason = "these are the names in JSON")]
enum BombKind {
    SoftBomb,
    HardBomb,
    PureBomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(untagged, expecting = "a kind of play, such as trio_single or soft_bomb")]
enum KindName {
    Kind(Kind),
    Bomb(BombKind),
}

/// The kind of a play as JSON has it. With wild cards, a bomb is `soft_bomb`, `hard_bomb` or
/// `pure_bomb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct PlayKind(KindName);

impl From<Play> for PlayKind {
    fn from(play: Play) -> PlayKind {
        PlayKind(match play.bomb().filter(|_| play.has_wild_rules()) {
            Some(BombClass::Soft) => KindName::Bomb(BombKind::SoftBomb),
            Some(BombClass::Hard) => KindName::Bomb(BombKind::HardBomb),
            Some(BombClass::Pure) => KindName::Bomb(BombKind::PureBomb),
            _ => KindName::Kind(play.kind()),
        })
    }
}

/// A combo under one reading.
#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct RawPlay {
    kind: PlayKind,
    cards: Hand,
    /// In a game with wild cards, the cards with each wild replaced. The body and kickers are of these.
    #[serde(rename = "as", default, skip_serializing_if = "Option::is_none")]
    as_cards: Option<Hand>,
    body: Hand,
    kickers: Hand,
}

impl From<Play> for RawPlay {
    fn from(play: Play) -> RawPlay {
        let (body, kickers) = (play.body(), play.kickers());
        let as_cards = play.has_wild_rules().then(|| play.as_cards());
        RawPlay { kind: play.into(), cards: play.cards(), as_cards, body, kickers }
    }
}

impl RawPlay {
    /// The plain `reading` with this play's real cards, if wilds of one rank can make the difference.
    fn dress(&self, reading: Play) -> Option<Play> {
        let Some(as_cards) = self.as_cards else { return Some(reading) };
        let (wilds, stand_ins) = (self.cards - as_cards, as_cards - self.cards);
        let Some(rank) = wilds.lowest() else {
            let is_pure = self.kind.0 == KindName::Bomb(BombKind::PureBomb);
            let disguise = Disguise::of(reading.kind(), if is_pure { 4 } else { 0 });
            return Some(reading.with_disguise(disguise));
        };
        let wild = Wild::new(rank).filter(|wild| wild.cards_in(wilds) == wilds)?;
        let is_possible = wilds.len() == stand_ins.len()
            && stand_ins.0 & packed::JOKERS == 0
            && wild.cards_in(self.cards) != self.cards;
        let in_body = reading.body() - self.cards;
        let disguise = Disguise::of(reading.kind(), 1);
        is_possible.then(|| {
            let disguise = disguise.plus(wild, in_body.0).plus(wild, (stand_ins - in_body).0);
            reading.with_cards(self.cards).with_disguise(disguise)
        })
    }
}

impl Serialize for Play {
    /// Writes `{"kind", "cards", "body", "kickers"}`, and in a game with wild cards also `"as"`.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawPlay::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Play {
    /// Reads a play of any rule set and wild rank. Classic has them all, but for Botzone's shuttles.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Play, D::Error> {
        let raw = RawPlay::deserialize(deserializer)?;
        let RawPlay { kind, cards, as_cards, body, kickers } = raw;
        let read = as_cards.unwrap_or(cards);
        let shuttles = Rules::new(RuleSet::Botzone).readings(read);
        let mut plays = Rules::default().readings(read).chain(shuttles).flat_map(|p| raw.dress(p));
        plays.find(|&play| RawPlay::from(play) == raw).ok_or_else(|| {
            let kind = match kind.0 {
                KindName::Kind(kind) => kind.to_string(),
                KindName::Bomb(_) => "bomb of that class".to_owned(),
            };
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
schema_as!(Wild, String);
schema_as!(Play, RawPlay);
schema_as!(Split, Vec<Hand>);
