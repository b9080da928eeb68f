//! Each game's observation and action indices. `docs/python.md` describes them, and any change to
//! them needs a new version in `spec.rs`.

pub(crate) mod doudizhu;
mod oldmaid;
mod sanguosha;
pub(crate) mod sheep;
mod tiles;
