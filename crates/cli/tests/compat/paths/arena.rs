fn Agent_choose<G: arena::Game, Own: arena::Agent<G>>(a: &mut Own, b: &G::View, c: &[G::Action], d: &mut deck::Generator) -> G::Action { <Own as arena::Agent<G>>::choose(a, b, c, d) }
fn Agent_begin<G: arena::Game, Own: arena::Agent<G>>(a: &mut Own, b: usize) { <Own as arena::Agent<G>>::begin(a, b) }
fn Agent_observe<G: arena::Game, Own: arena::Agent<G>>(a: &mut Own, b: &G::Event) { <Own as arena::Agent<G>>::observe(a, b) }
fn Agent_needs_events<G: arena::Game, Own: arena::Agent<G>>(a: &Own) -> bool { <Own as arena::Agent<G>>::needs_events(a) }
#[derive(Clone, Debug, PartialEq)] struct OwnAgent<Own>(Own);
impl<G: arena::Game, Own: arena::Agent<G>> arena::Agent<G> for OwnAgent<Own> {
    fn choose(self: &mut Self, _: &G::View, _: &[G::Action], _: &mut deck::Generator) -> G::Action { loop {} }
}

fn Candidate_fields<A>(it: arena::Candidate<A>) { let arena::Candidate { action, head_start, .. } = it; let _: A = action; let _: f64 = head_start; }
fn Candidate_new<A>(a: A) -> arena::Candidate<A> { <arena::Candidate<A>>::new(a) }
fn Candidate_with_head_start<A>(a: arena::Candidate<A>, b: f64) -> arena::Candidate<A> { <arena::Candidate<A>>::with_head_start(a, b) }
fn Candidate_traits<A: Clone>() { fn has<A: Clone, It: Clone>() {} has::<A, arena::Candidate<A>>() }
fn Candidate_traits_2<A: std::fmt::Debug>() { fn has<A: std::fmt::Debug, It: std::fmt::Debug>() {} has::<A, arena::Candidate<A>>() }
fn Candidate_traits_3<A: PartialEq>() { fn has<A: PartialEq, It: PartialEq>() {} has::<A, arena::Candidate<A>>() }

fn CheckError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display>() {} has::<arena::CheckError>() }

fn Control_fields(it: arena::Control) { let arena::Control { win_rate, edge, ci95, .. } = it; let _: f64 = win_rate; let _: f64 = edge; let _: [f64; 2] = ci95; }
fn Control_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + serde::Serialize>() {} has::<arena::Control>() }

fn Estimate_fields<A>(it: arena::Estimate<A>) { let arena::Estimate { action, value, error, samples, .. } = it; let _: A = action; let _: f64 = value; let _: f64 = error; let _: u64 = samples; }
fn Estimate_traits<A: Clone>() { fn has<A: Clone, It: Clone>() {} has::<A, arena::Estimate<A>>() }
fn Estimate_traits_2<A: std::fmt::Debug>() { fn has<A: std::fmt::Debug, It: std::fmt::Debug>() {} has::<A, arena::Estimate<A>>() }
fn Estimate_traits_3<A: PartialEq>() { fn has<A: PartialEq, It: PartialEq>() {} has::<A, arena::Estimate<A>>() }

