//! Ctrl-C.

use std::sync::OnceLock;

use deck::Cancel;

/// What a shell reports for a program that Ctrl-C killed.
const KILLED_BY_CTRL_C: i32 = 130;

/// A switch that Ctrl-C throws from now on. A second Ctrl-C ends the program at once.
pub(crate) fn on_ctrl_c() -> Cancel {
    static SWITCH: OnceLock<Cancel> = OnceLock::new();
    SWITCH.get_or_init(install_handler).clone()
}

fn install_handler() -> Cancel {
    let switch = Cancel::new();
    let thrown = switch.clone();
    // Without a handler Ctrl-C still stops the program, only with no partial result.
    let _ = ctrlc::set_handler(move || {
        if thrown.is_cancelled() {
            std::process::exit(KILLED_BY_CTRL_C);
        }
        thrown.cancel();
    });
    switch
}
