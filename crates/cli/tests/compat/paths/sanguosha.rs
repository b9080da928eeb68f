fn Ability_variants(it: sanguosha::Ability) { use sanguosha::Ability as Enum; match it {
    Enum::Skill(f0) => { let _: sanguosha::Skill = f0; }
    Enum::Card(f0) => { let _: sanguosha::CardKind = f0; }
} }
fn Ability_judgement_hits(a: sanguosha::Ability) -> sanguosha::CardSet { sanguosha::Ability::judgement_hits(a) }
fn Ability_name(a: sanguosha::Ability, b: deck::Lang) -> &'static str { sanguosha::Ability::name(a, b) }
fn Ability_help(a: sanguosha::Ability, b: deck::Lang) -> &'static str { sanguosha::Ability::help(a, b) }
fn Ability_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned + From<sanguosha::Skill> + From<sanguosha::CardKind> + std::str::FromStr<Err = sanguosha::NameError> + std::fmt::Display + deck::Localize>() {} has::<sanguosha::Ability>() }

fn Action_variants(it: sanguosha::Action) { use sanguosha::Action as Enum; match it {
    Enum::Blind | Enum::Accept | Enum::Pass => {}
    Enum::Use { card, kind, target } => { let _: sanguosha::Card = card; let _: sanguosha::CardKind = kind; let _: Option<sanguosha::Seat> = target; }
    Enum::Recast(f0) => { let _: sanguosha::Card = f0; }
    Enum::Invoke { ability, target } => { let _: sanguosha::Ability = ability; let _: Option<sanguosha::Seat> = target; }
    Enum::Pick(f0) => { let _: sanguosha::Card = f0; }
    Enum::Target(f0) => { let _: sanguosha::Seat = f0; }
    Enum::Give { card, to } => { let _: sanguosha::Card = card; let _: sanguosha::Seat = to; }
    Enum::Top(f0) => { let _: sanguosha::Card = f0; }
    Enum::Bottom(f0) => { let _: sanguosha::Card = f0; }
    Enum::Suit(f0) => { let _: deck::Suit = f0; }
    Enum::General(f0) => { let _: sanguosha::General = f0; }
    _ => {}
} }
fn Action_card(a: sanguosha::Action) -> Option<sanguosha::Card> { sanguosha::Action::card(a) }
fn Action_target(a: sanguosha::Action) -> Option<sanguosha::Seat> { sanguosha::Action::target(a) }
fn Action_text(a: &sanguosha::Action, b: &sanguosha::Table, c: deck::Lang) -> String { sanguosha::Action::text(a, b, c) }
fn Action_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Action>() }

const fn Card_from_index(a: usize) -> Option<sanguosha::Card> { sanguosha::Card::from_index(a) }
const fn Card_index(a: sanguosha::Card) -> usize { sanguosha::Card::index(a) }
const fn Card_kind(a: sanguosha::Card) -> sanguosha::CardKind { sanguosha::Card::kind(a) }
const fn Card_suit(a: sanguosha::Card) -> deck::Suit { sanguosha::Card::suit(a) }
const fn Card_rank(a: sanguosha::Card) -> deck::Rank { sanguosha::Card::rank(a) }
const fn Card_is_red(a: sanguosha::Card) -> bool { sanguosha::Card::is_red(a) }
fn Card_text(a: sanguosha::Card, b: deck::Lang) -> String { sanguosha::Card::text(a, b) }
fn Card_traits() { fn has<It: Send + Sync + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::de::DeserializeOwned + serde::Serialize + std::fmt::Debug + std::str::FromStr<Err = sanguosha::NameError> + std::fmt::Display + deck::Localize>() {} has::<sanguosha::Card>() }
fn Card_traits_2() { fn has<It: From<sanguosha::Card> + FromIterator<sanguosha::Card>>() {} has::<sanguosha::CardSet>() }

fn CardKind_variants(it: sanguosha::CardKind) { use sanguosha::CardKind as Enum; match it {
    Enum::Slash | Enum::FireSlash | Enum::ThunderSlash | Enum::Dodge | Enum::Peach | Enum::Wine | Enum::Dismantle | Enum::Snatch | Enum::ExNihilo | Enum::Duel | Enum::BorrowedSword | Enum::BarbarianInvasion | Enum::ArrowBarrage | Enum::PeachGarden | Enum::Harvest | Enum::Nullification | Enum::FireAttack | Enum::IronChain | Enum::Indulgence | Enum::SupplyShortage | Enum::Lightning | Enum::Crossbow | Enum::QinggangSword | Enum::DoubleSwords | Enum::IceSword | Enum::GudingBlade | Enum::GreenDragonBlade | Enum::SerpentSpear | Enum::Axe | Enum::Halberd | Enum::VermilionFan | Enum::KylinBow | Enum::EightTrigrams | Enum::RenwangShield | Enum::VineArmor | Enum::SilverLion | Enum::Jueying | Enum::Dilu | Enum::ZhuahuangFeidian | Enum::Hualiu | Enum::Chitu | Enum::Dayuan | Enum::Zixing => {}
    _ => {}
} }
const _: &[sanguosha::CardKind] = sanguosha::CardKind::ALL;
const fn CardKind_index(a: sanguosha::CardKind) -> usize { sanguosha::CardKind::index(a) }
fn CardKind_name(a: sanguosha::CardKind, b: deck::Lang) -> &'static str { sanguosha::CardKind::name(a, b) }
const fn CardKind_category(a: sanguosha::CardKind) -> sanguosha::Category { sanguosha::CardKind::category(a) }
const fn CardKind_range(a: sanguosha::CardKind) -> Option<u8> { sanguosha::CardKind::range(a) }
const fn CardKind_is_slash(a: sanguosha::CardKind) -> bool { sanguosha::CardKind::is_slash(a) }
const fn CardKind_cards(a: sanguosha::CardKind) -> sanguosha::CardSet { sanguosha::CardKind::cards(a) }
fn CardKind_help(a: sanguosha::CardKind, b: deck::Lang) -> &'static str { sanguosha::CardKind::help(a, b) }
fn CardKind_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::str::FromStr<Err = sanguosha::NameError> + std::fmt::Display + deck::Localize + serde::de::DeserializeOwned + serde::Serialize>() {} has::<sanguosha::CardKind>() }
fn CardKind_traits_2() { fn has<It: From<sanguosha::CardKind>>() {} has::<sanguosha::CardPattern>() }

fn CardPattern_kind(a: sanguosha::CardPattern) -> sanguosha::CardKind { sanguosha::CardPattern::kind(a) }
fn CardPattern_cards(a: sanguosha::CardPattern) -> sanguosha::CardSet { sanguosha::CardPattern::cards(a) }
fn CardPattern_parse_suit(a: &str) -> Result<deck::Suit, sanguosha::NameError> { sanguosha::CardPattern::parse_suit(a) }
fn CardPattern_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::str::FromStr<Err = sanguosha::NameError>>() {} has::<sanguosha::CardPattern>() }

