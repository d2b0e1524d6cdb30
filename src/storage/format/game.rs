use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::connect_four::ConnectFourFile;
use super::mastermind::{BreakerFile, MastermindFile};
use super::{VERSION, from_json, to_json, within};
use crate::storage::record::{Origin, Progress};
use crate::storage::{Aids, Flaw, GameId, GradeCounts, Play, Record, ReviewSummary, SideSummary};

#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u64,
    started: Timestamp,
    updated: Timestamp,
    #[serde(flatten)]
    play: PlayFile,
    abandoned: bool,
    #[serde(with = "AidsFile")]
    aids: Aids,
    #[serde(default, skip_serializing_if = "Option::is_none")]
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
#[serde(remote = "Aids")]
struct AidsFile {
    hints: u32,
    undos: u32,
    scores_shown: bool,
    threats_shown: bool,
    moves_given: u32,
}

#[derive(Serialize, Deserialize)]
struct SideFile {
    accuracy: Option<u8>,
    #[serde(with = "GradesFile")]
    grades: GradeCounts,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "GradeCounts")]
struct GradesFile {
    best: u32,
    good: u32,
    inaccuracy: u32,
    mistake: u32,
    blunder: u32,
    unknown: u32,
}

pub(in crate::storage) fn encode_game(record: &Record) -> Vec<u8> {
    let side = |side: &SideSummary| SideFile { accuracy: side.accuracy, grades: side.grades };
    to_json(&GameFile {
        version: VERSION,
        started: record.started,
        updated: record.updated,
        play: match &record.play {
            Play::ConnectFour(play) => PlayFile::Connect4(play.into()),
            Play::Mastermind(play) => PlayFile::Mastermind(play.into()),
            Play::Breaker(play) => PlayFile::Breaker(play.into()),
        },
        abandoned: record.abandoned,
        aids: record.aids,
        review: record.review.as_ref().map(|review| review.sides.iter().map(side).collect()),
    })
}

pub(in crate::storage) fn decode_game(id: GameId, bytes: &[u8]) -> Result<Record, Flaw> {
    let file: GameFile = from_json(bytes)?;
    let play = match file.play {
        PlayFile::Connect4(play) => Play::ConnectFour(play.try_into()?),
        PlayFile::Mastermind(play) => Play::Mastermind(play.try_into()?),
        PlayFile::Breaker(play) => Play::Breaker(play.try_into()?),
    };
    Ok(Record {
        id,
        started: file.started,
        updated: file.updated,
        aids: file.aids,
        review: file.review.map(review).transpose()?,
        abandoned: file.abandoned,
        origin: Origin::new(Some(Progress::of(&play))),
        play,
    })
}

fn review(sides: Vec<SideFile>) -> Result<ReviewSummary, Flaw> {
    let side = |SideFile { accuracy, grades }| {
        let accuracy = accuracy.map(|percent| within(0..=100, "accuracy", percent)).transpose()?;
        Ok(SideSummary { accuracy, grades })
    };
    Ok(ReviewSummary { sides: sides.into_iter().map(side).collect::<Result<_, Flaw>>()? })
}
