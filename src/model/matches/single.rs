//! One match, which with a friend lasts for life: who plays it, how they reach each other,
//! and what they have played.

use jiff::Timestamp;
use rand::CryptoRng;

use super::act::{Act, Entry, Foul, Mark, Proposal, Remark, Secret, TurnAct};
use super::checkpoint::Checkpoint;
use super::codes::HiddenCode;
use super::contact::{Connectivity, Contact, Invitation, Key, Password, Way};
use super::contest::{Contest, Discs};
use super::series::Series;
use super::terms::{Side, Terms, Verdict};
use crate::model::{
    Aids, ConnectFourPlay, Ending, GameChange, Id, Maker, MastermindPlay, Name, Play, Players,
    Purpose, Record, Refusal, Seat,
};
use crate::rules::connect_four::Player;
use crate::rules::mastermind::{Code, Game};

const MOST_EARLIER_REMARKS: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub id: Id,
    pub updated: Timestamp,
    /// By side.
    pub seats: [Seat; 2],
    /// `None` at one keyboard.
    pub contact: Option<Contact>,
    /// A guest has none until the host has told it the terms.
    pub series: Option<Series>,
    /// The last of what was said in the contests that the series has forgotten.
    pub earlier_talk: Vec<(Side, Remark)>,
    /// One of the two has ended it for good.
    pub is_ended: bool,
    /// What has changed since it was last stored: `Some`, with the games for the history.
    pub(crate) unsaved: Option<Vec<GameChange>>,
}

/// Why a match wants the attention of the player here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Offer(Proposal),
    Result,
}

