//! What is said on one connection.
//!
//! After the greetings each copy sends all of its own acts, from the first, and then each new one.
//! The other compares those that it has, and checks the rest under the rules. So a connection can
//! break at any point, and the next one needs to know nothing of it.

use std::cmp::Ordering;

use jiff::Timestamp;

use super::message::{Farewell, Message, VERSION};
use super::network::ConnectionId;
use crate::model::{Act, Entry, Foul, Key, Match, Name, Series, Terms, Trouble};

pub struct Conversation {
    pub connection: ConnectionId,
    stage: Stage,
    /// How many acts each copy has sent on it.
    sent: usize,
    heard: usize,
    /// The counts in the last `Saved` of each.
    saved_here: Option<usize>,
    saved_there: Option<usize>,
}

pub enum Stage {
    /// A guest waits for the terms.
    AwaitingWelcome,
    /// A host waits for this caller to accept them.
    AwaitingConsent(Key, Option<Name>),
    Playing,
}

/// Why a connection is given up.
pub struct Parting {
    pub trouble: Trouble,
    pub farewell: Option<Farewell>,
}

impl From<Foul> for Parting {
    fn from(foul: Foul) -> Self {
        Self { trouble: Trouble::Foul(foul), farewell: Some(Farewell::Foul) }
    }
}

impl Conversation {
    pub fn new(connection: ConnectionId, stage: Stage) -> Self {
        Self { connection, stage, sent: 0, heard: 0, saved_here: None, saved_there: None }
    }

    pub fn hear(&mut self, line: &[u8], played: &mut Match, now: Timestamp) -> Result<(), Parting> {
        match (Message::decode(line)?, &self.stage) {
            (Message::Bye { reason }, _) => {
                let is_known = !matches!(self.stage, Stage::AwaitingConsent(..));
                if reason == Farewell::Ended && is_known {
                    played.end(now);
                }
                return Err(Parting { trouble: trouble_of(reason), farewell: None });
            }
            (Message::Welcome { version, terms, name, acts }, Stage::AwaitingWelcome) => {
                let name = check_greeting(version, &name, acts, played)?;
                accept_terms(&terms, name, played)?;
            }
            (Message::Saved { acts }, Stage::AwaitingConsent(caller, name)) => {
                let (caller, name) = (*caller, name.clone());
                self.note_saved(acts, played)?;
                if played.begun().is_none() {
                    played.change_contact(|contact| contact.guest_key = Some(caller));
                    played.name_friend(name);
                }
            }
            (Message::Saved { acts }, Stage::Playing) => self.note_saved(acts, played)?,
            (Message::Act { seen, act }, Stage::Playing) => {
                self.take_act(seen, &act, played, now)?
            }
            _ => return Err(Foul::Garbled.into()),
        }
        self.stage = Stage::Playing;
        Ok(())
    }

    fn note_saved(&mut self, acts: usize, played: &mut Match) -> Result<(), Foul> {
        if acts > played.own_acts().len() {
            return Err(Foul::RewrittenPast);
        }
        if self.saved_there >= Some(acts) {
            return Err(Foul::Flood);
        }
        self.saved_there = Some(acts);
        played.change_contact(|contact| contact.delivered = acts);
        Ok(())
    }

    fn take_act(
        &mut self,
        seen: usize,
        words: &str,
        played: &mut Match,
        now: Timestamp,
    ) -> Result<(), Foul> {
        let game = played.series.as_ref().expect("the terms came first").terms().game;
        let act = Act::parse(words, game).filter(|act| act.is_shared()).ok_or(Foul::Garbled)?;
        match played.friends_acts().get(self.heard) {
            Some(known) if (known.seen, known.act) == (seen, act) => {}
            Some(_) => return Err(Foul::RewrittenPast),
            None => played.take_in(Entry { by: played.own_side().other(), seen, act, at: now })?,
        }
        self.heard += 1;
        Ok(())
    }

    /// What the other copy has yet to be told.
    pub fn catch_up(&mut self, played: &Match) -> Vec<Message> {
        let mut messages = Vec::new();
        if !matches!(self.stage, Stage::Playing) {
            return messages;
        }
        let acts = played.friends_acts().len();
        if self.saved_here.replace(acts) != Some(acts) {
            messages.push(Message::Saved { acts });
        }
        for entry in &played.own_acts()[self.sent..] {
            messages.push(Message::Act { seen: entry.seen, act: entry.act.to_string() });
        }
        self.sent = played.own_acts().len();
        messages
    }
}

/// The other side's name, if its greeting is in order.
pub fn check_greeting(
    version: u32,
    name: &str,
    acts: usize,
    played: &Match,
) -> Result<Option<Name>, Parting> {
    let (trouble, farewell) = match version.cmp(&VERSION) {
        Ordering::Greater => (Trouble::NewerFriend, Farewell::TooNew),
        Ordering::Less => (Trouble::OlderFriend, Farewell::TooOld),
        Ordering::Equal if acts < played.friends_acts().len() => {
            return Err(Foul::RewrittenPast.into());
        }
        Ordering::Equal => return Ok(Name::optional(name).map_err(Foul::from)?),
    };
    Err(Parting { trouble, farewell: Some(farewell) })
}

fn accept_terms(words: &str, hosts_name: Option<Name>, played: &mut Match) -> Result<(), Parting> {
    match (Terms::parse(words), &played.series) {
        (terms, Some(series)) if terms.as_ref() == Some(series.terms()) => {}
        (_, Some(_)) => return Err(Foul::RewrittenPast.into()),
        (Some(terms), None) => {
            played.series = Some(Series::new(terms));
            played.name_friend(hosts_name);
        }
        (None, None) => {
            return Err(Parting {
                trouble: Trouble::NewerFriend,
                farewell: Some(Farewell::TooNew),
            });
        }
    }
    Ok(())
}

fn trouble_of(reason: Farewell) -> Trouble {
    match reason {
        Farewell::Ended => Trouble::FriendEnded,
        Farewell::Taken => Trouble::Taken,
        Farewell::TooNew => Trouble::OlderFriend,
        Farewell::TooOld => Trouble::NewerFriend,
        Farewell::Foul => Trouble::Accused,
    }
}
