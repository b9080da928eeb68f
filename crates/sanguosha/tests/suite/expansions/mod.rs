//! 风, 火, 林 and 山, and the modes: thirty-four tricky rulings, and each skill that they leave out.

mod damage;
mod dying;
mod judgements;
mod modes;
mod skills;
mod targets;
mod turns;
