//! What every `paiju GAME match` shares.

use serde_json::Value;

use crate::support::{assert_refused, json, paiju, stderr, stdout, text};

const MATCH: &str = "oldmaid match hard textbook --seed 3 --block 10";
const HEADER: &str = "deal,seed,side,seats,score,points\n";

/// The rows of a match, without the header.
fn rows(flags: &str) -> String {
    text(&format!("{MATCH} {flags} --csv -")).strip_prefix(HEADER).unwrap().to_owned()
}

#[test]
fn the_csv_has_each_deal_from_each_side_and_adds_up_to_the_win_rate() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.csv");
    let report = json(&format!("{MATCH} --games 39 --csv {}", path.display()));
    let csv = std::fs::read_to_string(path).unwrap();
    assert_eq!(csv, HEADER.to_owned() + &rows("--games 39"));

    let games: Vec<Vec<&str>> = csv.lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert_eq!((games.len(), &report["games"]), (40, &40.into()));
    for (number, game) in games.iter().enumerate() {
        assert_eq!([game[0], game[2]], [number / 2, number % 2].map(|n| n.to_string()));
        assert_eq!(game[1], games[number ^ 1][1], "both sides get the same deal");
    }
    let wins: f64 = games.iter().map(|game| game[4].parse::<f64>().unwrap()).sum();
    assert_eq!(report["win_rate"], wins / 40.0);
}

#[test]
fn slices_and_threads_give_the_games_of_the_whole() {
    let whole = rows("--games 100 --threads 1");
    assert_eq!(whole, rows("--games 100 --threads 2"));
    assert_eq!(whole, rows("--games 60") + &rows("--games 40 --first-deal 30"));
}

#[test]
fn running_out_of_time_reports_the_finished_deals_and_exits_with_3() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = paiju(&format!("{MATCH} --games 1000000000 --time 0.1 --csv a.csv --json"));
    let report: Value = serde_json::from_str(&stdout(command.current_dir(&folder), 3)).unwrap();
    let csv = std::fs::read_to_string(folder.path().join("a.csv")).unwrap();
    let games = csv.lines().count() - 1;
    assert!(report["games"] == games && games.is_multiple_of(2), "{report}");

    let shown = stdout(&mut paiju(&format!("{MATCH} --games 1000000000 --time 0.01")), 3);
    assert!(shown.starts_with("Stopped short"), "{shown}");
}

#[test]
fn a_csv_that_cannot_be_written_is_refused_before_the_match() {
    assert_refused(&format!("{MATCH} --csv - --json"), "give --csv a file");
    let message = stderr(&mut paiju(&format!("{MATCH} --games 1000000000 --csv no/such.csv")), 1);
    assert!(message.contains("cannot write no/such.csv"), "{message}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_the_match() {
    let mut command = paiju(&format!("{MATCH} --games 1000000000 --csv /dev/full"));
    command.timeout(std::time::Duration::from_secs(120));
    assert!(stderr(&mut command, 1).contains("cannot write /dev/full"));
}
