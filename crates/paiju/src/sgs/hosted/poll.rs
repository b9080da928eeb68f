//! A question that the engine puts to several seats in turn, asked of them all at once.
//!
//! Everybody who might hold a 无懈可击 or a 桃 answers in the same few seconds, and the answers are
//! then played in the engine's order until one is not a pass. Generals are chosen together too.

use arena::Game;
use sanguosha::{Action, Question, Sanguosha, View};

/// One seat that is asked.
#[derive(Clone, Debug)]
pub(super) struct Ballot {
    /// What the seat would see when its turn came.
    pub(super) view: View,
    pub(super) answer: Option<Vec<Action>>,
}

/// Whether a seat's answer to `question` turns on a card that the others must not guess at.
pub(super) fn is_secret(question: Question) -> bool {
    matches!(question, Question::Nullify { .. } | Question::Rescue { .. })
}

/// A ballot for each seat that is to be asked the game's question, in order. Most questions have one.
pub(super) fn ballots(game: &Sanguosha) -> Vec<Ballot> {
    let (mut game, mut ballots, mut legal) = (game.clone(), Vec::<Ballot>::new(), Vec::new());
    let question = game.table().question();
    let is_shared = question.is_some_and(|it| is_secret(it) || it == Question::ChooseGeneral);
    while let Some(seat) = game.turn().filter(|_| game.table().question() == question) {
        if ballots.iter().any(|ballot| ballot.view.seat().index() == seat) {
            break;
        }
        ballots.push(Ballot { view: game.view(seat), answer: None });
        if !is_shared {
            break;
        }
        // The last legal action is the pass, where there is one.
        game.legal_actions(&mut legal);
        let mut is_quiet = true;
        let played = legal.last().map(|last| game.play(last, &mut |_| is_quiet = false));
        if !(is_quiet && played == Some(Ok(()))) {
            break;
        }
    }
    ballots
}
