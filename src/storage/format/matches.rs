use std::net::SocketAddr;

use data_encoding::HEXLOWER;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::seat::SeatFile;
use super::{Stored, Versions, from_json, to_json};
use crate::model::{
    Act, Connectivity, Contact, Entry, Id, Invitation, Key, Match, MatchGame, Seat, Series, Side,
    Terms,
};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[] };

#[derive(Serialize, Deserialize)]
struct MatchFile {
    version: u64,
    updated: Timestamp,
    first: SeatFile,
    second: SeatFile,
    ended: bool,
    contact: Option<ContactFile>,
    terms: Option<String>,
    /// Each is `TIME SIDE SEEN ACT`.
    log: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct ContactFile {
    own_key: String,
    relay: Option<String>,
    listen: Option<SocketAddr>,
    invitation: Option<String>,
    guest_key: Option<String>,
    delivered: usize,
}

impl Stored for Match {
    const FOLDER: &'static str = "matches";

    fn id(&self) -> &Id {
        &self.id
    }

    /// Only the copy that has claimed a match writes it. This holds where the disk has no locks.
    fn may_replace(&self, stored: &Self) -> bool {
        self.log().starts_with(stored.log())
    }

    fn encode(&self) -> Vec<u8> {
        let line = |Entry { by, seen, act, at }: &Entry| {
            let side = if *by == Side::First { "first" } else { "second" };
            format!("{at} {side} {seen} {act}")
        };
        to_json(&MatchFile {
            version: VERSIONS.latest(),
            updated: self.updated,
            first: (&self.seats[0]).into(),
            second: (&self.seats[1]).into(),
            ended: self.is_ended,
            contact: self.contact.as_ref().map(ContactFile::from),
            terms: self.series.as_ref().map(|series| series.terms().to_string()),
            log: self.log().iter().map(line).collect(),
        })
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let file: MatchFile = VERSIONS.read(from_json(bytes)?)?;
        let seats: [Seat; 2] = [file.first.try_into()?, file.second.try_into()?];
        let contact = file.contact.map(Contact::try_from).transpose()?;
        let series = file.terms.map(|terms| replay(&terms, &file.log)).transpose()?;
        let is_whole = match (&seats, &contact, &series) {
            ([Seat::Here(_), Seat::Here(_)], None, Some(it)) => it.contest().codes().is_some(),
            ([Seat::Here(_), Seat::Elsewhere(_)], Some(_), Some(_)) => true,
            ([Seat::Elsewhere(_), Seat::Here(_)], Some(it), _) => it.invitation.is_some(),
            _ => false,
        };
        if !is_whole {
            return Err(Flaw::damaged("its seats do not fit its contact and its terms"));
        }
        let MatchFile { updated, ended: is_ended, .. } = file;
        Ok(Self { id, updated, seats, contact, series, is_ended, unsaved: None })
    }
}

fn replay(terms: &str, log: &[String]) -> Result<Series, Flaw> {
    let terms = Terms::parse(terms).ok_or_else(|| Flaw::damaged("its terms are unknown"))?;
    let game = terms.game;
    let mut series = Series::new(terms);
    for (line, number) in log.iter().zip(1..) {
        if entry(line, game).is_none_or(|entry| series.apply(entry).is_err()) {
            return Err(Flaw::damaged(format!("entry {number} of its log cannot be played")));
        }
    }
    Ok(series)
}

fn entry(line: &str, game: MatchGame) -> Option<Entry> {
    let [at, side, seen, act] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { return None };
    let by = match side {
        "first" => Side::First,
        "second" => Side::Second,
        _ => return None,
    };
    Some(Entry { by, seen: seen.parse().ok()?, act: Act::parse(act, game)?, at: at.parse().ok()? })
}

impl From<&Contact> for ContactFile {
    fn from(contact: &Contact) -> Self {
        Self {
            own_key: HEXLOWER.encode(&contact.own_key),
            relay: contact.connectivity.relay.as_ref().map(ToString::to_string),
            listen: contact.connectivity.listen,
            invitation: contact.invitation.as_ref().map(ToString::to_string),
            guest_key: contact.guest_key.map(|key| HEXLOWER.encode(&key)),
            delivered: contact.delivered,
        }
    }
}

impl TryFrom<ContactFile> for Contact {
    type Error = Flaw;

    fn try_from(file: ContactFile) -> Result<Self, Flaw> {
        let relay = file.relay.map(|relay| relay.parse()).transpose().map_err(Flaw::damaged)?;
        let invitation = file.invitation.map(|word| Invitation::find(&word)).transpose();
        Ok(Self {
            own_key: key(&file.own_key)?,
            connectivity: Connectivity { relay, listen: file.listen },
            invitation: invitation.map_err(Flaw::damaged)?,
            guest_key: file.guest_key.as_deref().map(key).transpose()?,
            delivered: file.delivered,
        })
    }
}

fn key(hex: &str) -> Result<Key, Flaw> {
    let bytes = HEXLOWER.decode(hex.as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
    bytes.ok_or_else(|| Flaw::damaged("a key is not 64 hexadecimal digits"))
}
