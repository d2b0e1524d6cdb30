//! Makes a win in so many moves from a seed, by playing games and looking one slip aside.

use std::ops::RangeInclusive;

use rand::Rng;

use super::{Puzzle, PuzzleGoal};
use crate::coach::connect_four::tactics::{moves, safe_columns, win_in_one};
use crate::rules::connect_four::{Column, Game, Position, Size};
use crate::rules::seeded_rng;
use crate::solvers::Stop;
use crate::solvers::connect_four::{Level, Prover, Score, Solver};

/// The level that plays the games: well enough to look natural, and quickly.
/// Every puzzle changes if this level's play does.
const PLAYERS_LEVEL: u8 = 5;

/// How many discs a puzzle may start with. Fewer are slow to prove, and more leave little choice.
const DISCS: RangeInclusive<usize> = 12..=28;

/// So that puzzles vary, each game ignores its positions for a random number of moves below this.
const DELAYS: u64 = 10;

/// People fill the middle column early, so a position with fewer discs there looks made up.
const FEWEST_IN_THE_MIDDLE: usize = 3;

/// A puzzle offers at least this many first moves that do not lose at once.
const FEWEST_CHOICES: usize = 4;

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The length is outside [`Puzzle::WIN_IN`].
    #[error("a puzzle is a win in 2 to 8 moves, not {0}")]
    WinIn(usize),
    /// The stop flag was raised.
    #[error("the search for a puzzle was stopped")]
    Stopped,
}

impl Puzzle {
    /// The lengths that a puzzle may have, in the winner's own moves with the winning one included.
    pub const WIN_IN: RangeInclusive<usize> = 2..=8;

    /// The puzzle of a length and a seed. It is the same on every platform and for every solver,
    /// since only proven facts go into it.
    pub fn generate(
        solver: &mut Solver,
        win_in: usize,
        seed: u64,
        stop: &Stop,
    ) -> Result<Self, PuzzleError> {
        if !Self::WIN_IN.contains(&win_in) {
            return Err(PuzzleError::WinIn(win_in));
        }
        // Each length has games of its own, or one puzzle could be the end of another.
        let mut game_seeds = seeded_rng(seed ^ (win_in as u64) << 56);
        while !stop.is_raised() {
            if let Some(puzzle) = Self::find_in_game(solver, win_in, game_seeds.next_u64(), stop) {
                return Ok(puzzle);
            }
        }
        Err(PuzzleError::Stopped)
    }

    /// Plays one game, and returns the first puzzle that is one slip away from it. Trying every
    /// move in each position finds one in far fewer games than waiting for the players to slip.
    fn find_in_game(solver: &mut Solver, win_in: usize, seed: u64, stop: &Stop) -> Option<Self> {
        let level = Level::new(PLAYERS_LEVEL).ok()?;
        let fewest_discs = DISCS.start() + (seed % DELAYS) as usize;
        let mut game = Game::new(Size::STANDARD);
        while game.moves().len() < *DISCS.end() {
            for (slip, position) in moves(&game.position()) {
                if !is_suitable(&position, fewest_discs) {
                    continue;
                }
                let score = Score::win_in(win_in, &position)?;
                let prover = &mut Prover::unlimited(solver, stop);
                if let [column] = fastest_wins(prover, &position, score)?[..] {
                    game.play(slip).ok()?;
                    return Some(Self { game, column, goal: PuzzleGoal::FastestWin, score });
                }
            }
            game.play(level.choose(solver, &game.position(), seed, stop).ok()?).ok()?;
        }
        None
    }
}

fn is_suitable(position: &Position, fewest_discs: usize) -> bool {
    position.moves_played() >= fewest_discs
        && position.height_of(Column::new(position.size().width() / 2)) >= FEWEST_IN_THE_MIDDLE
        && win_in_one(position).is_none()
        && safe_columns(position).len() >= FEWEST_CHOICES
}

/// The moves that score `score`, or none if that is not the position's score. `None` if stopped.
fn fastest_wins(prover: &mut Prover, position: &Position, score: Score) -> Option<Vec<Column>> {
    let faster = Score::new(score.value() + 1);
    let mut wins = Vec::new();
    if !prover.is_at_least(position, faster)? && prover.is_at_least(position, score)? {
        for (column, after) in moves(position) {
            if prover.move_reaches(&after, score)? {
                wins.push(column);
            }
        }
    }
    Some(wins)
}
