//! A won position, played out many times, and the ways in which those games finish. One best line
//! shows one future, which may be an accident.
//!
//! The winner takes any fastest win. The loser defends perfectly in one batch of games, and in the
//! others takes any move within a point of the best.

use itertools::Itertools;
use rand::seq::SliceRandom;

use crate::coach::connect_four::explanation::{Continuation, Label};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::tactics::{
    WinningLine, double_threat_against, playable_threats, to_block,
};
use crate::coach::connect_four::words::is_on_odd_row;
use crate::rules::SeededRng;
use crate::rules::connect_four::{Cell, Column, Player, Position};
use crate::rules::words::listed;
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
pub(super) struct WonGame {
    pub moves: Vec<Column>,
    /// The position before each move.
    pub positions: Vec<Position>,
    /// Where the winning disc landed.
    pub winning_cell: Cell,
    /// The lines that it completed.
    pub lines: Vec<WinningLine>,
}

impl WonGame {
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
        let lines = WinningLine::completed_by(&position, position.winner()?, winning_cell);
        Some(Self { moves: columns, positions, winning_cell, lines })
    }

    /// How the game finishes, if its defense was perfect.
    pub fn finish(&self) -> Finish {
        if let [.., losers_last_turn, _] = &self.positions[..]
            && let [.., (blocked, _), _] = self.discs().collect_vec()[..]
            && to_block(losers_last_turn).is_some()
        {
            return Finish::fork(losers_last_turn, [blocked, self.winning_cell]);
        }
        Finish::Under(self.winning_cell)
    }

    pub fn ends_by(&self, lines: &[WinningLine]) -> bool {
        self.lines.iter().any(|line| lines.contains(line))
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

/// The ways in which a game is won against a player who blocks whatever can be blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finish {
    /// Both ends of three in a row.
    OpenThree([Cell; 2]),
    /// Any other two playable threats.
    Double([Cell; 2]),
    /// A playable threat, and another on top of it.
    Stacked([Cell; 2]),
    /// The loser has nothing left but to play under this threat.
    Under(Cell),
}

impl Finish {
    /// The two threats of which the player to move can stop only one, if there are such.
    pub fn fork_against(position: &Position) -> Option<Self> {
        Some(Self::fork(position, double_threat_against(position)?))
    }

    /// What two such threats against the player to move are called.
    pub fn fork(position: &Position, mut threats: [Cell; 2]) -> Self {
        threats.sort();
        let [first, second] = threats;
        if first.column == second.column {
            return Self::Stacked(threats);
        }
        let lines_of =
            |cell| WinningLine::completed_by(position, position.to_move().opponent(), cell);
        let discs = |line: &WinningLine| -> Vec<Cell> {
            line.cells().iter().copied().filter(|&it| position.at(it).is_some()).collect()
        };
        let shares_its_three =
            |line: &WinningLine| lines_of(second).iter().any(|other| discs(line) == discs(other));
        // With other lines the same shape is not three discs.
        if position.rules().line_length() == 4 && lines_of(first).iter().any(shares_its_three) {
            Self::OpenThree(threats)
        } else {
            Self::Double(threats)
        }
    }

    /// The threats.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::OpenThree(cells) | Self::Double(cells) | Self::Stacked(cells) => cells,
            Self::Under(cell) => std::slice::from_ref(cell),
        }
    }

    pub fn idea(self) -> Idea {
        match self {
            Self::OpenThree(_) => Idea::OpenThree,
            Self::Double(_) => Idea::DoubleThreat,
            Self::Stacked(_) => Idea::StackedThreats,
            Self::Under(cell) if is_on_odd_row(cell) => Idea::OddThreat,
            Self::Under(_) => Idea::EvenThreat,
        }
    }

    /// What the `attacker` does by making these threats, which it labels in `shown`.
    pub fn words(self, attacker: Player, earlier: &[Label], shown: &mut Continuation) -> String {
        let letters = self.cells().iter().map(|&cell| shown.letter_after(earlier, cell, attacker));
        match (self, &letters.collect_vec()[..]) {
            (Self::OpenThree(_), [left, right]) => {
                format!("gets three in a row, open at both {left} and {right}")
            }
            (Self::Stacked(_), [lower, upper]) => {
                format!("threatens to win at {lower}, and if that is blocked, at {upper}")
            }
            (_, [left, right]) => format!("threatens to win at both {left} and {right}"),
            (_, letters) => format!("threatens to win at {}", listed(letters, "and")),
        }
    }
}
