//! Events in words.

use base::tr;
use deck::Lang;

use crate::{
    Ability, Card, CardKind, CardSet, Damage, Ending, Event, Judgement, Mode, Nature, Seat,
    SeatSet, Table,
};

impl Event {
    /// The event in one line. `table` gives the players' names, and may be from later in the game.
    pub fn text(&self, table: &Table, lang: Lang) -> String {
        let name = |seat| table.name(seat, lang);
        // Most lines are a player's name and then what they did.
        let (seat, deed) = match *self {
            Event::RoleDealt { seat, role } | Event::Seated { seat, role } => {
                let role = table.mode.role_name(role, lang);
                return tr!(
                    lang,
                    "Seat {seat} is dealt the role of {role}",
                    "{seat}号位的身份是{role}"
                );
            }
            Event::GeneralShown { seat, general } => {
                let general = general.name(lang);
                return tr!(lang, "Seat {seat} is {general}", "{seat}号位的武将是{general}");
            }
            Event::TurnBegan { seat, number } => {
                let who = name(seat);
                return tr!(lang, "Turn {number}: {who}", "第{number}回合：{who}");
            }
            Event::Skipped { seat, phase } => {
                (seat, phrase(lang, "skips the _", "跳过_", phase.name(lang)))
            }
            Event::Drew { seat, count, cards } => {
                (seat, phrase(lang, "draws _", "摸了_", &some(count, cards, lang)))
            }
            Event::Used { card, targets, victim } => {
                let (what, whom) = (card.text(lang), table.names(targets, lang));
                let deed = match victim.map(name) {
                    Some(victim) => tr!(
                        lang,
                        "uses {what} on {whom}, against {victim}",
                        "对{whom}使用{what}，令其杀{victim}"
                    ),
                    None if card.kind.category().is_equipment() => {
                        tr!(lang, "equips {what}", "装备了{what}")
                    }
                    None if targets.without(card.user).is_empty() => {
                        tr!(lang, "uses {what}", "使用{what}")
                    }
                    None => tr!(lang, "uses {what} on {whom}", "对{whom}使用{what}"),
                };
                (card.user, deed)
            }
            Event::Responded { card } => {
                (card.user, phrase(lang, "answers with _", "出_", &card.text(lang)))
            }
            Event::Declined { seat, kind } => {
                (seat, phrase(lang, "plays no _", "没有出_", kind.name(lang)))
            }
            Event::Invoked { seat, ability, target } => {
                let what = ability.name(lang);
                (
                    seat,
                    match target.filter(|&target| target != seat).map(name) {
                        Some(whom) => tr!(lang, "invokes {what} ({whom})", "发动{what}（{whom}）"),
                        None => tr!(lang, "invokes {what}", "发动{what}"),
                    },
                )
            }
            Event::Recast { seat, card } => {
                (seat, phrase(lang, "recasts _", "重铸了_", &card.text(lang)))
            }
            Event::Discarded { seat, card } => {
                (seat, phrase(lang, "loses _ to the discard pile", "的_被弃置", &card.text(lang)))
            }
            Event::Passed { from, to, card, .. } => {
                let (what, whom) = (one(card, lang), name(from));
                (
                    to,
                    if from == to {
                        tr!(lang, "takes {what}", "获得{what}")
                    } else {
                        tr!(lang, "gets {what} from {whom}", "从{whom}处获得{what}")
                    },
                )
            }
            Event::Took { seat, card } => {
                (seat, phrase(lang, "takes _", "获得_", &card.text(lang)))
            }
            Event::Shown { seat, card } => {
                (seat, phrase(lang, "shows _", "展示_", &card.text(lang)))
            }
            Event::TurnedUp { cards } => {
                return phrase(lang, "Turned up: _", "亮出：_", &cards.text(lang));
            }
            Event::Moved { card, to } => {
                let (what, whom) = (card.text(lang), name(to));
                return tr!(lang, "{what} moves to {whom}", "{what}移到{whom}的判定区");
            }
            Event::Nullified { kind, target } => {
                let (what, whom) = (kind.name(lang), name(target));
                return tr!(lang, "{what} is nullified for {whom}", "{what}对{whom}的效果被抵消");
            }
            Event::Void { kind, target } => {
                let (what, whom) = (kind.name(lang), name(target));
                return tr!(lang, "{what} is void on {whom}", "{what}对{whom}无效");
            }
            Event::Flipped { judgement: Judgement { seat, reason, card, .. } } => {
                let (reason, card) = (reason.name(lang), card.text(lang));
                (seat, tr!(lang, "judges for {reason}: {card}", "为{reason}判定：{card}"))
            }
            Event::Replaced { seat, judgement } => (
                seat,
                phrase(
                    lang,
                    "replaces the judgement with _",
                    "将判定牌改为_",
                    &judgement.card.text(lang),
                ),
            ),
            Event::Judged { judgement } => return judgement.verdict(lang),
            Event::Damaged { damage, hp } => (damage.victim, damaged(damage, hp, table, lang)),
            Event::LostHp { seat, hp } => {
                (seat, tr!(lang, "loses 1 HP, and is at {hp}", "失去1点体力，体力为{hp}"))
            }
            Event::Recovered { seat, hp } => {
                (seat, tr!(lang, "recovers 1 HP, and is at {hp}", "回复1点体力，体力为{hp}"))
            }
            Event::Chained { seat, chained: true } => {
                (seat, tr!(lang, "is chained", "进入连环状态"))
            }
            Event::Chained { seat, chained: false } => {
                (seat, tr!(lang, "is unchained", "解除连环状态"))
            }
            Event::Dying { seat } => (seat, tr!(lang, "is dying", "濒死")),
            Event::Died { seat, role, killer } => {
                let role = table.mode.role_name(role, lang);
                (
                    seat,
                    match killer.map(name) {
                        Some(killer) => tr!(
                            lang,
                            "({role}) is killed by {killer}",
                            "被{killer}杀死，身份是{role}"
                        ),
                        None => tr!(lang, "({role}) dies", "阵亡，身份是{role}"),
                    },
                )
            }
            Event::Reshuffled { count } => {
                return tr!(
                    lang,
                    "The {count} discards are shuffled into the pile",
                    "弃牌堆的{count}张牌洗入牌堆"
                );
            }
            Event::Looked { seat, count, cards } => (
                seat,
                phrase(
                    lang,
                    "looks at the top of the pile: _",
                    "观看牌堆顶的_",
                    &some(count, cards, lang),
                ),
            ),
            Event::Arranged { seat, top: true, card } => {
                (seat, phrase(lang, "puts _ on top", "将_置于牌堆顶", &one(card, lang)))
            }
            Event::Arranged { seat, top: false, card } => {
                (seat, phrase(lang, "puts _ at the bottom", "将_置于牌堆底", &one(card, lang)))
            }
            Event::SuitNamed { seat, suit } => {
                (seat, phrase(lang, "names _", "选择了_", suit.name(lang)))
            }
            Event::Ended { ending } => return ending.text(table, lang),
            Event::TurnedOver { seat, face_down: true } => {
                (seat, tr!(lang, "turns face down", "翻至背面"))
            }
            Event::TurnedOver { seat, face_down: false } => {
                (seat, tr!(lang, "turns face up", "翻回正面"))
            }
            Event::ExtraTurn { seat } => {
                (seat, tr!(lang, "gets an extra turn", "获得一个额外的回合"))
            }
            Event::MaxHpChanged { seat, max_hp, hp } => (
                seat,
                tr!(
                    lang,
                    "now has a maximum HP of {max_hp}, and is at {hp}",
                    "的体力上限变为{max_hp}，体力为{hp}"
                ),
            ),
            Event::SkillGained { seat, skill } => {
                (seat, phrase(lang, "gains _", "获得技能_", skill.name(lang)))
            }
            Event::SkillLost { seat, skill } => {
                (seat, phrase(lang, "loses _", "失去技能_", skill.name(lang)))
            }
            Event::SetAside { seat, card } => {
                (seat, phrase(lang, "sets aside _", "将_置于武将牌上", &card.text(lang)))
            }
            Event::Fitted { card, to } => {
                (to, phrase(lang, "is equipped with _", "的装备区置入_", &card.text(lang)))
            }
            Event::PointDuel { starter, other, cards, won } => {
                let ([own, theirs], whom) = (cards.map(|card| card.text(lang)), name(other));
                let result = if won {
                    lang.pick("wins", "赢")
                } else {
                    lang.pick("does not win", "没赢")
                };
                (
                    starter,
                    tr!(
                        lang,
                        "{result} the point duel: {own} against {theirs} of {whom}",
                        "以{own}与{whom}的{theirs}拼点，{result}"
                    ),
                )
            }
            Event::Claimed { seat, kind, target, others } => {
                (seat, claim(kind, target, others, table, lang))
            }
            Event::Challenged { seat, challenges: true } => (seat, tr!(lang, "challenges", "质疑")),
            Event::Challenged { seat, challenges: false } => {
                (seat, tr!(lang, "does not challenge", "不质疑"))
            }
            Event::Revealed { seat, card, genuine, counts } => {
                let card = card.text(lang);
                let truth =
                    if genuine { lang.pick("true", "真") } else { lang.pick("false", "假") };
                let fate = if counts {
                    lang.pick("counts", "生效")
                } else {
                    lang.pick("is discarded", "作废")
                };
                (
                    seat,
                    tr!(
                        lang,
                        "turns up {card}: it is {truth}, and {fate}",
                        "翻开{card}：为{truth}，{fate}"
                    ),
                )
            }
            Event::FormTaken { seat, form: None } => {
                (seat, tr!(lang, "takes a form", "获得一张化身"))
            }
            Event::FormTaken { seat, form: Some(form) } => {
                (seat, phrase(lang, "takes _ as a form", "获得化身_", form.name(lang)))
            }
            Event::Transformed { seat, form } => {
                (seat, phrase(lang, "shows the form of _", "化身为_", form.name(lang)))
            }
        };
        format!("{}{}{deed}", name(seat), lang.pick(" ", ""))
    }
}

