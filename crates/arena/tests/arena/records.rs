use arena::{Game, HighCard, Player, Record, RecordError, Seated, Uniform, recorded_game};
use deck::Seed;
use proptest::prelude::*;

const SAMPLE: &str = include_str!("../data/record-1.jsonl");

fn finish(mut record: Record<HighCard>) -> Record<HighCard> {
    let mut seats = [0, 1].map(|seat| Seated::new::<HighCard>(Uniform, seat));
    while let Some(action) = seats.iter_mut().find_map(|seat| seat.choose(&record)) {
        record.play(action).unwrap();
    }
    record
}

fn read(text: &str) -> Result<Record<HighCard>, RecordError> {
    Record::from_text(text)
}

fn edited(line: usize, edit: impl Fn(&str) -> String) -> String {
    let edit =
        |(number, text): (usize, &str)| if number == line { edit(text) } else { text.into() };
    (1..).zip(SAMPLE.lines()).map(edit).map(|line| line + "\n").collect()
}

#[test]
fn a_record_of_format_1_is_read_and_written_as_it_always_was() {
    let players = [Player::person("小明"), Player::bot("Bot", "random")];
    let record = finish(Record::new((), Seed::new(7), players).unwrap());
    assert_eq!(record.to_text(), SAMPLE);
    assert_eq!(read(SAMPLE).unwrap().game(), record.game());
    assert_eq!(recorded_game(SAMPLE).unwrap(), "high-card");
}

#[test]
fn a_game_that_is_killed_at_any_byte_resumes_to_the_same_end() {
    for end in SAMPLE.find('\n').unwrap()..SAMPLE.len() {
        let record = read(&SAMPLE[..end]).unwrap();
        let is_whole = SAMPLE[..end].ends_with('\n') || SAMPLE[end..].starts_with('\n');
        assert_eq!(record.torn_line().is_none(), is_whole, "at byte {end}");
        assert_eq!(finish(record).to_text(), SAMPLE, "at byte {end}");
    }
}

#[test]
fn damage_is_reported_at_its_move() {
    let other_card = read(SAMPLE).unwrap().moves()[4].1;
    let action = |card: u8| {
        move |line: &str| {
            let mut line: serde_json::Value = serde_json::from_str(line).unwrap();
            line["action"] = card.into();
            line.to_string()
        }
    };
    for (text, bad_move, cause) in [
        (edited(4, action(99)), 3, "not legal: 99 is not in the hand"),
        (edited(4, action(other_card)), 3, "checksum"),
        (edited(3, |_| String::new()), 2, "missing or repeated"),
        (edited(3, |line| line.replace("\"seat\":1", "\"seat\":0")), 2, "seat 1's turn"),
        (edited(5, |line| line[..20].into()), 4, "cannot read the line"),
        (edited(7, |line| line[..20].into()), 6, "cannot read the line"),
        (edited(2, |_| format!("{{\"action\":[{}0]}}", "0,".repeat(40_000))), 1, "65536 bytes"),
        (edited(2, |line| line.replace("seat", "chair")), 1, "chair"),
        (edited(7, |line| line.replace("\"points\":[", "\"points\":[5,")), 6, "outcome"),
        (format!("{SAMPLE}{{\"action\":1}}\n"), 7, "already over"),
    ] {
        let error = read(&text).unwrap_err();
        assert_eq!(error.bad_move(), Some(bad_move), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_bad_header_is_named() {
    for (text, cause) in [
        (" \n".to_owned(), "empty"),
        ("hello".to_owned(), "line 1: cannot read the record's header"),
        (SAMPLE.replace("\"format\":1", "\"format\":2,\"new\":0"), "format 2"),
        (SAMPLE.replace("high-card", "chess"), "\"chess\""),
        (SAMPLE.replace("{\"name\":\"小明\"},", ""), "2 seats, but 1 players"),
        (SAMPLE.replace("null", "[1]"), "options"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.to_string().contains(cause) && error.bad_move().is_none(), "{error}");
    }
}

#[test]
fn takes_untidy_text_new_names_and_bare_actions() {
    let record = read(SAMPLE).unwrap();
    let untidy =
        format!("\u{feff}\r\n{}", SAMPLE.replace('\n', " \r\n\r\n").replace("小明", "Ann"));
    let wide = SAMPLE.replace(':', "：").replace(',', "，").replace('"', "”");
    for text in [untidy, wide, SAMPLE.replace('\n', "\r")] {
        assert_eq!(read(&text).unwrap().game(), record.game());
    }

    let mut bare = SAMPLE.lines().next().unwrap().to_owned();
    bare.extend(record.moves().iter().map(|(_, card)| format!("\n{{\"action\": {card}}}")));
    assert!(read(&bare).unwrap().game().outcome().is_some());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 2_000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_changed_byte_never_passes_for_another_game(at in 0..SAMPLE.len(), byte in 32u8..127) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes[at] = byte;
        if let Ok(record) = read(&String::from_utf8_lossy(&bytes)) {
            let whole = read(SAMPLE).unwrap();
            prop_assert!(record.game() == whole.game() || record.torn_line().is_some());
        }
    }
}
