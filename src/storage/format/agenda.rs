use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Versions, from_json, to_json};
use crate::model::{Agenda, Rest};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct AgendaFile {
    version: u64,
    connect4: Vec<CountFile>,
    mastermind: Vec<CountFile>,
}

#[derive(Serialize, Deserialize)]
struct CountFile {
    #[serde(with = "RestFile")]
    rest: Rest,
    drills: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rest", rename_all = "snake_case")]
enum RestFile {
    Over,
    Days { from: Date, days: u8 },
    ForGood,
}

pub fn encode_agenda(agenda: &Agenda) -> Vec<u8> {
    let list = |counts: &BTreeMap<Rest, u32>| {
        counts.iter().map(|(&rest, &drills)| CountFile { rest, drills }).collect()
    };
    to_json(&AgendaFile {
        version: VERSIONS.latest(),
        connect4: list(&agenda.connect_four),
        mastermind: list(&agenda.mastermind),
    })
}

pub fn decode_agenda(bytes: &[u8]) -> Result<Agenda, Flaw> {
    let file: AgendaFile = VERSIONS.read(from_json(bytes)?)?;
    let map = |list: Vec<CountFile>| list.into_iter().map(|it| (it.rest, it.drills)).collect();
    Ok(Agenda { connect_four: map(file.connect4), mastermind: map(file.mastermind) })
}
