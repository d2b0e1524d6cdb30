//! A won position, played out many times. One best line shows one future, which may be an accident.

use rand::seq::SliceRandom;

use crate::coach::connect_four::tactics::playable_threats;
use crate::coach::connect_four::winning_line::WinningLine;
use crate::rules::SeededRng;
use crate::rules::connect_four::{Cell, Column, Player, Position};
use crate::solvers::connect_four::{Prover, Score};

/// How the loser plays. The winner always takes one of the fastest wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Defense {
    /// One of the moves that hold out longest, and a block where nothing holds.
    Perfect,
    /// Any move within a point of the best.
    Strong,
}

/// A game that was played to its win.
#[derive(Clone)]
pub(super) struct StrongGame {
    pub moves: Vec<Column>,
    /// The position before each move.
    pub positions: Vec<Position>,
    /// Where the winning disc landed.
    pub winning_cell: Cell,
    /// The lines that it completed.
    pub fours: Vec<WinningLine>,
}

impl StrongGame {
    /// Plays on from `start`, where the player to move has `score`, which is no draw. Only proven
    /// facts and `rng` decide the moves. `None` if the prover gave up.
    pub fn play(
        prover: &mut Prover,
        start: &Position,
        mut score: Score,
        defense: Defense,
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let mut position = *start;
        let mut columns = Vec::new();
        let mut positions = Vec::new();
        while !position.is_over() {
            let (column, reached) = choose(prover, &position, score, defense, rng)?;
            positions.push(position);
            columns.push(column);
            position = position.play(column).ok()?;
            score = -reached;
        }
        let winning_cell = positions.last()?.landing(*columns.last()?).ok()?;
        let fours = WinningLine::completed_by(&position, position.winner()?, winning_cell);
        Some(Self { moves: columns, positions, winning_cell, fours })
    }

    pub fn ends_by(&self, lines: &[WinningLine]) -> bool {
        self.fours.iter().any(|four| lines.contains(four))
    }

    /// Each disc in the order played, with its player.
    pub fn discs(&self) -> impl Iterator<Item = (Cell, Player)> {
        self.positions.iter().zip(&self.moves).map(|(position, &column)| {
            (Cell { column, row: position.height_of(column) }, position.to_move())
        })
    }
}

/// A random one of the moves that are good enough, and its score.
fn choose(
    prover: &mut Prover,
    position: &Position,
    score: Score,
    defense: Defense,
    rng: &mut SeededRng,
) -> Option<(Column, Score)> {
    let is_losing = score < Score::DRAW;
    let mut candidates: Vec<Column> = position.legal_columns().collect();
    if is_losing && defense == Defense::Perfect {
        let threats = playable_threats(position, position.to_move().opponent());
        if !threats.is_empty() {
            candidates = threats.iter().map(|cell| cell.column).collect();
        }
    }
    candidates.shuffle(rng);
    let slack = i32::from(is_losing && defense == Defense::Strong);
    let least = Score::new(score.value() - slack);
    for column in candidates {
        let after = position.play(column).ok()?;
        if prover.move_reaches(&after, least)? {
            let is_best = least == score || prover.move_reaches(&after, score)?;
            return Some((column, if is_best { score } else { least }));
        }
    }
    None
}
