//! Progress on stderr. indicatif draws it only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar for `total` steps, which clears itself when dropped.
pub(crate) fn bar(total: u64) -> ProgressBar {
    styled(ProgressBar::new(total), "{bar:30} {human_pos}/{human_len} {msg}")
}

/// A line of status for work of unknown length, which clears itself when dropped.
pub(crate) fn spinner() -> ProgressBar {
    styled(ProgressBar::new_spinner(), "{spinner} {elapsed} {msg}")
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
