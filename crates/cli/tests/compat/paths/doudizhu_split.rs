fn ComboError_variants(it: doudizhu_split::ComboError) { use doudizhu_split::ComboError as Enum; match it {
    Enum::NoShape => {}
    Enum::Banned(f0) => { let _: doudizhu_split::Kind = f0; }
    Enum::Kickers(f0) => { let _: doudizhu_split::Kind = f0; }
    _ => {}
} }
fn ComboError_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_split::ComboError>() }
fn ComboError_traits_2() { fn has<It: From<doudizhu_split::ComboError>>() {} has::<doudizhu_split::SplitError>() }

fn CopiesError_fields(it: doudizhu_split::CopiesError) { let doudizhu_split::CopiesError { rank, .. } = it; let _: doudizhu_split::Rank = rank; }
fn CopiesError_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_split::CopiesError>() }
fn CopiesError_traits_2() { fn has<It: From<doudizhu_split::CopiesError>>() {} has::<doudizhu_split::ParseHandError>() }

const _: doudizhu_split::Hand = doudizhu_split::Hand::EMPTY;
const _: doudizhu_split::Hand = doudizhu_split::Hand::DECK;
const _: usize = doudizhu_split::Hand::MAX_IN_PLAY;
fn Hand_from_cards(a: impl IntoIterator<Item: Into<doudizhu_split::Rank>>) -> Result<doudizhu_split::Hand, doudizhu_split::CopiesError> { doudizhu_split::Hand::from_cards(a) }
const fn Hand_to_bits(a: doudizhu_split::Hand) -> u64 { doudizhu_split::Hand::to_bits(a) }
const fn Hand_from_bits(a: u64) -> Option<doudizhu_split::Hand> { doudizhu_split::Hand::from_bits(a) }
const fn Hand_len(a: doudizhu_split::Hand) -> usize { doudizhu_split::Hand::len(a) }
const fn Hand_is_empty(a: doudizhu_split::Hand) -> bool { doudizhu_split::Hand::is_empty(a) }
const fn Hand_count(a: doudizhu_split::Hand, b: doudizhu_split::Rank) -> u8 { doudizhu_split::Hand::count(a, b) }
const fn Hand_contains(a: doudizhu_split::Hand, b: doudizhu_split::Hand) -> bool { doudizhu_split::Hand::contains(a, b) }
fn Hand_try_add(a: doudizhu_split::Hand, b: doudizhu_split::Hand) -> Result<doudizhu_split::Hand, doudizhu_split::CopiesError> { doudizhu_split::Hand::try_add(a, b) }
const fn Hand_checked_sub(a: doudizhu_split::Hand, b: doudizhu_split::Hand) -> Option<doudizhu_split::Hand> { doudizhu_split::Hand::checked_sub(a, b) }
fn Hand_lowest(a: doudizhu_split::Hand) -> Option<doudizhu_split::Rank> { doudizhu_split::Hand::lowest(a) }
fn Hand_highest(a: doudizhu_split::Hand) -> Option<doudizhu_split::Rank> { doudizhu_split::Hand::highest(a) }
fn Hand_cards(a: doudizhu_split::Hand) -> impl Iterator<Item = doudizhu_split::Rank> + Clone { doudizhu_split::Hand::cards(a) }
fn Hand_display(a: doudizhu_split::Hand, b: doudizhu_split::Notation) -> impl std::fmt::Display { doudizhu_split::Hand::display(a, b) }
fn Hand_traits() { fn has<It: Send + Sync + Clone + Copy + Default + PartialEq + Eq + std::hash::Hash + From<doudizhu_split::Rank> + std::ops::Sub<Output = doudizhu_split::Hand> + std::ops::SubAssign + Ord + PartialOrd + std::str::FromStr<Err = doudizhu_split::ParseHandError> + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display + std::fmt::Debug>() {} has::<doudizhu_split::Hand>() }

