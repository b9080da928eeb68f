//! Questions and actions in words.

use base::tr;
use deck::Lang;

use super::events::{claim, phrase};
use crate::{Ability, Action, CardKind, Demand, Played, Question, Seat, Skill, Table};

impl Question {
    /// The question in one line, as it is put to the player.
    pub fn text(&self, table: &Table, lang: Lang) -> String {
        let name = |seat| table.name(seat, lang);
        let titled = |reason: Ability, text: String| {
            format!("{}{}{text}", reason.name(lang), lang.pick(": ", "："))
        };
        if let Some((reason, text)) = self.worded_by_rule(table, lang) {
            return titled(reason, text);
        }
        match *self {
            Question::ChooseGeneral => tr!(lang, "Choose a general", "请选择武将"),
            Question::Play => {
                tr!(lang, "Play phase: use a card or a skill", "出牌阶段：请使用牌或技能")
            }
            Question::Discard { left } => {
                tr!(lang, "Discard phase: discard {left} more", "弃牌阶段：还需弃置{left}张牌")
            }
            Question::Respond(demand) => demanded(demand, table, lang),
            Question::Nullify { trick, target, stands } => {
                let (trick, whom) = (trick.kind.name(lang), name(target));
                match stands {
                    true => tr!(
                        lang,
                        "{trick} is about to affect {whom}. Nullify it?",
                        "{trick}即将对{whom}生效，是否使用无懈可击？"
                    ),
                    false => tr!(
                        lang,
                        "{trick} on {whom} stands nullified. Restore it with a Nullification?",
                        "{trick}对{whom}的效果已被抵消，是否使用无懈可击令其生效？"
                    ),
                }
            }
            Question::Rescue { dying } => {
                let (who, hp) = (name(dying), table.player(dying).hp);
                tr!(lang, "{who} is dying at {hp} HP. Rescue?", "{who}濒死，体力为{hp}，是否救援？")
            }
            Question::Invoke { ability, target } => {
                let what = ability.name(lang);
                match target.map(name) {
                    Some(whom) => {
                        tr!(lang, "Invoke {what} ({whom})?", "是否发动{what}（{whom}）？")
                    }
                    None => tr!(lang, "Invoke {what}?", "是否发动{what}？"),
                }
            }
            Question::Target { reason, other, .. } => titled(
                reason,
                match (reason, other.map(name)) {
                    (Ability::Skill(Skill::LIULI), Some(who)) => {
                        tr!(lang, "pass the Slash from {who} to whom?", "将{who}的杀转移给谁？")
                    }
                    (Ability::Skill(Skill::LIJIAN), Some(who)) => {
                        tr!(lang, "whom does {who} challenge?", "令{who}与谁决斗？")
                    }
                    (Ability::Card(CardKind::BorrowedSword), Some(who)) => {
                        tr!(lang, "whom must {who} attack?", "令{who}杀谁？")
                    }
                    (_, Some(who)) => tr!(lang, "whom else, besides {who}?", "除{who}外还选择谁？"),
                    (_, None) => tr!(lang, "choose a player", "请选择一名角色"),
                },
            ),
            Question::Pick { reason, target, left, .. } => {
                titled(reason, picked(reason, target, left, table, lang))
            }
            Question::Take { reason, from, .. } => {
                titled(reason, phrase(lang, "choose a card of _", "请选择_的一张牌", &name(from)))
            }
            Question::Show { to } => titled(
                CardKind::FireAttack.into(),
                phrase(lang, "show _ a hand card", "请向_展示一张手牌", &name(to)),
            ),
            Question::Harvest => {
                titled(CardKind::Harvest.into(), tr!(lang, "take a card", "请选择一张牌"))
            }
            Question::Retrial(judgement) => {
                let (who, card, verdict) =
                    (name(judgement.seat), judgement.card.text(lang), judgement.verdict(lang));
                titled(
                    table.skill_at_work().unwrap_or(Skill::GUICAI).into(),
                    tr!(
                        lang,
                        "{who} has judged {card}, so {verdict}. Replace it?",
                        "{who}的判定牌是{card}（{verdict}），是否改判？"
                    ),
                )
            }
            Question::Stargaze { left, .. } => titled(
                Skill::GUANXING.into(),
                tr!(
                    lang,
                    "{left} to place; the first put on top is drawn first",
                    "还有{left}张待放置，先放到牌堆顶的先摸到"
                ),
            ),
            Question::Bequeath { left } => {
                titled(Skill::YIJI.into(), tr!(lang, "{left} to give out", "还有{left}张待分配"))
            }
            Question::NameSuit { from } => titled(
                Skill::FANJIAN.into(),
                phrase(lang, "guess the suit of a card from _", "请猜_一张手牌的花色", &name(from)),
            ),
            Question::PointDuel { reason, starter, other } => {
                let (starter, other) = (name(starter), name(other));
                titled(
                    reason,
                    tr!(
                        lang,
                        "pick a card for the point duel, which {starter} wins only with a higher rank than {other}",
                        "请选择拼点牌，{starter}的点数大于{other}才算赢"
                    ),
                )
            }
            Question::Either { reason, target } => titled(
                reason,
                match target.filter(|&seat| table.is_alive(seat)).map(name) {
                    Some(whom) => tr!(lang, "choose one for {whom}", "请为{whom}选择一项"),
                    None => tr!(lang, "choose one", "请选择一项"),
                },
            ),
            Question::Challenge { claimant, kind, target } => {
                let (who, said) =
                    (name(claimant), claim(kind, target, table.others_claimed(), table, lang));
                titled(
                    Skill::GUHUO.into(),
                    tr!(lang, "{who} {said}. Challenge it?", "{who}{said}，是否质疑？"),
                )
            }
            Question::Order => tr!(lang, "Which skill do you use first?", "先发动哪个技能？"),
            Question::Transform { .. } => titled(
                Skill::HUASHEN.into(),
                tr!(lang, "choose a form and a skill", "请选择化身和技能"),
            ),
        }
    }

