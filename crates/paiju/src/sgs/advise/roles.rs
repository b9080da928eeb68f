//! What the adviser believes about each player's role.

use base::{Lang, excerpt, tr};
use sanguosha::{General, Role, Seat, View};
use sanguosha_ai::RoleBeliefs;
use schemars::JsonSchema;
use serde::Serialize;

use super::rounded;
use crate::text::{entries, layout, style};
use crate::{Code, Result, parse};

/// The chance that one player has each role.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RoleBelief {
    /// The player's seat.
    pub seat: Seat,
    /// The player's general.
    pub general: Option<General>,
    /// Whether you have seen the role.
    pub known: bool,
    /// The role that you suspect.
    pub suspected: Option<Role>,
    /// The likeliest role.
    pub likeliest: Role,
    /// The chance of being the lord.
    pub lord: f64,
    /// The chance of being a loyalist.
    pub loyalist: f64,
    /// The chance of being a rebel.
    pub rebel: f64,
    /// The chance of being a renegade.
    pub renegade: f64,
}

pub(super) fn beliefs(view: &View) -> Vec<RoleBelief> {
    let beliefs = RoleBeliefs::new(view);
    let belief = |seat| {
        let [lord, loyalist, rebel, renegade] =
            Role::ALL.map(|it| rounded(beliefs.chance(seat, it)));
        RoleBelief {
            seat,
            general: view.player(seat).general(),
            known: view.role_of(seat).is_some(),
            suspected: view.suspected(seat),
            likeliest: beliefs.likeliest(seat),
            lord,
            loyalist,
            rebel,
            renegade,
        }
    };
    view.seats().iter().map(belief).collect()
}

/// Adds suspicions that are written as `关羽=反贼`.
pub(super) fn suspect(view: &mut View, suspicions: &[String]) -> Result<()> {
    let refuse = |text| Code::BadInput.because(text).at("suspect");
    for entry in entries(suspicions) {
        let Some((who, role)) = entry.split_once(['=', '＝', ':', '：']) else {
            let entry = excerpt(entry);
            return Err(refuse(tr!(
                "`{entry}` needs a player and a role, as in 2=rebel",
                "“{entry}”须写明角色和身份，如 关羽=反贼"
            )));
        };
        let seat = view.player_named(who).map_err(refuse)?;
        view.suspect(seat, parse(role, "suspect")?).map_err(refuse)?;
    }
    Ok(())
}

/// A row for each player whose role is in doubt, with the evidence. `None` if there is no doubt.
#[doc(hidden)]
pub fn role_table(view: &View, lang: Lang) -> Option<String> {
    let roles =
        Vec::from_iter(Role::ALL.into_iter().filter(|it| view.hidden_roles()[it.index()] > 0));
    if roles.len() < 2 {
        return None;
    }
    let (beliefs, names) = (RoleBeliefs::new(view), roles.iter().map(|role| role.name(lang)));
    let heading = [lang.pick("Roles", "身份推断")].into_iter().chain(names);
    let mut rows = vec![Vec::from_iter(heading.map(str::to_owned))];
    for seat in view.seats().filter(|seat| view.role_of(seat).is_none()) {
        let chances = roles.iter().map(|&it| percent(beliefs.chance(seat, it)));
        let evidence = style::paint(style::QUIET, evidence(view, seat, lang));
        rows.push([view.name(seat, lang)].into_iter().chain(chances).chain([evidence]).collect());
    }
    Some(layout::table(&format!("<{}<", ">".repeat(roles.len())), &rows))
}

/// No act makes a role certain, so this never rounds to 0% or 100%.
fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        ..1.0 => "<1%".to_owned(),
        100.0.. => ">99%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

fn evidence(view: &View, actor: Seat, lang: Lang) -> String {
    let acts = |count: &dyn Fn(Seat) -> u8| {
        let named = |target| match (view.name(target, lang), count(target)) {
            (_, 0) => None,
            (name, 1) => Some(name),
            (name, times) => Some(format!("{name} ×{times}")),
        };
        let names = Vec::from_iter(view.seats().iter().filter_map(named));
        Some(names.join(lang.pick(", ", "、"))).filter(|names| !names.is_empty())
    };
    let suspected = view.suspected(actor).map(|role| role.name(lang));
    let parts = [
        acts(&|it| view.hostile_acts(actor, it)).map(|it| tr!(lang, "attacked {it}", "攻击过{it}")),
        acts(&|it| view.friendly_acts(actor, it)).map(|it| tr!(lang, "helped {it}", "帮助过{it}")),
        suspected.map(|role| tr!(lang, "you suspect: {role}", "你怀疑是{role}")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(lang.pick("; ", "；"))
}
