//! `paiju ddz puzzle`, `companion` and `review`, and `hint` from a position.

use serde_json::{Value, json};

use crate::support::{assert_refused, json, paiju, stderr, stdout, text};

const HAND: &str = "3455678XJQKKA222B";
const DEAL: &str = "334455667788999XXX3B,4JJJQQQKKKAAA2222,3456789XJQKA5678S";

fn moves(review: &Value) -> &[Value] {
    review["moves"].as_array().unwrap()
}

#[test]
fn a_puzzle_has_exactly_one_winning_lead() {
    for difficulty in ["easy", "normal", "hard"] {
        let command = format!("ddz puzzle --cards 8 --difficulty {difficulty} --seed 3");
        let puzzle = json(&command);
        let [leader, other] = [0, 1].map(|seat| puzzle["hands"][seat].as_str().unwrap());
        assert_eq!((leader.len(), other.len(), &puzzle["difficulty"]), (8, 8, &json!(difficulty)));
        assert_eq!(puzzle["winning"].as_array().unwrap().len(), 1);
        assert_eq!(
            json(&format!("ddz solve {leader} {other} --all"))["winning"],
            puzzle["winning"]
        );
        assert!(text(&command).contains(&format!("paiju ddz solve {leader} {other} --all")));
    }
    assert_refused("ddz puzzle --cards 2", "from 3 to 17");
    assert_refused("ddz puzzle --cards 3 --difficulty hard", "allow more cards");
}

#[test]
fn a_position_alone_gets_plays_with_reasons() {
    let hint = json("ddz hint 33K --seat 2 --left 1,9,3 --seen 2222SB --samples 300 --seed 1");
    assert_eq!((&hint["play"], &hint["cards_left"]), (&json!("33"), &json!([1, 9, 3])));
    assert_eq!(hint["plays"][0]["reason"], "The landlord has one card and cannot follow it.");
    assert!(!hint["unseen"].as_str().unwrap().contains(['2', 'S', 'B']));

    let reply = "ddz hint 34567K --beat 5 --by 0 --seat 2 --left 9,9,6 --samples 300 --seed 1";
    assert!(text(reply).contains("breaks the straight from 3 to 7"), "{}", text(reply));
    assert!(text(&format!("{reply} --lang zh")).contains("拆了顺子"));
    let hint = json(&format!("ddz hint {HAND} --history 99 --samples 100"));
    assert!(hint["plays"].as_array().unwrap().iter().all(|play| play["reason"] != ""));
}

#[test]
fn a_position_that_cannot_be_is_refused() {
    for (args, cause) in [
        ("33K --beat 4", "needs --left"),
        ("33K --left 3,9,9 --objective points", "only by wins"),
        ("33K --left 3,9", "three numbers"),
        ("33K --left 3,9,3", "--seat"),
        ("33K --left 4,9,9 --seat 0", "the hand has 3 cards"),
        ("33K --left 3,18,9", "1 to 17"),
        ("33K --left 3,0,9", "1 to 17"),
        ("33K --left 3,9,9 --seat 7", "no seat 7"),
        ("33K --left 3,9,9 --beat 4 --by 0", "another seat's"),
        ("33K --left 3,9,9 --beat 45", "--beat \"45\""),
        ("33K --left 3,9,9 --seen 333", "played cards together"),
        ("3456789XJQKA2345678 --left 19,17,17 --seen 99", "only 1"),
        ("33K --left 3,9,9 --history 4", "cannot be used with"),
    ] {
        assert_refused(&format!("ddz hint {args}"), cause);
    }
}

