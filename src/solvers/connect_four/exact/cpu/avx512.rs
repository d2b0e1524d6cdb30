//! The search on AVX-512. Boards are held as with AVX2, and the networks use the wider registers.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::super::bits::{LANES, Lanes, Word};
use super::avx2::Avx2;
use super::{Cpu, DIGESTS, HIDDEN, HiddenVector, InstructionSet, PairedRows, Pattern, Row};

/// A token that exists only if this processor has AVX-512, with the instructions for bytes and for
/// neural networks. Those that have these do not slow down for the wide registers.
#[derive(Clone, Copy, Debug)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vnni");
        Avx2::detect().filter(|_| present).map(Self)
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi2,avx512vnni")]
#[inline]
fn with_features<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Runs intrinsics that touch no memory, and casts between integers and registers.
macro_rules! avx512 {
    ($intrinsics:expr) => {
        // SAFETY: only methods of `Avx512` come here, so the processor has these instructions. Any
        // bits are valid for both sides of a cast, and the compiler checks their sizes.
        unsafe { $intrinsics }
    };
}

impl InstructionSet for Avx512 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists only if `detect` found every feature that this enables.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn matching(self, digests: &[u64; DIGESTS], patterns: [Pattern; 2]) -> u32 {
        let splat = |word: u64| avx512!(transmute::<[u64; 8], __m512i>([word; 8]));
        let mut matches = 0;
        for (index, &group) in digests.as_chunks::<8>().0.iter().enumerate() {
            for Pattern { flip, mask, most } in patterns {
                let fits = avx512!({
                    let flipped =
                        _mm512_xor_si512(transmute::<[u64; 8], __m512i>(group), splat(flip));
                    _mm512_cmple_epu64_mask(_mm512_and_si512(flipped, splat(mask)), splat(most))
                });
                matches |= u32::from(fits) << (8 * index);
            }
        }
        matches
    }

    #[inline(always)]
    fn add_row(self, sum: &mut HiddenVector, row: &Row) {
        *sum = avx512!({
            let mut total = transmute::<HiddenVector, [__m512i; 2]>(*sum);
            for (total, half) in total.iter_mut().zip(transmute::<Row, [__m256i; 2]>(*row)) {
                *total = _mm512_add_epi16(*total, _mm512_cvtepi8_epi16(half));
            }
            transmute::<[__m512i; 2], HiddenVector>(total)
        });
    }

    #[inline(always)]
    fn output(self, hidden: &HiddenVector, weights: &Row) -> i32 {
        avx512!({
            let hidden = transmute::<HiddenVector, [__m512i; 2]>(*hidden);
            let mut sum = _mm512_setzero_si512();
            for (units, half) in hidden.into_iter().zip(transmute::<Row, [__m256i; 2]>(*weights)) {
                let active = _mm512_max_epi16(units, _mm512_setzero_si512());
                sum = _mm512_dpwssd_epi32(sum, active, _mm512_cvtepi8_epi16(half));
            }
            _mm512_reduce_add_epi32(sum)
        })
    }

    #[inline(always)]
    fn add_products(
        self,
        sums: [i32; HIDDEN],
        inputs: &[i16],
        rows: &[PairedRows],
    ) -> [i32; HIDDEN] {
        type Wide = [__m512i; HIDDEN / 16];
        avx512!({
            // Two sets of sums take turns, so that no product has to wait for the one before.
            let mut turns = [transmute::<[i32; HIDDEN], Wide>(sums), [_mm512_setzero_si512(); _]];
            let pairs = inputs.as_chunks::<2>().0.as_chunks::<2>().0;
            for (pairs, rows) in pairs.iter().zip(rows.as_chunks::<2>().0) {
                for turn in 0..2 {
                    let pair = _mm512_set1_epi32(transmute::<[i16; 2], i32>(pairs[turn]));
                    for (sum, weights) in
                        turns[turn].iter_mut().zip(transmute::<PairedRows, Wide>(rows[turn]))
                    {
                        *sum = _mm512_dpwssd_epi32(*sum, pair, weights);
                    }
                }
            }
            let [mut sums, others] = turns;
            for (sum, other) in sums.iter_mut().zip(others) {
                *sum = _mm512_add_epi32(*sum, other);
            }
            transmute::<Wide, [i32; HIDDEN]>(sums)
        })
    }
}

impl<W: Word> Cpu<W> for Avx512
where
    Avx2: Cpu<W>,
{
    type Lanes = <Avx2 as Cpu<W>>::Lanes;

    #[inline(always)]
    fn splat(self, word: W) -> Self::Lanes {
        self.0.splat(word)
    }

    #[inline(always)]
    fn load(self, words: [W; LANES]) -> Self::Lanes {
        self.0.load(words)
    }

    #[inline(always)]
    fn steps(self, steps: [u32; LANES]) -> <Self::Lanes as Lanes<W>>::Steps {
        self.0.steps(steps)
    }
}
