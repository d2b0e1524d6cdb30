//! All that two people have done in a match, and how it therefore stands.
//!
//! Each copy applies its own acts at once, and the other's as they arrive. So two acts can cross on
//! the way, and be applied in opposite orders. These rules make both orders come to the same:
//!
//! - Only one side has the move, and a side whose offer is open does nothing until it is answered.
//! - A move or a resignation closes any offer, also one that it crosses.
//! - Two offers that meet are an agreement if they are alike, and else both lapse.
//! - A move that crosses a resignation is still played, and a result on the board stands.
//! - If both resign, it is a draw.

use jiff::Timestamp;

use super::act::{Act, Foul, Mark, Proposal, TurnAct};
use super::contest::Contest;
use super::terms::{Side, Terms, Verdict};
use crate::model::{Refusal, Tally};

/// For each side: over ninety full games of Connect Four. With the limit on the notes that a copy
/// makes for itself, it keeps a match's file within the size of any other.
const MOST_SHARED_ACTS: usize = 2_000;
const MOST_MARKS: usize = 2_000;
/// The rules let a side do at most five things before it must hear from the other.
const MOST_IN_A_ROW: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub by: Side,
    /// How many of the other side's acts had arrived when this was done.
    pub seen: usize,
    pub act: Act,
    /// When this copy took it in.
    pub at: Timestamp,
}

impl Entry {
    /// Whether both record one act, though perhaps in two copies.
    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.by, self.seen, self.act) == (other.by, other.seen, other.act)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub by: Side,
    pub proposal: Proposal,
}

/// What became of the last offer, until the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Agreed(Proposal),
    Declined(Offer),
    /// Two different offers met.
    Lapsed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    terms: Terms,
    log: Vec<Entry>,
    records: [SideRecord; 2],
    /// The results before the present contest, with the first side's wins first.
    tally: Tally,
    contest: Contest,
    is_draw_agreed: bool,
    offer: Option<Offer>,
    news: Option<News>,
    /// When the present contest was first and last played in.
    times: Option<(Timestamp, Timestamp)>,
}

/// What one side has shared. Its acts are numbered from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct SideRecord {
    shared: Vec<Entry>,
    /// The number of its latest move or resignation.
    last_turn: usize,
    /// The number of the act that resigned the present contest.
    resignation: Option<usize>,
}

