//! What has gone before a position, and skills that a script names.

use deck::Seed;
use sanguosha::{Position, Question, Role};

use crate::support::{play, refused, seat};

fn table(second: &str) -> Position {
    let players = format!(
        r#"{{"general": "曹操"}}, {{"general": "关羽", {second}}}, {{}}, {{"general": "华佗"}}, {{}}"#
    );
    Position::from_json(&format!(r#"{{"players": [{players}]}}"#)).unwrap()
}

#[test]
fn acts_are_tallied_by_seat_or_by_name() {
    let position = table(r#""attacked": [0, "cao cao", "2，华佗"], "helped": ["４"]"#);
    let game = position.game(Seed::new(1)).unwrap();
    let attacks = [0, 2, 3, 4].map(|target| game.table().hostile_acts(seat(1), seat(target)));
    assert_eq!((attacks, game.table().friendly_acts(seat(1), seat(4))), ([2, 1, 1, 0], 1));
}

#[test]
fn a_suspicion_is_in_the_view_and_is_no_knowledge() {
    let view = table(r#""suspect": "反贼""#).view().unwrap();
    assert_eq!((view.suspected(seat(1)), view.role_of(seat(1))), (Some(Role::Rebel), None));
}

#[test]
fn a_story_that_cannot_be_names_its_field() {
    for (story, field, cause) in [
        (r#""attacked": [7]"#, "attacked", "not exactly one player"),
        (r#""attacked": ["关羽"]"#, "attacked", "same player"),
        (r#""helped": ["曹草"]"#, "helped", "曹操"),
        (r#""suspect": "lord""#, "suspect", "cannot be the Lord"),
        (r#""suspect": "rebl""#, "suspect", "Rebel"),
        (r#""role": "loyalist", "suspect": "rebel""#, "suspect", "known to be the Loyalist"),
    ] {
        let error = table(story).view().unwrap_err();
        assert_eq!(error.field(), Some(format!("players[1].{field}")));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_skill_that_asks_its_own_question_can_be_named() {
    let three = "- hand=杀 | 大乔 hand=桃,酒 | -";
    for choice in ["流离, 酒", "流离 -> 2, 酒", "Deflection, 2, 酒", "2, 酒"] {
        assert_eq!(play(three, &format!("0: 杀 -> 1; 大乔: {choice}")).hp(), [4, 3, 3], "{choice}");
    }
    assert_eq!(play("- hand=杀 | 大乔 hand=酒 | -", "0: 杀 -> 1; 大乔: 流离").hp(), [4, 3, 3]);
    refused(three, "0: 杀 -> 1; 大乔: 流离 -> 0");

    let choosing = play("- hand=杀 | 大乔 hand=酒 worn=麒麟弓 | - | -", "0: 杀 -> 1; 大乔: 流离");
    assert!(matches!(choosing.game.table().question(), Some(Question::Target { .. })));
}

#[test]
fn so_can_a_retrial_and_a_weapon() {
    let judged = "司马懿 hand=桃:♥3,杀:♠7 delayed=闪电 phase=judgement pile=杀:♠8 | -";
    assert_eq!(play(judged, "司马懿: 鬼才, 桃").hp(), [3, 4]);
    let dodged = "- hand=杀,火杀 worn=青龙偃月刀 | - hand=闪";
    assert_eq!(play(dodged, "0: 杀; 1: 闪; 0: 青龙偃月刀, 火杀").hp(), [4, 3]);
}
