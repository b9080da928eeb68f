//! `paiju sgs advise`.

use serde_json::{Value, json};

use crate::support::{assert_refused, json, paiju, stderr, stdout, text};

const EXAMPLE: &str = "sgs advise --hand 杀:黑桃7,闪:红桃2,过河拆桥:梅花3,桃:红桃8 \
                       --hp 3 --max-hp 4 --enemy-hp 2 --distance 1 --general 关羽";

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}

#[test]
fn the_textbook_example_comes_out_exactly_and_is_in_the_demo() {
    let answer = json(&format!("{EXAMPLE} --model textbook"));
    assert_eq!(column(&answer["values"], "card"), json!(["杀", "闪", "过河拆桥", "桃"]));
    assert_eq!(column(&answer["values"], "value"), json!([3.58, 1.5, 2.8, 2.0]));
    assert_eq!((&answer["plan"], &answer["wusheng"]), (&json!(["过河拆桥", "杀"]), &json!(1.6)));
    assert_eq!(json("demo --seed 1")["sgs"], answer);
}

#[test]
fn a_search_repeats_with_its_seed_in_either_language() {
    let command = format!("{EXAMPLE} --samples 200 --seed 5");
    let (english, chinese) = (json(&command), json(&format!("{command} --lang zh")));
    assert_eq!(english, json(&command));
    assert_eq!((&english["values"], &english["plan"]), (&chinese["values"], &chinese["plan"]));
    assert_eq!(column(&english["values"], "card"), json!(["杀", "闪", "过河拆桥", "桃"]));
    assert!(text(&command).contains("lands 52% of the time"));
    assert!(text(&format!("{command} --lang zh")).contains("命中率 52%"));
}

#[test]
fn a_win_on_the_table_comes_first() {
    let answer =
        json("sgs advise --hand Dodge，slash --hp 1 --enemy-hp 1 --enemy-cards 0 --samples 200");
    assert_eq!(answer["plan"], json!(["杀"]));
    assert_eq!(column(&answer["values"], "playable"), json!([false, true]));
    assert_eq!(
        (&answer["actions"][0]["win_rate"], &answer["actions"][0]["target"]),
        (&json!(1.0), &json!(1))
    );
}

#[test]
fn a_card_out_of_range_is_in_no_plan() {
    for model in ["search", "textbook"] {
        let command = format!(
            "sgs advise --hand 杀,顺手牵羊,闪,桃 --distance 2 --samples 20 --model {model}"
        );
        assert_eq!(json(&command)["plan"], json!([]));
    }
}

#[test]
fn an_impossible_duel_names_its_flag_and_its_cause() {
    let dodges = vec!["闪"; 25].join(",");
    assert_refused(
        &format!("sgs advise --hand {dodges}"),
        "--hand: one 闪 too many: the deck has 24",
    );
    assert_refused("sgs advise --hand 杀 --hp 5 --max-hp 4", "--hp: HP is 5");
    assert_refused("sgs advise --hand 杀 --enemy-hp 0", "--enemy-hp: `0` is not");
    assert_refused("sgs advise --hand 过河拆乔", "did you mean 过河拆桥");
    assert_refused("sgs advise --hand 杀 --general 关于", "--general: ");
    assert_refused("sgs advise --hand 杀 --enemy-cards 200", "--enemy-cards: ");
    assert_refused("sgs advise --hand 杀 --distance 0", "--distance: ");
    assert_refused("sgs advise --hand 酒 --deck standard", "--hand: ");
    assert_refused("sgs advise --hand 杀 --enemy-hp 4 --enemy-general 郭嘉", "--enemy-hp: HP is 4");
    assert_refused(
        "sgs advise --hand 杀 --enemy-hand 闪,闪 --enemy-cards 1",
        "2 cards of --enemy-hand",
    );
    assert_refused(
        "sgs advise ../sanguosha-ai/examples/position.json --hp 3",
        "cannot be used with",
    );
    assert_refused("sgs advise --hp 3", "--hand: ");
    for flag in ["--equipment", "--enemy-hand", "--enemy-general", "--enemy-equipment", "--seen"] {
        assert_refused(&format!("sgs advise --hand 杀 {flag} 没有 --lang zh"), flag);
    }
}

#[test]
fn spaces_part_cards_as_commas_do() {
    let advise = |gap| {
        let [hand, known] =
            ["杀:黑桃7,Fire Slash,桃", "闪,闪,闪,闪,闪"].map(|list| list.replace(',', gap));
        stdout(
            paiju("sgs advise --model textbook").args(["--hand", &hand, "--enemy-hand", &known]),
            0,
        )
    };
    assert_eq!(advise(" "), advise(","));
    assert!(advise(" ").contains("hand of 3") && advise(" ").contains("hand of 5"));
}

#[test]
fn a_position_is_read_and_must_say_all_that_the_player_knows() {
    let advise = |own: Value| {
        let players = json!([{"hp": 1}, own, {"hand_size": 2}, {"hand_size": 2}]);
        let mut command = paiju("sgs advise - --samples 60 --json");
        command.write_stdin(json!({"players": players, "turn": 1}).to_string());
        command
    };
    let answer = stdout(&mut advise(json!({"role": "rebel", "hand": ["杀"]})), 0);
    assert_eq!(serde_json::from_str::<Value>(&answer).unwrap()["actions"][0]["target"], 0);
    assert!(stderr(&mut advise(json!({"hand": ["杀"]})), 2).contains("your own role"));
    assert!(
        stderr(&mut advise(json!({"role": "rebel", "hand_size": 2})), 2).contains("whole hand")
    );
}

const STORY: &str = "sgs advise ../sanguosha-ai/examples/story.json --samples 60 --seed 1";
const RECORD: &str = "sgs advise ../sanguosha/tests/data/record-1.jsonl --samples 20 --seed 1";

#[test]
fn the_story_tells_friends_from_enemies() {
    let answer = json(STORY);
    let likeliest = column(&answer["roles"], "likeliest");
    assert_eq!(likeliest, json!(["lord", "rebel", "renegade", "rebel", "loyalist"]));
    assert!(text(STORY).contains("attacked Cao Cao ×2; helped Hua Tuo"));

    let odds = |answer: &Value| {
        let chance = answer["roles"][4]["renegade"].as_f64().unwrap();
        chance / (1.0 - chance)
    };
    let ratio = odds(&json(&format!("{STORY} --suspect 赵云＝内奸"))) / odds(&answer);
    assert!((ratio - 4.0).abs() < 0.05, "{ratio}");
}

#[test]
fn a_record_gives_what_one_seat_knew_at_one_move() {
    let first = json(&format!("{RECORD} --move 1"));
    assert_eq!(column(&first["roles"], "known"), json!([true, false, false]));
    assert_eq!((&first["move"], &first["roles"][1]["rebel"]), (&json!(1), &json!(0.5)));
    assert_eq!(json(&format!("{RECORD} --move 2"))["roles"][1]["known"], true);
    assert_eq!(json(RECORD)["move"], 59);
}

#[test]
fn refuses_a_story_that_cannot_be() {
    assert_refused(&format!("{RECORD} --move 9999"), "no move 9999");
    assert_refused(&format!("{RECORD} --move 1 --seat 2"), "seat 0's");
    assert_refused(&format!("{RECORD} --seat 7"), "0 to 2");
    assert_refused(&format!("{STORY} --move 3"), "for a record");
    assert_refused(&format!("{STORY} --suspect 曹操=反贼"), "known to be the Lord");
    assert_refused(&format!("{STORY} --suspect 关羽"), "2=rebel");
}
