//! The lanes as two NEON registers.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::lanes::{Lanes, Vector, VectorLoop};

#[inline(never)]
pub(super) fn run<V: VectorLoop, const PEGS: usize>(work: V) -> V::Output {
    work.run::<Neon, PEGS>()
}

/// Two registers of 16 lanes.
#[derive(Clone, Copy)]
struct Neon([uint8x16_t; 2]);

macro_rules! with_neon {
    ($instruction:expr) => {
        // SAFETY: this file is compiled only for targets that always have NEON.
        unsafe { $instruction }
    };
}

macro_rules! binary_methods {
    ($($method:ident: $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(with_neon!([$intrinsic(self.0[0], other.0[0]), $intrinsic(self.0[1], other.0[1])]))
        }
    )*};
}

impl Lanes for Neon {
    binary_methods! {
        add: vaddq_u8,
        sub: vsubq_u8,
        saturating_add: vqaddq_u8,
        saturating_sub: vqsubq_u8,
        min: vminq_u8,
        max: vmaxq_u8,
        equals: vceqq_u8,
        exceeds: vcgtq_u8,
    }

    #[inline(always)]
    fn load(row: &Vector) -> Self {
        // SAFETY: both types are 32 bytes, and every bit pattern is valid for each.
        Self(unsafe { transmute::<Vector, [uint8x16_t; 2]>(*row) })
    }

    #[inline(always)]
    fn store(self) -> Vector {
        // SAFETY: as in `load`.
        unsafe { transmute::<[uint8x16_t; 2], Vector>(self.0) }
    }

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self([with_neon!(vdupq_n_u8(byte)); 2])
    }

    #[inline(always)]
    fn look_up(self, Self([table, _]): Self) -> Self {
        Self(with_neon!([vqtbl1q_u8(table, self.0[0]), vqtbl1q_u8(table, self.0[1])]))
    }

    /// NEON has no instruction for this. But most often no bit is set, and it can tell that quickly.
    #[inline(always)]
    fn bits(self) -> u32 {
        let any = with_neon!(vmaxvq_u8(vorrq_u8(self.0[0], self.0[1])));
        if any == 0 { 0 } else { self.store().bits() }
    }
}
