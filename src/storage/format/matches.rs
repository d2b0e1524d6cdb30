//! The stored form of a match.

use std::net::SocketAddr;

use data_encoding::HEXLOWER;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::{DisplayFromStr, serde_as, serde_conv};

use super::{SeatFile, Stored, Versions, from_json, to_json};
use crate::model::{
    Act, Checkpoint, Connectivity, Contact, Entry, Id, Invitation, Key, Match, MatchGame, Password,
    RelayChoice, Remark, Seat, Series, Side, Voucher,
};
use crate::storage::Flaw;

const VERSIONS: Versions =
    Versions { migrations: &[mark_as_predating_vouchers, note_the_last_meeting] };
const SIDES: [&str; 2] = ["first", "second"];

fn mark_as_predating_vouchers(file: &mut Value) {
    if let Some(contact) = file.get_mut("contact").and_then(Value::as_object_mut) {
        contact.insert("predates_vouchers".to_owned(), true.into());
        contact.insert("recoveries".to_owned(), 0.into());
    }
}

/// A host has met its guest once it has a key of one, and a guest its host once it has the terms.
fn note_the_last_meeting(file: &mut Value) {
    let is_guest = file["first"]["player"] == "elsewhere";
    let proof = if is_guest { &file["terms"] } else { &file["contact"]["guest_key"] };
    let met = if proof.is_null() { Value::Null } else { file["updated"].clone() };
    if let Some(contact) = file.get_mut("contact").and_then(Value::as_object_mut) {
        contact.insert("met".to_owned(), met);
        contact.insert("by_letter".to_owned(), false.into());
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
    /// The checkpoint at which the log begins.
    terms: Option<String>,
    /// Each is `TIME SIDE SEEN ACT`.
    log: Vec<String>,
    /// Each is `SIDE REMARK`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_talk: Vec<String>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
struct ContactFile {
    #[serde_as(as = "HexKey")]
    own_key: Key,
    /// Without one, it follows from the invitation or the key.
    #[serde_as(as = "Option<HexPassword>")]
    password: Option<Password>,
    by_letter: bool,
    met: Option<Timestamp>,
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
        let continues = |earlier| self.series.as_ref().is_some_and(|it| it.continues(earlier));
        self.progress().0 > stored.progress().0 || stored.series.as_ref().is_none_or(continues)
    }

    fn encode(&self) -> Vec<u8> {
        let line = |Entry { by, seen, act, at }: &Entry| {
            format!("{at} {} {seen} {act}", SIDES[by.index()])
        };
        let said =
            |(by, remark): &(Side, Remark)| format!("{} {}", SIDES[by.index()], remark.as_str());
        to_json(&MatchFile {
            version: VERSIONS.latest(),
            updated: self.updated,
            first: (&self.seats[0]).into(),
            second: (&self.seats[1]).into(),
            ended: self.is_ended,
            contact: self.contact.clone().map(ContactFile::from),
            terms: self.series.as_ref().map(|series| series.start().to_string()),
            log: self.log().iter().map(line).collect(),
            earlier_talk: self.earlier_talk.iter().map(said).collect(),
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
            ([Seat::Elsewhere(_), Seat::Here(_)], Some(it), series) => {
                it.invitation.is_some() || (it.is_by_letter && series.is_some())
            }
            _ => false,
        };
        if !is_whole {
            return Err(Flaw::damaged("its seats do not fit its contact and its terms"));
        }
        let earlier_talk: Option<_> = file.earlier_talk.iter().map(|line| remark(line)).collect();
        let earlier_talk = earlier_talk.ok_or_else(|| Flaw::damaged("its talk cannot be read"))?;
        let MatchFile { updated, ended: is_ended, .. } = file;
        Ok(Self { id, updated, seats, contact, series, earlier_talk, is_ended, unsaved: None })
    }
}

fn replay(start: &str, log: &[String]) -> Result<Series, Flaw> {
    let start = Checkpoint::parse(start).ok_or_else(|| Flaw::damaged("its terms are unknown"))?;
    let mut series = Series::new(start);
    for (line, number) in log.iter().zip(1..) {
        if entry(line, series.terms().game).is_none_or(|entry| series.apply(entry).is_err()) {
            return Err(Flaw::damaged(format!("entry {number} of its log cannot be played")));
        }
    }
    Ok(series)
}

fn entry(line: &str, game: MatchGame) -> Option<Entry> {
    let [at, side, seen, act] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { return None };
    let (seen, at) = (seen.parse().ok()?, at.parse().ok()?);
    Some(Entry { by: side_named(side)?, seen, act: Act::parse(act, game)?, at })
}

fn remark(line: &str) -> Option<(Side, Remark)> {
    let (side, text) = line.split_once(' ')?;
    Some((side_named(side)?, Remark::new(text)?))
}

fn side_named(word: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| SIDES[side.index()] == word)
}

impl From<Contact> for ContactFile {
    fn from(contact: Contact) -> Self {
        Self {
            own_key: contact.own_key,
            password: Some(contact.password),
            by_letter: contact.is_by_letter,
            met: contact.met,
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
        let first_password = || Self::first_password(&file.own_key, file.invitation.as_ref());
        Self {
            own_key: file.own_key,
            password: file.password.unwrap_or_else(first_password),
            is_by_letter: file.by_letter,
            met: file.met,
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

serde_conv!(HexKey, Key, |key: &Key| HEXLOWER.encode(key), from_hex);
serde_conv!(HexPassword, Password, |password: &Password| HEXLOWER.encode(password), from_hex);

fn from_hex<const N: usize>(hex: String) -> Result<[u8; N], String> {
    let bytes = HEXLOWER.decode(hex.as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
    bytes.ok_or_else(|| format!("a key is not {} hexadecimal digits", 2 * N))
}
