//! A record of the duel, in words.

use deck::{Lang, Localize};
use sheep_solver::{Duel, DuelEvent};

use crate::commands::replay::Narrate;

impl Narrate for Duel {
    fn title(lang: Lang) -> &'static str {
        lang.pick("Sheep a Sheep duel", "羊了个羊对决")
    }

    fn narrate(&self, event: &DuelEvent, names: &[String], lang: Lang) -> Option<String> {
        let &DuelEvent::Click { seat, kind, triple, .. } = event else { return None };
        let (name, kind) = (names.get(seat)?, kind.localized(lang));
        Some(match triple {
            true => {
                tr!(lang, "{name} takes {kind}, and makes a triple", "{name} 拿走{kind}，凑成三张")
            }
            false => tr!(lang, "{name} takes {kind}", "{name} 拿走{kind}"),
        })
    }
}
