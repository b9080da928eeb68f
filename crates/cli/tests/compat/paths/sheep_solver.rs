fn Answer_fields(it: sheep_solver::Answer) { let sheep_solver::Answer { verdict, steps, is_fewest_props, needs_luck, work, .. } = it; let _: sheep_solver::Verdict = verdict; let _: Vec<sheep_solver::Step> = steps; let _: bool = is_fewest_props; let _: bool = needs_luck; let _: sheep_solver::Progress = work; }
fn Answer_props_used(a: &sheep_solver::Answer) -> sheep_solver::Props { sheep_solver::Answer::props_used(a) }
fn Answer_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Answer>() }

const _: sheep_solver::Band = sheep_solver::Band::EASY;
const _: sheep_solver::Band = sheep_solver::Band::NORMAL;
const _: sheep_solver::Band = sheep_solver::Band::HARD;
fn Band_new(a: f64, b: f64) -> Option<sheep_solver::Band> { sheep_solver::Band::new(a, b) }
fn Band_ends(a: sheep_solver::Band) -> [f64; 2] { sheep_solver::Band::ends(a) }
fn Band_contains(a: sheep_solver::Band, b: f64) -> bool { sheep_solver::Band::contains(a, b) }
fn Band_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + std::fmt::Display + std::str::FromStr<Err = sheep_solver::ParseError>>() {} has::<sheep_solver::Band>() }

fn DealShares_fields(it: sheep_solver::DealShares) { let sheep_solver::DealShares { solvable, dead, undecided, .. } = it; let _: sheep_solver::Share = solvable; let _: sheep_solver::Share = dead; let _: sheep_solver::Share = undecided; }
fn DealShares_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::DealShares>() }

fn Dimension_variants(it: sheep_solver::Dimension) { use sheep_solver::Dimension as Enum; match it {
    Enum::Layers | Enum::Kinds | Enum::Tiles => {}
    _ => {}
} }
fn Dimension_name(a: sheep_solver::Dimension, b: deck::Lang) -> &'static str { sheep_solver::Dimension::name(a, b) }
fn Dimension_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash>() {} has::<sheep_solver::Dimension>() }

fn Direction_variants(it: sheep_solver::Direction) { use sheep_solver::Direction as Enum; match it {
    Enum::Both | Enum::Forward | Enum::Backward => {}
    _ => {}
} }
fn Direction_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq>() {} has::<sheep_solver::Direction>() }

fn Duel_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + arena::Game<Options = sheep_solver::DuelOptions, Action = sheep_solver::TileId, Event = sheep_solver::DuelEvent, View = sheep_solver::DuelView, Error = sheep_solver::DuelError>>() {} has::<sheep_solver::Duel>() }
fn Duel_traits_2() { fn has<It: arena::Agent<sheep_solver::Duel>>() {} has::<sheep_solver::DuelBot>() }

fn DuelBot_variants(it: sheep_solver::DuelBot) { use sheep_solver::DuelBot as Enum; match it {
    Enum::Random | Enum::Greedy | Enum::Search => {}
    _ => {}
} }
const _: &[sheep_solver::DuelBot] = sheep_solver::DuelBot::ALL;
const fn DuelBot_name(a: sheep_solver::DuelBot) -> &'static str { sheep_solver::DuelBot::name(a) }
fn DuelBot_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash>() {} has::<sheep_solver::DuelBot>() }

fn DuelError_variants(it: sheep_solver::DuelError) { use sheep_solver::DuelError as Enum; match it {
    Enum::Over => {}
    Enum::Board(f0) => { let _: sheep_solver::GenerateError = f0; }
    Enum::NotFree(f0) => { let _: sheep_solver::TileId = f0; }
    _ => {}
} }
fn DuelError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + From<sheep_solver::GenerateError> + PartialEq + Eq + deck::Localize>() {} has::<sheep_solver::DuelError>() }

fn DuelEvent_variants(it: sheep_solver::DuelEvent) { use sheep_solver::DuelEvent as Enum; match it {
    Enum::Click { seat, tile, kind, triple, .. } => { let _: usize = seat; let _: sheep_solver::TileId = tile; let _: sheep_solver::Kind = kind; let _: bool = triple; }
    _ => {}
} }
fn DuelEvent_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize>() {} has::<sheep_solver::DuelEvent>() }

fn DuelOptions_fields(it: sheep_solver::DuelOptions) { let sheep_solver::DuelOptions { tiles, kinds, .. } = it; let _: usize = tiles; let _: usize = kinds; }
fn DuelOptions_with_tiles(a: sheep_solver::DuelOptions, b: usize) -> sheep_solver::DuelOptions { sheep_solver::DuelOptions::with_tiles(a, b) }
fn DuelOptions_with_kinds(a: sheep_solver::DuelOptions, b: usize) -> sheep_solver::DuelOptions { sheep_solver::DuelOptions::with_kinds(a, b) }
fn DuelOptions_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + Default>() {} has::<sheep_solver::DuelOptions>() }
fn DuelOptions_traits_2() where sheep_solver::DuelOptions: Default { fn has<It: serde::de::DeserializeOwned>() where sheep_solver::DuelOptions: Default {} has::<sheep_solver::DuelOptions>() }

fn DuelView_seat(a: &sheep_solver::DuelView) -> usize { sheep_solver::DuelView::seat(a) }
fn DuelView_board(a: &sheep_solver::DuelView) -> impl Iterator<Item = sheep_solver::ViewTile> { sheep_solver::DuelView::board(a) }
fn DuelView_is_free(a: &sheep_solver::DuelView, b: sheep_solver::TileId) -> bool { sheep_solver::DuelView::is_free(a, b) }
fn DuelView_trays(a: &sheep_solver::DuelView) -> [Vec<sheep_solver::ViewTile>; 2] { sheep_solver::DuelView::trays(a) }
fn DuelView_triples(a: &sheep_solver::DuelView) -> [usize; 2] { sheep_solver::DuelView::triples(a) }
fn DuelView_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq>() {} has::<sheep_solver::DuelView>() }

