//! Switching on and off the questions that a person is usually spared.

use base::{Lang, Localize, Text, fold, tr};
use paiju::sgs::Habits;
use paiju::text::entries;
use sanguosha::{Ability, CardKind, Skill, View};

/// Sets whether the person `asks` to be asked about each name in `lists`, or else changes nothing.
pub(super) fn set(habits: &mut Habits, lists: &[String], asks: bool) -> Result<(), Text> {
    let mut changed = habits.clone();
    for name in entries(lists) {
        let is_all = matches!(fold(name).as_str(), "all" | "全部");
        let is_own_tricks = name.parse() == Ok(CardKind::Nullification);
        if is_all || is_own_tricks {
            changed.ask_own_tricks = asks;
        }
        if !is_own_tricks {
            let named = if is_all { None } else { Some(harmless(name)?) };
            let is_meant = |skill: &Skill| named.is_none_or(|named| named == *skill);
            changed.ask_skills.retain(|skill| !is_meant(skill));
            changed.ask_skills.extend(Skill::all().filter(|skill| asks && is_meant(skill)));
        }
    }
    *habits = changed;
    Ok(())
}

fn harmless(name: &str) -> Result<Skill, Text> {
    let skill = name.parse::<Skill>().map_err(|error| Text::each(|lang| error.localized(lang)))?;
    if Ability::from(skill).only_helps() {
        return Ok(skill);
    }
    Err(Text::each(|lang| {
        let name = skill.name(lang);
        tr!(
            lang,
            "{name} has no switch: only optional skills that cost nothing fire by themselves",
            "{name}没有这个开关：只有没有代价的可选技能才会自动发动"
        )
    }))
}

/// How each of the seat's switches stands.
pub(super) fn summary(habits: &Habits, view: &View, lang: Lang) -> String {
    let line = |name: &str, is_asked| match is_asked {
        true => tr!(lang, "{name}: you are asked", "{name}：先询问"),
        false => tr!(lang, "{name}: you are not asked", "{name}：不询问"),
    };
    let own = lang.pick("Nullifying your own trick", "无懈自己的锦囊");
    let skills = view.player(view.seat()).skills().map(Ability::from).filter(|it| it.only_helps());
    let lines = skills.map(|skill| line(skill.name(lang), !habits.fires(skill)));
    Vec::from_iter(lines.chain([line(own, habits.ask_own_tricks)])).join("\n")
}
