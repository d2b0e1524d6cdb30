//! What is known of a score, as plain numbers.

/// The score lies from `lower` to `upper`, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interval {
    /// The least that the score can be.
    pub lower: i32,
    /// The most that the score can be.
    pub upper: i32,
}

impl Interval {
    /// Wider than the scores of any board.
    pub const ANY: Self = Self { lower: -63, upper: 63 };

    /// Only `score`.
    #[inline(always)]
    pub fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// What the `bound` returned by a search for `target` proves.
    #[inline(always)]
    pub fn proven_by(bound: i32, target: i32) -> Self {
        if bound >= target {
            Self { lower: bound, ..Self::ANY }
        } else {
            Self { upper: bound, ..Self::ANY }
        }
    }

    /// What both intervals together say.
    #[inline(always)]
    pub fn meet(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The same knowledge, for the player who is to move `plies` moves earlier.
    #[inline(always)]
    pub fn seen_from(self, plies: i32) -> Self {
        if plies & 1 == 0 { self } else { Self { lower: -self.upper, upper: -self.lower } }
    }

    /// The bound that settles whether the score is at least `target`, if either does.
    #[inline(always)]
    pub fn decides(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// Both ends in `width` bits each. An end that does not fit is widened to the limit.
    #[inline(always)]
    pub fn pack(self, width: u32) -> u64 {
        let limit = (1 << (width - 1)) - 1;
        // Each end is stored as its distance from the limit, so that zero is the widest interval.
        let lower = self.lower.max(-limit) + limit;
        let upper = limit - self.upper.min(limit);
        (lower as u64) << width | upper as u64
    }

    /// The inverse of [`pack`](Self::pack). It ignores higher bits, and zero says nothing.
    #[inline(always)]
    pub fn unpack(bits: u64, width: u32) -> Self {
        let limit = (1 << (width - 1)) - 1;
        let mask = (1 << width) - 1;
        Self { lower: (bits >> width & mask) as i32 - limit, upper: limit - (bits & mask) as i32 }
    }
}