const _: sanguosha::CardSet = sanguosha::CardSet::EMPTY;
const fn CardSet_len(a: sanguosha::CardSet) -> usize { sanguosha::CardSet::len(a) }
const fn CardSet_is_empty(a: sanguosha::CardSet) -> bool { sanguosha::CardSet::is_empty(a) }
const fn CardSet_contains(a: &sanguosha::CardSet, b: sanguosha::Card) -> bool { sanguosha::CardSet::contains(a, b) }
const fn CardSet_insert(a: &mut sanguosha::CardSet, b: sanguosha::Card) { sanguosha::CardSet::insert(a, b) }
const fn CardSet_remove(a: &mut sanguosha::CardSet, b: sanguosha::Card) -> bool { sanguosha::CardSet::remove(a, b) }
const fn CardSet_with(a: sanguosha::CardSet, b: sanguosha::Card) -> sanguosha::CardSet { sanguosha::CardSet::with(a, b) }
fn CardSet_first(a: sanguosha::CardSet) -> Option<sanguosha::Card> { sanguosha::CardSet::first(a) }
fn CardSet_iter(a: sanguosha::CardSet) -> sanguosha::CardSetIter { sanguosha::CardSet::iter(a) }
const _: sanguosha::CardSet = sanguosha::CardSet::ALL;
const _: sanguosha::CardSet = sanguosha::CardSet::RED;
const _: sanguosha::CardSet = sanguosha::CardSet::BLACK;
const _: sanguosha::CardSet = sanguosha::CardSet::SLASHES;
const fn CardSet_of_suit(a: deck::Suit) -> sanguosha::CardSet { sanguosha::CardSet::of_suit(a) }
fn CardSet_text(a: sanguosha::CardSet, b: deck::Lang) -> String { sanguosha::CardSet::text(a, b) }
fn CardSet_traits() { fn has<It: Send + Sync + Clone + Copy + Default + PartialEq + Eq + std::hash::Hash + std::ops::BitOr<Output = sanguosha::CardSet> + std::ops::BitOrAssign + std::ops::BitAnd<Output = sanguosha::CardSet> + std::ops::BitAndAssign + std::ops::Sub<Output = sanguosha::CardSet> + std::ops::SubAssign + IntoIterator<Item = sanguosha::Card, IntoIter = sanguosha::CardSetIter> + std::fmt::Debug + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::CardSet>() }

fn CardSetIter_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Iterator<Item = sanguosha::Card>>() {} has::<sanguosha::CardSetIter>() }

fn Category_variants(it: sanguosha::Category) { use sanguosha::Category as Enum; match it {
    Enum::Basic | Enum::Trick | Enum::DelayedTrick | Enum::Weapon | Enum::Armor | Enum::PlusHorse | Enum::MinusHorse => {}
    _ => {}
} }
const fn Category_is_equipment(a: sanguosha::Category) -> bool { sanguosha::Category::is_equipment(a) }
fn Category_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash>() {} has::<sanguosha::Category>() }

fn Color_variants(it: sanguosha::Color) { use sanguosha::Color as Enum; match it {
    Enum::Red | Enum::Black => {}
} }
fn Color_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash>() {} has::<sanguosha::Color>() }

fn Damage_fields(it: sanguosha::Damage) { let sanguosha::Damage { source, victim, amount, nature, card, spread, .. } = it; let _: Option<sanguosha::Seat> = source; let _: sanguosha::Seat = victim; let _: u8 = amount; let _: sanguosha::Nature = nature; let _: Option<sanguosha::Played> = card; let _: bool = spread; }
fn Damage_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Damage>() }

fn Deck_variants(it: sanguosha::Deck) { use sanguosha::Deck as Enum; match it {
    Enum::Standard | Enum::Full => {}
    _ => {}
} }
const fn Deck_cards(a: sanguosha::Deck) -> sanguosha::CardSet { sanguosha::Deck::cards(a) }
fn Deck_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Deck>() }

fn Delayed_fields(it: sanguosha::Delayed) { let sanguosha::Delayed { kind, card, .. } = it; let _: sanguosha::CardKind = kind; let _: sanguosha::Card = card; }
fn Delayed_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Delayed>() }

fn Demand_fields(it: sanguosha::Demand) { let sanguosha::Demand { kind, cause, target, lord, needed, .. } = it; let _: sanguosha::CardKind = kind; let _: Option<sanguosha::Played> = cause; let _: Option<sanguosha::Seat> = target; let _: Option<sanguosha::Seat> = lord; let _: u8 = needed; }
fn Demand_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Demand>() }

fn Ending_variants(it: sanguosha::Ending) { use sanguosha::Ending as Enum; match it {
    Enum::Lord | Enum::Rebels | Enum::OutOfCards | Enum::Stalled => {}
    Enum::Renegade(f0) => { let _: sanguosha::Seat = f0; }
    _ => {}
} }
fn Ending_is_won_by(a: sanguosha::Ending, b: sanguosha::Seat, c: sanguosha::Role) -> bool { sanguosha::Ending::is_won_by(a, b, c) }
fn Ending_text(a: sanguosha::Ending, b: &sanguosha::Table, c: deck::Lang) -> String { sanguosha::Ending::text(a, b, c) }
fn Ending_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Ending>() }

