//! Saving a game at any decision, and reading back one that has been tampered with.

use arena::Game;
use deck::{Generator, Seed, below};
use sanguosha::{Question, Sanguosha};
use serde_json::{Value, json};

use crate::support::{play, random_game};

#[test]
fn a_game_reads_back_at_any_decision() {
    for seed in 0..3 {
        random_game(3, seed, |game, _, _| {
            let text = serde_json::to_string(game).unwrap();
            assert_eq!(&serde_json::from_str::<Sanguosha>(&text).unwrap(), game);
        });
    }
}

#[test]
fn format_1_stays_readable() {
    let story = play(
        "- hand=南蛮入侵,无懈可击 | 黄月英 hand=无懈可击 | 曹操 size=2",
        "0: 南蛮入侵; 1: 无懈可击, 集智",
    );
    assert!(matches!(story.asked(), (0, Question::Nullify { stands: false, .. })));
    let saved: Sanguosha = serde_json::from_str(include_str!("../data/saved-game.json")).unwrap();
    assert_eq!(saved, story.game);
}

#[test]
fn format_1_with_packs_and_a_mode_stays_readable() {
    let sample: Value = serde_json::from_str(include_str!("../data/saved-game-2v2.json")).unwrap();
    let saved: Sanguosha = serde_json::from_value(sample.clone()).unwrap();
    assert_eq!(json!(saved), sample);
}

#[test]
fn a_damaged_game_is_refused() {
    let saved = json!(play("- hand=杀 | -", "").game);
    for (pointer, value, cause) in [
        ("/format", json!(2), "format 2"),
        ("/secrets/hands/1", saved["secrets"]["hands"][0].clone(), "two places"),
        ("/secrets/hands/0", json!([]), "missing"),
        ("/table/players/0/hp", json!(9), "above the maximum"),
        ("/table/stack", json!([]), "nothing awaits"),
        ("/secrets/roles/1", json!("loyalist"), "do not add up"),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(pointer).unwrap() = value;
        let error = serde_json::from_value::<Sanguosha>(damaged).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// Changes one number or flag somewhere in `value`.
fn tamper(value: &mut Value, rng: &mut Generator) {
    let inner: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Bool(flag) => return *flag = !*flag,
        Value::Number(_) => return *value = json!([0, 1, 2, 3, 9, 255][below(rng, 6)]),
        _ => return,
    };
    let at = below(rng, inner.len());
    if let Some(inner) = inner.into_iter().nth(at) {
        tamper(inner, rng);
    }
}

#[test]
fn whatever_is_accepted_can_be_played_without_a_panic() {
    let (mut rng, mut accepted) = (Seed::new(1).generator(), 0);
    for seed in 0..40 {
        let mut earlier = json!(null);
        random_game(4, seed, |game, _, _| {
            if below(&mut rng, 16) > 0 {
                return;
            }
            let mut saved = json!(game);
            let part = ["stack", "stack", "asked", "turn", "players"][below(&mut rng, 5)];
            let original = saved["table"].clone();
            match below(&mut rng, 3) {
                0 => saved["table"][part] = earlier[part].take(),
                _ => tamper(&mut saved["table"][part], &mut rng),
            }
            earlier = original;
            let Ok(mut game) = serde_json::from_value::<Sanguosha>(saved) else { return };
            accepted += 1;
            let mut legal = Vec::new();
            for _ in 0..40 {
                game.legal_actions(&mut legal);
                let Some(action) = legal.get(below(&mut rng, legal.len())) else { break };
                game.play(action, &mut |_| {}).unwrap();
                Sanguosha::sample(&game.view(0), &mut rng);
            }
        });
    }
    assert!(accepted > 200, "{accepted}");
}
