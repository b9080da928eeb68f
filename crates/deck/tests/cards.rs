//! Cards, sets and deals.

use deck::{Card, CardSet, Deck, DeckError, Joker, Lang, Localize, ParseCardError, Rank, Suit};

#[test]
fn every_card_survives_display_in_both_languages_and_serde() {
    for card in CardSet::WITH_JOKERS {
        assert_eq!(card.to_string().parse(), Ok(card));
        assert_eq!(card.localized(Lang::Zh).parse(), Ok(card));
        let json = serde_json::to_string(&card).unwrap();
        assert_eq!(serde_json::from_str::<Card>(&json).unwrap(), card);
        match card.joker() {
            Some(joker) => assert_eq!((Card::from(joker), card.suit()), (card, None)),
            None => assert_eq!(Card::new(card.suit().unwrap(), card.rank().unwrap()), card),
        }
    }
    assert_eq!(Card::from_index(53), Some(Joker::Big.into()));
    assert_eq!(Card::from_index(54), None);
}

#[test]
fn reads_a_card_as_people_write_it() {
    for text in ["♦10", "10♦", "Td", "DT", "d10", "方块10", "方片 10", "♦️１０", " 10 Diamonds "]
    {
        assert_eq!(text.parse(), Ok(Card::new(Suit::Diamonds, Rank::Ten)), "{text}");
    }
    assert_eq!("红桃".parse(), Ok(Suit::Hearts));
    assert_eq!("q".parse(), Ok(Rank::Queen));
    for text in ["", "♠", "A", "♠1", "♠11", "♠A♠", "joker", "AsKs"] {
        assert_eq!(text.parse::<Card>(), Err(ParseCardError::Card(text.to_owned())));
    }
}

#[test]
fn sets_combine_and_refuse_repeats() {
    let set = |text: &str| text.parse::<CardSet>().unwrap();
    let (left, right) = (set("♠A、♥2，大王"), set("2h 3c"));
    assert_eq!(left | right, set("♠A ♥2 ♣3 big-joker"));
    assert_eq!(left & right, set("♥2"));
    assert_eq!(left - right, set("♠A 大王"));
    assert_eq!(CardSet::of_rank(Rank::Two) & CardSet::of_suit(Suit::Hearts), set("♥2"));
    assert_eq!(serde_json::to_string(&right).unwrap(), r#"["♥2","♣3"]"#);
    assert_eq!(serde_json::from_str::<CardSet>(r#"["♣3","♥2"]"#).unwrap(), right);
    assert!(matches!("As ♠A".parse::<CardSet>(), Err(ParseCardError::Repeated(_))));
    assert!(serde_json::from_str::<CardSet>(r#"["♣3","3c"]"#).is_err());
}

#[test]
fn deals_in_turn_from_the_top() {
    let mut deck = Deck::standard();
    let hands = deck.deal(3, 2).unwrap();
    assert_eq!(format!("{hands:?}"), "[[♠A, ♠4], [♠2, ♠5], [♠3, ♠6]]");
    assert_eq!(deck.cards(), &Deck::standard().cards()[6..]);
}

#[test]
fn a_refused_deal_takes_nothing() {
    let mut deck = Deck::with_jokers().repeated(2).unwrap();
    assert!(matches!(deck.deal(usize::MAX, 2), Err(DeckError::TooFewCards { available: 108, .. })));
    assert_eq!(deck.deal(usize::MAX, 0), Err(DeckError::EmptyDeal));
    assert_eq!(deck.cards().len(), 108);
    assert_eq!(deck.repeated(0), Err(DeckError::DeckCount(0)));
}

/// Set `PAIJU_FUZZ_CASES` for a longer run.
#[test]
fn jumbled_text_is_refused_or_reads_back() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "♠", "♡", "\u{fe0f}", "s", "H", "spades", "方块", "A", "t", "1", "0", "10", "Ｑ", "⑩", "ſ", "小",
        "王", "big", "-", "joker", " ", "，", "、", "\0", "\u{301}", "\u{fdfa}",
    ];
    let cases = std::env::var("PAIJU_FUZZ_CASES").map_or(20_000, |cases| cases.parse().unwrap());
    let (mut rng, mut read) = (deck::Seed::new(1).generator(), 0);
    for _ in 0..cases {
        let length = 1 + deck::below(&mut rng, 6);
        let text: String =
            (0..length).map(|_| PIECES[deck::below(&mut rng, PIECES.len())]).collect();
        if let Ok(card) = text.parse::<Card>() {
            assert_eq!(card.to_string().parse(), Ok(card), "{text:?}");
            read += 1;
        }
        match text.parse::<CardSet>() {
            Ok(set) => assert_eq!(set.to_string().parse(), Ok(set), "{text:?}"),
            Err(error) => assert_ne!(error.chinese(), error.to_string()),
        }
    }
    assert!(read > cases / 100);
}
