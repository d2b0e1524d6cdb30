//! The stored form of a puzzle's result.

use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, serde_conv};

use super::{Stored, Versions, from_json, is_default, out_of_range, to_json};
use crate::coach::connect_four::{Idea, PuzzleGoal};
use crate::model::{Id, Occasion, PuzzleKind, PuzzleResult, Topic};
use crate::storage::Flaw;

/// Version 2 has more kinds and levels, and version 3 a puzzle that came back.
const VERSIONS: Versions = Versions { migrations: &[|_| {}, |_| {}] };

const RATINGS: RangeInclusive<i32> = 0..=4000;
const PLACES: RangeInclusive<u32> = 1..=1_000_000;

#[derive(Serialize, Deserialize)]
struct PuzzleFile {
    version: u64,
    #[serde(flatten)]
    kind: KindFile,
    started: Timestamp,
    daily: Option<Date>,
    seed: u64,
    difficulty: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    occasion: Occasion,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<i32>,
    solved: bool,
    tries: u32,
    hints: u32,
    seconds: u64,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(tag = "puzzle")]
enum KindFile {
    #[serde(rename = "connect4")]
    WinIn,
    #[serde(rename = "connect4-idea")]
    Collected {
        #[serde_as(as = "IdeaName")]
        idea: Idea,
        #[serde_as(as = "GoalName")]
        goal: PuzzleGoal,
    },
    #[serde(rename = "mastermind")]
    FindCode,
    #[serde(rename = "mastermind-sure-guess")]
    SureGuess,
}

serde_conv!(IdeaName, Idea, |idea: &Idea| idea.name(), |name: String| match Topic::named(&name) {
    Some(Topic::ConnectFour(idea)) => Ok(idea),
    _ => Err("the idea is none of Connect Four's"),
});

serde_conv!(GoalName, PuzzleGoal, |goal: &PuzzleGoal| goal.name(), |name: String| {
    PuzzleGoal::named(&name).ok_or("the goal is not win, draw or survive")
});

impl From<PuzzleKind> for KindFile {
    fn from(kind: PuzzleKind) -> Self {
        match kind {
            PuzzleKind::WinIn => Self::WinIn,
            PuzzleKind::Collected(idea, goal) => Self::Collected { idea, goal },
            PuzzleKind::FindCode => Self::FindCode,
            PuzzleKind::SureGuess => Self::SureGuess,
        }
    }
}

impl From<KindFile> for PuzzleKind {
    fn from(file: KindFile) -> Self {
        match file {
            KindFile::WinIn => Self::WinIn,
            KindFile::Collected { idea, goal } => Self::Collected(idea, goal),
            KindFile::FindCode => Self::FindCode,
            KindFile::SureGuess => Self::SureGuess,
        }
    }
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
            kind: self.level.kind().into(),
            started: self.started,
            daily: self.daily,
            seed: self.seed,
            difficulty: self.level.number(),
            occasion: self.occasion,
            rating: self.rating,
            solved: self.solved,
            tries: self.tries,
            hints: self.hints,
            seconds: self.time.as_secs(),
        })
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let file: PuzzleFile = VERSIONS.read(from_json(bytes)?)?;
        let kind = PuzzleKind::from(file.kind);
        let levels = kind.numbers();
        let level = kind.at(file.difficulty).ok_or_else(|| {
            Flaw::damaged(out_of_range("difficulty", levels.start(), levels.end(), file.difficulty))
        })?;
        if let Some(rating) = file.rating.filter(|rating| !RATINGS.contains(rating)) {
            return Err(Flaw::damaged(out_of_range(
                "rating",
                RATINGS.start(),
                RATINGS.end(),
                rating,
            )));
        }
        if let Occasion::Streak { place, .. } = file.occasion
            && !PLACES.contains(&place)
        {
            return Err(Flaw::damaged(out_of_range(
                "place in a streak",
                PLACES.start(),
                PLACES.end(),
                place,
            )));
        }
        Ok(Self {
            id,
            level,
            daily: file.daily,
            seed: file.seed,
            occasion: file.occasion,
            rating: file.rating,
            solved: file.solved,
            tries: file.tries,
            hints: file.hints,
            started: file.started,
            time: Duration::from_secs(file.seconds),
        })
    }
}
