//! What is said on one connection, as one JSON object to a line.
//!
//! After the greetings each copy hands back the past that it holds for the other, which catches up
//! if it was behind. Then each sends the acts of its own that its log has, and each new one. The
//! other compares those that it has, and checks the rest under the rules. So a connection can break at
//! any point, and the next one needs to know nothing of it.

use std::cmp::Ordering;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as};

use super::ConnectionId;
use crate::model::{
    Checkpoint, Entry, Foul, Key, Match, Name, Password, Past, Series, Trouble, Voucher,
};

/// It rises with any change that an older copy would misread. New rules need none, since a copy
/// refuses terms that it does not know.
pub const VERSION: u32 = 3;
/// The longest line, with its end.
pub const MOST_LINE_BYTES: usize = 1024;
/// No honest log is longer.
const MOST_PAST_LINES: usize = 10_000;

/// Every version keeps the fields of the two greetings that have no default here.
#[serde_as]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "say", rename_all = "snake_case")]
pub enum Message {
    /// The guest's first line.
    Hello {
        version: u32,
        password: Password,
        #[serde(default)]
        name: String,
    },
    /// The host's first line.
    Welcome {
        version: u32,
        /// The checkpoint at which its log begins. At first that is the terms alone.
        #[serde(default)]
        terms: String,
        #[serde(default)]
        name: String,
    },
    /// The checkpoint at which the [`Past`] begins that the sender holds for the receiver.
    Start { checkpoint: String },
    /// The next act of that past.
    Past { is_yours: bool, seen: usize, act: String },
    /// The end of that past, with its two vouchers. A guest accepts the terms by it.
    Vouchers {
        #[serde_as(as = "Option<DisplayFromStr>")]
        yours: Option<Voucher>,
        #[serde_as(as = "Option<DisplayFromStr>")]
        mine: Option<Voucher>,
    },
    /// The sender's next act, as in [`Entry`].
    Act {
        seen: usize,
        act: String,
        #[serde_as(as = "DisplayFromStr")]
        voucher: Voucher,
    },
    /// The sender has forgotten its acts before the next one, and they were this many.
    Skip { acts: usize },
    /// How many of the receiver's acts the sender has saved.
    Saved { acts: usize },
    /// The last line.
    Bye { reason: Farewell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// The sender has ended the match for good.
    Ended,
    /// Someone else has joined.
    Taken,
    /// The sender does not know the receiver's version or terms.
    TooNew,
    TooOld,
    Foul,
    /// The sender is behind, and cannot catch up by itself.
    Behind,
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("a message is text and numbers");
        line.push(b'\n');
        line
    }

    pub fn decode(line: &[u8]) -> Result<Self, Foul> {
        if line.len() > MOST_LINE_BYTES {
            return Err(Foul::Oversized);
        }
        serde_json::from_slice(line).map_err(|_| Foul::Garbled)
    }
}

pub struct Conversation {
    pub connection: ConnectionId,
    stage: Stage,
    has_sent_past: bool,
    past_lines_heard: usize,
    /// How many acts of each copy come before the next one that it sends.
    sent: usize,
    heard: usize,
    /// The counts in the last `Saved` of each.
    saved_here: Option<usize>,
    saved_there: Option<usize>,
}

enum Stage {
    /// A guest waits for the terms.
    AwaitingWelcome,
    /// The past is arriving. On a host, `caller` is the key and the name of its sender.
    HearingPast {
        series: Box<Series>,
        caller: Option<(Key, Option<Name>)>,
    },
    Playing,
}

/// Why a connection is given up.
pub struct Parting {
    pub trouble: Trouble,
    pub farewell: Option<Farewell>,
}

impl<T: Into<Trouble>> From<T> for Parting {
    fn from(trouble: T) -> Self {
        let trouble = trouble.into();
        let farewell = match trouble {
            Trouble::NewerFriend => Farewell::TooNew,
            Trouble::OlderFriend => Farewell::TooOld,
            Trouble::Unproven(_) | Trouble::CodeLost => Farewell::Behind,
            _ => Farewell::Foul,
        };
        Self { trouble, farewell: Some(farewell) }
    }
}

impl Conversation {
    pub fn of_guest(connection: ConnectionId) -> Self {
        Self {
            connection,
            stage: Stage::AwaitingWelcome,
            has_sent_past: false,
            past_lines_heard: 0,
            sent: 0,
            heard: 0,
            saved_here: None,
            saved_there: None,
        }
    }

    pub fn of_host(
        connection: ConnectionId,
        start: Checkpoint,
        caller: (Key, Option<Name>),
    ) -> Self {
        let series = Box::new(Series::new(start));
        let stage = Stage::HearingPast { series, caller: Some(caller) };
        Self { stage, ..Self::of_guest(connection) }
    }

    /// Whether each copy has accepted the past that the other holds.
    pub fn is_in_step(&self) -> bool {
        self.saved_there.is_some()
    }

