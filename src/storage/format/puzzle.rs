use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{VERSION, from_json, to_json, within};
use crate::storage::{Flaw, GameId, PuzzleGame, PuzzleResult};

#[derive(Serialize, Deserialize)]
struct PuzzleFile {
    version: u64,
    #[serde(with = "PuzzleGameFile")]
    puzzle: PuzzleGame,
    started: Timestamp,
    daily: Option<Date>,
    seed: u64,
    difficulty: u8,
    solved: bool,
    tries: u32,
    hints: u32,
    seconds: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PuzzleGame", rename_all = "lowercase")]
enum PuzzleGameFile {
    #[serde(rename = "connect4")]
    ConnectFour,
    Mastermind,
}

pub(in crate::storage) fn encode_puzzle(result: &PuzzleResult) -> Vec<u8> {
    to_json(&PuzzleFile {
        version: VERSION,
        puzzle: result.game,
        started: result.started,
        daily: result.daily,
        seed: result.seed,
        difficulty: result.difficulty,
        solved: result.solved,
        tries: result.tries,
        hints: result.hints,
        seconds: result.time.as_secs(),
    })
}

pub(in crate::storage) fn decode_puzzle(id: GameId, bytes: &[u8]) -> Result<PuzzleResult, Flaw> {
    let file: PuzzleFile = from_json(bytes)?;
    Ok(PuzzleResult {
        id,
        game: file.puzzle,
        daily: file.daily,
        seed: file.seed,
        difficulty: within(file.puzzle.difficulties(), "difficulty", file.difficulty)?,
        solved: file.solved,
        tries: file.tries,
        hints: file.hints,
        started: file.started,
        time: Duration::from_secs(file.seconds),
    })
}
