//! What a line typed at the game asks for.

use base::{Lang, Localize, excerpt, tr};
use paiju::text::style;
use sanguosha::{Ability, Action, CardKind, General, Skill};

use super::screen;
use crate::conversation::Line;

pub(super) enum Request {
    Act(Action),
    Hint,
    Table,
    Log,
    /// Text to show, such as the help on a card.
    Show(String),
}

/// The error says what is wrong with the line.
pub(super) fn parse(line: &Line, legal: &[Action], lang: Lang) -> Result<Request, String> {
    if let Some(name) = line.help_topic() {
        return explain(name, lang).map(Request::Show);
    }
    let choices = legal.iter().filter(|&&action| action != Action::Pass);
    match line.folded.as_str() {
        _ if line.is_hint() => Ok(Request::Hint),
        "0" | "p" | "pass" | "n" | "no" | "过" | "否" if legal.contains(&Action::Pass) => {
            Ok(Request::Act(Action::Pass))
        }
        "y" | "yes" | "是" if legal.contains(&Action::Accept) => Ok(Request::Act(Action::Accept)),
        "" | "t" | "table" | "牌桌" => Ok(Request::Table),
        "l" | "log" | "记录" => Ok(Request::Log),
        line => {
            let place = line.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let action = place.and_then(|place| choices.clone().nth(place));
            let (typed, last) = (excerpt(line), choices.count());
            let first = usize::from(!legal.contains(&Action::Pass));
            action.copied().map(Request::Act).ok_or(tr!(
                lang,
                "`{typed}` is no choice here. Type a number from {first} to {last}, or ? for help.",
                "“{typed}”不是可选项。请输入 {first} 至 {last} 的数字，或输入 ? 查看帮助。",
            ))
        }
    }
}

pub(super) fn help(lang: Lang) -> &'static str {
    lang.pick(
        "  a number   take that choice; 0 or p passes
  h          a hint
  t          the table and your choices again
  l          the log of the last round
  ? NAME     what a card, a skill or a general does, in either language: ? Duel, ? 武圣
  q          leave",
        "  数字     选择该项；0 或 p 表示放弃
  h        提示
  t        再看一遍牌桌和可选项
  l        最近一轮的记录
  ? 名称   查看牌、技能或武将的说明，中英文均可：? 决斗、? 关羽
  q        退出",
    )
}

fn explain(name: &str, lang: Lang) -> Result<String, String> {
    let (card, skill, general) =
        (name.parse::<CardKind>(), name.parse::<Skill>(), name.parse::<General>());
    let errors = match (card, skill, general) {
        (Ok(kind), ..) => return Ok(describe(kind.into(), lang)),
        (_, Ok(skill), _) => return Ok(describe(skill.into(), lang)),
        (.., Ok(general)) => {
            let skills = general.skills().iter().map(|&skill| describe(skill.into(), lang));
            let lines = std::iter::once(screen::introduce(general, lang)).chain(skills);
            return Ok(lines.collect::<Vec<_>>().join("\n"));
        }
        (Err(card), Err(skill), Err(general)) => [card, skill, general],
    };
    let name = excerpt(name);
    Err(match errors.iter().find(|error| error.suggestion().is_some()) {
        Some(near_miss) => near_miss.localized(lang),
        None => tr!(lang, "`{name}` is no card, skill or general.", "“{name}”不是牌、技能或武将。"),
    })
}

fn describe(ability: Ability, lang: Lang) -> String {
    let (name, help) = (style::paint(style::HEADING, ability.name(lang)), ability.help(lang));
    tr!(lang, "{name}: {help}", "{name}：{help}")
}
