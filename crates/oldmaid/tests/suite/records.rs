//! A record in format 1, which must replay for good, and the stats that it gives.

use arena::{Game, Record};
use deck::Lang;
use oldmaid::{Action, OldMaid, Stats};

const SAMPLE: &str = include_str!("../data/record-1.jsonl");

#[test]
fn the_sample_replays_to_the_same_end() {
    let record = Record::<OldMaid>::from_text(SAMPLE).unwrap();
    assert_eq!(record.to_text(), SAMPLE.replace("\r\n", "\n"));
    assert_eq!(record.game().turn(), None);
    let names: Vec<&str> = record.players().iter().map(|player| player.name.as_str()).collect();
    let end = record.events().last().unwrap();
    assert_eq!(end.text(&names, Lang::En), "hard and Ann were each left with big-joker");
}

#[test]
fn an_action_with_an_unknown_field_is_refused() {
    let read = serde_json::from_str::<Action>;
    assert_eq!(read(r#"{"move":{"from":0,"to":2}}"#).unwrap(), Action::Move { from: 0, to: 2 });
    assert!(read(r#"{"move":{"from":0,"to":2,"card":1}}"#).is_err());
}

#[test]
fn stats_count_each_players_games_and_choices() {
    let record = Record::<OldMaid>::from_text(SAMPLE).unwrap();
    let mut stats = Stats::default();
    (0..2).for_each(|_| stats.add(&record));
    for (seat, player) in stats.players().iter().enumerate() {
        let offers = record.moves().iter().filter(|&&made| made == (seat, Action::Offer)).count();
        let wins = 2 * u64::from(record.game().out().contains(&seat));
        assert_eq!((player.games, player.wins, player.offers), (2, wins, 2 * offers as u64));
    }
    let [textbook, hard, _] = stats.players() else { panic!("there are three players") };
    assert_eq!((textbook.mixes, hard.mixes), (0, hard.offers));
}
