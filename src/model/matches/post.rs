//! Writing the letter of a match, and taking one in under the same checks as a message.

use jiff::Timestamp;

use super::act::{Entry, Foul};
use super::checkpoint::Checkpoint;
use super::letter::Letter;
use super::past::{Past, Voucher, digests};
use super::series::Series;
use super::single::Match;
use super::terms::{Side, Terms};
use crate::model::Name;

/// More acts wait for the next letter, so that this one can still be pasted.
const MOST_BYTES_OF_ACTS: usize = 2_000;

/// Why a letter changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LetterError {
    #[error("you already have that letter")]
    Repeated,
    #[error("that letter is late: you already have a newer one")]
    Late,
    #[error("that letter is out of order: paste the earlier ones first, your own too")]
    Early,
    #[error("that is your own letter: send it to your friend")]
    Own,
    #[error("that letter is for another match")]
    OtherMatch,
    #[error("that letter is for a match that has been ended")]
    Ended,
    #[error("that letter is for a game that only a newer pegfall can play")]
    Newer,
    #[error(
        "that letter follows other moves than yours. If this copy lost some, paste your own letters"
    )]
    OtherPast,
    #[error("that letter is refused: the copy that wrote it {0}")]
    Foul(#[from] Foul),
}

impl Match {
    /// What the other copy has yet to be told. Without acts, it says only what has arrived here.
    pub fn letter(&self) -> Option<Letter> {
        let (series, contact, by) =
            (self.series.as_ref()?, self.contact.as_ref()?, self.own_side());
        let first = series.count(by) - self.undelivered().len();
        let mut bytes = 0;
        let fits = |(_, words): &(usize, String)| {
            bytes += words.len();
            bytes <= MOST_BYTES_OF_ACTS
        };
        let acts = self.undelivered().iter().map(|it| (it.seen, it.act.to_string()));
        let acts: Vec<_> = acts.take_while(fits).collect();
        let last = (!acts.is_empty()).then(|| first + acts.len() - 1);
        let voucher =
            last.map(|last| self.own_vouchers().swap_remove(last - series.start().acts_of(by)));
        let invites = self.is_hosted() && contact.met.is_none();
        let is_unknown =
            invites || (!self.is_hosted() && first == 0 && contact.invitation.is_none());
        let name = self.seats[by.index()].name().filter(|_| is_unknown);
        let letter = Letter {
            by,
            terms: invites.then(|| series.start().terms.to_string()),
            name: name.map_or("", Name::as_str).to_owned(),
            first,
            saved: series.count(by.other()),
            acts,
            voucher: voucher.map_or(Voucher(Vec::new()), Voucher::shortened),
            digest: last.and_then(|last| digest_at(series, by, last)).unwrap_or_default(),
            tag: [0; 8],
        };
        Some(letter.signed(&contact.password))
    }

    /// Whether the match goes by letter, and the other copy waits for one.
    pub fn owes_a_letter(&self) -> bool {
        let invites_to_move = self.met().is_none() && self.cue().is_none();
        self.is_by_letter() && !self.is_ended && (!self.undelivered().is_empty() || invites_to_move)
    }

    /// Whether `letter` belongs to this match, from either side.
    pub fn has_key_of(&self, letter: &Letter) -> bool {
        self.contact.as_ref().is_some_and(|contact| letter.is_signed_with(&contact.password))
    }

    /// Takes in all of a letter, or else changes nothing. The match then goes on by letter.
    pub fn take_letter(&mut self, letter: &Letter, now: Timestamp) -> Result<(), LetterError> {
        if !self.has_key_of(letter) {
            return Err(LetterError::OtherMatch);
        }
        if self.is_ended {
            return Err(LetterError::Ended);
        }
        let mut played = self.clone();
        if letter.by == self.own_side() {
            played.take_own_letter(letter, now)?;
        } else {
            played.take_friends_letter(letter, now)?;
        }
        played.change_contact(|contact| contact.is_by_letter = true);
        *self = played;
        Ok(())
    }

    fn take_friends_letter(&mut self, letter: &Letter, now: Timestamp) -> Result<(), LetterError> {
        if let Some(terms) = &letter.terms {
            self.accept_start(&Checkpoint::first(Terms::parse(terms).ok_or(LetterError::Newer)?))?;
        }
        let name = Name::optional(&letter.name).map_err(Foul::from)?;
        let is_first = self.met().is_none();
        if is_first {
            self.name_friend(name);
        }
        let (own, held) = (self.own_count(), self.friends_count());
        let delivered = own - self.undelivered().len();
        if self.series.is_none() || letter.first > held || letter.saved > own {
            return Err(LetterError::Early);
        }
        for ((seen, words), place) in letter.acts.iter().zip(letter.first..) {
            self.hear(place, *seen, words, now)?;
        }

        let end = letter.first + letter.acts.len();
        if end > held {
            let digest = self.series.as_ref().and_then(|it| digest_at(it, letter.by, end - 1));
            if digest != Some(letter.digest) {
                return Err(LetterError::OtherPast);
            }
            self.change_contact(|contact| contact.friends_voucher = Some(letter.voucher.clone()));
        } else if end < held {
            return Err(LetterError::Late);
        } else if !is_first && letter.saved <= delivered {
            return Err(LetterError::Repeated);
        }
        self.change_contact(|contact| {
            contact.delivered = delivered.max(letter.saved);
            contact.met = Some(now);
        });
        Ok(())
    }

    /// A copy that has lost acts takes them back from its own letter, on the word of its voucher.
    fn take_own_letter(&mut self, letter: &Letter, now: Timestamp) -> Result<(), LetterError> {
        let (by, mut series) = (letter.by, self.series.clone().ok_or(LetterError::Early)?);
        let mut is_behind = false;
        for (&(seen, ref words), place) in letter.acts.iter().zip(letter.first..) {
            if place < series.start().acts_of(by) {
                continue;
            }
            if place > series.count(by) || seen > series.count(by.other()) {
                return Err(LetterError::Early);
            }
            let entry = Entry { by, seen, act: series.read(by, place, words)?, at: now };
            if series.has(place, &entry) != Ok(true) {
                series = series.cut(by, place)?;
                series.apply(entry)?;
                is_behind = true;
            }
        }
        if !is_behind {
            return Err(LetterError::Own);
        }
        let past = Past { series, voucher: Some(letter.voucher.clone()), holders_voucher: None };
        self.catch_up(&past, now).map_err(|_| Foul::InventedPast.into())
    }
}

fn digest_at(series: &Series, side: Side, place: usize) -> Option<[u8; 2]> {
    let in_log = place.checked_sub(series.start().acts_of(side))?;
    digests(series, side, series.checkpoints()).nth(in_log)?.first_chunk().copied()
}
