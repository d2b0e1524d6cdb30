use serde::{Deserialize, Serialize};

use super::connect_four::{SeatAidsFile, SeatFile};
use super::mastermind::{RulesFile, StrengthFile};
use super::{Versions, text};
use crate::model::{ConnectFourSetup, MastermindSetup, Mode, Setups};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct SetupsFile {
    version: u64,
    connect4: ConnectFourSetupFile,
    mastermind: MastermindSetupFile,
}

#[derive(Serialize, Deserialize)]
struct ConnectFourSetupFile {
    size: String,
    red: SeatFile,
    yellow: SeatFile,
    #[serde(flatten)]
    seat_aids: SeatAidsFile,
}

#[derive(Serialize, Deserialize)]
struct MastermindSetupFile {
    #[serde(with = "ModeFile")]
    mode: Mode,
    strength: StrengthFile,
    rules: RulesFile,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mode", rename_all = "kebab-case")]
enum ModeFile {
    Solo,
    TwoPlayers,
    ComputerAsks,
    ComputerPlays,
}

pub fn encode_setups(setups: &Setups) -> Vec<u8> {
    let ConnectFourSetup { size, seats: [red, yellow], seat_aids } = &setups.connect_four;
    let MastermindSetup { rules, mode, strength } = setups.mastermind;
    let file = SetupsFile {
        version: VERSIONS.latest(),
        connect4: ConnectFourSetupFile {
            size: size.to_string(),
            red: red.into(),
            yellow: yellow.into(),
            seat_aids: (*seat_aids).into(),
        },
        mastermind: MastermindSetupFile { mode, strength: strength.into(), rules: rules.into() },
    };
    let text = toml_edit::ser::to_string_pretty(&file);
    text.expect("the file holds only text and small numbers").into_bytes()
}

pub fn decode_setups(bytes: &[u8]) -> Result<Setups, Flaw> {
    let file =
        toml_edit::de::from_str(text(bytes)?).map_err(|error| Flaw::damaged(error.message()))?;
    let SetupsFile { connect4, mastermind, .. } = VERSIONS.read(file)?;
    Ok(Setups {
        connect_four: ConnectFourSetup {
            size: connect4.size.parse().map_err(Flaw::damaged)?,
            seats: [connect4.red.try_into()?, connect4.yellow.try_into()?],
            seat_aids: connect4.seat_aids.into(),
        },
        mastermind: MastermindSetup {
            rules: mastermind.rules.try_into()?,
            mode: mastermind.mode,
            strength: mastermind.strength.try_into()?,
        },
    })
}
