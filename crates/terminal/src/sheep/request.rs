//! What the player types.

use base::Lang;
use sheep_solver::{Level, Prop, Special, Step, TileId};

use crate::conversation::Line;

/// The key that stands for a prop: the first letter of its name.
pub(super) fn key(prop: Prop) -> &'static str {
    &prop.name()[..1]
}

/// The step that `line` names. `clickable` has the tiles in the order of their labels, which count
/// from 1.
pub(super) fn step(line: &Line, clickable: &[TileId], level: &Level) -> Option<Step> {
    let labelled = line.folded.parse::<usize>().ok().and_then(|n| clickable.get(n.checked_sub(1)?));
    let prop = Prop::ALL.iter().find(|&&prop| key(prop) == line.folded);
    (labelled.map(|&tile| Step::Click(tile)))
        .or(prop.map(|&prop| Step::Use(prop)))
        .or_else(|| level.step(&line.typed))
}

/// The rule of a level's special tiles, and how they are drawn.
pub(super) fn special_help(level: &Level, lang: Lang) -> Option<String> {
    let rule = match level.special()? {
        Special::ColourChanging => lang.pick(
            "Tiles marked ~ change colour: they trade kinds after every triple.",
            "带 ~ 的是变色牌：每次消除后，它们会互换图案。",
        ),
        _ => lang.pick(
            "Tiles marked + have a charge, and lose one with each click while they lie open.\n\
             Click them while charged to fill the meter. Then a saucer clears the tray.",
            "带 + 的是闪电牌：露出后每点一次别的牌，它就少一格电。\n\
             趁有电时点它可以积攒电量，充满后飞碟会清空槽位。",
        ),
    };
    let props = lang.pick(
        "There is no shuffle or undo: what they do to such tiles is not known.",
        "这一关没有洗牌和撤回：它们对这种牌的作用不明。",
    );
    Some(format!("{rule}\n{props}"))
}

pub(super) fn help(lang: Lang) -> &'static str {
    lang.pick(
        "Clear the board. Three of a kind in the tray vanish; a tray of seven loses.\n\
         Framed tiles can be clicked. Dotted ones are covered, and named if they show.\n\
         \x20 12           click the tile with that number (an id such as 3-8-4 works too)\n\
         \x20 m, move-out  move the tray's first three tiles to the holding stacks\n\
         \x20 r, revive    the same, when the tray has just filled\n\
         \x20 s, shuffle   shuffle the kinds on the board\n\
         \x20 u, undo      take back the last click, if it made no triple\n\
         \x20 h, hint      get the next step and the reason\n\
         \x20 l, list      list the clickable tiles and what lies under them\n\
         \x20 b, board     draw the board again\n\
         \x20 q, quit      leave",
        "清空牌面即通关。槽位中三张相同的牌会消除；槽位满七张就输了。\n\
         带框的牌可以点。虚点是被压住的牌，露得出来的会标上名称。\n\
         \x20 12       点这个编号的牌（也可输入 id，如 3-8-4）\n\
         \x20 m、移出  把槽位的前三张移到暂存区\n\
         \x20 r、复活  同上，在槽位刚满时使用\n\
         \x20 s、洗牌  打乱牌面上的图案\n\
         \x20 u、撤回  收回上一次没有消除的点牌\n\
         \x20 h、提示  给出下一步及理由\n\
         \x20 l、列表  列出可点的牌及其下面的牌\n\
         \x20 b、牌面  重画牌面\n\
         \x20 q、退出  离开",
    )
}
