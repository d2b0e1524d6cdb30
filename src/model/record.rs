//! One game as it is kept: its id, its play, its purpose and its result.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use jiff::Timestamp;
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Aids, Ending, Event, Kind, Maker, Play, Refusal, ReviewSummary};
use crate::rules::mastermind::Code;
use crate::rules::words::printable;

/// One game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: Id,
    pub purpose: Purpose,
    pub started: Timestamp,
    /// When it was last played.
    pub updated: Timestamp,
    pub play: Play,
    pub aids: Aids,
    pub stake: Stake,
    /// The game that this one split from, when two running copies both played on in it.
    pub forked_from: Option<Id>,
    /// Whether it was played elsewhere, and kept by the player.
    pub is_imported: bool,
    /// What the review found, once it has run to the end.
    pub review: Option<ReviewSummary>,
    /// An ending that someone chose, and that the board therefore does not show.
    pub(crate) chosen_ending: Option<Ending>,
}

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    /// It is stored, and counts in the statistics.
    Real,
    /// A position is being tried out. It is stored, but neither counts nor displaces a real game.
    Tryout,
    /// It is never stored.
    #[serde(skip)]
    Exercise,
}

/// What the player has chosen to put at stake in a game that could be rated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stake {
    /// Any result counts, if the game is a rated one.
    #[default]
    Usual,
    /// It was rated until it had an aid. So that no aid voids a coming loss, a loss still counts.
    LossOnly,
    /// It is played unrated, since a rated game was waiting when it began.
    Declined,
}

impl Purpose {
    /// Whether playing in a game of this purpose abandons one of its kind that has the `other`.
    pub(super) fn displaces(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Self::Real, Self::Real) | (Self::Real | Self::Tryout, Self::Tryout)
        )
    }
}

impl Record {
    /// A game that begins `now`. In a tryout, the moves that it has so far count as given.
    pub fn new(play: Play, purpose: Purpose, now: Timestamp, rng: &mut impl CryptoRng) -> Self {
        Self::with_id(Id::new(now, rng), play, purpose, now)
    }

    /// A game that is only looked at, and so needs no time and no id of its own.
    pub fn on_view(play: Play) -> Self {
        Self::with_id(Id(OsStr::new("").into()), play, Purpose::Exercise, Timestamp::UNIX_EPOCH)
    }

    pub(super) fn with_id(id: Id, play: Play, purpose: Purpose, now: Timestamp) -> Self {
        let moves_given = if purpose == Purpose::Tryout { play.turns() as u32 } else { 0 };
        let mut aids = Aids { moves_given, ..Aids::default() };
        if let Play::ConnectFour(play) = &play {
            aids.threats_shown = play.seat_aids.iter().any(|seat| seat.threats);
            aids.warnings_on = play.seat_aids.iter().any(|seat| seat.warnings);
        }
        Self {
            id,
            purpose,
            started: now,
            updated: now,
            play,
            aids,
            stake: Stake::default(),
            forked_from: None,
            is_imported: false,
            review: None,
            chosen_ending: None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.play.ending().or(self.chosen_ending)
    }

    pub fn is_under_way(&self) -> bool {
        self.ending().is_none()
    }

    pub fn is_abandoned(&self) -> bool {
        self.ending() == Some(Ending::Abandoned)
    }

    /// Whether it has a result.
    pub fn is_finished(&self) -> bool {
        !self.is_under_way() && !self.is_abandoned()
    }

    /// Whether the two agreed on a draw before the board was full.
    pub fn is_agreed_draw(&self) -> bool {
        self.play.ending().is_none() && self.chosen_ending == Some(Ending::Drawn)
    }

    /// Whether this holds all that was played in `earlier`, another copy of the same game.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.play.continues(&earlier.play)
            && (!earlier.is_finished() || self.ending() == earlier.ending())
    }

    /// Whether both copies hold the same moves and the same result.
    pub fn has_same_moves_as(&self, other: &Self) -> bool {
        self.continues(other) && other.continues(self)
    }

    /// The secret, if it is known and showing it spoils nothing.
    pub fn revealed_secret(&self) -> Option<Code> {
        match &self.play {
            Play::Mastermind(play) if play.maker == Maker::Evil => {
                (self.ending() == Some(Ending::Solved)).then(|| play.game.secret())
            }
            Play::Mastermind(play) if self.is_finished() => Some(play.game.secret()),
            Play::Breaker(play) if self.is_finished() => play.known_code(),
            _ => None,
        }
    }

    /// The accuracy that the review gave to one of [`ReviewSummary::sides`].
    pub fn accuracy(&self, side: usize) -> Option<u8> {
        self.review.as_ref()?.sides.get(side)?.accuracy
    }

