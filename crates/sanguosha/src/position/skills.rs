//! The skills and forms that a position gives its players.

use deck::Generator;

use super::build::{Checked, read};
use super::{PlayerSetup, Position, PositionError};
use crate::{General, Player, Sanguosha, Skill};

/// The most skills that a position may list for a player. The mode may add two.
const MAX_LISTED: usize = 6;
/// The forms that 化身 is dealt where a position lists none.
const FIRST_FORMS: usize = 2;

pub(super) fn give_skills(player: &mut Player, setup: &PlayerSetup, seat: usize) -> Checked {
    let unfitting = |field| Err(PositionError::Unfitting { seat, field });
    let skill = |name: &String, field| read::<Skill>(name, || format!("players[{seat}].{field}"));
    if let Some(names) = &setup.skills {
        if names.len() > MAX_LISTED {
            return unfitting("skills");
        }
        let of_mode = player.skills().filter(|skill| skill.is_of_a_mode()).map(Ok);
        player.skills = names
            .iter()
            .map(|name| skill(name, "skills"))
            .chain(of_mode)
            .collect::<Checked<_>>()?;
    }
    for name in &setup.spent {
        match skill(name, "spent")? {
            spent if spent.is_once_a_game() && player.has(spent) && !player.has_spent(spent) => {
                player.spend(spent)
            }
            _ => return unfitting("spent"),
        }
    }
    if !player.set_aside.is_empty() && !player.skills().any(|skill| skill.rule().sets_aside) {
        return unfitting("set_aside");
    }
    Ok(())
}

pub(super) fn give_forms(
    game: &mut Sanguosha,
    position: &Position,
    rng: &mut Generator,
) -> Checked {
    let Sanguosha { table, secrets } = game;
    for (seat, setup) in table.seats.iter().zip(&position.players) {
        for name in &setup.forms {
            let form: General = read(name, || format!("players[{seat}].forms"))?;
            let is_spare = table.unplayed().any(|spare| spare == form)
                && secrets.forms.iter().all(|held| held.1 != form);
            let shifts = table.is_alive(seat) && table.player(seat).has(Skill::HUASHEN);
            if !is_spare || !shifts || secrets.forms.try_push((seat, form)).is_err() {
                return Err(PositionError::Unfitting { seat: seat.index(), field: "forms" });
            }
        }
    }
    for seat in table.living_where(|player| player.has(Skill::HUASHEN)) {
        if secrets.forms_of(seat).next().is_none() {
            (0..FIRST_FORMS).for_each(|_| _ = secrets.deal_form(table, seat, rng));
        }
        let player = &mut table.players[seat];
        player.form_count = secrets.forms_of(seat).count() as u8;
        player.form = secrets
            .forms_of(seat)
            .next()
            .and_then(|form| Some((form, form.lent_skills().find(|&skill| player.has(skill))?)));
    }
    Ok(())
}
