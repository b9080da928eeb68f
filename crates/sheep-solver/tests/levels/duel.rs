use arena::{Game, Player, Record, Seated, check_game};
use deck::Seed;
use sheep_solver::{Duel, DuelBot, DuelError, DuelOptions, DuelView};

fn played(options: &DuelOptions, seed: u64, bots: [DuelBot; 2]) -> Record<Duel> {
    let players = bots.map(|bot| Player::bot(bot.name(), bot.name()));
    let mut record = Record::new(options.clone(), Seed::new(seed), players).unwrap();
    let mut seats = [0, 1].map(|seat| Seated::new(bots[seat], seat));
    while let Some(tile) = seats.iter_mut().find_map(|seat| seat.choose(&record)) {
        record.play(tile).unwrap();
    }
    record
}

fn tiles_in(view: &DuelView) -> usize {
    view.board().count() + view.trays().concat().len() + 3 * view.triples().iter().sum::<usize>()
}

#[test]
fn conforms_to_the_arena() {
    for (tiles, kinds) in [(60, 6), (27, 3), (45, 15), (3, 1)] {
        let options = DuelOptions::default().with_tiles(tiles).with_kinds(kinds);
        let is_whole = |duel: &Duel| match tiles_in(&duel.view(0)) {
            found if found == tiles => Ok(()),
            found => Err(format!("there are {found} tiles")),
        };
        check_game(&options, Seed::new(1), 15, is_whole).unwrap();
    }
}

#[test]
fn a_full_tray_loses_and_a_cleared_board_goes_by_triples() {
    let mut endings = [0; 3];
    for seed in 0..200 {
        let options = DuelOptions::default().with_tiles(24).with_kinds(4);
        let record = played(&options, seed, [DuelBot::Greedy, DuelBot::Random]);
        let (view, outcome) = (record.game().view(0), record.game().outcome().unwrap());
        let [first, second] = view.triples();
        let (ending, winners) = match view.trays().iter().position(|tray| tray.len() == 7) {
            Some(full) => (0, vec![1 - full]),
            None if first == second => (1, vec![]),
            None => (2, vec![usize::from(second > first)]),
        };
        assert!(ending == 0 || view.board().count() == 0);
        assert_eq!(outcome.winners().collect::<Vec<_>>(), winners);
        endings[ending] += 1;
    }
    assert!(!endings.contains(&0), "{endings:?}");
}

#[test]
fn hidden_tiles_differ_between_worlds_with_one_view() {
    let duel = Duel::start(&DuelOptions::default(), Seed::new(2), &mut |_| {}).unwrap();
    let view = duel.view(0);
    assert!(view.board().any(|tile| tile.kind().is_none()));
    let world = Duel::sample(&view, &mut Seed::new(3).generator());
    assert!(world != duel && world.view(0) == view);
}

#[test]
fn refuses_an_impossible_board() {
    for (tiles, kinds) in [(0, 1), (10, 2), (9, 4), (60, 0), (usize::MAX, 6)] {
        let options = DuelOptions::default().with_tiles(tiles).with_kinds(kinds);
        let started = Duel::start(&options, Seed::new(1), &mut |_| {});
        assert!(matches!(started, Err(DuelError::Board(_))), "{tiles} tiles of {kinds} kinds");
    }
}

#[test]
fn a_record_of_format_1_still_opens() {
    let record = Record::<Duel>::from_text(include_str!("../data/duel-1.jsonl")).unwrap();
    assert!(record.game().outcome().is_some());
}
