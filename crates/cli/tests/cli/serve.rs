//! `paiju serve`.

#[path = "../../../table/tests/table/client.rs"]
mod client;

use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::tempdir;

use self::client::{Client, request};
use crate::support::{assert_refused, paiju, stderr};

/// A `paiju serve`, which is killed as `kill -9` does when this is dropped.
struct Serving {
    process: Child,
    address: SocketAddr,
}

impl Serving {
    fn start(data: &Path, args: &str) -> Serving {
        Serving::start_with(Command::new(env!("CARGO_BIN_EXE_paiju")), data, args)
    }

    fn start_with(mut paiju: Command, data: &Path, args: &str) -> Serving {
        let mut process = paiju
            .args(format!("serve --port 0 --json --lang en {args} --data").split_whitespace())
            .arg(data)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let told: Value = serde_json::from_str(&line).unwrap();
        let address = format!("127.0.0.1:{}", told["port"]).parse().unwrap();
        let serving = Serving { process, address };
        assert_eq!(told["url"], format!("http://{address}/"));
        serving
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Plays until the server dies, and gives the round and step after the last acknowledged move.
fn play_until_killed(ann: &mut Client, acknowledged: impl Fn()) -> (u64, u64) {
    let mut last = progress(ann);
    loop {
        let message = match (ann.has_turn(), ann.state["room"]["phase"] == "playing") {
            (true, _) => ann.move_message(ann.some_move()),
            (false, false) => json!({"type": "start"}),
            (false, true) if ann.receive().is_some() => continue,
            (false, true) => return last,
        };
        let Some(answer) = ann.try_ask(message) else { return last };
        assert_eq!(answer["type"], "ok", "{answer}");
        last = progress(ann);
        acknowledged();
    }
}

fn progress(ann: &Client) -> (u64, u64) {
    (ann.state["room"]["round"].as_u64().unwrap(), ann.state["step"].as_u64().unwrap())
}

#[test]
fn no_acknowledged_move_is_lost_to_kill_9() {
    let data = tempdir().unwrap();
    let mut server = Serving::start(data.path(), "");
    let mut people = ["oldmaid", "doudizhu", "sheep-duel", "sheep-solo"]
        .map(|game| Client::create(server.address, game, json!({})));

    for moves in [5, 20, 35, 50] {
        let (acknowledge, acknowledged) = std::sync::mpsc::channel();
        let promised = thread::scope(|scope| {
            let playing = people.each_mut().map(|ann| {
                scope.spawn(|| play_until_killed(ann, || acknowledge.send(()).unwrap()))
            });
            // The kill falls while all four rooms are in the middle of something.
            let in_time =
                (0..moves).all(|_| acknowledged.recv_timeout(Duration::from_secs(60)).is_ok());
            drop(server);
            assert!(in_time);
            playing.map(|thread| thread.join().unwrap())
        });

        server = Serving::start(data.path(), "");
        for (ann, promised) in people.iter_mut().zip(promised) {
            let again = ann.resume_at(server.address);
            assert!(progress(&again) >= promised, "{promised:?} became {}", again.state);
            // A seat that was to move finds the game exactly as it left it.
            if ann.has_turn() && progress(&again) == progress(ann) {
                assert_eq!(again.state["view"], ann.state["view"]);
            }
            *ann = again;
        }
    }
}

#[test]
#[cfg(unix)]
fn idle_connections_leave_descriptors_for_saving_moves() {
    let (data, mut limited) = (tempdir().unwrap(), Command::new("sh"));
    limited.args(["-c", r#"ulimit -n 256 && exec "$0" "$@""#, env!("CARGO_BIN_EXE_paiju")]);
    let server = Serving::start_with(limited, data.path(), "--seed 1");
    let mut ann = Client::create(server.address, "oldmaid", json!({}));
    let _idle = Vec::from_iter((0..300).map(|_| client::connect(server.address)));
    // Let the server accept all that it will.
    thread::sleep(Duration::from_millis(500));
    ann.say("start");
    ann.play_out();
}

#[test]
fn it_warns_of_a_damaged_file_and_of_a_seed_and_serves_all_the_same() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("abc.room.jsonl"), "{\n").unwrap();
    let mut server = Serving::start(data.path(), "--seed 1 --allow-host cards.test");
    let status = |host| request(server.address, "GET /viewer/table.js", host, "").status;
    assert_eq!([status("Host: cards.test\r\n"), status("Host: other.test\r\n")], [200, 403]);

    let second = stderr(paiju("serve --port 0 --data").arg(data.path()), 1);
    assert!(second.contains("another server"), "{second}");

    let (mut notes, mut pipe) = (String::new(), server.process.stderr.take().unwrap());
    drop(server);
    pipe.read_to_string(&mut notes).unwrap();
    assert!(notes.contains("abc.room.jsonl: line 1") && notes.contains("with --seed"), "{notes}");
}

#[test]
fn a_taken_port_or_a_bad_address_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let args = format!("serve --port {}", taken.local_addr().unwrap().port());
    assert!(stderr(&mut paiju(&args), 1).contains("choose another port"));
    assert!(stderr(&mut paiju(&format!("{args} --lang zh")), 1).contains("换一个端口"));
    assert_refused("serve --host 127.0.0.1:80", "with no port");
    assert_refused("serve --allow-host http://cards.test", "no scheme");
}
