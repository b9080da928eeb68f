//! The mistakes that bots are known for. Each case has a twin in which the same play is right, so
//! a bot cannot pass by doing nothing.

use arena::Game;
use deck::Seed;
use sanguosha::{Ability, Action, CardKind, Event, Phase, PlayerSetup, Position, Sanguosha, Skill};
use sanguosha_ai::Heuristic;

/// A player with `hp` and these hand cards.
fn player(hp: i32, hand: &str) -> PlayerSetup {
    PlayerSetup::default().with_hp(hp).with_hand(hand.split_whitespace())
}

/// What happened in one turn of heuristic bots.
struct Turn {
    game: Sanguosha,
    events: Vec<Event>,
}

impl Turn {
    fn of(players: impl IntoIterator<Item = PlayerSetup>) -> Turn {
        Turn::from(Position::new(players), None)
    }

    /// Plays the turn, in which the first card used is `opening` if that is given.
    fn from(position: Position, mut opening: Option<CardKind>) -> Turn {
        let (mut events, mut legal) = (Vec::new(), Vec::new());
        let mut game = position.start(Seed::new(1), &mut |event| events.push(event)).unwrap();
        let owner = position.turn;
        while let Some(seat) =
            game.turn().filter(|_| game.table().current_turn().seat.index() == owner)
        {
            game.legal_actions(&mut legal);
            if let Some(opening) = opening.take() {
                legal.retain(
                    |action| matches!(action, Action::Use { kind, .. } if *kind == opening),
                );
                legal.truncate(1);
            }
            game.play(&Heuristic.best(&game.view(seat), &legal), &mut |event| events.push(event))
                .unwrap();
        }
        Turn { game, events }
    }

    /// How many cards of `kind` the player in `seat` used or played.
    fn spent(&self, seat: usize, kind: CardKind) -> usize {
        let is_it = |event: &&Event| matches!(event, Event::Used { card, .. } | Event::Responded { card } if card.user.index() == seat && card.kind == kind);
        self.events.iter().filter(is_it).count()
    }

    fn invoked(&self, skill: Skill) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Invoked { ability, .. } if *ability == Ability::Skill(skill)))
    }

    fn hp(&self, seat: usize) -> i8 {
        self.game.table().player(sanguosha::Seat::new(seat).unwrap()).hp()
    }

    fn is_won_by(&self, seat: usize) -> bool {
        self.game.outcome().is_some_and(|outcome| outcome.is_winner(seat))
    }
}

#[test]
fn one_card_is_not_wasted_against_wushuang() {
    for (attack, answer, name) in [("杀", CardKind::Dodge, "闪"), ("决斗", CardKind::Slash, "杀")]
    {
        let opened = |hand: &str| {
            let position = Position::new([player(4, attack).with_general("吕布"), player(3, hand)]);
            Turn::from(position, Some(attack.parse().unwrap())).spent(1, answer)
        };
        assert_eq!((opened(name), opened(&format!("{name} {name}"))), (0, 2));
    }
}

#[test]
fn a_peach_that_cannot_save_is_kept() {
    let struck = |hand| {
        let position = Position::new([player(1, hand).with_delayed(["闪电"]), player(4, "")]);
        Turn::from(position.with_phase(Phase::Judgement).with_pile(["杀:♠7"]), None)
            .spent(0, CardKind::Peach)
    };
    assert_eq!((struck("桃 桃"), struck("桃 桃 桃").min(3)), (0, 3));

    // The lord is at -1 and has been passed over, and only the loyalist has cards.
    let rescued = |hand| {
        let players = [
            player(1, "").with_role("主公"),
            player(4, hand).with_role("忠臣"),
            player(4, "").with_role("内奸"),
            player(4, "酒 杀").with_role("反贼"),
        ];
        Turn::from(Position::new(players).with_turn(3), Some(CardKind::Wine))
            .spent(1, CardKind::Peach)
    };
    assert_eq!((rescued("桃"), rescued("桃 桃")), (0, 2));
}

#[test]
fn a_slash_is_not_wasted_on_armor_that_voids_it() {
    for (armor, void, good) in [("仁王盾", "杀:♠7", "杀:♦6"), ("藤甲", "杀", "火杀")]
    {
        let hp = |card: &str| {
            let turn = Turn::of([player(4, card), player(4, "").with_equipment([armor])]);
            (turn.game.hand(sanguosha::Seat::default()).len(), turn.hp(1) < 4)
        };
        assert_eq!((hp(void), hp(good)), ((1, false), (0, true)));
    }
}

#[test]
fn it_does_not_kill_itself() {
    let kurou = |hp| {
        Turn::of([
            player(hp, "").with_general("黄盖").with_equipment(["诸葛连弩"]),
            player(4, "闪 闪"),
        ])
    };
    assert!(!kurou(1).invoked(Skill::KUROU));
    assert!(kurou(4).invoked(Skill::KUROU) && kurou(4).hp(0) > 0);

    let against_ganglie = |hp| {
        Turn::of([player(hp, "杀"), player(4, "").with_general("夏侯惇")]).spent(0, CardKind::Slash)
    };
    assert_eq!((against_ganglie(1), against_ganglie(4)), (0, 1));

    let chained = |is_chained| {
        Turn::of([player(1, "火杀").with_chained(is_chained), player(4, "").with_chained(true)])
            .hp(1)
    };
    assert_eq!((chained(true), chained(false)), (4, 3));

    let duel = |enemy_cards| {
        Turn::of([player(1, "决斗"), player(4, "").with_hand_size(enemy_cards)])
            .spent(0, CardKind::Duel)
    };
    assert_eq!((duel(4), duel(0)), (0, 1));
}

