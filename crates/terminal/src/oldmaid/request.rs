//! What the player types.

use base::{Lang, excerpt, tr};
use deck::Card;
use oldmaid::{Action, Phase, View};

use crate::conversation::Line;

/// One step of what a person asked for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Act(Action),
    /// Moves a card to a position, from wherever mixing has put it.
    Bring(Card, usize),
}

impl Step {
    /// The action, unless there is nothing to do.
    pub(super) fn action(self, view: &View) -> Option<Action> {
        match self {
            Step::Act(action) => Some(action),
            Step::Bring(card, to) if view.hand().get(to) == Some(&card) => None,
            Step::Bring(card, to) => {
                Some(Action::Move { from: view.hand().iter().position(|&held| held == card)?, to })
            }
        }
    }
}

/// Mixes and offers the hand, after putting in a card that has just been drawn.
pub(super) fn mix_and_offer(view: &View) -> Vec<Step> {
    after_placing(view, &[Action::Mix, Action::Offer])
}

fn after_placing(view: &View, actions: &[Action]) -> Vec<Step> {
    let place = view.drawn().map(|_| Action::Place(view.hand().len()));
    place.iter().chain(actions).copied().map(Step::Act).collect()
}

/// How many positions there are to choose from.
fn positions(view: &View) -> usize {
    match view.phase() {
        Phase::Draw => view.counts()[view.holder()],
        _ => view.hand().len() + usize::from(view.drawn().is_some()),
    }
}

/// Reads a line, or says what is wrong with it.
pub(super) fn parse(line: &Line, view: &View, lang: Lang) -> Result<Vec<Step>, String> {
    let words = line.folded.split(|c: char| c.is_whitespace() || c == ',' || c == '、');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let last = positions(view);
    let position = |word: &str| match word.parse::<usize>() {
        Ok(number) if (1..=last).contains(&number) => Ok(number - 1),
        _ => Err(not_understood(line, last, lang)),
    };
    Ok(match (view.phase(), &words[..]) {
        (Phase::Draw, []) => Vec::new(),
        (Phase::Draw, [word]) => vec![Step::Act(Action::Draw(position(word)?))],
        (Phase::Draw, _) => return Err(not_understood(line, last, lang)),
        (_, []) => mix_and_offer(view),
        (_, ["m" | "mix" | "洗" | "洗牌"]) => after_placing(view, &[Action::Mix]),
        (_, ["o" | "ok" | "offer" | "好"]) => after_placing(view, &[Action::Offer]),
        (Phase::Place, [word]) => {
            vec![Step::Act(Action::Place(position(word)?)), Step::Act(Action::Offer)]
        }
        (Phase::Arrange, [word]) => {
            let card = view.hand()[view.ghost().unwrap_or(last - 1)];
            vec![
                Step::Act(Action::Mix),
                Step::Bring(card, position(word)?),
                Step::Act(Action::Offer),
            ]
        }
        (Phase::Arrange, [from, to] | ["move" | "移", from, to]) => {
            vec![Step::Act(Action::Move { from: position(from)?, to: position(to)? })]
        }
        _ => return Err(not_understood(line, last, lang)),
    })
}

fn not_understood(line: &Line, last: usize, lang: Lang) -> String {
    let line = excerpt(line.typed.trim());
    tr!(
        lang,
        "`{line}` is not a choice here. Type a position from 1 to {last}, or ? for help.",
        "这里不能输入“{line}”。请输入 1 到 {last} 的位置，或输入 ? 查看帮助。",
    )
}

/// The question that the view puts to its player. `holder` is the name of whoever is drawn from.
pub(super) fn question(view: &View, holder: &str, lang: Lang) -> String {
    let last = positions(view);
    match view.phase() {
        Phase::Draw => {
            tr!(lang, "Draw from {holder}: 1 to {last}", "从{holder}手中抽一张：1 到 {last}")
        }
        Phase::Place => tr!(
            lang,
            "Put it in, in plain sight: 1 to {last}. Or Enter to mix, or m to mix and arrange",
            "当面插入：1 到 {last}。或按回车洗牌，或输入 m 洗牌后再理牌",
        ),
        _ if view.ghost().is_some() => tr!(
            lang,
            "Hide the ghost: 1 to {last}. Or Enter to mix, or o to offer the hand as it is",
            "把鬼牌藏在：1 到 {last}。或按回车洗牌，或输入 o 照原样让人抽",
        ),
        _ => tr!(
            lang,
            "Enter to mix, o to offer the hand as it is, or two positions to move a card",
            "按回车洗牌，输入 o 照原样让人抽，或输入两个位置来移动一张牌",
        ),
    }
}

pub(super) fn help(lang: Lang) -> &'static str {
    lang.pick(
        "Draw cards and discard pairs. Whoever is left with a ghost loses.\n\
         Others see where a new card goes in and whether you mixed, but not what you moved.\n\
         \x20 3         when drawing: take the third card from the left\n\
         \x20           with a new card: put it in third, and offer the hand\n\
         \x20           when arranging: mix, put the ghost (or else your last card) third, and offer\n\
         \x20 2 5       when arranging: move the second card to fifth place\n\
         \x20 Enter     mix the hand and offer it\n\
         \x20 m, mix    mix the hand, and go on arranging\n\
         \x20 o, offer  offer the hand as it is\n\
         \x20 h, hint   see the chances and get advice\n\
         \x20 q, quit   leave",
        "轮流抽牌，成对就打出。最后拿着鬼牌的人输。\n\
         别人看得到新牌插在哪里、手牌有没有打乱，但看不到你怎么移动。\n\
         \x20 3        抽牌时：抽左起第 3 张\n\
         \x20          有新牌时：插在第 3 位，然后让人抽\n\
         \x20          理牌时：洗牌，把鬼牌（没有则是最后一张）放在第 3 位，然后让人抽\n\
         \x20 2 5      理牌时：把第 2 张移到第 5 位\n\
         \x20 回车     洗牌，然后让人抽\n\
         \x20 m、洗牌  洗牌，然后继续理牌\n\
         \x20 o、好    照原样让人抽\n\
         \x20 h、提示  查看概率和建议\n\
         \x20 q、退出  离开",
    )
}
