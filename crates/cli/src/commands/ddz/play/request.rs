//! What the player types.

use deck::{Lang, Localize};
use doudizhu_ai::{Action, Phase, View};
use doudizhu_split::{Hand, Notation};

use crate::commands::ddz::game::{fold, is_pass, read_bid};

pub(super) enum Request {
    Act(Action),
    Hint,
    Table,
    Help,
    Quit,
}

/// Reads a line for the seat of `view`, or says what is wrong with it.
pub(super) fn parse(
    line: &str,
    view: &View,
    lang: Lang,
    notation: Notation,
) -> Result<Request, String> {
    let is_bidding = view.phase() == Phase::Bidding;
    let with_help = |fault: String| tr!(lang, "{fault} (? for help)", "{fault}（输入 ? 查看帮助）");
    let act = |cards| {
        view.action_for(cards).map(Request::Act).map_err(|error| error.text(lang, notation))
    };
    match fold(line).as_str() {
        "" if view.legal_actions() == [Action::Pass] => act(Hand::EMPTY),
        "" | "c" | "counter" | "记牌" | "记牌器" => Ok(Request::Table),
        "h" | "hint" | "提示" => Ok(Request::Hint),
        "?" | "help" | "帮助" => Ok(Request::Help),
        "quit" | "exit" | "退出" => Ok(Request::Quit),
        _ if is_pass(line) => act(Hand::EMPTY),
        _ if is_bidding => match read_bid(line) {
            Some(0) => act(Hand::EMPTY),
            Some(bid) => Ok(Request::Act(Action::Bid(bid))),
            None => Err(with_help(
                lang.pick(
                    "type 1, 2 or 3 to bid, or p to pass",
                    "叫分请输入 1、2、3，不叫请输入 p",
                )
                .to_owned(),
            )),
        },
        _ => match notation.parse(line) {
            Ok(Hand::EMPTY) => Ok(Request::Table),
            Ok(cards) => act(cards),
            Err(error) => Err(with_help(error.localized(lang))),
        },
    }
}

pub(super) fn help(lang: Lang, notation: Notation) -> String {
    let [straight, rocket] = ["6789X", "SB"]
        .map(|cards| Notation::Standard.parse(cards).unwrap_or_default().display(notation));
    tr!(
        lang,
        "The landlord plays alone against two peasants. The first empty hand wins for its side.\n\
         \x20 1, 2, 3     bid to be the landlord\n\
         \x20 3334        play cards, in any order; {straight} is a straight, and {rocket} the rocket\n\
         \x20 p, pass     pass; Enter does too when nothing else is legal\n\
         \x20 h, hint     rank your options by how often they win\n\
         \x20 c, counter  show the table and the card counter again\n\
         \x20 quit        leave; Q alone is a queen",
        "地主一人对两个农民，谁先出完牌，谁那一方获胜。\n\
         \x20 1、2、3  叫分\n\
         \x20 3334     出牌，顺序不限；{straight} 是顺子，{rocket} 是火箭\n\
         \x20 p、过    不叫或不出；要不起时直接回车也可以\n\
         \x20 h、提示  按胜率列出可选的出法\n\
         \x20 c、记牌  重新显示牌桌和记牌器\n\
         \x20 退出     离开（也可输入 quit；单独的 Q 是一张牌）",
    )
}
