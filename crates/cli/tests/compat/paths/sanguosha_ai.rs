fn Advice_best<'s>(a: &'s sanguosha_ai::Advice) -> &'s sanguosha_ai::Choice { sanguosha_ai::Advice::best(a) }
fn Advice_choices<'s>(a: &'s sanguosha_ai::Advice) -> &'s [sanguosha_ai::Choice] { sanguosha_ai::Advice::choices(a) }
fn Advice_best_with<'s>(a: &'s sanguosha_ai::Advice, b: sanguosha::Card) -> Option<&'s sanguosha_ai::Choice> { sanguosha_ai::Advice::best_with(a, b) }
fn Advice_plan<'s>(a: &'s sanguosha_ai::Advice) -> &'s [sanguosha::Action] { sanguosha_ai::Advice::plan(a) }
fn Advice_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq>() {} has::<sanguosha_ai::Advice>() }

fn AdviceError_variants(it: sanguosha_ai::AdviceError) { use sanguosha_ai::AdviceError as Enum; match it {
    Enum::Over => {}
    Enum::OthersDecision(f0) => { let _: usize = f0; }
    _ => {}
} }
fn AdviceError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<sanguosha_ai::AdviceError>() }

fn Bot_variants(it: sanguosha_ai::Bot) { use sanguosha_ai::Bot as Enum; match it {
    Enum::Random | Enum::Textbook | Enum::Heuristic | Enum::Search => {}
    _ => {}
} }
const _: &[sanguosha_ai::Bot] = sanguosha_ai::Bot::ALL;
fn Bot_name(a: sanguosha_ai::Bot, b: deck::Lang) -> &'static str { sanguosha_ai::Bot::name(a, b) }
fn Bot_agent(a: sanguosha_ai::Bot, b: deck::Budget) -> Box<dyn arena::Agent<sanguosha::Sanguosha>> { sanguosha_ai::Bot::agent(a, b) }
fn Bot_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display + std::str::FromStr<Err = sanguosha_ai::ParseBotError>>() {} has::<sanguosha_ai::Bot>() }

fn Choice_fields(it: sanguosha_ai::Choice) { let sanguosha_ai::Choice { action, win_rate, error, samples, .. } = it; let _: sanguosha::Action = action; let _: f64 = win_rate; let _: f64 = error; let _: u64 = samples; }
fn Choice_reason(a: &sanguosha_ai::Choice, b: &sanguosha::View, c: deck::Lang) -> String { sanguosha_ai::Choice::reason(a, b, c) }
fn Choice_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq>() {} has::<sanguosha_ai::Choice>() }

fn Heuristic_fields(it: sanguosha_ai::Heuristic) { let sanguosha_ai::Heuristic = it;  }
fn Heuristic_best(a: sanguosha_ai::Heuristic, b: &sanguosha::View, c: &[sanguosha::Action]) -> sanguosha::Action { sanguosha_ai::Heuristic::best(a, b, c) }
fn Heuristic_rank(a: sanguosha_ai::Heuristic, b: &sanguosha::View, c: &[sanguosha::Action]) -> Vec<(sanguosha::Action, f32)> { sanguosha_ai::Heuristic::rank(a, b, c) }
fn Heuristic_play_out(a: sanguosha_ai::Heuristic, b: &mut sanguosha::Sanguosha) -> arena::Outcome { sanguosha_ai::Heuristic::play_out(a, b) }
fn Heuristic_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + arena::Agent<sanguosha::Sanguosha>>() {} has::<sanguosha_ai::Heuristic>() }

fn Holding_among(a: sanguosha::CardSet, b: sanguosha::CardSet, c: usize) -> Option<sanguosha_ai::Holding> { sanguosha_ai::Holding::among(a, b, c) }
fn Holding_distribution<'s>(a: &'s sanguosha_ai::Holding) -> &'s [f64] { sanguosha_ai::Holding::distribution(a) }
fn Holding_at_least(a: &sanguosha_ai::Holding, b: usize) -> f64 { sanguosha_ai::Holding::at_least(a, b) }
fn Holding_expected(a: &sanguosha_ai::Holding) -> f64 { sanguosha_ai::Holding::expected(a) }
fn Holding_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq>() {} has::<sanguosha_ai::Holding>() }

