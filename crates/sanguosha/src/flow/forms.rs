//! The forms of 化身: general cards that only their holder sees, apart from the one on show.

use arrayvec::ArrayVec;
use deck::{Generator, below};

use super::Flow;
use crate::secrets::Secrets;
use crate::{Event, General, MAX_PLAYERS, Seat, Skill, Table};

impl General {
    /// The skills that can be borrowed from it as a form.
    #[doc(hidden)]
    pub fn lent_skills(self) -> impl Iterator<Item = Skill> {
        let printed = self.skills().iter().copied();
        printed.filter(|skill| !skill.is_lord_skill() && !skill.is_once_a_game())
    }
}

impl Table {
    /// The generals in use that no living player has, and that hold no forms of their own.
    pub(crate) fn unplayed(&self) -> impl Iterator<Item = General> {
        let played: ArrayVec<_, MAX_PLAYERS> =
            self.living.iter().filter_map(|seat| self.player(seat).general).collect();
        self.packs.generals().filter(move |general| {
            !general.skills().contains(&Skill::HUASHEN) && !played.contains(general)
        })
    }

    /// Whether there is a general left to take as a form.
    pub(crate) fn has_spare_form(&self) -> bool {
        self.unplayed().count() > self.players.iter().map(|player| player.form_count()).sum()
    }
}

impl Secrets {
    /// Gives `seat` a random form, if there is one left.
    pub(crate) fn deal_form(
        &mut self,
        table: &Table,
        seat: Seat,
        rng: &mut Generator,
    ) -> Option<General> {
        let is_spare = |&form: &General| self.forms.iter().all(|held| held.1 != form);
        let spare: ArrayVec<_, 256> = table.unplayed().filter(is_spare).collect();
        let form = *spare.get(below(rng, spare.len()))?;
        self.forms.try_push((seat, form)).ok().map(|()| form)
    }
}

impl Flow<'_> {
    pub(crate) fn take_form(&mut self, seat: Seat) {
        let mut rng = self.secrets.chance();
        if let Some(form) = self.secrets.deal_form(self.table, seat, &mut rng) {
            self.table.players[seat].form_count += 1;
            self.emit(Event::FormTaken { seat, form: Some(form) });
        }
    }

    /// Shows `form` and takes `skill`, in place of the skill that was borrowed before.
    pub(crate) fn transform(&mut self, seat: Seat, form: General, skill: Skill) {
        let earlier = self.table.players[seat].form.replace((form, skill)).map(|(_, skill)| skill);
        self.emit(Event::Transformed { seat, form });
        if earlier != Some(skill) {
            earlier.into_iter().for_each(|earlier| self.lose_skill(seat, earlier));
            self.gain_skill(seat, skill);
        }
    }

    pub(super) fn drop_forms(&mut self, seat: Seat) {
        self.secrets.forms.retain(|(holder, _)| *holder != seat);
        let player = &mut self.table.players[seat];
        (player.form, player.form_count) = (None, 0);
    }
}
