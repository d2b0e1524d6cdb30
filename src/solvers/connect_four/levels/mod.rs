//! The computer as an opponent: eight levels, from a beginner's to perfect play.

mod chances;
mod evaluation;
mod grid;
mod node;
mod players;
mod pop_out;
mod search;

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;

#[cfg(feature = "training")]
pub use chances::training as chance_training;
pub use chances::{Chance, chance};
pub use evaluation::Estimate;
pub(crate) use pop_out::estimates as pop_out_estimates;
pub(crate) use search::{Opinion, opinions};

use super::{Reach, SearchError, Solver};
use crate::rules::connect_four::{Column, Move, Position, Rules, Situation};
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::Stop;
use grid::{Grid, bits, column_of};
use node::Node;
use players::{AMATEURS, masters_move};

/// What each level from 2 scores against the one below it, in 400 games of `benches/levels.rs`.
const POINTS_IN_400: [f64; 7] = [301.0, 305.5, 298.0, 311.5, 304.0, 337.0, 394.5];

/// Level 4 plays as an ordinary player does, and so has the rating that every player starts from.
const ORDINARY_RATING: f64 = 1500.0;

/// How well the computer plays, from 1 to 8. It displays as its number.
///
/// ```
/// use pegfall::rules::connect_four::{Column, Game, Move, Size};
/// use pegfall::solvers::Stop;
/// use pegfall::solvers::connect_four::{Level, Solver};
///
/// let game = Game::parse(Size::STANDARD, "12121")?;
/// let choice = Level::new(3)?.choose(&mut Solver::default(), &game, 7, &Stop::new())?;
/// assert_eq!(choice, Move::Drop(Column::new(0)), "it blocks");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// There is no such level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are 1 to 8")]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// Level 1, which a child can beat.
    pub const EASIEST: Self = Self(1);
    /// Level 8, which is perfect on 7x7, 8x5 and the boards that fit inside them.
    pub const HARDEST: Self = Self(8);
    /// The level that plays as an ordinary person does.
    pub(crate) const ORDINARY: Self = Self(4);

    /// The first level that never fails to block.
    const ALWAYS_BLOCKS: Self = Self(3);

    /// The level with this number.
    pub const fn new(number: u8) -> Result<Self, LevelError> {
        if matches!(number, 1..=8) { Ok(Self(number)) } else { Err(LevelError) }
    }

    /// Every level, the easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::EASIEST.0..=Self::HARDEST.0).map(Self)
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The rating that gives this level its score against the one below, on pegfall's own scale.
    pub(crate) fn rating(self) -> f64 {
        let above_level_1 = |number: usize| -> f64 {
            let gap = |points: &f64| 400.0 * (points / (400.0 - points)).log10();
            POINTS_IN_400[..number - 1].iter().map(gap).sum()
        };
        ORDINARY_RATING + above_level_1(self.number().into())
            - above_level_1(Self::ORDINARY.number().into())
    }

    /// A few words on how the level plays under `rules`.
    pub fn description(self, rules: impl Into<Rules>) -> String {
        let rules = rules.into();
        let words = match self.0 {
            1 => "often forgets to block",
            2 => "overlooks diagonals",
            3 => "always blocks",
            4 => "sets simple traps",
            5 => "plans its threats",
            6 => "seldom misses anything",
            7 => "looks far ahead",
            _ if Reach::of(rules).proves_everything() => return format!("perfect on {rules}"),
            _ => "perfect as far as it can prove",
        };
        words.to_owned()
    }

    /// The move that this level plays. Given a [`Game`](crate::rules::connect_four::Game) of
    /// PopOut, it minds repetitions.
    ///
    /// The choice depends on the level, the position and the seed: not on what `solver` has been
    /// asked before, nor on its threads. So one seed can serve for a whole game. In PopOut, level 8
    /// may prove less with a table of under 16 MiB.
    pub fn choose(
        self,
        solver: &mut Solver,
        situation: impl Into<Situation>,
        seed: u64,
        stop: &Stop,
    ) -> Result<Move, SearchError> {
        let situation = situation.into();
        let position = &situation.position();
        SearchError::unless_in_progress(position)?;
        let choice = if position.rules().has_pops() {
            pop_out::choose(self.0, solver, &situation, seed, stop)
        } else {
            self.choose_column(solver, position, seed, stop).map(Move::Drop)
        };
        SearchError::check(choice, stop)
    }

    fn choose_column(
        self,
        solver: &mut Solver,
        position: &Position,
        seed: u64,
        stop: &Stop,
    ) -> Option<Column> {
        let grid = Grid::new(position.rules());
        let node = Node::new(&grid, position);
        let rng = &mut seeded_rng(seed ^ node.hash());
        if let Some(column) = self.reflex(&node, rng) {
            return Some(column);
        }
        match AMATEURS.get(usize::from(self.0) - 1) {
            Some(amateur) => amateur.choose(position, rng, stop),
            None => masters_move(solver, position, rng, stop),
        }
    }

    /// The move that needs no thought, if there is one: a win, a block or the last column.
    fn reflex(self, node: &Node, rng: &mut SeededRng) -> Option<Column> {
        let moves = if node.winning_moves() != 0 {
            node.winning_moves()
        } else if self >= Self::ALWAYS_BLOCKS && node.blocking_moves() != 0 {
            node.blocking_moves()
        } else if node.playable().count_ones() == 1 {
            node.playable()
        } else {
            return None;
        };
        let columns: Vec<Column> = bits(moves).map(column_of).collect();
        columns.choose(rng).copied()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::new(text.trim().parse().map_err(|_| LevelError)?)
    }
}