fn Event_variants(it: sanguosha::Event) { use sanguosha::Event as Enum; match it {
    Enum::RoleDealt { seat, role } => { let _: sanguosha::Seat = seat; let _: sanguosha::Role = role; }
    Enum::GeneralShown { seat, general } => { let _: sanguosha::Seat = seat; let _: sanguosha::General = general; }
    Enum::TurnBegan { seat, number } => { let _: sanguosha::Seat = seat; let _: u16 = number; }
    Enum::Skipped { seat, phase } => { let _: sanguosha::Seat = seat; let _: sanguosha::Phase = phase; }
    Enum::Drew { seat, count, cards } => { let _: sanguosha::Seat = seat; let _: u8 = count; let _: sanguosha::CardSet = cards; }
    Enum::Used { card, targets, victim } => { let _: sanguosha::Played = card; let _: sanguosha::SeatSet = targets; let _: Option<sanguosha::Seat> = victim; }
    Enum::Responded { card } => { let _: sanguosha::Played = card; }
    Enum::Declined { seat, kind } => { let _: sanguosha::Seat = seat; let _: sanguosha::CardKind = kind; }
    Enum::Invoked { seat, ability, target } => { let _: sanguosha::Seat = seat; let _: sanguosha::Ability = ability; let _: Option<sanguosha::Seat> = target; }
    Enum::Recast { seat, card } => { let _: sanguosha::Seat = seat; let _: sanguosha::Card = card; }
    Enum::Discarded { seat, card } => { let _: sanguosha::Seat = seat; let _: sanguosha::Card = card; }
    Enum::Passed { from, to, card, open } => { let _: sanguosha::Seat = from; let _: sanguosha::Seat = to; let _: Option<sanguosha::Card> = card; let _: bool = open; }
    Enum::Took { seat, card } => { let _: sanguosha::Seat = seat; let _: sanguosha::Card = card; }
    Enum::Shown { seat, card } => { let _: sanguosha::Seat = seat; let _: sanguosha::Card = card; }
    Enum::TurnedUp { cards } => { let _: sanguosha::CardSet = cards; }
    Enum::Moved { card, to } => { let _: sanguosha::Card = card; let _: sanguosha::Seat = to; }
    Enum::Nullified { kind, target } => { let _: sanguosha::CardKind = kind; let _: sanguosha::Seat = target; }
    Enum::Void { kind, target } => { let _: sanguosha::CardKind = kind; let _: sanguosha::Seat = target; }
    Enum::Flipped { judgement } => { let _: sanguosha::Judgement = judgement; }
    Enum::Replaced { seat, judgement } => { let _: sanguosha::Seat = seat; let _: sanguosha::Judgement = judgement; }
    Enum::Judged { judgement } => { let _: sanguosha::Judgement = judgement; }
    Enum::Damaged { damage, hp } => { let _: sanguosha::Damage = damage; let _: i8 = hp; }
    Enum::LostHp { seat, hp } => { let _: sanguosha::Seat = seat; let _: i8 = hp; }
    Enum::Recovered { seat, hp } => { let _: sanguosha::Seat = seat; let _: i8 = hp; }
    Enum::Chained { seat, chained } => { let _: sanguosha::Seat = seat; let _: bool = chained; }
    Enum::Dying { seat } => { let _: sanguosha::Seat = seat; }
    Enum::Died { seat, role, killer } => { let _: sanguosha::Seat = seat; let _: sanguosha::Role = role; let _: Option<sanguosha::Seat> = killer; }
    Enum::Reshuffled { count } => { let _: u8 = count; }
    Enum::Looked { seat, count, cards } => { let _: sanguosha::Seat = seat; let _: u8 = count; let _: sanguosha::CardSet = cards; }
    Enum::Arranged { seat, top, card } => { let _: sanguosha::Seat = seat; let _: bool = top; let _: Option<sanguosha::Card> = card; }
    Enum::SuitNamed { seat, suit } => { let _: sanguosha::Seat = seat; let _: deck::Suit = suit; }
    Enum::Ended { ending } => { let _: sanguosha::Ending = ending; }
    _ => {}
} }
fn Event_text(a: &sanguosha::Event, b: &sanguosha::Table, c: deck::Lang) -> String { sanguosha::Event::text(a, b, c) }
fn Event_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + serde::Serialize>() {} has::<sanguosha::Event>() }

fn GameError_variants(it: sanguosha::GameError) { use sanguosha::GameError as Enum; match it {
    Enum::Over => {}
    Enum::Players(f0) => { let _: usize = f0; }
    Enum::Lineup(f0) => { let _: usize = f0; }
    Enum::Illegal(f0) => { let _: sanguosha::Action = f0; }
    _ => {}
} }
fn GameError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<sanguosha::GameError>() }

fn Gender_variants(it: sanguosha::Gender) { use sanguosha::Gender as Enum; match it {
    Enum::Male | Enum::Female => {}
} }
fn Gender_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash>() {} has::<sanguosha::Gender>() }

const _: sanguosha::General = sanguosha::General::HUA_TUO;
const _: sanguosha::General = sanguosha::General::LU_BU;
const _: sanguosha::General = sanguosha::General::DIAO_CHAN;
const _: sanguosha::General = sanguosha::General::LIU_BEI;
const _: sanguosha::General = sanguosha::General::GUAN_YU;
const _: sanguosha::General = sanguosha::General::ZHANG_FEI;
const _: sanguosha::General = sanguosha::General::ZHUGE_LIANG;
const _: sanguosha::General = sanguosha::General::ZHAO_YUN;
const _: sanguosha::General = sanguosha::General::MA_CHAO;
const _: sanguosha::General = sanguosha::General::HUANG_YUEYING;
const _: sanguosha::General = sanguosha::General::CAO_CAO;
const _: sanguosha::General = sanguosha::General::SIMA_YI;
const _: sanguosha::General = sanguosha::General::XIAHOU_DUN;
const _: sanguosha::General = sanguosha::General::ZHANG_LIAO;
const _: sanguosha::General = sanguosha::General::XU_CHU;
const _: sanguosha::General = sanguosha::General::GUO_JIA;
const _: sanguosha::General = sanguosha::General::ZHEN_JI;
const _: sanguosha::General = sanguosha::General::SUN_QUAN;
const _: sanguosha::General = sanguosha::General::GAN_NING;
const _: sanguosha::General = sanguosha::General::LU_MENG;
const _: sanguosha::General = sanguosha::General::HUANG_GAI;
const _: sanguosha::General = sanguosha::General::ZHOU_YU;
const _: sanguosha::General = sanguosha::General::DA_QIAO;
const _: sanguosha::General = sanguosha::General::LU_XUN;
const _: sanguosha::General = sanguosha::General::SUN_SHANGXIANG;
fn General_all() -> impl Iterator<Item = sanguosha::General> { sanguosha::General::all() }
fn General_name(a: sanguosha::General, b: deck::Lang) -> &'static str { sanguosha::General::name(a, b) }
fn General_kingdom(a: sanguosha::General) -> sanguosha::Kingdom { sanguosha::General::kingdom(a) }
fn General_gender(a: sanguosha::General) -> sanguosha::Gender { sanguosha::General::gender(a) }
fn General_hp(a: sanguosha::General) -> i8 { sanguosha::General::hp(a) }
fn General_skills(a: sanguosha::General) -> &'static [sanguosha::Skill] { sanguosha::General::skills(a) }
fn General_traits() { fn has<It: Send + Sync + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::str::FromStr<Err = sanguosha::NameError> + std::fmt::Display + deck::Localize + serde::de::DeserializeOwned + serde::Serialize + std::fmt::Debug>() {} has::<sanguosha::General>() }

fn Judgement_fields(it: sanguosha::Judgement) { let sanguosha::Judgement { seat, reason, card, .. } = it; let _: sanguosha::Seat = seat; let _: sanguosha::Ability = reason; let _: sanguosha::Card = card; }
fn Judgement_hits(a: sanguosha::Judgement) -> bool { sanguosha::Judgement::hits(a) }
fn Judgement_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Judgement>() }

