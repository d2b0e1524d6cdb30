//! The two players, and what each has to prove.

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

/// That a player scores at least so much. A search proves a claim or else its denial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub prover: Side,
    pub score: i32,
}

impl Claim {
    /// The opponent's claim that holds exactly if this one does not.
    #[inline(always)]
    pub fn denial(self) -> Self {
        Self { prover: self.prover.opponent(), score: 1 - self.score }
    }

    /// This claim or its denial, whichever `side` makes.
    #[inline(always)]
    pub fn made_by(self, side: Side) -> Self {
        let score = if side == self.prover { self.score } else { self.denial().score };
        Self { prover: side, score }
    }

    /// Whether this claim proves `question` or its denial.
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
