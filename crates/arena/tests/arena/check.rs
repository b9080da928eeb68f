//! The conformance test must fail for each kind of broken game.

use arena::{Game, HighCard, HighCardView, NotInHand, Outcome, check_game};
use deck::{Generator, Seed};

const SOUND: u8 = 0;
const LEAKS: u8 = 1;
const ACCEPTS_ANYTHING: u8 = 2;
const REFUSES_NOISILY: u8 = 3;
const LISTS_TWICE: u8 = 4;
const HAS_NO_OUTCOME: u8 = 5;

#[derive(Clone, Debug, PartialEq)]
struct Faulty<const FAULT: u8>(HighCard);

impl<const FAULT: u8> Game for Faulty<FAULT> {
    const NAME: &'static str = "faulty";
    type Options = ();
    type Action = u8;
    type Event = (usize, u8);
    type View = (HighCardView, Option<HighCardView>);
    type Error = NotInHand;

    fn start(_: &(), seed: Seed, events: &mut impl FnMut(Self::Event)) -> Result<Self, NotInHand> {
        HighCard::start(&(), seed, events).map(Faulty)
    }
    fn seats(&self) -> usize {
        2
    }
    fn turn(&self) -> Option<usize> {
        self.0.turn()
    }
    fn legal_actions(&self, actions: &mut Vec<u8>) {
        self.0.legal_actions(actions);
        if FAULT == LISTS_TWICE {
            actions.extend_from_within(..);
        }
    }
    fn play(&mut self, card: &u8, events: &mut impl FnMut(Self::Event)) -> Result<(), NotInHand> {
        let played = self.0.play(card, events);
        if played.is_err() && FAULT == REFUSES_NOISILY {
            events((0, *card));
        }
        if FAULT == ACCEPTS_ANYTHING { Ok(()) } else { played }
    }
    fn view(&self, seat: usize) -> Self::View {
        (self.0.view(seat), (FAULT == LEAKS).then(|| self.0.view(1 - seat)))
    }
    fn reveal(event: &Self::Event, _: usize) -> Option<Self::Event> {
        Some(*event)
    }
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome().filter(|_| FAULT != HAS_NO_OUTCOME)
    }
    fn sample(view: &Self::View, rng: &mut Generator) -> Self {
        Faulty(HighCard::sample(&view.0, rng))
    }
}

fn complaint<const FAULT: u8>() -> String {
    let checked = check_game::<Faulty<FAULT>>(&(), Seed::new(1), 20, |_| Ok(()));
    checked.map_or_else(|error| error.to_string(), |()| "none".to_owned())
}

#[test]
fn passes_a_sound_game_and_names_each_fault() {
    for (complaint, expected) in [
        (complaint::<SOUND>(), "none"),
        (complaint::<LEAKS>(), "in a sampled world sees"),
        (complaint::<ACCEPTS_ANYTHING>(), "but was accepted"),
        (complaint::<REFUSES_NOISILY>(), "had an effect"),
        (complaint::<LISTS_TWICE>(), "listed twice"),
        (complaint::<HAS_NO_OUTCOME>(), "the outcome and the turn disagree"),
    ] {
        assert!(complaint.contains(expected), "{complaint}");
    }
}

#[test]
fn reports_a_broken_invariant() {
    let full_hands = |game: &HighCard| match game.view(1).hand.len() {
        3 => Ok(()),
        _ => Err("a card is gone".to_owned()),
    };
    let error = check_game(&(), Seed::new(1), 1, full_hands).unwrap_err();
    assert!(error.to_string().ends_with("a card is gone"), "{error}");
}