    /// The skill that asks the question and its own words for it, if its rule has any.
    fn worded_by_rule(self, table: &Table, lang: Lang) -> Option<(Ability, String)> {
        let (reason, other, left) = match self {
            Question::Invoke { ability, target } => (ability, target, 0),
            Question::Target { reason, other, .. } => (reason, other, 0),
            Question::Pick { reason, target, left, .. } => (reason, target, left),
            Question::Take { reason, from, .. } => (reason, Some(from), 0),
            _ => return None,
        };
        // A skill that only asks whether to begin is at no step.
        let is_consent = matches!(self, Question::Invoke { .. });
        let step = table.step_of(reason).or((!is_consent).then_some(0))?;
        let &(_, english, chinese) =
            reason.rule().prompts.iter().find(|prompt| prompt.0 == step)?;
        let other = other.map(|seat| table.name(seat, lang)).unwrap_or_default();
        let text = phrase(lang, english, chinese, &other).replace('#', &left.to_string());
        Some((reason, text.replace('@', table.turn.phase.name(lang))))
    }
}

fn demanded(demand: Demand, table: &Table, lang: Lang) -> String {
    let name = |seat| table.name(seat, lang);
    let kind = demand.kind.name(lang);
    let setting = match (demand.lord.map(name), demand.cause) {
        (Some(lord), _) => tr!(lang, "{lord} calls for help. ", "{lord}请求援助，"),
        (_, Some(cause)) if cause.kind.is_slash() && demand.target.is_some() => {
            phrase(lang, "_: ", "_：", CardKind::GreenDragonBlade.name(lang))
        }
        (_, Some(cause)) => {
            let (user, card) = (name(cause.user), cause.text(lang));
            tr!(lang, "{user} has used {card}. ", "{user}使用了{card}，")
        }
        (None, None) => {
            demand.skill.map_or(String::new(), |skill| phrase(lang, "_: ", "_：", skill.name(lang)))
        }
    };
    match (demand.target.map(name), demand.needed) {
        (Some(whom), _) => {
            tr!(lang, "{setting}Use a {kind} on {whom}?", "{setting}是否对{whom}出{kind}？")
        }
        (None, 0 | 1) => tr!(lang, "{setting}Play a {kind}?", "{setting}是否出{kind}？"),
        (None, needed) => tr!(
            lang,
            "{setting}Play a {kind}? {needed} are needed",
            "{setting}是否出{kind}？共需{needed}张"
        ),
    }
}

