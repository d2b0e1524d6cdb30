//! What the programs in `examples/` need to make the assets. No part of the library's interface.

pub use super::book::Book;
pub use super::interval::Interval;
pub use super::order::features::INPUTS;
pub use super::order::network::{HIDDEN, Network};
