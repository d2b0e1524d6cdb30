//! The `pegfall` program.

fn main() {}
