//! The lanes as one AVX2 register.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::{Lanes, Vector, VectorLoop};

#[target_feature(enable = "avx2")]
pub(super) fn run<V: VectorLoop, const PEGS: usize>(work: V) -> V::Output {
    work.run::<Avx2, PEGS>()
}

/// Private, and named only in [`run`], so its methods run only where there is AVX2.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! with_avx2 {
    ($instruction:expr) => {
        // SAFETY: only `run` can reach this, and its caller has checked for AVX2.
        unsafe { $instruction }
    };
}

macro_rules! binary_methods {
    ($($method:ident: $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(with_avx2!($intrinsic(self.0, other.0)))
        }
    )*};
}

impl Lanes for Avx2 {
    binary_methods! {
        add: _mm256_add_epi8,
        sub: _mm256_sub_epi8,
        saturating_add: _mm256_adds_epu8,
        saturating_sub: _mm256_subs_epu8,
        min: _mm256_min_epu8,
        max: _mm256_max_epu8,
        equals: _mm256_cmpeq_epi8,
        exceeds: _mm256_cmpgt_epi8,
    }

    #[inline(always)]
    fn load(row: &Vector) -> Self {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid for each.
        Self(unsafe { transmute::<Vector, __m256i>(*row) })
    }

    #[inline(always)]
    fn store(self) -> Vector {
        // SAFETY: as in `load`.
        unsafe { transmute::<__m256i, Vector>(self.0) }
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self(with_avx2!(_mm256_set1_epi8(byte as i8)))
    }

    #[inline(always)]
    fn look_up(self, table: Self) -> Self {
        Self(with_avx2!(_mm256_shuffle_epi8(table.0, self.0)))
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        with_avx2!(_mm256_movemask_epi8(self.0)) as u32
    }
}
