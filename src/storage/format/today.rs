//! The file of the day's plan.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, serde_conv};

use super::learning::CardSetFile;
use super::{Stored, Versions, from_json, is_default, to_json};
use crate::model::{Activity, Focus, Id, Lesson, Part, PuzzleGame, Today};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[serde_as]
#[derive(Serialize, Deserialize)]
struct TodayFile {
    version: u64,
    day: Date,
    #[serde_as(as = "Option<GameName>")]
    only: Option<PuzzleGame>,
    chosen: bool,
    parts: Vec<PartFile>,
}

#[derive(Serialize, Deserialize)]
struct PartFile {
    #[serde(flatten)]
    activity: ActivityFile,
    count: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    skipped: bool,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ActivityFile {
    Drills(#[serde_as(as = "GameName")] PuzzleGame),
    Cards(CardSetFile),
    Missed(#[serde_as(as = "GameName")] PuzzleGame),
    Daily(#[serde_as(as = "GameName")] PuzzleGame),
    Lesson(String),
    Game(#[serde_as(as = "GameName")] PuzzleGame),
}

serde_conv!(GameName, PuzzleGame, |game: &PuzzleGame| game.command(), |name: String| {
    let game = PuzzleGame::BOTH.into_iter().find(|game| game.command() == name);
    game.ok_or("a game is connect4 or mastermind")
});

impl PartFile {
    fn new(part: &Part) -> Self {
        let activity = match part.activity.clone() {
            Activity::Drills(game) => ActivityFile::Drills(game),
            Activity::Cards(set) => ActivityFile::Cards(set.into()),
            Activity::Missed(game) => ActivityFile::Missed(game),
            Activity::Daily(game) => ActivityFile::Daily(game),
            Activity::Lesson(lesson) => ActivityFile::Lesson(lesson.name.clone()),
            Activity::Game(game) => ActivityFile::Game(game),
        };
        Self { activity, count: part.count.try_into().unwrap_or(u8::MAX), skipped: part.is_skipped }
    }

    /// `None` for a lesson that this version does not have.
    fn read(self) -> Option<Part> {
        let activity = match self.activity {
            ActivityFile::Drills(game) => Activity::Drills(game),
            ActivityFile::Cards(set) => Activity::Cards(set.into()),
            ActivityFile::Missed(game) => Activity::Missed(game),
            ActivityFile::Daily(game) => Activity::Daily(game),
            ActivityFile::Lesson(name) => Activity::Lesson(Lesson::named(&name)?),
            ActivityFile::Game(game) => Activity::Game(game),
        };
        Some(Part { activity, count: self.count.into(), is_skipped: self.skipped })
    }
}

impl Stored for Today {
    const FOLDER: &'static str = "today";
    const CAN_BE_REMADE: bool = true;

    fn id(&self) -> &Id {
        &self.id
    }

    fn may_replace(&self, _: &Self) -> bool {
        true
    }

    fn encode(&self) -> Vec<u8> {
        to_json(&TodayFile {
            version: VERSIONS.latest(),
            day: self.day,
            only: if let Focus::Only(game) = self.focus { Some(game) } else { None },
            chosen: self.is_chosen,
            parts: self.parts.iter().map(PartFile::new).collect(),
        })
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let TodayFile { day, only, chosen, parts, .. } = VERSIONS.read(from_json(bytes)?)?;
        let parts = parts.into_iter().filter_map(PartFile::read).collect();
        Ok(Self { id, day, focus: only.map_or(Focus::Both, Focus::Only), is_chosen: chosen, parts })
    }
}
