fn Action_variants(it: doudizhu_ai::Action) { use doudizhu_ai::Action as Enum; match it {
    Enum::Pass => {}
    Enum::Bid(f0) => { let _: u8 = f0; }
    Enum::Play(f0) => { let _: doudizhu_split::Play = f0; }
    _ => {}
} }
fn Action_play(a: doudizhu_ai::Action) -> Option<doudizhu_split::Play> { doudizhu_ai::Action::play(a) }
fn Action_cards(a: doudizhu_ai::Action) -> doudizhu_split::Hand { doudizhu_ai::Action::cards(a) }
fn Action_text(a: doudizhu_ai::Action, b: deck::Lang, c: doudizhu_split::Notation) -> String { doudizhu_ai::Action::text(a, b, c) }
fn Action_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + From<Option<doudizhu_split::Play>>>() {} has::<doudizhu_ai::Action>() }

fn Bot_variants(it: doudizhu_ai::Bot) { use doudizhu_ai::Bot as Enum; match it {
    Enum::Random | Enum::Greedy | Enum::Heuristic | Enum::Search => {}
    _ => {}
} }
const _: &[doudizhu_ai::Bot] = doudizhu_ai::Bot::ALL;
fn Bot_name(a: doudizhu_ai::Bot, b: deck::Lang) -> &'static str { doudizhu_ai::Bot::name(a, b) }
fn Bot_agent(a: doudizhu_ai::Bot, b: deck::Budget) -> Box<dyn arena::Agent<doudizhu_ai::DouDizhu>> { doudizhu_ai::Bot::agent(a, b) }
fn Bot_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display + std::str::FromStr<Err = doudizhu_ai::ParseBotError>>() {} has::<doudizhu_ai::Bot>() }

fn Choice_fields(it: doudizhu_ai::Choice) { let doudizhu_ai::Choice { action, win_rate, samples, .. } = it; let _: doudizhu_ai::Action = action; let _: f64 = win_rate; let _: u64 = samples; }
fn Choice_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + serde::Serialize>() {} has::<doudizhu_ai::Choice>() }
const _: usize = doudizhu_ai::DEALT;

fn DouDizhu_hands(a: &doudizhu_ai::DouDizhu) -> [doudizhu_split::Hand; 3] { doudizhu_ai::DouDizhu::hands(a) }
fn DouDizhu_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + arena::Game<Options = doudizhu_ai::Options, Action = doudizhu_ai::Action, Event = doudizhu_ai::Event, View = doudizhu_ai::View, Error = doudizhu_ai::GameError>>() {} has::<doudizhu_ai::DouDizhu>() }

fn Event_variants(it: doudizhu_ai::Event) { use doudizhu_ai::Event as Enum; match it {
    Enum::Redeal => {}
    Enum::Dealt { seat, cards, .. } => { let _: usize = seat; let _: doudizhu_split::Hand = cards; }
    Enum::Bid { seat, bid, .. } => { let _: usize = seat; let _: u8 = bid; }
    Enum::Landlord { seat, bid, bottom, .. } => { let _: usize = seat; let _: u8 = bid; let _: doudizhu_split::Hand = bottom; }
    Enum::Played { seat, play, left, .. } => { let _: usize = seat; let _: doudizhu_split::Play = play; let _: usize = left; }
    Enum::Passed { seat, .. } => { let _: usize = seat; }
    Enum::Ended { score, hands, .. } => { let _: doudizhu_ai::Score = score; let _: [doudizhu_split::Hand; 3] = hands; }
    _ => {}
} }
fn Event_text(a: &doudizhu_ai::Event, b: deck::Lang, c: doudizhu_split::Notation, d: &[impl AsRef<str>; 3]) -> String { doudizhu_ai::Event::text(a, b, c, d) }
fn Event_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize>() {} has::<doudizhu_ai::Event>() }

