//! Dou Dizhu in `demo`.

use base::{Text, tr};
use doudizhu_split::{Notation, Rules};

use super::split::splitter;
use super::typed::Typed;
use super::{Opening, Solve, SplitCount};
use crate::demo::Example;
use crate::{Answer, Call, Context, Result, to_json};

pub(crate) fn split_example(context: &Context) -> Result<Example> {
    const HAND: &str = "333456789X";
    let hand = (HAND.parse().unwrap_or_default(), &Typed::field("hand", HAND));
    let splitter = splitter(hand, [], Rules::default().into(), context)?;
    let (count, best) = (SplitCount::of(hand.0, Notation::Standard, &splitter), splitter.best(3));
    let lines = String::from_iter(best.iter().map(|split| format!("\n  {split}")));
    let mut json = to_json(&count);
    json["best"] = to_json(best);
    Ok(Example {
        key: "ddz",
        title: tr!("Dou Dizhu: the ways to split a hand", "斗地主：一手牌的各种拆法"),
        text: Text::each(|lang| {
            count.text(lang) + &tr!(lang, "\nThe best three:{lines}", "\n最好的三种：{lines}")
        }),
        next: format!("paiju ddz split {HAND}"),
        json,
    })
}

pub(crate) fn endgame_example(context: &Context) -> Result<Example> {
    let hands = ["AAAA6667", "2KQJ3333", "4"];
    let opening = Opening { hands: hands.map(str::to_owned).into(), turn: 1, ..Opening::default() };
    let answer = Solve { opening, all: true, ..Solve::default() }.answer(context)?;
    let mut json = to_json(&answer);
    (json["hands"], json["turn"]) =
        (to_json(answer.position.hands()), answer.position.turn().into());
    Ok(Example {
        key: "ddz_endgame",
        title: tr!(
            "Dou Dizhu: an endgame that only breaking a bomb wins",
            "斗地主：只有拆掉炸弹才能赢的残局"
        ),
        text: Text::each(|lang| answer.styled(lang)),
        next: format!("paiju ddz solve {} --turn 1 --all", hands.join(" ")),
        json,
    })
}
