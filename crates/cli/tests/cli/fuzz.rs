//! Seeded mutation fuzzing of the games' files and typed lines: an answer or an error, never a panic.
//!
//! `PAIJU_FUZZ=N` runs N times as many cases.

use arena::{Game, Record};
use deck::{Generator, Lang, Localize, Seed, below};
use sanguosha::{Position, Sanguosha, Scenario};

use crate::support::{paiju, stdout};

const PIECES: [&str; 40] = [
    "",
    "0",
    "1",
    "9",
    "11",
    "255",
    "-1",
    "99999999999999999999",
    "1e9",
    "null",
    "true",
    "[]",
    "{}",
    "\"",
    ",",
    ":",
    "#",
    "->",
    " ",
    " as ",
    "当",
    "，",
    "“",
    "İ",
    "ﷺ",
    "\u{301}",
    "\\u001b",
    "♠",
    "黑桃",
    "杀",
    "闪",
    "桃",
    "诸葛亮",
    "丈八蛇矛",
    "pass",
    "hand",
    "turn",
    "3333",
    "SB",
    "10",
];

/// `text` with up to three of its stretches dropped, repeated or replaced.
fn mutate(text: &str, rng: &mut Generator) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..=below(rng, 3) {
        let start = below(rng, chars.len() + 1);
        let end = chars.len().min(start + below(rng, 4));
        let from = below(rng, chars.len() + 1);
        let piece: Vec<char> = match below(rng, 4) {
            0 => chars[from..].iter().take(below(rng, 12)).copied().collect(),
            _ => PIECES[below(rng, PIECES.len())].chars().collect(),
        };
        chars.splice(start..end, piece);
    }
    chars.into_iter().collect()
}

fn mutants(texts: &[&str], cases: usize) -> impl Iterator<Item = String> {
    let times = std::env::var("PAIJU_FUZZ").map_or(1, |times| times.parse().unwrap());
    let mut rng = Seed::new(1).generator();
    (0..cases * times).map(move |case| mutate(texts[case % texts.len()], &mut rng))
}

/// Checks that `read` takes some of the mutants and refuses some, in words.
fn fuzz<E: Localize>(text: &str, cases: usize, read: impl Fn(&str) -> Result<(), E>) {
    let mut outcomes = [0, 0];
    for mutant in mutants(&[text], cases) {
        let result =
            read(&mutant).map_err(|error| [Lang::En, Lang::Zh].map(|it| error.localized(it)));
        assert!(result.as_ref().err().is_none_or(|texts| !texts.contains(&String::new())));
        outcomes[usize::from(result.is_ok())] += 1;
    }
    assert!(!outcomes.contains(&0), "{outcomes:?}");
}

#[test]
fn sanguosha_scenarios_and_positions() {
    let scenario = include_str!("../../../sanguosha/scenarios/chain.json");
    fuzz(scenario, 3_000, |text| {
        Scenario::from_json(text)?.run(Seed::new(1), &mut |_| {}).map(drop)
    });
    let position = include_str!("../../../sanguosha-ai/examples/position.json");
    fuzz(position, 3_000, |text| Position::from_json(text)?.view().map(drop));
}

fn fuzz_record<G: Game>(text: &str) {
    let start: String = text.split_inclusive('\n').take(12).collect();
    fuzz(&start, 1_500, |text| Record::<G>::from_text(text).map(drop));
}

#[test]
fn records_of_every_game() {
    fuzz_record::<oldmaid::OldMaid>(include_str!("../../../oldmaid/tests/data/record-1.jsonl"));
    fuzz_record::<doudizhu_ai::DouDizhu>(include_str!("../../../doudizhu/tests/data/game.jsonl"));
    fuzz_record::<Sanguosha>(include_str!("../../../sanguosha/tests/data/record-1.jsonl"));
    fuzz_record::<sheep_solver::Duel>(include_str!(
        "../../../sheep-solver/tests/data/duel-1.jsonl"
    ));
}

fn typed(lines: &[&str], cases: usize) -> String {
    mutants(lines, cases).map(|line| line + "\n").collect()
}

#[test]
fn requests_to_the_dou_dizhu_bot_each_get_an_answer() {
    let request = r#"{"seat":1,"hand":"3455678XJQKKA222B","bottom":"49S","history":["99"]}"#;
    let later = r#"{"hand":"3455678XJQKKA222B","history":["99","pass","JJ","pass"]}"#;
    let input = typed(&[request, later], 3_000);
    let output = stdout(paiju("ddz bot --bot greedy --seed 1").write_stdin(input.clone()), 0);
    assert_eq!(output.lines().count(), input.lines().count());
    assert!(output.contains("{\"play\":") && output.contains("{\"error\":"));
}

#[test]
fn lines_typed_at_each_game() {
    for (command, lines) in [
        ("sgs play --bot heuristic --players 8", &["1", "? 武圣", "? Slash"][..]),
        ("ddz play --bot greedy", &["3334", "10 10", "对5"]),
        ("oldmaid play", &["1", "2 5", "move 1 3"]),
        ("ddz solve 3455667 3455XJ --play", &["55", "悔牌", "33334444#2"]),
    ] {
        let mut game = paiju(&format!("{command} --seed 1"));
        assert!(!stdout(game.write_stdin(typed(lines, 500)), 0).is_empty());
    }
}

#[test]
fn the_start_of_an_overlong_line_does_not_pass_for_the_whole() {
    let request = r#"{"hand":"3455678XJQKKA222B","history":["99"]}"#;
    let input = format!("{request}{}rest\n", " ".repeat(16 << 20));
    let output = stdout(paiju("ddz bot --bot greedy").write_stdin(input), 0);
    assert_eq!(output, "{\"error\":\"a request may have at most 16777216 bytes\"}\n");
}
