//! Drawing one seat's view of a game, and advice for it.

use base::{Lang, Localize, tr};
use doudizhu_ai::{Action, Choice, DouDizhu, Event, Hint, Snapshot, View};
use doudizhu_split::{Hand, Notation, Play, Rank};

use crate::Narrate;
use crate::text::{layout, style};

/// A win rate from fewer deals than this can be ten points off, or more.
const FEW_SAMPLES: u64 = 100;

impl Narrate for DouDizhu {
    fn title(lang: Lang) -> &'static str {
        lang.pick("Dou Dizhu", "斗地主")
    }

    fn narrate(&self, event: &Event, names: &[String], lang: Lang) -> Option<String> {
        Some(event.text(lang, Notation::Standard, names))
    }
}

/// The card counter (记牌器): how many of each rank this seat has not seen.
pub fn counter(view: &View, lang: Lang, notation: Notation) -> String {
    counter_of(view.unseen(), view.pack(), lang, notation)
}

pub(super) fn counter_of(unseen: Hand, pack: Hand, lang: Lang, notation: Notation) -> String {
    let count = |rank: Rank| match unseen.count(rank) {
        0 => style::paint(style::QUIET, "."),
        4 => style::paint(style::UNSURE, 4),
        count => count.to_string(),
    };
    let row = |label: &str, cell: &dyn Fn(Rank) -> String| {
        let ranks = Rank::ALL.into_iter().filter(|&rank| pack.count(rank) > 0);
        vec![label.to_owned(), Vec::from_iter(ranks.map(cell)).join(" ")]
    };
    let symbol = |rank| style::paint(style::QUIET, notation.symbol(rank));
    layout::table("<<", &[row(lang.pick("Unseen", "记牌器"), &symbol), row("", &count)])
}

/// What the seat to act has to do.
pub fn task(view: &View, names: &[impl AsRef<str>], lang: Lang, notation: Notation) -> String {
    let legal = view.legal_actions();
    if let Some(question) = question(view, &legal, lang) {
        return question;
    }
    task_of(view.to_beat(), legal != [Action::Pass], names, lang, notation)
}

/// [`task`] for a position alone.
pub(super) fn task_in(
    snapshot: &Snapshot,
    names: &[&str],
    lang: Lang,
    notation: Notation,
) -> String {
    task_of(snapshot.to_beat(), snapshot.can_play(), names, lang, notation)
}

fn task_of(
    to_beat: Option<(usize, Play)>,
    can_play: bool,
    names: &[impl AsRef<str>],
    lang: Lang,
    notation: Notation,
) -> String {
    let Some((seat, play)) = to_beat else {
        return lang.pick("It is your lead.", "由你领出。").to_owned();
    };
    let (name, kind, cards) = (names[seat].as_ref(), play.name(lang), play.display(notation));
    match can_play {
        false => tr!(
            lang,
            "You cannot beat {cards} ({kind}) from {name}, and must pass.",
            "{name}的 {cards}（{kind}）你要不起，只能不出。",
        ),
        true => tr!(
            lang,
            "Beat {cards} ({kind}) from {name}, or pass.",
            "请压过{name}的 {cards}（{kind}），或不出。",
        ),
    }
}

/// What the seat is asked before the play.
fn question(view: &View, legal: &[Action], lang: Lang) -> Option<String> {
    Some(match legal.get(1)? {
        Action::Bid(_) => {
            let bid = |action: &_| {
                if let Action::Bid(bid) = action { Some(bid.to_string()) } else { None }
            };
            let bids = Vec::from_iter(legal.iter().filter_map(bid)).join(lang.pick(", ", "、"));
            tr!(lang, "Bid {bids}, or pass.", "请叫 {bids} 分，或不叫。")
        }
        Action::Call => {
            tr!(lang, "Call, to be the landlord? Type y, or p to pass.", "叫地主吗？y 叫，p 不叫。")
        }
        Action::Rob => tr!(
            lang,
            "Rob, to be the landlord at twice the stake? Type y, or p to pass.",
            "抢地主（×2）吗？y 抢，p 不抢。"
        ),
        Action::Show if view.landlord().is_none() => tr!(
            lang,
            "Before the deal: play with your hand face up, for ×5? Type y, or p to pass.",
            "明牌开始（×5）吗？y 明牌，p 不明牌。"
        ),
        Action::Show => tr!(
            lang,
            "Play with your hand face up, for ×2? Type y, or p to pass.",
            "明牌（×2）吗？y 明牌，p 不明牌。"
        ),
        Action::Double(_) => tr!(
            lang,
            "Double your account? Type 2 or 4, or p to pass.",
            "加倍吗？2 加倍，4 超级加倍，p 不加倍。"
        ),
        _ => return None,
    })
}