fn Effect_variants(it: sheep_solver::Effect) { use sheep_solver::Effect as Enum; match it {
    Enum::Triple | Enum::Pair | Enum::Digs | Enum::StartsTriple | Enum::FillsTray | Enum::FreesSlots | Enum::Shuffles | Enum::TakesBack => {}
    _ => {}
} }
fn Effect_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize + std::fmt::Display + deck::Localize>() {} has::<sheep_solver::Effect>() }

fn Fit_variants(it: sheep_solver::Fit) { use sheep_solver::Fit as Enum; match it {
    Enum::Inside | Enum::Unclear | Enum::TooEasy | Enum::TooHard => {}
} }
fn Fit_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Fit>() }

const _: usize = sheep_solver::Game::TRAY_SIZE;
const _: usize = sheep_solver::Game::STACKS;
fn Game_new(a: &sheep_solver::Level) -> sheep_solver::Game { sheep_solver::Game::new(a) }
fn Game_with_props(a: sheep_solver::Game, b: sheep_solver::Props) -> sheep_solver::Game { sheep_solver::Game::with_props(a, b) }
fn Game_with_shuffle_seed(a: sheep_solver::Game, b: deck::Seed) -> sheep_solver::Game { sheep_solver::Game::with_shuffle_seed(a, b) }
fn Game_level<'s>(a: &'s sheep_solver::Game) -> &'s sheep_solver::Level { sheep_solver::Game::level(a) }
fn Game_status(a: &sheep_solver::Game) -> sheep_solver::Status { sheep_solver::Game::status(a) }
fn Game_props(a: &sheep_solver::Game) -> sheep_solver::Props { sheep_solver::Game::props(a) }
fn Game_is_shuffle_a_gamble(a: &sheep_solver::Game) -> bool { sheep_solver::Game::is_shuffle_a_gamble(a) }
fn Game_kind(a: &sheep_solver::Game, b: sheep_solver::TileId) -> Option<sheep_solver::Kind> { sheep_solver::Game::kind(a, b) }
fn Game_tray<'s>(a: &'s sheep_solver::Game) -> &'s [sheep_solver::TileId] { sheep_solver::Game::tray(a) }
fn Game_stacks<'s>(a: &'s sheep_solver::Game) -> [&'s [sheep_solver::TileId]; 3] { sheep_solver::Game::stacks(a) }
fn Game_board(a: &sheep_solver::Game) -> impl Iterator<Item = sheep_solver::TileId> { sheep_solver::Game::board(a) }
fn Game_tiles_left(a: &sheep_solver::Game) -> usize { sheep_solver::Game::tiles_left(a) }
fn Game_clickable(a: &sheep_solver::Game) -> impl Iterator<Item = sheep_solver::TileId> { sheep_solver::Game::clickable(a) }
fn Game_check(a: &sheep_solver::Game, b: sheep_solver::Step) -> Result<(), sheep_solver::StepError> { sheep_solver::Game::check(a, b) }
fn Game_play(a: &mut sheep_solver::Game, b: sheep_solver::Step) -> Result<sheep_solver::Outcome, sheep_solver::StepError> { sheep_solver::Game::play(a, b) }
fn Game_verify(a: &sheep_solver::Game, b: &[sheep_solver::Step]) -> Result<(), sheep_solver::VerifyError> { sheep_solver::Game::verify(a, b) }
fn Game_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug>() {} has::<sheep_solver::Game>() }

fn GenerateError_variants(it: sheep_solver::GenerateError) { use sheep_solver::GenerateError as Enum; match it {
    Enum::NoPlayers => {}
    Enum::Tiles { tiles } => { let _: usize = tiles; }
    Enum::Kinds { kinds, tiles, min, max } => { let _: usize = kinds; let _: usize = tiles; let _: usize = min; let _: usize = max; }
    Enum::Layers { layers, shape, tiles, min, max } => { let _: usize = layers; let _: sheep_solver::Shape = shape; let _: usize = tiles; let _: usize = min; let _: usize = max; }
    Enum::Tray { tray } => { let _: usize = tray; }
    Enum::Spread { spread } => { let _: usize = spread; }
    Enum::Games { games } => { let _: u64 = games; }
    Enum::Unfillable { undealt } => { let _: usize = undealt; }
    Enum::Outline(f0) => { let _: sheep_solver::LevelError = f0; }
    _ => {}
} }
fn GenerateError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + From<sheep_solver::LevelError> + PartialEq + Eq + deck::Localize>() {} has::<sheep_solver::GenerateError>() }
fn GenerateError_traits_2() { fn has<It: From<sheep_solver::GenerateError>>() {} has::<sheep_solver::RateError>() }

fn GenerateOptions_fields(it: sheep_solver::GenerateOptions) { let sheep_solver::GenerateOptions { tiles, kinds, layers, shape, outline, tray, spread, .. } = it; let _: usize = tiles; let _: Option<usize> = kinds; let _: Option<usize> = layers; let _: Option<sheep_solver::Shape> = shape; let _: Option<sheep_solver::Outline> = outline; let _: usize = tray; let _: usize = spread; }
fn GenerateOptions_with_tiles(a: sheep_solver::GenerateOptions, b: usize) -> sheep_solver::GenerateOptions { sheep_solver::GenerateOptions::with_tiles(a, b) }
fn GenerateOptions_with_kinds(a: sheep_solver::GenerateOptions, b: usize) -> sheep_solver::GenerateOptions { sheep_solver::GenerateOptions::with_kinds(a, b) }
fn GenerateOptions_with_layers(a: sheep_solver::GenerateOptions, b: usize) -> sheep_solver::GenerateOptions { sheep_solver::GenerateOptions::with_layers(a, b) }
fn GenerateOptions_with_shape(a: sheep_solver::GenerateOptions, b: sheep_solver::Shape) -> sheep_solver::GenerateOptions { sheep_solver::GenerateOptions::with_shape(a, b) }
fn GenerateOptions_with_outline(a: sheep_solver::GenerateOptions, b: sheep_solver::Outline) -> sheep_solver::GenerateOptions { sheep_solver::GenerateOptions::with_outline(a, b) }
fn GenerateOptions_with_tray(a: sheep_solver::GenerateOptions, b: usize) -> sheep_solver::GenerateOptions { sheep_solver::GenerateOptions::with_tray(a, b) }
fn GenerateOptions_with_spread(a: sheep_solver::GenerateOptions, b: usize) -> sheep_solver::GenerateOptions { sheep_solver::GenerateOptions::with_spread(a, b) }
fn GenerateOptions_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default>() {} has::<sheep_solver::GenerateOptions>() }

