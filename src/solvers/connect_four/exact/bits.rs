//! Sets of cells, one at a time or several side by side in a vector register.

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// What branch-free board arithmetic needs. It is written once, for words and for vectors.
///
/// Nothing here makes a set out of nothing, so that a vector can only come from the
/// [`Cpu`](super::cpu::Cpu) that has the instructions for it.
pub trait Bits:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Every bit where the set is empty, no bit elsewhere.
    fn all_if_empty(self) -> Self;

    /// The lowest cell of the set.
    fn lowest(self) -> Self;
}

/// One set of cells.
pub trait Word: Bits + Lanes<Self> + Eq + Default + Debug + Send + Sync + Into<u128> {
    /// No cells.
    const NONE: Self;

    /// The low bits of `wide`.
    fn truncate(wide: u128) -> Self;

    /// The number of cells.
    fn count(self) -> i32;

    /// The bit number of the lowest cell.
    fn first_index(self) -> u32;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    fn has_several(self) -> bool {
        self != self.lowest()
    }
}

/// The most lanes that any instruction set has.
pub const MAX_LANES: usize = 4;

/// `COUNT` sets of cells that are worked on at once.
pub trait Lanes<W>: Bits {
    const COUNT: usize;

    /// Overwrites the first `COUNT` words of the slice.
    fn store(self, words: &mut [W]);
}

macro_rules! word {
    ($word:ty) => {
        impl Bits for $word {
            #[inline(always)]
            fn all_if_empty(self) -> Self {
                Self::from(self == 0).wrapping_neg()
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }
        }

        impl Word for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn truncate(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn first_index(self) -> u32 {
                self.trailing_zeros()
            }
        }

        impl Lanes<$word> for $word {
            const COUNT: usize = 1;

            #[inline(always)]
            fn store(self, words: &mut [Self]) {
                words[0] = self;
            }
        }
    };
}

word!(u64);
word!(u128);
