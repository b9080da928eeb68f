//! A player's marks, piles and goal, in words.

use base::tr;
use deck::Lang;

use super::list;
use crate::{Color, Mode, Role, Seat, Skill, Table, View};

impl Table {
    /// What the packs add to a player's public state, a few words for each thing: being face down,
    /// a form, cards set aside, skills spent, gained or lost, and the marks of this turn.
    #[doc(hidden)]
    pub fn notes(&self, seat: Seat, lang: Lang) -> Vec<String> {
        let (player, mut notes) = (self.player(seat), Vec::new());
        let name = |skill: Skill| skill.name(lang);
        if player.face_down {
            notes.push(tr!(lang, "face down", "已翻面"));
        }
        if let Some((form, skill)) = player.form {
            let (form, skill, count) = (form.name(lang), name(skill), player.form_count);
            notes.push(tr!(lang, "{skill} ({form})", "{skill}（{form}）"));
            notes.push(tr!(lang, "forms ×{count}", "化身×{count}"));
        }
        if let Some(skill) = player.skills().find(|skill| skill.rule().sets_aside)
            && !player.set_aside.is_empty()
        {
            let faces =
                player.set_aside.iter().map(|card| format!("{}{}", card.suit(), card.rank()));
            notes.push(format!("{} {}", name(skill), Vec::from_iter(faces).join(" ")));
        }
        notes.extend(
            player.spent().map(name).map(|skill| tr!(lang, "{skill} used", "已发动{skill}")),
        );
        let first = player.first_skills(self.mode);
        let is_gained =
            |&skill: &Skill| !first.has(skill) && player.form.is_none_or(|form| form.1 != skill);
        let gained =
            list(player.skills().filter(is_gained).map(|skill| name(skill).to_owned()), lang);
        if !gained.is_empty() {
            notes.push(tr!(lang, "has {gained}", "已获得{gained}"));
        }
        if player.silenced {
            notes.push(tr!(lang, "skills lost", "已失去技能"));
        }
        notes.extend(self.point_duel_of(seat).map(|won| match won {
            true => tr!(lang, "won the point duel", "拼点赢"),
            false => tr!(lang, "cannot Slash", "不能出杀"),
        }));
        notes.extend(self.turn.duelling_color.filter(|_| self.turn.seat == seat).map(|color| {
            match color {
                Color::Red => tr!(lang, "duels with red cards", "红色牌可当决斗"),
                Color::Black => tr!(lang, "duels with black cards", "黑色牌可当决斗"),
            }
        }));
        notes
    }
}

impl View {
    /// What the seat must do to win, in a sentence.
    #[doc(hidden)]
    pub fn goal(&self, lang: Lang) -> &'static str {
        let (english, chinese) = match (self.mode(), self.role()) {
            (Mode::Roles, Role::Lord | Role::Loyalist) => (
                "The lord must outlive every rebel and renegade.",
                "主公须活到反贼和内奸全部阵亡。",
            ),
            (Mode::Roles, Role::Rebel) => ("Kill the lord.", "杀死主公即可获胜。"),
            (Mode::Roles, Role::Renegade) => (
                "Be the last one alive, killing the lord last.",
                "最后杀死主公，独自存活即可获胜。",
            ),
            (Mode::Landlord, Role::Lord) => ("Outlive both peasants.", "两名农民都阵亡即可获胜。"),
            (Mode::Landlord, _) => {
                ("Kill the landlord, with the other peasant.", "与另一名农民一起杀死地主即可获胜。")
            }
            (Mode::TwoVsTwo, _) => (
                "Kill both opponents. You see your partner's hand.",
                "两名对手都阵亡即可获胜；你能看到队友的手牌。",
            ),
        };
        lang.pick(english, chinese)
    }
}
