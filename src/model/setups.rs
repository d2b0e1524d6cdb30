//! What was last chosen on each setup screen.

use serde::{Deserialize, Serialize};

use super::{ConnectFourPlay, MatchGame, Name, RelayChoice, Seat, SeatAids, Settings, Terms};
use crate::rules::connect_four::{self, Game, Size};
use crate::rules::mastermind::{Preset, Rules};
use crate::solvers::connect_four::Level;
use crate::solvers::mastermind::Strength;

/// What was last chosen in each game's setup form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setups {
    pub connect_four: ConnectFourSetup,
    pub mastermind: MastermindSetup,
    pub friend: FriendSetup,
}

/// What was last chosen for a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendSetup {
    pub terms: Terms,
    pub relay: RelayChoice,
    /// The name that was last given for a match online, unless it is the one in the settings.
    pub name: Option<Name>,
}

impl FriendSetup {
    /// The rules and the rounds that a match of Mastermind is offered with.
    pub fn mastermind(&self) -> (Rules, usize) {
        match self.terms.game {
            MatchGame::Mastermind { rules, rounds } => (rules, rounds),
            MatchGame::ConnectFour(_) => (Preset::Classic.rules(), MatchGame::USUAL_ROUNDS),
        }
    }
}

impl Default for FriendSetup {
    fn default() -> Self {
        let terms = Terms::new(MatchGame::ConnectFour(connect_four::Rules::STANDARD), false);
        Self { terms, relay: RelayChoice::Public, name: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConnectFourSetup {
    pub rules: connect_four::Rules,
    /// Red, then yellow.
    pub seats: [Seat; 2],
    pub seat_aids: [SeatAids; 2],
}

impl ConnectFourSetup {
    /// The level that the form offers first.
    pub const EASY_LEVEL: Level = match Level::new(2) {
        Ok(level) => level,
        Err(_) => panic!("there is a level 2"),
    };

    /// A game on 7x6 against `level`. The player keeps their color, name and aids.
    pub fn game_against(&self, level: Level, settings: &Settings, seed: u64) -> ConnectFourPlay {
        let person = self.seats.iter().position(|seat| matches!(seat, Seat::Here(_))).unwrap_or(0);
        let mut seats = [Seat::Computer(level), Seat::Computer(level)];
        let is_own = self.seats[person].is_own_beside(&self.seats[1 - person]);
        seats[person] = Seat::Here(self.seats[person].name().filter(|_| is_own).cloned());
        let seats = settings.with_usual_names(seats);
        let mut play = ConnectFourPlay::new(Game::new(Size::STANDARD), seats, seed);
        play.seat_aids[person] = self.seat_aids[person];
        play
    }
}

impl Default for ConnectFourSetup {
    fn default() -> Self {
        Self {
            rules: connect_four::Rules::STANDARD,
            seats: [Seat::Here(None), Seat::Computer(Self::EASY_LEVEL)],
            seat_aids: Default::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MastermindSetup {
    pub rules: Rules,
    pub mode: Mode,
    /// How well the computer guesses, in the modes where it does.
    pub strength: Strength,
}

impl Default for MastermindSetup {
    fn default() -> Self {
        Self { rules: Rules::default(), mode: Mode::Solo, strength: Strength::Expert }
    }
}

/// Who makes a Mastermind code and who breaks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// You break the computer's code.
    Solo,
    /// One person enters a code, and another breaks it.
    TwoPlayers,
    /// The computer breaks a code that you keep in your head, and you answer.
    ComputerAsks,
    /// The computer suggests guesses for a game at a real board, and you enter their answers.
    RealBoard,
    /// The computer breaks a code that you enter, and you watch.
    ComputerPlays,
    /// You guess, and the computer gives the hardest true answers in place of hiding a code.
    Evil,
}

impl Mode {
    /// What every screen calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Solo => "You guess",
            Self::TwoPlayers => "Two players",
            Self::ComputerAsks => "Computer guesses",
            Self::RealBoard => "Real board helper",
            Self::ComputerPlays => "Watch the computer",
            Self::Evil => "Evil codemaker",
        }
    }
}