fn Kingdom_variants(it: sanguosha::Kingdom) { use sanguosha::Kingdom as Enum; match it {
    Enum::Wei | Enum::Shu | Enum::Wu | Enum::Qun => {}
    _ => {}
} }
fn Kingdom_name(a: sanguosha::Kingdom, b: deck::Lang) -> &'static str { sanguosha::Kingdom::name(a, b) }
fn Kingdom_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash>() {} has::<sanguosha::Kingdom>() }

fn Lineup_variants(it: sanguosha::Lineup) { use sanguosha::Lineup as Enum; match it {
    Enum::Choose | Enum::Random | Enum::Plain => {}
    Enum::Fixed(f0) => { let _: Vec<Option<sanguosha::General>> = f0; }
    _ => {}
} }
fn Lineup_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Lineup>() }
const _: usize = sanguosha::MAX_PLAYERS;

fn NameError_suggestion<'s>(a: &'s sanguosha::NameError) -> Option<&'s str> { sanguosha::NameError::suggestion(a) }
fn NameError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<sanguosha::NameError>() }

fn Nature_variants(it: sanguosha::Nature) { use sanguosha::Nature as Enum; match it {
    Enum::Normal | Enum::Fire | Enum::Thunder => {}
    _ => {}
} }
fn Nature_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Nature>() }

fn Options_fields(it: sanguosha::Options) { let sanguosha::Options { players, deck, lineup, turn_limit, .. } = it; let _: usize = players; let _: sanguosha::Deck = deck; let _: sanguosha::Lineup = lineup; let _: u16 = turn_limit; }
fn Options_with_players(a: sanguosha::Options, b: usize) -> sanguosha::Options { sanguosha::Options::with_players(a, b) }
fn Options_with_deck(a: sanguosha::Options, b: sanguosha::Deck) -> sanguosha::Options { sanguosha::Options::with_deck(a, b) }
fn Options_with_lineup(a: sanguosha::Options, b: sanguosha::Lineup) -> sanguosha::Options { sanguosha::Options::with_lineup(a, b) }
fn Options_with_turn_limit(a: sanguosha::Options, b: u16) -> sanguosha::Options { sanguosha::Options::with_turn_limit(a, b) }
fn Options_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + serde::Serialize + Default>() {} has::<sanguosha::Options>() }
fn Options_traits_2() where sanguosha::Options: Default { fn has<It: serde::de::DeserializeOwned>() where sanguosha::Options: Default {} has::<sanguosha::Options>() }

fn Phase_variants(it: sanguosha::Phase) { use sanguosha::Phase as Enum; match it {
    Enum::Start | Enum::Judgement | Enum::Draw | Enum::Play | Enum::Discard | Enum::End => {}
} }
fn Phase_name(a: sanguosha::Phase, b: deck::Lang) -> &'static str { sanguosha::Phase::name(a, b) }
fn Phase_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Phase>() }

fn Played_fields(it: sanguosha::Played) { let sanguosha::Played { user, kind, .. } = it; let _: sanguosha::Seat = user; let _: sanguosha::CardKind = kind; }
fn Played_cards(a: sanguosha::Played) -> sanguosha::CardSet { sanguosha::Played::cards(a) }
fn Played_color(a: sanguosha::Played) -> Option<sanguosha::Color> { sanguosha::Played::color(a) }
fn Played_text(a: sanguosha::Played, b: deck::Lang) -> String { sanguosha::Played::text(a, b) }
fn Played_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Played>() }

fn Player_general(a: &sanguosha::Player) -> Option<sanguosha::General> { sanguosha::Player::general(a) }
fn Player_hp(a: &sanguosha::Player) -> i8 { sanguosha::Player::hp(a) }
fn Player_max_hp(a: &sanguosha::Player) -> i8 { sanguosha::Player::max_hp(a) }
fn Player_hand_size(a: &sanguosha::Player) -> usize { sanguosha::Player::hand_size(a) }
fn Player_held_since_reshuffle(a: &sanguosha::Player) -> usize { sanguosha::Player::held_since_reshuffle(a) }
fn Player_shown_role(a: &sanguosha::Player) -> Option<sanguosha::Role> { sanguosha::Player::shown_role(a) }
fn Player_gender(a: &sanguosha::Player) -> Option<sanguosha::Gender> { sanguosha::Player::gender(a) }
fn Player_kingdom(a: &sanguosha::Player) -> Option<sanguosha::Kingdom> { sanguosha::Player::kingdom(a) }
fn Player_is_wounded(a: &sanguosha::Player) -> bool { sanguosha::Player::is_wounded(a) }
fn Player_card_count(a: &sanguosha::Player) -> usize { sanguosha::Player::card_count(a) }
fn Player_equipment(a: &sanguosha::Player) -> sanguosha::CardSet { sanguosha::Player::equipment(a) }
fn Player_equipped(a: &sanguosha::Player, b: sanguosha::Category) -> Option<sanguosha::Card> { sanguosha::Player::equipped(a, b) }
fn Player_weapon(a: &sanguosha::Player) -> Option<sanguosha::CardKind> { sanguosha::Player::weapon(a) }
fn Player_armor(a: &sanguosha::Player) -> Option<sanguosha::CardKind> { sanguosha::Player::armor(a) }
fn Player_attack_range(a: &sanguosha::Player) -> u8 { sanguosha::Player::attack_range(a) }
fn Player_delayed(a: &sanguosha::Player) -> impl std::iter::DoubleEndedIterator<Item = sanguosha::Delayed> + use<> { sanguosha::Player::delayed(a) }
fn Player_has_delayed(a: &sanguosha::Player, b: sanguosha::CardKind) -> bool { sanguosha::Player::has_delayed(a, b) }
fn Player_is_chained(a: &sanguosha::Player) -> bool { sanguosha::Player::is_chained(a) }
fn Player_skills(a: &sanguosha::Player) -> impl std::iter::DoubleEndedIterator<Item = sanguosha::Skill> + use<> { sanguosha::Player::skills(a) }
fn Player_has(a: &sanguosha::Player, b: sanguosha::Skill) -> bool { sanguosha::Player::has(a, b) }
fn Player_has_declined(a: &sanguosha::Player, b: sanguosha::CardKind) -> bool { sanguosha::Player::has_declined(a, b) }
fn Player_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Player>() }

