//! The game itself.

use arena::{Game, Outcome};
use base::tr;
use deck::{Generator, Lang, Seed};

use crate::flow::Flow;
use crate::secrets::Secrets;
use crate::{Action, CardSet, Event, Lineup, Mode, Options, Role, Seat, Table, View};

/// A game in progress, secrets and all. Play it through [`arena::Game`].
///
/// It takes nothing from the heap. It serialises at any decision, and is checked when read back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sanguosha {
    pub(crate) table: Table,
    pub(crate) secrets: Secrets,
}

/// Why options or an action were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// A table cannot have this many players.
    Players(usize),
    /// The lineup names this many generals, which is more than there are seats.
    Lineup(usize),
    /// The action does not answer the question, or breaks a rule.
    Illegal(Action),
    /// The game is over.
    Over,
    /// This mode cannot have this many players.
    Mode(Mode, usize),
    /// The packs hold only this many generals, which is fewer than there are players.
    Packs(usize),
}

impl GameError {
    fn message(&self, lang: Lang) -> String {
        match self {
            GameError::Players(count) => tr!(
                lang,
                "a game takes 2 to 10 players, not {count}",
                "人数须为 2 至 10，而不是 {count}"
            ),
            GameError::Lineup(count) => tr!(
                lang,
                "{count} generals are more than there are players",
                "指定了 {count} 名武将，多于玩家人数"
            ),
            GameError::Illegal(action) => {
                let action = action.text(&Table::default(), lang);
                tr!(lang, "\"{action}\" is not legal now", "现在不能“{action}”")
            }
            GameError::Mode(mode, count) => {
                let (name, needed) = (mode.name(lang), mode.players().unwrap_or_default());
                tr!(
                    lang,
                    "{name} takes {needed} players, not {count}",
                    "{name}须为 {needed} 人，而不是 {count}"
                )
            }
            GameError::Packs(count) => tr!(
                lang,
                "these packs hold {count} generals, too few for the players; add a pack",
                "所选的扩展包只有 {count} 名武将，不够分；请再加一个扩展包"
            ),
            GameError::Over => tr!(lang, "the game is over", "游戏已结束"),
        }
    }
}

localized!(GameError);

impl Sanguosha {
    /// What everybody can see.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// A player's hand, which is a secret from the others.
    pub fn hand(&self, seat: Seat) -> CardSet {
        self.secrets.hands[seat]
    }

    /// A player's role, which may be a secret from the others.
    pub fn role(&self, seat: Seat) -> Role {
        self.secrets.roles[seat]
    }

    /// The draw pile from the top down, which is a secret.
    pub fn pile(&self) -> impl Iterator<Item = crate::Card> {
        self.secrets.pile.iter().rev().copied()
    }

    pub(crate) fn flow<'a>(&'a mut self, events: &'a mut dyn FnMut(Event)) -> Flow<'a> {
        Flow { table: &mut self.table, secrets: &mut self.secrets, events, named: None }
    }

    // These two are not generic, so the engine is compiled once, here, for every caller.

    fn deal(
        options: &Options,
        seed: Seed,
        events: &mut dyn FnMut(Event),
    ) -> Result<Sanguosha, GameError> {
        let Options { players, mode, packs, .. } = *options;
        let roles = mode.role_counts(players).ok_or(match mode {
            Mode::Roles => GameError::Players(players),
            _ => GameError::Mode(mode, players),
        })?;
        if packs.generals().nth(players - 1).is_none() && options.lineup != Lineup::Plain {
            return Err(GameError::Packs(packs.generals().count()));
        }
        if let Lineup::Fixed(generals) = &options.lineup
            && generals.len() > options.players
        {
            return Err(GameError::Lineup(generals.len()));
        }
        let mut game = Sanguosha { table: Table::new(options, roles), secrets: Secrets::new(seed) };
        let mut flow = game.flow(events);
        flow.set_up(&options.lineup);
        flow.run();
        Ok(game)
    }

    fn answer(&mut self, action: Action, events: &mut dyn FnMut(Event)) -> Result<(), GameError> {
        if !self.is_legal(action) {
            return Err(self.table.ending.map_or(GameError::Illegal(action), |_| GameError::Over));
        }
        self.flow(events).answer(action);
        Ok(())
    }
}

impl Game for Sanguosha {
    const NAME: &'static str = "sanguosha";

    type Options = Options;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Error = GameError;

    fn start(
        options: &Options,
        seed: Seed,
        events: &mut impl FnMut(Event),
    ) -> Result<Sanguosha, GameError> {
        Sanguosha::deal(options, seed, events)
    }

    fn seats(&self) -> usize {
        self.table.seats.len()
    }

    fn sides(&self) -> Vec<Vec<usize>> {
        match self.table.mode {
            Mode::Roles => (0..self.seats()).map(|seat| vec![seat]).collect(),
            Mode::Landlord => vec![vec![0], vec![1, 2]],
            Mode::TwoVsTwo => vec![vec![0, 3], vec![1, 2]],
        }
    }

    #[inline]
    fn turn(&self) -> Option<usize> {
        self.table.asked().map(Seat::index)
    }

    fn legal_actions(&self, actions: &mut Vec<Action>) {
        actions.clear();
        self.each_action(CardSet::ALL, true, &mut |action| actions.push(action));
    }

    fn play(&mut self, action: &Action, events: &mut impl FnMut(Event)) -> Result<(), GameError> {
        self.answer(*action, events)
    }

    fn view(&self, seat: usize) -> View {
        let seat = Seat::new(seat).filter(|&seat| self.table.seats.contains(seat));
        View::new(&self.table, &self.secrets, seat.expect("a seat at the table"))
    }

    fn reveal(event: &Event, seat: usize) -> Option<Event> {
        event.seen_by(seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.table.ending?;
        let winners = self.table.seats.filter(|seat| ending.is_won_by(seat, self.role(seat)));
        Some(Outcome::won_by(self.seats(), winners.iter().map(Seat::index)))
    }

    fn sample(view: &View, rng: &mut Generator) -> Sanguosha {
        view.sample_with(&[], |_, _| 1.0, rng)
    }
}
