mod arena;
mod deck;
mod doudizhu_ai;
mod doudizhu_split;
mod oldmaid;
mod sanguosha;
mod sanguosha_ai;
mod sheep_solver;
#[cfg(feature = "table")]
mod table;
