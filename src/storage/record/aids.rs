/// The help that was used in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    /// Hints asked for.
    pub hints: u32,
    /// Moves taken back.
    pub undos: u32,
    /// Every column's score was shown.
    pub scores_shown: bool,
    /// The threats were marked on the board.
    pub threats_shown: bool,
    /// Moves that were on the board at the start, from `--moves` or a review.
    pub moves_given: u32,
}

impl Aids {
    /// Whether any help was used.
    pub fn any(self) -> bool {
        self != Self::default()
    }
}
