//! The names and the help of every card, skill and general, so that the pages need hold none.

use base::Text;
use sanguosha::{Ability, CardKind, Category, Gender, General, Mode, Role, Skill};
use serde_json::{Map, Value, json};

use crate::session::table::to_json;

/// A game's first event. Each entry is under the name that the other events use.
pub(super) fn event(mode: Mode) -> Value {
    json!({
        "event": "glossary",
        "cards": entries(CardKind::ALL.iter().copied(), card),
        "skills": entries(Skill::all(), skill),
        "generals": entries(General::all(), general),
        "roles": entries(Role::ALL.into_iter(), |role| json!({"name": Text::each(|lang| mode.role_name(role, lang).to_owned())})),
    })
}

fn entries<T: Copy + serde::Serialize>(
    items: impl Iterator<Item = T>,
    describe: impl Fn(T) -> Value,
) -> Map<String, Value> {
    items.filter_map(|item| Some((to_json(item).as_str()?.to_owned(), describe(item)))).collect()
}

fn ability(ability: Ability) -> Value {
    json!({
        "name": Text::each(|lang| ability.name(lang).to_owned()),
        "help": Text::each(|lang| ability.help(lang).to_owned()),
    })
}

fn card(kind: CardKind) -> Value {
    let mut entry = ability(kind.into());
    entry["range"] = kind.range().into();
    entry["category"] = json!(match kind.category() {
        Category::Basic => "basic",
        Category::DelayedTrick => "delayed",
        Category::Weapon => "weapon",
        Category::Armor => "armor",
        Category::PlusHorse => "plus-horse",
        Category::MinusHorse => "minus-horse",
        _ => "trick",
    });
    entry
}

fn skill(skill: Skill) -> Value {
    let mut entry = ability(skill.into());
    entry["only_helps"] = Ability::from(skill).only_helps().into();
    entry
}

fn general(general: General) -> Value {
    json!({
        "name": Text::each(|lang| general.name(lang).to_owned()),
        "kingdom": Text::each(|lang| general.kingdom().name(lang).to_owned()),
        "female": general.gender() == Gender::Female,
        "hp": general.hp(),
        "skills": general.skills(),
    })
}
