use std::fmt;

use crate::rules::words::counted;

/// The help that was used in a game. It displays as `2 hints, 1 undo`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub hints: u32,
    pub undos: u32,
    pub scores_shown: bool,
    pub threats_shown: bool,
    /// Moves that were on the board at the start, from `--moves` or a review.
    pub moves_given: u32,
}

impl Aids {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl fmt::Display for Aids {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |count: u32, one, many| (count > 0).then(|| counted(count as usize, one, many));
        let parts = [
            count(self.hints, "hint", "hints"),
            count(self.undos, "undo", "undos"),
            self.scores_shown.then(|| "scores shown".to_owned()),
            self.threats_shown.then(|| "threats shown".to_owned()),
            count(self.moves_given, "move given", "moves given"),
        ];
        f.pad(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}
