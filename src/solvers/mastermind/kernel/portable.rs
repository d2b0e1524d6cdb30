use super::lanes::{Lanes, VectorLoop};
use crate::solvers::mastermind::row::{LANES, Row};

#[inline(never)]
pub(super) fn run<V: VectorLoop, const PEGS: usize>(work: V) -> V::Output {
    work.run::<Row, PEGS>()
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

impl Lanes for Row {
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
    fn load(row: &Row) -> Self {
        *row
    }

    #[inline(always)]
    fn store(self) -> Row {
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
