//! What a search expects of a claim before it has settled it.
//!
//! Everything is a natural logarithm. The platforms' `exp` and `ln` differ in their last bits, and
//! node counts must not, so the arithmetic here makes do with sums and products.

use std::f32::consts::LN_2;

/// The outlook for one claim.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The odds that it holds.
    pub odds: f32,
    /// The nodes that it takes to prove it, if it holds.
    pub proof: f32,
    /// The nodes that it takes to prove its negation, if that holds.
    pub disproof: f32,
}

impl Forecast {
    /// The outlook for a claim that the guide has not been asked about, and should be.
    pub const COSTLY: Self = Self { odds: 0.0, proof: 20.0, disproof: 20.0 };

    /// The outlook for a move whose mirror image is tried first, and so leaves nothing to do.
    pub const MIRRORED: Self = Self { odds: -5000.0, proof: 20.0, disproof: 0.0 };

    /// The outlook for the claim's negation.
    #[must_use]
    pub fn negation(self) -> Self {
        Self { odds: -self.odds, proof: self.disproof, disproof: self.proof }
    }

    /// The nodes that it takes to settle the claim, one way or the other.
    pub fn cost(self) -> f32 {
        let chance = 0.5 + 0.5 * self.odds / (1.0 + self.odds.abs());
        chance * self.proof + (1.0 - chance) * self.disproof
    }
}

/// The logarithm of the sum of two numbers, from their logarithms. It is off by less than 0.06.
pub fn log_sum(left: f32, right: f32) -> f32 {
    let nearness = (1.0 - (left - right).abs() / 4.4).max(0.0);
    left.max(right) + LN_2 * nearness * nearness * nearness
}

/// The logarithm of `count`, which is not zero. It is off by less than 0.06.
pub fn log(count: u64) -> f32 {
    let whole = count.ilog2();
    LN_2 * (whole as f32 + count as f32 / (1_u64 << whole) as f32 - 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_approximations_are_as_close_as_they_say() {
        for count in 1..5000_u16 {
            let exact = f32::from(count).ln();
            assert!((log(count.into()) - exact).abs() < 0.06, "{count}");
            assert!((log_sum(exact, 3.0) - (f32::from(count) + 3_f32.exp()).ln()).abs() < 0.06);
        }
    }
}
