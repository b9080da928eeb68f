//! The heuristic: a quick choice of play from one hand and what is public.
//!
//! Each option is judged by the best split of the cards that it leaves, set against the unseen
//! cards. A small network, tuned by self-play, weighs those facts. Seats here are *roles*: the
//! landlord is 0.

mod bidding;
mod counter;
mod features;
mod greedy;
mod layers;
mod net;
mod plan;
mod player;
mod situation;
mod teamwork;
#[cfg(test)]
mod tests;
mod weights;

pub(crate) use bidding::{Bidders, bid_for};
pub(crate) use counter::Counter;
pub(crate) use features::{Features, Group, Outlook};
pub(crate) use greedy::greedy_play;
pub(crate) use layers::{JOKERS, Layers, Ranks, below_the_highest, members, size};
pub(crate) use net::logistic;
pub(crate) use plan::{Plan, Planner};
pub(crate) use player::{Policy, rest};
pub(crate) use situation::{LANDLORD, Situation, World, seats_by_role};
pub(crate) use teamwork::lower_feed;

#[cfg(feature = "tuner")]
pub(crate) use {
    bidding::hand_features,
    net::{Context, Net, Row},
    player::Options,
    weights::Weights,
};

/// A random number from 0 up to 1.
pub(crate) fn fraction(rng: &mut deck::Generator) -> f32 {
    deck::below(rng, 1 << 24) as f32 / (1 << 24) as f32
}
