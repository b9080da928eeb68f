const _: u64 = deck::Audit::MIN_SAMPLES;
const _: f64 = deck::Audit::SIGNIFICANCE;
fn Audit_is_fair(a: &deck::Audit) -> bool { deck::Audit::is_fair(a) }
fn Audit_p_value(a: &deck::Audit) -> f64 { deck::Audit::p_value(a) }
fn Audit_checks<'s>(a: &'s deck::Audit) -> &'s [deck::AuditCheck] { deck::Audit::checks(a) }
fn Audit_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq>() {} has::<deck::Audit>() }

fn AuditCheck_fields(it: deck::AuditCheck) { let deck::AuditCheck { test, observed, expected, p_value, .. } = it; let _: deck::AuditTest = test; let _: f64 = observed; let _: f64 = expected; let _: f64 = p_value; }
fn AuditCheck_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + serde::Serialize>() {} has::<deck::AuditCheck>() }

fn AuditError_variants(it: deck::AuditError) { use deck::AuditError as Enum; match it {
    Enum::NotAPermutation => {}
    Enum::TooFewSamples(f0) => { let _: u64 = f0; }
    Enum::OutOfBudget(f0) => { let _: u64 = f0; }
    _ => {}
} }
fn AuditError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<deck::AuditError>() }

fn AuditTest_variants(it: deck::AuditTest) { use deck::AuditTest as Enum; match it {
    Enum::Positions | Enum::FixedPoints | Enum::RisingSequences | Enum::Parity => {}
    _ => {}
} }
fn AuditTest_name(a: deck::AuditTest, b: deck::Lang) -> &'static str { deck::AuditTest::name(a, b) }
fn AuditTest_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize>() {} has::<deck::AuditTest>() }

fn Budget_new() -> deck::Budget { deck::Budget::new() }
fn Budget_with_time(a: deck::Budget, b: std::time::Duration) -> deck::Budget { deck::Budget::with_time(a, b) }
fn Budget_with_nodes(a: deck::Budget, b: u64) -> deck::Budget { deck::Budget::with_nodes(a, b) }
fn Budget_with_cancel(a: deck::Budget, b: deck::Cancel) -> deck::Budget { deck::Budget::with_cancel(a, b) }
fn Budget_time(a: &deck::Budget) -> Option<std::time::Duration> { deck::Budget::time(a) }
fn Budget_nodes(a: &deck::Budget) -> Option<u64> { deck::Budget::nodes(a) }
fn Budget_start(a: &deck::Budget) -> deck::Meter { deck::Budget::start(a) }
fn Budget_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default>() {} has::<deck::Budget>() }

fn Cancel_new() -> deck::Cancel { deck::Cancel::new() }
fn Cancel_cancel(a: &deck::Cancel) { deck::Cancel::cancel(a) }
fn Cancel_is_cancelled(a: &deck::Cancel) -> bool { deck::Cancel::is_cancelled(a) }
fn Cancel_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default>() {} has::<deck::Cancel>() }

const _: deck::Card = deck::Card::SMALL_JOKER;
const _: deck::Card = deck::Card::BIG_JOKER;
const fn Card_new(a: deck::Suit, b: deck::Rank) -> deck::Card { deck::Card::new(a, b) }
const fn Card_from_index(a: usize) -> Option<deck::Card> { deck::Card::from_index(a) }
const fn Card_index(a: deck::Card) -> usize { deck::Card::index(a) }
const fn Card_suit(a: deck::Card) -> Option<deck::Suit> { deck::Card::suit(a) }
const fn Card_rank(a: deck::Card) -> Option<deck::Rank> { deck::Card::rank(a) }
const fn Card_joker(a: deck::Card) -> Option<deck::Joker> { deck::Card::joker(a) }
fn Card_is_red(a: deck::Card) -> bool { deck::Card::is_red(a) }
fn Card_traits() { fn has<It: Send + Sync + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + From<deck::Joker> + std::fmt::Display + deck::Localize + std::fmt::Debug + serde::Serialize + serde::de::DeserializeOwned + std::str::FromStr<Err = deck::ParseCardError>>() {} has::<deck::Card>() }
fn Card_traits_2() { fn has<It: FromIterator<deck::Card>>() {} has::<deck::CardSet>() }
fn Card_traits_3() { fn has<It: FromIterator<deck::Card>>() {} has::<deck::Deck>() }

