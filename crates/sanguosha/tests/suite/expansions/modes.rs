//! 斗地主 and 2v2, and the options that choose packs and modes.

use arena::{Game, Record};
use deck::Seed;
use sanguosha::{Ending, GameError, Lineup, Mode, Options, Packs, Position, Sanguosha, Skill};
use serde_json::json;

use crate::support::{names, play, position, refused, seat};

fn start(options: &Options) -> Result<Sanguosha, GameError> {
    Sanguosha::start(options, Seed::new(1), &mut |_| {})
}

#[test]
fn the_landlord_is_stronger_and_has_no_lord_skill() {
    let story = play("曹操 mode=landlord phase=start hand=杀,杀,杀 | - | -", "0: 杀 -> 1, 杀 -> 1");
    assert_eq!((story.hp(), story.sizes()[0]), (vec![5, 2, 4], 4));
    assert!(!story.player(0).has(Skill::HUJIA));
    refused("- mode=landlord hand=杀,杀,杀 | - | -", "0: 杀 -> 1, 杀 -> 1; 0: 杀 -> 1");
    let story =
        play("- mode=landlord phase=judgement hand=杀,闪 delayed=乐不思蜀 | - | -", "0: 杀");
    assert_eq!(
        (story.judged().len(), story.player(0).delayed().count(), story.sizes()[0]),
        (0, 0, 2)
    );
}

#[test]
fn a_peasants_death_pays_the_other_and_not_the_killer() {
    let table = "关羽 mode=landlord hand=杀,杀 | 蔡文姬 hp=1 | - hp=1";
    let story = play(table, "0: 杀 -> 1; 2: 同仇, second");
    assert_eq!(story.sizes(), [1, 0, 2]);
    assert_eq!(Vec::from_iter(story.player(0).skills()), [Skill::FEIYANG, Skill::BAHU]);
    assert_eq!(play(table, "0: 杀 -> 1; 2: 同仇, first").hp()[2], 2);
    assert_eq!(play(table, "0: 杀 -> 1, 杀 -> 2").game.table().ending(), Some(Ending::Lord));
}

#[test]
fn partners_share_hands_and_fight_on_alone() {
    let table = "- mode=2v2 hp=1 turn=1 hand=桃 | - hand=杀,决斗 | - | - hp=1";
    let sees = |viewer| names(play(table, "").game.view(viewer).known_hand(seat(0)));
    assert_eq!([1, 2, 3].map(sees), ["", "", "桃"]);
    let story = play(table, "1: 杀 -> 0; 0: pass");
    assert_eq!((story.sizes(), story.game.table().ending()), (vec![0, 1, 0, 1], None));
    let outcome = play(&format!("{table} pile=闪"), "1: 杀 -> 0, 决斗 -> 3").game.outcome();
    assert_eq!(Vec::from_iter(outcome.unwrap().winners()), [1, 2]);
}

#[test]
fn the_first_hands_and_offers_follow_the_mode() {
    let options = Options::default().with_packs(Packs::ALL);
    let game =
        start(&options.clone().with_mode(Mode::TwoVsTwo).with_lineup(Lineup::Plain)).unwrap();
    assert_eq!([0, 1, 2, 3].map(|index| game.hand(seat(index)).len()), [4 + 1, 4, 4, 5]);
    let offers = |mode| {
        let game = start(&options.clone().with_mode(mode)).unwrap();
        let sizes = |seat| {
            (game.view(seat).offered_generals().len(), game.view(seat).partner_offer().len())
        };
        [sizes(0), sizes(1)]
    };
    assert_eq!(offers(Mode::Roles), [(9 + 2, 0), (0, 0)]);
    assert_eq!(offers(Mode::Landlord), [(5, 0), (3, 0)]);
    assert_eq!(offers(Mode::TwoVsTwo), [(5, 5), (5, 5)]);
}

#[test]
fn options_that_cannot_be_are_refused() {
    let landlord = Options::default().with_mode(Mode::Landlord);
    assert_eq!(start(&landlord.with_players(4)), Err(GameError::Mode(Mode::Landlord, 4)));
    let wind = Options::default().with_packs("风".parse().unwrap());
    assert_eq!(start(&wind.with_players(9)), Err(GameError::Packs(8)));
    assert_eq!("Standard, wind，火 forest,山".parse(), Ok(Packs::ALL));
    assert_eq!("wnid".parse::<Packs>().unwrap_err().suggestion(), Some("wind"));
    assert!("".parse::<Packs>().is_err());
}

#[test]
fn a_position_that_does_not_fit_its_skills_is_refused() {
    let field =
        |table| Position::game(&position(table), Seed::new(1)).unwrap_err().field().unwrap();
    assert_eq!(field("关羽 aside=杀 | -"), "players[0].set_aside");
    assert_eq!(field("周泰 hp=-1 aside=杀♠7,杀♣7 | -"), "players[0].set_aside");
    assert_eq!(field("周泰 hp=0 | -"), "players[0]");
    assert_eq!(field("左慈 forms=关羽 | 关羽"), "players[0].forms");
    assert_eq!(field("庞统 spent=连环 | -"), "players[0].spent");
    assert_eq!(field("- mode=landlord | - role=renegade | -"), "players[1].role");
    assert_eq!(field("- mode=2v2 | -"), "mode");
}

#[test]
fn options_are_written_as_before_unless_they_use_packs_or_a_mode() {
    let standard = json!({"players": 2, "deck": "full", "lineup": "choose", "turn_limit": 1000});
    assert_eq!(json!(Options::default()), standard);
    let options: Options =
        serde_json::from_value(json!({"mode": "2v2", "packs": "fire,wind"})).unwrap();
    let written = json!(options);
    assert_eq!([&written["players"], &written["packs"]], [&json!(4), &json!(["wind", "fire"])]);
    assert_eq!(serde_json::from_value::<Options>(written).unwrap(), options);
}

#[test]
fn a_record_with_packs_and_a_mode_stays_readable() {
    let record =
        Record::<Sanguosha>::from_text(include_str!("../../data/record-2v2.jsonl")).unwrap();
    assert_eq!((record.options().mode, record.options().packs), (Mode::TwoVsTwo, Packs::ALL));
    assert!(record.game().outcome().is_some());
}
