//! One line on what an action does.

use base::tr;
use deck::Lang;
use sanguosha::{
    Ability, Action, CardKind, Category, General, Question, Sanguosha, Seat, Skill, View,
};

use super::effect::Effect;
use crate::odds::Odds;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reason {
    gist: Gist,
    /// The chance that the action wins the game at once.
    wins: f64,
}

#[derive(Clone, Debug, PartialEq)]
enum Gist {
    Slash { lands: f64, target: Seat },
    Duel { won: f64 },
    Equip(CardKind),
    Delay { kind: CardKind, bites: f64 },
    Wine,
    Chain,
    Exchange,
    EndPhase,
    Discard,
    General(General),
    Other(Box<Effect>),
}

impl Reason {
    pub(super) fn new(view: &View, action: Action, worlds: &[Sanguosha]) -> Reason {
        let foreseen = |gist| Reason { gist, wins: 0.0 };
        match (view.question(), action) {
            (Some(Question::Play), Action::Pass) => foreseen(Gist::EndPhase),
            (Some(Question::Discard { .. }), _) => foreseen(Gist::Discard),
            (_, Action::Invoke { ability: Ability::Skill(Skill::ZHIHENG), .. })
            | (Some(Question::Pick { reason: Ability::Skill(Skill::ZHIHENG), .. }), _) => {
                foreseen(Gist::Exchange)
            }
            (_, Action::General(general)) => foreseen(Gist::General(general)),
            _ => {
                let effect = Effect::new(view, action, worlds);
                let wins = effect.wins;
                Reason {
                    gist: Gist::of_card(view, action).unwrap_or(Gist::Other(effect.into())),
                    wins,
                }
            }
        }
    }

    pub(super) fn text(&self, view: &View, lang: Lang) -> String {
        let (gist, wins) = (self.gist.text(view, lang), percent(self.wins));
        match self.wins > 0.0 {
            true => tr!(lang, "{gist}; wins at once about {wins}", "{gist}；约 {wins} 直接获胜"),
            false => gist,
        }
    }
}

impl Gist {
    /// The gist of a play that exact odds or the card's own rule describe better than its means do.
    fn of_card(view: &View, action: Action) -> Option<Gist> {
        let (Some(Question::Play), Action::Use { card, kind, target }) = (view.question(), action)
        else {
            return None;
        };
        let (odds, target) = (Odds::new(view), target.unwrap_or(view.seat()));
        Some(match kind {
            _ if kind.is_slash() => Gist::Slash { lands: odds.slash_lands(card, target), target },
            _ if kind.category().is_equipment() => Gist::Equip(kind),
            _ if kind.category() == Category::DelayedTrick => {
                Gist::Delay { kind, bites: odds.next_card(Ability::Card(kind).judgement_hits()) }
            }
            CardKind::Duel => Gist::Duel { won: odds.duel_won(card, target) },
            CardKind::Wine => Gist::Wine,
            CardKind::IronChain => Gist::Chain,
            _ => return None,
        })
    }

    fn text(&self, view: &View, lang: Lang) -> String {
        let own = view.player(view.seat());
        match *self {
            Gist::Slash { lands, target } => {
                let (lands, player) = (percent(lands), view.player(target));
                let (hp, cards) = (player.hp(), player.hand_size());
                tr!(
                    lang,
                    "lands {lands} of the time on {hp} HP and a hand of {cards}",
                    "命中率 {lands}（对方 {hp} 体力、{cards} 张手牌）"
                )
            }
            Gist::Duel { won } => {
                let won = percent(won);
                tr!(lang, "you outlast them in Slashes {won} of the time", "拼杀胜率 {won}")
            }
            Gist::Equip(kind) => equipment(kind, view, lang),
            Gist::Delay { kind, bites } => delay(kind, &percent(bites), lang),
            Gist::Wine => {
                tr!(lang, "your next Slash this turn deals 1 more", "本回合下一张杀伤害+1")
            }
            Gist::Chain => tr!(
                lang,
                "chains or unchains; fire and thunder spread along chains",
                "横置或重置；属性伤害会沿铁索传导"
            ),
            Gist::Exchange => tr!(
                lang,
                "trades the cards that you pick for new ones",
                "弃置所选的牌，摸等量的新牌"
            ),
            Gist::EndPhase => match own.hand_size().saturating_sub(view.hand_limit(view.seat())) {
                0 if own.hand_size() == 0 => tr!(lang, "does nothing more", "不再行动"),
                0 => tr!(lang, "keeps your hand for later", "保留手牌"),
                excess => {
                    tr!(lang, "leaves you {excess} over the hand limit", "手牌超出上限 {excess} 张")
                }
            },
            Gist::Discard => tr!(lang, "discards it and keeps the rest", "弃置此牌，保留其余"),
            Gist::General(general) => {
                let skills: Vec<_> =
                    general.skills().iter().map(|skill| skill.name(lang)).collect();
                let (hp, skills) = (general.hp(), skills.join(lang.pick(", ", "、")));
                tr!(lang, "{hp} HP, with {skills}", "{hp} 体力，技能：{skills}")
            }
            Gist::Other(ref effect) => effect.text(view, lang),
        }
    }
}

fn equipment(kind: CardKind, view: &View, lang: Lang) -> String {
    let gain = match (kind.category(), kind.range()) {
        _ if kind == CardKind::Crossbow => tr!(lang, "lifts the limit on Slashes", "出杀不限次数"),
        (_, Some(range)) => tr!(lang, "a weapon with range {range}", "攻击范围 {range}"),
        (Category::PlusHorse, _) => tr!(lang, "keeps others 1 further off", "别人与你的距离+1"),
        (Category::MinusHorse, _) => tr!(lang, "brings others 1 nearer", "你与别人的距离-1"),
        _ => tr!(lang, "armor that protects you from now on", "装上防具，持续防御"),
    };
    match view.player(view.seat()).equipped(kind.category()).map(|old| old.kind().name(lang)) {
        Some(old) => tr!(lang, "{gain}, in place of {old}", "{gain}，替换{old}"),
        None => gain,
    }
}

fn delay(kind: CardKind, chance: &str, lang: Lang) -> String {
    match kind {
        CardKind::Indulgence => {
            tr!(
                lang,
                "skips their play phase about {chance} of the time",
                "约 {chance} 跳过其出牌阶段"
            )
        }
        CardKind::SupplyShortage => {
            tr!(
                lang,
                "skips their draw phase about {chance} of the time",
                "约 {chance} 跳过其摸牌阶段"
            )
        }
        _ => tr!(
            lang,
            "strikes for 3 in about {chance} of judgements, yours first",
            "每次判定约 {chance} 造成3点伤害，由你先判"
        ),
    }
}

fn percent(chance: f64) -> String {
    format!("{:.0}%", 100.0 * chance)
}
