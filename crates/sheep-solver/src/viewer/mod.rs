//! A page that steps through a solution.
//!
//! The page knows no rule. [`Walkthrough`] replays the steps with [`Game`](crate::Game) and hands it
//! what each one changed; `page/data.d.ts` describes that data from the other side.

mod html;
mod pictures;
mod scene;
mod walkthrough;

pub use walkthrough::Walkthrough;
