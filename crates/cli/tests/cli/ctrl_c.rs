//! Ctrl-C on a real terminal, where the line editor handles signals too.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use rexpect::session::{PtySession, spawn_command};

const PATIENCE_MS: u64 = 120_000;

fn on_terminal(args: &str) -> PtySession {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paiju"));
    command.args(args.split(' ')).args(["--lang", "en"]).env("TERM", "xterm").env("NO_COLOR", "1");
    spawn_command(command, Some(PATIENCE_MS)).unwrap()
}

#[test]
fn it_stops_a_bot_that_thinks_after_a_line_was_typed() {
    let mut game = on_terminal("ddz play --landlord 0 --seed 1 --move-time 100000");
    game.exp_string("Hand    ").unwrap();
    let lowest = game.exp_regex(r"\w").unwrap().1;
    game.exp_string("> ").unwrap();
    game.send_line(&lowest).unwrap();
    game.exp_regex("You( play|:)").unwrap();
    game.send_control('c').unwrap();
    game.exp_string("Left unfinished").unwrap();
}

#[test]
fn it_stops_each_search_of_a_puzzle_and_keeps_the_puzzle() {
    let hands = "3455677889XXXJJQQQAB 334457799XJQKAA22 345666889JKKKA22S";
    let mut puzzle = on_terminal(&format!("ddz solve {hands} --play --time 100000"));
    for _ in 0..2 {
        puzzle.exp_string("Ctrl-C stops").unwrap();
        sleep(Duration::from_millis(100));
        puzzle.send_control('c').unwrap();
        puzzle.exp_string("Unknown").unwrap();
        puzzle.exp_string("> ").unwrap();
        puzzle.send_line("").unwrap();
    }
}
