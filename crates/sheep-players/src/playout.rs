//! Playing a game to its end.

use deck::{Generator, Seed};
use sheep::internal::TRIPLE;
use sheep::{Game, Outcome, Prop, Status, Step, View};

use crate::player::Player;
use crate::sampling::{Effort, Pile};
use crate::table::Table;
use crate::{lookahead, sampling, simple};

/// By how much [`Player::Sampling`] misjudges a move's log odds, so that its games on one level
/// differ as people's do.
const MISJUDGEMENT: f32 = 0.1;

/// How a [`Player`]'s game went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playout {
    /// Whether the level was cleared.
    pub won: bool,
    /// The steps made. In a lost game the last of them fills the tray.
    pub steps: Vec<Step>,
    /// How many tiles these steps made vanish.
    pub cleared: usize,
}

impl Player {
    /// Plays `game` to its end, with the props that it has left. The same seed gives the same game.
    ///
    /// The seed breaks ties, and is also the game's [shuffle seed](Game::with_shuffle_seed). Only
    /// [`Player::Sampling`] plans its props. The others move out, or else shuffle, instead of a
    /// click that would fill the tray, and revive when it is full.
    ///
    /// ```
    /// use sheep::{Game, GenerateOptions, generate_layout};
    /// use sheep_players::Player;
    ///
    /// let layout = generate_layout(&GenerateOptions::default(), 1.into())?;
    /// let game = Game::new(&layout.deal(deck::Seed::new(1).into()));
    /// let playout = Player::Lookahead.play_out(&game, 7.into());
    /// assert_eq!(game.verify(&playout.steps).is_ok(), playout.won);
    /// # Ok::<(), sheep::GenerateError>(())
    /// ```
    pub fn play_out(self, game: &Game, seed: Seed) -> Playout {
        self.play_while(game, seed, &mut || true)
    }

    /// The same, but the game is left unfinished once `may_go_on` says no. It is asked before each
    /// click, and also while a slow click is being chosen.
    #[doc(hidden)]
    pub fn play_while(
        self,
        game: &Game,
        seed: Seed,
        may_go_on: &mut impl FnMut() -> bool,
    ) -> Playout {
        let (game, rng) = (game.clone().with_shuffle_seed(seed), &mut seed.derive(0).generator());
        match self {
            Player::Random => play_fast(game, rng, may_go_on, |table, rng, _| {
                Some(simple::random(table.surface(), rng))
            }),
            Player::Greedy => play_fast(game, rng, may_go_on, |table, rng, _| {
                Some(simple::greedy(table.surface(), rng))
            }),
            Player::Sampling => play_by_network(game, rng, may_go_on),
            Player::Lookahead => play_fast(game, rng, may_go_on, lookahead::choose),
        }
    }
}

/// Makes the clicks on a [`Table`]. The plain `game` catches up only when a prop is used.
fn play_fast<F: FnMut() -> bool>(
    mut game: Game,
    rng: &mut Generator,
    may_go_on: &mut F,
    choose: impl Fn(&mut Table, &mut Generator, &mut F) -> Option<usize>,
) -> Playout {
    let mut playout =
        Playout { steps: Vec::with_capacity(game.tiles_left()), ..Playout::default() };
    let at_the_start = tiles_in_play(&game);
    loop {
        let (mut table, mut caught_up) = (Table::of(&game), playout.steps.len());
        let props = game.props();
        let left = |prop: &Prop| props.count(*prop) > 0;
        let escape = [Prop::MoveOut, Prop::Shuffle].into_iter().find(left);
        let prop = loop {
            if table.tray().is_full() {
                break Some(Prop::Revive).filter(left);
            }
            if table.clickable().is_empty() {
                playout.won = true;
                break None;
            }
            if !may_go_on() {
                break None;
            }
            let Some(click) = choose(&mut table, rng, may_go_on) else { break None };
            let makes_triple = table.tray().awaits(table.clickable()[click].kind);
            if escape.is_some() && table.tray().room() == 1 && !makes_triple {
                break escape;
            }
            let step = Step::Click(table.click(click).face.tile);
            playout.steps.push(step);
            playout.cleared += if makes_triple { TRIPLE } else { 0 };
            // A table knows no special tile, so among those it is made afresh after each click.
            if game.level().special().is_some() && game.play(step).is_ok() {
                (table, caught_up) = (Table::of(&game), playout.steps.len());
                playout.cleared = at_the_start - tiles_in_play(&game);
            }
        };
        let Some(prop) = prop else { return playout };
        playout.steps.push(Step::Use(prop));
        if playout.steps[caught_up..].iter().any(|&step| game.play(step).is_err()) {
            return playout;
        }
    }
}

fn play_by_network(
    mut game: Game,
    rng: &mut Generator,
    may_go_on: &mut impl FnMut() -> bool,
) -> Playout {
    let (mut steps, mut planned) = (Vec::new(), Vec::new());
    let (mut pile, tiles) = (Pile::of(&View::new(&game, &[])), tiles_in_play(&game));
    while may_go_on() {
        if planned.is_empty() {
            let effort = Effort::Glance { error: MISJUDGEMENT };
            let choice = sampling::choose(&pile, &View::new(&game, &steps), effort, rng);
            planned.extend(choice.unwrap_or_default().steps.into_iter().rev());
        }
        let Some(step) = planned.pop() else { break };
        let Ok(outcome) = game.play(step) else { break };
        steps.push(step);
        if outcome != Outcome::Kept {
            planned.clear();
        }
        // The saucer takes tiles from the middle of the pile.
        if matches!(outcome, Outcome::Saucer { .. }) {
            pile = Pile::of(&View::new(&game, &[]));
        }
    }
    Playout { won: game.status() == Status::Won, steps, cleared: tiles - tiles_in_play(&game) }
}

fn tiles_in_play(game: &Game) -> usize {
    game.tiles_left() + game.tray().len()
}
