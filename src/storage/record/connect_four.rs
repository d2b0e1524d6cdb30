use std::ops::RangeInclusive;

use crate::rules::connect_four::{Game, Outcome, Player};
use crate::storage::Name;

/// A game of Connect Four and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConnectFourPlay {
    /// The board and the moves.
    pub game: Game,
    /// Red, then yellow.
    pub seats: [Seat; 2],
    /// What the computer's choices follow from.
    pub seed: u64,
    /// The earlier games of this series of rematches.
    pub tally: Tally,
}

/// Who plays one color.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone at the keyboard.
    Person {
        /// Their name, if they gave one.
        name: Option<Name>,
    },
    /// The computer.
    Computer {
        /// One of [`Seat::LEVELS`].
        level: u8,
    },
}

/// The results of a series of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The wins of whoever is red now, then of whoever is yellow.
    pub wins: [u32; 2],
    /// The drawn games.
    pub draws: u32,
}

impl Seat {
    /// The computer's levels.
    pub const LEVELS: RangeInclusive<u8> = 1..=8;

    /// The computer's level, or `None` for a person.
    pub const fn level(&self) -> Option<u8> {
        match self {
            Self::Person { .. } => None,
            Self::Computer { level } => Some(*level),
        }
    }
}

impl ConnectFourPlay {
    /// The first game of a series.
    pub fn new(game: Game, seats: [Seat; 2], seed: u64) -> Self {
        Self { game, seats, seed, tally: Tally::default() }
    }

    /// Who plays `player`.
    pub fn seat(&self, player: Player) -> &Seat {
        &self.seats[player.index()]
    }

    /// The person's color and the computer's level, if one person plays the computer.
    pub fn against_computer(&self) -> Option<(Player, u8)> {
        match self.seats.each_ref().map(Seat::level) {
            [None, Some(level)] => Some((Player::Red, level)),
            [Some(level), None] => Some((Player::Yellow, level)),
            _ => None,
        }
    }

    /// What `player` is called: a name, `You`, `Computer`, `Red` or `Yellow`.
    pub fn name(&self, player: Player) -> &str {
        match (self.seat(player), self.against_computer(), player) {
            (Seat::Person { name: Some(name) }, ..) => name.as_str(),
            (Seat::Person { .. }, Some(_), _) => "You",
            (Seat::Computer { .. }, Some(_), _) => "Computer",
            (_, None, Player::Red) => "Red",
            (_, None, Player::Yellow) => "Yellow",
        }
    }

    /// The series so far, with this game if it has ended.
    pub fn standing(&self) -> Tally {
        let mut tally = self.tally;
        let count = match self.game.position().outcome() {
            Outcome::InProgress => return tally,
            Outcome::Won { by, .. } => &mut tally.wins[by.index()],
            Outcome::Draw => &mut tally.draws,
        };
        *count = count.saturating_add(1);
        tally
    }

    /// The next game of the series. The players swap colors, and their wins go with them.
    pub fn rematch(&self, seed: u64) -> Self {
        let (mut seats, mut tally) = (self.seats.clone(), self.standing());
        seats.reverse();
        tally.wins.reverse();
        Self { game: Game::new(self.game.size()), seats, seed, tally }
    }
}