fn GameError_variants(it: doudizhu_ai::GameError) { use doudizhu_ai::GameError as Enum; match it {
    Enum::SinglesBanned | Enum::Over | Enum::OutOfTurn | Enum::StillBidding | Enum::BiddingOver | Enum::MustLead => {}
    Enum::NoSuchSeat(f0) => { let _: usize = f0; }
    Enum::BadBid(f0) => { let _: u8 = f0; }
    Enum::NotHeld(f0) => { let _: doudizhu_split::Hand = f0; }
    Enum::NoCombo(f0) => { let _: doudizhu_split::ComboError = f0; }
    Enum::DoesNotBeat(f0) => { let _: doudizhu_split::Play = f0; }
    _ => {}
} }
fn GameError_text(a: &doudizhu_ai::GameError, b: deck::Lang, c: doudizhu_split::Notation) -> String { doudizhu_ai::GameError::text(a, b, c) }
fn GameError_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_ai::GameError>() }

fn Hint_best(a: &doudizhu_ai::Hint) -> doudizhu_ai::Action { doudizhu_ai::Hint::best(a) }
fn Hint_choices<'s>(a: &'s doudizhu_ai::Hint) -> &'s [doudizhu_ai::Choice] { doudizhu_ai::Hint::choices(a) }
fn Hint_strength(a: &doudizhu_ai::Hint) -> Option<f64> { doudizhu_ai::Hint::strength(a) }
fn Hint_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + serde::Serialize>() {} has::<doudizhu_ai::Hint>() }

fn HistoryError_variants(it: doudizhu_ai::HistoryError) { use doudizhu_ai::HistoryError as Enum; match it {
    Enum::Setup(f0) => { let _: doudizhu_ai::GameError = f0; }
    Enum::Play { index, seat, cards, problem, .. } => { let _: usize = index; let _: usize = seat; let _: doudizhu_split::Hand = cards; let _: doudizhu_ai::PlayProblem = problem; }
    Enum::Bid { index, cause, .. } => { let _: usize = index; let _: doudizhu_ai::GameError = cause; }
    Enum::HandSize { found, expected, .. } => { let _: usize = found; let _: usize = expected; }
    Enum::BottomSize(f0) => { let _: usize = f0; }
    Enum::BottomLost(f0) => { let _: doudizhu_split::Hand = f0; }
    Enum::Turn { seat, turn, .. } => { let _: usize = seat; let _: usize = turn; }
    _ => {}
} }
fn HistoryError_text(a: &doudizhu_ai::HistoryError, b: deck::Lang, c: doudizhu_split::Notation) -> String { doudizhu_ai::HistoryError::text(a, b, c) }
fn HistoryError_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_ai::HistoryError>() }
const _: u8 = doudizhu_ai::MAX_BID;

fn Options_with_rule_set(a: doudizhu_ai::Options, b: doudizhu_split::RuleSet) -> doudizhu_ai::Options { doudizhu_ai::Options::with_rule_set(a, b) }
fn Options_with_ban(a: doudizhu_ai::Options, b: doudizhu_split::Kind) -> doudizhu_ai::Options { doudizhu_ai::Options::with_ban(a, b) }
fn Options_with_landlord(a: doudizhu_ai::Options, b: usize) -> doudizhu_ai::Options { doudizhu_ai::Options::with_landlord(a, b) }
fn Options_rules(a: &doudizhu_ai::Options) -> doudizhu_split::Rules { doudizhu_ai::Options::rules(a) }
fn Options_check(a: &doudizhu_ai::Options) -> Result<(), doudizhu_ai::GameError> { doudizhu_ai::Options::check(a) }
fn Options_landlord(a: &doudizhu_ai::Options) -> Option<usize> { doudizhu_ai::Options::landlord(a) }
fn Options_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize>() {} has::<doudizhu_ai::Options>() }
fn Options_traits_2() where doudizhu_ai::Options: Default { fn has<It: serde::de::DeserializeOwned>() where doudizhu_ai::Options: Default {} has::<doudizhu_ai::Options>() }

fn ParseBotError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_ai::ParseBotError>() }

fn Phase_variants(it: doudizhu_ai::Phase) { use doudizhu_ai::Phase as Enum; match it {
    Enum::Bidding | Enum::Playing | Enum::Over => {}
    _ => {}
} }
fn Phase_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize>() {} has::<doudizhu_ai::Phase>() }