fn Game_start<Own: arena::Game>(a: &<Own as arena::Game>::Options, b: deck::Seed, c: &mut impl FnMut(<Own as arena::Game>::Event)) -> Result<Own, <Own as arena::Game>::Error> { <Own as arena::Game>::start(a, b, c) }
fn Game_seats<Own: arena::Game>(a: &Own) -> usize { <Own as arena::Game>::seats(a) }
fn Game_turn<Own: arena::Game>(a: &Own) -> Option<usize> { <Own as arena::Game>::turn(a) }
fn Game_legal_actions<Own: arena::Game>(a: &Own, b: &mut Vec<<Own as arena::Game>::Action>) { <Own as arena::Game>::legal_actions(a, b) }
fn Game_play<Own: arena::Game>(a: &mut Own, b: &<Own as arena::Game>::Action, c: &mut impl FnMut(<Own as arena::Game>::Event)) -> Result<(), <Own as arena::Game>::Error> { <Own as arena::Game>::play(a, b, c) }
fn Game_view<Own: arena::Game>(a: &Own, b: usize) -> <Own as arena::Game>::View { <Own as arena::Game>::view(a, b) }
fn Game_reveal<Own: arena::Game>(a: &<Own as arena::Game>::Event, b: usize) -> Option<<Own as arena::Game>::Event> { <Own as arena::Game>::reveal(a, b) }
fn Game_outcome<Own: arena::Game>(a: &Own) -> Option<arena::Outcome> { <Own as arena::Game>::outcome(a) }
fn Game_sample<Own: arena::Game>(a: &<Own as arena::Game>::View, b: &mut deck::Generator) -> Own { <Own as arena::Game>::sample(a, b) }
fn Game_sides<Own: arena::Game>(a: &Own) -> Vec<Vec<usize>> { <Own as arena::Game>::sides(a) }
#[derive(Clone, Debug, PartialEq)] struct OwnGame<Own>(Own);
impl<Own: arena::Game> arena::Game for OwnGame<Own> {
    const NAME: &'static str = Own::NAME;
    type Options = Own::Options;
    type Action = Own::Action;
    type Event = Own::Event;
    type View = Own::View;
    type Error = Own::Error;
    fn start(_: &<Self as arena::Game>::Options, _: deck::Seed, _: &mut impl FnMut(<Self as arena::Game>::Event)) -> Result<Self, <Self as arena::Game>::Error> { loop {} }
    fn seats(self: &Self) -> usize { loop {} }
    fn turn(self: &Self) -> Option<usize> { loop {} }
    fn legal_actions(self: &Self, _: &mut Vec<<Self as arena::Game>::Action>) { loop {} }
    fn play(self: &mut Self, _: &<Self as arena::Game>::Action, _: &mut impl FnMut(<Self as arena::Game>::Event)) -> Result<(), <Self as arena::Game>::Error> { loop {} }
    fn view(self: &Self, _: usize) -> <Self as arena::Game>::View { loop {} }
    fn reveal(_: &<Self as arena::Game>::Event, _: usize) -> Option<<Self as arena::Game>::Event> { loop {} }
    fn outcome(self: &Self) -> Option<arena::Outcome> { loop {} }
    fn sample(_: &<Self as arena::Game>::View, _: &mut deck::Generator) -> Self { loop {} }
}

fn GameResult_fields(it: arena::GameResult) { let arena::GameResult { deal, seed, side, seats, outcome, .. } = it; let _: u64 = deal; let _: deck::Seed = seed; let _: usize = side; let _: Vec<usize> = seats; let _: arena::Outcome = outcome; }
const _: &str = arena::GameResult::CSV_HEADER;
fn GameResult_score(a: &arena::GameResult) -> f64 { arena::GameResult::score(a) }
fn GameResult_points(a: &arena::GameResult) -> i64 { arena::GameResult::points(a) }
fn GameResult_to_csv(a: &arena::GameResult) -> String { arena::GameResult::to_csv(a) }
fn GameResult_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<arena::GameResult>() }

fn HighCard_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + arena::Game<Options = (), Action = u8, Event = (usize, u8), View = arena::HighCardView, Error = arena::NotInHand>>() {} has::<arena::HighCard>() }

fn HighCardView_fields(it: arena::HighCardView) { let arena::HighCardView { seat, hand, played, .. } = it; let _: usize = seat; let _: Vec<u8> = hand; let _: Vec<u8> = played; }
fn HighCardView_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<arena::HighCardView>() }
const _: usize = arena::MAX_SEATS;

