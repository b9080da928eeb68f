fn Action_variants(it: oldmaid::Action) { use oldmaid::Action as Enum; match it {
    Enum::Mix | Enum::Offer => {}
    Enum::Draw(f0) => { let _: usize = f0; }
    Enum::Place(f0) => { let _: usize = f0; }
    Enum::Move { from, to } => { let _: usize = from; let _: usize = to; }
    _ => {}
} }
fn Action_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<oldmaid::Action>() }

fn Beliefs_hand<'s>(a: &'s oldmaid::Beliefs, b: usize) -> &'s [oldmaid::Chance] { oldmaid::Beliefs::hand(a, b) }
fn Beliefs_is_exact(a: &oldmaid::Beliefs) -> bool { oldmaid::Beliefs::is_exact(a) }
fn Beliefs_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq + serde::Serialize>() {} has::<oldmaid::Beliefs>() }

fn Bot_variants(it: oldmaid::Bot) { use oldmaid::Bot as Enum; match it {
    Enum::Random | Enum::Textbook | Enum::Easy | Enum::Normal | Enum::Hard => {}
    _ => {}
} }
const _: &[oldmaid::Bot] = oldmaid::Bot::ALL;
const _: u64 = oldmaid::Bot::MATCH_BLOCK;
fn Bot_agent(a: oldmaid::Bot) -> oldmaid::BotAgent { oldmaid::Bot::agent(a) }
fn Bot_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display + deck::Localize + std::str::FromStr<Err = oldmaid::Error>>() {} has::<oldmaid::Bot>() }

fn BotAgent_bot(a: &oldmaid::BotAgent) -> oldmaid::Bot { oldmaid::BotAgent::bot(a) }
fn BotAgent_beliefs(a: &oldmaid::BotAgent) -> Option<oldmaid::Beliefs> { oldmaid::BotAgent::beliefs(a) }
fn BotAgent_acts_on_habit(a: &oldmaid::BotAgent, b: usize) -> bool { oldmaid::BotAgent::acts_on_habit(a, b) }
fn BotAgent_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + arena::Agent<oldmaid::OldMaid>>() {} has::<oldmaid::BotAgent>() }

fn Chance_fields(it: oldmaid::Chance) { let oldmaid::Chance { ghost, pairs, .. } = it; let _: f64 = ghost; let _: f64 = pairs; }
fn Chance_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + serde::Serialize>() {} has::<oldmaid::Chance>() }

fn Choices_total(a: &oldmaid::Choices) -> u64 { oldmaid::Choices::total(a) }
fn Choices_count(a: &oldmaid::Choices, b: oldmaid::Zone) -> u64 { oldmaid::Choices::count(a, b) }
fn Choices_by_chance(a: &oldmaid::Choices, b: oldmaid::Zone) -> f64 { oldmaid::Choices::by_chance(a, b) }
fn Choices_favourite(a: &oldmaid::Choices) -> Option<oldmaid::Zone> { oldmaid::Choices::favourite(a) }
fn Choices_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq>() {} has::<oldmaid::Choices>() }

fn Error_variants(it: oldmaid::Error) { use oldmaid::Error as Enum; match it {
    Enum::NoExactOdds | Enum::SamePosition | Enum::NoMovesLeft => {}
    Enum::Players(f0) => { let _: usize = f0; }
    Enum::Ghosts(f0) => { let _: usize = f0; }
    Enum::OneGhostOnly(f0) => { let _: oldmaid::Variant = f0; }
    Enum::Ranks(f0) => { let _: usize = f0; }
    Enum::UnknownVariant(f0) => { let _: String = f0; }
    Enum::UnknownBot(f0) => { let _: String = f0; }
    Enum::OutOfPhase(f0) => { let _: oldmaid::Phase = f0; }
    Enum::Position { position, positions, .. } => { let _: usize = position; let _: usize = positions; }
    _ => {}
} }
fn Error_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<oldmaid::Error>() }

