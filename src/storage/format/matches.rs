//! The stored form of a match.

use std::net::SocketAddr;

use data_encoding::HEXLOWER;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::{DisplayFromStr, serde_as, serde_conv};

use super::{SeatFile, Stored, Versions, from_json, to_json};
use crate::model::{
    Act, Connectivity, Contact, Entry, Id, Invitation, Key, Match, MatchGame, RelayChoice, Seat,
    Series, Side, Terms, Voucher,
};
use crate::storage::Flaw;

const VERSIONS: Versions = Versions { migrations: &[mark_as_predating_vouchers] };

fn mark_as_predating_vouchers(file: &mut Value) {
    if let Some(contact) = file.get_mut("contact").and_then(Value::as_object_mut) {
        contact.insert("predates_vouchers".to_owned(), true.into());
        contact.insert("recoveries".to_owned(), 0.into());
    }
}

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

#[serde_as]
#[derive(Serialize, Deserialize)]
struct ContactFile {
    #[serde_as(as = "HexKey")]
    own_key: Key,
    #[serde_as(as = "Option<DisplayFromStr>")]
    relay: Option<RelayChoice>,
    listen: Option<SocketAddr>,
    #[serde_as(as = "Option<DisplayFromStr>")]
    invitation: Option<Invitation>,
    #[serde_as(as = "Option<HexKey>")]
    guest_key: Option<Key>,
    delivered: usize,
    #[serde_as(as = "Option<DisplayFromStr>")]
    friends_voucher: Option<Voucher>,
    predates_vouchers: bool,
    recoveries: u32,
}

impl Stored for Match {
    const FOLDER: &'static str = "matches";

    fn id(&self) -> &Id {
        &self.id
    }

    /// Only the copy that has claimed a match writes it. This holds where the disk has no locks.
    /// Only a recovery may change what is already in the log.
    fn may_replace(&self, stored: &Self) -> bool {
        self.progress().0 > stored.progress().0 || self.log().starts_with(stored.log())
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
            contact: self.contact.clone().map(ContactFile::from),
            terms: self.series.as_ref().map(|series| series.terms().to_string()),
            log: self.log().iter().map(line).collect(),
        })
    }

    fn decode(id: Id, bytes: &[u8]) -> Result<Self, Flaw> {
        let file: MatchFile = VERSIONS.read(from_json(bytes)?)?;
        let seats: [Seat; 2] = [file.first.try_into()?, file.second.try_into()?];
        let contact = file.contact.map(Contact::from);
        let series = file.terms.map(|terms| replay(&terms, &file.log)).transpose()?;
        let is_whole = match (&seats, &contact, &series) {
            (_, None, Some(it)) => {
                seats.iter().all(Seat::is_here) && it.contest().codes().is_some()
            }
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

impl From<Contact> for ContactFile {
    fn from(contact: Contact) -> Self {
        Self {
            own_key: contact.own_key,
            relay: contact.connectivity.relay,
            listen: contact.connectivity.listen,
            invitation: contact.invitation,
            guest_key: contact.guest_key,
            delivered: contact.delivered,
            friends_voucher: contact.friends_voucher,
            predates_vouchers: contact.predates_vouchers,
            recoveries: contact.recoveries,
        }
    }
}

impl From<ContactFile> for Contact {
    fn from(file: ContactFile) -> Self {
        Self {
            own_key: file.own_key,
            connectivity: Connectivity { relay: file.relay, listen: file.listen },
            invitation: file.invitation,
            guest_key: file.guest_key,
            delivered: file.delivered,
            friends_voucher: file.friends_voucher,
            predates_vouchers: file.predates_vouchers,
            recoveries: file.recoveries,
        }
    }
}

serde_conv!(HexKey, Key, |key: &Key| HEXLOWER.encode(key), |hex: String| {
    let bytes = HEXLOWER.decode(hex.as_bytes()).ok().and_then(|bytes| Key::try_from(bytes).ok());
    bytes.ok_or("a key is not 64 hexadecimal digits")
});