fn Hint_fields(it: sheep_solver::Hint) { let sheep_solver::Hint { step, effect, reason, .. } = it; let _: Option<sheep_solver::Step> = step; let _: Option<sheep_solver::Effect> = effect; let _: sheep_solver::Reason = reason; }
const _: usize = sheep_solver::Hint::SAMPLES;
fn Hint_from_solver(a: &sheep_solver::Game, b: &sheep_solver::SolveOptions) -> Result<sheep_solver::Hint, sheep_solver::SolveError> { sheep_solver::Hint::from_solver(a, b) }
fn Hint_from_view(a: &sheep_solver::View, b: usize, c: &deck::Budget, d: deck::Seed) -> sheep_solver::Hint { sheep_solver::Hint::from_view(a, b, c, d) }
fn Hint_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Hint>() }

fn JsonError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + PartialEq + Eq + deck::Localize>() {} has::<sheep_solver::JsonError>() }
fn JsonError_traits_2() { fn has<It: From<sheep_solver::JsonError>>() {} has::<sheep_solver::LevelError>() }
fn JsonError_traits_3() { fn has<It: From<sheep_solver::JsonError>>() {} has::<sheep_solver::SolutionError>() }

fn Kind_new(a: u32) -> Option<sheep_solver::Kind> { sheep_solver::Kind::new(a) }
fn Kind_number(a: sheep_solver::Kind) -> u32 { sheep_solver::Kind::number(a) }
fn Kind_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + std::fmt::Display + deck::Localize>() {} has::<sheep_solver::Kind>() }

fn Layout_from_json(a: &str) -> Result<sheep_solver::Layout, sheep_solver::LevelError> { sheep_solver::Layout::from_json(a) }
fn Layout_to_json(a: &sheep_solver::Layout) -> String { sheep_solver::Layout::to_json(a) }
fn Layout_tile_count(a: &sheep_solver::Layout) -> usize { sheep_solver::Layout::tile_count(a) }
fn Layout_is_dealt(a: &sheep_solver::Layout) -> bool { sheep_solver::Layout::is_dealt(a) }
fn Layout_deal(a: &sheep_solver::Layout, b: sheep_solver::MapSeed) -> sheep_solver::Level { sheep_solver::Layout::deal(a, b) }
fn Layout_was_dealt_by(a: &sheep_solver::Layout, b: sheep_solver::MapSeed) -> bool { sheep_solver::Layout::was_dealt_by(a, b) }
fn Layout_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + From<&'static sheep_solver::Level>>() {} has::<sheep_solver::Layout>() }
fn Layout_traits_2() { fn has<It: TryFrom<sheep_solver::Layout, Error = sheep_solver::LevelError>>() {} has::<sheep_solver::Level>() }

const _: usize = sheep_solver::Level::MAX_TILES;
const _: usize = sheep_solver::Level::MAX_KINDS;
fn Level_from_json(a: &str) -> Result<sheep_solver::Level, sheep_solver::LevelError> { sheep_solver::Level::from_json(a) }
fn Level_to_json(a: &sheep_solver::Level) -> String { sheep_solver::Level::to_json(a) }
fn Level_tiles<'s>(a: &'s sheep_solver::Level) -> &'s [sheep_solver::Tile] { sheep_solver::Level::tiles(a) }
fn Level_tile_ids(a: &sheep_solver::Level) -> impl ExactSizeIterator<Item = sheep_solver::TileId> + std::iter::DoubleEndedIterator + use<> { sheep_solver::Level::tile_ids(a) }
fn Level_tile<'s>(a: &'s sheep_solver::Level, b: sheep_solver::TileId) -> Option<&'s sheep_solver::Tile> { sheep_solver::Level::tile(a, b) }
fn Level_kinds<'s>(a: &'s sheep_solver::Level) -> &'s [sheep_solver::Kind] { sheep_solver::Level::kinds(a) }
fn Level_step(a: &sheep_solver::Level, b: &str) -> Option<sheep_solver::Step> { sheep_solver::Level::step(a, b) }
fn Level_step_name<'s>(a: &'s sheep_solver::Level, b: sheep_solver::Step) -> Option<&'s str> { sheep_solver::Level::step_name(a, b) }
fn Level_operations(a: &sheep_solver::Level) -> Result<Option<sheep_solver::Solution>, sheep_solver::SolutionError> { sheep_solver::Level::operations(a) }
fn Level_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Level>() }

fn LevelError_variants(it: sheep_solver::LevelError) { use sheep_solver::LevelError as Enum; match it {
    Enum::NotALevel | Enum::NoTiles => {}
    Enum::NotJson(f0) => { let _: sheep_solver::JsonError = f0; }
    Enum::NotAnObject { at, found } => { let _: String = at; let _: String = found; }
    Enum::NotAList { at, found } => { let _: String = at; let _: String = found; }
    Enum::BadNumber { at, found, max } => { let _: String = at; let _: String = found; let _: u32 = max; }
    Enum::BadKey { at, found, min, max } => { let _: String = at; let _: String = found; let _: u32 = min; let _: u32 = max; }
    Enum::BadId { at, found } => { let _: String = at; let _: String = found; }
    Enum::ReservedId { at, id } => { let _: String = at; let _: String = id; }
    Enum::ForeignPlace { at } => { let _: String = at; }
    Enum::Repeated { at } => { let _: String = at; }
    Enum::Contradiction { at, found, expected, against } => { let _: String = at; let _: String = found; let _: String = expected; let _: String = against; }
    Enum::SpecialTiles { at } => { let _: String = at; }
    Enum::TooManyTiles { tiles } => { let _: usize = tiles; }
    Enum::TooManyKinds { kinds } => { let _: usize = kinds; }
    Enum::SamePlace { layer, x, y } => { let _: u32 = layer; let _: u32 = x; let _: u32 = y; }
    Enum::SameId { id } => { let _: String = id; }
    Enum::NotTriples { counts } => { let _: Vec<(sheep_solver::Kind, usize)> = counts; }
    Enum::NoPool { undealt } => { let _: usize = undealt; }
    Enum::PoolMismatch { pool, undealt } => { let _: usize = pool; let _: usize = undealt; }
    Enum::NeedsSeed { undealt } => { let _: usize = undealt; }
    _ => {}
} }
fn LevelError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + PartialEq + Eq + deck::Localize>() {} has::<sheep_solver::LevelError>() }
fn LevelError_traits_2() { fn has<It: From<sheep_solver::LevelError>>() {} has::<sheep_solver::RecordError>() }

