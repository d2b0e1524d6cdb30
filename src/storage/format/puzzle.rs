use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Stored, Versions, from_json, out_of_range, to_json};
use crate::coach::connect_four::PuzzleGoal;
use crate::coach::mastermind::Difficulty;
use crate::model::{Id, Occasion, PuzzleKind, PuzzleLevel, PuzzleResult, Topic};
use crate::storage::Flaw;

/// Version 2 has more kinds and levels, and so holds a file of version 1 as it is.
const VERSIONS: Versions = Versions { migrations: &[|_| {}] };

const RATINGS: RangeInclusive<i32> = 0..=4000;
const PLACES: RangeInclusive<u32> = 1..=1_000_000;

/// A result is written in version 1 if that holds its puzzle, so that older copies can still read it.
fn fits_version_1(level: PuzzleLevel) -> bool {
    match level.kind() {
        PuzzleKind::WinIn => true,
        PuzzleKind::FindCode => Difficulty::LEVELS.contains(&level.number()),
        PuzzleKind::Collected(..) | PuzzleKind::SureGuess => false,
    }
}

#[derive(Serialize, Deserialize)]
struct PuzzleFile {
    version: u64,
    #[serde(flatten)]
    kind: KindFile,
    started: Timestamp,
    daily: Option<Date>,
    seed: u64,
    difficulty: u8,
    #[serde(default, with = "OccasionFile", skip_serializing_if = "was_offered")]
    occasion: Occasion,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<i32>,
    solved: bool,
    tries: u32,
    hints: u32,
    seconds: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "puzzle")]
enum KindFile {
    #[serde(rename = "connect4")]
    WinIn,
    #[serde(rename = "connect4-idea")]
    Collected { idea: String, goal: String },
    #[serde(rename = "mastermind")]
    FindCode,
    #[serde(rename = "mastermind-sure-guess")]
    SureGuess,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Occasion", rename_all = "kebab-case")]
enum OccasionFile {
    Offered,
    Chosen,
    IdeaTold,
    Streak { id: u64, place: u32 },
}

fn was_offered(occasion: &Occasion) -> bool {
    *occasion == Occasion::Offered
}

impl From<PuzzleKind> for KindFile {
    fn from(kind: PuzzleKind) -> Self {
        match kind {
            PuzzleKind::WinIn => Self::WinIn,
            PuzzleKind::Collected(idea, goal) => {
                Self::Collected { idea: idea.name().to_owned(), goal: goal.name().to_owned() }
            }
            PuzzleKind::FindCode => Self::FindCode,
            PuzzleKind::SureGuess => Self::SureGuess,
        }
    }
}

impl TryFrom<KindFile> for PuzzleKind {
    type Error = Flaw;

    fn try_from(file: KindFile) -> Result<Self, Flaw> {
        match file {
            KindFile::WinIn => Ok(Self::WinIn),
            KindFile::Collected { idea, goal } => {
                match (Topic::named(&idea), PuzzleGoal::named(&goal)) {
                    (Some(Topic::ConnectFour(idea)), Some(goal)) => Ok(Self::Collected(idea, goal)),
                    (_, None) => Err(Flaw::damaged("the goal is not win, draw or survive")),
                    _ => Err(Flaw::damaged("the idea is none of Connect Four's")),
                }
            }
            KindFile::FindCode => Ok(Self::FindCode),
            KindFile::SureGuess => Ok(Self::SureGuess),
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
            version: if fits_version_1(self.level) { 1 } else { VERSIONS.latest() },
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
        let kind = PuzzleKind::try_from(file.kind)?;
        let levels = kind.numbers();
        let level = kind.at(file.difficulty).ok_or_else(|| {
            out_of_range("difficulty", levels.start(), levels.end(), file.difficulty)
        })?;
        if let Some(rating) = file.rating.filter(|rating| !RATINGS.contains(rating)) {
            return Err(out_of_range("rating", RATINGS.start(), RATINGS.end(), rating));
        }
        if let Occasion::Streak { place, .. } = file.occasion
            && !PLACES.contains(&place)
        {
            return Err(out_of_range("place in a streak", PLACES.start(), PLACES.end(), place));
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