fn Odds_slash_lands<'x>(a: &sanguosha_ai::Odds<'x>, b: sanguosha::Card, c: sanguosha::Seat) -> f64 { <sanguosha_ai::Odds<'x>>::slash_lands(a, b, c) }
fn Odds_duel_won<'x>(a: &sanguosha_ai::Odds<'x>, b: sanguosha::Card, c: sanguosha::Seat) -> f64 { <sanguosha_ai::Odds<'x>>::duel_won(a, b, c) }
fn Odds_trigger<'a>(a: &sanguosha_ai::Odds<'a>, b: sanguosha::Ability, c: sanguosha::Seat) -> Option<sanguosha_ai::Trigger> { <sanguosha_ai::Odds<'a>>::trigger(a, b, c) }
const _: f64 = <sanguosha_ai::Odds<'static>>::BLUFF;
fn Odds_new<'a>(a: &'a sanguosha::View) -> sanguosha_ai::Odds<'a> { <sanguosha_ai::Odds<'a>>::new(a) }
fn Odds_with_bluff<'a>(a: sanguosha_ai::Odds<'a>, b: f64) -> sanguosha_ai::Odds<'a> { <sanguosha_ai::Odds<'a>>::with_bluff(a, b) }
fn Odds_holding<'a>(a: &sanguosha_ai::Odds<'a>, b: sanguosha::Seat, c: sanguosha::CardSet) -> sanguosha_ai::Holding { <sanguosha_ai::Odds<'a>>::holding(a, b, c) }
fn Odds_next_card<'a>(a: &sanguosha_ai::Odds<'a>, b: sanguosha::CardSet) -> f64 { <sanguosha_ai::Odds<'a>>::next_card(a, b) }
fn Odds_fit<'a>(a: &sanguosha_ai::Odds<'a>, b: sanguosha::Seat, c: sanguosha::CardSet) -> f64 { <sanguosha_ai::Odds<'a>>::fit(a, b, c) }
fn Odds_traits<'a>() { fn has<'a, It: Send + Sync + Clone + Copy + std::fmt::Debug>() {} has::<sanguosha_ai::Odds<'a>>() }

fn ParseBotError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<sanguosha_ai::ParseBotError>() }

fn RoleBeliefs_new(a: &sanguosha::View) -> sanguosha_ai::RoleBeliefs { sanguosha_ai::RoleBeliefs::new(a) }
fn RoleBeliefs_chance(a: &sanguosha_ai::RoleBeliefs, b: sanguosha::Seat, c: sanguosha::Role) -> f64 { sanguosha_ai::RoleBeliefs::chance(a, b, c) }
fn RoleBeliefs_likeliest(a: &sanguosha_ai::RoleBeliefs, b: sanguosha::Seat) -> sanguosha::Role { sanguosha_ai::RoleBeliefs::likeliest(a, b) }
fn RoleBeliefs_sample(a: &sanguosha_ai::RoleBeliefs, b: &mut deck::Generator) -> [sanguosha::Role; 10] { sanguosha_ai::RoleBeliefs::sample(a, b) }
fn RoleBeliefs_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq>() {} has::<sanguosha_ai::RoleBeliefs>() }

fn Textbook_new<'a>(a: &'a sanguosha::View) -> sanguosha_ai::Textbook<'a> { <sanguosha_ai::Textbook<'a>>::new(a) }
fn Textbook_enemy<'a>(a: &sanguosha_ai::Textbook<'a>) -> sanguosha::Seat { <sanguosha_ai::Textbook<'a>>::enemy(a) }
fn Textbook_value<'a>(a: &sanguosha_ai::Textbook<'a>, b: sanguosha::CardKind) -> f64 { <sanguosha_ai::Textbook<'a>>::value(a, b) }
fn Textbook_wusheng_value<'a>(a: &sanguosha_ai::Textbook<'a>) -> f64 { <sanguosha_ai::Textbook<'a>>::wusheng_value(a) }
fn Textbook_plan<'a>(a: &sanguosha_ai::Textbook<'a>, b: &[sanguosha::Action]) -> Vec<sanguosha::Action> { <sanguosha_ai::Textbook<'a>>::plan(a, b) }
fn Textbook_traits<'a>() { fn has<'a, It: Send + Sync + Clone + Copy + std::fmt::Debug>() {} has::<sanguosha_ai::Textbook<'a>>() }

fn TextbookBot_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + arena::Agent<sanguosha::Sanguosha>>() {} has::<sanguosha_ai::TextbookBot>() }

fn Trigger_fields(it: sanguosha_ai::Trigger) { let sanguosha_ai::Trigger { chance, gain, .. } = it; let _: f64 = chance; let _: f64 = gain; }
const _: &[sanguosha::Ability] = sanguosha_ai::Trigger::ABILITIES;
fn Trigger_unit(a: &sanguosha_ai::Trigger, b: deck::Lang) -> &'static str { sanguosha_ai::Trigger::unit(a, b) }
fn Trigger_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq>() {} has::<sanguosha_ai::Trigger>() }
fn advise(a: &sanguosha::View, b: &deck::Budget, c: deck::Seed) -> Result<sanguosha_ai::Advice, sanguosha_ai::AdviceError> { sanguosha_ai::advise(a, b, c) }
