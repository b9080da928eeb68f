//! How much a seat cares for each player.

use sanguosha::{MAX_PLAYERS, Mode, Role, Seat, View};

use crate::roles::rough_chances;

/// Somebody is always disliked this much, or players who are unsure of each other would never fight.
const LEAST_ENMITY: f32 = -0.45;

/// The sides at a table of three or more living players.
pub(super) struct Sides {
    /// What a gain for each other player is worth to the seat: about -1 for an enemy.
    pub(super) regard: [f32; MAX_PLAYERS],
    chances: [[f32; 4]; MAX_PLAYERS],
}

impl Sides {
    pub(super) fn new(view: &View) -> Sides {
        let (chances, me) = (rough_chances(view), view.seat());

        let by_role = regard_by_role(view, &chances);
        let mut regard: [f32; MAX_PLAYERS] =
            chances.map(|chances| (0..4).map(|role| chances[role] * by_role[role]).sum());
        let suspects = view.others(me).without(view.lord());
        let worst = view.others(me).iter().map(|seat| regard[seat]).fold(f32::MAX, f32::min);
        for seat in suspects {
            if worst > LEAST_ENMITY && regard[seat] < worst + 0.05 {
                regard[seat] = LEAST_ENMITY;
            }
        }
        Sides { regard, chances }
    }

    pub(super) fn chance(&self, seat: Seat, role: Role) -> f32 {
        self.chances[seat][role.index()]
    }
}

/// The regard for a lord, a loyalist, a rebel and a renegade.
fn regard_by_role(view: &View, chances: &[[f32; 4]; MAX_PLAYERS]) -> [f32; 4] {
    let rebels_live = view.living_with_role(Role::Rebel) > 0;
    let renegade = if rebels_live { 0.0 } else { -1.0 };
    match view.role() {
        Role::Rebel if view.mode() != Mode::Roles => [-1.0, -1.0, 0.95, -1.0],
        _ if view.mode() != Mode::Roles => [0.95, 0.95, -1.0, -1.0],
        Role::Lord => [1.0, 0.9, -1.0, renegade],
        Role::Loyalist => [1.25, 0.8, -1.0, renegade],
        Role::Rebel => [-1.5, -0.8, 0.9, -0.4],
        Role::Renegade if !rebels_live => [0.1, -1.0, -1.0, -1.0],
        // The renegade must outlive everybody, so he leans against whichever side is ahead.
        Role::Renegade => {
            let lead = rebel_lead(view, chances);
            let lord =
                if view.player(view.lord()).hp() <= 2 { 1.0 } else { 0.1 + 0.6 * lead.max(0.0) };
            [lord, 0.7 * lead - 0.3, -0.7 * lead - 0.5, -0.5]
        }
    }
}

/// How far the rebels are ahead of the lord's side, from -1 to 1.
fn rebel_lead(view: &View, chances: &[[f32; 4]; MAX_PLAYERS]) -> f32 {
    let weighed = |seat: Seat| {
        let ([lord, loyalist, rebel, _], player) = (chances[seat], view.player(seat));
        (rebel - lord - loyalist) * (3.0 + f32::from(player.hp()) + 0.4 * player.hand_size() as f32)
    };
    (view.living().iter().map(weighed).sum::<f32>() / 8.0 + 0.3).clamp(-1.0, 1.0)
}
