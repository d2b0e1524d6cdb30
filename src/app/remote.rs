//! Keeps the open match connected, whatever screen is shown.

use std::sync::Arc;

use jiff::Timestamp;

use crate::model::{Link, Match, Matches, Trouble};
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
}

/// What the player is to be told of the events that were taken in.
#[derive(Default)]
pub struct Alerts {
    pub has_new_cue: bool,
    pub notice: Option<String>,
    /// Lost acts have come back, so what a screen remembers of the match may no longer hold.
    pub has_recovered: bool,
}

impl Remote {
    /// Closes any link, and opens that of the open match if it is online.
    pub fn connect(&mut self, matches: &mut Matches, store: &Store) {
        self.socket = None;
        self.protocol = Protocol::default();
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
        let (Some(socket), Some(played)) = (&mut self.socket, &mut matches.open) else {
            return Alerts::default();
        };
        let cue_before = played.cue();
        let (recoveries_before, _) = played.progress();
        let last_own_act = played.own_acts().iter().copied().enumerate().next_back();
        for event in std::iter::from_fn(|| socket.next_event()).take(MOST_EVENTS_AT_ONCE) {
            let progress = |played: &Match| (played.begun().is_some(), played.friends_acts().len());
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
        let notice = if played.is_ended {
            Some(format!("{} has ended the match.", played.friend()))
        } else if last_own_act.is_some_and(|(place, it)| played.own_acts().get(place) != Some(&it))
        {
            Some("This copy was behind, and has caught up. Your earlier move stands, and not the one that you made meanwhile.".to_owned())
        } else {
            has_recovered.then(|| "This copy was behind, and has caught up.".to_owned())
        };
        Alerts {
            has_new_cue: played.cue().is_some() && played.cue() != cue_before,
            notice,
            has_recovered,
        }
    }

    /// Tells the other copy what is new in the open match, which must have gone to the store before.
    pub fn send(&mut self, matches: &Matches) {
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
