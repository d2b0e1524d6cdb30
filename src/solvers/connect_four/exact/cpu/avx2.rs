//! The search on AVX2: four sets of cells to a register, and sixteen units of the network.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::super::bits::{Bits, LANES, Lanes};
use super::{Cpu, DIGESTS, HIDDEN, HiddenVector, InstructionSet, PairedRows, Pattern, Row};

/// A token that exists only if this processor has AVX2 and the bit instructions that came with it.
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
fn registers(row: &HiddenVector) -> Registers {
    // SAFETY: the two have the same size, and any bits are valid for both.
    unsafe { transmute::<HiddenVector, Registers>(*row) }
}

impl Avx2 {
    #[inline(always)]
    fn widen(self, row: &Row) -> Registers {
        // SAFETY: the two have the same size, and any bits are valid for both.
        let [a, b, c, d] = unsafe { transmute::<Row, [__m128i; HIDDEN / 16]>(*row) };
        avx2!([
            _mm256_cvtepi8_epi16(a),
            _mm256_cvtepi8_epi16(b),
            _mm256_cvtepi8_epi16(c),
            _mm256_cvtepi8_epi16(d)
        ])
    }
}

impl InstructionSet for Avx2 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists only if `detect` found every feature that this enables.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn matching(self, digests: &[u64; DIGESTS], patterns: [Pattern; 2]) -> u32 {
        let mut misses = 0;
        for (index, &group) in digests.as_chunks::<LANES>().0.iter().enumerate() {
            let mut miss = self.splat(u64::MAX);
            for Pattern { flip, mask, most } in patterns {
                let rest = (self.load(group) ^ self.splat(flip)) & self.splat(mask);
                // The difference is negative if the rest is too large.
                miss = miss & (self.splat(most) - rest);
            }
            misses |= avx2!(_mm256_movemask_pd(_mm256_castsi256_pd(miss.0))) << (LANES * index);
        }
        !misses as u32
    }

    #[inline(always)]
    fn add_row(self, sum: &mut HiddenVector, row: &Row) {
        let mut total = registers(sum);
        let row = self.widen(row);
        for index in 0..total.len() {
            total[index] = avx2!(_mm256_add_epi16(total[index], row[index]));
        }
        // SAFETY: the two have the same size, and any bits are valid for both.
        *sum = unsafe { transmute::<Registers, HiddenVector>(total) };
    }

    #[inline(always)]
    fn output(self, hidden: &HiddenVector, weights: &Row) -> i32 {
        let hidden = registers(hidden);
        let weights = self.widen(weights);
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

    #[inline(always)]
    fn add_products(
        self,
        sums: [i32; HIDDEN],
        inputs: &[i16],
        rows: &[PairedRows],
    ) -> [i32; HIDDEN] {
        type Wide = [__m256i; HIDDEN / 8];
        // SAFETY: in each of these casts the two have the same size, and any bits are valid for both.
        unsafe {
            let mut sums = transmute::<[i32; HIDDEN], Wide>(sums);
            for (&pair, rows) in inputs.as_chunks().0.iter().zip(rows) {
                let pair = _mm256_set1_epi32(transmute::<[i16; 2], i32>(pair));
                for (sum, weights) in sums.iter_mut().zip(transmute::<PairedRows, Wide>(*rows)) {
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, weights));
                }
            }
            transmute::<Wide, [i32; HIDDEN]>(sums)
        }
    }
}

/// Four sets of 64 cells in one register. Only an [`Avx2`] makes one, so it too shows that the
/// processor has the instructions.
#[derive(Clone, Copy)]
pub struct Quad(__m256i);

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
    fn filled_with(self, word: u64) -> Self {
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

const HALF_BITS: u32 = u64::BITS;

/// Four sets of 128 cells, with their low halves in one register and their high halves in another.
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

/// Shifts each lane by at most 64 bits.
impl Shl<Quad> for WideQuad {
    type Output = Self;

    #[inline(always)]
    fn shl(self, steps: Quad) -> Self {
        let crossing = self.low >> (steps.filled_with(HALF_BITS.into()) - steps);
        Self { low: self.low << steps, high: (self.high << steps) | crossing }
    }
}

/// Shifts each lane by at most 64 bits.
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
