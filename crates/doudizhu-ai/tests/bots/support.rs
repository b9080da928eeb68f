//! Making games and positions.

use arena::{Agent, Game};
use deck::{Budget, Seed};
use doudizhu_ai::{Action, Bot, DouDizhu, HistoryError, Options, SEATS, View};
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

/// An agent that searches briefly.
pub(crate) fn agent(bot: Bot) -> Box<dyn Agent<DouDizhu>> {
    bot.agent(Budget::new().with_nodes(150))
}

pub(crate) fn choice(agent: &mut dyn Agent<DouDizhu>, view: &View) -> Action {
    agent.choose(view, &view.legal_actions(), &mut Seed::new(9).generator())
}

/// The view after `history`, in which spaces part the turns and `-` is a pass.
pub(crate) fn account(hand: &str, bottom: &str, history: &str) -> Result<View, HistoryError> {
    let turn = |text| if text == "-" { Hand::EMPTY } else { cards(text) };
    let history: Vec<Hand> = history.split_whitespace().map(turn).collect();
    let bottom = (!bottom.is_empty()).then(|| cards(bottom));
    View::from_history(Rules::default(), history.len() % SEATS, cards(hand), bottom, &history)
}

/// Plays a game with `bots` in the seats. `visit` gets each position, and the action taken there.
pub(crate) fn watch(
    options: &Options,
    seed: u64,
    bots: [Bot; SEATS],
    mut visit: impl FnMut(&DouDizhu, &View, Action),
) -> DouDizhu {
    let (mut game, mut rng) = (start(options, seed), Seed::new(seed).derive(1).generator());
    let mut agents = bots.map(agent);
    while let Some(seat) = game.turn() {
        let view = game.view(seat);
        let action = agents[seat].choose(&view, &view.legal_actions(), &mut rng);
        visit(&game, &view, action);
        game.play(&action, &mut |_| {}).unwrap();
    }
    game
}
