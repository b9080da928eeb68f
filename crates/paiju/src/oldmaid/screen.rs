//! Names, beliefs and events as text.

use base::{Lang, excerpt, tr};
use oldmaid::{Chance, Event, OldMaid};

use crate::Narrate;
use crate::text::{layout, style};

/// The name of a person who gave none. Records keep it in English, so that stats add up.
pub const YOU: &str = "You";

pub(super) fn seat_name(seat: usize, lang: Lang) -> String {
    let number = seat + 1;
    tr!(lang, "Player {number}", "玩家 {number}")
}

impl Narrate for OldMaid {
    fn title(lang: Lang) -> &'static str {
        lang.pick("Old Maid", "抽鬼牌")
    }

    fn label(name: &str, lang: Lang) -> String {
        if name == YOU { lang.pick(YOU, "你").to_owned() } else { excerpt(name) }
    }

    fn narrate(&self, event: &Event, names: &[String], lang: Lang) -> Option<String> {
        let name = |name: &String| match name == YOU {
            true => lang.pick("you", "你").to_owned(),
            false => name.clone(),
        };
        let text = event.text(&names.iter().map(name).collect::<Vec<_>>(), lang);
        let text = text.strip_prefix("you ").map(|rest| format!("{YOU} {rest}")).unwrap_or(text);
        Some(match event {
            Event::Offered { .. } | Event::Mixed { .. } | Event::Moved { .. } => {
                style::paint(style::QUIET, text)
            }
            Event::Out { .. } => style::paint(style::GOOD, text),
            Event::Ended { .. } => style::paint(style::HEADING, text),
            _ => text,
        })
    }
}

/// A table of what each card of a hand may be.
pub fn chances(hand: &[Chance], lang: Lang) -> String {
    let row = |title: &str, cell: &dyn Fn(usize) -> String| {
        std::iter::once(format!("  {title}")).chain((0..hand.len()).map(cell)).collect()
    };
    let percent = |chance: f64| format!("{:.0}%", 100.0 * chance);
    let rows = [
        row(lang.pick("position", "位置"), &|at| (at + 1).to_string()),
        row(lang.pick("ghost", "是鬼牌"), &|at| percent(hand[at].ghost)),
        row(lang.pick("pairs", "能配对"), &|at| percent(hand[at].pairs)),
    ];
    layout::table(&format!("<{}", ">".repeat(hand.len())), &rows)
}
