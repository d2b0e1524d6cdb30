//! What remains of a rated game that was deleted.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_with::serde_as;
use skillratings::Outcomes;

use super::{LevelNumber, Stored, Versions, from_json, to_json};
use crate::model::{Id, RatedResult};
use crate::solvers::connect_four::Level;
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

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
        to_json(&ResultFile { version: VERSIONS.latest(), at, level, outcome })
    }

    fn decode(game: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let ResultFile { at, level, outcome, .. } = VERSIONS.read(from_json(bytes)?)?;
        Ok(Self { game, at, level, outcome })
    }
}