const _: deck::CardSet = deck::CardSet::EMPTY;
const _: deck::CardSet = deck::CardSet::STANDARD;
const _: deck::CardSet = deck::CardSet::WITH_JOKERS;
fn CardSet_of_suit(a: deck::Suit) -> deck::CardSet { deck::CardSet::of_suit(a) }
fn CardSet_of_rank(a: deck::Rank) -> deck::CardSet { deck::CardSet::of_rank(a) }
const fn CardSet_len(a: deck::CardSet) -> usize { deck::CardSet::len(a) }
const fn CardSet_is_empty(a: deck::CardSet) -> bool { deck::CardSet::is_empty(a) }
const fn CardSet_contains(a: deck::CardSet, b: deck::Card) -> bool { deck::CardSet::contains(a, b) }
const fn CardSet_insert(a: &mut deck::CardSet, b: deck::Card) -> bool { deck::CardSet::insert(a, b) }
const fn CardSet_remove(a: &mut deck::CardSet, b: deck::Card) -> bool { deck::CardSet::remove(a, b) }
const fn CardSet_iter(a: deck::CardSet) -> deck::CardSetIter { deck::CardSet::iter(a) }
fn CardSet_traits() { fn has<It: Send + Sync + Clone + Copy + Default + PartialEq + Eq + std::hash::Hash + IntoIterator<Item = deck::Card, IntoIter = deck::CardSetIter> + std::ops::BitOr<Output = deck::CardSet> + std::ops::BitAnd<Output = deck::CardSet> + std::ops::Sub<Output = deck::CardSet> + std::fmt::Display + std::fmt::Debug + serde::Serialize + serde::de::DeserializeOwned + std::str::FromStr<Err = deck::ParseCardError>>() {} has::<deck::CardSet>() }

fn CardSetIter_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Iterator<Item = deck::Card> + ExactSizeIterator>() {} has::<deck::CardSetIter>() }

const _: usize = deck::Deck::MAX_DECKS;
fn Deck_standard() -> deck::Deck { deck::Deck::standard() }
fn Deck_with_jokers() -> deck::Deck { deck::Deck::with_jokers() }
fn Deck_repeated(a: &deck::Deck, b: usize) -> Result<deck::Deck, deck::DeckError> { deck::Deck::repeated(a, b) }
fn Deck_cards<'s>(a: &'s deck::Deck) -> &'s [deck::Card] { deck::Deck::cards(a) }
fn Deck_cards_mut<'s>(a: &'s mut deck::Deck) -> &'s mut [deck::Card] { deck::Deck::cards_mut(a) }
fn Deck_shuffle<R: rand::Rng + ?Sized>(a: &mut deck::Deck, b: &mut R) { deck::Deck::shuffle::<R>(a, b) }
fn Deck_deal(a: &mut deck::Deck, b: usize, c: usize) -> Result<Vec<Vec<deck::Card>>, deck::DeckError> { deck::Deck::deal(a, b, c) }
fn Deck_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned>() {} has::<deck::Deck>() }

fn DeckError_variants(it: deck::DeckError) { use deck::DeckError as Enum; match it {
    Enum::EmptyDeal => {}
    Enum::DeckCount(f0) => { let _: usize = f0; }
    Enum::TooFewCards { players, cards, available, .. } => { let _: usize = players; let _: usize = cards; let _: usize = available; }
    _ => {}
} }
fn DeckError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<deck::DeckError>() }

fn Generator_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + rand::TryRng<Error = std::convert::Infallible>>() {} has::<deck::Generator>() }

fn Joker_variants(it: deck::Joker) { use deck::Joker as Enum; match it {
    Enum::Small | Enum::Big => {}
} }
fn Joker_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<deck::Joker>() }

fn Lang_variants(it: deck::Lang) { use deck::Lang as Enum; match it {
    Enum::En | Enum::Zh => {}
    _ => {}
} }
fn Lang_pick<T>(a: deck::Lang, b: T, c: T) -> T { deck::Lang::pick::<T>(a, b, c) }
fn Lang_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash>() {} has::<deck::Lang>() }

