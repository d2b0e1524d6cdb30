use jiff::ZonedDateTime;

use crate::model::{Ladder, PuzzleGame, PuzzleLog, Rating, Record, Statistics, Topic};
use crate::screens::jobs::Pending;

/// All that the tabs show, as it stood when it was read.
pub struct Report {
    pub statistics: Statistics,
    pub ladder: Ladder,
    pub puzzles: PuzzleLog,
    /// In the order of [`PuzzleGame::BOTH`].
    pub puzzle_ratings: [Rating; 2],
    /// The commonest first.
    pub errors: Vec<(Topic, u32)>,
    /// The games that `errors` lacks, until they are handed over to be reviewed.
    pub unreviewed: Vec<Record>,
    pub skipped_files: usize,
    pub clock: ZonedDateTime,
}

impl Report {
    pub fn read(clock: &ZonedDateTime) -> Pending<Self> {
        let clock = clock.clone();
        Pending::new(move |tools, _| {
            let history = tools.files.history();
            let deck = tools.files.deck();
            let is_unreviewed =
                |game: &&Record| game.is_finished() && !deck.games.contains_key(&game.id);
            let now = clock.timestamp();
            Ok(Self {
                statistics: Statistics::of(&history.games, now),
                ladder: Ladder::of(&history.games, now),
                puzzle_ratings: PuzzleGame::BOTH.map(|game| history.puzzles.rating(game, now)),
                unreviewed: history.games.iter().filter(is_unreviewed).cloned().collect(),
                errors: deck.errors(),
                puzzles: history.puzzles,
                skipped_files: history.unreadable.len(),
                clock: clock.clone(),
            })
        })
    }
}
