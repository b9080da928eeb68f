//! The data folder. The test that kills the process is the command line's.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use arena::Game;
use doudizhu_ai::{Action, DouDizhu};
use serde_json::{Value, json};
use table::{Error, Server};
use tempfile::tempdir;

use crate::client::{Client, get};
use crate::{GAMES, events, options, people_at, take_turn};

/// Files of format 1, which every later version must open.
const SAMPLES: [(&str, &str); 4] = [
    ("oldmaid", include_str!("../data/oldmaid.room.jsonl")),
    ("doudizhu", include_str!("../data/doudizhu.room.jsonl")),
    ("race", include_str!("../data/race.room.jsonl")),
    ("sanguosha", include_str!("../data/sanguosha.room.jsonl")),
];

fn serve_from(folder: &Path) -> Server {
    Server::start(&options().with_data(folder)).unwrap()
}

fn file(folder: &Path, room: &str) -> PathBuf {
    folder.join(format!("{room}.room.jsonl"))
}

fn resume_sample(server: &Server, room: &str) -> Client {
    Client::open(server.address(), room).enter(json!({"type": "resume", "token": "sample"}))
}

#[test]
fn every_game_goes_on_after_a_restart_and_is_scored_once() {
    let folder = tempdir().unwrap();
    for game in GAMES {
        let mut server = serve_from(folder.path());
        let mut people = people_at(&server, game, json!({}));
        for moves in [4, usize::MAX] {
            for _ in 0..moves {
                if people[0].is_over() {
                    break;
                }
                take_turn(&mut people);
            }
            drop(server);
            server = serve_from(folder.path());
            for (seat, person) in people.iter_mut().enumerate() {
                let again = person.resume_at(server.address());
                for field in ["step", "turn", "view", "legal", "result"] {
                    assert_eq!(again.state[field], person.state[field], "{game}");
                }
                assert_eq!(again.state["room"]["seats"][seat], person.state["room"]["seats"][seat]);
                assert_eq!(events(&again), events(person));
                *person = again;
            }
        }
    }
}

#[test]
fn the_samples_of_format_1_open() {
    let folder = tempdir().unwrap();
    for (room, text) in SAMPLES {
        fs::write(file(folder.path(), room), text).unwrap();
    }
    let server = serve_from(folder.path());
    assert!(server.skipped_files().is_empty(), "{:?}", server.skipped_files());
    let [oldmaid, doudizhu, race, sanguosha] =
        SAMPLES.map(|(room, _)| resume_sample(&server, room));
    let lord = &sanguosha.state["view"]["players"][0];
    assert_eq!((&lord["chair"], &lord["hand_size"]), (&json!(1), &json!(4)));
    assert_eq!(oldmaid.state["view"]["hand"], json!(["♠2", "♥6", "♣9", "♠3", "♣7"]));
    assert_eq!(
        doudizhu.state["view"]["hand"],
        json!([
            "big-joker",
            "♥2",
            "♣2",
            "♠J",
            "♠9",
            "♦9",
            "♥8",
            "♣8",
            "♠7",
            "♦7",
            "♥6",
            "♦5",
            "♠4",
            "♥4",
            "♥3"
        ])
    );
    assert_eq!(race.state["view"]["scene"]["tray"], json!([5, 9]));
    for mut ann in [oldmaid, doudizhu, race] {
        ann.play_out();
    }
}

/// Its deal has options of its own: the stacked pack and the first call that the game before left.
#[test]
fn the_sample_of_a_variants_second_game_opens() {
    let folder = tempdir().unwrap();
    fs::write(file(folder.path(), "variant"), include_str!("../data/variant.room.jsonl")).unwrap();
    let server = serve_from(folder.path());
    let view = &resume_sample(&server, "variant").state["view"];
    assert_eq!([&view["wild"], &view["cards_left"]], [&json!("5"), &json!([8, 7, 11])]);
}

/// It has a queue, a past game, and a finished one whose winner has given way to someone else.
#[test]
fn the_sample_of_a_room_with_company_opens() {
    let folder = tempdir().unwrap();
    fs::write(file(folder.path(), "company"), include_str!("../data/company.room.jsonl")).unwrap();
    let server = serve_from(folder.path());
    let mut ann = resume_sample(&server, "company");
    assert_eq!(ann.state["room"]["players"][1]["name"], "Bo");
    let record = ann.ask(json!({"type": "record", "round": 1}));
    assert!(record["text"].as_str().unwrap().contains("6642973094892593"));
    let di =
        Client::open(server.address(), "company").enter(json!({"type": "resume", "token": "di"}));
    assert_eq!(di.state["queued"], 0);
}

#[test]
fn a_line_that_was_cut_short_is_dropped_and_the_game_goes_on() {
    let (folder, (room, text)) = (tempdir().unwrap(), SAMPLES[1]);
    let torn = r#"{"seat":0,"move":{"play":["♠"#.as_bytes();
    fs::write(file(folder.path(), room), [text.as_bytes(), &torn[..torn.len() - 1]].concat())
        .unwrap();

    let server = serve_from(folder.path());
    let mut ann = resume_sample(&server, room);
    ann.play(ann.some_move());
    drop(server);
    assert_eq!(ann.resume_at(serve_from(folder.path()).address()).state["step"], ann.state["step"]);
}

