//! The textbook model's answer, and its worked example.

use anyhow::Result;
use arena::Game;
use deck::{Lang, Seed};
use sanguosha::{PlayerSetup, Position, Question, Sanguosha, Skill};
use sanguosha_ai::Textbook;
use serde_json::{Value, json};

use super::{Situation, rounded};
use crate::commands::demo::Example;
use crate::run::Run;
use crate::terminal::layout;

const EXAMPLE_HAND: [&str; 4] = ["杀:黑桃7", "闪:红桃2", "过河拆桥:梅花3", "桃:红桃8"];

pub(super) fn answer(situation: &Situation, lang: Lang) -> (String, Value) {
    let (view, mut legal) = (&situation.view, Vec::new());
    if view.asked() == Some(view.seat()) && view.question() == Some(Question::Play) {
        // A seat's legal actions are the same in every game that fits its view.
        Sanguosha::sample(view, &mut Seed::default().generator()).legal_actions(&mut legal);
    }
    let model = Textbook::new(view);
    let (plan, wusheng) = (model.plan(&legal), model.wusheng_value());

    let mut rows = vec![vec![tr!(lang, "Card", "手牌"), tr!(lang, "Value", "价值")]];
    let row =
        |card: &sanguosha::Card| vec![card.text(lang), format!("{:.2}", model.value(card.kind()))];
    rows.extend(situation.hand.iter().map(row));
    let mut lines =
        vec![situation.heading(lang), layout::table("<>", &rows), situation.plan_text(&plan, lang)];
    if view.player(view.seat()).has(Skill::WUSHENG) {
        let skill = Skill::WUSHENG.name(lang);
        lines.push(tr!(lang, "{skill} is worth {wusheng:.2}", "{skill}的价值：{wusheng:.2}"));
    }
    let mut json = situation.json("textbook", |card| model.value(card.kind()), &plan);
    json["wusheng"] = json!(rounded(wusheng));
    (lines.join("\n"), json)
}

pub(crate) fn example(run: &Run, _: Seed) -> Result<Example> {
    let own = PlayerSetup::default().with_general("关羽").with_hp(3).with_hand(EXAMPLE_HAND);
    let enemy = PlayerSetup::default().with_hp(2).with_hand_size(4);
    let (text, json) = answer(&Situation::new(&Position::new([own, enemy]))?, run.lang);
    let hand = EXAMPLE_HAND.join(",");
    Ok(Example {
        key: "sgs",
        title: tr!(
            run.lang,
            "Sanguosha: the textbook's value of a hand",
            "三国杀：教科书式的手牌估值"
        ),
        text,
        next: format!(
            "paiju sgs advise --hand {hand} --hp 3 --max-hp 4 --enemy-hp 2 --general 关羽"
        ),
        json,
    })
}
