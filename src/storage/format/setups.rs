use serde::{Deserialize, Serialize};

use super::connect_four::SeatFile;
use super::mastermind::RulesFile;
use super::{VERSION, check_version, within};
use crate::storage::{BreakerPlay, ConnectFourSetup, Flaw, MastermindSetup, Mode, Setups};

#[derive(Serialize, Deserialize)]
struct SetupsFile {
    version: u64,
    connect4: ConnectFourFile,
    mastermind: MastermindFile,
}

#[derive(Serialize, Deserialize)]
struct ConnectFourFile {
    size: String,
    red: SeatFile,
    yellow: SeatFile,
}

#[derive(Serialize, Deserialize)]
struct MastermindFile {
    #[serde(with = "ModeFile")]
    mode: Mode,
    strength: u8,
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

pub(in crate::storage) fn encode_setups(setups: &Setups) -> Vec<u8> {
    let ConnectFourSetup { size, seats: [red, yellow] } = &setups.connect_four;
    let MastermindSetup { rules, mode, strength } = setups.mastermind;
    let file = SetupsFile {
        version: VERSION,
        connect4: ConnectFourFile {
            size: size.to_string(),
            red: red.into(),
            yellow: yellow.into(),
        },
        mastermind: MastermindFile { mode, strength, rules: rules.into() },
    };
    let text = toml_edit::ser::to_string_pretty(&file);
    text.expect("the file holds only text and small numbers").into_bytes()
}

pub(in crate::storage) fn decode_setups(bytes: &[u8]) -> Result<Setups, Flaw> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let damaged = |error: toml_edit::de::Error| Flaw::damaged(error.message());
    check_version(toml_edit::de::from_slice::<Header>(bytes).map_err(damaged)?.version)?;
    let SetupsFile { connect4, mastermind, .. } =
        toml_edit::de::from_slice(bytes).map_err(damaged)?;
    Ok(Setups {
        connect_four: ConnectFourSetup {
            size: connect4.size.parse().map_err(Flaw::damaged)?,
            seats: [connect4.red.try_into()?, connect4.yellow.try_into()?],
        },
        mastermind: MastermindSetup {
            rules: mastermind.rules.try_into()?,
            mode: mastermind.mode,
            strength: within(BreakerPlay::STRENGTHS, "strength", mastermind.strength)?,
        },
    })
}
