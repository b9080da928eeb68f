//! What an action does on average, by the time that it has resolved.

use arena::Game;
use base::tr;
use deck::Lang;
use sanguosha::{Action, MAX_PLAYERS, Player, Question, Sanguosha, Seat, View};

use crate::heuristic::Heuristic;
use crate::search::after;

/// A smaller mean change is not worth a mention.
const NOTABLE: f64 = 0.05;
const MOST_PLAYERS_NAMED: usize = 3;

/// Mean changes, seat by seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Effect {
    hp: [f64; MAX_PLAYERS],
    /// Cards in hand and equipment, not counting the one that the action itself spends.
    cards: [f64; MAX_PLAYERS],
    /// The chance that the game is won there and then.
    pub(super) wins: f64,
}

impl Effect {
    pub(super) fn new(view: &View, action: Action, worlds: &[Sanguosha]) -> Effect {
        let (mut effect, share) = (Effect::default(), 1.0 / worlds.len() as f64);
        let hp = |player: &Player| f64::from(player.hp().max(0));
        if matches!(action, Action::Use { .. } | Action::Recast(_)) {
            effect.cards[view.seat()] = 1.0;
        }
        for game in worlds.iter().filter_map(|world| after(world, action)).map(resolved) {
            for seat in view.living() {
                let (before, now) = (view.player(seat), game.table().player(seat));
                effect.hp[seat] += share * (hp(now) - hp(before));
                effect.cards[seat] +=
                    share * (now.card_count() as f64 - before.card_count() as f64);
            }
            if game.outcome().is_some_and(|outcome| outcome.is_winner(view.seat().index())) {
                effect.wins += share;
            }
        }
        effect
    }

    /// The largest changes, such as `Cao Cao -0.5 HP, -0.5 cards`.
    pub(super) fn text(&self, view: &View, lang: Lang) -> String {
        let size = |seat: Seat| 2.0 * self.hp[seat].abs() + self.cards[seat].abs();
        let mut seats: Vec<Seat> = view.living().iter().collect();
        seats.sort_by(|&a, &b| size(b).total_cmp(&size(a)));
        let changes = seats.into_iter().filter_map(|seat| self.change(seat, view, lang));
        let changes: Vec<String> = changes.take(MOST_PLAYERS_NAMED).collect();
        match changes.join(lang.pick("; ", "；")) {
            list if list.is_empty() => {
                tr!(lang, "changes no HP or cards for now", "暂不改变体力和牌数")
            }
            list => tr!(lang, "on average: {list}", "平均：{list}"),
        }
    }

    fn change(&self, seat: Seat, view: &View, lang: Lang) -> Option<String> {
        let (hp, cards) = (self.hp[seat], self.cards[seat]);
        let parts = [
            (hp.abs() >= NOTABLE).then(|| tr!(lang, "{hp:+.1} HP", "体力{hp:+.1}")),
            (cards.abs() >= NOTABLE).then(|| tr!(lang, "{cards:+.1} cards", "牌{cards:+.1}")),
        ];
        let parts = parts.into_iter().flatten().collect::<Vec<_>>().join(lang.pick(", ", "、"));
        let name =
            if seat == view.seat() { tr!(lang, "you", "你") } else { view.name(seat, lang) };
        (!parts.is_empty()).then(|| tr!(lang, "{name} {parts}", "{name}{parts}"))
    }
}

/// `game` at the next free choice of a play, or at its end.
fn resolved(mut game: Sanguosha) -> Sanguosha {
    let mut desk = Default::default();
    while game.table().question() != Some(Question::Play) && Heuristic.step(&mut game, &mut desk) {}
    game
}
