use super::{Home, Unreadable, disk};
use crate::model::{PuzzleLog, Record};

/// All that was stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Every game, finished or not, from the one played last.
    pub games: Vec<Record>,
    pub puzzles: PuzzleLog,
    /// The files that were skipped.
    pub unreadable: Vec<Unreadable>,
}

impl History {
    /// Reads the files in `home`, and changes none.
    pub fn load(home: &Home) -> Self {
        let mut unreadable = Vec::new();
        let games = disk::all_games(home, &mut unreadable);
        let puzzles = PuzzleLog::new(disk::all(home, &mut unreadable));
        Self::new(games, puzzles, unreadable)
    }

    pub(super) fn new(
        mut games: Vec<Record>,
        puzzles: PuzzleLog,
        unreadable: Vec<Unreadable>,
    ) -> Self {
        sort_newest_first(&mut games);
        Self { games, puzzles, unreadable }
    }
}

pub(super) fn sort_newest_first(games: &mut [Record]) {
    games.sort_unstable_by(|a, b| {
        b.updated.cmp(&a.updated).then_with(|| b.id.stem().cmp(a.id.stem()))
    });
}
