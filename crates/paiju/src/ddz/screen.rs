//! Drawing one seat's view of a game, and advice for it.

use base::{Lang, tr};
use doudizhu_ai::{Action, Choice, DouDizhu, Event, Hint, Phase, SEATS, View};
use doudizhu_split::{Notation, Rank};

use crate::Narrate;
use crate::text::{layout, style};

/// A win rate from fewer deals than this can be ten points off, or more.
const FEW_SAMPLES: u64 = 100;

impl Narrate for DouDizhu {
    fn title(lang: Lang) -> &'static str {
        lang.pick("Dou Dizhu", "斗地主")
    }

    fn narrate(&self, event: &Event, names: &[String], lang: Lang) -> Option<String> {
        Some(event.text(lang, Notation::Standard, names.first_chunk()?))
    }
}

/// The card counter (记牌器): how many of each rank the other players hold.
pub fn counter(view: &View, lang: Lang, notation: Notation) -> String {
    let count = |rank: Rank| match view.unseen().count(rank) {
        0 => style::paint(style::QUIET, "."),
        4 => style::paint(style::UNSURE, 4),
        count => count.to_string(),
    };
    let row = |label: &str, cell: &dyn Fn(Rank) -> String| {
        vec![label.to_owned(), Rank::ALL.map(cell).join(" ")]
    };
    let symbol = |rank| style::paint(style::QUIET, notation.symbol(rank));
    layout::table("<<", &[row(lang.pick("Unseen", "记牌器"), &symbol), row("", &count)])
}

/// What the seat to act has to do.
pub fn task(
    view: &View,
    names: &[impl AsRef<str>; SEATS],
    lang: Lang,
    notation: Notation,
) -> String {
    if view.phase() == Phase::Bidding {
        let bid = |action| if let Action::Bid(bid) = action { Some(bid.to_string()) } else { None };
        let bids: Vec<String> = view.legal_actions().into_iter().filter_map(bid).collect();
        let bids = bids.join(lang.pick(", ", "、"));
        return tr!(lang, "Bid {bids}, or pass.", "请叫 {bids} 分，或不叫。");
    }
    let Some((seat, play)) = view.to_beat() else {
        return lang.pick("It is your lead.", "由你领出。").to_owned();
    };
    let (name, kind, cards) =
        (names[seat].as_ref(), play.kind().name(lang), play.display(notation));
    match view.legal_actions()[..] {
        [Action::Pass] => tr!(
            lang,
            "You cannot beat {cards} ({kind}) from {name}, and must pass.",
            "{name}的 {cards}（{kind}）你要不起，只能不出。",
        ),
        _ => tr!(
            lang,
            "Beat {cards} ({kind}) from {name}, or pass.",
            "请压过{name}的 {cards}（{kind}），或不出。",
        ),
    }
}

/// In the bidding, how often the hand wins as a peasant.
pub(super) fn as_peasant(hint: &Hint) -> Option<f64> {
    let pass = hint.choices().iter().find(|choice| choice.action == Action::Pass);
    pass.map(|choice| choice.win_rate)
}

/// In how many deals the most tried action was played out.
pub(super) fn samples(hint: &Hint) -> u64 {
    hint.choices().iter().map(|choice| choice.samples).max().unwrap_or(0)
}

/// The advised bid, or a table of the `top` plays, with a warning if few deals were sampled.
pub fn advice(hint: &Hint, top: usize, lang: Lang, notation: Notation) -> String {
    let (advice, deals) = (win_rates(hint, top, lang, notation), samples(hint));
    if deals >= FEW_SAMPLES {
        return advice;
    }
    let warning = tr!(
        lang,
        "These rates are rough: the search stopped at deal {deals}.",
        "只模拟了 {deals} 种牌局，胜率很不准确。",
    );
    format!("{advice}\n{}", style::paint(style::UNSURE, warning))
}

fn win_rates(hint: &Hint, top: usize, lang: Lang, notation: Notation) -> String {
    let percent = |rate: f64| format!("{:.0}%", 100.0 * rate);
    if let (Some(landlord), Some(peasant)) = (hint.strength(), as_peasant(hint)) {
        let (landlord, peasant) = (percent(landlord), percent(peasant));
        let bid = match hint.best() {
            Action::Pass => lang.pick("pass", "不叫").to_owned(),
            bid => bid.text(lang, notation),
        };
        let bid = style::paint(style::GOOD, bid);
        return tr!(
            lang,
            "This hand wins about {landlord} as the landlord, and {peasant} as a peasant.\nAdvice: {bid}",
            "这手牌当地主的胜率约 {landlord}，当农民约 {peasant}。\n建议：{bid}",
        );
    }
    let row = |choice: &Choice| {
        let text = choice.action.text(lang, notation);
        vec![
            if choice.action == hint.best() { style::paint(style::GOOD, text) } else { text },
            choice.action.play().map_or("", |play| play.kind().name(lang)).to_owned(),
            percent(choice.win_rate),
        ]
    };
    let heading = lang.pick(["Play", "Kind", "Wins"], ["出牌", "牌型", "胜率"]);
    let mut rows = vec![Vec::from(heading.map(|title| style::paint(style::HEADING, title)))];
    rows.extend(hint.choices().iter().take(top).map(row));
    layout::table("<<>", &rows)
}