/// With a wild rank, the cards of a play with each wild replaced.
pub(super) fn as_cards(action: Action, notation: Notation) -> Option<String> {
    let play = action.play().filter(|play| play.has_wild_rules())?;
    Some(play.as_cards().display(notation).to_string())
}

/// A play and its kind, with what each wild stands for: `3457J=34567 (straight, J as 6)`.
pub fn described(play: Play, lang: Lang, notation: Notation) -> String {
    let wilds = play.faces().filter(|(real, face)| real != face).map(|(real, face)| {
        let (real, face) = (notation.symbol(real), notation.symbol(face));
        tr!(lang, ", {real} as {face}", "，{real} 当 {face}")
    });
    let (cards, kind, wilds) = (play.display(notation), play.name(lang), String::from_iter(wilds));
    tr!(lang, "{cards} ({kind}{wilds})", "{cards}（{kind}{wilds}）")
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
    let reason = |action| hint.reason(action).map_or(String::new(), |it| it.localized(lang));
    let about_hand = hint.reason(hint.best()).map_or(String::new(), |it| it.localized(lang) + "\n");
    if let (Some(landlord), Some(peasant)) = (hint.strength(), as_peasant(hint)) {
        let (landlord, peasant) = (percent(landlord), percent(peasant));
        let bid = match hint.best() {
            Action::Pass => lang.pick("pass", "不叫").to_owned(),
            bid => bid.text(lang, notation),
        };
        let bid = style::paint(style::GOOD, bid);
        return tr!(
            lang,
            "{about_hand}This hand wins about {landlord} as the landlord, and {peasant} as a peasant.\nAdvice: {bid}",
            "{about_hand}这手牌当地主的胜率约 {landlord}，当农民约 {peasant}。\n建议：{bid}",
        );
    }
    if hint.choices()[0].points.is_some() {
        return stakes(hint, top, lang, notation);
    }
    let row = |choice: &Choice| {
        let text = choice.action.text(lang, notation);
        vec![
            if choice.action == hint.best() { style::paint(style::GOOD, text) } else { text },
            choice.action.play().map_or("", |play| play.name(lang)).to_owned(),
            percent(choice.win_rate),
            reason(choice.action),
        ]
    };
    let heading = lang.pick(["Play", "Kind", "Wins", "Why"], ["出牌", "牌型", "胜率", "说明"]);
    let mut rows = vec![Vec::from(heading.map(|title| style::paint(style::HEADING, title)))];
    rows.extend(hint.choices().iter().take(top).map(row));
    layout::table("<<><", &rows)
}

/// A table of what each choice is worth in points, and the advice.
fn stakes(hint: &Hint, top: usize, lang: Lang, notation: Notation) -> String {
    let is_in_play = hint.choices().iter().any(|choice| choice.action.play().is_some());
    let name = |action: Action| match action {
        Action::Pass if !is_in_play => lang.pick("pass", "放弃").to_owned(),
        _ => action.text(lang, notation),
    };
    let reason = |action| hint.reason(action).map_or(String::new(), |it| it.localized(lang));
    let row = |choice: &Choice| {
        let (points, wins) = (choice.points.unwrap_or_default(), 100.0 * choice.win_rate);
        vec![
            name(choice.action),
            format!("{points:+.1}"),
            format!("{wins:.0}%"),
            reason(choice.action),
        ]
    };
    let heading =
        lang.pick(["Choice", "Points", "Wins", "Why"], ["选择", "期望得分", "胜率", "说明"]);
    let mut rows = vec![Vec::from(heading.map(|title| style::paint(style::HEADING, title)))];
    rows.extend(hint.choices().iter().take(top).map(row));
    // Before the play, every choice has the same words, on the hand.
    let table = match is_in_play {
        true => layout::table("<>><", &rows),
        false => format!("{}\n{}", reason(hint.best()), layout::table("<>>", &rows)),
    };
    let (table, best) = (table.trim_start(), style::paint(style::GOOD, name(hint.best())));
    tr!(lang, "{table}\nAdvice: {best}", "{table}\n建议：{best}")
}
