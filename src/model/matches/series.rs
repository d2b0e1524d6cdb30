//! All that two people have done in a match, and how it therefore stands.
//!
//! Each copy applies its own acts at once, and the other's as they arrive. So two acts can cross on
//! the way, and be applied in opposite orders. These rules make both orders come to the same:
//!
//! - Only one side has the move, and a side whose offer is open only talks until it is answered.
//! - A move or a resignation closes any offer, also one that it crosses.
//! - Two offers that meet are an agreement if they are alike, and else both lapse.
//! - A move that crosses a resignation is still played, and a result on the board stands.
//! - If both resign, it is a draw.
//!
//! The acts of each side are numbered for life. The log has only those since some checkpoint.

use jiff::Timestamp;

use super::act::{Act, Entry, Foul, Mark, Proposal, Remark, TurnAct};
use super::checkpoint::Checkpoint;
use super::contest::Contest;
use super::terms::{Side, Terms, Verdict};
use crate::model::{Refusal, Tally};

/// These limits are for each side in one contest, and keep a match's file within the size of any
/// other. The spare acts are only for ending a full contest, and agreeing on the next.
const MOST_SHARED_ACTS: usize = 2_000;
const SPARE_ACTS: usize = 100;
const MOST_REMARKS: usize = 200;
const MOST_MARKS: usize = 2_000;
/// The rules let a side do at most five things before it must hear from the other.
const MOST_IN_A_ROW: usize = 8;
const MOST_REMARKS_IN_A_ROW: usize = 10;
/// A longer log forgets its oldest contests.
const USUAL_LOG: usize = 256;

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
    /// One for each contest of the log. The last is that of the present one.
    checkpoints: Vec<Checkpoint>,
    log: Vec<Entry>,
    shared: [Vec<Entry>; 2],
    contest: Contest,
    records: [SideRecord; 2],
    marks: usize,
    is_draw_agreed: bool,
    offer: Option<Offer>,
    news: Option<News>,
    /// When the present contest was first and last played in.
    times: Option<(Timestamp, Timestamp)>,
}

/// What one side has done in the present contest. Its acts are numbered from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct SideRecord {
    /// The number of its latest move or resignation.
    last_turn: usize,
    last_offer: usize,
    /// The number of the act that resigned.
    resignation: Option<usize>,
}

impl Series {
    pub fn new(start: Checkpoint) -> Self {
        Self {
            contest: Contest::new(&start),
            checkpoints: vec![start],
            log: Vec::new(),
            shared: Default::default(),
            records: Default::default(),
            marks: 0,
            is_draw_agreed: false,
            offer: None,
            news: None,
            times: None,
        }
    }

    /// Where the log begins.
    pub fn start(&self) -> &Checkpoint {
        &self.checkpoints[0]
    }

    /// Where the present contest began.
    pub fn checkpoint(&self) -> &Checkpoint {
        self.checkpoints.last().expect("a series has a start")
    }

    pub(super) fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// Those of the present contest.
    pub fn terms(&self) -> &Terms {
        &self.checkpoint().terms
    }

    /// In the order of this copy. Applying them to a new series makes this one again.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The acts of `side` in the log that both copies are to have, in order.
    pub fn shared_by(&self, side: Side) -> &[Entry] {
        &self.shared[side.index()]
    }

    /// How many acts `side` has ever shared.
    pub fn count(&self, side: Side) -> usize {
        self.start().acts_of(side) + self.shared_by(side).len()
    }

    /// Those of [`Series::shared_by`] that come after the first `count` in the side's life.
    pub fn shared_after(&self, side: Side, count: usize) -> &[Entry] {
        let skipped = count.saturating_sub(self.start().acts_of(side));
        self.shared_by(side).get(skipped..).unwrap_or_default()
    }

    /// The shared acts of the log, each with its place, from 0, among all of its side's.
    pub fn placed(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let mut counts = self.start().acts;
        self.log.iter().filter(|entry| entry.act.is_shared()).map(move |entry| {
            counts[entry.by.index()] += 1;
            (counts[entry.by.index()] - 1, entry)
        })
    }

