//! `paiju._native`, which the Python files of the package wrap. `paiju/_native.pyi` has its types.
//!
//! Calls and sessions cross as JSON text, and observations as NumPy arrays.

#![cfg(feature = "extension")]

mod arrays;
mod calls;
mod convert;
mod host;
mod requests;
mod session;
mod stand_ins;
mod wait;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::arrays::{Batch, Env, Examples, Spec, action_cards};
    #[pymodule_export]
    use crate::calls::{call, decode, schemas};
    #[pymodule_export]
    use crate::requests::{Observer, douzero_numbers};
    #[pymodule_export]
    use crate::session::Session;
    #[pymodule_export]
    use crate::stand_ins::{DouzeroGame, RlcardActions, RlcardGame, douzero_listing};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