fn PlayProblem_variants(it: doudizhu_ai::PlayProblem) { use doudizhu_ai::PlayProblem as Enum; match it {
    Enum::GoesOut => {}
    Enum::Illegal(f0) => { let _: doudizhu_ai::GameError = f0; }
    Enum::TooMany(f0) => { let _: doudizhu_split::Rank = f0; }
    Enum::TooLong(f0) => { let _: usize = f0; }
    _ => {}
} }
fn PlayProblem_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<doudizhu_ai::PlayProblem>() }
const _: usize = doudizhu_ai::SEATS;

fn Score_landlord_won(a: &doudizhu_ai::Score) -> bool { doudizhu_ai::Score::landlord_won(a) }
fn Score_bid(a: &doudizhu_ai::Score) -> u8 { doudizhu_ai::Score::bid(a) }
fn Score_bombs(a: &doudizhu_ai::Score) -> u8 { doudizhu_ai::Score::bombs(a) }
fn Score_is_spring(a: &doudizhu_ai::Score) -> bool { doudizhu_ai::Score::is_spring(a) }
fn Score_stake(a: &doudizhu_ai::Score) -> i32 { doudizhu_ai::Score::stake(a) }
fn Score_points(a: &doudizhu_ai::Score) -> [i32; 3] { doudizhu_ai::Score::points(a) }
fn Score_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize>() {} has::<doudizhu_ai::Score>() }

fn View_from_history(a: doudizhu_split::Rules, b: usize, c: doudizhu_split::Hand, d: Option<doudizhu_split::Hand>, e: &[doudizhu_split::Hand]) -> Result<doudizhu_ai::View, doudizhu_ai::HistoryError> { doudizhu_ai::View::from_history(a, b, c, d, e) }
fn View_from_bids(a: doudizhu_split::Rules, b: doudizhu_split::Hand, c: &[u8]) -> Result<doudizhu_ai::View, doudizhu_ai::HistoryError> { doudizhu_ai::View::from_bids(a, b, c) }
fn View_seat(a: &doudizhu_ai::View) -> usize { doudizhu_ai::View::seat(a) }
fn View_hand(a: &doudizhu_ai::View) -> doudizhu_split::Hand { doudizhu_ai::View::hand(a) }
fn View_rules(a: &doudizhu_ai::View) -> doudizhu_split::Rules { doudizhu_ai::View::rules(a) }
fn View_phase(a: &doudizhu_ai::View) -> doudizhu_ai::Phase { doudizhu_ai::View::phase(a) }
fn View_turn(a: &doudizhu_ai::View) -> Option<usize> { doudizhu_ai::View::turn(a) }
fn View_landlord(a: &doudizhu_ai::View) -> Option<usize> { doudizhu_ai::View::landlord(a) }
fn View_bids(a: &doudizhu_ai::View) -> impl Iterator<Item = (usize, doudizhu_ai::Action)> + Clone { doudizhu_ai::View::bids(a) }
fn View_bottom(a: &doudizhu_ai::View) -> Option<doudizhu_split::Hand> { doudizhu_ai::View::bottom(a) }
fn View_cards_left(a: &doudizhu_ai::View) -> [usize; 3] { doudizhu_ai::View::cards_left(a) }
fn View_played(a: &doudizhu_ai::View) -> [doudizhu_split::Hand; 3] { doudizhu_ai::View::played(a) }
fn View_unseen(a: &doudizhu_ai::View) -> doudizhu_split::Hand { doudizhu_ai::View::unseen(a) }
fn View_to_beat(a: &doudizhu_ai::View) -> Option<(usize, doudizhu_split::Play)> { doudizhu_ai::View::to_beat(a) }
fn View_history(a: &doudizhu_ai::View) -> impl std::iter::DoubleEndedIterator<Item = (usize, doudizhu_ai::Action)> + Clone { doudizhu_ai::View::history(a) }
fn View_bombs(a: &doudizhu_ai::View) -> u8 { doudizhu_ai::View::bombs(a) }
fn View_stake(a: &doudizhu_ai::View) -> i32 { doudizhu_ai::View::stake(a) }
fn View_score(a: &doudizhu_ai::View) -> Option<doudizhu_ai::Score> { doudizhu_ai::View::score(a) }
fn View_final_hands(a: &doudizhu_ai::View) -> Option<[doudizhu_split::Hand; 3]> { doudizhu_ai::View::final_hands(a) }
fn View_legal_actions(a: &doudizhu_ai::View) -> Vec<doudizhu_ai::Action> { doudizhu_ai::View::legal_actions(a) }
fn View_action_for(a: &doudizhu_ai::View, b: doudizhu_split::Hand) -> Result<doudizhu_ai::Action, doudizhu_ai::GameError> { doudizhu_ai::View::action_for(a, b) }
fn View_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize>() {} has::<doudizhu_ai::View>() }

