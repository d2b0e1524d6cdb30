use serde::{Deserialize, Serialize};

use super::connect_four::{self, SeatAidsFile};
use super::mastermind::{RulesFile, StrengthFile};
use super::seat::SeatFile;
use super::{Versions, text};
use crate::model::{ConnectFourSetup, FriendSetup, MastermindSetup, Mode, Setups, Terms};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct SetupsFile {
    version: u64,
    connect4: ConnectFourSetupFile,
    mastermind: MastermindSetupFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    friend: Option<FriendSetupFile>,
}

#[derive(Serialize, Deserialize)]
struct FriendSetupFile {
    terms: String,
    relay: String,
}

#[derive(Serialize, Deserialize)]
struct ConnectFourSetupFile {
    #[serde(flatten)]
    rules: connect_four::RulesFile,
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
    RealBoard,
    ComputerPlays,
    Evil,
}

pub fn encode_setups(setups: &Setups) -> Vec<u8> {
    let ConnectFourSetup { rules: board, seats: [red, yellow], seat_aids } = &setups.connect_four;
    let MastermindSetup { rules, mode, strength } = setups.mastermind;
    let file = SetupsFile {
        version: VERSIONS.latest(),
        connect4: ConnectFourSetupFile {
            rules: (*board).into(),
            red: red.into(),
            yellow: yellow.into(),
            seat_aids: (*seat_aids).into(),
        },
        mastermind: MastermindSetupFile { mode, strength: strength.into(), rules: rules.into() },
        friend: (setups.friend != FriendSetup::default()).then(|| FriendSetupFile {
            terms: setups.friend.terms.to_string(),
            relay: setups.friend.relay.to_string(),
        }),
    };
    let text = toml_edit::ser::to_string_pretty(&file);
    text.expect("the file holds only text and small numbers").into_bytes()
}

pub fn decode_setups(bytes: &[u8]) -> Result<Setups, Flaw> {
    let file =
        toml_edit::de::from_str(text(bytes)?).map_err(|error| Flaw::damaged(error.message()))?;
    let SetupsFile { connect4, mastermind, friend, .. } = VERSIONS.read(file)?;
    let friend = match friend {
        Some(FriendSetupFile { terms, relay }) => FriendSetup {
            terms: Terms::parse(&terms).ok_or_else(|| Flaw::damaged("the terms are unknown"))?,
            relay: relay.parse().map_err(Flaw::damaged)?,
        },
        None => FriendSetup::default(),
    };
    Ok(Setups {
        friend,
        connect_four: ConnectFourSetup {
            rules: connect4.rules.try_into()?,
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
