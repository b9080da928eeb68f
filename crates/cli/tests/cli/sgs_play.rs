//! `paiju sgs play`, and `paiju replay` of its records.

use serde_json::{Value, json};

use crate::support::{assert_refused, json, paiju, stdout, text};

const GAME: &str = "sgs play --bot heuristic --seed 3 --players 5 --seat 2";

fn played(args: &str, input: &str) -> String {
    stdout(paiju(args).write_stdin(input), 0)
}

#[test]
fn a_game_can_be_played_to_its_end_in_both_languages() {
    for (lang, endings) in [("en", ["You won!", "You lost."]), ("zh", ["你赢了！", "你输了。"])]
    {
        let output = played(&format!("{GAME} --lang {lang}"), &"1\n".repeat(5_000));
        assert!(endings.iter().any(|ending| output.contains(ending)), "{output}");
    }
}

#[test]
fn each_mode_is_played_to_its_end_with_every_pack() {
    for (mode, role) in [("landlord", "You are the Peasant"), ("2v2", "You are in Team B")] {
        let args = format!("sgs play --bot heuristic --seed 3 --seat 1 --packs all --mode {mode}");
        let output = played(&args, &"1\n".repeat(5_000));
        assert!(output.contains(role) && !output.contains("Rebel"), "{output}");
        assert!(output.contains("You won!") || output.contains("You lost."), "{output}");
    }
}

#[test]
fn the_table_shows_what_can_be_told_of_the_roles() {
    let table = |players| {
        played(&format!("sgs play --seed 1 --seat 0 --general 关羽 --players {players}"), "")
    };
    let (duel, five) = (table(2), table(5));
    assert!(duel.contains("Rebel") && !duel.contains("Hidden roles"), "{duel}");
    assert!(five.contains("Hidden roles: Loyalist ×1, Rebel ×2, Renegade ×1"), "{five}");
    assert_eq!(five.matches("Rebel").count(), 1, "{five}");
}

#[test]
fn a_typo_asks_again_and_help_takes_any_name() {
    let output = played(GAME, "99\n\u{1b}x\n？ 武圣\nhelp duel\n? guan yu\n? dodgr\n?\nh\n");
    for expected in
        ["`99` is no choice", "\\u{1b}x", "Duel: ", "Dodge", "a hint", "Left unfinished"]
    {
        assert!(output.contains(expected), "{expected} is not in\n{output}");
    }
    assert_eq!(output.matches("Warrior Saint: ").count(), 2);
}

#[test]
fn shows_no_card_that_another_player_draws() {
    let output = played(&format!("{GAME} --general 关羽"), &"0\n1\n".repeat(30));
    let draws = output.lines().filter(|line| line.contains(" draws ") && !line.contains("Guan Yu"));
    let draws: Vec<&str> = draws.collect();
    assert!(
        draws.len() > 4 && draws.iter().all(|line| !line.contains(['♠', '♥', '♣', '♦'])),
        "{draws:?}"
    );
    assert_eq!(output.matches("is dealt the role").count(), 2);
}

#[test]
fn a_game_that_is_left_and_resumed_is_the_same_game() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, parts] =
        ["whole", "parts"].map(|name| folder.path().join(name).display().to_string());
    played(&format!("{GAME} --record {whole}"), &"1\n".repeat(12));
    played(&format!("{GAME} --record {parts}"), &"1\n".repeat(5));
    played(&format!("sgs play --resume {parts}"), &"1\n".repeat(7));
    assert_eq!(std::fs::read_to_string(&parts).unwrap(), std::fs::read_to_string(&whole).unwrap());
    assert_refused(&format!("sgs play --resume {parts} --deck standard"), "other deck");
}

#[test]
fn a_record_of_format_1_replays() {
    let sample = "../sanguosha/tests/data/record-1.jsonl";
    let replay = json(&format!("replay {sample}"));
    assert_eq!((&replay["valid"], &replay["finished"]), (&Value::Bool(true), &Value::Bool(true)));
    assert!(text(&format!("replay {sample} --lang zh")).contains("第1回合"));
}

#[test]
fn refuses_a_table_that_cannot_be() {
    assert_refused("sgs play --players 11", "from 2 to 10");
    assert_refused("sgs play --seat 2", "the seats are 0 to 1");
    assert_refused("sgs play --general 关于", "关羽");
    assert_refused("sgs play --bot clever", "heuristic");
}

/// The actions of seat 0 in a game of three, in which it is `general` and types `input`.
fn moves_of(general: &str, flags: &str, input: &str) -> (Vec<Value>, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.jsonl").display().to_string();
    let game = "sgs play --bot textbook --players 3 --seat 0 --seed 7 --deck standard";
    let output = played(&format!("{game} --general {general} --record {file} {flags}"), input);
    let record = std::fs::read_to_string(file).unwrap_or_default();
    let lines = record.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    (lines.filter(|line| line["seat"] == 0).map(|line| line["action"].clone()).collect(), output)
}

