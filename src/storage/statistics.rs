//! Figures that follow from the stored games. None of them is stored.

use std::collections::BTreeMap;

use super::{ConnectFourPlay, MastermindPlay, Play, Record, Seat, Streak};
use crate::rules::connect_four::Outcome;
use crate::rules::mastermind::{self, Size};

/// How the player has done. Only finished games that began from the start count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Connect Four against the computer.
    pub connect_four: ConnectFourStatistics,
    /// Mastermind with a person guessing.
    pub mastermind: MastermindStatistics,
}

/// A person's games of Connect Four against the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConnectFourStatistics {
    /// The results against level 1, 2 and so on.
    pub by_level: [Results; *Seat::LEVELS.end() as usize],
    /// The person's accuracy in each reviewed game, oldest first.
    pub accuracy: Vec<u8>,
    /// Wins in a row.
    pub wins: Streak,
}

/// A person's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// Those of the wins in which an aid was used.
    pub won_with_aids: u32,
}

/// The games of Mastermind in which a person guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MastermindStatistics {
    /// Each size that was played, from the most played.
    pub by_size: Vec<Guesses>,
    /// The accuracy in each reviewed game, oldest first.
    pub accuracy: Vec<u8>,
    /// Codes solved in a row.
    pub solved: Streak,
}

/// How many guesses the codes of one size took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guesses {
    /// Which codes.
    pub size: Size,
    /// For each number of guesses, how many games were solved in it.
    pub solved_in: BTreeMap<usize, u32>,
    /// The games that ran out of guesses or were given up.
    pub unsolved: u32,
    /// The games in which an aid was used.
    pub with_aids: u32,
}

impl Statistics {
    /// The statistics of `games`, which come newest first.
    pub fn of(games: &[Record]) -> Self {
        let mut statistics = Self::default();
        let counts = |game: &&Record| game.play.is_finished() && game.aids.moves_given == 0;
        for record in games.iter().rev().filter(counts) {
            match &record.play {
                Play::ConnectFour(play) => statistics.connect_four.add(record, play),
                Play::Mastermind(play) => statistics.mastermind.add(record, play),
                Play::Breaker(_) => {}
            }
        }
        statistics.mastermind.by_size.sort_by_key(|guesses| std::cmp::Reverse(guesses.games()));
        statistics
    }
}

impl ConnectFourStatistics {
    fn add(&mut self, record: &Record, play: &ConnectFourPlay) {
        let Some((person, level)) = play.against_computer() else { return };
        let results = &mut self.by_level[usize::from(level - Seat::LEVELS.start())];
        match play.game.position().outcome() {
            Outcome::Won { by, .. } if by == person => {
                results.won += 1;
                results.won_with_aids += u32::from(record.aids.any());
                self.wins.extend();
            }
            Outcome::Won { .. } => {
                results.lost += 1;
                self.wins.end();
            }
            _ => {
                results.drawn += 1;
                self.wins.end();
            }
        }
        self.accuracy.extend(record.accuracy(person.index()));
    }
}

impl MastermindStatistics {
    fn add(&mut self, record: &Record, play: &MastermindPlay) {
        let size = play.game.rules().size();
        let place = self.by_size.iter().position(|it| it.size == size).unwrap_or_else(|| {
            let solved_in = BTreeMap::new();
            self.by_size.push(Guesses { size, solved_in, unsolved: 0, with_aids: 0 });
            self.by_size.len() - 1
        });
        let guesses = &mut self.by_size[place];
        guesses.with_aids += u32::from(record.aids.any());
        if play.game.outcome() == mastermind::Outcome::Solved {
            *guesses.solved_in.entry(play.game.clues().len()).or_default() += 1;
            self.solved.extend();
        } else {
            guesses.unsolved += 1;
            self.solved.end();
        }
        self.accuracy.extend(record.accuracy(0));
    }
}

impl Results {
    /// The games played.
    pub const fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

impl Guesses {
    /// The games solved.
    pub fn solved(&self) -> u32 {
        self.solved_in.values().sum()
    }

    /// The games played.
    pub fn games(&self) -> u32 {
        self.solved() + self.unsolved
    }

    /// The guesses that a solved game took on average.
    pub fn average(&self) -> Option<f64> {
        let total: usize = self.solved_in.iter().map(|(&n, &games)| n * games as usize).sum();
        (self.solved() > 0).then(|| total as f64 / f64::from(self.solved()))
    }
}
