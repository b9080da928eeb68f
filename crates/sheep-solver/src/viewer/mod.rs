//! A page that steps through a solution.
//!
//! The page knows no rule. [`Walkthrough`] replays the steps with [`Game`](crate::Game) and hands it
//! what each one changed; `page/data.d.ts` describes that data from the other side.
//!
//! The page knows no rule: [`Walkthrough`] replays the steps and embeds what each one changes.
//! Its files are in `page/`:
//!
//! | File | Job |
//! |---|---|
//! | `data.d.ts` | The types of the data. |
//! | `table.js` | Draws any position. It needs only `board.js`, `dom.js`, `words.js`, `table.css` and `pictures.svg`. |
//! | `viewer.js` | Adds the steps and the controls of `page.html`. |
//! | `main.js` | Starts the stand-alone page. |
//!
//! They are ordinary ES modules, which [`html`] joins into one script. So each `import` takes one
//! line, and no two modules may use the same name at the top level.

mod html;
mod pictures;
mod scene;
mod walkthrough;

pub use walkthrough::Walkthrough;
