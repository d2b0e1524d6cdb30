use crate::rules::connect_four::Player;

/// The discs of a column that are still to be taken: a bit each, the next one lowest, 1 for
/// yellow, and one more 1 above them all to mark their end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stack(u16);

impl Stack {
    pub(super) const EMPTY: Self = Self(1);
    /// Nine discs and the mark.
    const BITS: u32 = 10;

    /// The stack with a disc that is taken before all the others.
    pub(super) fn with_next(self, disc: Player) -> Self {
        Self(self.0 << 1 | disc.index() as u16)
    }

    pub(super) fn next(self) -> Option<Player> {
        (self != Self::EMPTY).then(|| Player::BOTH[usize::from(self.0 & 1)])
    }

    pub(super) fn without_next(self) -> Self {
        Self(self.0 >> 1)
    }

    pub(super) fn len(self) -> usize {
        self.0.ilog2() as usize
    }

    /// The fewest moves that take the whole stack, if `mover` is to move. Between two discs of one
    /// color, the other player must move in another column.
    pub(super) fn moves_needed(self, mover: Player) -> usize {
        let disc_before = self.0 << 1 | mover.opponent().index() as u16;
        let repeats = !(self.0 ^ disc_before) & ((1 << self.len()) - 1);
        self.len() + repeats.count_ones() as usize
    }

    /// Up to twelve stacks as one number.
    pub(super) fn key(stacks: &[Self]) -> u128 {
        stacks.iter().fold(0, |key, stack| key << Self::BITS | u128::from(stack.0))
    }
}
