//! The JSON form of a table and of a view, for front ends.

use serde::{Serialize, Serializer};

use crate::{
    Card, CardSet, Ending, General, Mode, Phase, Question, Role, Sanguosha, Seat, Skill, Table,
    View, is_default,
};

/// A table to show, which only serialises. It leaves out the engine's working state, so a game
/// cannot be resumed from it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsSnapshot"))]
pub struct Snapshot {
    players: Vec<PlayerSnapshot>,
    /// Whose turn it is.
    turn: Seat,
    round: u16,
    phase: Phase,
    pile_size: usize,
    discards: CardSet,
    /// The cards face up in the middle of the table.
    in_play: CardSet,
    /// Who is to answer `question`.
    asked: Option<Seat>,
    question: Option<Question>,
    ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "is_default")]
    mode: Mode,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "SgsPlayerSnapshot")
)]
struct PlayerSnapshot {
    general: Option<General>,
    /// The role, if it is known.
    role: Option<Role>,
    hp: i32,
    max_hp: i32,
    /// The hand cards that are known.
    hand: CardSet,
    hand_size: usize,
    equipment: CardSet,
    delayed: Vec<Card>,
    chained: bool,
    dead: bool,
    /// The skills in force, where they are not simply those that the general has in the role game.
    #[serde(default, skip_serializing_if = "is_default")]
    skills: Option<Vec<Skill>>,
    /// The limited and awakening skills that have been used.
    #[serde(default, skip_serializing_if = "is_default")]
    spent: Vec<Skill>,
    #[serde(default, skip_serializing_if = "is_default")]
    face_down: bool,
    /// The cards of 屯田 or 不屈.
    #[serde(default, skip_serializing_if = "is_default")]
    set_aside: CardSet,
    /// The form that 化身 has on show.
    #[serde(default, skip_serializing_if = "is_default")]
    form: Option<General>,
    #[serde(default, skip_serializing_if = "is_default")]
    form_count: usize,
}

impl Snapshot {
    /// `known` gives what may be shown of a seat's role and hand.
    fn new(table: &Table, known: impl Fn(Seat) -> (Option<Role>, CardSet)) -> Snapshot {
        let player = |seat| {
            let (player, (role, hand)) = (table.player(seat), known(seat));
            PlayerSnapshot {
                general: player.general(),
                role,
                hp: player.hp().into(),
                max_hp: player.max_hp().into(),
                hand,
                hand_size: player.hand_size(),
                equipment: player.equipment(),
                delayed: player.delayed().map(|trick| trick.card).collect(),
                chained: player.is_chained(),
                dead: !table.is_alive(seat),
                skills: (player.skills != player.first_skills(Mode::Roles))
                    .then(|| player.skills().collect()),
                spent: player.spent().collect(),
                face_down: player.is_face_down(),
                set_aside: player.set_aside(),
                form: player.form(),
                form_count: player.form_count(),
            }
        };
        Snapshot {
            players: table.seats().iter().map(player).collect(),
            turn: table.turn.seat,
            round: table.turn.round,
            phase: table.turn.phase,
            pile_size: table.pile_size(),
            discards: table.discards(),
            in_play: table.in_play() | table.harvest(),
            asked: table.asked(),
            question: table.question(),
            ending: table.ending(),
            mode: table.mode(),
        }
    }
}

impl Sanguosha {
    /// The table with every hand and role open.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(&self.table, |seat| (Some(self.role(seat)), self.hand(seat)))
    }
}

/// What one seat knows.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsViewSnapshot"))]
pub(crate) struct ViewSnapshot {
    seat: Seat,
    #[serde(flatten)]
    table: Snapshot,
    /// The draw pile from the top, as far as the last card that the seat knows.
    pile: Vec<Option<Card>>,
    /// The cards that the seat is arranging for 观星, or handing out for 遗计.
    looking_at: CardSet,
    offered_generals: Vec<General>,
    /// The generals on offer to the seat's partner, in 2v2.
    #[serde(default, skip_serializing_if = "is_default")]
    partner_offer: Vec<General>,
    /// The hand card that the seat has picked and not yet shown.
    #[serde(default, skip_serializing_if = "is_default")]
    picked: Option<Card>,
    /// The seat's own forms.
    #[serde(default, skip_serializing_if = "is_default")]
    forms: Vec<General>,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let known = self.pile().iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let snapshot = ViewSnapshot {
            seat: self.seat,
            table: Snapshot::new(self, |seat| (self.role_of(seat), self.known_hand(seat))),
            pile: self.pile()[..known].to_vec(),
            looking_at: self.looking_at(),
            offered_generals: self.offered_generals().to_vec(),
            partner_offer: self.partner_offer().to_vec(),
            picked: self.picked(),
            forms: self.forms().to_vec(),
        };
        snapshot.serialize(serializer)
    }
}
