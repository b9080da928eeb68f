//! The three tools.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use table::Server;

use crate::client::{Client, code_of, get, post};
use crate::{list, options, serve};

const LAYOUT: &str = include_str!("../../../sheep-solver/tests/data/layout.json");

fn tool(server: &Server, name: &str, request: Value) -> Value {
    post(server.address(), &format!("/api/tools/{name}"), &request).json()
}

#[test]
fn splits_come_best_first_a_page_at_a_time() {
    let server = serve();
    let all = tool(&server, "split", json!({"hand": "3 3 3 4 5 6 7 8 9 10"}));
    assert_eq!((&all["count"], &all["fewest_plays"]), (&json!(44), &json!(2)));
    assert_eq!((list(&all["splits"]).len(), &all["splits"][0][1]["cards"]), (44, &json!("56789X")));
    let page = tool(&server, "split", json!({"hand": "333456789T", "offset": 40, "limit": 10}));
    assert_eq!(list(&page["splits"]), &list(&all["splits"])[40..]);

    let with = tool(&server, "split", json!({"hand": "333456789X", "with": ["333"]}));
    let has_trio = |split: &&Value| list(split).iter().any(|play| play["cards"] == "333");
    assert_eq!(with["count"], list(&all["splits"]).iter().filter(has_trio).count());
}

#[test]
fn an_endgame_is_played_out_as_its_verdict_says() {
    let server = serve();
    let mut request = json!({"hands": ["AAAA6667", "2KQJ3333", "4"], "turn": 1, "moves": []});
    let mut answer = tool(&server, "endgame", request.clone());
    let winning = list(&answer["moves"]).iter().filter(|choice| choice["verdict"] == "win");
    assert_eq!(Vec::from_iter(winning.map(|choice| &choice["move"]["cards"])), ["3"]);
    while answer["winner"].is_null() {
        assert_eq!(answer["verdict"], if answer["turn"] == 0 { "lose" } else { "win" });
        request["moves"].as_array_mut().unwrap().push(answer["best"].clone());
        answer = tool(&server, "endgame", request.clone());
    }
    assert!(answer["winner"] != 0 && answer["best"].is_null());

    let typed = json!({"hands": ["3 k", "45A"], "beat": "9", "moves": ["k", "pass"]});
    assert_eq!(tool(&server, "endgame", typed)["hands"], json!(["3", "45A"]));
}

#[test]
fn a_level_gets_a_solution_and_a_sandboxed_page() {
    let server = serve();
    let request = json!({"level": LAYOUT, "map_seed": "1,2,3,4", "title": "</script>a.json"});
    let answer = tool(&server, "level", request);
    assert_eq!((&answer["verdict"], &answer["map_seed"]), (&json!("solved"), &json!("1,2,3,4")));
    let level = sheep_solver::Layout::from_json(LAYOUT).unwrap().deal("1,2,3,4".parse().unwrap());
    sheep_solver::Solution::from_json(&answer["steps"].to_string())
        .unwrap()
        .verify(&sheep_solver::Game::new(&level))
        .unwrap();

    let page = get(server.address(), answer["viewer"].as_str().unwrap());
    assert!(page.body.contains("a.json") && !page.body.contains("</script>a.json"));
    assert!(page.header("content-security-policy").unwrap().starts_with("sandbox allow-scripts;"));
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let server = serve();
    for (name, request, code, words) in [
        ("split", json!({"hand": "33333"}), "bad_input", "3"),
        ("split", json!({"hand": "34", "with": ["55"]}), "bad_input", "5"),
        ("split", json!({"hand": "34", "offset": u64::MAX}), "bad_request", "10000"),
        ("split", json!({"hand": "34", "kicker": false}), "bad_request", "kickers"),
        ("endgame", json!({"hands": []}), "bad_input", "0"),
        ("endgame", json!({"hands": ["3", "?"]}), "bad_input", "peasant 1"),
        ("endgame", json!({"hands": ["T B", "4"]}), "bad_input", "write 10 for a ten"),
        ("endgame", json!({"hands": ["3", "4"], "beat": "5", "by": 0}), "bad_input", "is to move"),
        (
            "endgame",
            json!({"hands": ["3", "4"], "turn": u64::MAX, "beat": "5"}),
            "bad_input",
            "seat",
        ),
        ("endgame", json!({"hands": ["35", "46"], "moves": ["5", "4"]}), "bad_input", "move 2"),
        ("level", json!({"level": "{"}), "bad_input", "line 1"),
        ("level", json!({"level": LAYOUT, "props": "fly"}), "bad_input", "fly"),
    ] {
        let answer = tool(&server, name, request);
        assert_eq!(code_of(&answer), code, "{answer}");
        assert!(answer["text"]["en"].as_str().unwrap().contains(words), "{answer}");
    }
}

#[test]
fn solver_work_is_bounded_and_holds_up_no_room() {
    let server = Server::start(&options().with_tool_time(Duration::from_millis(400))).unwrap();
    let mut ann = Client::create(server.address(), "sheep-duel", json!({}));
    let hands = ["3445677899XJJQKKA22B", "3355667889XXJQKA2", "34456789XJQQKAA2S"];
    let (done, answers) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| done.send(tool(&server, "endgame", json!({"hands": hands}))));
        }
        let mut answers = answers.iter().take(12);
        assert!(answers.any(|answer| answer["code"] == "busy"));
        ann.say("start");
        ann.play(ann.some_move());
        let undecided = |choice: &Value| choice["verdict"] == "unknown";
        assert!(
            answers.any(|answer| answer["moves"]
                .as_array()
                .is_some_and(|all| all.iter().any(undecided)))
        );
    });
}

#[test]
fn a_seed_is_made_up_only_if_allowed_and_the_answer_says_so() {
    let server = serve();
    let random = tool(&server, "level", json!({"level": LAYOUT}));
    assert_eq!(random["random_seed"], true);
    let again = json!({"level": LAYOUT, "map_seed": random["map_seed"], "steps": random["steps"]});
    let again = tool(&server, "level", again);
    assert_eq!((&again["steps"], &again["random_seed"]), (&random["steps"], &json!(false)));

    let reply = r#"{"err_code": 0, "data": {"map_seed": [1, 2, 3, 4]}}"#;
    let replied =
        tool(&server, "level", json!({"level": LAYOUT, "reply": reply, "random_seed": false}));
    assert_eq!((&replied["map_seed"], &replied["random_seed"]), (&json!("1,2,3,4"), &json!(false)));
    for (request, code) in [
        (json!({"level": LAYOUT, "random_seed": false}), "needs_seed"),
        (
            json!({"level": LAYOUT, "reply": reply.replace("1, 2, 3, 4", "0, 0, 0, 0")}),
            "needs_seed",
        ),
        (json!({"level": reply}), "needs_map"),
        (json!({"level": LAYOUT, "steps": []}), "bad_input"),
    ] {
        let response = post(server.address(), "/api/tools/level", &request);
        assert!(response.status == 400 && response.body.contains(code), "{}", response.body);
    }
}