#[test]
fn it_heals_the_lord_only_as_a_friend() {
    for (general, hand) in [("华佗", "闪"), ("孙尚香", "闪电 五谷丰登"), ("张飞", "桃园结义")]
    {
        let lord_hp = |role, other_role| {
            let lord = player(1, "").with_general("曹操").with_role("主公");
            let healer = PlayerSetup::default()
                .with_general(general)
                .with_hand(hand.split(' '))
                .with_role(role);
            let players = [
                lord,
                healer,
                player(4, "").with_role(other_role),
                player(4, "").with_role("内奸"),
            ];
            Turn::from(Position::new(players).with_turn(1).with_pile(["闪"; 4]), None).hp(0)
        };
        assert_eq!((lord_hp("反贼", "忠臣"), lord_hp("忠臣", "反贼")), (1, 2), "{general}");
    }
}

#[test]
fn it_rescues_the_lord_only_as_a_friend() {
    let rescues = |role, other_role| {
        let players = [
            player(1, "").with_role("主公"),
            player(4, "南蛮入侵").with_role("反贼"),
            player(4, "桃").with_role(role),
            player(4, "").with_role(other_role),
            player(4, "").with_role("内奸"),
        ];
        Turn::from(Position::new(players).with_turn(1), None).spent(2, CardKind::Peach)
    };
    assert_eq!((rescues("反贼", "忠臣"), rescues("忠臣", "反贼")), (0, 1));
}

#[test]
fn it_takes_a_win_on_the_table() {
    let mounted = || player(1, "").with_equipment(["的卢"]);
    let wins = [
        (player(4, "桃园结义 五谷丰登 杀"), player(1, "")),
        (player(4, "杀 酒"), player(2, "")),
        (player(1, "杀 酒"), player(2, "")),
        (player(4, "杀 青釭剑"), mounted()),
        (player(4, "杀 赤兔"), mounted()),
        (player(4, "杀 过河拆桥"), mounted()),
        (player(4, "杀 过河拆桥"), player(1, "闪")),
        (player(4, "杀:♠7 过河拆桥"), player(1, "").with_equipment(["仁王盾"])),
        (
            player(4, "杀:♠7 青釭剑").with_equipment(["贯石斧"]),
            player(1, "").with_equipment(["仁王盾"]),
        ),
        (player(4, "杀 杀 杀 诸葛连弩").with_equipment(["麒麟弓"]), player(3, "")),
        (player(4, "杀 古锭刀"), player(2, "")),
        (player(4, "杀 朱雀羽扇"), player(2, "").with_equipment(["藤甲"])),
        (player(4, "杀 决斗 南蛮入侵"), player(3, "")),
        (player(4, "杀 闪 闪").with_equipment(["贯石斧"]), player(1, "闪")),
        (
            player(4, "杀").with_equipment(["寒冰剑"]),
            player(1, "").with_equipment(["大宛", "白银狮子"]),
        ),
        (player(4, "闪 桃").with_equipment(["丈八蛇矛"]), player(1, "")),
        (player(1, "桃").with_general("关羽"), player(1, "")),
        (player(1, "闪").with_general("赵云"), player(1, "")),
        (player(2, "杀 杀").with_general("张飞"), player(2, "")),
        (player(2, "杀 闪").with_general("刘备"), player(1, "")),
        (player(4, "杀").with_general("孙权"), player(1, "")),
        (player(1, "杀"), player(1, "").with_general("夏侯惇")),
    ];
    let missed: Vec<_> = wins
        .into_iter()
        .filter(|(me, enemy)| !Turn::of([me.clone(), enemy.clone()]).is_won_by(0))
        .collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn a_renegade_spares_the_lord_until_they_are_alone() {
    let lord_hp = |is_dead| {
        let players = [
            player(1, "").with_role("主公"),
            player(4, "杀 南蛮入侵").with_role("内奸"),
            PlayerSetup::default().with_role("反贼").with_dead(is_dead),
        ];
        Turn::from(Position::new(players).with_turn(1), None).hp(0)
    };
    assert_eq!((lord_hp(false), lord_hp(true)), (1, 0));
}

#[test]
fn every_role_attacks_without_waiting_for_evidence() {
    let roles = ["主公", "反贼", "忠臣", "内奸", "反贼"];
    for seat in 0..roles.len() {
        let players = roles.map(|role| player(3, "杀").with_role(role));
        assert_eq!(
            Turn::from(Position::new(players).with_turn(seat), None).spent(seat, CardKind::Slash),
            1,
            "seat {seat}"
        );
    }
}
