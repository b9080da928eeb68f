//! What a line typed at the game asks for.

use base::{Lang, Localize, excerpt, tr};
use paiju::text::style;
use sanguosha::{Ability, CardKind, General, Skill};

use super::screen;
use crate::conversation::Line;

pub(super) enum Request<'a> {
    /// Steps of a move, by number or by name.
    Move(&'a str),
    /// Drops the move that has been begun.
    Cancel,
    /// Passes on 无懈可击 until the trick is over.
    Skip,
    Hint,
    Table,
    Log,
    Roles,
    /// Whether to be asked about the skills in this list.
    Ask(&'a str, bool),
    /// Text to show, such as the help on a card.
    Show(String),
}

/// The error says what is wrong with the line.
pub(super) fn parse(line: &Line, lang: Lang) -> Result<Request<'_>, String> {
    if let Some(name) = line.help_topic() {
        return explain(name, lang).map(Request::Show);
    }
    let after = |words: [&str; 2]| words.iter().find_map(|word| line.folded.strip_prefix(word));
    Ok(match line.folded.as_str() {
        _ if line.is_hint() => Request::Hint,
        _ if let Some(names) = after(["ask", "询问"]) => Request::Ask(names, true),
        _ if let Some(names) = after(["auto", "自动"]) => Request::Ask(names, false),
        "c" | "cancel" | "取消" => Request::Cancel,
        "s" | "skip" | "跳过" => Request::Skip,
        "" | "t" | "table" | "牌桌" => Request::Table,
        "l" | "log" | "记录" => Request::Log,
        "r" | "roles" | "身份" => Request::Roles,
        "p" | "n" | "过" | "否" => Request::Move("pass"),
        "y" => Request::Move("yes"),
        steps => Request::Move(steps),
    })
}

pub(super) fn help(lang: Lang) -> &'static str {
    lang.pick(
        "  a number   take that choice; 0 or p passes
  1 2 4      pick several cards or players at once
  names      a whole move: Snatch Da Qiao, Dodge as Slash 2, Balance Slash Dodge
  c          cancel the skill or card that you have begun
  s          pass on Nullification for the rest of this trick
  h          a hint
  t          the table and your choices again
  l          the log of the last round
  r          who seems to have which role
  ask NAME   be asked about a skill that fires by itself; auto NAME undoes it
  ? NAME     what a card, a skill or a general does, in either language: ? Duel, ? 武圣
  q          leave",
        "  数字       选择该项；0 或 p 表示放弃
  1 2 4      一次选几张牌或几名角色
  名称       一行写完一步：顺手牵羊 大乔、闪当杀 2、制衡 杀 闪
  c          取消选到一半的技能或牌
  s          这张锦囊不再询问无懈可击
  h          提示
  t          再看一遍牌桌和可选项
  l          最近一轮的记录
  r          各人身份的推断
  询问 技能  自动发动的技能改为先询问；“自动 技能”改回
  ? 名称     查看牌、技能或武将的说明，中英文均可：? 决斗、? 关羽
  q          退出",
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
