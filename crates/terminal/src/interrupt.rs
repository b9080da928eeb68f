//! Ctrl-C.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use base::Cancel;

/// What a shell reports for a program that Ctrl-C killed.
const KILLED_BY_CTRL_C: i32 = 130;

static IS_PRESSED: AtomicBool = AtomicBool::new(false);

/// A switch that Ctrl-C throws. A second Ctrl-C ends the program at once.
///
/// The handler is installed when a switch is first looked at. Until then nothing would obey the
/// switch, so Ctrl-C ends the program as usual.
pub fn on_ctrl_c() -> Cancel {
    static HANDLER: Once = Once::new();
    Cancel::when(|| {
        HANDLER.call_once(|| {
            // Without a handler Ctrl-C still stops the program, only with no partial result.
            let _ = ctrlc::set_handler(|| {
                if IS_PRESSED.swap(true, Ordering::Relaxed) {
                    std::process::exit(KILLED_BY_CTRL_C);
                }
            });
        });
        IS_PRESSED.load(Ordering::Relaxed)
    })
}

/// Forgets a Ctrl-C that has stopped a search, so that new switches start afresh.
pub(crate) fn forget() {
    IS_PRESSED.store(false, Ordering::Relaxed);
}
