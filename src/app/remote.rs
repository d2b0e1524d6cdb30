//! Keeps the open match connected, and its letter in its file, whatever screen is shown.

use std::sync::Arc;

use jiff::Timestamp;

use super::word_file::WordFile;
use crate::model::{Id, Link, Match, Matches, Trouble};
use crate::online::{Network, Plan, Protocol, Socket};
use crate::storage::{Claim, Store};

/// Keys get their turn after this many events, however fast the other copy sends.
const MOST_EVENTS_AT_ONCE: usize = 256;

#[derive(Default)]
pub struct Remote {
    /// It stands before `network`, so that it is dropped first.
    socket: Option<Box<dyn Socket>>,
    /// `None` in a build that cannot go online.
    pub network: Option<Box<dyn Network>>,
    protocol: Protocol,
    /// That of the open match.
    pub claim: Claim,
    pub word_file: Option<WordFile>,
    stage: Option<Stage>,
}

/// While this stays the same, what a screen remembers of the open match holds.
#[derive(PartialEq)]
struct Stage {
    id: Id,
    recoveries: u32,
    /// `None` until it has begun.
    contests: Option<usize>,
}

/// What the player is to be told of the events that were taken in.
#[derive(Default)]
pub struct Alerts {
    pub has_new_cue: bool,
    pub notice: Option<String>,
}

impl Remote {
    /// Closes any link, and opens that of the open match if it is online.
    pub fn connect(&mut self, matches: &mut Matches, store: &Store) {
        self.socket = None;
        self.protocol = Protocol::default();
        matches.link = Link::default();
        let Some(plan) = matches.online().and_then(plan_for) else { return };
        let files = store.reader();
        let opened = plan.and_then(|plan| {
            let network = self.network.as_mut().ok_or(Trouble::SmallBuild)?;
            Ok(network.open(plan, Arc::new(move || _ = files.wait_for_saves())))
        });
        matches.link = opened.as_ref().err().cloned().map_or(Link::Opening, Link::Stopped);
        self.socket = opened.ok();
    }

    /// Takes in what the network has for the open match.
    pub fn collect(&mut self, matches: &mut Matches, now: Timestamp) -> Alerts {
        let failure = self.word_file.as_ref().and_then(WordFile::next_failure);
        let (Some(socket), Some(played)) = (&mut self.socket, &mut matches.open) else {
            return Alerts { notice: failure, has_new_cue: false };
        };
        let (cue_before, heard_before) = (played.cue(), played.friends_count());
        let (recoveries_before, ..) = played.progress();
        let last_own_act = played.own_acts().last().map(|it| (played.own_count() - 1, it.clone()));
        for event in std::iter::from_fn(|| socket.next_event()).take(MOST_EVENTS_AT_ONCE) {
            let progress = |played: &Match| (played.begun().is_some(), played.friends_count());
            let before = progress(played);
            self.protocol.take(event, played, now);
            if let Some(Trouble::Foul(foul)) = self.protocol.link().trouble() {
                matches.foul = Some(foul.clone());
            } else if progress(played) != before {
                matches.foul = None;
            }
        }
        matches.link = self.protocol.link().clone();
        let has_recovered = played.progress().0 > recoveries_before;
        let series = played.series.as_ref();
        let has_given_way = series
            .zip(last_own_act)
            .is_some_and(|(it, (place, act))| it.has(place, &act) != Ok(true));
        let notice = if played.is_ended {
            Some(format!("{} has ended the match.", played.friend()))
        } else if has_given_way {
            Some("This copy was behind, and has caught up. Your earlier move stands, and not the one that you made meanwhile.".to_owned())
        } else {
            has_recovered.then(|| "This copy was behind, and has caught up.".to_owned())
        };
        let heard =
            series.map_or(&[][..], |it| it.shared_after(played.own_side().other(), heard_before));
        let has_talk = heard.iter().any(|entry| entry.act.remark().is_some());
        let has_new_cue = has_talk || (played.cue().is_some() && played.cue() != cue_before);
        Alerts { has_new_cue, notice: notice.or(failure) }
    }

    /// Whether the open match has come to another game since the last call, or got lost acts back.
    pub fn has_moved_on(&mut self, matches: &Matches) -> bool {
        let stage = matches.open.as_ref().map(|played| Stage {
            id: played.id.clone(),
            recoveries: played.progress().0,
            contests: played.begun().map(|series| series.checkpoint().contests),
        });
        let before = std::mem::replace(&mut self.stage, stage);
        before.zip(self.stage.as_ref()).is_some_and(|(was, is)| was.id == is.id && was != *is)
    }

    /// Tells the other copy what is new in the open match, which must have gone to the store before.
    pub fn send(&mut self, matches: &Matches) {
        if let Some(file) = &mut self.word_file
            && let Some(word) = matches.word_to_send()
        {
            file.write(word);
        }
        let (Some(socket), Some(played)) = (&mut self.socket, &matches.open) else { return };
        let orders = self.protocol.orders(played);
        if !orders.is_empty() {
            socket.carry_out(orders);
        }
        if played.is_ended || matches!(self.protocol.link(), Link::Stopped(_)) {
            self.socket = None;
        }
    }
}

fn plan_for(played: &Match) -> Option<Result<Plan, Trouble>> {
    let contact = played.contact.as_ref()?;
    Some(if played.is_hosted() { Ok(Plan::of_host(contact)) } else { Plan::of_guest(contact) })
}
