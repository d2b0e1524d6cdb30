use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::mastermind::{RulesFile, read_clue};
use super::{Stored, Versions, from_json, to_json};
use crate::model::{GameDrills, Id, Moment, Topic, Turns};
use crate::rules::connect_four::{Game, Size};
use crate::rules::mastermind::Rules;
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct DrillsFile {
    version: u64,
    played: Timestamp,
    moments: Vec<MomentFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum MomentFile {
    Connect4 { size: String, moves: String, idea: Option<String> },
    Mastermind { rules: RulesFile, clues: Vec<String>, idea: Option<String> },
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
        to_json(&DrillsFile { version: VERSIONS.latest(), played: self.played, moments })
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let file: DrillsFile = VERSIONS.read(from_json(bytes)?)?;
        let moments = file.moments.into_iter().map(moment).try_collect()?;
        Ok(Self { id, played: file.played, moments })
    }
}

fn moment_file(moment: &Moment) -> MomentFile {
    let idea = moment.topic.map(|topic| topic.name().to_owned());
    match &moment.turns {
        Turns::ConnectFour(game) => {
            MomentFile::Connect4 { size: game.size().to_string(), moves: game.to_string(), idea }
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
            let size: Size = size.parse().map_err(Flaw::damaged)?;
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