const fn MapSeed_new(a: [u32; 4]) -> sheep_solver::MapSeed { sheep_solver::MapSeed::new(a) }
const fn MapSeed_numbers(a: sheep_solver::MapSeed) -> [u32; 4] { sheep_solver::MapSeed::numbers(a) }
fn MapSeed_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + From<deck::Seed> + std::fmt::Display + std::str::FromStr<Err = sheep_solver::ParseError>>() {} has::<sheep_solver::MapSeed>() }

fn Outcome_variants(it: sheep_solver::Outcome) { use sheep_solver::Outcome as Enum; match it {
    Enum::Kept => {}
    Enum::Triple(f0) => { let _: sheep_solver::Kind = f0; }
    Enum::Used(f0) => { let _: sheep_solver::Prop = f0; }
    _ => {}
} }
fn Outcome_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Outcome>() }

fn Outline_from_json(a: &str) -> Result<sheep_solver::Outline, sheep_solver::LevelError> { sheep_solver::Outline::from_json(a) }
fn Outline_moved_presets(a: &sheep_solver::Outline, b: &sheep_solver::Level) -> usize { sheep_solver::Outline::moved_presets(a, b) }
fn Outline_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug>() {} has::<sheep_solver::Outline>() }

fn ParseError_variants(it: sheep_solver::ParseError) { use sheep_solver::ParseError as Enum; match it {
    Enum::Prop(f0) => { let _: String = f0; }
    Enum::Uses(f0) => { let _: String = f0; }
    Enum::MapSeedNumber(f0) => { let _: String = f0; }
    Enum::MapSeedLength(f0) => { let _: usize = f0; }
    Enum::Player(f0) => { let _: String = f0; }
    Enum::Band(f0) => { let _: String = f0; }
    Enum::Sweep(f0) => { let _: String = f0; }
    _ => {}
} }
fn ParseError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + PartialEq + Eq + deck::Localize>() {} has::<sheep_solver::ParseError>() }

fn Player_variants(it: sheep_solver::Player) { use sheep_solver::Player as Enum; match it {
    Enum::Random | Enum::Greedy | Enum::Lookahead | Enum::Sampling => {}
    _ => {}
} }
const _: &[sheep_solver::Player] = sheep_solver::Player::ALL;
const fn Player_name(a: sheep_solver::Player) -> &'static str { sheep_solver::Player::name(a) }
const fn Player_sees_everything(a: sheep_solver::Player) -> bool { sheep_solver::Player::sees_everything(a) }
fn Player_play_out(a: sheep_solver::Player, b: &sheep_solver::Game, c: deck::Seed) -> sheep_solver::Playout { sheep_solver::Player::play_out(a, b, c) }
fn Player_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + std::fmt::Display + deck::Localize + std::str::FromStr<Err = sheep_solver::ParseError>>() {} has::<sheep_solver::Player>() }

fn PlayerRating_fields(it: sheep_solver::PlayerRating) { let sheep_solver::PlayerRating { player, wins, losses_by_progress, losses_by_layer, .. } = it; let _: sheep_solver::Player = player; let _: sheep_solver::Share = wins; let _: [u64; 10] = losses_by_progress; let _: std::collections::BTreeMap<u32, u64> = losses_by_layer; }
fn PlayerRating_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::PlayerRating>() }

fn Playout_fields(it: sheep_solver::Playout) { let sheep_solver::Playout { won, steps, cleared, .. } = it; let _: bool = won; let _: Vec<sheep_solver::Step> = steps; let _: usize = cleared; }
fn Playout_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq + Eq>() {} has::<sheep_solver::Playout>() }

fn Progress_fields(it: sheep_solver::Progress) { let sheep_solver::Progress { nodes, elapsed, .. } = it; let _: u64 = nodes; let _: std::time::Duration = elapsed; }
fn Progress_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Progress>() }

fn Prop_variants(it: sheep_solver::Prop) { use sheep_solver::Prop as Enum; match it {
    Enum::MoveOut | Enum::Revive | Enum::Shuffle | Enum::Undo | Enum::Hint => {}
    _ => {}
} }
const _: &[sheep_solver::Prop] = sheep_solver::Prop::ALL;
const fn Prop_name(a: sheep_solver::Prop) -> &'static str { sheep_solver::Prop::name(a) }
fn Prop_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + std::fmt::Display + deck::Localize + std::str::FromStr<Err = sheep_solver::ParseError>>() {} has::<sheep_solver::Prop>() }
fn Prop_traits_2() { fn has<It: FromIterator<sheep_solver::Prop>>() {} has::<sheep_solver::Props>() }

const _: usize = sheep_solver::Props::MAX_USES;
const _: sheep_solver::Props = sheep_solver::Props::NONE;
const _: sheep_solver::Props = sheep_solver::Props::ONE_OF_EACH;
fn Props_with(a: sheep_solver::Props, b: sheep_solver::Prop, c: usize) -> sheep_solver::Props { sheep_solver::Props::with(a, b, c) }
fn Props_count(a: sheep_solver::Props, b: sheep_solver::Prop) -> usize { sheep_solver::Props::count(a, b) }
fn Props_total(a: sheep_solver::Props) -> usize { sheep_solver::Props::total(a) }
fn Props_iter(a: sheep_solver::Props) -> impl Iterator<Item = (sheep_solver::Prop, usize)> { sheep_solver::Props::iter(a) }
fn Props_without(a: sheep_solver::Props, b: sheep_solver::Props) -> sheep_solver::Props { sheep_solver::Props::without(a, b) }
fn Props_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = sheep_solver::ParseError>>() {} has::<sheep_solver::Props>() }

