//! Win rates and position habits, from recorded games.

use arena::{Game, Record};
use serde::Serialize;

use crate::action::{Action, Phase};
use crate::game::OldMaid;
use crate::view::View;

/// A liking for a zone is reported when chance would put the count this many standard deviations
/// off. It is high since every player has fifteen counts.
const TELLING: f64 = 3.0;

/// A part of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Zone {
    /// The first card.
    LeftEnd,
    /// Between the first card and the middle.
    Left,
    /// The middle card or two, in a hand of at least three.
    Middle,
    /// Between the middle and the last card.
    Right,
    /// The last card.
    RightEnd,
}

impl Zone {
    /// The zones from left to right.
    pub const ALL: [Zone; 5] =
        [Zone::LeftEnd, Zone::Left, Zone::Middle, Zone::Right, Zone::RightEnd];

    fn of(position: usize, cards: usize) -> Zone {
        match (position, cards - 1 - position) {
            (0, _) => Zone::LeftEnd,
            (_, 0) => Zone::RightEnd,
            (left, right) if left.abs_diff(right) <= 1 => Zone::Middle,
            (left, right) if left < right => Zone::Left,
            _ => Zone::Right,
        }
    }
}

/// Where a player's choices of one kind fell. Choices with only one position are left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    counts: [u64; Zone::ALL.len()],
    by_chance: [f64; Zone::ALL.len()],
    variances: [f64; Zone::ALL.len()],
}

impl Choices {
    fn add(&mut self, position: usize, cards: usize) {
        if cards < 2 {
            return;
        }
        self.counts[Zone::of(position, cards) as usize] += 1;
        for zone in Zone::ALL {
            let chance = (0..cards).filter(|&at| Zone::of(at, cards) == zone).count() as f64;
            let chance = chance / cards as f64;
            self.by_chance[zone as usize] += chance;
            self.variances[zone as usize] += chance * (1.0 - chance);
        }
    }

    /// The number of choices.
    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The number of choices that fell in `zone`.
    pub fn count(&self, zone: Zone) -> u64 {
        self.counts[zone as usize]
    }

    /// The number that uniform choices from the same hands would put there, on average.
    pub fn by_chance(&self, zone: Zone) -> f64 {
        self.by_chance[zone as usize]
    }

    /// The zone that is most clearly liked, if any is liked by more than chance explains.
    pub fn favourite(&self) -> Option<Zone> {
        let excess = |zone: &Zone| {
            let beyond = self.count(*zone) as f64 - self.by_chance(*zone) - 0.5;
            beyond / self.variances[*zone as usize].sqrt()
        };
        let liked = Zone::ALL.into_iter().filter(|zone| excess(zone) > TELLING);
        liked.max_by(|a, b| excess(a).total_cmp(&excess(b)))
    }
}

/// One player's results and habits.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PlayerStats {
    /// The name in the records.
    pub name: String,
    /// Finished games.
    pub games: u64,
    /// Games in which the player went out.
    pub wins: u64,
    /// Games in which nobody did.
    pub ties: u64,
    /// Times that the player offered a hand which they could have rearranged.
    pub offers: u64,
    /// Times that they did rearrange it.
    pub mixes: u64,
    /// Where they drew.
    pub draws: Choices,
    /// Where they put new cards.
    pub places: Choices,
    /// Where each marked ghost was when they offered their hand.
    pub hides: Choices,
}

impl PlayerStats {
    /// The share of finished games that were won, with a tie as half, if there were any.
    pub fn win_rate(&self) -> Option<f64> {
        (self.games > 0).then(|| (self.wins as f64 + self.ties as f64 / 2.0) / self.games as f64)
    }

    fn add_move(&mut self, view: &View, action: Action) {
        let hand = view.hand();
        match (view.phase(), action) {
            (_, Action::Draw(position)) => self.draws.add(position, view.counts()[view.holder()]),
            (_, Action::Place(position)) => self.places.add(position, hand.len() + 1),
            (Phase::Arrange, Action::Offer) => {
                self.offers += 1;
                self.mixes += u64::from(view.rearrangements() > 0);
                let ghosts =
                    (0..hand.len()).filter(|&at| view.options().variant.is_ghost(hand[at]));
                ghosts.for_each(|position| self.hides.add(position, hand.len()));
            }
            _ => {}
        }
    }
}

/// Results and habits over recorded games, by the players' names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    players: Vec<PlayerStats>,
}

impl Stats {
    /// Adds a game. An unfinished one counts towards habits only.
    pub fn add(&mut self, record: &Record<OldMaid>) {
        let seated: Vec<usize> =
            record.players().iter().map(|player| self.index_of(&player.name)).collect();
        // A record has been checked, so its deal and its moves are accepted.
        let Ok(mut game) = OldMaid::start(record.options(), record.seed(), &mut |_| {}) else {
            return;
        };
        for &(seat, action) in record.moves() {
            self.players[seated[seat]].add_move(&game.view(seat), action);
            let _ = game.play(&action, &mut |_| {});
        }
        let Some(outcome) = game.outcome() else { return };
        for (seat, index) in seated.into_iter().enumerate() {
            let player = &mut self.players[index];
            player.games += 1;
            player.wins += u64::from(outcome.is_winner(seat));
            player.ties += u64::from(outcome.is_draw());
        }
    }

    fn index_of(&mut self, name: &str) -> usize {
        self.players.iter().position(|player| player.name == name).unwrap_or_else(|| {
            self.players.push(PlayerStats { name: name.to_owned(), ..PlayerStats::default() });
            self.players.len() - 1
        })
    }

    /// The players, in the order in which they first appeared.
    pub fn players(&self) -> &[PlayerStats] {
        &self.players
    }
}
