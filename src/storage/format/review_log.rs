use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Stored, Versions, from_json, to_json};
use crate::model::{Answer, Id, ReviewLog, Solved};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct ReviewLogFile {
    version: u64,
    solved: Vec<SolvedFile>,
    drills: Vec<AnswerFile>,
}

#[derive(Serialize, Deserialize)]
struct SolvedFile {
    lesson: String,
    exercise: usize,
}

#[derive(Serialize, Deserialize)]
struct AnswerFile {
    /// The name of the game's file.
    game: String,
    turn: usize,
    round: u32,
    day: Date,
    passed: bool,
}

impl Stored for ReviewLog {
    const FOLDER: &'static str = "learning";

    fn id(&self) -> &Id {
        &self.id
    }

    fn may_replace(&self, _: &Self) -> bool {
        true
    }

    fn encode(&self) -> Vec<u8> {
        let solved = |it: &Solved| SolvedFile { lesson: it.lesson.clone(), exercise: it.exercise };
        let answer = |&Answer { ref game, turn, round, day, passed }: &Answer| {
            let game = game.file_name().to_string_lossy().into_owned();
            AnswerFile { game, turn, round, day, passed }
        };
        to_json(&ReviewLogFile {
            version: VERSIONS.latest(),
            solved: self.solved.iter().map(solved).collect(),
            drills: self.answers.iter().map(answer).collect(),
        })
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let file: ReviewLogFile = VERSIONS.read(from_json(bytes)?)?;
        let solved = |SolvedFile { lesson, exercise }| Solved { lesson, exercise };
        let answer = |AnswerFile { game, turn, round, day, passed }| {
            Some(Answer { game: Id::of_file(game.as_ref())?, turn, round, day, passed })
        };
        let answers: Option<Vec<Answer>> = file.drills.into_iter().map(answer).collect();
        Ok(Self {
            id,
            solved: file.solved.into_iter().map(solved).collect(),
            answers: answers.ok_or_else(|| Flaw::damaged("a drill names no game"))?,
        })
    }
}
