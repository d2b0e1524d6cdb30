//! Four sets of 128 cells, with their low halves in one register and their high halves in another.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::super::bits::{Bits, LANES, Lanes};
use super::super::cpu::Cpu;
use super::Avx2;
use super::narrow::Quad;

const HALF_BITS: u32 = u64::BITS;

#[derive(Clone, Copy)]
pub struct WideQuad {
    low: Quad,
    high: Quad,
}

impl Cpu<u128> for Avx2 {
    type Lanes = WideQuad;

    #[inline(always)]
    fn splat(self, word: u128) -> WideQuad {
        WideQuad { low: self.splat(word as u64), high: self.splat((word >> HALF_BITS) as u64) }
    }

    #[inline(always)]
    fn load(self, [a, b, c, d]: [u128; LANES]) -> WideQuad {
        let high = |word: u128| (word >> HALF_BITS) as u64;
        WideQuad {
            low: self.load([a as u64, b as u64, c as u64, d as u64]),
            high: self.load([high(a), high(b), high(c), high(d)]),
        }
    }

    #[inline(always)]
    fn steps(self, steps: [u32; LANES]) -> Quad {
        <Self as Cpu<u64>>::steps(self, steps)
    }
}

macro_rules! bitwise {
    ($name:ident, $method:ident) => {
        impl $name for WideQuad {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        }
    };
}

bitwise!(BitAnd, bitand);
bitwise!(BitOr, bitor);
bitwise!(BitXor, bitxor);

impl Not for WideQuad {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

impl Add for WideQuad {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let low = self.low + other.low;
        let carries = (self.low & other.low) | ((self.low | other.low) & !low);
        Self { low, high: self.high + other.high + (carries >> (HALF_BITS - 1)) }
    }
}

impl Sub for WideQuad {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        let low = self.low - other.low;
        let borrows = (!self.low & other.low) | ((!self.low | other.low) & low);
        Self { low, high: self.high - other.high - (borrows >> (HALF_BITS - 1)) }
    }
}

/// By up to 64 bits.
impl Shl<Quad> for WideQuad {
    type Output = Self;

    #[inline(always)]
    fn shl(self, steps: Quad) -> Self {
        let crossing = self.low >> (steps.filled_with(HALF_BITS.into()) - steps);
        Self { low: self.low << steps, high: (self.high << steps) | crossing }
    }
}

/// By up to 64 bits.
impl Shr<Quad> for WideQuad {
    type Output = Self;

    #[inline(always)]
    fn shr(self, steps: Quad) -> Self {
        let crossing = self.high << (steps.filled_with(HALF_BITS.into()) - steps);
        Self { low: (self.low >> steps) | crossing, high: self.high >> steps }
    }
}

impl Shl<u32> for WideQuad {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        self << self.low.filled_with(bits.into())
    }
}

impl Shr<u32> for WideQuad {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self >> self.low.filled_with(bits.into())
    }
}

impl Bits for WideQuad {
    #[inline(always)]
    fn all_if_empty(self) -> Self {
        let all = (self.low | self.high).all_if_empty();
        Self { low: all, high: all }
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self { low: self.low.lowest(), high: self.high.lowest() & self.low.all_if_empty() }
    }
}

impl Lanes<u128> for WideQuad {
    type Steps = Quad;

    #[inline(always)]
    fn words(self) -> [u128; LANES] {
        let (low, high) = (self.low.words(), self.high.words());
        std::array::from_fn(|lane| join(low[lane], high[lane]))
    }

    #[inline(always)]
    fn union(self) -> u128 {
        join(self.low.union(), self.high.union())
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        let both = self & other;
        let either_half = both.low | both.high;
        either_half.meets(either_half)
    }
}

#[inline(always)]
fn join(low: u64, high: u64) -> u128 {
    u128::from(high) << HALF_BITS | u128::from(low)
}