fn Kind_variants(it: doudizhu_split::Kind) { use doudizhu_split::Kind as Enum; match it {
    Enum::Single | Enum::Pair | Enum::Trio | Enum::TrioSingle | Enum::TrioPair | Enum::Straight | Enum::PairStraight | Enum::Plane | Enum::PlaneSingles | Enum::PlanePairs | Enum::FourSingles | Enum::FourPairs | Enum::Bomb | Enum::Rocket => {}
    _ => {}
} }
const _: &[doudizhu_split::Kind] = doudizhu_split::Kind::ALL;
const fn Kind_has_kickers(a: doudizhu_split::Kind) -> bool { doudizhu_split::Kind::has_kickers(a) }
const fn Kind_is_bomb_or_rocket(a: doudizhu_split::Kind) -> bool { doudizhu_split::Kind::is_bomb_or_rocket(a) }
fn Kind_name(a: doudizhu_split::Kind, b: deck::Lang) -> &'static str { doudizhu_split::Kind::name(a, b) }
fn Kind_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::str::FromStr<Err = doudizhu_split::ParseNameError> + std::fmt::Display>() {} has::<doudizhu_split::Kind>() }

fn Notation_variants(it: doudizhu_split::Notation) { use doudizhu_split::Notation as Enum; match it {
    Enum::Standard | Enum::Rlcard | Enum::Douzero => {}
    _ => {}
} }
const _: &[doudizhu_split::Notation] = doudizhu_split::Notation::ALL;
const fn Notation_name(a: doudizhu_split::Notation) -> &'static str { doudizhu_split::Notation::name(a) }
const fn Notation_symbol(a: doudizhu_split::Notation, b: doudizhu_split::Rank) -> char { doudizhu_split::Notation::symbol(a, b) }
fn Notation_parse(a: doudizhu_split::Notation, b: &str) -> Result<doudizhu_split::Hand, doudizhu_split::ParseHandError> { doudizhu_split::Notation::parse(a, b) }
fn Notation_traits() { fn has<It: Send + Sync + std::str::FromStr<Err = doudizhu_split::ParseNameError> + std::fmt::Display + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<doudizhu_split::Notation>() }

fn ParseHandError_variants(it: doudizhu_split::ParseHandError) { use doudizhu_split::ParseHandError as Enum; match it {
    Enum::AmbiguousX | Enum::AmbiguousB | Enum::TooLong => {}
    Enum::NotACard { found, position, .. } => { let _: char = found; let _: usize = position; }
    Enum::ForeignLetter { letter, notation, .. } => { let _: char = letter; let _: doudizhu_split::Notation = notation; }
    Enum::Copies(f0) => { let _: doudizhu_split::CopiesError = f0; }
    _ => {}
} }
fn ParseHandError_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_split::ParseHandError>() }

fn ParseNameError_variants(it: doudizhu_split::ParseNameError) { use doudizhu_split::ParseNameError as Enum; match it {
    Enum::Kind(f0) => { let _: String = f0; }
    Enum::RuleSet(f0) => { let _: String = f0; }
    Enum::Notation(f0) => { let _: String = f0; }
    _ => {}
} }
fn ParseNameError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_split::ParseNameError>() }

const fn Play_cards(a: doudizhu_split::Play) -> doudizhu_split::Hand { doudizhu_split::Play::cards(a) }
const fn Play_kind(a: doudizhu_split::Play) -> doudizhu_split::Kind { doudizhu_split::Play::kind(a) }
const fn Play_rank(a: doudizhu_split::Play) -> doudizhu_split::Rank { doudizhu_split::Play::rank(a) }
const fn Play_length(a: doudizhu_split::Play) -> usize { doudizhu_split::Play::length(a) }
const fn Play_body(a: doudizhu_split::Play) -> doudizhu_split::Hand { doudizhu_split::Play::body(a) }
const fn Play_kickers(a: doudizhu_split::Play) -> doudizhu_split::Hand { doudizhu_split::Play::kickers(a) }
fn Play_beats(a: doudizhu_split::Play, b: doudizhu_split::Play) -> bool { doudizhu_split::Play::beats(a, b) }
fn Play_display(a: doudizhu_split::Play, b: doudizhu_split::Notation) -> impl std::fmt::Display { doudizhu_split::Play::display(a, b) }
fn Play_traits() { fn has<It: Send + Sync + Clone + Copy + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display + std::fmt::Debug>() {} has::<doudizhu_split::Play>() }

fn Rank_variants(it: doudizhu_split::Rank) { use doudizhu_split::Rank as Enum; match it {
    Enum::Three | Enum::Four | Enum::Five | Enum::Six | Enum::Seven | Enum::Eight | Enum::Nine | Enum::Ten | Enum::Jack | Enum::Queen | Enum::King | Enum::Ace | Enum::Two | Enum::SmallJoker | Enum::BigJoker => {}
} }
const _: [doudizhu_split::Rank; 15] = doudizhu_split::Rank::ALL;
const fn Rank_index(a: doudizhu_split::Rank) -> usize { doudizhu_split::Rank::index(a) }
const fn Rank_copies(a: doudizhu_split::Rank) -> u8 { doudizhu_split::Rank::copies(a) }
fn Rank_name(a: doudizhu_split::Rank, b: deck::Lang) -> &'static str { doudizhu_split::Rank::name(a, b) }
fn Rank_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + From<deck::Card>>() {} has::<doudizhu_split::Rank>() }

