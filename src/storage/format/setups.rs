//! The stored form of the last setups.

use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as, serde_conv};

use super::connect_four::{self, SeatAidsFile};
use super::mastermind::{RulesFile, StrengthNumber};
use super::{SeatFile, Versions, is_default, text};
use crate::model::{
    ConnectFourSetup, FriendSetup, MastermindSetup, Mode, Name, RelayChoice, Setups, Terms,
};
use crate::solvers::mastermind::Strength;
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct SetupsFile {
    version: u64,
    connect4: ConnectFourSetupFile,
    mastermind: MastermindSetupFile,
    #[serde(default, with = "FriendSetupFile", skip_serializing_if = "is_default")]
    friend: FriendSetup,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(remote = "FriendSetup")]
struct FriendSetupFile {
    #[serde_as(as = "TermsText")]
    terms: Terms,
    #[serde_as(as = "DisplayFromStr")]
    relay: RelayChoice,
    #[serde_as(as = "Option<DisplayFromStr>")]
    name: Option<Name>,
}

serde_conv!(TermsText, Terms, Terms::to_string, |text: String| {
    Terms::parse(&text).ok_or("the terms are unknown")
});

#[derive(Serialize, Deserialize)]
struct ConnectFourSetupFile {
    #[serde(flatten)]
    rules: connect_four::RulesFile,
    red: SeatFile,
    yellow: SeatFile,
    #[serde(flatten)]
    seat_aids: SeatAidsFile,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
struct MastermindSetupFile {
    mode: Mode,
    #[serde_as(as = "StrengthNumber")]
    strength: Strength,
    rules: RulesFile,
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
        mastermind: MastermindSetupFile { mode, strength, rules: rules.into() },
        friend: setups.friend.clone(),
    };
    let text = toml_edit::ser::to_string_pretty(&file);
    text.expect("the file holds only text and small numbers").into_bytes()
}

pub fn decode_setups(bytes: &[u8]) -> Result<Setups, Flaw> {
    let file =
        toml_edit::de::from_str(text(bytes)?).map_err(|error| Flaw::damaged(error.message()))?;
    let SetupsFile { connect4, mastermind, friend, .. } = VERSIONS.read(file)?;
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
            strength: mastermind.strength,
        },
    })
}