fn PlayerSetup_fields(it: sanguosha::PlayerSetup) { let sanguosha::PlayerSetup { general, role, hp, max_hp, hand, hand_size, equipment, delayed, chained, dead, .. } = it; let _: Option<String> = general; let _: Option<String> = role; let _: Option<i32> = hp; let _: Option<i32> = max_hp; let _: Vec<String> = hand; let _: Option<usize> = hand_size; let _: Vec<String> = equipment; let _: Vec<String> = delayed; let _: bool = chained; let _: bool = dead; }
fn PlayerSetup_with_general(a: sanguosha::PlayerSetup, b: impl std::string::ToString) -> sanguosha::PlayerSetup { sanguosha::PlayerSetup::with_general(a, b) }
fn PlayerSetup_with_role(a: sanguosha::PlayerSetup, b: impl std::string::ToString) -> sanguosha::PlayerSetup { sanguosha::PlayerSetup::with_role(a, b) }
fn PlayerSetup_with_hp(a: sanguosha::PlayerSetup, b: i32) -> sanguosha::PlayerSetup { sanguosha::PlayerSetup::with_hp(a, b) }
fn PlayerSetup_with_max_hp(a: sanguosha::PlayerSetup, b: i32) -> sanguosha::PlayerSetup { sanguosha::PlayerSetup::with_max_hp(a, b) }
fn PlayerSetup_with_hand_size(a: sanguosha::PlayerSetup, b: usize) -> sanguosha::PlayerSetup { sanguosha::PlayerSetup::with_hand_size(a, b) }
fn PlayerSetup_with_chained(a: sanguosha::PlayerSetup, b: bool) -> sanguosha::PlayerSetup { sanguosha::PlayerSetup::with_chained(a, b) }
fn PlayerSetup_with_dead(a: sanguosha::PlayerSetup, b: bool) -> sanguosha::PlayerSetup { sanguosha::PlayerSetup::with_dead(a, b) }
fn PlayerSetup_with_hand(a: sanguosha::PlayerSetup, b: impl IntoIterator<Item = impl std::string::ToString>) -> sanguosha::PlayerSetup { sanguosha::PlayerSetup::with_hand(a, b) }
fn PlayerSetup_with_equipment(a: sanguosha::PlayerSetup, b: impl IntoIterator<Item = impl std::string::ToString>) -> sanguosha::PlayerSetup { sanguosha::PlayerSetup::with_equipment(a, b) }
fn PlayerSetup_with_delayed(a: sanguosha::PlayerSetup, b: impl IntoIterator<Item = impl std::string::ToString>) -> sanguosha::PlayerSetup { sanguosha::PlayerSetup::with_delayed(a, b) }
fn PlayerSetup_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize>() {} has::<sanguosha::PlayerSetup>() }
fn PlayerSetup_traits_2() where sanguosha::PlayerSetup: Default { fn has<It: serde::de::DeserializeOwned>() where sanguosha::PlayerSetup: Default {} has::<sanguosha::PlayerSetup>() }

fn Position_fields(it: sanguosha::Position) { let sanguosha::Position { deck, players, turn, phase, viewer, distance, pile, discards, slashes, drunk, used, .. } = it; let _: Option<sanguosha::Deck> = deck; let _: Vec<sanguosha::PlayerSetup> = players; let _: usize = turn; let _: Option<sanguosha::Phase> = phase; let _: Option<usize> = viewer; let _: Option<u8> = distance; let _: Vec<String> = pile; let _: Vec<String> = discards; let _: u8 = slashes; let _: bool = drunk; let _: Vec<String> = used; }
fn Position_new(a: impl IntoIterator<Item = sanguosha::PlayerSetup>) -> sanguosha::Position { sanguosha::Position::new(a) }
fn Position_from_json(a: &str) -> Result<sanguosha::Position, sanguosha::PositionError> { sanguosha::Position::from_json(a) }
fn Position_with_deck(a: sanguosha::Position, b: sanguosha::Deck) -> sanguosha::Position { sanguosha::Position::with_deck(a, b) }
fn Position_with_turn(a: sanguosha::Position, b: usize) -> sanguosha::Position { sanguosha::Position::with_turn(a, b) }
fn Position_with_phase(a: sanguosha::Position, b: sanguosha::Phase) -> sanguosha::Position { sanguosha::Position::with_phase(a, b) }
fn Position_with_viewer(a: sanguosha::Position, b: usize) -> sanguosha::Position { sanguosha::Position::with_viewer(a, b) }
fn Position_with_distance(a: sanguosha::Position, b: u8) -> sanguosha::Position { sanguosha::Position::with_distance(a, b) }
fn Position_with_slashes(a: sanguosha::Position, b: u8) -> sanguosha::Position { sanguosha::Position::with_slashes(a, b) }
fn Position_with_pile(a: sanguosha::Position, b: impl IntoIterator<Item = impl std::string::ToString>) -> sanguosha::Position { sanguosha::Position::with_pile(a, b) }
fn Position_with_discards(a: sanguosha::Position, b: impl IntoIterator<Item = impl std::string::ToString>) -> sanguosha::Position { sanguosha::Position::with_discards(a, b) }
fn Position_start(a: &sanguosha::Position, b: deck::Seed, c: &mut impl FnMut(sanguosha::Event)) -> Result<sanguosha::Sanguosha, sanguosha::PositionError> { sanguosha::Position::start(a, b, c) }
fn Position_game(a: &sanguosha::Position, b: deck::Seed) -> Result<sanguosha::Sanguosha, sanguosha::PositionError> { sanguosha::Position::game(a, b) }
fn Position_view(a: &sanguosha::Position) -> Result<sanguosha::View, sanguosha::PositionError> { sanguosha::Position::view(a) }
fn Position_hand(a: &sanguosha::Position, b: usize) -> Result<Vec<sanguosha::Card>, sanguosha::PositionError> { sanguosha::Position::hand(a, b) }
fn Position_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize>() {} has::<sanguosha::Position>() }
fn Position_traits_2() where sanguosha::Position: Default { fn has<It: serde::de::DeserializeOwned>() where sanguosha::Position: Default {} has::<sanguosha::Position>() }

fn PositionError_variants(it: sanguosha::PositionError) { use sanguosha::PositionError as Enum; match it {
    Enum::Hands | Enum::Over | Enum::Distance => {}
    Enum::Json(f0) => { let _: String = f0; }
    Enum::Players(f0) => { let _: usize = f0; }
    Enum::Name { field, error } => { let _: String = field; let _: sanguosha::NameError = error; }
    Enum::TooMany { field, card, copies } => { let _: String = field; let _: String = card; let _: usize = copies; }
    Enum::HandSize { seat, listed } => { let _: usize = seat; let _: usize = listed; }
    Enum::Hp { seat, hp, max_hp } => { let _: usize = seat; let _: i32 = hp; let _: i32 = max_hp; }
    Enum::MaxHp { seat, max_hp } => { let _: usize = seat; let _: i32 = max_hp; }
    Enum::Equipment { seat, card } => { let _: usize = seat; let _: sanguosha::Card = card; }
    Enum::Delayed { seat, card } => { let _: usize = seat; let _: sanguosha::Card = card; }
    Enum::Dead { seat } => { let _: usize = seat; }
    Enum::Roles { role, most } => { let _: sanguosha::Role = role; let _: usize = most; }
    Enum::Seat { field, seat } => { let _: &'static str = field; let _: usize = seat; }
    _ => {}
} }
fn PositionError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<sanguosha::PositionError>() }

