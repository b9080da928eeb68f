//! Scenarios in a line or two, and ways to look at how they came out.

use arena::Game;
use deck::{Lang, Seed, below};
use sanguosha::{
    Ability, Action, CardSet, Event, Options, Player, PlayerSetup, Position, Question, Sanguosha,
    Scenario, Seat,
};

pub(crate) fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// Reads players parted by `|`. Each is a general or `-`, and then `key=value` words.
/// The keys `pile`, `phase`, `mode` and `turn` are about the whole table, and may stand with any player.
pub(crate) fn position(text: &str) -> Position {
    let mut position = Position::default();
    for player in text.split('|') {
        let mut words = player.split_whitespace();
        let mut setup = PlayerSetup::default();
        setup.general = words.next().filter(|&name| name != "-").map(str::to_owned);
        for word in words {
            let (key, value) = word.split_once('=').unwrap_or((word, ""));
            let cards = value.split(',').map(str::to_owned).collect();
            match key {
                "role" => setup.role = Some(value.to_owned()),
                "hp" => setup.hp = Some(value.parse().unwrap()),
                "size" => setup.hand_size = Some(value.parse().unwrap()),
                "hand" => setup.hand = cards,
                "worn" => setup.equipment = cards,
                "delayed" => setup.delayed = cards,
                "chained" => setup.chained = true,
                "dead" => setup.dead = true,
                "max" => setup.max_hp = Some(value.parse().unwrap()),
                "aside" => setup.set_aside = cards,
                "skills" => setup.skills = Some(cards),
                "spent" => setup.spent = cards,
                "forms" => setup.forms = cards,
                "mode" => position.mode = value.parse().unwrap(),
                "pile" => position.pile = cards,
                "turn" => position.turn = value.parse().unwrap(),
                "phase" => position.phase = serde_json::from_value(value.into()).unwrap(),
                _ => panic!("unknown key {key}"),
            }
        }
        position.players.push(setup);
    }
    position
}

/// A scenario that has been played.
pub(crate) struct Story {
    pub(crate) game: Sanguosha,
    pub(crate) events: Vec<Event>,
}

/// Plays choices parted by `;`.
#[track_caller]
pub(crate) fn play(table: &str, choices: &str) -> Story {
    play_from(position(table), choices)
}

#[track_caller]
pub(crate) fn play_from(position: Position, choices: &str) -> Story {
    let mut events = Vec::new();
    match Scenario::new(position, choices.split(';'))
        .run(Seed::new(1), &mut |event| events.push(event))
    {
        Ok(game) => {
            assert_eq!(game.check(), Ok(()));
            Story { game, events }
        }
        Err(error) => panic!("{error}"),
    }
}

/// Checks that every choice is legal but the last.
#[track_caller]
pub(crate) fn refused(table: &str, choices: &str) {
    let scenario = Scenario::new(position(table), choices.split(';'));
    let error = scenario.run(Seed::new(1), &mut |_| {}).map(|_| ()).expect_err("it was allowed");
    assert_eq!(error.illegal_choice(), Some(scenario.choices.len() - 1), "{error}");
}

/// The cards' Chinese names, in order of kind.
pub(crate) fn names(cards: CardSet) -> String {
    cards.iter().map(|card| card.kind().name(Lang::Zh)).collect::<Vec<_>>().join(",")
}

impl Story {
    pub(crate) fn player(&self, index: usize) -> &Player {
        self.game.table().player(seat(index))
    }

    pub(crate) fn hp(&self) -> Vec<i8> {
        (0..self.game.seats()).map(|index| self.player(index).hp()).collect()
    }

    pub(crate) fn sizes(&self) -> Vec<usize> {
        (0..self.game.seats()).map(|index| self.player(index).hand_size()).collect()
    }

    pub(crate) fn hand(&self, index: usize) -> String {
        names(self.game.hand(seat(index)))
    }

    pub(crate) fn worn(&self, index: usize) -> String {
        names(self.player(index).equipment())
    }

    pub(crate) fn is_dead(&self, index: usize) -> bool {
        !self.game.table().is_alive(seat(index))
    }

    pub(crate) fn asked(&self) -> (usize, Question) {
        (self.game.turn().unwrap(), self.game.table().question().unwrap())
    }

    pub(crate) fn legal(&self) -> Vec<Action> {
        let mut legal = Vec::new();
        self.game.legal_actions(&mut legal);
        legal
    }

    /// How many times a skill or piece of equipment took effect.
    pub(crate) fn fired(&self, name: &str) -> usize {
        let wanted: Ability = name.parse().unwrap();
        self.count(|event| matches!(event, Event::Invoked { ability, .. } if ability == wanted))
    }

    /// The skills and equipment that took effect, in order.
    pub(crate) fn invoked(&self) -> Vec<&'static str> {
        let name = |event: &Event| match event {
            Event::Invoked { ability, .. } => Some(ability.name(Lang::Zh)),
            _ => None,
        };
        self.events.iter().filter_map(name).collect()
    }

    /// Whose turns began, in order.
    pub(crate) fn turns(&self) -> Vec<usize> {
        let owner = |event: &Event| match event {
            Event::TurnBegan { seat, .. } => Some(seat.index()),
            _ => None,
        };
        self.events.iter().filter_map(owner).collect()
    }

    pub(crate) fn count(&self, test: impl Fn(Event) -> bool) -> usize {
        self.events.iter().filter(|&&event| test(event)).count()
    }

    /// Whose judgements were made, and what for, in order.
    pub(crate) fn judged(&self) -> Vec<(usize, &'static str)> {
        let judged = |event: &Event| match event {
            Event::Judged { judgement } => {
                Some((judgement.seat.index(), judgement.reason.name(Lang::Zh)))
            }
            _ => None,
        };
        self.events.iter().filter_map(judged).collect()
    }
}

/// Plays a game at random, showing `visit` each position, its legal actions and the events before it.
pub(crate) fn random_game(
    players: usize,
    seed: u64,
    mut visit: impl FnMut(&Sanguosha, &[Action], &[Event]),
) {
    let (mut events, mut legal, mut rng) = (Vec::new(), Vec::new(), Seed::new(!seed).generator());
    let options = Options::default().with_players(players);
    let mut game =
        Sanguosha::start(&options, Seed::new(seed), &mut |event| events.push(event)).unwrap();
    loop {
        game.legal_actions(&mut legal);
        visit(&game, &legal, &events);
        events.clear();
        let Some(action) = legal.get(below(&mut rng, legal.len())) else { return };
        game.play(action, &mut |event| events.push(event)).unwrap();
    }
}