    /// How many of the other side's acts `side` had seen at its last one.
    pub fn seen_by(&self, side: Side) -> usize {
        self.shared_by(side).last().map_or(0, |last| last.seen)
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// The results so far, with the first side's wins first.
    pub fn tally(&self) -> Tally {
        let mut tally = self.checkpoint().tally;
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
        Some(Entry { by, seen: self.count(by.other()), act: Act::Move(turn), at })
    }

    /// The act that the `words` of another copy name as that of `by` at `place`.
    pub fn read(&self, by: Side, place: usize, words: &str) -> Result<Act, Foul> {
        let checkpoint = self.checkpoints.iter().rfind(|it| it.acts_of(by) <= place);
        let act = Act::parse(words, checkpoint.unwrap_or(self.start()).terms.game);
        act.filter(Act::is_shared).ok_or(Foul::Garbled)
    }

    /// Whether it already has `entry` as the act of its side at `place`, or has forgotten that
    /// place. Another act there is a foul.
    pub fn has(&self, place: usize, entry: &Entry) -> Result<bool, Foul> {
        match self.shared_after(entry.by, place).first() {
            _ if place < self.start().acts_of(entry.by) => Ok(true),
            Some(known) if !known.is_same_as(entry) => Err(Foul::RewrittenPast),
            known => Ok(known.is_some()),
        }
    }

    /// Whether it has all that `earlier` has.
    pub fn continues(&self, earlier: &Self) -> bool {
        if self.start() == earlier.start() {
            return self.log.starts_with(&earlier.log);
        }
        self.start().contests > earlier.start().contests
            && earlier.placed().all(|(place, entry)| self.has(place, entry) == Ok(true))
    }

    /// The series with only the first `kept` acts of `side`, unless the other side has seen more.
    pub(super) fn cut(&self, side: Side, kept: usize) -> Result<Self, Foul> {
        self.replayed(self.start(), |by, place| by != side || place < kept)
    }

    /// Drops the oldest contests of a long log, as far as neither copy can still need them.
    /// Returns the talk that goes with them.
    pub(super) fn forget(&mut self) -> Vec<(Side, Remark)> {
        let total: usize = Side::BOTH.map(|side| self.count(side)).iter().sum();
        let mut start = None;
        for (earlier, later) in self.checkpoints.iter().zip(&self.checkpoints[1..]) {
            if total - earlier.acts.iter().sum::<usize>() > USUAL_LOG && self.is_common(later) {
                start = Some(later);
            }
        }
        let Some(Ok(shorter)) = start.map(|start| self.replayed(start, |_, _| true)) else {
            return Vec::new();
        };
        let dropped = self.placed().filter(|(place, it)| *place < shorter.start().acts_of(it.by));
        let talk = dropped.filter_map(|(_, it)| Some((it.by, it.act.remark()?.clone()))).collect();
        *self = shorter;
        talk
    }

    /// Whether each side has seen an act of the other's that was made after `checkpoint`.
    fn is_common(&self, checkpoint: &Checkpoint) -> bool {
        Side::BOTH.into_iter().all(|side| {
            let Some(place) = self.seen_by(side.other()).checked_sub(1) else { return false };
            let seen = self.shared_after(side, place).first();
            seen.is_some_and(|entry| checkpoint.is_known_to(place, entry))
        })
    }

    /// Plays the log again from one of its checkpoints, with the acts that `keeps` by side and place.
    fn replayed(
        &self,
        start: &Checkpoint,
        keeps: impl Fn(Side, usize) -> bool,
    ) -> Result<Self, Foul> {
        let mut series = Self::new(start.clone());
        let mut counts = self.start().acts;
        for entry in &self.log {
            if entry.act.is_shared() {
                let place = counts[entry.by.index()];
                counts[entry.by.index()] += 1;
                if place >= start.acts_of(entry.by) && keeps(entry.by, place) {
                    series.apply(entry.clone())?;
                }
            } else if Side::BOTH.iter().all(|&side| counts[side.index()] >= start.acts_of(side)) {
                // A mark goes if what it marks has gone.
                let _ = series.apply(entry.clone());
            }
        }
        Ok(series)
    }

    /// Takes in an act, or refuses and changes nothing.
    pub fn apply(&mut self, entry: Entry) -> Result<(), Foul> {
        if entry.act.is_shared() {
            self.check_order(&entry)?;
            self.check_room(&entry)?;
        }
        let crosses_a_turn = self.records[entry.by.other().index()].last_turn > entry.seen;
        let mut agreed = None;
        match entry.act {
            Act::Move(turn) => self.play(&entry, turn)?,
            Act::Resign => self.resign(&entry, crosses_a_turn)?,
            Act::Propose(_) if crosses_a_turn => {}
            Act::Propose(proposal) => agreed = self.propose(entry.by, proposal)?,
            Act::Decline => {
                let offer = self.offer.take().ok_or(Refusal::NoOffer)?;
                self.news = Some(News::Declined(offer));
            }
            Act::Say(_) => {}
            Act::Mark(mark) => self.mark(mark)?,
        }
        if entry.act.is_shared() {
            self.shared[entry.by.index()].push(entry.clone());
        }
        if let Some(proposal) = agreed {
            self.agree(proposal, entry.at);
        }
        self.log.push(entry);
        Ok(())
    }

    fn check_order(&self, entry: &Entry) -> Result<(), Foul> {
        let is_talk = entry.act.remark().is_some();
        let could_have_seen = self.seen_by(entry.by)..=self.count(entry.by.other());
        // Only talk can cross the consent to a new contest.
        let is_stale = !is_talk && !self.checkpoint().is_known_to(self.count(entry.by), entry);
        if !could_have_seen.contains(&entry.seen) || is_stale {
            return Err(Foul::RewrittenPast);
        }
        if !is_talk && self.offer.is_some_and(|offer| offer.by == entry.by) {
            return Err(Foul::OfferOpen);
        }
        Ok(())
    }

    fn check_room(&self, entry: &Entry) -> Result<(), Foul> {
        let earlier = self.shared_after(entry.by, self.checkpoint().acts_of(entry.by));
        let spare = if entry.act.leads_on() { SPARE_ACTS } else { 0 };
        if earlier.len() >= MOST_SHARED_ACTS + spare {
            return Err(Foul::Full);
        }
        let is_talk = |entry: &&Entry| entry.act.remark().is_some();
        let in_a_row = earlier.iter().rev().take_while(|it| it.seen == entry.seen);
        if !is_talk(&entry) {
            let is_flood = in_a_row.filter(|it| !is_talk(it)).count() >= MOST_IN_A_ROW;
            return if is_flood { Err(Foul::Flood) } else { Ok(()) };
        }
        if earlier.iter().filter(is_talk).count() >= MOST_REMARKS {
            return Err(Refusal::TalkFull.into());
        }
        if in_a_row.filter(is_talk).count() >= MOST_REMARKS_IN_A_ROW {
            return Err(Refusal::TalkUnanswered.into());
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
        self.records[entry.by.index()].last_turn = self.count(entry.by) + 1;
        self.offer = None;
        self.news = None;
        self.note_time(entry.at);
    }

    fn note_time(&mut self, at: Timestamp) {
        self.times = Some((self.times.map_or(at, |(first, _)| first), at));
    }

    /// Returns the proposal if both have now made it.
    fn propose(&mut self, by: Side, proposal: Proposal) -> Result<Option<Proposal>, Refusal> {
        let is_agreed = self.offer.is_some_and(|offer| offer.proposal == proposal);
        if !is_agreed {
            self.check_proposal(by, proposal)?;
        }
        self.records[by.index()].last_offer = self.count(by) + 1;
        self.news = self.offer.take().map(|_| News::Lapsed);
        if self.news.is_none() {
            self.offer = Some(Offer { by, proposal });
        }
        Ok(is_agreed.then_some(proposal))
    }

    /// Whether another game can be offered: this one is over, or nobody has moved in it.
    pub fn is_between_games(&self) -> bool {
        self.checked_verdict().is_some() || self.times.is_none()
    }

    /// Refuses an offer that `by` cannot make as things stand.
    pub fn check_proposal(&self, by: Side, proposal: Proposal) -> Result<(), Refusal> {
        let is_over = self.verdict().is_some();
        match proposal {
            Proposal::Rematch if self.checked_verdict().is_none() => Err(Refusal::GameNotOver),
            Proposal::Play { .. } if !self.is_between_games() => Err(Refusal::GameNotOver),
            Proposal::Draw | Proposal::TakeBack(_) if is_over => Err(Refusal::GameOver),
            Proposal::TakeBack(side) if side != by => Err(Refusal::NoOffer),
            Proposal::TakeBack(side) => self.contest.moves_before_last_of(side).map(drop),
            Proposal::Draw | Proposal::Rematch | Proposal::Play { .. } => Ok(()),
        }
    }

    fn agree(&mut self, proposal: Proposal, at: Timestamp) {
        match proposal {
            Proposal::Draw => {
                self.is_draw_agreed = true;
                self.note_time(at);
            }
            Proposal::TakeBack(side) => self.contest.take_back(side),
            Proposal::Rematch => self.begin(Terms { opening: None, ..self.terms().clone() }),
            Proposal::Play { game, allows_aids } => self.begin(Terms::new(game, allows_aids)),
        }
        self.news = Some(News::Agreed(proposal));
    }

    fn begin(&mut self, terms: Terms) {
        let acts = Side::BOTH.map(|side| {
            let earlier = self.checkpoint().acts_of(side);
            &self.shared_after(side, earlier)[..self.records[side.index()].last_offer - earlier]
        });
        let checkpoint = self.checkpoint().next(terms, self.tally(), acts);
        self.contest = Contest::new(&checkpoint);
        self.checkpoints.push(checkpoint);
        self.records = Default::default();
        self.marks = 0;
        self.is_draw_agreed = false;
        self.times = None;
    }

    fn mark(&mut self, mark: Mark) -> Result<(), Refusal> {
        match mark {
            Mark::Keep(_) => self.contest.mark(mark),
            _ if self.verdict().is_some() => Err(Refusal::GameOver),
            _ if self.marks >= MOST_MARKS => Err(Refusal::MatchFull),
            Mark::Hint | Mark::ShowScores | Mark::ShowThreats if !self.terms().allows_aids => {
                Err(Refusal::AidsOff)
            }
            _ => self.contest.mark(mark),
        }?;
        self.marks += 1;
        Ok(())
    }
}
