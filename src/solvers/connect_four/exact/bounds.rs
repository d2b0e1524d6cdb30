//! Bounds on a score: an interval for the player to move, and the claim that a search proves.

/// What is known of a score: it lies from `lower` to `upper`, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interval {
    /// The least that the score can be.
    pub lower: i32,
    /// The most that the score can be.
    pub upper: i32,
}

impl Interval {
    /// An interval wider than the scores of any board, which says nothing.
    pub const ANY: Self = Self { lower: -63, upper: 63 };

    /// The interval that holds `score` alone.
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

    /// The intersection of two intervals.
    #[inline(always)]
    pub fn meet(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// This interval with each end moved into `other`.
    pub fn clamped(self, other: Self) -> Self {
        let clamp = |score: i32| score.clamp(other.lower, other.upper);
        Self { lower: clamp(self.lower), upper: clamp(self.upper) }
    }

    /// This interval for the player who is to move `plies` moves earlier.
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

/// A player, by the parity of the plies at which that player moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(pub bool);

impl Side {
    #[inline(always)]
    pub fn to_move_at(ply: i32) -> Self {
        Self(ply & 1 == 1)
    }

    #[inline(always)]
    pub fn opponent(self) -> Self {
        Self(!self.0)
    }
}

/// The statement that `prover` scores at least `score`. A search proves it or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub prover: Side,
    pub score: i32,
}

impl Claim {
    /// The opponent's claim that holds exactly if this one does not.
    #[inline(always)]
    pub fn negation(self) -> Self {
        Self { prover: self.prover.opponent(), score: 1 - self.score }
    }

    /// This claim or its negation, whichever `side` makes.
    #[inline(always)]
    pub fn made_by(self, side: Side) -> Self {
        let score = if side == self.prover { self.score } else { self.negation().score };
        Self { prover: side, score }
    }

    /// Whether this claim proves `question` or its negation.
    #[inline(always)]
    pub fn settles(self, question: Self) -> bool {
        self.score >= question.made_by(self.prover).score
    }

    /// The score of `side` that this claim bounds: from below for its prover, else from above.
    #[inline(always)]
    pub fn bound_for(self, side: Side) -> i32 {
        if side == self.prover { self.score } else { -self.score }
    }
}
