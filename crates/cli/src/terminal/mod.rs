//! Colour, layout, progress and Ctrl-C.

pub(crate) mod interrupt;
pub(crate) mod layout;
pub(crate) mod progress;
pub(crate) mod style;
