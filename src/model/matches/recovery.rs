//! A copy that is behind takes its lost acts back from the [`Past`] that the other holds.

use jiff::Timestamp;

use super::Trouble;
use super::act::{Act, Entry, Foul, Mark};
use super::codes::Codes;
use super::past::{Past, Voucher};
use super::series::Series;
use super::single::Match;
use crate::model::GameChange;

impl Match {
    /// One for each of [`Match::own_acts`]. There are none at one keyboard.
    pub fn own_vouchers(&self) -> Vec<Voucher> {
        let (Some(series), Some(contact)) = (&self.series, &self.contact) else {
            return Vec::new();
        };
        Voucher::all(series, self.own_side(), &contact.own_key)
    }

    /// Compares the acts of this side that the other copy holds, and takes those that were lost here.
    pub fn catch_up(&mut self, past: &Past, now: Timestamp) -> Result<(), Trouble> {
        let Some(contact) = self.contact.as_ref().filter(|_| !self.lacking(past).is_empty()) else {
            return Ok(());
        };
        match &past.voucher {
            Some(it) if it.proves(&past.series, self.own_side(), &contact.own_key) => {
                self.recover(past, now)
            }
            None if contact.predates_vouchers => {
                // The player is not asked about a past that could not be taken anyway.
                self.recovered(past, now)?;
                Err(Trouble::Unproven(Box::new(past.clone())))
            }
            _ => Err(Foul::InventedPast.into()),
        }
    }

    /// The acts of this side in `past`, from the first that this copy does not have.
    pub fn lacking<'p>(&self, past: &'p Past) -> &'p [Entry] {
        let Some(series) = &self.series else { return &[] };
        let held = past.series.shared_by(self.own_side());
        let places = past.series.start().acts_of(self.own_side())..;
        let is_known = |(entry, place): &(&Entry, usize)| series.has(*place, entry) == Ok(true);
        &held[held.iter().zip(places).take_while(is_known).count()..]
    }

    /// Takes `past` for true, on the word of a voucher or of the player, or else changes nothing.
    pub fn recover(&mut self, past: &Past, now: Timestamp) -> Result<(), Trouble> {
        *self = self.recovered(past, now)?;
        Ok(())
    }

    fn recovered(&self, past: &Past, now: Timestamp) -> Result<Self, Trouble> {
        let mut played = self.clone();
        let lacking = self.lacking(past).len();
        if lacking == 0 {
            return Ok(played);
        }
        let [own, friend] = self.sides_from_here();
        if self.has_reached(past) {
            played.drop_own_acts_after(past.series.count(own) - lacking)?;
        } else if past.voucher.is_some() && past.series.count(friend) >= self.friends_count() {
            // The contests in between are forgotten on both sides, but for their score.
            played.series = Some(Series::new(past.series.start().clone()));
        } else {
            return Err(Foul::RewrittenPast.into());
        }
        for (place, entry) in past.series.placed() {
            if !played.series.as_ref().ok_or(Foul::OutOfTurn)?.has(place, entry)? {
                played.apply(Entry { at: now, ..entry.clone() })?;
            }
        }
        let has_more_of_friend = played.friends_count() > self.friends_count();
        played.change_contact(|contact| {
            contact.recoveries = contact.recoveries.saturating_add(1);
            if has_more_of_friend {
                contact.friends_voucher.clone_from(&past.holders_voucher);
            }
        });
        played.recover_hidden_code(past.voucher.as_ref(), now).ok_or(Trouble::CodeLost)?;
        Ok(played)
    }

    /// Whether this copy has come as far as the checkpoint at which `past` begins.
    fn has_reached(&self, past: &Past) -> bool {
        let start = past.series.start();
        let has_passed = |own: &Series| start.contests < own.start().contests;
        self.series.as_ref().is_some_and(|own| has_passed(own) || own.checkpoints().contains(start))
    }

    /// Forgets what was played here in ignorance of the lost acts, and the result that it gave.
    fn drop_own_acts_after(&mut self, kept: usize) -> Result<(), Foul> {
        let before = self.finished_game();
        self.series = self.series.as_ref().map(|it| it.cut(self.own_side(), kept)).transpose()?;
        let after = self.finished_game();
        if let Some(before) = before.filter(|before| Some(before) != after.as_ref()) {
            let after = after.filter(|after| after.id == before.id);
            self.note_change().push(GameChange { before: Some(before), after });
        }
        Ok(())
    }

    /// Keeps this side's hidden code again, and makes the moves that it owes. `None` if it is lost.
    fn recover_hidden_code(&mut self, voucher: Option<&Voucher>, now: Timestamp) -> Option<()> {
        let hidden = self.series.as_ref()?.contest().codes().and_then(Codes::unrevealed);
        let Some(code) = hidden.filter(|code| self.is_here(code.maker)) else { return Some(()) };
        let key = &self.contact.as_ref()?.own_key;
        let secret = code.secret.or_else(|| voucher?.secret(&code.seal, code.rules.size(), key))?;
        self.act(self.own_side(), Act::Mark(Mark::Keep(secret)), now).ok()
    }
}
