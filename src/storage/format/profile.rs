//! The file that says whose record a folder is.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use super::{Versions, from_json, to_json};
use crate::model::{FormerName, Name, Profile, ProfileId};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[serde_as]
#[derive(Serialize, Deserialize)]
struct ProfileFile {
    version: u64,
    #[serde_as(as = "DisplayFromStr")]
    name: Name,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former_names: Vec<FormerNameFile>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
struct FormerNameFile {
    #[serde_as(as = "DisplayFromStr")]
    name: Name,
    until: Timestamp,
}

pub fn encode_profile(profile: &Profile) -> Vec<u8> {
    let former = |it: &FormerName| FormerNameFile { name: it.name.clone(), until: it.until };
    to_json(&ProfileFile {
        version: VERSIONS.latest(),
        name: profile.name.clone(),
        former_names: profile.former_names.iter().map(former).collect(),
    })
}

pub fn decode_profile(id: ProfileId, bytes: &[u8]) -> Result<Profile, Flaw> {
    let file: ProfileFile = VERSIONS.read(from_json(bytes)?)?;
    let former = |FormerNameFile { name, until }| FormerName { name, until };
    let former_names = file.former_names.into_iter().map(former).collect();
    Ok(Profile { id, name: file.name, former_names })
}
