//! `paiju sgs odds`.

use crate::support::{assert_refused, json, paiju, stdout, text};

fn near(value: &serde_json::Value, expected: f64) -> bool {
    (value.as_f64().unwrap() - expected).abs() < 1e-9
}

#[test]
fn gives_the_hypergeometric_odds_of_a_card() {
    let odds = json("sgs odds --card 闪 --cards 4 --seen 杀:黑桃7，闪:红桃2、dismantle,桃");
    let none = (133.0 * 132.0 * 131.0 * 130.0) / (156.0 * 155.0 * 154.0 * 153.0);
    assert!(near(&odds["at_least_one"], 1.0 - none) && near(&odds["distribution"][0], none));
    assert!(near(&odds["expected"], 4.0 * 23.0 / 156.0));
    assert_eq!(odds["distribution"].as_array().unwrap().len(), 5);
    assert!(text("sgs odds --card dodge --seen 杀,闪,过河拆桥,桃").contains("47.5%"));
}

#[test]
fn counts_every_nature_of_slash_in_the_chosen_deck() {
    let expected = |args| json(&format!("sgs odds --cards 1 {args}"))["expected"].clone();
    assert!(near(&expected("--card 杀"), 44.0 / 160.0));
    assert!(near(&expected("--card 火杀"), 5.0 / 160.0));
    assert!(near(&expected("--card 杀 --deck standard"), 30.0 / 108.0));
    assert!(near(&json("sgs odds --card 闪 --cards 0")["at_least_one"], 0.0));
    assert!(near(&json("sgs odds --card 闪 --cards 160")["expected"], 24.0));
}

#[test]
fn gives_the_odds_of_a_position() {
    let position =
        r#"{"players": [{"hand": ["杀:♠7"]}, {"hand_size": 3, "equipment": ["仁王盾"]}]}"#;
    let output = stdout(paiju("sgs odds - --json").write_stdin(position), 0);
    let odds: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert!(near(&odds["players"][0]["slash_lands"], 0.0));
    assert!(odds["players"][0]["duel_won"].is_null());
    assert!(near(&odds["players"][0]["holds"]["闪"]["expected"], 3.0 * 24.0 / 158.0));
    assert_eq!(odds["triggers"].as_array().unwrap().len(), 8);
}

#[test]
fn an_attack_that_is_not_legal_has_no_odds() {
    let position = r#"{"players": [{"hand": ["杀", "决斗"]}, {"general": "诸葛亮"}, {}, {}]}"#;
    let output = stdout(paiju("sgs odds - --json").write_stdin(position), 0);
    let odds: serde_json::Value = serde_json::from_str(&output).unwrap();
    let given = |key: &str| [0, 1, 2].map(|at| odds["players"][at][key].is_number());
    assert_eq!(given("slash_lands"), [false, false, true]);
    assert_eq!(given("duel_won"), [false, true, true]);
}

#[test]
fn names_the_suit_that_was_asked_about() {
    assert!(text("sgs odds --card 闪:红桃").contains("7 of the 160 unseen cards are Dodge ♥."));
}

#[test]
fn refuses_what_no_deck_holds() {
    assert_refused(&format!("sgs odds --card 闪 --seen {}", ["闪"; 25].join(",")), "24");
    assert_refused("sgs odds --seen dodgr", "--seen: ");
    assert_refused("sgs odds --card dodgr", "Dodge");
    assert_refused("sgs odds --card 闪 --cards 160 --seen 杀", "more cards than the deck has left");
    assert_refused("sgs odds --card 闪 --cards 99999", "160");
}