#[test]
fn a_draft_that_a_crash_left_is_removed() {
    let (folder, (room, text)) = (tempdir().unwrap(), SAMPLES[1]);
    let draft = folder.path().join(format!("{room}.room.tmp"));
    fs::write(file(folder.path(), room), text).unwrap();
    fs::write(&draft, &text[..50]).unwrap();
    resume_sample(&serve_from(folder.path()), room);
    assert!(!draft.exists());
}

#[test]
fn a_game_whose_players_never_bid_stops_growing() {
    let (folder, (room, sample)) = (tempdir().unwrap(), SAMPLES[1]);
    let mut text = sample.split_inclusive('\n').next().unwrap().to_owned();
    let seed = serde_json::from_str::<Value>(&text).unwrap()["deal"]["seed"].as_u64().unwrap();
    let mut game = DouDizhu::start(&Default::default(), seed.into(), &mut |_| {}).unwrap();
    let mut moves = 0;
    while moves < 10_000 || game.turn() != Some(0) {
        text += &format!("{}\n", json!({"seat": game.turn(), "move": "pass"}));
        game.play(&Action::Pass, &mut |_| {}).unwrap();
        moves += 1;
    }
    fs::write(file(folder.path(), room), text).unwrap();

    let server = serve_from(folder.path());
    let mut ann = resume_sample(&server, room);
    assert_eq!(ann.refusal(ann.move_message(json!("pass"))), "illegal");
    ann.say("stop");
}

#[test]
fn a_damaged_file_is_named_and_left_alone() {
    let (folder, (room, text)) = (tempdir().unwrap(), SAMPLES[1]);
    fs::write(file(folder.path(), room), text).unwrap();
    let as_room = |id: &str| text.replace(r#""id":"doudizhu""#, &format!(r#""id":"{id}""#));
    let damaged = [
        ("a", String::new(), "line 1"),
        ("b", "\0\0\0\n".to_owned(), "line 1"),
        ("c", as_room("c").replace(r#""format":1"#, r#""format":2"#), "format 2"),
        ("d", as_room("d").replacen(r#"{"seat":"#, r#"{"seat":9"#, 1), "line 2"),
        ("e", as_room("e").replacen(r#"{"seat""#, "{seat", 1), "line 2"),
        ("f", as_room("f").replace(r#""host":0"#, r#""host":7"#), "seats"),
        ("g", text.to_owned(), "named"),
    ];
    for (id, text, _) in &damaged {
        fs::write(file(folder.path(), id), text).unwrap();
    }

    let server = serve_from(folder.path());
    resume_sample(&server, room).play_out();
    assert_eq!(server.skipped_files().len(), damaged.len());
    for (skipped, (id, text, words)) in server.skipped_files().iter().zip(&damaged) {
        assert_eq!(skipped.path(), file(folder.path(), id));
        assert!(skipped.to_string().contains(words), "{skipped}");
        assert_eq!(fs::read_to_string(skipped.path()).unwrap(), *text);
    }
}

#[test]
#[cfg(unix)]
fn a_move_that_cannot_be_saved_is_not_made() {
    let parent = tempdir().unwrap();
    let (folder, away) = (parent.path().join("games"), parent.path().join("away"));
    let server = serve_from(&folder);
    let mut people = people_at(&server, "sheep-duel", json!({}));
    let ann = &mut people[0];
    let (before, click) = (ann.state["view"].clone(), ann.move_message(ann.some_move()));

    fs::rename(&folder, &away).unwrap();
    assert_eq!(ann.refusal(click.clone()), "storage");
    *ann = ann.resume_at(server.address());
    assert_eq!(ann.state["view"], before);

    fs::rename(&away, &folder).unwrap();
    ann.tell(click);
    drop(server);
    assert_eq!(ann.resume_at(serve_from(&folder).address()).state["view"], ann.state["view"]);
}

#[test]
#[cfg(unix)]
fn the_room_says_while_a_bots_move_cannot_be_saved() {
    let parent = tempdir().unwrap();
    let (folder, away) = (parent.path().join("games"), parent.path().join("away"));
    let server = serve_from(&folder);
    let mut ann = Client::create(server.address(), "sheep-race", json!({"pace": "fast"}));
    ann.say("start");
    fs::rename(&folder, &away).unwrap();
    ann.until(|state| state["room"]["stalled"] == true);
    fs::rename(&away, &folder).unwrap();
    ann.until(|state| state["room"]["stalled"] == false);
}

#[test]
fn a_folder_serves_one_server_and_keeps_only_live_rooms() {
    let folder = tempdir().unwrap();
    let options = options().with_data(folder.path()).with_expiry(Duration::from_secs(3));
    let server = Server::start(&options).unwrap();
    assert!(matches!(Server::start(&options), Err(Error::DataInUse { .. })));

    let mut idle = Client::create(server.address(), "oldmaid", json!({}));
    let metadata = fs::metadata(file(folder.path(), &idle.room)).unwrap();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&metadata) & 0o777, 0o600);
    assert!(metadata.is_file());
    Client::create(server.address(), "oldmaid", json!({})).say("leave");
    assert_eq!(idle.last_words(), "expired");
    assert_eq!(get(server.address(), &format!("/api/rooms/{}", idle.room)).status, 404);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "only the lock is left");
}