/// One language's text, with `what` in place of its `_`.
pub(super) fn phrase(lang: Lang, english: &str, chinese: &str, what: &str) -> String {
    lang.pick(english, chinese).replace('_', what)
}

/// What the user of 蛊惑 says.
pub(super) fn claim(
    kind: CardKind,
    target: Option<Seat>,
    others: SeatSet,
    table: &Table,
    lang: Lang,
) -> String {
    let what = kind.name(lang);
    let Some(target) = target else { return tr!(lang, "claims {what}", "声明{what}") };
    if kind == CardKind::BorrowedSword {
        let (whom, victim) = (table.name(target, lang), table.names(others, lang));
        return tr!(
            lang,
            "claims {what} on {whom}, against {victim}",
            "声明对{whom}使用{what}，令其杀{victim}"
        );
    }
    let whom = table.names(others.with(target), lang);
    tr!(lang, "claims {what} on {whom}", "声明对{whom}使用{what}")
}

fn one(card: Option<Card>, lang: Lang) -> String {
    some(1, card.into_iter().collect(), lang)
}

/// The cards if they can be seen, and otherwise their number.
fn some(count: u8, cards: CardSet, lang: Lang) -> String {
    match count {
        _ if !cards.is_empty() => cards.text(lang),
        1 => tr!(lang, "a card", "一张牌"),
        _ => tr!(lang, "{count} cards", "{count}张牌"),
    }
}