fn RateError_variants(it: sheep_solver::RateError) { use sheep_solver::RateError as Enum; match it {
    Enum::NoPlayers | Enum::SweepSize | Enum::FixedPlaces => {}
    Enum::Games(f0) => { let _: u64 = f0; }
    Enum::Generate(f0) => { let _: sheep_solver::GenerateError = f0; }
    Enum::Solve(f0) => { let _: sheep_solver::SolveError = f0; }
    _ => {}
} }
fn RateError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + From<sheep_solver::SolveError> + PartialEq + Eq + deck::Localize>() {} has::<sheep_solver::RateError>() }

fn RateOptions_fields(it: sheep_solver::RateOptions) { let sheep_solver::RateOptions { games, seed, players, props, solver_nodes, budget, threads, .. } = it; let _: u64 = games; let _: deck::Seed = seed; let _: Vec<sheep_solver::Player> = players; let _: sheep_solver::Props = props; let _: u64 = solver_nodes; let _: deck::Budget = budget; let _: usize = threads; }
const _: u64 = sheep_solver::RateOptions::MAX_GAMES;
fn RateOptions_with_games(a: sheep_solver::RateOptions, b: u64) -> sheep_solver::RateOptions { sheep_solver::RateOptions::with_games(a, b) }
fn RateOptions_with_seed(a: sheep_solver::RateOptions, b: deck::Seed) -> sheep_solver::RateOptions { sheep_solver::RateOptions::with_seed(a, b) }
fn RateOptions_with_players(a: sheep_solver::RateOptions, b: impl IntoIterator<Item = sheep_solver::Player>) -> sheep_solver::RateOptions { sheep_solver::RateOptions::with_players(a, b) }
fn RateOptions_with_props(a: sheep_solver::RateOptions, b: sheep_solver::Props) -> sheep_solver::RateOptions { sheep_solver::RateOptions::with_props(a, b) }
fn RateOptions_with_solver_nodes(a: sheep_solver::RateOptions, b: u64) -> sheep_solver::RateOptions { sheep_solver::RateOptions::with_solver_nodes(a, b) }
fn RateOptions_with_budget(a: sheep_solver::RateOptions, b: deck::Budget) -> sheep_solver::RateOptions { sheep_solver::RateOptions::with_budget(a, b) }
fn RateOptions_with_threads(a: sheep_solver::RateOptions, b: usize) -> sheep_solver::RateOptions { sheep_solver::RateOptions::with_threads(a, b) }
fn RateOptions_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default>() {} has::<sheep_solver::RateOptions>() }

fn RateProgress_fields(it: sheep_solver::RateProgress) { let sheep_solver::RateProgress { games, total, .. } = it; let _: u64 = games; let _: u64 = total; }
fn RateProgress_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::RateProgress>() }

fn Rating_fields(it: sheep_solver::Rating) { let sheep_solver::Rating { games, stopped, players, deals, .. } = it; let _: u64 = games; let _: bool = stopped; let _: Vec<sheep_solver::PlayerRating> = players; let _: Option<sheep_solver::DealShares> = deals; }
fn Rating_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Rating>() }

fn Reason_variants(it: sheep_solver::Reason) { use sheep_solver::Reason as Enum; match it {
    Enum::Unsolvable | Enum::NeedsLuck | Enum::Forced | Enum::Cornered | Enum::Won | Enum::Lost => {}
    Enum::Solves { steps, props, .. } => { let _: usize = steps; let _: usize = props; }
    Enum::Undecided { steps, .. } => { let _: usize = steps; }
    Enum::Sampled { samples, survived, .. } => { let _: usize = samples; let _: usize = survived; }
    _ => {}
} }
fn Reason_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize + std::fmt::Display + deck::Localize>() {} has::<sheep_solver::Reason>() }

fn Record_new(a: &sheep_solver::Layout, b: Option<sheep_solver::MapSeed>, c: sheep_solver::Props, d: deck::Seed) -> sheep_solver::Record { sheep_solver::Record::new(a, b, c, d) }
fn Record_from_json(a: &str) -> Result<sheep_solver::Record, sheep_solver::RecordError> { sheep_solver::Record::from_json(a) }
fn Record_from_level(a: &sheep_solver::Level) -> Result<sheep_solver::Record, sheep_solver::RecordError> { sheep_solver::Record::from_level(a) }
fn Record_start_of(a: &sheep_solver::Level) -> Result<sheep_solver::Game, sheep_solver::RecordError> { sheep_solver::Record::start_of(a) }
fn Record_to_json(a: &sheep_solver::Record) -> String { sheep_solver::Record::to_json(a) }
fn Record_play(a: &mut sheep_solver::Record, b: sheep_solver::Step) -> Result<sheep_solver::Outcome, sheep_solver::StepError> { sheep_solver::Record::play(a, b) }
fn Record_start<'s>(a: &'s sheep_solver::Record) -> &'s sheep_solver::Game { sheep_solver::Record::start(a) }
fn Record_game<'s>(a: &'s sheep_solver::Record) -> &'s sheep_solver::Game { sheep_solver::Record::game(a) }
fn Record_steps<'s>(a: &'s sheep_solver::Record) -> &'s [sheep_solver::Step] { sheep_solver::Record::steps(a) }
fn Record_view(a: &sheep_solver::Record) -> sheep_solver::View { sheep_solver::Record::view(a) }
fn Record_seed(a: &sheep_solver::Record) -> deck::Seed { sheep_solver::Record::seed(a) }
fn Record_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug>() {} has::<sheep_solver::Record>() }

