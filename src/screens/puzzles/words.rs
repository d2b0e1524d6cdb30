//! How puzzles and their results are put.

use crate::rules::words::counted;
use crate::storage::{PuzzleGame, PuzzleLog, PuzzleResult};

pub fn name(game: PuzzleGame) -> &'static str {
    match game {
        PuzzleGame::ConnectFour => "Connect Four",
        PuzzleGame::Mastermind => "Mastermind",
    }
}

pub fn difficulty(game: PuzzleGame, difficulty: u8) -> String {
    match game {
        PuzzleGame::ConnectFour => format!("win in {difficulty}"),
        PuzzleGame::Mastermind => format!("level {difficulty} of {}", game.difficulties().end()),
    }
}

/// `solved at the first try in 1:05, 1 hint, streak 3`, or as much of that as applies.
pub fn standing(result: &PuzzleResult, log: &PuzzleLog) -> String {
    let seconds = result.time.as_secs();
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    let mut parts = vec![match (result.solved, result.tries) {
        (true, ..=1) => format!("solved at the first try in {time}"),
        (true, tries) => format!("solved at try {tries} in {time}"),
        (false, 0) => "not solved yet".to_owned(),
        (false, tries) => format!("not solved after {}", counted(tries as usize, "try", "tries")),
    }];
    if result.hints > 0 {
        parts.push(counted(result.hints as usize, "hint", "hints"));
    }
    if let Some(date) = result.daily.filter(|_| result.solved) {
        parts.push(format!("streak {}", log.daily_streak(result.game, date).current));
    }
    parts.join(", ")
}

pub fn share_text(result: &PuzzleResult, log: &PuzzleLog) -> String {
    let which = result.daily.map_or(format!("puzzle {}", result.seed), |date| date.to_string());
    let (game, difficulty) = (name(result.game), difficulty(result.game, result.difficulty));
    format!("pegfall {game} {which}, {difficulty}: {}", standing(result, log))
}