fn MatchOptions_fields(it: arena::MatchOptions) { let arena::MatchOptions { games, seed, threads, block, first_deal, control, .. } = it; let _: u64 = games; let _: deck::Seed = seed; let _: usize = threads; let _: u64 = block; let _: u64 = first_deal; let _: bool = control; }
fn MatchOptions_with_games(a: arena::MatchOptions, b: u64) -> arena::MatchOptions { arena::MatchOptions::with_games(a, b) }
fn MatchOptions_with_seed(a: arena::MatchOptions, b: deck::Seed) -> arena::MatchOptions { arena::MatchOptions::with_seed(a, b) }
fn MatchOptions_with_threads(a: arena::MatchOptions, b: usize) -> arena::MatchOptions { arena::MatchOptions::with_threads(a, b) }
fn MatchOptions_with_block(a: arena::MatchOptions, b: u64) -> arena::MatchOptions { arena::MatchOptions::with_block(a, b) }
fn MatchOptions_with_first_deal(a: arena::MatchOptions, b: u64) -> arena::MatchOptions { arena::MatchOptions::with_first_deal(a, b) }
fn MatchOptions_with_control(a: arena::MatchOptions, b: bool) -> arena::MatchOptions { arena::MatchOptions::with_control(a, b) }
fn MatchOptions_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + Default>() {} has::<arena::MatchOptions>() }

fn MatchReport_fields(it: arena::MatchReport) { let arena::MatchReport { games, win_rate, ci95, seed, draws, by_side, points, control, .. } = it; let _: u64 = games; let _: f64 = win_rate; let _: [f64; 2] = ci95; let _: deck::Seed = seed; let _: u64 = draws; let _: Vec<f64> = by_side; let _: f64 = points; let _: Option<arena::Control> = control; }
fn MatchReport_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + serde::Serialize>() {} has::<arena::MatchReport>() }

fn NotInHand_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<arena::NotInHand>() }

fn Outcome_won_by(a: usize, b: impl IntoIterator<Item = usize>) -> arena::Outcome { arena::Outcome::won_by(a, b) }
fn Outcome_draw(a: usize) -> arena::Outcome { arena::Outcome::draw(a) }
fn Outcome_with_points(a: arena::Outcome, b: impl IntoIterator<Item = i32>) -> arena::Outcome { arena::Outcome::with_points(a, b) }
fn Outcome_is_winner(a: &arena::Outcome, b: usize) -> bool { arena::Outcome::is_winner(a, b) }
fn Outcome_winners(a: &arena::Outcome) -> impl Iterator<Item = usize> + use<> { arena::Outcome::winners(a) }
fn Outcome_is_draw(a: &arena::Outcome) -> bool { arena::Outcome::is_draw(a) }
fn Outcome_score(a: &arena::Outcome, b: usize) -> f64 { arena::Outcome::score(a, b) }
fn Outcome_points(a: &arena::Outcome, b: usize) -> i32 { arena::Outcome::points(a, b) }
fn Outcome_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize>() {} has::<arena::Outcome>() }

fn PlayError_variants<E>(it: arena::PlayError<E>) { use arena::PlayError as Enum; match it {
    Enum::Options(f0) => { let _: E = f0; }
    Enum::Seats { seats, agents, .. } => { let _: usize = seats; let _: usize = agents; }
    Enum::Illegal { seat, seed, cause, .. } => { let _: usize = seat; let _: deck::Seed = seed; let _: E = cause; }
    _ => {}
} }
fn PlayError_traits<E: Clone>() { fn has<E: Clone, It: Clone>() {} has::<E, arena::PlayError<E>>() }
fn PlayError_traits_2<E: std::fmt::Debug>() { fn has<E: std::fmt::Debug, It: std::fmt::Debug>() {} has::<E, arena::PlayError<E>>() }
fn PlayError_traits_3<E: PartialEq>() { fn has<E: PartialEq, It: PartialEq>() {} has::<E, arena::PlayError<E>>() }
fn PlayError_traits_4<E: Eq>() { fn has<E: Eq, It: Eq>() {} has::<E, arena::PlayError<E>>() }
fn PlayError_traits_5<E>() where arena::PlayError<E>: std::fmt::Debug + std::fmt::Display { fn has<E, It: std::error::Error>() where arena::PlayError<E>: std::fmt::Debug + std::fmt::Display {} has::<E, arena::PlayError<E>>() }
fn PlayError_traits_6<E>() where E: std::fmt::Display { fn has<E, It: std::fmt::Display>() where E: std::fmt::Display {} has::<E, arena::PlayError<E>>() }
fn PlayError_traits_7<E: deck::Localize>() { fn has<E: deck::Localize, It: deck::Localize>() {} has::<E, arena::PlayError<E>>() }