fn Question_variants(it: sanguosha::Question) { use sanguosha::Question as Enum; match it {
    Enum::ChooseGeneral | Enum::Play | Enum::Harvest => {}
    Enum::Discard { left } => { let _: u8 = left; }
    Enum::Respond(f0) => { let _: sanguosha::Demand = f0; }
    Enum::Nullify { trick, target, stands } => { let _: sanguosha::Played = trick; let _: sanguosha::Seat = target; let _: bool = stands; }
    Enum::Rescue { dying } => { let _: sanguosha::Seat = dying; }
    Enum::Invoke { ability, target } => { let _: sanguosha::Ability = ability; let _: Option<sanguosha::Seat> = target; }
    Enum::Target { reason, among, other, optional } => { let _: sanguosha::Ability = reason; let _: sanguosha::SeatSet = among; let _: Option<sanguosha::Seat> = other; let _: bool = optional; }
    Enum::Pick { reason, target, left, optional } => { let _: sanguosha::Ability = reason; let _: Option<sanguosha::Seat> = target; let _: u8 = left; let _: bool = optional; }
    Enum::Take { reason, from, blind } => { let _: sanguosha::Ability = reason; let _: sanguosha::Seat = from; let _: bool = blind; }
    Enum::Show { to } => { let _: sanguosha::Seat = to; }
    Enum::Retrial(f0) => { let _: sanguosha::Judgement = f0; }
    Enum::Stargaze { placed, left } => { let _: u8 = placed; let _: u8 = left; }
    Enum::Bequeath { left } => { let _: u8 = left; }
    Enum::NameSuit { from } => { let _: sanguosha::Seat = from; }
    _ => {}
} }
fn Question_may_pass(a: sanguosha::Question) -> bool { sanguosha::Question::may_pass(a) }
fn Question_text(a: &sanguosha::Question, b: &sanguosha::Table, c: deck::Lang) -> String { sanguosha::Question::text(a, b, c) }
fn Question_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Question>() }

fn Role_variants(it: sanguosha::Role) { use sanguosha::Role as Enum; match it {
    Enum::Lord | Enum::Loyalist | Enum::Rebel | Enum::Renegade => {}
} }
const _: [sanguosha::Role; 4] = sanguosha::Role::ALL;
const fn Role_index(a: sanguosha::Role) -> usize { sanguosha::Role::index(a) }
fn Role_name(a: sanguosha::Role, b: deck::Lang) -> &'static str { sanguosha::Role::name(a, b) }
fn Role_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + std::str::FromStr<Err = sanguosha::NameError> + std::fmt::Display + deck::Localize + serde::de::DeserializeOwned>() {} has::<sanguosha::Role>() }

fn Sanguosha_table<'s>(a: &'s sanguosha::Sanguosha) -> &'s sanguosha::Table { sanguosha::Sanguosha::table(a) }
fn Sanguosha_hand(a: &sanguosha::Sanguosha, b: sanguosha::Seat) -> sanguosha::CardSet { sanguosha::Sanguosha::hand(a, b) }
fn Sanguosha_role(a: &sanguosha::Sanguosha, b: sanguosha::Seat) -> sanguosha::Role { sanguosha::Sanguosha::role(a, b) }
fn Sanguosha_pile(a: &sanguosha::Sanguosha) -> impl Iterator<Item = sanguosha::Card> { sanguosha::Sanguosha::pile(a) }
fn Sanguosha_is_legal(a: &sanguosha::Sanguosha, b: sanguosha::Action) -> bool { sanguosha::Sanguosha::is_legal(a, b) }
fn Sanguosha_check(a: &sanguosha::Sanguosha) -> Result<(), &'static str> { sanguosha::Sanguosha::check(a) }
fn Sanguosha_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + arena::Game<Options = sanguosha::Options, Action = sanguosha::Action, Event = sanguosha::Event, View = sanguosha::View, Error = sanguosha::GameError> + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Sanguosha>() }

fn Scenario_fields(it: sanguosha::Scenario) { let sanguosha::Scenario { description, position, choices, .. } = it; let _: String = description; let _: sanguosha::Position = position; let _: Vec<String> = choices; }
fn Scenario_new(a: sanguosha::Position, b: impl IntoIterator<Item = impl std::string::ToString>) -> sanguosha::Scenario { sanguosha::Scenario::new(a, b) }
fn Scenario_from_json(a: &str) -> Result<sanguosha::Scenario, sanguosha::ScenarioError> { sanguosha::Scenario::from_json(a) }
fn Scenario_run(a: &sanguosha::Scenario, b: deck::Seed, c: &mut impl FnMut(sanguosha::Event)) -> Result<sanguosha::Sanguosha, sanguosha::ScenarioError> { sanguosha::Scenario::run(a, b, c) }
fn Scenario_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Scenario>() }

fn ScenarioError_illegal_choice(a: &sanguosha::ScenarioError) -> Option<usize> { sanguosha::ScenarioError::illegal_choice(a) }
fn ScenarioError_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::error::Error + std::fmt::Display + deck::Localize>() {} has::<sanguosha::ScenarioError>() }

const fn Seat_new(a: usize) -> Option<sanguosha::Seat> { sanguosha::Seat::new(a) }
const fn Seat_index(a: sanguosha::Seat) -> usize { sanguosha::Seat::index(a) }
fn Seat_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + serde::Serialize + std::fmt::Display + serde::de::DeserializeOwned>() {} has::<sanguosha::Seat>() }
fn Seat_traits_2<T>() { fn has<T, It: std::ops::Index<sanguosha::Seat, Output = T> + std::ops::IndexMut<sanguosha::Seat>>() {} has::<T, [T; 10]>() }
fn Seat_traits_3() { fn has<It: From<sanguosha::Seat> + FromIterator<sanguosha::Seat>>() {} has::<sanguosha::SeatSet>() }