fn Event_variants(it: oldmaid::Event) { use oldmaid::Event as Enum; match it {
    Enum::Began { options, .. } => { let _: oldmaid::Options = options; }
    Enum::Dealt { seat, pairs, count, hand, .. } => { let _: usize = seat; let _: Vec<[deck::Card; 2]> = pairs; let _: usize = count; let _: Option<Vec<deck::Card>> = hand; }
    Enum::Moved { seat, from, to, .. } => { let _: usize = seat; let _: usize = from; let _: usize = to; }
    Enum::Mixed { seat, hand, .. } => { let _: usize = seat; let _: Vec<deck::Card> = hand; }
    Enum::Stalled { seat, .. } => { let _: usize = seat; }
    Enum::Offered { seat, to, mixed, .. } => { let _: usize = seat; let _: usize = to; let _: bool = mixed; }
    Enum::Drew { seat, from, position, card, .. } => { let _: usize = seat; let _: usize = from; let _: usize = position; let _: Option<deck::Card> = card; }
    Enum::Paired { seat, cards, position, .. } => { let _: usize = seat; let _: [deck::Card; 2] = cards; let _: usize = position; }
    Enum::Placed { seat, position, .. } => { let _: usize = seat; let _: usize = position; }
    Enum::Out { seat, place, .. } => { let _: usize = seat; let _: usize = place; }
    Enum::Ended { losers, ghost, removed, .. } => { let _: Vec<usize> = losers; let _: deck::Card = ghost; let _: Option<deck::Card> = removed; }
    _ => {}
} }
fn Event_text(a: &oldmaid::Event, b: &[impl AsRef<str>], c: deck::Lang) -> String { oldmaid::Event::text(a, b, c) }
fn Event_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize>() {} has::<oldmaid::Event>() }

fn Fraction_numerator(a: oldmaid::Fraction) -> u128 { oldmaid::Fraction::numerator(a) }
fn Fraction_denominator(a: oldmaid::Fraction) -> u128 { oldmaid::Fraction::denominator(a) }
fn Fraction_value(a: oldmaid::Fraction) -> f64 { oldmaid::Fraction::value(a) }
fn Fraction_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::fmt::Display>() {} has::<oldmaid::Fraction>() }

fn GhostWith_variants(it: oldmaid::GhostWith) { use oldmaid::GhostWith as Enum; match it {
    Enum::Drawer | Enum::Other => {}
} }
fn GhostWith_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord>() {} has::<oldmaid::GhostWith>() }

fn Memory_new(a: usize) -> oldmaid::Memory { oldmaid::Memory::new(a) }
fn Memory_with_max_worlds(a: oldmaid::Memory, b: usize) -> oldmaid::Memory { oldmaid::Memory::with_max_worlds(a, b) }
fn Memory_observe(a: &mut oldmaid::Memory, b: &oldmaid::Event) { oldmaid::Memory::observe(a, b) }
fn Memory_beliefs(a: &oldmaid::Memory) -> oldmaid::Beliefs { oldmaid::Memory::beliefs(a) }
fn Memory_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug>() {} has::<oldmaid::Memory>() }

fn Odds_fields(it: oldmaid::Odds) { let oldmaid::Odds { drawer_loses, expected_draws, .. } = it; let _: oldmaid::Fraction = drawer_loses; let _: f64 = expected_draws; }
fn Odds_of_position(a: u16, b: oldmaid::GhostWith) -> oldmaid::Odds { oldmaid::Odds::of_position(a, b) }
fn Odds_of_deal(a: &oldmaid::Options) -> Result<oldmaid::Odds, oldmaid::Error> { oldmaid::Odds::of_deal(a) }
fn Odds_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq>() {} has::<oldmaid::Odds>() }

const _: usize = oldmaid::OldMaid::MAX_REARRANGEMENTS;
fn OldMaid_out<'s>(a: &'s oldmaid::OldMaid) -> &'s [usize] { oldmaid::OldMaid::out(a) }
fn OldMaid_removed(a: &oldmaid::OldMaid) -> Option<deck::Card> { oldmaid::OldMaid::removed(a) }
fn OldMaid_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + arena::Game<Options = oldmaid::Options, Action = oldmaid::Action, Event = oldmaid::Event, View = oldmaid::View, Error = oldmaid::Error>>() {} has::<oldmaid::OldMaid>() }

fn Options_fields(it: oldmaid::Options) { let oldmaid::Options { players, variant, ghosts, ranks, .. } = it; let _: usize = players; let _: oldmaid::Variant = variant; let _: usize = ghosts; let _: usize = ranks; }
const _: std::ops::RangeInclusive<usize> = oldmaid::Options::PLAYERS;
const _: std::ops::RangeInclusive<usize> = oldmaid::Options::GHOSTS;
fn Options_with_players(a: oldmaid::Options, b: usize) -> oldmaid::Options { oldmaid::Options::with_players(a, b) }
fn Options_with_variant(a: oldmaid::Options, b: oldmaid::Variant) -> oldmaid::Options { oldmaid::Options::with_variant(a, b) }
fn Options_with_ghosts(a: oldmaid::Options, b: usize) -> oldmaid::Options { oldmaid::Options::with_ghosts(a, b) }
fn Options_with_ranks(a: oldmaid::Options, b: usize) -> oldmaid::Options { oldmaid::Options::with_ranks(a, b) }
fn Options_check(a: &oldmaid::Options) -> Result<(), oldmaid::Error> { oldmaid::Options::check(a) }
fn Options_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize + Default>() {} has::<oldmaid::Options>() }
fn Options_traits_2() where oldmaid::Options: Default { fn has<It: serde::de::DeserializeOwned>() where oldmaid::Options: Default {} has::<oldmaid::Options>() }

