//! 32 bytes at once: what each set of vector instructions provides, and the portable set.

/// How many codes are scored at once.
pub(super) const LANES: usize = 32;

/// One byte for each code of a block.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(in crate::solvers::mastermind) struct Vector(pub [u8; LANES]);

impl Vector {
    pub(super) const ZERO: Self = Self([0; LANES]);
}

/// 32 bytes, each worked on by itself. A comparison gives -1 for true and 0 for false.
pub(super) trait Lanes: Copy {
    fn load(row: &Vector) -> Self;
    fn store(self) -> Vector;
    fn splat(byte: u8) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// For bytes below 128.
    fn exceeds(self, other: Self) -> Self;
    /// For bytes below 16, in a table whose halves are equal.
    fn look_up(self, table: Self) -> Self;
    /// A bit for each lane in which a comparison was true.
    fn bits(self) -> u32;
}

/// A loop to be compiled for every path. Its `run` must be `#[inline(always)]`, and so must all
/// that it calls with lanes, or they are compiled without the path's instructions.
pub(super) trait VectorLoop {
    type Output;
    fn run<L: Lanes, const PEGS: usize>(self) -> Self::Output;
}

macro_rules! binary_methods {
    ($($method:ident: |$a:ident, $b:ident| $result:expr,)*) => {$(
        #[inline(always)]
        fn $method(mut self, other: Self) -> Self {
            for lane in 0..LANES {
                let $a = self.0[lane];
                let $b = other.0[lane];
                self.0[lane] = $result;
            }
            self
        }
    )*};
}

/// The portable path.
impl Lanes for Vector {
    binary_methods! {
        add: |a, b| a.wrapping_add(b),
        sub: |a, b| a.wrapping_sub(b),
        saturating_add: |a, b| a.saturating_add(b),
        saturating_sub: |a, b| a.saturating_sub(b),
        min: |a, b| a.min(b),
        max: |a, b| a.max(b),
        equals: |a, b| u8::from(a == b).wrapping_neg(),
        exceeds: |a, b| u8::from(a as i8 > b as i8).wrapping_neg(),
    }

    #[inline(always)]
    fn load(row: &Vector) -> Self {
        *row
    }

    #[inline(always)]
    fn store(self) -> Vector {
        self
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self([byte; LANES])
    }

    #[inline(always)]
    fn look_up(self, table: Self) -> Self {
        Self(self.0.map(|index| table.0[usize::from(index % 16)]))
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        self.0.iter().rev().fold(0, |bits, &byte| bits << 1 | u32::from(byte >> 7))
    }
}
