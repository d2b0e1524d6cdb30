//! Sets of cells, one at a time or several side by side in a vector register.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// An odd multiplier for hashing, so that different words have different products.
pub const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;

/// The operations of branch-free board arithmetic, which is written once for words and vectors.
///
/// The trait has no constructor, so that a vector can only come from the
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
pub trait Word: Bits + Eq + Hash + Default + Debug + Send + Sync + Into<u128> {
    /// No cells.
    const NONE: Self;

    /// The low bits of `wide`.
    fn truncate(wide: u128) -> Self;

    /// The number of cells.
    fn count(self) -> i32;

    /// The bit number of the lowest cell.
    fn first_index(self) -> u32;

    /// The set without its lowest cell.
    fn without_lowest(self) -> Self;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    fn has_several(self) -> bool {
        !self.without_lowest().is_empty()
    }
}

/// Sets that move by a distance of type `S`: the same for all, or one for each lane.
pub trait Shifts<S>: Bits + Shl<S, Output = Self> + Shr<S, Output = Self> {}

impl<B: Bits + Shl<S, Output = B> + Shr<S, Output = B>, S> Shifts<S> for B {}

/// The distance in bits from one cell of a line to the next. It is below 64, also when tripled.
pub trait Step: Copy + Add<Output = Self> {}

impl<S: Copy + Add<Output = S>> Step for S {}

/// How many sets of cells are worked on at once.
pub const LANES: usize = 4;

/// Sets of cells side by side: of four positions, or of the four directions of a line.
pub trait Lanes<W>: Shifts<Self::Steps> {
    /// A distance for each lane.
    type Steps: Step;

    fn words(self) -> [W; LANES];

    /// The cells that are in any lane.
    fn union(self) -> W;

    /// Whether some lane has a cell that the same lane of `other` has.
    fn meets(self, other: Self) -> bool;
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

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    };
}

word!(u64);
word!(u128);
