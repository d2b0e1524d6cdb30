//! The file of a game, and that of the result which a rated game leaves when it is deleted.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::{serde_as, skip_serializing_none};
use skillratings::Outcomes;

use super::connect_four::ConnectFourFile;
use super::mastermind::{BreakerFile, MastermindFile};
use super::{
    FileName, LevelNumber, Stored, Versions, from_json, is_default, out_of_range, to_json,
};
use crate::coach::Grade;
use crate::model::{
    Aids, Ending, GradeCounts, Id, Play, Purpose, RatedResult, Record, ReviewSummary, SideSummary,
    Stake,
};
use crate::solvers::connect_four::Level;
use crate::storage::Flaw;

/// Version 2 states the purpose, and can hold a resignation and a seat elsewhere. Version 3 can hold
/// an agreed draw, and the players of a Mastermind match. Version 4 can hold a variant,
/// version 5 a stake and the game that this one split from, and version 6 a guest.
const VERSIONS: Versions =
    Versions { migrations: &[state_the_purpose, |_| {}, |_| {}, |_| {}, |_| {}] };

/// In version 1, a tryout is a game that began from given moves.
fn state_the_purpose(file: &mut Value) {
    let has_given_moves = file["aids"]["moves_given"].as_u64() > Some(0);
    file["purpose"] = Value::from(if has_given_moves { "tryout" } else { "real" });
}

#[serde_as]
#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u64,
    purpose: Purpose,
    started: Timestamp,
    updated: Timestamp,
    #[serde(flatten)]
    play: PlayFile,
    abandoned: bool,
    aids: Aids,
    /// Earlier versions have none, so a game of theirs that had an aid stays unrated.
    #[serde(default)]
    stake: Stake,
    #[serde_as(as = "Option<FileName>")]
    forked_from: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    imported: bool,
    review: Option<Vec<SideFile>>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum PlayFile {
    Connect4(ConnectFourFile),
    Mastermind(MastermindFile),
    Breaker(BreakerFile),
}

#[derive(Serialize, Deserialize)]
struct SideFile {
    accuracy: Option<u8>,
    grades: GradesFile,
}

#[derive(Serialize, Deserialize)]
struct GradesFile {
    best: u32,
    good: u32,
    inaccuracy: u32,
    mistake: u32,
    blunder: u32,
    unknown: u32,
}

pub fn encode_game(record: &Record) -> Vec<u8> {
    to_json(&GameFile {
        version: VERSIONS.latest(),
        purpose: record.purpose,
        started: record.started,
        updated: record.updated,
        play: match &record.play {
            Play::ConnectFour(play) => PlayFile::Connect4(ConnectFourFile::new(play, record)),
            Play::Mastermind(play) => {
                PlayFile::Mastermind(MastermindFile::new(play, record.ending()))
            }
            Play::Breaker(play) => PlayFile::Breaker(play.into()),
        },
        abandoned: record.is_abandoned(),
        aids: record.aids,
        stake: record.stake,
        forked_from: record.forked_from.clone(),
        imported: record.is_imported,
        review: record.review.as_ref().map(|review| review.sides.iter().map(side_file).collect()),
    })
}

pub fn decode_game(id: Id, bytes: &[u8]) -> Result<Record, Flaw> {
    let file: GameFile = VERSIONS.read(from_json(bytes)?)?;
    let (concession, play) = match file.play {
        PlayFile::Connect4(play) => (play.concession(), Play::ConnectFour(play.try_into()?)),
        PlayFile::Mastermind(play) => (play.concession(), Play::Mastermind(play.try_into()?)),
        PlayFile::Breaker(play) => (None, Play::Breaker(play.try_into()?)),
    };
    let sides = file.review.map(|sides| sides.into_iter().map(side_summary).collect());
    Ok(Record {
        id,
        purpose: file.purpose,
        started: file.started,
        updated: file.updated,
        play,
        aids: file.aids,
        stake: file.stake,
        forked_from: file.forked_from,
        is_imported: file.imported,
        review: Option::transpose(sides)?.map(|sides| ReviewSummary { sides }),
        chosen_ending: concession.or(file.abandoned.then_some(Ending::Abandoned)),
    })
}

fn side_file(&SideSummary { accuracy, grades }: &SideSummary) -> SideFile {
    let grades = GradesFile {
        best: grades[Grade::Best],
        good: grades[Grade::Good],
        inaccuracy: grades[Grade::Inaccuracy],
        mistake: grades[Grade::Mistake],
        blunder: grades[Grade::Blunder],
        unknown: grades[Grade::Unknown],
    };
    SideFile { accuracy, grades }
}

fn side_summary(SideFile { accuracy, grades: file }: SideFile) -> Result<SideSummary, Flaw> {
    if let Some(percent @ 101..) = accuracy {
        return Err(Flaw::damaged(out_of_range("accuracy", 0, 100, percent)));
    }
    let mut grades = GradeCounts::default();
    grades[Grade::Best] = file.best;
    grades[Grade::Good] = file.good;
    grades[Grade::Inaccuracy] = file.inaccuracy;
    grades[Grade::Mistake] = file.mistake;
    grades[Grade::Blunder] = file.blunder;
    grades[Grade::Unknown] = file.unknown;
    Ok(SideSummary { accuracy, grades })
}

const RESULT_VERSIONS: Versions = Versions { migrations: &[] };

#[serde_as]
#[derive(Serialize, Deserialize)]
struct ResultFile {
    version: u64,
    at: Timestamp,
    #[serde_as(as = "LevelNumber")]
    level: Level,
    #[serde(with = "OutcomeFile")]
    outcome: Outcomes,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcomes", rename_all = "lowercase")]
#[allow(clippy::upper_case_acronyms, reason = "the names are those of the mirrored type")]
enum OutcomeFile {
    WIN,
    LOSS,
    DRAW,
}

impl Stored for RatedResult {
    const FOLDER: &'static str = "results";

    fn id(&self) -> &Id {
        &self.game
    }

    /// A game counts by its first result.
    fn may_replace(&self, stored: &Self) -> bool {
        self.at < stored.at
    }

    fn encode(&self) -> Vec<u8> {
        let Self { at, level, outcome, .. } = *self;
        to_json(&ResultFile { version: RESULT_VERSIONS.latest(), at, level, outcome })
    }

    fn decode(game: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let ResultFile { at, level, outcome, .. } = RESULT_VERSIONS.read(from_json(bytes)?)?;
        Ok(Self { game, at, level, outcome })
    }
}
