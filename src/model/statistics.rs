//! Figures that follow from the stored games. None of them is stored.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use jiff::Timestamp;

use super::{ConnectFourPlay, Ending, Maker, Play, Purpose, Record};
use crate::rules::mastermind::Size;
use crate::solvers::connect_four::Level;

/// How the player has done in their own real games against the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub connect_four: ConnectFourStatistics,
    pub mastermind: MastermindStatistics,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConnectFourStatistics {
    /// Only the levels that were played.
    pub by_level: BTreeMap<Level, Results>,
    /// The accuracy in each reviewed game, oldest first.
    pub accuracy: Vec<u8>,
    pub wins: Streak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// Those of the wins in which an aid was used.
    pub won_with_aids: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MastermindStatistics {
    /// Each size that was played, from the most played.
    pub by_size: Vec<Guesses>,
    /// The accuracy in each reviewed game, oldest first.
    pub accuracy: Vec<u8>,
    pub solved: Streak,
}

/// How many guesses the codes of one size took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guesses {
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
    pub fn of(games: &[Record], now: Timestamp) -> Self {
        let counts = |game: &&Record| game.is_finished() && game.purpose == Purpose::Real;
        let mut statistics = Self::default();
        for record in oldest_first(games, now).filter(counts) {
            match &record.play {
                Play::ConnectFour(_) if record.play.is_variant() => {}
                Play::ConnectFour(play) => statistics.connect_four.add(record, play),
                // Per-peg answers and evil ones take other numbers of guesses than the size does.
                Play::Mastermind(play)
                    if play.maker == Maker::Computer && !play.game.rules().is_per_peg() =>
                {
                    statistics.mastermind.add(record, play.game.rules().size());
                }
                Play::Mastermind(_) | Play::Breaker(_) => {}
            }
        }
        statistics.mastermind.by_size.sort_by_key(|guesses| Reverse(guesses.games()));
        statistics
    }
}

/// Turns `games`, which come newest first, around. A game dated in the future counts as the oldest,
/// or it would end every streak.
fn oldest_first(games: &[Record], now: Timestamp) -> impl Iterator<Item = &Record> {
    let (future, past): (Vec<&Record>, Vec<&Record>) =
        games.iter().rev().partition(|game| game.updated > now);
    future.into_iter().chain(past)
}

impl ConnectFourStatistics {
    /// The results against all levels together.
    pub fn total(&self) -> Results {
        let mut total = Results::default();
        for &results in self.by_level.values() {
            total += results;
        }
        total
    }

    fn add(&mut self, record: &Record, play: &ConnectFourPlay) {
        let Some((person, level)) = play.against_computer() else { return };
        let results = self.by_level.entry(level).or_default();
        let winner = record.ending().and_then(Ending::winner);
        match winner {
            Some(winner) if winner == person => {
                results.won += 1;
                results.won_with_aids += u32::from(record.aids.any());
            }
            Some(_) => results.lost += 1,
            None => results.drawn += 1,
        }
        self.wins.add(winner == Some(person));
        self.accuracy.extend(record.accuracy(person.index()));
    }
}

impl MastermindStatistics {
    fn add(&mut self, record: &Record, size: Size) {
        let known = self.by_size.iter().position(|guesses| guesses.size == size);
        let place = known.unwrap_or(self.by_size.len());
        if known.is_none() {
            self.by_size.push(Guesses { size, solved_in: [].into(), unsolved: 0, with_aids: 0 });
        }
        let guesses = &mut self.by_size[place];
        let is_solved = record.ending() == Some(Ending::Solved);
        if is_solved {
            *guesses.solved_in.entry(record.play.turns()).or_default() += 1;
        } else {
            guesses.unsolved += 1;
        }
        guesses.with_aids += u32::from(record.aids.any());
        self.solved.add(is_solved);
        self.accuracy.extend(record.accuracy(0));
    }
}

impl Results {
    pub const fn games(&self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        self.won += other.won;
        self.drawn += other.drawn;
        self.lost += other.lost;
        self.won_with_aids += other.won_with_aids;
    }
}

impl Guesses {
    pub fn solved(&self) -> u32 {
        self.solved_in.values().sum()
    }

    pub fn games(&self) -> u32 {
        self.solved() + self.unsolved
    }

    /// The guesses that a solved game took on average.
    pub fn average(&self) -> Option<f64> {
        let total: usize = self.solved_in.iter().map(|(&n, &games)| n * games as usize).sum();
        (self.solved() > 0).then(|| total as f64 / f64::from(self.solved()))
    }
}

/// Successes in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that is still going.
    pub current: u32,
    /// The longest run so far.
    pub best: u32,
}

impl Streak {
    pub(super) fn add(&mut self, is_success: bool) {
        self.current = if is_success { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}
