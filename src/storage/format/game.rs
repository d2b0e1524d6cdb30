use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::connect_four::ConnectFourFile;
use super::mastermind::{BreakerFile, MastermindFile};
use super::{Versions, from_json, out_of_range, to_json};
use crate::coach::Grade;
use crate::model::{
    Aids, Ending, GradeCounts, Id, Play, Purpose, Record, ReviewSummary, SideSummary,
};
use crate::storage::Flaw;

/// Version 2 states the purpose, and can hold a resignation and a seat elsewhere. Version 3 can hold
/// an agreed draw, and the players of a Mastermind match. Version 4 can hold a variant.
const VERSIONS: Versions = Versions { migrations: &[state_the_purpose, |_| {}, |_| {}] };

/// In version 1, a tryout is a game that began from given moves.
fn state_the_purpose(file: &mut Value) {
    let has_given_moves = file["aids"]["moves_given"].as_u64() > Some(0);
    file["purpose"] = Value::from(if has_given_moves { "tryout" } else { "real" });
}

/// A game is written in the oldest version that holds all of it, so that older copies can read it.
fn oldest_version_for(record: &Record) -> u64 {
    let has_players = matches!(&record.play, Play::Mastermind(play) if play.players.is_some());
    let needs_its_purpose = (record.purpose == Purpose::Tryout) != (record.aids.moves_given > 0);
    let is_resigned = matches!(record.ending(), Some(Ending::Resigned { .. }));
    if record.play.is_variant() {
        4
    } else if record.is_agreed_draw() || has_players {
        3
    } else if needs_its_purpose || is_resigned || record.play.has_seat_elsewhere() {
        2
    } else {
        1
    }
}

#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    purpose: Option<PurposeFile>,
    started: Timestamp,
    updated: Timestamp,
    #[serde(flatten)]
    play: PlayFile,
    abandoned: bool,
    #[serde(with = "AidsFile")]
    aids: Aids,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Vec<SideFile>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PurposeFile {
    Real,
    Tryout,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum PlayFile {
    Connect4(ConnectFourFile),
    Mastermind(MastermindFile),
    Breaker(BreakerFile),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Aids")]
struct AidsFile {
    hints: u32,
    undos: u32,
    scores_shown: bool,
    threats_shown: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    warnings_on: bool,
    moves_given: u32,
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
    let version = oldest_version_for(record);
    let purpose =
        if record.purpose == Purpose::Real { PurposeFile::Real } else { PurposeFile::Tryout };
    to_json(&GameFile {
        version,
        purpose: (version > 1).then_some(purpose),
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
        purpose: match file.purpose {
            Some(PurposeFile::Real) => Purpose::Real,
            Some(PurposeFile::Tryout) => Purpose::Tryout,
            None => return Err(Flaw::damaged("missing field `purpose`")),
        },
        started: file.started,
        updated: file.updated,
        play,
        aids: file.aids,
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
        return Err(out_of_range("accuracy", 0, 100, percent));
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