fn picked(reason: Ability, target: Option<Seat>, left: u8, table: &Table, lang: Lang) -> String {
    let whom = target.map(|seat| table.name(seat, lang)).unwrap_or_default();
    match reason {
        Ability::Skill(Skill::RENDE) => tr!(lang, "give {whom} a card", "请选择交给{whom}的牌"),
        Ability::Skill(Skill::ZHIHENG) if left > 0 => {
            tr!(lang, "discard any number of cards", "请弃置任意张牌")
        }
        // Once the first card has gone, the damage is no longer a choice.
        Ability::Skill(Skill::GANGLIE) if left > 1 => tr!(
            lang,
            "discard {left} hand cards, or take 1 damage",
            "弃置{left}张手牌，否则受到1点伤害"
        ),
        Ability::Card(CardKind::DoubleSwords) => {
            tr!(lang, "discard a card, or {whom} draws one", "弃置一张手牌，否则{whom}摸一张牌")
        }
        Ability::Card(CardKind::FireAttack) => tr!(
            lang,
            "discard a card of the shown suit to burn {whom}?",
            "是否弃置一张同花色的手牌，对{whom}造成伤害？"
        ),
        Ability::Card(CardKind::SerpentSpear) => {
            tr!(lang, "pick {left} more to make the Slash", "再选{left}张手牌当杀")
        }
        _ if left == 0 => tr!(lang, "discard another card?", "是否再弃置一张牌？"),
        _ => tr!(lang, "discard {left} more", "还需弃置{left}张牌"),
    }
}

impl Action {
    /// The action in a few words, as an answer to the question now on `table`.
    pub fn text(&self, table: &Table, lang: Lang) -> String {
        let name = |seat| table.name(seat, lang);
        let aimed = |what: String, target: Option<Seat>| match target {
            Some(target) => format!("{what} → {}", name(target)),
            None => what,
        };
        match *self {
            Action::Use { card, kind, target } => {
                aimed(Played::new(Seat::default(), kind, Some(card)).text(lang), target)
            }
            Action::Recast(card) => phrase(lang, "Recast _", "重铸_", &card.text(lang)),
            Action::Invoke { ability, target } => aimed(ability.name(lang).to_owned(), target),
            Action::Pick(card) => card.text(lang),
            Action::Blind => tr!(lang, "A hand card, unseen", "一张手牌"),
            Action::Target(seat) => name(seat),
            Action::Give { card, to } => aimed(card.text(lang), Some(to)),
            Action::Top(card) => phrase(lang, "_ on top", "_置于牌堆顶", &card.text(lang)),
            Action::Bottom(card) => {
                phrase(lang, "_ at the bottom", "_置于牌堆底", &card.text(lang))
            }
            Action::Suit(suit) => format!("{suit} {}", suit.name(lang)),
            Action::General(general) => general.name(lang).to_owned(),
            Action::Claim { kind, target } => {
                aimed(phrase(lang, "Claim _", "蛊惑_", kind.name(lang)), target)
            }
            Action::Alternative(index) => match (table.question(), usize::from(index)) {
                (Some(Question::Either { reason, .. }), index @ 0..2) => {
                    reason.rule().alternatives[index][lang.pick(0, 1)].to_owned()
                }
                (_, index) => phrase(lang, "Option _", "选项_", &(index + 1).to_string()),
            },
            Action::Borrow { form, skill } => {
                let (form, skill) = (form.name(lang), skill.name(lang));
                tr!(lang, "{skill} ({form})", "{skill}（{form}）")
            }
            Action::Accept if matches!(table.question(), Some(Question::Challenge { .. })) => {
                tr!(lang, "Challenge", "质疑")
            }
            Action::Accept => tr!(lang, "Yes", "发动"),
            Action::Pass => match table.question() {
                Some(Question::Play) => tr!(lang, "End the play phase", "结束出牌"),
                Some(Question::Invoke { .. }) => tr!(lang, "No", "不发动"),
                Some(Question::Challenge { .. }) => tr!(lang, "Let it stand", "不质疑"),
                Some(Question::Transform { .. }) => tr!(lang, "Keep this form", "不更换"),
                Some(Question::Order) => tr!(lang, "The usual order", "按默认顺序"),
                Some(Question::Pick { left: 0, .. }) => tr!(lang, "Done", "选完了"),
                _ => tr!(lang, "Pass", "放弃"),
            },
        }
    }
}
