//! Writes the JavaScript glue of a WebAssembly module: `bindgen MODULE FOLDER`.
//!
//! It is a program of its own so that the other chores need not wait for its library to build.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [module, folder] = &Vec::from_iter(std::env::args_os().skip(1))[..] else {
        bail!("give the module and the folder to write in");
    };
    Bindgen::new()
        .input_path(module)
        .out_name("paiju")
        .web(true)?
        .omit_default_module_path(false)
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
