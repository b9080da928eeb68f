//! Tests that drive the real binary.

mod conventions;
#[cfg(unix)]
mod ctrl_c;
mod ddz;
mod ddz_coach;
mod ddz_expert;
mod ddz_game;
mod ddz_solve;
mod ddz_variants;
mod ddz_wild;
mod deck;
mod files;
mod fuzz;
#[cfg(unix)]
mod manual;
mod matches;
mod oldmaid;
#[cfg(unix)]
mod outside_bots;
mod records;
mod samples;
#[cfg(feature = "table")]
mod serve;
mod sgs_advise;
mod sgs_match;
mod sgs_odds;
mod sgs_play;
mod sgs_run;
mod sheep;
mod sheep_files;
mod sheep_pack;
mod sheep_play;
mod sheep_rate;
mod sheep_saves;
mod sheep_solve;
mod sheep_view;
mod support;