fn RecordError_variants(it: sheep_solver::RecordError) { use sheep_solver::RecordError as Enum; match it {
    Enum::NotARecord => {}
    Enum::Level(f0) => { let _: sheep_solver::LevelError = f0; }
    Enum::Settings { at, .. } => { let _: String = at; }
    Enum::Format(f0) => { let _: u64 = f0; }
    Enum::Steps(f0) => { let _: sheep_solver::SolutionError = f0; }
    Enum::Replay(f0) => { let _: sheep_solver::VerifyError = f0; }
    _ => {}
} }
fn RecordError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + From<sheep_solver::SolutionError> + From<sheep_solver::VerifyError> + PartialEq + Eq + deck::Localize>() {} has::<sheep_solver::RecordError>() }

fn Shape_variants(it: sheep_solver::Shape) { use sheep_solver::Shape as Enum; match it {
    Enum::Pyramid | Enum::Deep | Enum::SidePiles => {}
    _ => {}
} }
fn Shape_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash>() {} has::<sheep_solver::Shape>() }

fn Share_new(a: u64, b: u64) -> sheep_solver::Share { sheep_solver::Share::new(a, b) }
fn Share_count(a: sheep_solver::Share) -> u64 { sheep_solver::Share::count(a) }
fn Share_total(a: sheep_solver::Share) -> u64 { sheep_solver::Share::total(a) }
fn Share_rate(a: sheep_solver::Share) -> Option<f64> { sheep_solver::Share::rate(a) }
fn Share_ci95(a: sheep_solver::Share) -> [f64; 2] { sheep_solver::Share::ci95(a) }
fn Share_margin(a: sheep_solver::Share) -> f64 { sheep_solver::Share::margin(a) }
fn Share_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Share>() }

fn Solution_from_json(a: &str) -> Result<sheep_solver::Solution, sheep_solver::SolutionError> { sheep_solver::Solution::from_json(a) }
fn Solution_names<'s>(a: &'s sheep_solver::Solution) -> impl ExactSizeIterator<Item = &'s str> { sheep_solver::Solution::names(a) }
fn Solution_steps(a: &sheep_solver::Solution, b: &sheep_solver::Level) -> Vec<sheep_solver::Step> { sheep_solver::Solution::steps(a, b) }
fn Solution_verify(a: &sheep_solver::Solution, b: &sheep_solver::Game) -> Result<(), sheep_solver::VerifyError> { sheep_solver::Solution::verify(a, b) }
fn Solution_play(a: &sheep_solver::Solution, b: &sheep_solver::Game) -> Result<sheep_solver::Game, sheep_solver::VerifyError> { sheep_solver::Solution::play(a, b) }
fn Solution_catch_up(a: &sheep_solver::Solution, b: &sheep_solver::Game) -> Result<sheep_solver::Game, sheep_solver::VerifyError> { sheep_solver::Solution::catch_up(a, b) }
fn Solution_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Solution>() }

fn SolutionError_variants(it: sheep_solver::SolutionError) { use sheep_solver::SolutionError as Enum; match it {
    Enum::NotASolution => {}
    Enum::NotJson(f0) => { let _: sheep_solver::JsonError = f0; }
    Enum::Repeated { field } => { let _: &'static str = field; }
    Enum::BadStep { number, found } => { let _: usize = number; let _: String = found; }
    _ => {}
} }
fn SolutionError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + PartialEq + Eq + deck::Localize>() {} has::<sheep_solver::SolutionError>() }

fn SolveError_variants(it: sheep_solver::SolveError) { use sheep_solver::SolveError as Enum; match it {
    Enum::TooLittleMemory => {}
    Enum::FailedReplay(f0) => { let _: sheep_solver::VerifyError = f0; }
    _ => {}
} }
fn SolveError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<sheep_solver::SolveError>() }

fn SolveOptions_fields(it: sheep_solver::SolveOptions) { let sheep_solver::SolveOptions { strategy, direction, budget, memory, threads, patience, .. } = it; let _: sheep_solver::Strategy = strategy; let _: sheep_solver::Direction = direction; let _: deck::Budget = budget; let _: usize = memory; let _: usize = threads; let _: u64 = patience; }
const _: usize = sheep_solver::SolveOptions::MIN_MEMORY;
fn SolveOptions_with_strategy(a: sheep_solver::SolveOptions, b: sheep_solver::Strategy) -> sheep_solver::SolveOptions { sheep_solver::SolveOptions::with_strategy(a, b) }
fn SolveOptions_with_direction(a: sheep_solver::SolveOptions, b: sheep_solver::Direction) -> sheep_solver::SolveOptions { sheep_solver::SolveOptions::with_direction(a, b) }
fn SolveOptions_with_budget(a: sheep_solver::SolveOptions, b: deck::Budget) -> sheep_solver::SolveOptions { sheep_solver::SolveOptions::with_budget(a, b) }
fn SolveOptions_with_memory(a: sheep_solver::SolveOptions, b: usize) -> sheep_solver::SolveOptions { sheep_solver::SolveOptions::with_memory(a, b) }
fn SolveOptions_with_threads(a: sheep_solver::SolveOptions, b: usize) -> sheep_solver::SolveOptions { sheep_solver::SolveOptions::with_threads(a, b) }
fn SolveOptions_with_patience(a: sheep_solver::SolveOptions, b: u64) -> sheep_solver::SolveOptions { sheep_solver::SolveOptions::with_patience(a, b) }
fn SolveOptions_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default>() {} has::<sheep_solver::SolveOptions>() }

fn Status_variants(it: sheep_solver::Status) { use sheep_solver::Status as Enum; match it {
    Enum::Playing | Enum::Full | Enum::Won | Enum::Lost => {}
    _ => {}
} }
fn Status_is_over(a: sheep_solver::Status) -> bool { sheep_solver::Status::is_over(a) }
fn Status_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Status>() }

fn Step_variants(it: sheep_solver::Step) { use sheep_solver::Step as Enum; match it {
    Enum::Click(f0) => { let _: sheep_solver::TileId = f0; }
    Enum::Use(f0) => { let _: sheep_solver::Prop = f0; }
    _ => {}
} }
fn Step_prop(a: sheep_solver::Step) -> Option<sheep_solver::Prop> { sheep_solver::Step::prop(a) }
fn Step_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash>() {} has::<sheep_solver::Step>() }