fn ReadHandsError_fields(it: doudizhu_split::ReadHandsError) { let doudizhu_split::ReadHandsError { index, cause, .. } = it; let _: usize = index; let _: doudizhu_split::ParseHandError = cause; }
fn ReadHandsError_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_split::ReadHandsError>() }

fn RuleSet_variants(it: doudizhu_split::RuleSet) { use doudizhu_split::RuleSet as Enum; match it {
    Enum::Classic | Enum::Rlcard | Enum::Douzero | Enum::Openspiel => {}
    _ => {}
} }
const _: &[doudizhu_split::RuleSet] = doudizhu_split::RuleSet::ALL;
const fn RuleSet_name(a: doudizhu_split::RuleSet) -> &'static str { doudizhu_split::RuleSet::name(a) }
fn RuleSet_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::str::FromStr<Err = doudizhu_split::ParseNameError> + std::fmt::Display>() {} has::<doudizhu_split::RuleSet>() }

fn Rules_readings(a: doudizhu_split::Rules, b: doudizhu_split::Hand) -> impl ExactSizeIterator<Item = doudizhu_split::Play> + Clone { doudizhu_split::Rules::readings(a, b) }
fn Rules_reading(a: doudizhu_split::Rules, b: doudizhu_split::Hand) -> Result<doudizhu_split::Play, doudizhu_split::ComboError> { doudizhu_split::Rules::reading(a, b) }
fn Rules_visit_leads<B>(a: doudizhu_split::Rules, b: doudizhu_split::Hand, c: impl FnMut(doudizhu_split::Play) -> std::ops::ControlFlow<B>) -> std::ops::ControlFlow<B> { doudizhu_split::Rules::visit_leads::<B>(a, b, c) }
fn Rules_visit_replies<B>(a: doudizhu_split::Rules, b: doudizhu_split::Hand, c: doudizhu_split::Play, d: impl FnMut(doudizhu_split::Play) -> std::ops::ControlFlow<B>) -> std::ops::ControlFlow<B> { doudizhu_split::Rules::visit_replies::<B>(a, b, c, d) }
fn Rules_leads(a: doudizhu_split::Rules, b: doudizhu_split::Hand) -> Vec<doudizhu_split::Play> { doudizhu_split::Rules::leads(a, b) }
fn Rules_replies(a: doudizhu_split::Rules, b: doudizhu_split::Hand, c: doudizhu_split::Play) -> Vec<doudizhu_split::Play> { doudizhu_split::Rules::replies(a, b, c) }
fn Rules_replies_to_combo(a: doudizhu_split::Rules, b: doudizhu_split::Hand, c: doudizhu_split::Hand) -> Result<Vec<doudizhu_split::Play>, doudizhu_split::ComboError> { doudizhu_split::Rules::replies_to_combo(a, b, c) }
fn Rules_combos(a: doudizhu_split::Rules, b: doudizhu_split::Hand) -> Vec<doudizhu_split::Hand> { doudizhu_split::Rules::combos(a, b) }
const fn Rules_new(a: doudizhu_split::RuleSet) -> doudizhu_split::Rules { doudizhu_split::Rules::new(a) }
const fn Rules_ban(a: doudizhu_split::Rules, b: doudizhu_split::Kind) -> doudizhu_split::Rules { doudizhu_split::Rules::ban(a, b) }
fn Rules_without_kickers(a: doudizhu_split::Rules) -> doudizhu_split::Rules { doudizhu_split::Rules::without_kickers(a) }
const fn Rules_allows(a: doudizhu_split::Rules, b: doudizhu_split::Kind) -> bool { doudizhu_split::Rules::allows(a, b) }
fn Rules_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + Default>() {} has::<doudizhu_split::Rules>() }