fn Phase_variants(it: oldmaid::Phase) { use oldmaid::Phase as Enum; match it {
    Enum::Arrange | Enum::Draw | Enum::Place | Enum::Over => {}
    _ => {}
} }
fn Phase_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize>() {} has::<oldmaid::Phase>() }

fn PlayerStats_fields(it: oldmaid::PlayerStats) { let oldmaid::PlayerStats { name, games, wins, ties, offers, mixes, draws, places, hides, .. } = it; let _: String = name; let _: u64 = games; let _: u64 = wins; let _: u64 = ties; let _: u64 = offers; let _: u64 = mixes; let _: oldmaid::Choices = draws; let _: oldmaid::Choices = places; let _: oldmaid::Choices = hides; }
fn PlayerStats_win_rate(a: &oldmaid::PlayerStats) -> Option<f64> { oldmaid::PlayerStats::win_rate(a) }
fn PlayerStats_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq>() {} has::<oldmaid::PlayerStats>() }

fn Simulation_fields(it: oldmaid::Simulation) { let oldmaid::Simulation { games, loses, ci95, ties, expected_draws, .. } = it; let _: u64 = games; let _: Vec<f64> = loses; let _: Vec<[f64; 2]> = ci95; let _: f64 = ties; let _: f64 = expected_draws; }
fn Simulation_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq>() {} has::<oldmaid::Simulation>() }

fn Stats_add(a: &mut oldmaid::Stats, b: &arena::Record<oldmaid::OldMaid>) { oldmaid::Stats::add(a, b) }
fn Stats_players<'s>(a: &'s oldmaid::Stats) -> &'s [oldmaid::PlayerStats] { oldmaid::Stats::players(a) }
fn Stats_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq>() {} has::<oldmaid::Stats>() }

fn Variant_variants(it: oldmaid::Variant) { use oldmaid::Variant as Enum; match it {
    Enum::Queen | Enum::Joker | Enum::Hidden => {}
    _ => {}
} }
const _: &[oldmaid::Variant] = oldmaid::Variant::ALL;
fn Variant_is_ghost(a: oldmaid::Variant, b: deck::Card) -> bool { oldmaid::Variant::is_ghost(a, b) }
fn Variant_is_pair(a: oldmaid::Variant, b: deck::Card, c: deck::Card) -> bool { oldmaid::Variant::is_pair(a, b, c) }
fn Variant_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display + deck::Localize + std::str::FromStr<Err = oldmaid::Error>>() {} has::<oldmaid::Variant>() }

fn View_seat(a: &oldmaid::View) -> usize { oldmaid::View::seat(a) }
fn View_options<'s>(a: &'s oldmaid::View) -> &'s oldmaid::Options { oldmaid::View::options(a) }
fn View_phase(a: &oldmaid::View) -> oldmaid::Phase { oldmaid::View::phase(a) }
fn View_turn(a: &oldmaid::View) -> Option<usize> { oldmaid::View::turn(a) }
fn View_holder(a: &oldmaid::View) -> usize { oldmaid::View::holder(a) }
fn View_drawer(a: &oldmaid::View) -> usize { oldmaid::View::drawer(a) }
fn View_hand<'s>(a: &'s oldmaid::View) -> &'s [deck::Card] { oldmaid::View::hand(a) }
fn View_drawn(a: &oldmaid::View) -> Option<deck::Card> { oldmaid::View::drawn(a) }
fn View_ghost(a: &oldmaid::View) -> Option<usize> { oldmaid::View::ghost(a) }
fn View_counts<'s>(a: &'s oldmaid::View) -> &'s [usize] { oldmaid::View::counts(a) }
fn View_discards(a: &oldmaid::View) -> deck::CardSet { oldmaid::View::discards(a) }
fn View_out<'s>(a: &'s oldmaid::View) -> &'s [usize] { oldmaid::View::out(a) }
fn View_draws(a: &oldmaid::View) -> usize { oldmaid::View::draws(a) }
fn View_rearrangements(a: &oldmaid::View) -> usize { oldmaid::View::rearrangements(a) }
fn View_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<oldmaid::View>() }

fn Zone_variants(it: oldmaid::Zone) { use oldmaid::Zone as Enum; match it {
    Enum::LeftEnd | Enum::Left | Enum::Middle | Enum::Right | Enum::RightEnd => {}
} }
const _: [oldmaid::Zone; 5] = oldmaid::Zone::ALL;
fn Zone_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize>() {} has::<oldmaid::Zone>() }
fn simulate(a: &oldmaid::Options, b: u64, c: deck::Seed, d: &deck::Budget, e: impl FnMut()) -> Result<oldmaid::Simulation, oldmaid::Error> { oldmaid::simulate(a, b, c, d, e) }
