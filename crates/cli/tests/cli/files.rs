//! What holds for every file that a command reads or writes.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::tempdir;

use crate::support::{paiju, stderr, stdout};

/// Each command that writes, up to the name of its file.
const WRITERS: [&str; 10] = [
    "oldmaid play --record",
    "ddz play --bot greedy --record",
    "sgs play --bot random --record",
    "sheep play --record",
    "sheep generate --out",
    "sheep deal level.json --out",
    "sheep view level.json --out",
    "sheep sweep kinds=6..7 --games 2 --players random --svg",
    "sheep sweep kinds=6..7 --games 2 --players random --csv",
    "oldmaid match random random --games 2 --csv",
];

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compat/data").join(name)).unwrap()
}

fn write_with(writer: &str, folder: &Path) -> assert_cmd::Command {
    fs::write(folder.join("level.json"), sample("level.json")).unwrap();
    let mut command = paiju(&format!("--seed 1 {writer} file"));
    command.current_dir(folder).write_stdin("");
    command
}

/// A command that waits for input, once it has printed its first line.
fn waiting(args: &str, folder: &Path) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paiju"));
    command.args(args.split(' ')).current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child
}

#[test]
fn no_command_replaces_an_unfinished_game_or_a_file_of_another_kind() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("file");
    let precious = [
        sample("doudizhu-unfinished.jsonl"),
        sample("saved-game.json"),
        b"My notes, kept\n".to_vec(),
        b"name,salary\nBo,5\n".to_vec(),
        b"<!doctype html><title>Mine</title>".to_vec(),
        br#"<svg xmlns="http://www.w3.org/2000/svg"/>"#.to_vec(),
    ];
    for writer in WRITERS {
        let level =
            (!writer.ends_with("--out") || writer.contains("view")).then(|| sample("level.json"));
        for old in precious.iter().chain(&level) {
            fs::write(&file, old).unwrap();
            let message = stderr(&mut write_with(writer, folder.path()), 2);
            assert!(message.contains("file holds"), "{writer}: {message}");
            assert_eq!(&fs::read(&file).unwrap(), old, "{writer}");
        }
    }
}

#[test]
fn every_command_replaces_an_empty_file_and_its_own_output_but_no_read_only_file() {
    for writer in WRITERS {
        let folder = tempdir().unwrap();
        let file = folder.path().join("file");
        fs::write(&file, "").unwrap();
        stdout(&mut write_with(writer, folder.path()), 0);
        stdout(&mut write_with(writer, folder.path()), 0);
        assert_ne!(fs::read(&file).unwrap(), b"", "{writer}");

        fs::write(&file, "").unwrap();
        let mut permissions = file.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&file, permissions).unwrap();
        assert!(stderr(&mut write_with(writer, folder.path()), 1).contains("cannot write file"));
        assert_eq!(fs::read(&file).unwrap(), b"", "{writer}");
    }
}

#[test]
fn a_game_that_is_being_played_is_refused_to_a_second_process() {
    for (game, name) in [
        ("oldmaid", "oldmaid-unfinished.jsonl"),
        ("ddz", "doudizhu-unfinished.jsonl"),
        ("sgs", "sanguosha-unfinished.jsonl"),
        ("sheep", "saved-game.json"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("game"), sample(name)).unwrap();
        let resume = format!("{game} play --resume game");
        let first = waiting(&resume, folder.path());
        for second in [&resume, &format!("{game} play --record game")] {
            let message = stderr(paiju(second).current_dir(&folder).write_stdin(""), 1);
            assert!(message.contains("in use"), "{second}: {message}");
        }
        assert!(first.wait_with_output().unwrap().status.success());
        stdout(paiju(&resume).current_dir(&folder).write_stdin(""), 0);
    }
}

#[test]
fn a_record_that_is_cut_at_any_byte_keeps_its_whole_moves() {
    let context = paiju::Context::new(paiju::Seed::new(0));
    for name in ["oldmaid", "doudizhu", "sheep-duel", "sanguosha-unfinished", "sanguosha"] {
        let whole = sample(&format!("{name}.jsonl"));
        let header = whole.iter().position(|&byte| byte == b'\n').unwrap();
        // Every cut replays the game, so a long one is cut only in its first moves.
        for (cut, zeros) in (header..whole.len().min(2_500)).flat_map(|cut| [(cut, 0), (cut, 9)]) {
            let text = files::decode(&[&whole[..cut], &[0; 9][..zeros]].concat()).unwrap();
            let mut replay = paiju::Replay::default();
            replay.file = text;
            let answer = paiju::Call::run(replay, &context).unwrap();
            let moves =
                whole[header + 1..=cut.max(header)].iter().filter(|&&byte| byte == b'\n').count();
            assert_eq!(answer.moves, Some(moves), "{name} cut at {cut}, with {zeros} zeros");
        }
    }
}

#[cfg(unix)]
#[test]
fn writing_to_standard_output_by_name_adds_to_a_log() {
    let folder = tempdir().unwrap();
    let log = folder.path().join("log");
    fs::write(&log, "earlier\n").unwrap();
    let args = "oldmaid match random random --games 2 --lang en --csv /dev/stdout".split(' ');
    let output = fs::File::options().append(true).open(&log).unwrap();
    assert!(
        Command::new(env!("CARGO_BIN_EXE_paiju"))
            .args(args)
            .stdout(output)
            .status()
            .unwrap()
            .success()
    );
    let text = fs::read_to_string(&log).unwrap();
    assert!(text.starts_with("earlier\ndeal,seed,") && text.contains("of 2 games"), "{text}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_killed_command_leaves_no_temporary_file() {
    let folder = tempdir().unwrap();
    let args =
        "oldmaid match random random --games 1000000000 --threads 1 --csv rows.csv".split(' ');
    let mut child =
        Command::new(env!("CARGO_BIN_EXE_paiju")).args(args).current_dir(&folder).spawn().unwrap();
    let is_draft = |entry: fs::DirEntry| {
        let is_inside = fs::read_link(entry.path()).is_ok_and(|target| target.starts_with(&folder));
        is_inside && entry.path().is_file()
    };
    while !fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().flatten().any(is_draft) {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