fn Localize_chinese<Own: deck::Localize>(a: &Own) -> String { <Own as deck::Localize>::chinese(a) }
fn Localize_localized<Own: deck::Localize>(a: &Own, b: deck::Lang) -> String { <Own as deck::Localize>::localized(a, b) }
#[derive(Clone, Debug, PartialEq)] struct OwnLocalize<Own>(Own);
impl<Own: deck::Localize> deck::Localize for OwnLocalize<Own> {
    fn chinese(self: &Self) -> String { loop {} }
}
impl<Own> std::fmt::Display for OwnLocalize<Own> { fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { loop {} } }

fn Meter_spend(a: &deck::Meter, b: u64) -> bool { deck::Meter::spend(a, b) }
fn Meter_add(a: &deck::Meter, b: u64) { deck::Meter::add(a, b) }
fn Meter_is_exhausted(a: &deck::Meter) -> bool { deck::Meter::is_exhausted(a) }
fn Meter_nodes(a: &deck::Meter) -> u64 { deck::Meter::nodes(a) }
fn Meter_elapsed(a: &deck::Meter) -> std::time::Duration { deck::Meter::elapsed(a) }
fn Meter_traits() { fn has<It: Send + Sync + std::fmt::Debug>() {} has::<deck::Meter>() }

fn ParseCardError_variants(it: deck::ParseCardError) { use deck::ParseCardError as Enum; match it {
    Enum::Suit(f0) => { let _: String = f0; }
    Enum::Rank(f0) => { let _: String = f0; }
    Enum::Card(f0) => { let _: String = f0; }
    Enum::Repeated(f0) => { let _: deck::Card = f0; }
    _ => {}
} }
fn ParseCardError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<deck::ParseCardError>() }

fn Rank_variants(it: deck::Rank) { use deck::Rank as Enum; match it {
    Enum::Ace | Enum::Two | Enum::Three | Enum::Four | Enum::Five | Enum::Six | Enum::Seven | Enum::Eight | Enum::Nine | Enum::Ten | Enum::Jack | Enum::Queen | Enum::King => {}
} }
const _: [deck::Rank; 13] = deck::Rank::ALL;
const fn Rank_number(a: deck::Rank) -> u8 { deck::Rank::number(a) }
const fn Rank_symbol(a: deck::Rank) -> &'static str { deck::Rank::symbol(a) }
fn Rank_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display + std::str::FromStr<Err = deck::ParseCardError>>() {} has::<deck::Rank>() }

const fn Seed_new(a: u64) -> deck::Seed { deck::Seed::new(a) }
const fn Seed_from_entropy(a: u64) -> deck::Seed { deck::Seed::from_entropy(a) }
const fn Seed_value(a: deck::Seed) -> u64 { deck::Seed::value(a) }
const fn Seed_derive(a: deck::Seed, b: u64) -> deck::Seed { deck::Seed::derive(a, b) }
fn Seed_generator(a: deck::Seed) -> deck::Generator { deck::Seed::generator(a) }
fn Seed_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + From<u64> + std::fmt::Display>() {} has::<deck::Seed>() }

fn Suit_variants(it: deck::Suit) { use deck::Suit as Enum; match it {
    Enum::Spades | Enum::Hearts | Enum::Clubs | Enum::Diamonds => {}
} }
const _: [deck::Suit; 4] = deck::Suit::ALL;
const fn Suit_symbol(a: deck::Suit) -> char { deck::Suit::symbol(a) }
fn Suit_name(a: deck::Suit, b: deck::Lang) -> &'static str { deck::Suit::name(a, b) }
const fn Suit_is_red(a: deck::Suit) -> bool { deck::Suit::is_red(a) }
fn Suit_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display + std::str::FromStr<Err = deck::ParseCardError>>() {} has::<deck::Suit>() }
fn audit(a: u64, b: &deck::Budget, c: impl FnMut(&mut [deck::Card])) -> Result<deck::Audit, deck::AuditError> { deck::audit(a, b, c) }
fn below<R: rand::Rng + ?Sized>(a: &mut R, b: usize) -> usize { deck::below::<R>(a, b) }
fn riffle<T: Clone, R: rand::Rng + ?Sized>(a: &mut [T], b: &mut R) { deck::riffle::<T, R>(a, b) }
fn sattolo<T, R: rand::Rng + ?Sized>(a: &mut [T], b: &mut R) { deck::sattolo::<T, R>(a, b) }
fn shuffle<T, R: rand::Rng + ?Sized>(a: &mut [T], b: &mut R) { deck::shuffle::<T, R>(a, b) }
fn tidy_json(a: &str) -> String { deck::tidy_json(a) }