#[test]
fn balance_takes_one_line_of_numbers_or_of_names() {
    let picks = ["杀:♠7", "杀:♣5", "过河拆桥:♠Q"].map(|card| json!({"pick": card}));
    for input in [
        "10\n1 2 4",
        "制衡\n１，２、４",
        "制衡 杀 杀 过河拆桥",
        "Balance slash ♠7, SLASH dismantle",
    ] {
        let (moves, _) = moves_of("孙权", "", input);
        assert_eq!((&moves[1..4], &moves[4..]), (&picks[..], &[json!("pass")][..]), "{input}");
    }
}

#[test]
fn a_card_and_its_target_go_by_name() {
    let dismantle = json!({"use": {"card": "过河拆桥:♠Q", "kind": "过河拆桥", "target": 2}});
    for input in ["过河拆桥 貂蝉", "dismantle diao chan", "过河拆桥♠Q → 2", "过河拆桥->貂蝉"]
    {
        assert_eq!(moves_of("孙权", "", input).0[0], dismantle, "{input}");
    }
    assert_eq!(moves_of("关羽", "", "闪当杀 1").0[0]["use"]["card"], "闪:♥K");
}

#[test]
fn a_cancelled_skill_or_a_wrong_line_plays_nothing() {
    for (input, said) in [
        ("制衡\nc", "c cancels"),
        ("制衡\n1 1", "`1` does not go with"),
        ("1 5", "`5` does not go with"),
        ("杀", "target: Liu Bei, Diao Chan"),
        ("杀 0", "target: Liu Bei, Diao Chan"),
        ("闪电 刘备", "`刘备` does not go with"),
        ("制衡 杀 桃", "`桃` is no choice"),
        ("过河拆乔 1", "过河拆桥"),
        ("ask 制衡", "Balance has no switch"),
    ] {
        let (moves, output) = moves_of("孙权", "", &format!("{input}\nq\n"));
        assert!(moves.is_empty() && output.contains(said), "{input}: {output}");
    }
    assert_eq!(moves_of("孙权", "", "制衡\nc\n0").0, ["pass"]);
}

#[test]
fn a_skill_that_only_helps_fires_unless_it_is_asked_for() {
    let asks = |flags, input| moves_of("周瑜", flags, input).1.contains("Invoke Heroic Bearing?");
    assert_eq!(moves_of("周瑜", "", "").0, ["accept"]);
    assert!(!asks("", "") && asks("--ask 英姿", "") && asks("--ask all", ""));
    assert!(moves_of("周瑜", "", "ask heroic bearing").1.contains("Heroic Bearing: you are asked"));
    assert_refused("sgs play --ask 英资", "英姿");
}

#[test]
fn the_claims_are_one_choice_which_opens_the_cards_and_then_the_targets() {
    let claim = [json!({"claim": {"kind": "杀", "target": 2}}), json!({"pick": "闪:♥K"})];
    for input in [
        "10\n1\n2\n3",
        "蛊惑\n杀\n刘备\n闪",
        "claim\nslash 2 dodge",
        "蛊惑杀\n2\n3",
        "bewitch 杀 2 闪",
    ] {
        assert_eq!(moves_of("于吉", "", input).0[..2], claim, "{input}");
    }
    let (moves, output) = moves_of("于吉", "", "10 1\n10\n0\nc\nq\n");
    assert!(moves.is_empty() && output.contains("Type a number from 1 to 9"), "{output}");
    assert!(output.contains("10  Bewitch…") && !output.contains("Claim "), "{output}");
}

#[test]
fn the_line_that_the_tip_suggests_is_legal() {
    let (moves, output) = moves_of("诸葛亮", "", "1 3");
    assert!(output.contains("Several go on one line: 1 3"), "{output}");
    assert_eq!(moves[1..], [json!({"top": "杀:♠7"}), json!({"top": "乐不思蜀:♠6"})]);
}

#[test]
fn one_answer_passes_for_the_rest_of_a_trick() {
    let game = "sgs play --bot heuristic --players 5 --seat 1 --general 关羽 --seed 12";
    let (passed, skipped) = (played(game, "0"), played(game, "s"));
    let asked = |output: &str, trick| output.matches(&format!("{trick} is about to")).count();
    assert!(passed.contains("s passes for the rest of this trick"), "{passed}");
    assert_eq!([asked(&passed, "Arrow Barrage"), asked(&skipped, "Arrow Barrage")], [2, 1]);
    assert_eq!(asked(&skipped, "Barbarian Invasion"), 1);
    assert!(moves_of("关羽", "", "s").1.contains("No trick is waiting"));
}

#[test]
fn a_mode_goes_by_its_chinese_name_too() {
    let game = |mode| played(&format!("sgs play --seed 1 --bot random --mode {mode}"), "");
    assert_eq!(game("斗地主"), game("landlord"));
    assert_refused("sgs play --mode 地主", "roles, landlord, 2v2");
}
