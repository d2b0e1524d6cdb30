use super::{Home, PuzzleLog, Record, Unreadable, disk};

/// All that was stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Every game, finished or not, from the one played last.
    pub games: Vec<Record>,
    /// Every puzzle result.
    pub puzzles: PuzzleLog,
    /// The files that were skipped.
    pub unreadable: Vec<Unreadable>,
}

impl History {
    /// Reads the files in `home`, and changes none.
    pub fn load(home: &Home) -> Self {
        disk::history(home)
    }

    pub(super) fn new(
        mut games: Vec<Record>,
        puzzles: PuzzleLog,
        unreadable: Vec<Unreadable>,
    ) -> Self {
        games.sort_unstable_by(|a, b| (b.updated, &b.id).cmp(&(a.updated, &a.id)));
        games.dedup_by(|a, b| a.id == b.id && a.play == b.play);
        Self { games, puzzles, unreadable }
    }
}