fn endgame_MoveError_variants(it: doudizhu_ai::endgame::MoveError) { use doudizhu_ai::endgame::MoveError as Enum; match it {
    Enum::Over | Enum::MustLead | Enum::NotHeld | Enum::NoSuchPlay | Enum::TooLow => {}
    _ => {}
} }
fn endgame_MoveError_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_ai::endgame::MoveError>() }

fn endgame_Position_new(a: &[doudizhu_split::Hand], b: usize, c: doudizhu_split::Rules) -> Result<doudizhu_ai::endgame::Position, doudizhu_ai::endgame::PositionError> { doudizhu_ai::endgame::Position::new(a, b, c) }
fn endgame_Position_with_play_to_beat(a: doudizhu_ai::endgame::Position, b: doudizhu_split::Play, c: usize) -> Result<doudizhu_ai::endgame::Position, doudizhu_ai::endgame::PositionError> { doudizhu_ai::endgame::Position::with_play_to_beat(a, b, c) }
fn endgame_Position_hands<'s>(a: &'s doudizhu_ai::endgame::Position) -> &'s [doudizhu_split::Hand] { doudizhu_ai::endgame::Position::hands(a) }
fn endgame_Position_turn(a: &doudizhu_ai::endgame::Position) -> usize { doudizhu_ai::endgame::Position::turn(a) }
fn endgame_Position_to_beat(a: &doudizhu_ai::endgame::Position) -> Option<(doudizhu_split::Play, usize)> { doudizhu_ai::endgame::Position::to_beat(a) }
fn endgame_Position_rules(a: &doudizhu_ai::endgame::Position) -> doudizhu_split::Rules { doudizhu_ai::endgame::Position::rules(a) }
fn endgame_Position_winner(a: &doudizhu_ai::endgame::Position) -> Option<usize> { doudizhu_ai::endgame::Position::winner(a) }
fn endgame_Position_is_on_moving_side(a: &doudizhu_ai::endgame::Position, b: usize) -> bool { doudizhu_ai::endgame::Position::is_on_moving_side(a, b) }
fn endgame_Position_moves(a: &doudizhu_ai::endgame::Position) -> Vec<Option<doudizhu_split::Play>> { doudizhu_ai::endgame::Position::moves(a) }
fn endgame_Position_after(a: &doudizhu_ai::endgame::Position, b: Option<doudizhu_split::Play>) -> Result<doudizhu_ai::endgame::Position, doudizhu_ai::endgame::MoveError> { doudizhu_ai::endgame::Position::after(a, b) }
fn endgame_Position_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash>() {} has::<doudizhu_ai::endgame::Position>() }

fn endgame_PositionError_variants(it: doudizhu_ai::endgame::PositionError) { use doudizhu_ai::endgame::PositionError as Enum; match it {
    Enum::NoSuchPlay => {}
    Enum::Players(f0) => { let _: usize = f0; }
    Enum::HandSize { seat, cards } => { let _: usize = seat; let _: usize = cards; }
    Enum::Copies(f0) => { let _: doudizhu_split::CopiesError = f0; }
    Enum::Seat { seat, players } => { let _: usize = seat; let _: usize = players; }
    Enum::OwnPlay(f0) => { let _: usize = f0; }
    _ => {}
} }
fn endgame_PositionError_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<doudizhu_ai::endgame::PositionError>() }

