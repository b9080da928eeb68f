//! `--explain` and `--hint`.

use arena::{Game, Record, Seated};
use base::{Lang, tr};
use oldmaid::{Action, Beliefs, Bot, BotAgent, OldMaid, View};
use paiju::oldmaid::screen;

/// A difference in chances that shows in a table of whole percentages.
const VISIBLE: f64 = 0.01;

/// What the bot that is about to draw at `position` believes. `view` is its own.
pub(super) fn explain(
    bot: &BotAgent,
    position: usize,
    view: &View,
    names: &[String],
    lang: Lang,
) -> String {
    let (name, holder) = (&names[view.seat()], &names[view.holder()]);
    let Some(beliefs) = bot.beliefs() else {
        return tr!(
            lang,
            "{name} keeps no memory, and has no beliefs.",
            "{name}不记牌，没有任何判断。"
        );
    };
    let chances = chances(&beliefs, view, names, lang) + caveat(bot, position, view, lang);
    tr!(
        lang,
        "What {name} believes of the offered hand:\n{chances}",
        "{name}对{holder}手牌的判断：\n{chances}",
    )
}

/// Why the hard bot draws at `position`, if its own table shows a better card.
fn caveat(bot: &BotAgent, position: usize, view: &View, lang: Lang) -> &'static str {
    let beliefs = bot.beliefs().unwrap_or_default();
    let hand = beliefs.hand(view.holder());
    let is_beaten = hand.get(position).is_some_and(|chosen| {
        hand.iter().any(|other| other.ghost + VISIBLE < chosen.ghost && other.pairs >= chosen.pairs)
    });
    if !is_beaten || bot.bot() != Bot::Hard || bot.acts_on_habit(view.holder()) {
        return "";
    }
    lang.pick(
        "\n  These chances guess at a habit. Until that is proved, the draw goes by the cards alone.",
        "\n  这些概率含有对习惯的猜测；证实之前，抽牌只看牌的去向。",
    )
}

/// The chances in the offered hand and, at a larger table, where else a ghost may be.
fn chances(beliefs: &Beliefs, view: &View, names: &[String], lang: Lang) -> String {
    let table = screen::chances(beliefs.hand(view.holder()), lang);
    let still_in = (0..names.len()).filter(|&seat| view.counts()[seat] > 0);
    let ghosts = |seat: usize| {
        let ghosts: f64 = beliefs.hand(seat).iter().map(|chance| chance.ghost).sum();
        format!("{} {ghosts:.2}", names[seat])
    };
    let ghosts: Vec<String> = still_in.map(ghosts).collect();
    if ghosts.len() <= 2 {
        return table;
    }
    let ghosts = ghosts.join(lang.pick(", ", "，"));
    tr!(lang, "{table}\n  Ghosts expected: {ghosts}", "{table}\n  各家鬼牌数的期望：{ghosts}")
}

/// What `adviser` would do in the seat whose turn it is.
pub(super) fn hint(
    adviser: &mut Seated<BotAgent>,
    record: &Record<OldMaid>,
    view: &View,
    names: &[String],
    lang: Lang,
) -> String {
    if let Some(Action::Draw(position)) = adviser.choose(record) {
        let (beliefs, number) = (adviser.agent().beliefs().unwrap_or_default(), position + 1);
        let caveat = caveat(adviser.agent(), position, view, lang);
        let chances = chances(&beliefs, view, names, lang) + caveat;
        return tr!(
            lang,
            "Hint: draw card {number}.\n{chances}",
            "提示：抽第 {number} 张。\n{chances}"
        );
    }
    // Arranging takes several steps, so the adviser goes through them in a copy of the game.
    let (mut adviser, mut copy) = (adviser.clone(), record.clone());
    while let Some(action) = adviser.choose(&copy).filter(|&action| action != Action::Offer)
        && copy.play(action).is_ok()
    {}
    match copy.game().view(view.seat()).ghost().map(|position| position + 1) {
        Some(number) if view.drawn().is_some() => tr!(
            lang,
            "Hint: mix with m, and then hide the ghost at position {number}.",
            "提示：输入 m 洗牌，再把鬼牌藏在第 {number} 位。",
        ),
        Some(number) => {
            tr!(
                lang,
                "Hint: hide the ghost at position {number}.",
                "提示：把鬼牌藏在第 {number} 位。"
            )
        }
        None => tr!(
            lang,
            "Hint: mix, so that nobody can follow a card.",
            "提示：洗牌，别让人跟住某张牌。"
        ),
    }
}
