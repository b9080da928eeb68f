//! Old Maid as a session.

use arena::{Game, Record, Seated};
use base::Budget;
use deck::{Card, Seed};
use oldmaid::{Action, Bot, BotAgent, Event, OldMaid, Options, Phase, View};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::session::setup::Entry;
use crate::session::table::to_json;
use crate::session::turns::Face;
use crate::{Code, Playable, Result, Skill, TypedSession};

pub(crate) const GAME: Entry = Entry::of::<OldMaidFace>();

impl Playable for OldMaid {
    type Bot = Bot;
    type Agent = BotAgent;
    /// The hard bot's action.
    type Hint = Action;

    fn bot_named(name: &str) -> Result<Bot> {
        name.parse().map_err(|error| Code::BadInput.because(error))
    }

    fn bot_for(skill: Skill) -> Bot {
        skill.pick(Bot::Easy, Bot::Normal, Bot::Hard)
    }

    fn searches(_: Bot) -> bool {
        false
    }

    fn agent(bot: Bot, _: &Budget) -> BotAgent {
        bot.agent()
    }

    fn copy(bot: &Seated<BotAgent>) -> Option<Seated<BotAgent>> {
        Some(bot.clone())
    }

    fn hint(session: &TypedSession<Self>, seat: usize, budget: &Budget, _: Seed) -> Result<Action> {
        session.bot_move(seat, Bot::Hard, budget)
    }
}

/// What one seat sees.
#[derive(Serialize, JsonSchema)]
struct OldMaidView {
    phase: Phase,
    /// The seat that offers its hand in this turn.
    holder: usize,
    /// The seat that draws in this turn.
    drawer: usize,
    /// The seat's cards, from left to right.
    hand: Vec<Card>,
    /// The card that this seat has yet to place.
    drawn: Option<Card>,
    /// The positions in `hand` of the cards whose faces show them to be ghosts.
    ghosts: Vec<usize>,
    /// Whether the face of `drawn` shows it to be a ghost.
    drawn_is_ghost: bool,
    /// How many cards each seat holds, without a card yet to be placed.
    counts: Vec<usize>,
    /// The cards discarded in pairs.
    discards: Vec<Card>,
    /// The seats that have gone out, in order.
    out: Vec<usize>,
    /// At the end, the cards left in every hand.
    hands: Option<Vec<Vec<Card>>>,
}

/// What the seat to move may do.
#[derive(Serialize, JsonSchema)]
struct OldMaidLegal {
    phase: Phase,
    /// A position in a move is below this.
    positions: usize,
    /// How many more times the hand may be mixed or a card moved.
    rearrangements: usize,
}

/// The engine's event, with its name in `event` as in every session, and not in `type`.
struct OldMaidEvent(Event);

fn rename_tag(object: &mut Value) {
    if let Some(name) = object.as_object_mut().and_then(|fields| fields.remove("type")) {
        object["event"] = name;
    }
}

impl Serialize for OldMaidEvent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = to_json(&self.0);
        rename_tag(&mut json);
        json.serialize(serializer)
    }
}

impl JsonSchema for OldMaidEvent {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "OldMaidEvent".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = Event::json_schema(generator);
        for variant in schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten() {
            rename_tag(&mut variant["properties"]);
            let required = variant["required"].as_array_mut().into_iter().flatten();
            required.filter(|name| *name == "type").for_each(|name| *name = "event".into());
        }
        schema
    }
}

/// What a bot believed when it drew a card.
#[derive(Serialize)]
struct Draw {
    /// Counts the game's draws from 1.
    number: usize,
    seat: usize,
    bot: Bot,
    from: usize,
    position: usize,
    cards: Vec<Belief>,
}

/// A card of the offered hand, and the bot's chances that it is a ghost and that it pairs.
#[derive(Serialize)]
struct Belief {
    card: Card,
    is_ghost: bool,
    ghost: f64,
    pairs: f64,
}

#[derive(Clone)]
struct OldMaidFace;

impl Face for OldMaidFace {
    type Game = OldMaid;
    type Options = Options;
    type View = OldMaidView;
    type Legal = OldMaidLegal;
    type Event = OldMaidEvent;
    type Move = Action;

    fn read_options(options: &Options) -> Result<Options> {
        Ok(*options)
    }

    fn write_options(options: &Options) -> Options {
        *options
    }

    fn new(_: &Record<OldMaid>) -> OldMaidFace {
        OldMaidFace
    }

    fn view(&self, view: &View, ended: Option<&OldMaid>) -> OldMaidView {
        let (hand, variant) = (view.hand(), view.options().variant);
        let hands = |game: &OldMaid| {
            (0..game.seats()).map(|seat| game.view(seat).hand().to_vec()).collect()
        };
        OldMaidView {
            phase: view.phase(),
            holder: view.holder(),
            drawer: view.drawer(),
            hand: hand.to_vec(),
            drawn: view.drawn(),
            ghosts: (0..hand.len()).filter(|&at| variant.is_ghost(hand[at])).collect(),
            drawn_is_ghost: view.drawn().is_some_and(|card| variant.is_ghost(card)),
            counts: view.counts().to_vec(),
            discards: Vec::from_iter(view.discards()),
            out: view.out().to_vec(),
            hands: ended.map(hands),
        }
    }

    fn public_view(&self, view: &View, ended: Option<&OldMaid>) -> Option<OldMaidView> {
        let (hand, ghosts, seen) = (Vec::new(), Vec::new(), self.view(view, ended));
        Some(OldMaidView { hand, ghosts, drawn: None, drawn_is_ghost: false, ..seen })
    }

    fn legal(&self, view: &View, actions: &[Action]) -> OldMaidLegal {
        let (positions, rearrangements) = match view.phase() {
            Phase::Arrange => {
                (view.hand().len(), OldMaid::MAX_REARRANGEMENTS - view.rearrangements())
            }
            _ => (actions.len(), 0),
        };
        OldMaidLegal { phase: view.phase(), positions, rearrangements }
    }

    fn event(&self, _: usize, event: &Event) -> Option<OldMaidEvent> {
        Some(OldMaidEvent(event.clone()))
    }

    fn read_move(&self, _: &View, choice: &Action) -> Result<Action> {
        Ok(*choice)
    }

    fn write_move(&self, _: &View, action: &Action) -> Action {
        *action
    }

    fn beliefs(session: &TypedSession<OldMaid>, bot: Bot, action: &Action) -> Option<Value> {
        let &Action::Draw(position) = action else { return None };
        let (game, seat) = (session.game(), session.game().turn()?);
        let beliefs = session.with_bot(seat, bot, |seated| seated.agent().beliefs())?;
        let holder = game.view(game.view(seat).holder());
        let is_ghost = |card: Card| {
            holder.options().variant.is_ghost(card)
                || game.removed().is_some_and(|removed| removed.rank() == card.rank())
        };
        let rounded = |chance: f64| (chance * 1e3).round() / 1e3;
        let (number, from) = (holder.draws() + 1, holder.seat());
        let cards = holder.hand().iter().zip(beliefs.hand(from)).map(|(&card, chance)| Belief {
            card,
            is_ghost: is_ghost(card),
            ghost: rounded(chance.ghost),
            pairs: rounded(chance.pairs),
        });
        Some(to_json(Draw { number, seat, bot, from, position, cards: cards.collect() }))
    }
}