const _: sanguosha::SeatSet = sanguosha::SeatSet::EMPTY;
const fn SeatSet_len(a: sanguosha::SeatSet) -> usize { sanguosha::SeatSet::len(a) }
const fn SeatSet_is_empty(a: sanguosha::SeatSet) -> bool { sanguosha::SeatSet::is_empty(a) }
const fn SeatSet_contains(a: sanguosha::SeatSet, b: sanguosha::Seat) -> bool { sanguosha::SeatSet::contains(a, b) }
const fn SeatSet_with(a: sanguosha::SeatSet, b: sanguosha::Seat) -> sanguosha::SeatSet { sanguosha::SeatSet::with(a, b) }
const fn SeatSet_without(a: sanguosha::SeatSet, b: sanguosha::Seat) -> sanguosha::SeatSet { sanguosha::SeatSet::without(a, b) }
fn SeatSet_filter(a: sanguosha::SeatSet, b: impl FnMut(sanguosha::Seat) -> bool) -> sanguosha::SeatSet { sanguosha::SeatSet::filter(a, b) }
fn SeatSet_first_from(a: sanguosha::SeatSet, b: sanguosha::Seat) -> Option<sanguosha::Seat> { sanguosha::SeatSet::first_from(a, b) }
fn SeatSet_iter(a: sanguosha::SeatSet) -> sanguosha::SeatSetIter { sanguosha::SeatSet::iter(a) }
fn SeatSet_traits() { fn has<It: Send + Sync + Clone + Copy + Default + PartialEq + Eq + std::hash::Hash + IntoIterator<Item = sanguosha::Seat, IntoIter = sanguosha::SeatSetIter> + std::ops::BitOr<Output = sanguosha::SeatSet> + std::ops::BitAnd<Output = sanguosha::SeatSet> + std::ops::Sub<Output = sanguosha::SeatSet> + std::fmt::Debug + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::SeatSet>() }

fn SeatSetIter_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Iterator<Item = sanguosha::Seat> + std::iter::DoubleEndedIterator>() {} has::<sanguosha::SeatSetIter>() }

const _: sanguosha::Skill = sanguosha::Skill::QINGNANG;
const _: sanguosha::Skill = sanguosha::Skill::JIJIU;
const _: sanguosha::Skill = sanguosha::Skill::WUSHUANG;
const _: sanguosha::Skill = sanguosha::Skill::LIJIAN;
const _: sanguosha::Skill = sanguosha::Skill::BIYUE;
const _: sanguosha::Skill = sanguosha::Skill::RENDE;
const _: sanguosha::Skill = sanguosha::Skill::JIJIANG;
const _: sanguosha::Skill = sanguosha::Skill::WUSHENG;
const _: sanguosha::Skill = sanguosha::Skill::PAOXIAO;
const _: sanguosha::Skill = sanguosha::Skill::GUANXING;
const _: sanguosha::Skill = sanguosha::Skill::KONGCHENG;
const _: sanguosha::Skill = sanguosha::Skill::LONGDAN;
const _: sanguosha::Skill = sanguosha::Skill::MASHU;
const _: sanguosha::Skill = sanguosha::Skill::TIEQI;
const _: sanguosha::Skill = sanguosha::Skill::JIZHI;
const _: sanguosha::Skill = sanguosha::Skill::QICAI;
const _: sanguosha::Skill = sanguosha::Skill::JIANXIONG;
const _: sanguosha::Skill = sanguosha::Skill::HUJIA;
const _: sanguosha::Skill = sanguosha::Skill::FANKUI;
const _: sanguosha::Skill = sanguosha::Skill::GUICAI;
const _: sanguosha::Skill = sanguosha::Skill::GANGLIE;
const _: sanguosha::Skill = sanguosha::Skill::TUXI;
const _: sanguosha::Skill = sanguosha::Skill::LUOYI;
const _: sanguosha::Skill = sanguosha::Skill::TIANDU;
const _: sanguosha::Skill = sanguosha::Skill::YIJI;
const _: sanguosha::Skill = sanguosha::Skill::QINGGUO;
const _: sanguosha::Skill = sanguosha::Skill::LUOSHEN;
const _: sanguosha::Skill = sanguosha::Skill::ZHIHENG;
const _: sanguosha::Skill = sanguosha::Skill::JIUYUAN;
const _: sanguosha::Skill = sanguosha::Skill::QIXI;
const _: sanguosha::Skill = sanguosha::Skill::KEJI;
const _: sanguosha::Skill = sanguosha::Skill::KUROU;
const _: sanguosha::Skill = sanguosha::Skill::YINGZI;
const _: sanguosha::Skill = sanguosha::Skill::FANJIAN;
const _: sanguosha::Skill = sanguosha::Skill::GUOSE;
const _: sanguosha::Skill = sanguosha::Skill::LIULI;
const _: sanguosha::Skill = sanguosha::Skill::QIANXUN;
const _: sanguosha::Skill = sanguosha::Skill::LIANYING;
const _: sanguosha::Skill = sanguosha::Skill::JIEYIN;
const _: sanguosha::Skill = sanguosha::Skill::XIAOJI;
fn Skill_all() -> impl Iterator<Item = sanguosha::Skill> { sanguosha::Skill::all() }
fn Skill_name(a: sanguosha::Skill, b: deck::Lang) -> &'static str { sanguosha::Skill::name(a, b) }
fn Skill_help(a: sanguosha::Skill, b: deck::Lang) -> &'static str { sanguosha::Skill::help(a, b) }
fn Skill_is_lord_skill(a: sanguosha::Skill) -> bool { sanguosha::Skill::is_lord_skill(a) }
fn Skill_traits() { fn has<It: Send + Sync + Clone + Copy + PartialEq + Eq + PartialOrd + Ord + std::hash::Hash + std::str::FromStr<Err = sanguosha::NameError> + std::fmt::Display + deck::Localize + serde::de::DeserializeOwned + serde::Serialize + std::fmt::Debug>() {} has::<sanguosha::Skill>() }