fn Player_fields(it: arena::Player) { let arena::Player { name, bot, .. } = it; let _: String = name; let _: Option<String> = bot; }
fn Player_person(a: impl Into<String>) -> arena::Player { arena::Player::person(a) }
fn Player_bot(a: impl Into<String>, b: impl Into<String>) -> arena::Player { arena::Player::bot(a, b) }
fn Player_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned>() {} has::<arena::Player>() }

fn Record_new<G: arena::Game>(a: G::Options, b: deck::Seed, c: impl IntoIterator<Item = arena::Player>) -> Result<arena::Record<G>, arena::RecordError> { <arena::Record<G>>::new(a, b, c) }
fn Record_from_text<G: arena::Game>(a: &str) -> Result<arena::Record<G>, arena::RecordError> { <arena::Record<G>>::from_text(a) }
fn Record_to_text<G: arena::Game>(a: &arena::Record<G>) -> String { <arena::Record<G>>::to_text(a) }
fn Record_last_line<'s, G: arena::Game>(a: &'s arena::Record<G>) -> &'s str { <arena::Record<G>>::last_line(a) }
fn Record_play<'s, G: arena::Game>(a: &'s mut arena::Record<G>, b: G::Action) -> Result<&'s [G::Event], G::Error> { <arena::Record<G>>::play(a, b) }
fn Record_game<'s, G: arena::Game>(a: &'s arena::Record<G>) -> &'s G { <arena::Record<G>>::game(a) }
fn Record_options<'s, G: arena::Game>(a: &'s arena::Record<G>) -> &'s G::Options { <arena::Record<G>>::options(a) }
fn Record_seed<G: arena::Game>(a: &arena::Record<G>) -> deck::Seed { <arena::Record<G>>::seed(a) }
fn Record_players<'s, G: arena::Game>(a: &'s arena::Record<G>) -> &'s [arena::Player] { <arena::Record<G>>::players(a) }
fn Record_moves<'s, G: arena::Game>(a: &'s arena::Record<G>) -> &'s [(usize, G::Action)] { <arena::Record<G>>::moves(a) }
fn Record_events<'s, G: arena::Game>(a: &'s arena::Record<G>) -> &'s [G::Event] { <arena::Record<G>>::events(a) }
fn Record_torn_line<G: arena::Game>(a: &arena::Record<G>) -> Option<usize> { <arena::Record<G>>::torn_line(a) }
fn Record_traits<G: Clone + arena::Game>() where G::Options: Clone, G::Action: Clone, G::Event: Clone { fn has<G: Clone + arena::Game, It: Clone>() where G::Options: Clone, G::Action: Clone, G::Event: Clone {} has::<G, arena::Record<G>>() }
fn Record_traits_2<G: std::fmt::Debug + arena::Game>() where G::Options: std::fmt::Debug, G::Action: std::fmt::Debug, G::Event: std::fmt::Debug { fn has<G: std::fmt::Debug + arena::Game, It: std::fmt::Debug>() where G::Options: std::fmt::Debug, G::Action: std::fmt::Debug, G::Event: std::fmt::Debug {} has::<G, arena::Record<G>>() }

fn RecordError_line(a: &arena::RecordError) -> Option<usize> { arena::RecordError::line(a) }
fn RecordError_bad_move(a: &arena::RecordError) -> Option<usize> { arena::RecordError::bad_move(a) }
fn RecordError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::fmt::Display + deck::Localize + std::error::Error>() {} has::<arena::RecordError>() }

