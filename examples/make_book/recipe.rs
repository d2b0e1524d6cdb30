//! How far the book of each board goes.

use pegfall::rules::connect_four::Size;

pub struct Recipe {
    /// Every position with up to this many discs is in the book. `BuiltInBook` promises as much.
    pub complete_discs: usize,
    /// How many positions with that many discs, with one more, and so on get all columns solved.
    pub widths: &'static [usize],
    pub most_bytes: usize,
}

impl Recipe {
    pub fn of(size: Size) -> Option<Self> {
        let (complete_discs, widths, most_bytes): (_, &[usize], _) =
            match (size.width(), size.height()) {
                (7, 6) => (8, &[40_000, 20_000, 10_000, 5000], 4_000_000),
                (6, 7) => (8, &[2000, 1000], 500_000),
                (8, 5) => (5, &[400, 300, 300], 400_000),
                (6, 6) | (7, 5) => (5, &[], 100_000),
                (8, 4) | (5, 7) => (4, &[], 100_000),
                (7, 7) => (2, &[], 100_000),
                _ => return None,
            };
        Some(Self { complete_discs, widths, most_bytes })
    }
}