    pub fn hear(&mut self, line: &[u8], played: &mut Match, now: Timestamp) -> Result<(), Parting> {
        let friend = played.own_side().other();
        self.past_lines_heard += usize::from(matches!(self.stage, Stage::HearingPast { .. }));
        if self.past_lines_heard > MOST_PAST_LINES {
            return Err(Foul::Flood.into());
        }
        match (Message::decode(line)?, &mut self.stage) {
            (Message::Bye { reason }, _) => {
                let is_from_friend = !played.is_hosted() || has_guest(played);
                if reason == Farewell::Ended && is_from_friend {
                    played.end(now);
                }
                return Err(Parting { trouble: trouble_of(reason), farewell: None });
            }
            (Message::Welcome { version, terms, name }, Stage::AwaitingWelcome) => {
                let name = check_greeting(version, &name)?;
                let start = Checkpoint::parse(&terms).ok_or(Trouble::NewerFriend)?;
                played.accept_start(&start)?;
                if played.met().is_none() {
                    played.name_friend(name);
                }
                self.stage =
                    Stage::HearingPast { series: Box::new(Series::new(start)), caller: None };
            }
            (Message::Start { checkpoint }, Stage::HearingPast { series, .. }) => {
                let start = Checkpoint::parse(&checkpoint).ok_or(Trouble::NewerFriend)?;
                played.accept_start(&start)?;
                **series = Series::new(start);
            }
            (Message::Past { is_yours, seen, act }, Stage::HearingPast { series, .. }) => {
                let by = if is_yours { friend.other() } else { friend };
                let act = series.read(by, series.count(by), &act)?;
                series.apply(Entry { by, seen, act, at: now })?;
            }
            (Message::Vouchers { yours, mine }, Stage::HearingPast { series, caller }) => {
                let series = (**series).clone();
                // The name comes first, since the games that come back are stored with it.
                let mut met = played.clone();
                if let Some((key, name)) = caller.take().filter(|_| !has_guest(played)) {
                    met.change_contact(|contact| contact.guest_key = Some(key));
                    met.name_friend(name.filter(|_| played.met().is_none()));
                }
                met.change_contact(|contact| contact.met = Some(now));
                met.catch_up(&Past { series, voucher: yours, holders_voucher: mine }, now)?;
                *played = met;
                self.stage = Stage::Playing;
            }
            (Message::Saved { acts }, Stage::Playing) => self.note_saved(acts, played)?,
            (Message::Skip { acts }, Stage::Playing) => {
                if !(self.heard + 1..=played.friends_count()).contains(&acts) {
                    return Err(Foul::RewrittenPast.into());
                }
                self.heard = acts;
            }
            (Message::Act { seen, act, voucher }, Stage::Playing) => {
                played.hear(self.heard, seen, &act, now)?;
                self.heard += 1;
                if self.heard == played.friends_count() {
                    played.change_contact(|contact| {
                        contact.friends_voucher = Some(voucher);
                        contact.met = Some(now);
                    });
                }
            }
            _ => return Err(Foul::Garbled.into()),
        }
        Ok(())
    }

    fn note_saved(&mut self, acts: usize, played: &mut Match) -> Result<(), Foul> {
        if acts > played.own_count() {
            return Err(Foul::RewrittenPast);
        }
        if self.saved_there >= Some(acts) {
            return Err(Foul::Flood);
        }
        self.saved_there = Some(acts);
        played.change_contact(|contact| contact.delivered = acts);
        Ok(())
    }

    /// What the other copy has yet to be told.
    pub fn news(&mut self, played: &Match) -> Vec<Message> {
        let mut messages = Vec::new();
        if !matches!(self.stage, Stage::AwaitingWelcome) && !self.has_sent_past {
            self.has_sent_past = true;
            messages = past_in(played);
        }
        if !matches!(self.stage, Stage::Playing) {
            return messages;
        }
        let acts = played.friends_count();
        if self.saved_here.replace(acts) != Some(acts) {
            messages.push(Message::Saved { acts });
        }
        let forgotten = played.own_count() - played.own_acts().len();
        if self.sent < forgotten {
            self.sent = forgotten;
            messages.push(Message::Skip { acts: forgotten });
        }
        if self.sent < played.own_count() {
            let own = played.own_acts().iter().zip(played.own_vouchers());
            for (Entry { seen, act, .. }, voucher) in own.skip(self.sent - forgotten) {
                messages.push(Message::Act { seen: *seen, act: act.to_string(), voucher });
            }
            self.sent = played.own_count();
        }
        messages
    }
}

/// The lines that hand back the friend's acts, with those of this side that they had seen.
fn past_in(played: &Match) -> Vec<Message> {
    let series = played.series.as_ref().expect("the terms came first");
    let [own, friend] = played.sides_from_here();
    let seen_by_friend = series.seen_by(friend);
    let mut messages = vec![Message::Start { checkpoint: series.start().to_string() }];
    for (place, Entry { by, seen, act, .. }) in series.placed() {
        if *by == friend || place < seen_by_friend {
            messages.push(Message::Past {
                is_yours: *by == friend,
                seen: *seen,
                act: act.to_string(),
            });
        }
    }
    let seen_in_log = seen_by_friend.saturating_sub(series.start().acts_of(own));
    messages.push(Message::Vouchers {
        yours: played.contact.as_ref().and_then(|contact| contact.friends_voucher.clone()),
        mine: played.own_vouchers().into_iter().take(seen_in_log).next_back(),
    });
    messages
}

/// The other side's name, if its greeting is in order.
pub fn check_greeting(version: u32, name: &str) -> Result<Option<Name>, Trouble> {
    match version.cmp(&VERSION) {
        Ordering::Greater => Err(Trouble::NewerFriend),
        Ordering::Less => Err(Trouble::OlderFriend),
        Ordering::Equal => Ok(Name::optional(name).map_err(Foul::from)?),
    }
}

fn has_guest(played: &Match) -> bool {
    played.contact.as_ref().is_some_and(|contact| contact.guest_key.is_some())
}

fn trouble_of(reason: Farewell) -> Trouble {
    match reason {
        Farewell::Ended => Trouble::FriendEnded,
        Farewell::Taken => Trouble::Taken,
        Farewell::TooNew => Trouble::OlderFriend,
        Farewell::TooOld => Trouble::NewerFriend,
        Farewell::Foul => Trouble::Accused,
        Farewell::Behind => Trouble::FriendBehind,
    }
}