impl Series {
    pub fn new(terms: Terms) -> Self {
        Self {
            contest: Contest::first(&terms),
            terms,
            log: Vec::new(),
            records: Default::default(),
            tally: Tally::default(),
            is_draw_agreed: false,
            offer: None,
            news: None,
            times: None,
        }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// In the order of this copy. Applying them to a new series makes this one again.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The acts of `side` that both copies are to have, in order.
    pub fn shared_by(&self, side: Side) -> &[Entry] {
        &self.records[side.index()].shared
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// How many contests came before the present one.
    pub fn rematches(&self) -> usize {
        (self.tally.wins[0] + self.tally.wins[1] + self.tally.draws) as usize
    }

    pub(super) fn earlier_tally(&self) -> Tally {
        self.tally
    }

    /// The results so far, with the first side's wins first.
    pub fn tally(&self) -> Tally {
        let mut tally = self.tally;
        match self.checked_verdict() {
            Some(Verdict::Won(side)) => tally.wins[side.index()] += 1,
            Some(Verdict::Drawn) => tally.draws += 1,
            None => {}
        }
        tally
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    pub fn news(&self) -> Option<News> {
        self.news
    }

    pub(super) fn times(&self) -> Option<(Timestamp, Timestamp)> {
        self.times
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.contest.verdict().or(self.concession())
    }

    /// The verdict, once the answers to every code have been checked. A liar's never counts.
    pub fn checked_verdict(&self) -> Option<Verdict> {
        let is_checked = self.contest.codes().is_none_or(|codes| codes.unrevealed().is_none());
        self.verdict().filter(|_| is_checked)
    }

    /// The result that was chosen, by resigning or agreeing.
    pub fn concession(&self) -> Option<Verdict> {
        match self.records.each_ref().map(|record| record.resignation.is_some()) {
            [true, true] => Some(Verdict::Drawn),
            [true, false] => Some(Verdict::Won(Side::Second)),
            [false, true] => Some(Verdict::Won(Side::First)),
            [false, false] => self.is_draw_agreed.then_some(Verdict::Drawn),
        }
    }

    /// Who has the move, unless the contest is over.
    pub fn turn(&self) -> Option<Side> {
        self.verdict().is_none().then(|| self.contest.turn())
    }

    /// The answer or the reveal that this copy owes.
    pub(super) fn owed_move(&self, at: Timestamp) -> Option<Entry> {
        let (by, turn) = self.contest.codes()?.owed_move(self.concession().is_some())?;
        Some(Entry { by, seen: self.shared_by(by.other()).len(), act: Act::Move(turn), at })
    }

    /// Whether it already has `entry` as the act of its side at `place`, from 0. Another act there
    /// is a foul.
    pub fn has(&self, place: usize, entry: &Entry) -> Result<bool, Foul> {
        match self.shared_by(entry.by).get(place) {
            Some(known) if !known.is_same_as(entry) => Err(Foul::RewrittenPast),
            known => Ok(known.is_some()),
        }
    }

    /// The series with only the first `kept` acts of `side`, unless the other side has seen more.
    pub(super) fn cut(&self, side: Side, kept: usize) -> Result<Self, Foul> {
        let mut series = Self::new(self.terms.clone());
        for &entry in &self.log {
            if !entry.act.is_shared() {
                // A mark goes if what it marks has gone.
                let _ = series.apply(entry);
            } else if entry.by != side || series.shared_by(side).len() < kept {
                series.apply(entry)?;
            }
        }
        Ok(series)
    }

    /// Takes in an act, or refuses and changes nothing.
    pub fn apply(&mut self, entry: Entry) -> Result<(), Foul> {
        if entry.act.is_shared() {
            self.check_order(&entry)?;
        }
        let crosses_a_turn = self.records[entry.by.other().index()].last_turn > entry.seen;
        match entry.act {
            Act::Move(turn) => self.play(&entry, turn)?,
            Act::Resign => self.resign(&entry, crosses_a_turn)?,
            Act::Propose(_) if crosses_a_turn => {}
            Act::Propose(proposal) => self.propose(&entry, proposal)?,
            Act::Decline => {
                let offer = self.offer.take().ok_or(Refusal::NoOffer)?;
                self.news = Some(News::Declined(offer));
            }
            Act::Mark(mark) => self.mark(mark)?,
        }
        if entry.act.is_shared() {
            self.records[entry.by.index()].shared.push(entry);
        }
        self.log.push(entry);
        Ok(())
    }

    fn check_order(&self, entry: &Entry) -> Result<(), Foul> {
        let earlier = self.shared_by(entry.by);
        if earlier.len() >= MOST_SHARED_ACTS {
            return Err(Foul::Full);
        }
        let could_have_seen =
            earlier.last().map_or(0, |last| last.seen)..=self.shared_by(entry.by.other()).len();
        if !could_have_seen.contains(&entry.seen) {
            return Err(Foul::RewrittenPast);
        }
        if earlier.iter().rev().take_while(|it| it.seen == entry.seen).count() >= MOST_IN_A_ROW {
            return Err(Foul::Flood);
        }
        if self.offer.is_some_and(|offer| offer.by == entry.by) {
            return Err(Foul::OfferOpen);
        }
        Ok(())
    }

    fn play(&mut self, entry: &Entry, turn: TurnAct) -> Result<(), Foul> {
        let is_conceded = self.concession().is_some();
        let crosses_a_resignation = self.records[entry.by.index()].resignation.is_none()
            && self.records[entry.by.other().index()].resignation > Some(entry.seen);
        if is_conceded && !crosses_a_resignation && !matches!(turn, TurnAct::Reveal(_)) {
            return Err(Refusal::GameOver.into());
        }
        self.contest.play(entry.by, turn, is_conceded, entry.at)?;
        self.note_turn(entry);
        Ok(())
    }

    fn resign(&mut self, entry: &Entry, crosses_a_turn: bool) -> Result<(), Refusal> {
        let has_resigned = self.records[entry.by.index()].resignation.is_some();
        if has_resigned || (self.verdict().is_some() && !crosses_a_turn) {
            return Err(Refusal::GameOver);
        }
        self.note_turn(entry);
        let record = &mut self.records[entry.by.index()];
        record.resignation = Some(record.last_turn);
        Ok(())
    }

    fn note_turn(&mut self, entry: &Entry) {
        let record = &mut self.records[entry.by.index()];
        record.last_turn = record.shared.len() + 1;
        self.offer = None;
        self.news = None;
        self.note_time(entry.at);
    }

    fn note_time(&mut self, at: Timestamp) {
        self.times = Some((self.times.map_or(at, |(first, _)| first), at));
    }

    fn propose(&mut self, entry: &Entry, proposal: Proposal) -> Result<(), Refusal> {
        if self.offer.take_if(|offer| offer.proposal == proposal).is_some() {
            self.agree(proposal, entry.at);
            return Ok(());
        }
        self.check_proposal(entry.by, proposal)?;
        if self.offer.take().is_some() {
            self.news = Some(News::Lapsed);
        } else {
            self.offer = Some(Offer { by: entry.by, proposal });
            self.news = None;
        }
        Ok(())
    }

    /// Refuses an offer that `by` cannot make as things stand.
    pub fn check_proposal(&self, by: Side, proposal: Proposal) -> Result<(), Refusal> {
        let is_over = self.verdict().is_some();
        match proposal {
            Proposal::Rematch if self.checked_verdict().is_none() => Err(Refusal::GameNotOver),
            Proposal::Draw | Proposal::TakeBack(_) if is_over => Err(Refusal::GameOver),
            Proposal::TakeBack(side) if side != by => Err(Refusal::NoOffer),
            Proposal::TakeBack(side) => self.contest.moves_before_last_of(side).map(drop),
            Proposal::Draw | Proposal::Rematch => Ok(()),
        }
    }

    fn agree(&mut self, proposal: Proposal, at: Timestamp) {
        match proposal {
            Proposal::Draw => {
                self.is_draw_agreed = true;
                self.note_time(at);
            }
            Proposal::TakeBack(side) => self.contest.take_back(side),
            Proposal::Rematch => {
                self.tally = self.tally();
                self.contest = Contest::new(self.terms.game, Side::First.after(self.rematches()));
                self.is_draw_agreed = false;
                self.times = None;
                for record in &mut self.records {
                    record.resignation = None;
                }
            }
        }
        self.news = Some(News::Agreed(proposal));
    }

    fn mark(&mut self, mark: Mark) -> Result<(), Refusal> {
        let marks = self.log.len() - self.records.iter().map(|it| it.shared.len()).sum::<usize>();
        match mark {
            Mark::Keep(_) => self.contest.mark(mark),
            _ if self.verdict().is_some() => Err(Refusal::GameOver),
            _ if marks >= MOST_MARKS => Err(Refusal::MatchFull),
            Mark::Hint | Mark::ShowScores | Mark::ShowThreats if !self.terms.allows_aids => {
                Err(Refusal::AidsOff)
            }
            _ => self.contest.mark(mark),
        }
    }
}
