//! The serde form of a game in progress.

use arena::Game;
use deck::Seed;
use doudizhu_split::{Hand, Wild};
use serde::{Deserialize, Serialize};

use crate::board::{EARLY_SHOW, LATE_SHOW};
use crate::dealer::{Dealer, Piles};
use crate::mode::Mode;
use crate::{Action, DouDizhu, Options, Phase, Shuffle, WildRank, join};

const FORMAT: u32 = 1;
/// Reading a game shuffles once for each of its deals.
const MAX_DEALS: u32 = 100_000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Saved {
    format: u32,
    options: Options,
    /// With the number of deals so far, it decides any that follow.
    seed: Seed,
    deals: u32,
    /// The seat that spoke first on this deal.
    first: usize,
    /// Each seat's cards as they were dealt, and then the bottom.
    deal: Vec<Hand>,
    wild: Option<Wild>,
    actions: Vec<Action>,
}

impl From<DouDizhu> for Saved {
    fn from(game: DouDizhu) -> Saved {
        let (board, mode) = (&game.board, game.board.mode);
        let dealt = |seat: usize| {
            let taken = if board.landlord == Some(seat) { board.bottom } else { Hand::EMPTY };
            join(game.hands[seat], board.played[seat]) - taken
        };
        Saved {
            format: FORMAT,
            options: mode.options(),
            seed: game.dealer.seed,
            deals: game.dealer.deals,
            first: board.first,
            deal: (0..mode.seats).map(dealt).chain([join(board.bottom, game.face_down)]).collect(),
            wild: board.wild,
            actions: actions_since_the_deal(&game),
        }
    }
}

fn actions_since_the_deal(game: &DouDizhu) -> Vec<Action> {
    let (board, mode) = (&game.board, game.board.mode);
    let showed =
        |seat: usize, factor| if board.shows[seat] == factor { Action::Show } else { Action::Pass };
    let was_asked = |&seat: &usize| mode.show && !(board.is_before_deal() && seat == board.turn);
    let early = mode.seats_from(board.first).take_while(was_asked);
    let late = board.landlord.filter(|&seat| {
        let has_begun = matches!(board.phase, Phase::Playing | Phase::Over);
        mode.show && has_begun && board.shows[seat] != EARLY_SHOW
    });
    let doubled = |seat: usize| match game.doubles[seat] {
        1 => Action::Pass,
        factor => Action::Double(factor),
    };
    (early.map(|seat| showed(seat, EARLY_SHOW)))
        .chain(board.bids.actions(mode.auction).map(|(_, action)| action))
        .chain(game.doublers().map(doubled))
        .chain(late.map(|seat| showed(seat, LATE_SHOW)))
        .chain(board.history.iter().map(|&play| play.into()))
        .collect()
}

impl TryFrom<Saved> for DouDizhu {
    type Error = String;

    fn try_from(saved: Saved) -> Result<DouDizhu, String> {
        let Saved { format, options, seed, deals, first, deal, wild, actions } = saved;
        if format != FORMAT {
            return Err(format!("the game is of format {format}, and this version reads {FORMAT}"));
        }
        let (mode, piles) = (Mode::of(&options), Piles::from_list(&deal));
        let given = options.with_shuffle(Shuffle::Fair).with_deal(deal);
        given.check().map_err(|error| error.to_string())?;
        if first >= mode.seats || deals > MAX_DEALS {
            return Err(format!("`first` must be a seat, and `deals` at most {MAX_DEALS}"));
        }
        let mut dealer = Dealer::new(seed, mode).0;
        (0..deals).for_each(|_| _ = dealer.shuffled(mode));

        let mut game = DouDizhu::open(mode, first, piles, dealer, &mut |_| {});
        // The seed of a sampled game did not draw its wild rank.
        let drawn = wild.filter(|wild| mode.pack().count(wild.rank()) > 0);
        let keep_wild = |game: &mut DouDizhu| {
            if mode.wild == Some(WildRank::Random) {
                game.board.wild = game.board.wild.and(drawn).or(game.board.wild);
            }
        };
        keep_wild(&mut game);
        for (number, action) in (1..).zip(&actions) {
            game.play(action, &mut |_| {}).map_err(|error| format!("action {number}: {error}"))?;
            keep_wild(&mut game);
        }
        match game.board.wild == wild {
            true => Ok(game),
            false => Err("`wild` does not fit the options and the actions".to_owned()),
        }
    }
}
