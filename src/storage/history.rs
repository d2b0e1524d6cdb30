use std::collections::HashSet;

use super::{Home, Unreadable, disk};
use crate::model::{Id, Learned, PuzzleLog, Record, Topic};

/// All that was stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Every game, finished or not, from the one played last.
    pub games: Vec<Record>,
    pub puzzles: PuzzleLog,
    /// How many of the player's key moments turned on each idea, the commonest first.
    pub errors: Vec<(Topic, u32)>,
    unreviewed: HashSet<Id>,
    /// The files that were skipped.
    pub unreadable: Vec<Unreadable>,
}

impl History {
    /// Reads the files in `home`, and changes none.
    pub fn load(home: &Home) -> Self {
        let mut unreadable = Vec::new();
        let games = disk::all_games(home, &mut unreadable);
        let puzzles = PuzzleLog::new(disk::all(home, &mut unreadable));
        // What cannot be read here is told of by the games, or in Learn.
        let learned = disk::learned(home, &mut Vec::new());
        Self::new(games, puzzles, &learned, unreadable)
    }

    pub(super) fn new(
        mut games: Vec<Record>,
        puzzles: PuzzleLog,
        learned: &Learned,
        unreadable: Vec<Unreadable>,
    ) -> Self {
        sort_newest_first(&mut games);
        let is_unreviewed =
            |game: &&Record| game.is_finished() && !learned.games.contains_key(&game.id);
        let unreviewed = games.iter().filter(is_unreviewed).map(|game| game.id.clone()).collect();
        Self { games, puzzles, errors: learned.errors(), unreviewed, unreadable }
    }

    /// The finished games whose errors are not counted yet.
    pub fn unreviewed_games(&self) -> impl Iterator<Item = &Record> {
        self.games.iter().filter(|game| self.unreviewed.contains(&game.id))
    }
}

pub(super) fn sort_newest_first(games: &mut [Record]) {
    games.sort_unstable_by(|a, b| {
        b.updated.cmp(&a.updated).then_with(|| b.id.stem().cmp(a.id.stem()))
    });
}
