//! The files of spaced repetition: each game's drills, and each run's review log.

use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use super::connect_four::{self, ColorWord};
use super::mastermind::{RulesFile, read_clue};
use super::{FileName, Stored, Versions, from_json, to_json};
use crate::model::{
    Answer, CardSet, GameDrills, Id, Moment, ReviewLog, Solved, Subject, Topic, Turns,
};
use crate::rules::connect_four::{Game, Player, Size};
use crate::rules::mastermind::Rules;
use crate::storage::Flaw;

/// Both kinds of file still have their first version.
const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct DrillsFile {
    version: u64,
    played: Timestamp,
    moments: Vec<MomentFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    others: Option<Vec<MomentFile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    card_left: Option<String>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum MomentFile {
    Connect4 {
        #[serde_as(as = "DisplayFromStr")]
        size: Size,
        moves: String,
        idea: Option<String>,
    },
    Mastermind {
        rules: RulesFile,
        clues: Vec<String>,
        idea: Option<String>,
    },
}

impl Stored for GameDrills {
    const FOLDER: &'static str = "drills";
    const CAN_BE_REMADE: bool = true;

    fn id(&self) -> &Id {
        &self.id
    }

    fn may_replace(&self, _: &Self) -> bool {
        true
    }

    fn encode(&self) -> Vec<u8> {
        let moments = self.moments.iter().map(moment_file).collect();
        let others = self.others.as_ref().map(|others| others.iter().map(moment_file).collect());
        let card_left = self.card_left.as_ref().map(Game::to_string);
        to_json(&DrillsFile {
            version: VERSIONS.latest(),
            played: self.played,
            moments,
            others,
            card_left,
        })
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let file: DrillsFile = VERSIONS.read(from_json(bytes)?)?;
        let moments = file.moments.into_iter().map(moment).try_collect()?;
        let others = file.others.map(|it| it.into_iter().map(moment).try_collect()).transpose()?;
        let card_left = file.card_left.map(|moves| Game::parse(Size::STANDARD, &moves));
        let card_left = card_left.transpose().map_err(Flaw::damaged)?;
        Ok(Self { id, played: file.played, moments, others, card_left })
    }
}

fn moment_file(moment: &Moment) -> MomentFile {
    let idea = moment.topic.map(|topic| topic.name().to_owned());
    match &moment.turns {
        Turns::ConnectFour(game) => {
            MomentFile::Connect4 { size: game.size(), moves: game.to_string(), idea }
        }
        Turns::Mastermind(rules, clues) => {
            let clues = clues.iter().map(ToString::to_string).collect();
            MomentFile::Mastermind { rules: (*rules).into(), clues, idea }
        }
    }
}

fn moment(file: MomentFile) -> Result<Moment, Flaw> {
    let (turns, idea) = match file {
        MomentFile::Connect4 { size, moves, idea } => {
            (Turns::ConnectFour(Game::parse(size, &moves).map_err(Flaw::damaged)?), idea)
        }
        MomentFile::Mastermind { rules, clues, idea } => {
            let rules = Rules::try_from(rules)?;
            let clues = clues.iter().map(|clue| read_clue(rules, clue)).try_collect()?;
            (Turns::Mastermind(rules, clues), idea)
        }
    };
    if turns.number() == 0 {
        return Err(Flaw::damaged("a drill has no turn"));
    }
    let topic = idea.as_deref().and_then(Topic::named);
    Ok(Moment { topic: topic.filter(|topic| topic.game() == turns.game()), turns })
}

#[derive(Serialize, Deserialize)]
struct ReviewLogFile {
    version: u64,
    solved: Vec<Solved>,
    drills: Vec<AnswerFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cards: Vec<CardAnswerFile>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
struct AnswerFile {
    #[serde_as(as = "FileName")]
    game: Id,
    turn: usize,
    round: u32,
    day: Date,
    passed: bool,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
struct CardAnswerFile {
    #[serde(flatten)]
    set: CardSetFile,
    #[serde(flatten)]
    rules: connect_four::RulesFile,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde_as(as = "Option<FileName>")]
    lapse: Option<Id>,
    round: u32,
    day: Date,
    passed: bool,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CardSetFile {
    Repertoire(#[serde_as(as = "ColorWord")] Player),
    Study(#[serde_as(as = "FileName")] Id),
}

impl From<CardSet> for CardSetFile {
    fn from(set: CardSet) -> Self {
        match set {
            CardSet::Repertoire(side) => Self::Repertoire(side),
            CardSet::Study(id) => Self::Study(id),
        }
    }
}

impl From<CardSetFile> for CardSet {
    fn from(file: CardSetFile) -> Self {
        match file {
            CardSetFile::Repertoire(side) => Self::Repertoire(side),
            CardSetFile::Study(id) => Self::Study(id),
        }
    }
}

impl CardAnswerFile {
    fn read(self) -> Result<Answer, Flaw> {
        let Self { set, rules, moves, lapse, round, day, passed } = self;
        let set = set.into();
        let rules = crate::rules::connect_four::Rules::try_from(rules)?;
        let moves = Game::parse(rules, &moves).map_err(Flaw::damaged)?;
        Ok(Answer { subject: Subject::Card { set, moves, lapse }, round, day, passed })
    }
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
        let (mut drills, mut cards) = (Vec::new(), Vec::new());
        for Answer { subject, round, day, passed } in self.answers.clone() {
            match subject {
                Subject::Drill { game, turn } => {
                    drills.push(AnswerFile { game, turn, round, day, passed });
                }
                Subject::Card { set, moves, lapse } => {
                    let set = set.into();
                    let (rules, moves) = (moves.rules().into(), moves.to_string());
                    cards.push(CardAnswerFile { set, rules, moves, lapse, round, day, passed });
                }
            }
        }
        let solved = self.solved.clone();
        to_json(&ReviewLogFile { version: VERSIONS.latest(), solved, drills, cards })
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let ReviewLogFile { solved, drills, cards, .. } = VERSIONS.read(from_json(bytes)?)?;
        let drill = |AnswerFile { game, turn, round, day, passed }| {
            Ok(Answer { subject: Subject::Drill { game, turn }, round, day, passed })
        };
        let answers =
            drills.into_iter().map(drill).chain(cards.into_iter().map(CardAnswerFile::read));
        Ok(Self { id, solved, answers: answers.try_collect()? })
    }
}
