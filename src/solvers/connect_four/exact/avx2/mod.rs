//! The search on AVX2: four sets of cells to a register, and sixteen units of the network.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::cpu::InstructionSet;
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

mod narrow;
mod wide;

type Registers = [__m256i; HIDDEN / 16];

#[inline(always)]
fn registers(row: &Row) -> Registers {
    // SAFETY: the two have the same size, and any bits are valid for both.
    unsafe { transmute::<Row, Registers>(*row) }
}

impl InstructionSet for Avx2 {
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
