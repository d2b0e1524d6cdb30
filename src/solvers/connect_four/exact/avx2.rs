//! The search on AVX2: four positions to a register, and sixteen units of the network.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::bits::{Bits, Lanes};
use super::cpu::Cpu;
use super::row::{HIDDEN, Row};

/// Proof that this processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
#[inline]
fn with_features<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Runs intrinsics that touch no memory.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: only methods that take an `Avx2` or a `Quad` come here, and it takes one of
        // those to make a `Quad`. So the processor has these instructions.
        unsafe { $intrinsics }
    };
}

type Registers = [__m256i; HIDDEN / 16];

#[inline(always)]
fn registers(row: &Row) -> Registers {
    // SAFETY: the two have the same size, and any bits are valid for both.
    unsafe { transmute::<Row, Registers>(*row) }
}

impl Cpu<u64> for Avx2 {
    type Lanes = Quad;

    #[inline(always)]
    fn splat(self, word: u64) -> Quad {
        Quad(avx2!(_mm256_set1_epi64x(word as i64)))
    }

    #[inline(always)]
    fn load(self, words: &[u64]) -> Quad {
        // SAFETY: the slice has the 32 bytes that are read, and they need no alignment.
        Quad(unsafe { words[..Quad::COUNT].as_ptr().cast::<__m256i>().read_unaligned() })
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists only if `detect` found every feature that this enables.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn add_row(self, sum: &mut Row, row: &Row) {
        let mut total = registers(sum);
        let row = registers(row);
        for index in 0..total.len() {
            total[index] = avx2!(_mm256_add_epi16(total[index], row[index]));
        }
        // SAFETY: the two have the same size, and any bits are valid for both.
        *sum = unsafe { transmute::<Registers, Row>(total) };
    }

    #[inline(always)]
    fn output(self, hidden: &Row, weights: &Row) -> i32 {
        let hidden = registers(hidden);
        let weights = registers(weights);
        let zero = avx2!(_mm256_setzero_si256());
        let mut sum = zero;
        for index in 0..hidden.len() {
            let active = avx2!(_mm256_max_epi16(hidden[index], zero));
            sum = avx2!(_mm256_add_epi32(sum, _mm256_madd_epi16(active, weights[index])));
        }
        // Folds the eight partial sums into four, two and one.
        avx2!({
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64::<32>(two)))
        })
    }
}

/// Four sets of cells. Only an [`Avx2`] makes one, so it too is proof of the instructions.
#[derive(Clone, Copy)]
pub struct Quad(__m256i);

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
    ($name:ident<u32>, $method:ident, $intrinsic:ident) => {
        impl $name<u32> for Quad {
            type Output = Self;

            #[inline(always)]
            fn $method(self, bits: u32) -> Self {
                Self(avx2!($intrinsic(self.0, _mm_cvtsi32_si128(bits as i32))))
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);
operator!(Add, add, _mm256_add_epi64);
operator!(Sub, sub, _mm256_sub_epi64);
operator!(Shl<u32>, shl, _mm256_sll_epi64);
operator!(Shr<u32>, shr, _mm256_srl_epi64);

impl Not for Quad {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self(avx2!(_mm256_set1_epi64x(-1)))
    }
}

impl Bits for Quad {
    #[inline(always)]
    fn all_if_empty(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        let zero = Self(avx2!(_mm256_setzero_si256()));
        self & (zero - self)
    }
}

impl Lanes<u64> for Quad {
    const COUNT: usize = 4;

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: the slice has the 32 bytes that are written, and they need no alignment.
        unsafe { words[..Self::COUNT].as_mut_ptr().cast::<__m256i>().write_unaligned(self.0) }
    }
}