#[test]
fn the_companion_follows_a_game_move_by_move() {
    let command = format!("ddz companion {HAND} --seat 1 --play --json --samples 100 --seed 1");
    let output = stdout(paiju(&command).write_stdin("99\n33\nKK\n\n2 2\nu\nAA\n"), 0);
    let steps =
        Vec::from_iter(output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let turns = Vec::from_iter(steps.iter().map(|step| step["turn"].as_u64()));
    let [first, mine, last] = [0, 1, 2].map(Some);
    assert_eq!(turns, [first, mine, None, last, first, None, last, first]);
    assert!(steps[1]["plays"][0]["reason"].is_string() && steps[0]["plays"] == json!([]));
    assert!(steps[2]["error"].as_str().unwrap().contains("has no 3"));
    assert!(steps[5]["error"].as_str().unwrap().contains("more of the 2"));
    assert_eq!(
        (&steps[7]["hand"], &steps[7]["to_beat"]),
        (&json!("3455678XJQA222B"), &json!("AA"))
    );
    assert_eq!(steps[7]["cards_left"], json!([18, 15, 15]));

    assert_refused(&format!("ddz companion {HAND}"), "give your seat");
    assert_refused(&format!("ddz companion {HAND} --seat 0"), "starts with 20 cards");
    assert_eq!(
        json(&format!("ddz companion {HAND} --seat 0 --bottom 49S --samples 9"))["cards_left"][0],
        20
    );
}

#[test]
fn a_typed_game_is_reviewed_from_one_hand_or_from_all() {
    let history = "--history 334455667788,p,p,999XXX,JJJQQQ,p,p,KKKAAA,p,p,2222,p,p,4";
    let all = json(&format!("ddz review --deal {DEAL} {history} --samples 200 --seed 1"));
    assert_eq!(moves(&all).len(), 14);
    let one = json(&format!(
        "ddz review --hand 4JJJQQQKKKAAA2222 --seat 1 {history} --samples 200 --seed 1"
    ));
    // A seat is judged by what it saw, so the other hands change nothing but the open-hand verdict.
    for (own, known) in moves(&one).iter().zip(moves(&all).iter().filter(|it| it["seat"] == 1)) {
        for field in ["move", "played", "best", "loss", "grade", "reason", "win_rate"] {
            assert_eq!(own[field], known[field]);
        }
        assert_eq!(own["open_hands"], "unknown");
    }
    assert_eq!((moves(&one).len(), &all["moves"][13]["open_hands"]), (5, &json!("win")));

    assert_refused("ddz review", "give a record");
    assert_refused(&format!("ddz review --deal {DEAL} --history 99,33"), "play 2 of the history");
    assert_refused(&format!("ddz review --deal {DEAL} {history},5"), "the game is over");
    assert_refused(&format!("ddz review --deal {HAND},{HAND} --history 3"), "three hands");
}

fn review_of(notes: &str) -> assert_cmd::Command {
    let mut command = paiju("ddz review - --json --samples 16 --seed 1");
    command.write_stdin(notes.to_owned());
    command
}

#[test]
fn a_game_that_is_written_down_is_reviewed_as_a_typed_one() {
    let read =
        |notes: &str| serde_json::from_str::<Value>(&stdout(&mut review_of(notes), 0)).unwrap();
    let effort = "--samples 16 --seed 1";
    let typed =
        json(&format!("ddz review --hand {HAND} --seat 1 --history 99,22,p,p,34567 {effort}"));
    assert_eq!(moves(&typed)[1]["played"], "34567");
    for notes in [
        "Hand: {}\nSeat: 1\nLandlord: 99\nMe: 22\nMe: 34567",
        "# Friday\r\n{}\r\nseat 1\r\n\r\n9 9\r\n2 2\r\npass\r\n-\r\n3 4 5 6 7\r\n",
        "My hand: {}\nMy seat: 1\nHistory: 99, 22, pass\npass, 34567",
        "hand\t{}\nseat\tlandlord_down\n1. 99\n2. 22\n3. P\n4. P\n5. 3-7",
        "Hand,{}\nSeat,1\n1,Landlord,99\n2,Me,22\n3,Partner,pass\n5,Me,\"3,4,5,6,7\"",
        "我的手牌：{}\n我是地主下家\n第1轮：地主出对9，我出对2，下家不要，地主不出。\n我：顺子3到7",
        "地主下家手牌 {}\n上家：９９　我：２２　下家：过\n我：３４５６７",
        "手牌：\r{}\r座位：1\r出牌：99 22 过 过 34567",
    ] {
        assert_eq!(read(&notes.replace("{}", HAND)), typed, "{notes}");
    }
    let [first, second, third] = Vec::from_iter(DEAL.split(','))[..] else { unreachable!() };
    let notes = format!("地主：{first}\n下家：{second}\n上家：{third}\n地主：3\n上家：4\n下家：A");
    assert_eq!(
        read(&notes),
        json(&format!("ddz review --deal {DEAL} --history 3,p,4,p,A {effort}"))
    );
}

#[test]
fn a_fault_in_a_written_game_names_its_line() {
    for (notes, cause) in [
        ("Hand: {}\nLandlord: 99", "line 1: give your seat"),
        ("Hand: {}\nSeat: 4", "line 2: give your seat"),
        ("Hand: {}\nSeat: 1\nAnn: 99", "line 3: `ann` is no label"),
        ("Hand: {}\nSeat: 1\nLandlord: 99\n\nMe: 33\nMe: z", "line 5: play 2"),
        ("Hand: {}\nSeat: 1\nMe: 3", "line 3: play 1"),
        ("Hand: {}\nSeat: 1\nLandlord:", "line 3: a label has nothing"),
        ("Hand: {}\nHand: {}\nSeat: 1", "line 2: that player has a hand"),
        ("Hand: 345\nSeat: 1\n3", "starts with 17 cards"),
        ("99\n22", "needs one hand"),
        (&"3\n".repeat(40_000), "at most 64 KiB"),
    ] {
        let message = stderr(&mut review_of(&notes.replace("{}", HAND)), 2);
        assert!(message.contains(cause), "{cause}: {message}");
    }
}

#[test]
fn a_blunder_is_explained_and_a_forced_win_is_told_apart() {
    let command = format!(
        "ddz review --deal {DEAL} --history 334455667788,p,p,999XXX,p,p,B,p,p,3 --seat 1 --samples 400 --seed 1"
    );
    let last = &json(&command)["moves"][2];
    let fields = ["move", "played", "best", "grade", "missed_win"].map(|field| last[field].clone());
    assert_eq!(json!(fields), json!([8, "pass", "2222", "blunder", "2222"]));
    let review = text(&command);
    assert!(review.contains("The landlord has one card and may keep the lead."), "{review}");
    assert!(review.contains("With all hands open, a forced win was there: 2222."), "{review}");
}

#[test]
fn a_record_is_reviewed_the_same_on_any_threads() {
    for name in ["game", "online"] {
        let command =
            format!("ddz review ../doudizhu/tests/data/{name}.jsonl --samples 160 --seed 1");
        let review = json(&format!("{command} --threads 1"));
        assert_eq!(review, json(&format!("{command} --threads 2")));
        for reviewed in moves(&review) {
            let [loss, noise] = ["loss", "noise"].map(|field| reviewed[field].as_f64().unwrap());
            let is_fault =
                !["forced", "best", "good"].contains(&reviewed["grade"].as_str().unwrap());
            assert_eq!(is_fault, loss > noise && loss >= 0.04, "{reviewed}");
            assert!((0.0..=1.0).contains(&loss) && reviewed["reason"] != "");
        }
        let bids = review["bids"].as_array().unwrap();
        assert!(bids.len() >= 2 && bids.iter().all(|bid| bid["reason"] != ""), "{bids:?}");
        assert!(bids[bids.len() - 1]["move"].as_u64() < moves(&review)[0]["move"].as_u64());
        let own = Vec::from_iter(moves(&review).iter().filter(|it| it["seat"] == 1).cloned());
        assert!(!own.is_empty() && moves(&json(&format!("{command} --seat 1"))) == own);
        assert_refused(&format!("{command} --seat 3"), "0 to 2");
    }
    assert_refused("ddz review ../oldmaid/tests/data/record-1.jsonl", "oldmaid");
    stdout(&mut paiju("ddz review ../doudizhu/tests/data/game.jsonl --time 0"), 3);
}
