use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Versions, from_json, to_json};
use crate::model::{DueDates, Interval};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct DueDatesFile {
    version: u64,
    connect4: Vec<CountFile>,
    mastermind: Vec<CountFile>,
}

#[derive(Serialize, Deserialize)]
struct CountFile {
    #[serde(with = "IntervalFile")]
    rest: Interval,
    drills: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Interval", rename_all = "snake_case")]
enum IntervalFile {
    Over,
    Days { from: Date, days: u8 },
    ForGood,
}

pub fn encode_due_dates(due_dates: &DueDates) -> Vec<u8> {
    let list = |counts: &BTreeMap<Interval, u32>| {
        counts.iter().map(|(&rest, &drills)| CountFile { rest, drills }).collect()
    };
    to_json(&DueDatesFile {
        version: VERSIONS.latest(),
        connect4: list(&due_dates.connect_four),
        mastermind: list(&due_dates.mastermind),
    })
}

pub fn decode_due_dates(bytes: &[u8]) -> Result<DueDates, Flaw> {
    let file: DueDatesFile = VERSIONS.read(from_json(bytes)?)?;
    let map = |list: Vec<CountFile>| list.into_iter().map(|it| (it.rest, it.drills)).collect();
    Ok(DueDates { connect_four: map(file.connect4), mastermind: map(file.mastermind) })
}
