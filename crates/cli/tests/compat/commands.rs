//! Runs the cases of `commands.txt`, whose opening lines explain its format.

use std::fs;

use serde_json::{Value, json};

use crate::pins::{ALL, Pinned, Pins, json_values};
use crate::{copy_of, paiju};

fn run_cases(group: &str) {
    let mut pins = Pins::open(group);
    for case in include_str!("commands.txt").split("\n$ ").skip(1) {
        if group_of(case) == group {
            run_case(case, &mut pins);
        }
    }
    pins.finish();
}

fn group_of(case: &str) -> &str {
    let word = case.split_whitespace().next().unwrap();
    if ["ddz", "sheep", "oldmaid", "sgs", "replay"].contains(&word) { word } else { "others" }
}

fn run_case(case: &str, pins: &mut Pins) {
    let line = case.lines().next().unwrap();
    let part = |mark| case.lines().skip(1).find_map(|line| line.strip_prefix(mark)).map(str::trim);
    let pinned = part('~').map(Pinned::AllBut).or(part('=').map(Pinned::Only)).unwrap_or(ALL);
    let folder = copy_of("data");

    let mut command = assert_cmd::Command::from_std(paiju());
    command.current_dir(&folder).args(line.replace("--seed none", "").split_whitespace());
    for (flag, value) in [("--seed", "7"), ("--threads", "1"), ("--lang", "en")] {
        if !line.contains(flag) {
            command.args([flag, value]);
        }
    }
    let input = part('<').unwrap_or_default();
    command.write_stdin(match input.strip_prefix('@') {
        Some(file) => fs::read(folder.path().join(file)).unwrap(),
        None => format!("{}\n", input.replace(" | ", "\n")).into_bytes(),
    });
    let output = command.output().unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();

    pins.check(&format!("{line}: exit"), &json!(output.status.code()), ALL);
    // A refusal that printed nothing may print its cause as JSON in a later release.
    let printed = json_values(&stdout).filter(|values| !values.is_empty());
    if let Some(values) = printed.filter(|_| pins.expects(line)) {
        pins.check(line, &json!(values), pinned);
    }
    for file in part('>').unwrap_or_default().split_whitespace() {
        let content = match file {
            "-" => csv_rows(&stdout),
            _ => fs::read_to_string(folder.path().join(file))
                .map_or(Value::Null, |text| content_of(file, &text)),
        };
        pins.check(&format!("{line}: {file}"), &content, pinned);
    }
}

fn content_of(file: &str, text: &str) -> Value {
    match file.rsplit('.').next().unwrap() {
        "csv" => csv_rows(text),
        markup @ ("svg" | "html") => json!(text.contains(&format!("<{markup}"))),
        _ => json!(json_values(text)),
    }
}

/// Each row as an object. A key holds its column's number too, since scripts read by position.
fn csv_rows(text: &str) -> Value {
    let mut rows = text.lines().map(|line| line.split(','));
    let names = rows.next().into_iter().flatten().enumerate();
    let keys: Vec<_> = names.map(|(column, name)| format!("{column}:{name}")).collect();
    let cell = |text: &str| serde_json::from_str(text).unwrap_or(json!(text));
    rows.map(|row| keys.iter().zip(row.map(cell)).collect::<Value>()).collect()
}

#[test]
fn ddz() {
    run_cases("ddz");
}

#[test]
fn sheep() {
    run_cases("sheep");
}

#[test]
fn oldmaid() {
    run_cases("oldmaid");
}

#[test]
fn sgs() {
    run_cases("sgs");
}

#[test]
fn replay() {
    run_cases("replay");
}

#[test]
fn others() {
    run_cases("others");
}
