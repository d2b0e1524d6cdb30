//! Four sets of 64 cells in one register.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::super::bits::{Bits, LANES, Lanes};
use super::super::cpu::Cpu;
use super::Avx2;

/// Four words. Only an [`Avx2`] makes one, so it too is proof of the instructions.
#[derive(Clone, Copy)]
pub struct Quad(pub(super) __m256i);

impl Cpu<u64> for Avx2 {
    type Lanes = Quad;

    #[inline(always)]
    fn splat(self, word: u64) -> Quad {
        Quad(avx2!(_mm256_set1_epi64x(word as i64)))
    }

    #[inline(always)]
    fn load(self, [a, b, c, d]: [u64; LANES]) -> Quad {
        Quad(avx2!(_mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)))
    }

    #[inline(always)]
    fn steps(self, [a, b, c, d]: [u32; LANES]) -> Quad {
        self.load([u64::from(a), u64::from(b), u64::from(c), u64::from(d)])
    }
}

impl Quad {
    /// Another register, with `word` in every lane.
    #[inline(always)]
    pub(super) fn filled_with(self, word: u64) -> Self {
        Avx2(()).splat(word)
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $intrinsic:ident) => {
        impl $name for Quad {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(avx2!($intrinsic(self.0, other.0)))
            }
        }
    };
    ($name:ident<u32>, $method:ident) => {
        impl $name<u32> for Quad {
            type Output = Self;

            #[inline(always)]
            fn $method(self, bits: u32) -> Self {
                self.$method(self.filled_with(u64::from(bits)))
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);
operator!(Add, add, _mm256_add_epi64);
operator!(Sub, sub, _mm256_sub_epi64);
operator!(Shl, shl, _mm256_sllv_epi64);
operator!(Shr, shr, _mm256_srlv_epi64);
operator!(Shl<u32>, shl);
operator!(Shr<u32>, shr);

impl Not for Quad {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.filled_with(u64::MAX)
    }
}

impl Bits for Quad {
    #[inline(always)]
    fn all_if_empty(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & (self.filled_with(0) - self)
    }
}

impl Lanes<u64> for Quad {
    type Steps = Self;

    #[inline(always)]
    fn words(self) -> [u64; LANES] {
        // SAFETY: the two have the same size, and any bits are valid for both.
        unsafe { transmute::<__m256i, [u64; LANES]>(self.0) }
    }

    #[inline(always)]
    fn union(self) -> u64 {
        let [a, b, c, d] = self.words();
        a | b | c | d
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        avx2!(_mm256_testz_si256(self.0, other.0)) == 0
    }
}
