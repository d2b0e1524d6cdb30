use std::cmp::Ordering;

/// One of the two people in a match. The first is the host, and begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whose turn it is after this side's and `turns` more, if the two take turns.
    pub const fn after(self, turns: usize) -> Self {
        if turns.is_multiple_of(2) { self } else { self.other() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Side),
    Drawn,
}

impl Verdict {
    pub(super) fn by_points([first, second]: [usize; 2]) -> Self {
        match first.cmp(&second) {
            Ordering::Greater => Self::Won(Side::First),
            Ordering::Less => Self::Won(Side::Second),
            Ordering::Equal => Self::Drawn,
        }
    }
}
