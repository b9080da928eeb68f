//! The single-precision functions that the bots use, rounded correctly.
//!
//! A native C library nearly always rounds them correctly. Rust's versions for WebAssembly are
//! often off by one bit, which can tip a bot's choice. The linker takes these in their place.

#![expect(unsafe_code, reason = "these replace the functions of the same names and types")]

#[unsafe(no_mangle)]
extern "C" fn expf(x: f32) -> f32 {
    f64::from(x).exp() as f32
}

#[unsafe(no_mangle)]
extern "C" fn logf(x: f32) -> f32 {
    f64::from(x).ln() as f32
}

#[unsafe(no_mangle)]
extern "C" fn powf(x: f32, power: f32) -> f32 {
    f64::from(x).powf(power.into()) as f32
}