fn StepError_variants(it: sheep_solver::StepError) { use sheep_solver::StepError as Enum; match it {
    Enum::ForeignTile | Enum::GameOver | Enum::TrayFull | Enum::NothingToRevive | Enum::NothingToUndo | Enum::ShuffleUnknown => {}
    Enum::Covered { tile, by } => { let _: String = tile; let _: String = by; }
    Enum::Taken { tile } => { let _: String = tile; }
    Enum::NoneLeft(f0) => { let _: sheep_solver::Prop = f0; }
    Enum::TooFewToMoveOut(f0) => { let _: usize = f0; }
    _ => {}
} }
fn StepError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + PartialEq + Eq + deck::Localize>() {} has::<sheep_solver::StepError>() }

fn Strategy_variants(it: sheep_solver::Strategy) { use sheep_solver::Strategy as Enum; match it {
    Enum::Auto | Enum::Dfs | Enum::Beam => {}
    _ => {}
} }
fn Strategy_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq>() {} has::<sheep_solver::Strategy>() }

fn Sweep_fields(it: sheep_solver::Sweep) { let sheep_solver::Sweep { dimension, values, levels, solvable, .. } = it; let _: sheep_solver::Dimension = dimension; let _: Vec<usize> = values; let _: sheep_solver::GenerateOptions = levels; let _: bool = solvable; }
const _: usize = sheep_solver::Sweep::MAX_VALUES;
fn Sweep_new(a: sheep_solver::Dimension, b: impl IntoIterator<Item = usize>) -> sheep_solver::Sweep { sheep_solver::Sweep::new(a, b) }
fn Sweep_with_levels(a: sheep_solver::Sweep, b: sheep_solver::GenerateOptions) -> sheep_solver::Sweep { sheep_solver::Sweep::with_levels(a, b) }
fn Sweep_with_solvable(a: sheep_solver::Sweep, b: bool) -> sheep_solver::Sweep { sheep_solver::Sweep::with_solvable(a, b) }
fn Sweep_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::str::FromStr<Err = sheep_solver::ParseError>>() {} has::<sheep_solver::Sweep>() }

fn SweepRating_fields(it: sheep_solver::SweepRating) { let sheep_solver::SweepRating { dimension, points, .. } = it; let _: sheep_solver::Dimension = dimension; let _: Vec<(usize, sheep_solver::Rating)> = points; }
fn SweepRating_to_csv(a: &sheep_solver::SweepRating) -> String { sheep_solver::SweepRating::to_csv(a) }
fn SweepRating_to_svg(a: &sheep_solver::SweepRating, b: &str, c: deck::Lang) -> String { sheep_solver::SweepRating::to_svg(a, b, c) }
fn SweepRating_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::SweepRating>() }

const _: u32 = sheep_solver::Tile::SIZE;
fn Tile_id<'s>(a: &'s sheep_solver::Tile) -> &'s str { sheep_solver::Tile::id(a) }
fn Tile_layer(a: &sheep_solver::Tile) -> u32 { sheep_solver::Tile::layer(a) }
fn Tile_x(a: &sheep_solver::Tile) -> u32 { sheep_solver::Tile::x(a) }
fn Tile_y(a: &sheep_solver::Tile) -> u32 { sheep_solver::Tile::y(a) }
fn Tile_kind(a: &sheep_solver::Tile) -> sheep_solver::Kind { sheep_solver::Tile::kind(a) }
fn Tile_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Tile>() }

const fn TileId_index(a: sheep_solver::TileId) -> usize { sheep_solver::TileId::index(a) }
fn TileId_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sheep_solver::TileId>() }

fn TuneOptions_fields(it: sheep_solver::TuneOptions) { let sheep_solver::TuneOptions { band, players, games, candidates, budget, threads, .. } = it; let _: sheep_solver::Band = band; let _: Vec<sheep_solver::Player> = players; let _: u64 = games; let _: u64 = candidates; let _: deck::Budget = budget; let _: usize = threads; }
const _: u64 = sheep_solver::TuneOptions::MAX_GAMES;
fn TuneOptions_with_band(a: sheep_solver::TuneOptions, b: sheep_solver::Band) -> sheep_solver::TuneOptions { sheep_solver::TuneOptions::with_band(a, b) }
fn TuneOptions_with_players(a: sheep_solver::TuneOptions, b: impl IntoIterator<Item = sheep_solver::Player>) -> sheep_solver::TuneOptions { sheep_solver::TuneOptions::with_players(a, b) }
fn TuneOptions_with_games(a: sheep_solver::TuneOptions, b: u64) -> sheep_solver::TuneOptions { sheep_solver::TuneOptions::with_games(a, b) }
fn TuneOptions_with_candidates(a: sheep_solver::TuneOptions, b: u64) -> sheep_solver::TuneOptions { sheep_solver::TuneOptions::with_candidates(a, b) }
fn TuneOptions_with_budget(a: sheep_solver::TuneOptions, b: deck::Budget) -> sheep_solver::TuneOptions { sheep_solver::TuneOptions::with_budget(a, b) }
fn TuneOptions_with_threads(a: sheep_solver::TuneOptions, b: usize) -> sheep_solver::TuneOptions { sheep_solver::TuneOptions::with_threads(a, b) }
fn TuneOptions_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default>() {} has::<sheep_solver::TuneOptions>() }

fn Tuned_fields(it: sheep_solver::Tuned) { let sheep_solver::Tuned { level, wins, fit, candidates, stopped, .. } = it; let _: sheep_solver::Level = level; let _: sheep_solver::Share = wins; let _: sheep_solver::Fit = fit; let _: u64 = candidates; let _: bool = stopped; }
fn Tuned_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::Tuned>() }

fn Verdict_variants(it: sheep_solver::Verdict) { use sheep_solver::Verdict as Enum; match it {
    Enum::Solved | Enum::Unsolvable | Enum::Unknown => {}
} }
fn Verdict_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize>() {} has::<sheep_solver::Verdict>() }