impl Match {
    pub fn at_one_keyboard(
        terms: Terms,
        names: [Option<Name>; 2],
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Self {
        Self::new(names.map(Seat::Here), None, Some(terms), now, rng)
    }

    pub fn hosted(
        terms: Terms,
        name: Option<Name>,
        how: Connectivity,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Self {
        let seats = [Seat::Here(name), Seat::Elsewhere(None)];
        Self::new(seats, Some(Contact::new(how, None, rng)), Some(terms), now, rng)
    }

    pub fn joined(
        invitation: Invitation,
        name: Option<Name>,
        how: Connectivity,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Self {
        let seats = [Seat::Elsewhere(None), Seat::Here(name)];
        Self::new(seats, Some(Contact::new(how, Some(invitation), rng)), None, now, rng)
    }

    /// The guest's side of the match that a letter with this password invites to.
    pub fn invited_by_letter(
        password: Password,
        name: Option<Name>,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Self {
        let contact = Contact { password, ..Contact::new(Connectivity::default(), None, rng) };
        Self::new([Seat::Elsewhere(None), Seat::Here(name)], Some(contact), None, now, rng)
    }

    fn new(
        seats: [Seat; 2],
        contact: Option<Contact>,
        terms: Option<Terms>,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Self {
        Self {
            id: Id::new(now, rng),
            updated: now,
            seats,
            contact,
            series: terms.map(|terms| Series::new(Checkpoint::first(terms))),
            earlier_talk: Vec::new(),
            is_ended: false,
            unsaved: Some(Vec::new()),
        }
    }

    /// Whether the two play at two copies.
    pub fn is_remote(&self) -> bool {
        self.contact.is_some()
    }

    pub fn is_by_letter(&self) -> bool {
        self.contact.as_ref().is_some_and(|contact| contact.is_by_letter)
    }

    pub fn is_online(&self) -> bool {
        self.is_remote() && !self.is_by_letter()
    }

    /// When the friend's copy was last heard from.
    pub fn met(&self) -> Option<Timestamp> {
        self.contact.as_ref()?.met
    }

    /// The side that is played here. At one keyboard, that is the first.
    pub fn own_side(&self) -> Side {
        if self.seats[0].is_here() { Side::First } else { Side::Second }
    }

    /// Both sides, with the one that is played here first.
    pub fn sides_from_here(&self) -> [Side; 2] {
        [self.own_side(), self.own_side().other()]
    }

    pub fn is_here(&self, side: Side) -> bool {
        self.seats[side.index()].is_here()
    }

    pub fn is_hosted(&self) -> bool {
        self.is_remote() && self.own_side() == Side::First
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        self.contact.as_ref()?.invitation.as_ref()
    }

    pub fn log(&self) -> &[Entry] {
        self.series.as_ref().map_or(&[], Series::log)
    }

    /// What the player here has done that the other copy is to have, as far back as the log goes.
    pub fn own_acts(&self) -> &[Entry] {
        self.series.as_ref().map_or(&[], |series| series.shared_by(self.own_side()))
    }

    pub fn friends_acts(&self) -> &[Entry] {
        self.series.as_ref().map_or(&[], |series| series.shared_by(self.own_side().other()))
    }

    /// How many acts the player here has ever shared.
    pub fn own_count(&self) -> usize {
        self.series.as_ref().map_or(0, |series| series.count(self.own_side()))
    }

    pub fn friends_count(&self) -> usize {
        self.series.as_ref().map_or(0, |series| series.count(self.own_side().other()))
    }

    /// The acts of the player here that are not known to have arrived.
    pub fn undelivered(&self) -> &[Entry] {
        let (Some(series), Some(contact)) = (&self.series, &self.contact) else { return &[] };
        let [own, friend] = self.sides_from_here();
        series.shared_after(own, contact.delivered.max(series.seen_by(friend)))
    }

    /// What is played, once it can be. Online, a host first waits for the guest.
    pub fn begun(&self) -> Option<&Series> {
        let is_waiting = self.is_hosted() && self.is_online() && self.met().is_none();
        self.series.as_ref().filter(|_| !is_waiting)
    }

    /// Whether the last game is over, and no other is offered.
    pub fn is_over(&self) -> bool {
        let is_settled = |it: &Series| it.checked_verdict().is_some() && it.offer().is_none();
        self.is_ended || self.begun().is_some_and(is_settled)
    }

    /// Whether nothing is left to play, or to deliver at a meeting.
    pub fn is_at_rest(&self) -> bool {
        self.is_ended || (self.is_over() && (self.is_by_letter() || self.undelivered().is_empty()))
    }

    pub fn cue(&self) -> Option<Cue> {
        let series = self.begun().filter(|_| !self.is_ended)?;
        match (series.offer(), series.turn()) {
            (Some(offer), _) => (!self.is_here(offer.by)).then_some(Cue::Offer(offer.proposal)),
            (None, Some(side)) => self.is_here(side).then_some(Cue::Move),
            (None, None) => Some(Cue::Result),
        }
    }

    /// What `side` is called on this screen. At two copies, the player here is always `You`.
    pub fn name(&self, side: Side) -> &str {
        match (&self.seats[side.index()], side) {
            (Seat::Here(_), _) if self.is_remote() => "You",
            (Seat::Here(Some(name)) | Seat::Guest(Some(name)) | Seat::Elsewhere(Some(name)), _) => {
                name.as_str()
            }
            (Seat::Elsewhere(None), _) => Seat::NAMELESS_FRIEND,
            (_, Side::First) => "Player 1",
            (_, Side::Second) => "Player 2",
        }
    }

    /// What the other side is called.
    pub fn friend(&self) -> &str {
        self.name(self.own_side().other())
    }

    /// Whether both are one match, though perhaps from its two sides.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let contacts = self.contact.as_ref().zip(other.contact.as_ref());
        let invitations = self.invitation().zip(other.invitation());
        self.id == other.id
            || (contacts.is_some_and(|(own, its)| own.password == its.password)
                && invitations.is_none_or(|(own, its)| own.host_key == its.host_key))
    }

    /// Whether both are with a friend of one name, or between the same names at one keyboard.
    pub fn has_same_people_as(&self, other: &Self) -> bool {
        let people = |it: &Self| {
            let [own, other] = it.sides_from_here().map(|side| it.seats[side.index()].name());
            let names = [own.filter(|_| !it.is_remote()), other].map(|name| name.map(Name::folded));
            let is_known = !it.is_remote() || (other.is_some() && it.met().is_some());
            is_known.then_some((it.is_remote(), names))
        };
        people(self).is_some_and(|own| Some(own) == people(other))
    }

    /// Takes the way to the host from a `fresh` try to join this match, and says whether it is new.
    pub fn take_way_from(&mut self, fresh: &Self) -> bool {
        let is_fresh = fresh.id != self.id && !self.is_hosted() && fresh.series.is_none();
        let is_fresh = is_fresh && fresh.invitation().is_some();
        let Some(fresh) = fresh.contact.as_ref().filter(|_| is_fresh) else { return false };
        self.change_contact(|contact| {
            contact.invitation.clone_from(&fresh.invitation);
            contact.connectivity = fresh.connectivity.clone();
            contact.is_by_letter = false;
        })
    }

    /// Gives the player here the `usual` name, unless they have one.
    pub fn name_by_default(&mut self, usual: Option<Name>) {
        let seat = &mut self.seats[self.own_side().index()];
        *seat = Seat::Here(seat.name().cloned().or(usual));
    }

    /// Does what a person here asks for, or refuses and changes nothing.
    pub fn act(&mut self, by: Side, act: Act, now: Timestamp) -> Result<(), Refusal> {
        if self.is_ended {
            return Err(Refusal::MatchEnded);
        }
        let seen = self.series.as_ref().ok_or(Refusal::NotBegun)?.count(by.other());
        self.take_in(Entry { by, seen, act, at: now }).map_err(Foul::into_refusal)
    }

    /// Hides a code: its seal is shared, and the code is kept here.
    pub fn hide(
        &mut self,
        by: Side,
        code: Code,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Result<(), Refusal> {
        let secret = Secret::new(code, rng);
        self.act(by, Act::Move(TurnAct::Hide(secret.seal())), now)?;
        self.act(by, Act::Mark(Mark::Keep(secret)), now)
    }

    /// Holds the other copy to the first terms. A guest that has none yet takes them.
    pub fn accept_start(&mut self, start: &Checkpoint) -> Result<(), Foul> {
        let is_consistent = match self.series.as_ref().map(Series::start) {
            Some(own) => own == start || own.contests > 0 || start.contests > 0,
            None => {
                let first = Checkpoint::first(start.terms.clone());
                self.series = Some(Series::new(first));
                self.note_change();
                true
            }
        };
        if is_consistent { Ok(()) } else { Err(Foul::RewrittenPast) }
    }

    /// Takes in the friend's act at `place`, by whatever way it came. One that is known is compared.
    pub fn hear(
        &mut self,
        place: usize,
        seen: usize,
        words: &str,
        at: Timestamp,
    ) -> Result<(), Foul> {
        let (series, by) = (self.series.as_ref().ok_or(Foul::OutOfTurn)?, self.own_side().other());
        if place < series.start().acts_of(by) {
            return Ok(());
        }
        if place > series.count(by) {
            return Err(Foul::RewrittenPast);
        }
        let entry = Entry { by, seen, act: series.read(by, place, words)?, at };
        if series.has(place, &entry)? { Ok(()) } else { self.take_in(entry) }
    }

    /// Takes in an act of either side, and makes the moves that this copy then owes.
    fn take_in(&mut self, entry: Entry) -> Result<(), Foul> {
        let at = entry.at;
        self.apply(entry)?;
        while let Some(owed) = self.series.as_ref().and_then(|series| series.owed_move(at)) {
            if self.apply(owed).is_err() {
                // Only a full game refuses it, and the next key says so.
                break;
            }
        }
        Ok(())
    }

    /// Applies one act, and notes for the history the game that it finishes.
    pub(super) fn apply(&mut self, entry: Entry) -> Result<(), Foul> {
        let (before, at) = (self.finished_game(), entry.at);
        let series = self.series.as_mut().ok_or(Foul::OutOfTurn)?;
        series.apply(entry)?;
        self.earlier_talk.extend(series.forget());
        self.earlier_talk.drain(..self.earlier_talk.len().saturating_sub(MOST_EARLIER_REMARKS));
        self.updated = at;
        let after = self.finished_game().filter(|after| Some(after) != before.as_ref());
        let change = after.map(|after| GameChange {
            before: before.filter(|before| before.id == after.id),
            after: Some(after),
        });
        self.note_change().extend(change);
        Ok(())
    }

    /// How far it has come. Of two states of one match on one side, the later has the greater.
    pub fn progress(&self) -> (u32, usize, usize) {
        let recoveries = self.contact.as_ref().map_or(0, |contact| contact.recoveries);
        (recoveries, self.own_count() + self.friends_count(), self.log().len())
    }

    /// Ends it for good. A game of Connect Four that is under way goes to the history as it stands.
    pub fn end(&mut self, now: Timestamp) {
        let unfinished =
            self.connect_four_game().filter(|it| it.is_under_way() && it.play.turns() > 0);
        let change =
            unfinished.filter(|_| self.begun().is_some() && !self.is_ended).map(|record| {
                GameChange {
                    before: None,
                    after: Some(Record { chosen_ending: Some(Ending::Abandoned), ..record }),
                }
            });
        self.is_ended = true;
        self.updated = now;
        self.note_change().extend(change);
    }

    /// The present game of Connect Four, finished or not.
    pub fn connect_four_game(&self) -> Option<Record> {
        let series = self.series.as_ref()?;
        let id = self.id.of_part(series.checkpoint().games + 1);
        Some(connect_four_record(id, series, series.contest().discs()?, &self.seats, self.updated))
    }

    /// The game of the code at this place, from 0, once it has been guessed at and revealed.
    pub fn game_of_code(&self, place: usize) -> Option<Record> {
        let series = self.series.as_ref()?;
        let codes = series.contest().codes()?;
        let id = self.id.of_part(series.checkpoint().games + place + 1);
        mastermind_record(id, codes.hidden().get(place)?, &self.seats)
    }

    /// The latest game, if the history is to have it.
    pub(super) fn finished_game(&self) -> Option<Record> {
        match self.series.as_ref()?.contest() {
            Contest::ConnectFour(_) => self.connect_four_game().filter(Record::is_finished),
            Contest::Mastermind(codes) => self.game_of_code(codes.hidden().len().checked_sub(1)?),
        }
    }

    /// Notes where this host can be reached.
    pub fn invite_at(&mut self, host_key: Key, way: Way) {
        self.change_contact(|contact| contact.invite_at(host_key, way));
    }

    /// Notes the friend's name, if there is one that would not pass for the player here.
    pub fn name_friend(&mut self, name: Option<Name>) {
        let name = name.filter(|name| !name.as_str().eq_ignore_ascii_case("you"));
        let seat = &mut self.seats[self.own_side().other().index()];
        *seat = Seat::Elsewhere(name.or(seat.name().cloned()));
        self.note_change();
    }

    /// Says whether that changed anything.
    pub fn change_contact(&mut self, change: impl FnOnce(&mut Contact)) -> bool {
        let before = self.contact.clone();
        self.contact.as_mut().map(change);
        let has_changed = self.contact != before;
        if has_changed {
            self.note_change();
        }
        has_changed
    }

    /// `None` if it is stored as it stands. Else it is to be stored now, after these games.
    pub fn take_unsaved(&mut self) -> Option<Vec<GameChange>> {
        self.unsaved.take()
    }

    pub(super) fn note_change(&mut self) -> &mut Vec<GameChange> {
        self.unsaved.get_or_insert_default()
    }
}

/// The present game of Connect Four, which is dated `now` until it has a move.
fn connect_four_record(
    id: Id,
    series: &Series,
    discs: &Discs,
    seats: &[Seat; 2],
    now: Timestamp,
) -> Record {
    let sides = Player::BOTH.map(|player| discs.side_of(player).index());
    let mut play = ConnectFourPlay::new(discs.game.clone(), sides.map(|it| seats[it].clone()), 0);
    play.tally = series.checkpoint().tally;
    play.tally.wins = sides.map(|side| play.tally.wins[side]);
    let chosen_ending = series.concession().map(|verdict| match verdict {
        Verdict::Won(side) => Ending::Resigned { by: discs.color_of(side.other()) },
        Verdict::Drawn => Ending::Drawn,
    });
    let (started, updated) = series.times().unwrap_or((now, now));
    let purpose = if discs.aids.moves_given > 0 { Purpose::Tryout } else { Purpose::Real };
    let record = Record::with_id(id, Play::ConnectFour(play), purpose, started);
    Record { updated, aids: discs.aids, chosen_ending, ..record }
}

/// A code that has been revealed, and guessed at.
fn mastermind_record(id: Id, code: &HiddenCode, seats: &[Seat; 2]) -> Option<Record> {
    let secret = code.guessing().revealed.filter(|_| !code.clues.is_empty())?;
    let mut game = Game::new(code.rules, secret).ok()?;
    for clue in &code.clues {
        game.guess(clue.guess).ok()?;
    }
    let [maker, guesser] = [code.maker, code.maker.other()].map(|side| seats[side.index()].clone());
    let play = MastermindPlay {
        notes: code.notes,
        hinted: code.hinted.clone(),
        players: Some(Players { maker, guesser }),
        ..MastermindPlay::new(game, Maker::Person)
    };
    Some(Record {
        updated: code.updated,
        aids: Aids { hints: code.hints, ..Aids::default() },
        chosen_ending: code.guessing().ending.filter(|&ending| ending == Ending::GivenUp),
        ..Record::with_id(id, Play::Mastermind(play), Purpose::Real, code.started)
    })
}
