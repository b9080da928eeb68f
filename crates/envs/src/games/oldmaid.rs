//! Old Maid as arrays.

use arena::Game;
use deck::{Card, Rank};
use oldmaid::{Action, OldMaid, Options, Phase, View};

use crate::layout::{Around, Writer};
use crate::turns::Encoded;

const RANKS: usize = Rank::ALL.len();
/// A card is one of the ranks, or a ghost that shows it.
const FACES: usize = RANKS + 1;
/// A hand holds each rank at most once, and the ghosts.
const POSITIONS: usize = RANKS + *Options::GHOSTS.end();
const PHASES: [Phase; 3] = [Phase::Arrange, Phase::Draw, Phase::Place];

fn face(view: &View, card: Card) -> usize {
    let rank = card.rank().filter(|_| !view.options().variant.is_ghost(card));
    rank.map_or(RANKS, |rank| usize::from(rank.number()) - 1)
}

impl Encoded for OldMaid {
    /// The number of players.
    type Size = usize;
    type Key = Action;

    fn size(options: &Options) -> usize {
        options.players
    }

    fn keys(_: usize) -> Vec<Action> {
        let mut keys = vec![Action::Offer, Action::Mix];
        keys.extend((0..POSITIONS).map(Action::Draw));
        keys.extend((0..POSITIONS).map(Action::Place));
        for from in 0..POSITIONS {
            keys.extend(
                (0..POSITIONS).filter(|&to| to != from).map(|to| Action::Move { from, to }),
            );
        }
        keys
    }

    fn key(action: &Action, _: Around) -> Action {
        *action
    }

    fn observe(view: &View, seats: usize, out: &mut Writer) {
        let around = Around { seat: view.seat(), seats };
        let hand = view.hand().iter().map(|&card| face(view, card));
        out.tally("hand", [POSITIONS, FACES], 1, hand.enumerate());
        out.flags("drawn", FACES, view.drawn().map(|card| face(view, card)));
        let discards = out.part("discards", &[FACES], 4);
        view.discards().iter().for_each(|card| discards[face(view, card)] += 1);
        out.numbers("cards_left", POSITIONS, around.order().map(|seat| view.counts()[seat]));
        out.flags("holder", seats, [around.place(view.holder())]);
        out.flags("drawer", seats, [around.place(view.drawer())]);
        out.flags("phase", PHASES.len(), PHASES.iter().position(|&phase| phase == view.phase()));
        out.numbers("rearrangements", OldMaid::MAX_REARRANGEMENTS, [view.rearrangements()]);
    }

    fn expose(&self, around: Around, seats: usize, out: &mut Writer) {
        let views = Vec::from_iter(around.order().map(|seat| self.view(seat)));
        let hands = out.part("hands", &[seats, POSITIONS, FACES], 1);
        for (view, hand) in views.iter().zip(hands.chunks_mut(POSITIONS * FACES)) {
            for (&card, row) in view.hand().iter().zip(hand.chunks_mut(FACES)) {
                row[face(view, card)] = 1;
            }
        }
        let face = |card| face(&views[0], card);
        out.flags("unplaced", FACES, views.iter().find_map(View::drawn).map(face));
        out.flags("removed", FACES, self.removed().map(face));
    }
}
