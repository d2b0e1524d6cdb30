use jiff::Timestamp;

use super::{Home, Unreadable, disk};
use crate::model::{Ladder, PuzzleLog, RatedResult, Record};

/// All that was stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Every game, finished or not, from the one played last.
    pub games: Vec<Record>,
    /// What the rated games that were deleted gave to the rating.
    pub deleted_results: Vec<RatedResult>,
    pub puzzles: PuzzleLog,
    /// The files that were skipped.
    pub unreadable: Vec<Unreadable>,
}

impl History {
    /// Reads the files in `home`, and changes none.
    pub fn load(home: &Home) -> Self {
        let mut unreadable = Vec::new();
        let mut games = disk::all_games(home, &mut unreadable);
        sort_newest_first(&mut games);
        let deleted_results = disk::all(home, &mut unreadable);
        let puzzles = PuzzleLog::new(disk::all(home, &mut unreadable));
        Self { games, deleted_results, puzzles, unreadable }
    }

    pub fn ladder(&self, now: Timestamp) -> Ladder {
        let results = self.games.iter().filter_map(Record::rated_result);
        Ladder::after(results.chain(self.deleted_results.iter().cloned()), now)
    }
}

pub(super) fn sort_newest_first(games: &mut [Record]) {
    games.sort_unstable_by(|a, b| {
        b.updated.cmp(&a.updated).then_with(|| b.id.stem().cmp(a.id.stem()))
    });
}