    /// Changes the game by an event that happens `now`, or refuses and changes nothing.
    pub fn apply(&mut self, event: Event, now: Timestamp) -> Result<(), Refusal> {
        let stake =
            if event.is_an_aid() && self.is_at_stake() { Stake::LossOnly } else { self.stake };
        match event {
            Event::Reviewed(summary) if self.is_finished() => self.review = Some(summary),
            Event::Reviewed(_) => return Err(Refusal::GameNotOver),
            _ if event.is_a_mark() && self.is_finished() => return Err(Refusal::GameOver),
            Event::Hint => {
                self.aids.hints = self.aids.hints.saturating_add(1);
                if let Play::Mastermind(play) = &mut self.play {
                    play.note_hint();
                }
            }
            Event::ShowScores => self.aids.scores_shown = true,
            Event::ShowThreats => self.aids.threats_shown = true,
            Event::DeclineRating if self.is_at_stake() => return Err(Refusal::NotInThisGame),
            Event::DeclineRating => self.stake = Stake::Declined,
            Event::Abandon => self.chosen_ending = Some(Ending::Abandoned),
            turn => {
                self.chosen_ending = self.take_turn(&turn)?;
                self.updated = now;
                self.review = None;
            }
        }
        self.stake = self.stake.max(stake);
        Ok(())
    }

    /// The resignation of the person here, or between two people of the one to move. There is none
    /// in a game that is over, is watched, or is not Connect Four.
    pub fn resignation(&self) -> Option<Event> {
        let Play::ConnectFour(play) = &self.play else { return None };
        let by = play.lone_color().unwrap_or(play.game.position().to_move());
        (!self.is_finished() && !play.is_watched()).then_some(Event::Resign(by))
    }

    /// A tryout from before the last move, which is all that an undo can do to a rated result.
    pub fn tryout_after_undo(
        &self,
        now: Timestamp,
        rng: &mut impl CryptoRng,
    ) -> Result<Self, Refusal> {
        let mut play = self.play.clone();
        play.apply(&Event::Undo)?;
        if let Play::ConnectFour(play) = &mut play {
            play.tally = play.tally.with(self.ending());
        }
        Ok(Self::new(play, Purpose::Tryout, now, rng))
    }

    /// Whether a review would give it an accuracy that it does not have yet.
    pub fn lacks_review(&self) -> bool {
        self.review.is_none()
            && self.is_finished()
            && self.play.kind() != Kind::Breaker
            && self.play.turns() > 0
    }

    /// Takes an abandoned game up again.
    pub(super) fn resume(&mut self) {
        self.chosen_ending.take_if(|ending| *ending == Ending::Abandoned);
    }

    /// Applies what a player does in the game itself, and returns the ending that this chooses.
    fn take_turn(&mut self, event: &Event) -> Result<Option<Ending>, Refusal> {
        let is_conceded = self.is_finished() && self.play.ending().is_none();
        match (event, self.play.kind()) {
            // A win can be taken back, but a concession and a rated result are final.
            _ if is_conceded || self.rated_result().is_some() => Err(Refusal::GameOver),
            (Event::Resign(_) | Event::GiveUp, _) if self.is_finished() => Err(Refusal::GameOver),
            (&Event::Resign(by), Kind::ConnectFour) => Ok(Some(Ending::Resigned { by })),
            (Event::GiveUp, Kind::Mastermind) => Ok(Some(Ending::GivenUp)),
            (Event::Undo, Kind::ConnectFour) => {
                self.play.apply(event)?;
                self.aids.undos = self.aids.undos.saturating_add(1);
                Ok(None)
            }
            _ => self.play.apply(event).map(|()| None),
        }
    }
}

/// What tells one game or puzzle result from another: the name of its file. It displays without
/// the extension.
///
/// New ones begin with the time in UTC, so they sort by age. Any other name works too, so a file
/// that someone copied or renamed is still a game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(Arc<OsStr>);

impl Id {
    /// A fresh id. It must not follow from `--seed`, or two copies with one seed would share a file.
    pub fn new(now: Timestamp, rng: &mut impl CryptoRng) -> Self {
        let name = format!("{}-{:08x}.json", now.strftime("%Y%m%d-%H%M%S"), rng.random::<u32>());
        Self(OsStr::new(&name).into())
    }

    /// The id of a match's game with this number.
    pub(super) fn of_part(&self, number: usize) -> Self {
        let mut name = self.stem().to_owned();
        name.push(format!("-{number:04}.json"));
        Self(name.into())
    }

    /// The id of the file with this name, unless it is hidden or does not end in `.json`.
    pub fn of_file(name: &OsStr) -> Option<Self> {
        let is_json = Path::new(name).extension()?.eq_ignore_ascii_case("json");
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        (is_json && !is_hidden).then(|| Self(name.into()))
    }

    pub fn file_name(&self) -> &Path {
        Path::new(&self.0)
    }

    pub fn stem(&self) -> &OsStr {
        self.file_name().file_stem().unwrap_or_default()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&printable(&self.stem().to_string_lossy()))
    }
}
