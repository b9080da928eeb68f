//! A neural network over sparse facts, in integers. It serves `doudizhu-ai`, and is no part of
//! the stable API.
//!
//! A *fact* is the number of a row of weights. The first layer is the sum of the rows of some
//! facts, as in the NNUE of chess programs. The options of one decision share its context, so that
//! part is summed once. Other facts *gate* the layer: they multiply its units, so that "the
//! landlord has one card" can change what "a low single" is worth. A small dense layer follows,
//! from one of several *stacks*.
//!
//! Vector code is chosen at run time, and every processor gives the same outputs.

#[cfg(any(test, feature = "tuner"))]
mod gradient;
#[cfg(any(test, feature = "tuner"))]
mod learner;
mod net;
mod products;
mod stored;
#[cfg(test)]
mod tests;

pub use net::{Context, Net, OUTPUTS, Pass, Setting, Shape, WIDTH};
#[cfg(any(test, feature = "tuner"))]
pub use {gradient::Gradient, learner::Learner};