fn damaged(damage: Damage, hp: i8, table: &Table, lang: Lang) -> String {
    let amount = damage.amount;
    let nature = match damage.nature {
        Nature::Normal => "",
        Nature::Fire => lang.pick("fire ", "火焰"),
        Nature::Thunder => lang.pick("thunder ", "雷电"),
    };
    let source =
        damage.source.map(|seat| phrase(lang, " from _", "_造成的", &table.name(seat, lang)));
    let (source, chain) = (
        source.unwrap_or_default(),
        if damage.spread { lang.pick(" along the chain", "因连环") } else { "" },
    );
    tr!(
        lang,
        "takes {amount} {nature}damage{source}{chain}, and is at {hp}",
        "{chain}受到{source}{amount}点{nature}伤害，体力为{hp}"
    )
}

impl Judgement {
    /// What the card that is face up comes to.
    pub(super) fn verdict(self, lang: Lang) -> String {
        let reason = self.reason.name(lang);
        match (self.hits(), self.reason) {
            (true, Ability::Card(CardKind::Lightning)) => {
                tr!(lang, "{reason} strikes", "{reason}命中")
            }
            (true, _) => tr!(lang, "{reason} takes effect", "{reason}生效"),
            (false, _) => tr!(lang, "{reason} has no effect", "{reason}未生效"),
        }
    }
}

impl Ending {
    /// The result in one line.
    pub fn text(self, table: &Table, lang: Lang) -> String {
        match self {
            Ending::Lord if table.mode == Mode::Landlord => {
                tr!(lang, "The landlord wins", "地主获胜")
            }
            Ending::Rebels if table.mode == Mode::Landlord => {
                tr!(lang, "The peasants win", "农民获胜")
            }
            Ending::Lord if table.mode == Mode::TwoVsTwo => tr!(lang, "Team A wins", "甲方获胜"),
            Ending::Rebels if table.mode == Mode::TwoVsTwo => tr!(lang, "Team B wins", "乙方获胜"),
            Ending::Lord => tr!(lang, "The lord's side wins", "主公一方获胜"),
            Ending::Rebels => tr!(lang, "The rebels win", "反贼获胜"),
            Ending::Renegade(seat) => {
                phrase(lang, "_, the renegade, wins", "内奸_获胜", &table.name(seat, lang))
            }
            Ending::OutOfCards => tr!(lang, "A draw: the cards have run out", "牌已摸完，平局"),
            Ending::Stalled => tr!(lang, "A draw: the game has gone on too long", "对局过长，平局"),
        }
    }
}