fn endgame_Solution_fields(it: doudizhu_ai::endgame::Solution) { let doudizhu_ai::endgame::Solution { verdict, winning, undecided, line, nodes, .. } = it; let _: doudizhu_ai::endgame::Verdict = verdict; let _: Vec<Option<doudizhu_split::Play>> = winning; let _: Vec<Option<doudizhu_split::Play>> = undecided; let _: Vec<Option<doudizhu_split::Play>> = line; let _: u64 = nodes; }
fn endgame_Solution_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<doudizhu_ai::endgame::Solution>() }

fn endgame_SolveOptions_fields(it: doudizhu_ai::endgame::SolveOptions) { let doudizhu_ai::endgame::SolveOptions { budget, all, .. } = it; let _: deck::Budget = budget; let _: bool = all; }
fn endgame_SolveOptions_with_budget(a: doudizhu_ai::endgame::SolveOptions, b: deck::Budget) -> doudizhu_ai::endgame::SolveOptions { doudizhu_ai::endgame::SolveOptions::with_budget(a, b) }
fn endgame_SolveOptions_with_all(a: doudizhu_ai::endgame::SolveOptions, b: bool) -> doudizhu_ai::endgame::SolveOptions { doudizhu_ai::endgame::SolveOptions::with_all(a, b) }
fn endgame_SolveOptions_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default>() {} has::<doudizhu_ai::endgame::SolveOptions>() }

const _: usize = doudizhu_ai::endgame::Solver::DEFAULT_MEMORY;
fn endgame_Solver_new() -> doudizhu_ai::endgame::Solver { doudizhu_ai::endgame::Solver::new() }
fn endgame_Solver_with_memory(a: usize) -> doudizhu_ai::endgame::Solver { doudizhu_ai::endgame::Solver::with_memory(a) }
fn endgame_Solver_verdict(a: &mut doudizhu_ai::endgame::Solver, b: &doudizhu_ai::endgame::Position, c: &deck::Budget) -> doudizhu_ai::endgame::Verdict { doudizhu_ai::endgame::Solver::verdict(a, b, c) }
fn endgame_Solver_verdict_after(a: &mut doudizhu_ai::endgame::Solver, b: &doudizhu_ai::endgame::Position, c: Option<doudizhu_split::Play>, d: &deck::Budget) -> Result<doudizhu_ai::endgame::Verdict, doudizhu_ai::endgame::MoveError> { doudizhu_ai::endgame::Solver::verdict_after(a, b, c, d) }
fn endgame_Solver_solve(a: &mut doudizhu_ai::endgame::Solver, b: &doudizhu_ai::endgame::Position, c: &doudizhu_ai::endgame::SolveOptions) -> doudizhu_ai::endgame::Solution { doudizhu_ai::endgame::Solver::solve(a, b, c) }
fn endgame_Solver_nodes(a: &doudizhu_ai::endgame::Solver) -> u64 { doudizhu_ai::endgame::Solver::nodes(a) }
fn endgame_Solver_clear(a: &mut doudizhu_ai::endgame::Solver) { doudizhu_ai::endgame::Solver::clear(a) }
fn endgame_Solver_traits() { fn has<It: Send + Sync + Default + std::fmt::Debug>() {} has::<doudizhu_ai::endgame::Solver>() }

fn endgame_Verdict_variants(it: doudizhu_ai::endgame::Verdict) { use doudizhu_ai::endgame::Verdict as Enum; match it {
    Enum::Win | Enum::Lose | Enum::Unknown => {}
} }
fn endgame_Verdict_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<doudizhu_ai::endgame::Verdict>() }
fn hint(a: &doudizhu_ai::View, b: &deck::Budget, c: deck::Seed) -> Result<doudizhu_ai::Hint, doudizhu_ai::GameError> { doudizhu_ai::hint(a, b, c) }
