//! The generator benchmark.

fn main() {}
