//! The opening books that are compiled in. `examples/make_book` makes them.

use crate::rules::connect_four::{Rules, Variant};

#[derive(Clone, Copy)]
pub struct BuiltInBook {
    /// It has the score of every position with up to this many discs.
    pub complete_discs: usize,
    pub bytes: &'static [u8],
}

macro_rules! book {
    ($size:literal, $complete_discs:literal) => {{
        static BYTES: &[u8] = include_bytes!(concat!("../../../../assets/books/", $size, ".bin"));
        Some(BuiltInBook { complete_discs: $complete_discs, bytes: BYTES })
    }};
}

impl BuiltInBook {
    pub fn of(rules: Rules) -> Option<Self> {
        if rules.variant() != Variant::Standard {
            return None;
        }
        match (rules.size().width(), rules.size().height()) {
            (7, 6) => book!("7x6", 8),
            (6, 7) => book!("6x7", 8),
            (8, 5) => book!("8x5", 5),
            (6, 6) => book!("6x6", 5),
            (7, 5) => book!("7x5", 5),
            (8, 4) => book!("8x4", 4),
            (5, 7) => book!("5x7", 4),
            (7, 7) => book!("7x7", 2),
            _ => None,
        }
    }
}
