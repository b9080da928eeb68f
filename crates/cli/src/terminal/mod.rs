//! Colour, layout, progress, prompts and Ctrl-C.

pub(crate) mod interrupt;
pub(crate) mod layout;
pub(crate) mod progress;
pub(crate) mod prompt;
pub(crate) mod style;
