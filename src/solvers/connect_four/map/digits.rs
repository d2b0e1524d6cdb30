//! The digits of a map, and the cell that they choose.

use crate::solvers::connect_four::exact::{MAX_WIDTH, Word};

/// The highest digit.
pub const HIGHEST: u8 = 9;
/// Stands for no digit.
pub const BLANK: u8 = 0;
/// Stands for the playable cell of a full column. It is the bit of no cell, on any board.
pub const NO_CELL: u8 = BITS as u8 - 1;

const BITS: usize = u128::BITS as usize;

/// The numbers of the bits of `cells`, from the lowest.
pub fn indices<W: Word>(cells: W) -> impl Iterator<Item = usize> + Clone {
    let rests = std::iter::successors(Some(cells), |&rest| {
        (!rest.is_empty()).then(|| rest.without_lowest())
    });
    rests.take_while(|rest| !rest.is_empty()).map(|rest| rest.first_index() as usize)
}

/// A digit or [`BLANK`] for each cell, by the number of the cell's bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digits(pub [u8; BITS]);

impl Digits {
    pub const NONE: Self = Self([BLANK; BITS]);

    /// The one of the `playable` cells whose digit is the lowest that stands on just one of them.
    pub fn choose(&self, playable: impl IntoIterator<Item = usize>) -> Option<usize> {
        let mut cells = [0; HIGHEST as usize + 1];
        let (mut once, mut twice) = (0_u16, 1 << BLANK);
        for cell in playable {
            let digit = self.0[cell];
            twice |= once & 1 << digit;
            once |= 1 << digit;
            cells[usize::from(digit)] = cell;
        }
        cells.get((once & !twice).trailing_zeros() as usize).copied()
    }

    /// These digits on `cells` alone.
    pub fn on(&self, cells: u128) -> Self {
        let mut kept = Self::NONE;
        for cell in indices(cells) {
            kept.0[cell] = self.0[cell];
        }
        kept
    }

    /// The highest digit that is used, or [`BLANK`].
    pub fn highest(&self) -> u8 {
        self.0.into_iter().fold(BLANK, u8::max)
    }

    /// Closes the gaps between the digits that are used, so that they count from 1.
    pub fn renumber(&mut self) {
        for digit in (1..self.highest()).rev() {
            if !self.0.contains(&digit) {
                self.merge(digit - 1);
            }
        }
    }

    /// Makes one digit of `digit` and the next, and lowers those above them.
    pub fn merge(&mut self, digit: u8) {
        self.0.iter_mut().for_each(|other| *other -= u8::from(*other > digit));
    }

    /// Frees `digit` by raising it and those above it. The highest digit must be unused.
    pub fn make_room(&mut self, digit: u8) {
        self.0.iter_mut().for_each(|other| *other += u8::from(*other >= digit));
    }

    /// Gives `digit` the place of `other` in the order, and moves those between them along.
    pub fn reorder(&mut self, digit: u8, other: u8) {
        for cell in &mut self.0 {
            *cell = match *cell {
                same if same == digit => other,
                between if digit < between && between <= other => between - 1,
                between if other <= between && between < digit => between + 1,
                beyond => beyond,
            };
        }
    }
}

/// [`Digits::choose`] without a branch, for the search.
///
/// A cell's code has a field for each digit. In that of its own digit are a flag and its column.
/// So the exclusive or of the playable cells' codes has the column of each digit that stands alone.
pub struct Chooser {
    codes: [u64; BITS],
    is_wide: bool,
}

impl Chooser {
    const FIELD_BITS: u32 = 5;
    const FIELD: u64 = (1 << Self::FIELD_BITS) - 1;
    /// The field after the highest digit's always chooses a column that no board has.
    const NO_CHOICE: u64 = Self::FIELD << (Self::FIELD_BITS * (HIGHEST as u32 + 1));
    /// The flag of every field but the blank's.
    const FLAGS: u64 = (Self::NO_CHOICE | (Self::NO_CHOICE - 1)) / Self::FIELD - 1;
    /// Most boards have no more columns than this.
    const NARROW: usize = 8;

    pub fn new(digits: &Digits, width: u32, height: u32) -> Self {
        let mut codes = [0; BITS];
        let stride = height as usize + 1;
        let columns = codes.chunks_mut(stride).zip(digits.0.chunks(stride));
        for (column, (codes, digits)) in (0..u64::from(width)).zip(columns) {
            for (code, &digit) in codes.iter_mut().zip(digits) {
                *code = (column << 1 | 1) << (Self::FIELD_BITS * u32::from(digit));
            }
        }
        Self { codes, is_wide: width as usize > Self::NARROW }
    }

    /// The column that the digits choose, given each one's playable cell. It is 15 if there is none.
    #[inline(always)]
    pub fn column(&self, playable: &[u8; MAX_WIDTH]) -> usize {
        let (mut odd, mut twice) = (Self::NO_CHOICE, 0);
        let mut add = |&cell: &u8| {
            let code = self.codes[usize::from(cell) % BITS];
            twice |= odd & code;
            odd ^= code;
        };
        playable[..Self::NARROW].iter().for_each(&mut add);
        if self.is_wide {
            playable[Self::NARROW..].iter().for_each(add);
        }
        let field = odd >> (odd & !twice & Self::FLAGS).trailing_zeros();
        (field & Self::FIELD) as usize >> 1
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::rules::seeded_rng;

    #[test]
    fn the_chooser_agrees_with_the_plain_rule() {
        let rng = &mut seeded_rng(0);
        for _ in 0..20_000 {
            let (width, height) = (rng.random_range(4..=12), rng.random_range(4..=9));
            let highest = rng.random_range(1..=HIGHEST);
            let mut digits = Digits(std::array::from_fn(|_| rng.random_range(0..=highest)));
            digits.0[usize::from(NO_CELL)] = BLANK;
            let mut playable = [NO_CELL; MAX_WIDTH];
            for column in 0..width {
                let row = rng.random_range(0..=height);
                if row < height {
                    playable[usize::from(column)] = column * (height + 1) + row;
                }
            }
            let column = Chooser::new(&digits, width.into(), height.into()).column(&playable);
            let cell = playable.get(column).map(|&cell| usize::from(cell));
            assert_eq!(cell, digits.choose(playable.map(usize::from)));
        }
    }
}
