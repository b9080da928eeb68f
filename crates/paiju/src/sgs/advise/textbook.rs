//! The textbook model's answer, and its worked example.

use arena::Game;
use base::{Text, tr};
use deck::Seed;
use sanguosha::{Card, Question, Sanguosha, Skill};
use sanguosha_ai::Textbook;

use super::{Advise, AdviseAnswer, CardValue, Duel, Model, Situation, rounded};
use crate::demo::Example;
use crate::text::layout;
use crate::{Call, Context, Result, to_json};

const EXAMPLE_HAND: &str = "杀:黑桃7,闪:红桃2,过河拆桥:梅花3,桃:红桃8";

pub(super) fn answer(situation: &Situation) -> AdviseAnswer {
    let (view, mut legal) = (&situation.view, Vec::new());
    if view.asked() == Some(view.seat()) && view.question() == Some(Question::Play) {
        // A seat's legal actions are the same in every game that fits its view.
        Sanguosha::sample(view, &mut Seed::default().generator()).legal_actions(&mut legal);
    }
    let model = Textbook::new(view);
    let (plan, wusheng) = (model.plan(&legal), model.wusheng_value());

    let text = Text::each(|lang| {
        let mut rows = vec![vec![tr!(lang, "Card", "手牌"), tr!(lang, "Value", "价值")]];
        let row = |card: &Card| vec![card.text(lang), format!("{:.2}", model.value(card.kind()))];
        rows.extend(situation.hand.iter().map(row));
        let mut lines = vec![
            situation.heading(lang),
            layout::table("<>", &rows),
            situation.plan_text(&plan, lang),
        ];
        if view.player(view.seat()).has(Skill::WUSHENG) {
            let skill = Skill::WUSHENG.name(lang);
            lines.push(tr!(lang, "{skill} is worth {wusheng:.2}", "{skill}的价值：{wusheng:.2}"));
        }
        lines.join("\n")
    });
    let value = |card| CardValue { card, value: rounded(model.value(card)), playable: None };
    let values = situation.hand.iter().map(|card| value(card.kind())).collect();
    let answer = AdviseAnswer::new(Model::Textbook, &plan, values, text);
    AdviseAnswer { wusheng: Some(rounded(wusheng)), ..answer }
}

pub(crate) fn example(context: &Context) -> Result<Example> {
    let (hand, general) = (vec![EXAMPLE_HAND.to_owned()], Some("关羽".to_owned()));
    let duel = Duel { hand, general, hp: Some(3), enemy_hp: Some(2), ..Duel::default() };
    let answer = Advise { duel, model: Model::Textbook, ..Advise::default() }.answer(context)?;
    Ok(Example {
        key: "sgs",
        title: tr!("Sanguosha: the textbook's value of a hand", "三国杀：教科书式的手牌估值"),
        json: to_json(&answer),
        text: answer.text,
        next: format!(
            "paiju sgs advise --hand {EXAMPLE_HAND} --hp 3 --max-hp 4 --enemy-hp 2 --general 关羽"
        ),
    })
}
