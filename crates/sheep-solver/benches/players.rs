//! The players benchmark.

fn main() {}
