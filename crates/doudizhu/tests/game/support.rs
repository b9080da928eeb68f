//! Making games and positions.

use arena::Game;
use deck::{Seed, below};
use doudizhu::{Action, DouDizhu, Event, HistoryError, Options, SEATS, View};
use doudizhu_split::{Hand, Rules};

pub(crate) fn cards(text: &str) -> Hand {
    text.parse().unwrap()
}

pub(crate) fn play(text: &str) -> Action {
    Action::Play(Rules::default().reading(cards(text)).unwrap())
}

pub(crate) fn start(options: &Options, seed: u64) -> DouDizhu {
    DouDizhu::start(options, Seed::new(seed), &mut |_| {}).unwrap()
}

/// The view after `history`, in which spaces part the turns and `-` is a pass.
pub(crate) fn account(hand: &str, bottom: &str, history: &str) -> Result<View, HistoryError> {
    let turn = |text| if text == "-" { Hand::EMPTY } else { cards(text) };
    let history: Vec<Hand> = history.split_whitespace().map(turn).collect();
    let bottom = (!bottom.is_empty()).then(|| cards(bottom));
    View::from_history(Rules::default(), history.len() % SEATS, cards(hand), bottom, &history)
}

/// Plays a random game. `visit` gets each position, and the action taken there.
///
/// In one game of five, two seats pass whenever they can, so that there are springs.
pub(crate) fn watch(
    options: &Options,
    seed: u64,
    mut visit: impl FnMut(&DouDizhu, &View, Action),
) -> (DouDizhu, Vec<Event>) {
    let (mut events, mut rng) = (Vec::new(), Seed::new(seed).derive(1).generator());
    let mut game = DouDizhu::start(options, Seed::new(seed), &mut |e| events.push(e)).unwrap();
    while let Some(seat) = game.turn() {
        let view = game.view(seat);
        let (legal, is_meek) =
            (view.legal_actions(), seed % 5 == 4 && seat > 0 && view.landlord().is_some());
        let action = legal[if is_meek { 0 } else { below(&mut rng, legal.len()) }];
        visit(&game, &view, action);
        game.play(&action, &mut |event| events.push(event)).unwrap();
    }
    (game, events)
}
