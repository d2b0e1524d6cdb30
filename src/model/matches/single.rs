//! One match: who plays it, how they reach each other, and what they have played.

use jiff::Timestamp;
use rand::CryptoRng;

use super::Trouble;
use super::act::{Act, Foul, Mark, Proposal, Secret, TurnAct};
use super::codes::{Codes, HiddenCode};
use super::contact::{Connectivity, Contact, Invitation, Key, Way};
use super::contest::{Contest, Discs};
use super::past::{Past, Voucher};
use super::series::{Entry, Series};
use super::terms::{Side, Terms, Verdict};
use crate::model::{
    Aids, ConnectFourPlay, Ending, GameChange, Id, Maker, MastermindPlay, Name, Play, Players,
    Purpose, Record, Refusal, Seat,
};
use crate::rules::connect_four::Player;
use crate::rules::mastermind::{Code, Game};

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
            series: terms.map(Series::new),
            is_ended: false,
            unsaved: Some(Vec::new()),
        }
    }

    pub fn is_online(&self) -> bool {
        self.contact.is_some()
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
        self.is_online() && self.own_side() == Side::First
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        self.contact.as_ref()?.invitation.as_ref()
    }

    pub fn log(&self) -> &[Entry] {
        self.series.as_ref().map_or(&[], Series::log)
    }

    /// What the player here has done that the other copy is to have.
    pub fn own_acts(&self) -> &[Entry] {
        self.series.as_ref().map_or(&[], |series| series.shared_by(self.own_side()))
    }

    pub fn friends_acts(&self) -> &[Entry] {
        self.series.as_ref().map_or(&[], |series| series.shared_by(self.own_side().other()))
    }

    /// What is played, once both are there to play it.
    pub fn begun(&self) -> Option<&Series> {
        let has_no_guest = self.contact.as_ref().is_some_and(|it| it.guest_key.is_none());
        self.series.as_ref().filter(|_| !(self.is_hosted() && has_no_guest))
    }

    /// Whether nothing is left to play, or to tell the other copy.
    pub fn is_at_rest(&self) -> bool {
        let is_settled = |series: &Series| {
            series.checked_verdict().is_some()
                && series.offer().is_none()
                && self
                    .contact
                    .as_ref()
                    .is_none_or(|contact| contact.delivered >= self.own_acts().len())
        };
        self.is_ended || self.begun().is_some_and(is_settled)
    }

    pub fn cue(&self) -> Option<Cue> {
        let series = self.begun().filter(|_| !self.is_ended)?;
        match (series.offer(), series.turn()) {
            (Some(offer), _) => (!self.is_here(offer.by)).then_some(Cue::Offer(offer.proposal)),
            (None, Some(side)) => self.is_here(side).then_some(Cue::Move),
            (None, None) => Some(Cue::Result),
        }
    }

    /// What `side` is called on this screen. Online, the player here is always `You`.
    pub fn name(&self, side: Side) -> &str {
        match (&self.seats[side.index()], side) {
            (Seat::Here(_), _) if self.is_online() => "You",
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
        let invitations = self.invitation().zip(other.invitation());
        self.id == other.id || invitations.is_some_and(|(own, its)| own.host_key == its.host_key)
    }

    /// Takes the way to the host from a `fresh` try to join this match, and says whether it is new.
    pub fn take_way_from(&mut self, fresh: &Self) -> bool {
        let is_fresh = fresh.id != self.id && !self.is_hosted() && fresh.series.is_none();
        let Some(fresh) = fresh.contact.as_ref().filter(|_| is_fresh) else { return false };
        self.change_contact(|contact| {
            contact.invitation.clone_from(&fresh.invitation);
            contact.connectivity = fresh.connectivity.clone();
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
        let seen = self.series.as_ref().ok_or(Refusal::NotBegun)?.shared_by(by.other()).len();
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

    /// Takes in an act of either side, and makes the moves that this copy then owes.
    pub fn take_in(&mut self, entry: Entry) -> Result<(), Foul> {
        self.apply(entry)?;
        while let Some(owed) = self.series.as_ref().and_then(|series| series.owed_move(entry.at)) {
            if self.apply(owed).is_err() {
                // Only a full match refuses it, and the next key says so.
                break;
            }
        }
        Ok(())
    }

    /// Applies one act, and notes for the history the game that it finishes.
    fn apply(&mut self, entry: Entry) -> Result<(), Foul> {
        let before = self.finished_game();
        self.series.as_mut().ok_or(Foul::OutOfTurn)?.apply(entry)?;
        self.updated = entry.at;
        let after = self.finished_game().filter(|after| Some(after) != before.as_ref());
        let change = after.map(|after| GameChange {
            before: before.filter(|before| before.id == after.id),
            after: Some(after),
        });
        self.note_change().extend(change);
        Ok(())
    }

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
        let held = past.series.shared_by(self.own_side());
        &held[held.iter().zip(self.own_acts()).take_while(|(it, own)| it.is_same_as(own)).count()..]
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
        played.drop_own_acts_after(past.series.shared_by(self.own_side()).len() - lacking)?;
        let mut places = [0; 2];
        for entry in past.series.log() {
            let place = &mut places[entry.by.index()];
            if !played.series.as_ref().ok_or(Foul::OutOfTurn)?.has(*place, entry)? {
                played.apply(Entry { at: now, ..*entry })?;
            }
            *place += 1;
        }
        let has_more_of_friend = played.friends_acts().len() > self.friends_acts().len();
        played.change_contact(|contact| {
            contact.recoveries = contact.recoveries.saturating_add(1);
            if has_more_of_friend {
                contact.friends_voucher.clone_from(&past.holders_voucher);
            }
        });
        played.recover_hidden_code(past.voucher.as_ref(), now).ok_or(Trouble::CodeLost)?;
        Ok(played)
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

    /// How far it has come. Of two states of one match on one side, the later has the greater.
    pub fn progress(&self) -> (u32, usize) {
        (self.contact.as_ref().map_or(0, |contact| contact.recoveries), self.log().len())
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
        let id = self.id.of_part(series.rematches() + 1);
        Some(connect_four_record(id, series, series.contest().discs()?, &self.seats, self.updated))
    }

    /// The game of the code at this place, from 0, once it has been guessed at and revealed.
    pub fn game_of_code(&self, place: usize) -> Option<Record> {
        let series = self.series.as_ref()?;
        let codes = series.contest().codes()?;
        let id = self.id.of_part(series.rematches() * codes.total() + place + 1);
        mastermind_record(id, codes.hidden().get(place)?, &self.seats)
    }

    /// The latest game, if the history is to have it.
    fn finished_game(&self) -> Option<Record> {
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

    fn note_change(&mut self) -> &mut Vec<GameChange> {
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
    play.tally = series.earlier_tally();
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