fn Table_card_in_use(a: &sanguosha::Table) -> Option<sanguosha::Played> { sanguosha::Table::card_in_use(a) }
fn Table_targets_left(a: &sanguosha::Table) -> sanguosha::SeatSet { sanguosha::Table::targets_left(a) }
fn Table_slash_damage(a: &sanguosha::Table) -> Option<u8> { sanguosha::Table::slash_damage(a) }
fn Table_damage(a: &sanguosha::Table) -> Option<sanguosha::Damage> { sanguosha::Table::damage(a) }
fn Table_judgement(a: &sanguosha::Table) -> Option<sanguosha::Judgement> { sanguosha::Table::judgement(a) }
fn Table_challenger(a: &sanguosha::Table) -> Option<sanguosha::Seat> { sanguosha::Table::challenger(a) }
fn Table_dying(a: &sanguosha::Table) -> Option<sanguosha::Seat> { sanguosha::Table::dying(a) }
fn Table_distance(a: &sanguosha::Table, b: sanguosha::Seat, c: sanguosha::Seat) -> u8 { sanguosha::Table::distance(a, b, c) }
fn Table_in_range(a: &sanguosha::Table, b: sanguosha::Seat, c: sanguosha::Seat) -> bool { sanguosha::Table::in_range(a, b, c) }
fn Table_targets(a: &sanguosha::Table, b: sanguosha::Seat, c: sanguosha::CardKind) -> sanguosha::SeatSet { sanguosha::Table::targets(a, b, c) }
fn Table_may_slash(a: &sanguosha::Table, b: sanguosha::Seat) -> bool { sanguosha::Table::may_slash(a, b) }
fn Table_serving_as(a: &sanguosha::Table, b: sanguosha::Seat, c: sanguosha::CardKind) -> sanguosha::CardSet { sanguosha::Table::serving_as(a, b, c) }
fn Table_deck(a: &sanguosha::Table) -> sanguosha::Deck { sanguosha::Table::deck(a) }
fn Table_seats(a: &sanguosha::Table) -> sanguosha::SeatSet { sanguosha::Table::seats(a) }
fn Table_living(a: &sanguosha::Table) -> sanguosha::SeatSet { sanguosha::Table::living(a) }
fn Table_ending(a: &sanguosha::Table) -> Option<sanguosha::Ending> { sanguosha::Table::ending(a) }
fn Table_pile_size(a: &sanguosha::Table) -> usize { sanguosha::Table::pile_size(a) }
fn Table_discards(a: &sanguosha::Table) -> sanguosha::CardSet { sanguosha::Table::discards(a) }
fn Table_in_play(a: &sanguosha::Table) -> sanguosha::CardSet { sanguosha::Table::in_play(a) }
fn Table_harvest(a: &sanguosha::Table) -> sanguosha::CardSet { sanguosha::Table::harvest(a) }
fn Table_reshuffled(a: &sanguosha::Table) -> sanguosha::CardSet { sanguosha::Table::reshuffled(a) }
fn Table_is_alive(a: &sanguosha::Table, b: sanguosha::Seat) -> bool { sanguosha::Table::is_alive(a, b) }
fn Table_others(a: &sanguosha::Table, b: sanguosha::Seat) -> sanguosha::SeatSet { sanguosha::Table::others(a, b) }
fn Table_next_after(a: &sanguosha::Table, b: sanguosha::Seat) -> sanguosha::Seat { sanguosha::Table::next_after(a, b) }
fn Table_player<'s>(a: &'s sanguosha::Table, b: sanguosha::Seat) -> &'s sanguosha::Player { sanguosha::Table::player(a, b) }
fn Table_lord(a: &sanguosha::Table) -> sanguosha::Seat { sanguosha::Table::lord(a) }
fn Table_role_count(a: &sanguosha::Table, b: sanguosha::Role) -> usize { sanguosha::Table::role_count(a, b) }
fn Table_living_with_role(a: &sanguosha::Table, b: sanguosha::Role) -> usize { sanguosha::Table::living_with_role(a, b) }
fn Table_current_turn<'s>(a: &'s sanguosha::Table) -> &'s sanguosha::Turn { sanguosha::Table::current_turn(a) }
fn Table_asked(a: &sanguosha::Table) -> Option<sanguosha::Seat> { sanguosha::Table::asked(a) }
fn Table_question(a: &sanguosha::Table) -> Option<sanguosha::Question> { sanguosha::Table::question(a) }
fn Table_hostile_acts(a: &sanguosha::Table, b: sanguosha::Seat, c: sanguosha::Seat) -> u8 { sanguosha::Table::hostile_acts(a, b, c) }
fn Table_friendly_acts(a: &sanguosha::Table, b: sanguosha::Seat, c: sanguosha::Seat) -> u8 { sanguosha::Table::friendly_acts(a, b, c) }
fn Table_name(a: &sanguosha::Table, b: sanguosha::Seat, c: deck::Lang) -> String { sanguosha::Table::name(a, b, c) }
fn Table_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + Default + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Table>() }

fn Turn_fields(it: sanguosha::Turn) { let sanguosha::Turn { seat, number, round, phase, slashes, slashed, wine_used, drunk, bared, given, .. } = it; let _: sanguosha::Seat = seat; let _: u16 = number; let _: u16 = round; let _: sanguosha::Phase = phase; let _: u8 = slashes; let _: bool = slashed; let _: bool = wine_used; let _: bool = drunk; let _: bool = bared; let _: u8 = given; }
fn Turn_skips(a: &sanguosha::Turn, b: sanguosha::Phase) -> bool { sanguosha::Turn::skips(a, b) }
fn Turn_has_used(a: &sanguosha::Turn, b: sanguosha::Skill) -> bool { sanguosha::Turn::has_used(a, b) }
fn Turn_traits() { fn has<It: Send + Sync + Clone + Copy + std::fmt::Debug + Default + PartialEq + Eq + std::hash::Hash + serde::Serialize + serde::de::DeserializeOwned>() {} has::<sanguosha::Turn>() }

fn View_sample_with(a: &sanguosha::View, b: &[Option<sanguosha::Role>], c: impl Fn(sanguosha::Seat, sanguosha::Card) -> f64, d: &mut deck::Generator) -> sanguosha::Sanguosha { sanguosha::View::sample_with(a, b, c, d) }
fn View_seat(a: &sanguosha::View) -> sanguosha::Seat { sanguosha::View::seat(a) }
fn View_role(a: &sanguosha::View) -> sanguosha::Role { sanguosha::View::role(a) }
fn View_unseen(a: &sanguosha::View) -> sanguosha::CardSet { sanguosha::View::unseen(a) }
fn View_table<'s>(a: &'s sanguosha::View) -> &'s sanguosha::Table { sanguosha::View::table(a) }
fn View_hand(a: &sanguosha::View) -> sanguosha::CardSet { sanguosha::View::hand(a) }
fn View_role_of(a: &sanguosha::View, b: sanguosha::Seat) -> Option<sanguosha::Role> { sanguosha::View::role_of(a, b) }
fn View_hidden_roles(a: &sanguosha::View) -> [u8; 4] { sanguosha::View::hidden_roles(a) }
fn View_known_hand(a: &sanguosha::View, b: sanguosha::Seat) -> sanguosha::CardSet { sanguosha::View::known_hand(a, b) }
fn View_unknown_in_hand(a: &sanguosha::View, b: sanguosha::Seat) -> usize { sanguosha::View::unknown_in_hand(a, b) }
fn View_pile<'s>(a: &'s sanguosha::View) -> &'s [Option<sanguosha::Card>] { sanguosha::View::pile(a) }
fn View_looking_at(a: &sanguosha::View) -> sanguosha::CardSet { sanguosha::View::looking_at(a) }
fn View_offered_generals<'s>(a: &'s sanguosha::View) -> &'s [sanguosha::General] { sanguosha::View::offered_generals(a) }
fn View_traits() { fn has<It: Send + Sync + Clone + std::fmt::Debug + PartialEq + Eq + std::ops::Deref<Target = sanguosha::Table>>() {} has::<sanguosha::View>() }
