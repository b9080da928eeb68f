//! What a line typed at the game asks for.

use deck::{Lang, Localize};
use sanguosha::{Ability, Action, CardKind, General, Skill};
use unicode_normalization::UnicodeNormalization;

use super::screen;
use crate::terminal::style;

pub(super) enum Request {
    Act(Action),
    Hint,
    Table,
    Log,
    /// Text to show, such as the help on a card.
    Show(String),
    Quit,
}

/// The error says what is wrong with the line.
pub(super) fn parse(line: &str, legal: &[Action], lang: Lang) -> Result<Request, String> {
    let line = line.nfkc().collect::<String>().trim().to_lowercase();
    let choices = legal.iter().filter(|&&action| action != Action::Pass);
    let topic =
        ["?", "help", "帮助"].iter().find_map(|word| line.strip_prefix(word)).map(str::trim);
    match (line.as_str(), topic) {
        (_, Some("")) => Ok(Request::Show(help(lang).to_owned())),
        (_, Some(name)) => explain(name, lang).map(Request::Show),
        ("0" | "p" | "pass" | "n" | "no" | "过" | "否", _) if legal.contains(&Action::Pass) => {
            Ok(Request::Act(Action::Pass))
        }
        ("y" | "yes" | "是", _) if legal.contains(&Action::Accept) => {
            Ok(Request::Act(Action::Accept))
        }
        ("h" | "hint" | "提示", _) => Ok(Request::Hint),
        ("" | "t" | "table" | "牌桌", _) => Ok(Request::Table),
        ("l" | "log" | "记录", _) => Ok(Request::Log),
        ("q" | "quit" | "exit" | "退出", _) => Ok(Request::Quit),
        _ => {
            let place = line.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let action = place.and_then(|place| choices.clone().nth(place));
            let (typed, last) = (style::excerpt(&line), choices.count());
            let first = usize::from(!legal.contains(&Action::Pass));
            action.copied().map(Request::Act).ok_or(tr!(
                lang,
                "`{typed}` is no choice here. Type a number from {first} to {last}, or ? for help.",
                "“{typed}”不是可选项。请输入 {first} 至 {last} 的数字，或输入 ? 查看帮助。",
            ))
        }
    }
}

fn help(lang: Lang) -> &'static str {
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
    let name = style::excerpt(name);
    Err(match errors.iter().find(|error| error.suggestion().is_some()) {
        Some(near_miss) => near_miss.localized(lang),
        None => tr!(lang, "`{name}` is no card, skill or general.", "“{name}”不是牌、技能或武将。"),
    })
}

fn describe(ability: Ability, lang: Lang) -> String {
    let (name, help) = (style::paint(style::HEADING, ability.name(lang)), ability.help(lang));
    tr!(lang, "{name}: {help}", "{name}：{help}")
}
