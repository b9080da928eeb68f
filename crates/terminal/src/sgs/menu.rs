//! The numbered list of choices. The many claims of 蛊惑 are one entry, which opens a list of the
//! cards that can be named, and each of those opens a list of its targets.

use base::{Lang, tr};
use sanguosha::{Action, CardKind, Skill, View};

/// Which list is on the screen.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Menu {
    #[default]
    Top,
    Claims,
    Targets(CardKind),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    Step(Action),
    Opens(Menu),
}

impl Menu {
    /// The entries with their numbers, which run from 1. A pass is 0, and comes last.
    pub(super) fn entries(self, legal: &[Action]) -> Vec<(usize, Entry)> {
        let mut entries = Vec::new();
        for entry in legal.iter().filter_map(|&action| self.entry(action, legal)) {
            if !entries.iter().any(|&(_, listed)| listed == entry) {
                let is_pass = entry == Entry::Step(Action::Pass);
                entries.push((if is_pass { 0 } else { entries.len() + 1 }, entry));
            }
        }
        entries
    }

    /// The number that leads to `action`, if one does.
    pub(super) fn number(self, action: Action, legal: &[Action]) -> Option<usize> {
        let wanted = self.entry(action, legal)?;
        self.entries(legal).into_iter().find(|&(_, entry)| entry == wanted).map(|it| it.0)
    }

    fn entry(self, action: Action, legal: &[Action]) -> Option<Entry> {
        let Some(kind) = claimed(&action) else {
            return (self == Menu::Top).then_some(Entry::Step(action));
        };
        let claims = || legal.iter().filter_map(claimed);
        match self {
            Menu::Top if claims().count() > 1 => Some(Entry::Opens(Menu::Claims)),
            Menu::Claims if claims().filter(|&other| other == kind).count() > 1 => {
                Some(Entry::Opens(Menu::Targets(kind)))
            }
            Menu::Targets(wanted) if wanted != kind => None,
            _ => Some(Entry::Step(action)),
        }
    }

    /// The question above the list.
    pub(super) fn heading(self, view: &View, lang: Lang) -> Option<String> {
        let skill = Skill::GUHUO.name(lang);
        match self {
            Menu::Top => view.question().map(|asked| asked.text(view, lang)),
            Menu::Claims => Some(tr!(lang, "{skill}: claim which card?", "{skill}：声明哪种牌？")),
            Menu::Targets(kind) => {
                let kind = kind.name(lang);
                Some(tr!(lang, "{skill}: claim {kind} on whom?", "{skill}：声明对谁使用{kind}？"))
            }
        }
    }

    pub(super) fn label(self, entry: Entry, view: &View, lang: Lang) -> String {
        match (self, entry) {
            (_, Entry::Opens(Menu::Targets(kind))) => format!("{}…", kind.name(lang)),
            (_, Entry::Opens(_)) => format!("{}…", Skill::GUHUO.name(lang)),
            (Menu::Claims, Entry::Step(Action::Claim { kind, target })) => match target {
                Some(target) => format!("{} → {}", kind.name(lang), view.name(target, lang)),
                None => kind.name(lang).to_owned(),
            },
            (Menu::Targets(_), Entry::Step(Action::Claim { target: Some(target), .. })) => {
                view.name(target, lang)
            }
            (_, Entry::Step(action)) => action.text(view, lang),
        }
    }

    /// The words that the list has already said, so that `杀` under the claims is no real 杀.
    pub(super) fn said(self) -> Vec<&'static str> {
        match self {
            Menu::Top => vec![],
            Menu::Claims => vec!["claim"],
            Menu::Targets(kind) => vec!["claim", kind.name(Lang::Zh)],
        }
    }
}

pub(super) fn claimed(action: &Action) -> Option<CardKind> {
    if let Action::Claim { kind, .. } = *action { Some(kind) } else { None }
}
