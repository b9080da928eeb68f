//! The JSON that the pages draw. It comes with its own words, so that they need know no skill.

use arena::Game;
use base::{Lang, Text, tr};
use sanguosha::{Ability, Action, Event, Role, Sanguosha, Seat, SeatSet, Skill, Table, View};
use serde_json::{Value, json};

use crate::session::table::to_json;
use crate::sgs::Draft;

/// What anybody sees while the game is `waiting` for some seats, with `seat` at the near side. At
/// the end nothing is hidden.
pub(super) fn public_view(
    game: &Sanguosha,
    seat: usize,
    waiting: SeatSet,
    chair: impl Fn(usize) -> usize,
) -> Value {
    let table = game.table();
    let players = table.seats().iter().map(|other| {
        let mut player = player(table, other);
        player["chair"] = chair(other.index()).into();
        if table.ending().is_some() {
            (player["role"], player["hand"]) = (json!(game.role(other)), json!(game.hand(other)));
        }
        player
    });
    let turn = table.current_turn();
    json!({
        "seat": seat,
        "players": Vec::from_iter(players),
        "goal": Text::each(|_| String::new()),
        "partner_offer": [],
        "forms": [],
        "turn": turn.seat,
        "round": turn.round,
        "phase": Text::each(|lang| turn.phase.name(lang).to_owned()),
        "pile_size": table.pile_size(),
        "harvest": table.harvest(),
        "targets": table.targets_left(),
        "question": table.question(),
        "waiting": waiting,
        "hidden_roles": [],
    })
}

/// The public view, with all that `seat` knows besides.
pub(super) fn view(
    game: &Sanguosha,
    seat: usize,
    waiting: SeatSet,
    chair: impl Fn(usize) -> usize,
) -> Value {
    let (mut shown, view) = (public_view(game, seat, waiting, chair), game.view(seat));
    let own = view.seat();
    for other in view.seats() {
        let player = &mut shown["players"][other.index()];
        if view.ending().is_none() {
            player["role"] = json!(view.role_of(other));
            player["hand"] = json!(view.known_hand(other));
        }
        if other != own && view.is_alive(other) && view.is_alive(own) {
            player["distance"] = view.distance(own, other).into();
            player["in_range"] = view.in_range(own, other).into();
        }
    }
    shown["goal"] = json!(Text::each(|lang| view.goal(lang).to_owned()));
    shown["partner_offer"] = json!(view.partner_offer());
    shown["forms"] = json!(view.forms());
    shown["hidden_roles"] = json!(Vec::from_iter(hidden_roles(&view)));
    shown
}

/// The roles that the seat has not seen, once for each player who has one.
fn hidden_roles(view: &View) -> impl Iterator<Item = Role> {
    let counts = Role::ALL.into_iter().zip(view.hidden_roles());
    counts.flat_map(|(role, count)| std::iter::repeat_n(role, count.into()))
}

fn player(table: &Table, seat: Seat) -> Value {
    let player = table.player(seat);
    let delayed = player.delayed().map(|trick| json!({"card": trick.card, "kind": trick.kind}));
    let is_drunk = table.current_turn().drunk && table.current_turn().seat == seat;
    let [en, zh] = [Lang::En, Lang::Zh].map(|lang| table.notes(seat, lang));
    let notes = en.into_iter().zip(zh).map(|(en, zh)| tr!("{en}", "{zh}"));
    json!({
        "general": player.general(),
        "role": player.shown_role(),
        "dead": !table.is_alive(seat),
        "hp": player.hp(),
        "max_hp": player.max_hp(),
        "hand": [],
        "hand_size": player.hand_size(),
        "equipment": player.equipment(),
        "delayed": Vec::from_iter(delayed),
        "chained": player.is_chained(),
        "skills": Vec::from_iter(player.skills()),
        "notes": Vec::from_iter(notes.chain(is_drunk.then(|| tr!("drunk", "已喝酒")))),
        "range": player.attack_range(),
        "distance": null,
        "in_range": false,
    })
}

/// The question that `draft` has come to, and each step that answers it.
pub(super) fn legal(draft: &Draft) -> Value {
    let view = draft.view();
    let choice = |action: &Action| {
        // The page shows the target by itself, and 蛊惑 as the source of a claim.
        let label = |lang| match action {
            Action::Claim { kind, .. } => Some(kind.name(lang).to_owned()),
            _ => action.text(view, lang).split(" → ").next().map(str::to_owned),
        };
        json!({
            "step": action,
            "source": source(*action),
            "target": action.target(),
            "label": Text::each(|lang| label(lang).unwrap_or_default()),
        })
    };
    json!({
        "question": view.question().map(|asked| Text::each(|lang| asked.text(view, lang))),
        "choices": Vec::from_iter(draft.legal().iter().map(choice)),
    })
}

/// The thing that is tapped to choose `action`, if it is not a player or a plain answer.
fn source(action: Action) -> Value {
    match action {
        Action::Invoke { ability: Ability::Skill(skill), .. } => json!(skill),
        Action::Invoke { ability: Ability::Card(kind), .. } => json!(kind),
        Action::Claim { .. } => json!(Skill::GUHUO),
        Action::General(general) | Action::Borrow { form: general, .. } => json!(general),
        Action::Blind => json!(action),
        _ => json!(action.card()),
    }
}

pub(super) fn event(event: Event, table: &Table) -> Value {
    let mut fields = to_json(event);
    fields["text"] = to_json(Text::each(|lang| event.text(table, lang)));
    fields
}