fn VerifyError_variants(it: sheep_solver::VerifyError) { use sheep_solver::VerifyError as Enum; match it {
    Enum::UnknownTile { number, name } => { let _: usize = number; let _: String = name; }
    Enum::Illegal { number, reason } => { let _: usize = number; let _: sheep_solver::StepError = reason; }
    Enum::Loses { number } => { let _: usize = number; }
    Enum::StopsShort { steps, left } => { let _: usize = steps; let _: usize = left; }
    _ => {}
} }
fn VerifyError_bad_step(a: &sheep_solver::VerifyError) -> Option<usize> { sheep_solver::VerifyError::bad_step(a) }
fn VerifyError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + std::error::Error + std::fmt::Display + PartialEq + Eq + deck::Localize>() {} has::<sheep_solver::VerifyError>() }

fn View_new(a: &sheep_solver::Game, b: &[sheep_solver::Step]) -> sheep_solver::View { sheep_solver::View::new(a, b) }
fn View_board<'s>(a: &'s sheep_solver::View) -> &'s [sheep_solver::ViewTile] { sheep_solver::View::board(a) }
fn View_under<'s>(a: &'s sheep_solver::View, b: sheep_solver::TileId) -> impl Iterator<Item = &'s sheep_solver::ViewTile> { sheep_solver::View::under(a, b) }
fn View_is_uncovered(a: &sheep_solver::View, b: sheep_solver::TileId) -> bool { sheep_solver::View::is_uncovered(a, b) }
fn View_tray<'s>(a: &'s sheep_solver::View) -> &'s [sheep_solver::ViewTile] { sheep_solver::View::tray(a) }
fn View_stacks<'s>(a: &'s sheep_solver::View) -> [&'s [sheep_solver::ViewTile]; 3] { sheep_solver::View::stacks(a) }
fn View_unseen(a: &sheep_solver::View) -> impl Iterator<Item = (sheep_solver::Kind, usize)> { sheep_solver::View::unseen(a) }
fn View_props(a: &sheep_solver::View) -> sheep_solver::Props { sheep_solver::View::props(a) }
fn View_status(a: &sheep_solver::View) -> sheep_solver::Status { sheep_solver::View::status(a) }
fn View_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::View>() }

fn ViewTile_id(a: &sheep_solver::ViewTile) -> sheep_solver::TileId { sheep_solver::ViewTile::id(a) }
fn ViewTile_layer(a: &sheep_solver::ViewTile) -> u32 { sheep_solver::ViewTile::layer(a) }
fn ViewTile_x(a: &sheep_solver::ViewTile) -> u32 { sheep_solver::ViewTile::x(a) }
fn ViewTile_y(a: &sheep_solver::ViewTile) -> u32 { sheep_solver::ViewTile::y(a) }
fn ViewTile_kind(a: &sheep_solver::ViewTile) -> Option<sheep_solver::Kind> { sheep_solver::ViewTile::kind(a) }
fn ViewTile_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq>() {} has::<sheep_solver::ViewTile>() }

fn Walkthrough_new(a: &sheep_solver::Game, b: &[sheep_solver::Step], c: sheep_solver::Verdict) -> Result<sheep_solver::Walkthrough, sheep_solver::VerifyError> { sheep_solver::Walkthrough::new(a, b, c) }
fn Walkthrough_with_title(a: sheep_solver::Walkthrough, b: impl Into<String>) -> sheep_solver::Walkthrough { sheep_solver::Walkthrough::with_title(a, b) }
fn Walkthrough_to_html(a: &sheep_solver::Walkthrough, b: deck::Lang) -> String { sheep_solver::Walkthrough::to_html(a, b) }
fn Walkthrough_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + serde::Serialize>() {} has::<sheep_solver::Walkthrough>() }
fn generate(a: &sheep_solver::GenerateOptions, b: deck::Seed) -> Result<sheep_solver::Level, sheep_solver::GenerateError> { sheep_solver::generate(a, b) }
fn generate_layout(a: &sheep_solver::GenerateOptions, b: deck::Seed) -> Result<sheep_solver::Layout, sheep_solver::GenerateError> { sheep_solver::generate_layout(a, b) }
fn rate(a: &sheep_solver::Level, b: &sheep_solver::RateOptions, c: impl FnMut(sheep_solver::RateProgress) + Send) -> Result<sheep_solver::Rating, sheep_solver::RateError> { sheep_solver::rate(a, b, c) }
fn rate_layout(a: &sheep_solver::Layout, b: &sheep_solver::RateOptions, c: impl FnMut(sheep_solver::RateProgress) + Send) -> Result<sheep_solver::Rating, sheep_solver::RateError> { sheep_solver::rate_layout(a, b, c) }
fn rate_sweep(a: &sheep_solver::Sweep, b: &sheep_solver::RateOptions, c: impl FnMut(sheep_solver::RateProgress) + Send) -> Result<sheep_solver::SweepRating, sheep_solver::RateError> { sheep_solver::rate_sweep(a, b, c) }
fn solve(a: &sheep_solver::Level, b: &sheep_solver::SolveOptions) -> Result<sheep_solver::Answer, sheep_solver::SolveError> { sheep_solver::solve(a, b) }
fn solve_game(a: &sheep_solver::Game, b: &sheep_solver::SolveOptions) -> Result<sheep_solver::Answer, sheep_solver::SolveError> { sheep_solver::solve_game(a, b) }
fn solve_with_progress(a: &sheep_solver::Game, b: &sheep_solver::SolveOptions, c: impl FnMut(sheep_solver::Progress)) -> Result<sheep_solver::Answer, sheep_solver::SolveError> { sheep_solver::solve_with_progress(a, b, c) }
fn tune(a: &sheep_solver::GenerateOptions, b: &sheep_solver::TuneOptions, c: deck::Seed, d: impl FnMut(u64)) -> Result<sheep_solver::Tuned, sheep_solver::GenerateError> { sheep_solver::tune(a, b, c, d) }
