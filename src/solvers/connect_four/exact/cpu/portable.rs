//! The search in plain Rust. The compiler vectorizes its lanes as far as the processor allows.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::super::bits::{Bits, LANES, Lanes, Word};
use super::{Cpu, DIGESTS, HIDDEN, HiddenVector, InstructionSet, PairedRows, Pattern, Row};

/// Plain Rust, for every processor.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl<W: Word> Cpu<W> for Portable {
    type Lanes = Four<W>;

    #[inline(always)]
    fn splat(self, word: W) -> Four<W> {
        Four([word; LANES])
    }

    #[inline(always)]
    fn load(self, words: [W; LANES]) -> Four<W> {
        Four(words)
    }

    #[inline(always)]
    fn steps(self, steps: [u32; LANES]) -> Four<u32> {
        Four(steps)
    }
}

impl InstructionSet for Portable {
    #[inline]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn matching(self, digests: &[u64; DIGESTS], patterns: [Pattern; 2]) -> u32 {
        let mut matches = 0;
        for (index, digest) in digests.iter().enumerate() {
            for Pattern { flip, mask, most } in patterns {
                matches |= u32::from((digest ^ flip) & mask <= most) << index;
            }
        }
        matches
    }

    #[inline(always)]
    fn add_row(self, sum: &mut HiddenVector, row: &Row) {
        for (sum, &weight) in sum.0.iter_mut().zip(&row.0) {
            *sum = sum.wrapping_add(weight.into());
        }
    }

    #[inline(always)]
    fn output(self, hidden: &HiddenVector, weights: &Row) -> i32 {
        let units = hidden.0.iter().zip(&weights.0);
        units.fold(0, |sum, (&unit, &weight)| {
            sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weight))
        })
    }

    #[inline(always)]
    fn add_products(
        self,
        mut sums: [i32; HIDDEN],
        inputs: &[i16],
        rows: &[PairedRows],
    ) -> [i32; HIDDEN] {
        let product = |input: i16, weight: i16| i32::from(input) * i32::from(weight);
        for (&[left, right], rows) in inputs.as_chunks().0.iter().zip(rows) {
            for (sum, &[first, second]) in sums.iter_mut().zip(&rows.0) {
                *sum += product(left, first) + product(right, second);
            }
        }
        sums
    }
}

/// A number in each lane.
#[derive(Clone, Copy)]
pub struct Four<T>([T; LANES]);

impl<T: Copy> Four<T> {
    #[inline(always)]
    fn map(self, change: impl Fn(T) -> T) -> Self {
        let [a, b, c, d] = self.0;
        Self([change(a), change(b), change(c), change(d)])
    }

    #[inline(always)]
    fn zip<U: Copy>(self, other: Four<U>, combine: impl Fn(T, U) -> T) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<T: Copy + $name<Output = T>> $name for Four<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, T::$method)
            }
        }
    };
}

macro_rules! shift {
    ($name:ident, $method:ident) => {
        impl<W: Word> $name<Four<u32>> for Four<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, steps: Four<u32>) -> Self {
                self.zip(steps, W::$method)
            }
        }

        impl<W: Word> $name<u32> for Four<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, bits: u32) -> Self {
                self.$method(Four([bits; LANES]))
            }
        }
    };
}

operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);
operator!(Add, add);
operator!(Sub, sub);
shift!(Shl, shl);
shift!(Shr, shr);

impl<W: Word> Not for Four<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(W::not)
    }
}

impl<W: Word> Bits for Four<W> {
    #[inline(always)]
    fn all_if_empty(self) -> Self {
        self.map(W::all_if_empty)
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self.map(W::lowest)
    }
}

impl<W: Word> Lanes<W> for Four<W> {
    type Steps = Four<u32>;

    #[inline(always)]
    fn words(self) -> [W; LANES] {
        self.0
    }

    #[inline(always)]
    fn union(self) -> W {
        let [a, b, c, d] = self.0;
        a | b | c | d
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !(self & other).union().is_empty()
    }
}