fn SearchOptions_fields(it: arena::SearchOptions) { let arena::SearchOptions { min_samples, confidence, tolerance, .. } = it; let _: u64 = min_samples; let _: f64 = confidence; let _: f64 = tolerance; }
fn SearchOptions_with_min_samples(a: arena::SearchOptions, b: u64) -> arena::SearchOptions { arena::SearchOptions::with_min_samples(a, b) }
fn SearchOptions_with_confidence(a: arena::SearchOptions, b: f64) -> arena::SearchOptions { arena::SearchOptions::with_confidence(a, b) }
fn SearchOptions_with_tolerance(a: arena::SearchOptions, b: f64) -> arena::SearchOptions { arena::SearchOptions::with_tolerance(a, b) }
fn SearchOptions_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Default>() {} has::<arena::SearchOptions>() }

fn Seated_new<A, G: arena::Game>(a: A, b: usize) -> arena::Seated<A> where A: arena::Agent<G> { <arena::Seated<A>>::new::<G>(a, b) }
fn Seated_catch_up<A, G: arena::Game>(a: &mut arena::Seated<A>, b: &arena::Record<G>) where A: arena::Agent<G> { <arena::Seated<A>>::catch_up::<G>(a, b) }
fn Seated_choose<A, G: arena::Game>(a: &mut arena::Seated<A>, b: &arena::Record<G>) -> Option<G::Action> where A: arena::Agent<G> { <arena::Seated<A>>::choose::<G>(a, b) }
fn Seated_agent<'s, A>(a: &'s arena::Seated<A>) -> &'s A { <arena::Seated<A>>::agent(a) }
fn Seated_into_agent<A>(a: arena::Seated<A>) -> A { <arena::Seated<A>>::into_agent(a) }
fn Seated_traits<A: Clone>() { fn has<A: Clone, It: Clone>() {} has::<A, arena::Seated<A>>() }
fn Seated_traits_2<A: std::fmt::Debug>() { fn has<A: std::fmt::Debug, It: std::fmt::Debug>() {} has::<A, arena::Seated<A>>() }

fn Uniform_fields(it: arena::Uniform) { let arena::Uniform = it;  }
fn Uniform_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default>() {} has::<arena::Uniform>() }
fn Uniform_traits_2<G: arena::Game>() { fn has<G: arena::Game, It: arena::Agent<G>>() {} has::<G, arena::Uniform>() }
fn check_game<G: arena::Game>(a: &G::Options, b: deck::Seed, c: u64, d: impl Fn(&G) -> Result<(), String>) -> Result<(), arena::CheckError> { arena::check_game::<G>(a, b, c, d) }
fn from_fn<G: arena::Game>(a: impl FnMut(&G::View, &[G::Action], &mut deck::Generator) -> G::Action + Send) -> impl arena::Agent<G> { arena::from_fn::<G>(a) }
fn play<G: arena::Game>(a: &G::Options, b: deck::Seed, c: &mut [impl arena::Agent<G>]) -> Result<arena::Outcome, arena::PlayError<G::Error>> { arena::play::<G>(a, b, c) }
fn play_out<G: arena::Game>(a: &mut G, b: &mut impl arena::Agent<G>, c: &mut deck::Generator) -> Result<arena::Outcome, G::Error> { arena::play_out::<G>(a, b, c) }
fn recorded_game(a: &str) -> Result<String, arena::RecordError> { arena::recorded_game(a) }
fn run_match<G: arena::Game, A: arena::Agent<G>, B: arena::Agent<G>>(a: &G::Options, b: impl Fn() -> A + Sync, c: impl Fn() -> B + Sync, d: &arena::MatchOptions, e: &deck::Budget, f: impl FnMut(&arena::GameResult)) -> Result<arena::MatchReport, arena::PlayError<G::Error>> { arena::run_match::<G, A, B>(a, b, c, d, e, f) }
fn search<World, A>(a: impl IntoIterator<Item = arena::Candidate<A>>, b: impl FnMut(&mut deck::Generator) -> World, c: impl FnMut(&World, &A, &mut deck::Generator) -> f64, d: &arena::SearchOptions, e: &deck::Budget, f: &mut deck::Generator) -> Vec<arena::Estimate<A>> { arena::search::<World, A>(a, b, c, d, e, f) }
