//! A page that steps through a solution.
//!
//! The page knows no rule: [`Walkthrough`] replays the steps and embeds what each one changes.
//! Its files are in `page/`. The scripts are ordinary ES modules.
//!
//! | File | Job |
//! |---|---|
//! | `data.d.ts` | The types of the data. |
//! | `table.js` | Draws any position. It needs only `board.js`, `dom.js`, `words.js`, `table.css` and `pictures.svg`. |
//! | `viewer.js` | Adds the steps and the controls of `page.html`. |
//! | `main.js` | Starts the stand-alone page. |

mod html;
mod sheet;
mod walkthrough;

pub use sheet::contact_sheet;
pub use walkthrough::Walkthrough;
