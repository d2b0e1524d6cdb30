use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Stored, Versions, from_json, out_of_range, to_json};
use crate::model::{Id, PuzzleGame, PuzzleLevel, PuzzleResult};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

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

impl Stored for PuzzleResult {
    const FOLDER: &'static str = "puzzles";

    fn id(&self) -> &Id {
        &self.id
    }

    fn may_replace(&self, stored: &Self) -> bool {
        self.solved || !stored.solved
    }

    fn encode(&self) -> Vec<u8> {
        to_json(&PuzzleFile {
            version: VERSIONS.latest(),
            puzzle: self.level.game(),
            started: self.started,
            daily: self.daily,
            seed: self.seed,
            difficulty: self.level.number(),
            solved: self.solved,
            tries: self.tries,
            hints: self.hints,
            seconds: self.time.as_secs(),
        })
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let file: PuzzleFile = VERSIONS.read(from_json(bytes)?)?;
        let levels = file.puzzle.levels();
        let level = PuzzleLevel::new(file.puzzle, file.difficulty).ok_or_else(|| {
            out_of_range("difficulty", levels.start(), levels.end(), file.difficulty)
        })?;
        Ok(Self {
            id,
            level,
            daily: file.daily,
            seed: file.seed,
            solved: file.solved,
            tries: file.tries,
            hints: file.hints,
            started: file.started,
            time: Duration::from_secs(file.seconds),
        })
    }
}