fn Split_visit_attachments<B>(a: &doudizhu_split::Split, b: doudizhu_split::Rules, c: impl FnMut(&doudizhu_split::Split) -> std::ops::ControlFlow<B>) -> std::ops::ControlFlow<B> { doudizhu_split::Split::visit_attachments::<B>(a, b, c) }
fn Split_attachments(a: &doudizhu_split::Split, b: doudizhu_split::Rules) -> Vec<doudizhu_split::Split> { doudizhu_split::Split::attachments(a, b) }
fn Split_len(a: &doudizhu_split::Split) -> usize { doudizhu_split::Split::len(a) }
fn Split_is_empty(a: &doudizhu_split::Split) -> bool { doudizhu_split::Split::is_empty(a) }
fn Split_combos(a: &doudizhu_split::Split) -> impl Iterator<Item = doudizhu_split::Hand> + Clone { doudizhu_split::Split::combos(a) }
fn Split_sorted_combos(a: &doudizhu_split::Split) -> impl ExactSizeIterator<Item = doudizhu_split::Hand> + Clone + use<> { doudizhu_split::Split::sorted_combos(a) }
fn Split_singles(a: &doudizhu_split::Split) -> doudizhu_split::Hand { doudizhu_split::Split::singles(a) }
fn Split_pairs(a: &doudizhu_split::Split) -> doudizhu_split::Hand { doudizhu_split::Split::pairs(a) }
fn Split_large_combos<'s>(a: &'s doudizhu_split::Split) -> &'s [doudizhu_split::Hand] { doudizhu_split::Split::large_combos(a) }
fn Split_display(a: &doudizhu_split::Split, b: doudizhu_split::Rules, c: doudizhu_split::Notation) -> impl std::fmt::Display + use<> { doudizhu_split::Split::display(a, b, c) }
fn Split_traits() { fn has<It: Send + Sync + Clone + PartialEq + Eq + std::hash::Hash + serde::Serialize + std::fmt::Display + std::fmt::Debug>() {} has::<doudizhu_split::Split>() }

fn SplitError_variants(it: doudizhu_split::SplitError) { use doudizhu_split::SplitError as Enum; match it {
    Enum::NotInHand => {}
    Enum::TooManyCards(f0) => { let _: usize = f0; }
    Enum::NotACombo(f0) => { let _: doudizhu_split::ComboError = f0; }
    _ => {}
} }
fn SplitError_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_split::SplitError>() }

fn Splits_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Iterator<Item = doudizhu_split::Split> + std::iter::FusedIterator>() {} has::<doudizhu_split::Splits>() }

fn Splitter_new(a: doudizhu_split::Hand, b: doudizhu_split::Rules) -> Result<doudizhu_split::Splitter, doudizhu_split::SplitError> { doudizhu_split::Splitter::new(a, b) }
fn Splitter_containing(a: doudizhu_split::Splitter, b: doudizhu_split::Hand) -> Result<doudizhu_split::Splitter, doudizhu_split::SplitError> { doudizhu_split::Splitter::containing(a, b) }
fn Splitter_visit<B>(a: &doudizhu_split::Splitter, b: impl FnMut(&doudizhu_split::Split) -> std::ops::ControlFlow<B>) -> std::ops::ControlFlow<B> { doudizhu_split::Splitter::visit::<B>(a, b) }
fn Splitter_iter(a: &doudizhu_split::Splitter) -> doudizhu_split::Splits { doudizhu_split::Splitter::iter(a) }
fn Splitter_tally(a: &doudizhu_split::Splitter) -> doudizhu_split::Tally { doudizhu_split::Splitter::tally(a) }
fn Splitter_best(a: &doudizhu_split::Splitter, b: usize) -> Vec<doudizhu_split::Split> { doudizhu_split::Splitter::best(a, b) }
fn Splitter_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug>() {} has::<doudizhu_split::Splitter>() }
fn Splitter_traits_2() { fn has<It: IntoIterator<Item = doudizhu_split::Split, IntoIter = doudizhu_split::Splits>>() {} has::<&doudizhu_split::Splitter>() }

fn Tally_splits(a: doudizhu_split::Tally) -> u64 { doudizhu_split::Tally::splits(a) }
fn Tally_fewest_plays(a: doudizhu_split::Tally) -> Option<usize> { doudizhu_split::Tally::fewest_plays(a) }
fn Tally_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<doudizhu_split::Tally>() }
fn read_hands(a: &[impl AsRef<str>], b: Option<doudizhu_split::Notation>) -> Result<(Vec<doudizhu_split::Hand>, doudizhu_split::Notation), doudizhu_split::ReadHandsError> { doudizhu_split::read_hands(a, b) }
