//! Winning chances: how a position tends to end when level 4 plays on against level 4.
//!
//! A small network has learned from such games what level 4 plays and what it scores. A short
//! search follows the likely moves, and averages the network's opinions of where they lead.

mod inputs;
mod network;

use std::fmt;

use super::grid::{Grid, bits};
use super::node::Node;
use crate::rules::connect_four::{Position, Variant};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Level, Solver};
use inputs::Inputs;
use network::Network;

/// What a player scores in a hundred games, a draw counting half. It displays as the bare number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(u8);

impl Chance {
    /// From 0 to 100.
    pub const fn percent(self) -> u8 {
        self.0
    }

    /// The other player's chances in the same position.
    pub const fn opponent(self) -> Self {
        Self(100 - self.0)
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The winning chances of the player to move, when level 4 plays on against level 4.
///
/// It is an estimate, for a board of any size. A position and its mirror image get the same figure,
/// on every platform. A finished game gives 0, or 50 for a draw.
///
/// The network knows only the standard game. In a variant the figure is from 200 games that are
/// played out, which is slower by far and may be some points off, also between mirror images.
///
/// ```
/// use pegfall::rules::connect_four::{Game, Size};
/// use pegfall::solvers::connect_four::chance;
///
/// let open_three = Game::parse(Size::STANDARD, "44553")?.position();
/// assert_eq!(chance(&open_three).percent(), 0, "Yellow cannot block both ends");
/// assert_eq!(chance(&open_three).opponent().percent(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn chance(position: &Position) -> Chance {
    if let Some(winner) = position.winner() {
        return Chance(if winner == position.to_move() { 100 } else { 0 });
    }
    if position.rules().variant() != Variant::Standard {
        return Chance(played_out(position));
    }
    let grid = Grid::new(position.rules());
    // Sums of floats depend on their order, so a mirror image has to be added up the same way.
    let node = Node::new(&grid, position).canonical();
    let score = sharpened(expected_score(&node, 1.0));
    Chance((100.0 * score).round() as u8)
}

/// The network learned partly from its own predictions, which leaves it a little too close to even.
/// This makes up for it, by raising the odds to the power 9/8.
fn sharpened(score: f32) -> f32 {
    // Unlike `powf`, a square root is exact on every platform. Rounding can leave a score just past 1.
    let raised = |share: f32| share * share.abs().sqrt().sqrt().sqrt();
    raised(score) / (raised(score) + raised(1.0 - score))
}

/// The search looks beyond a position if the game is at least this likely to reach it.
const LEAST_LIKELIHOOD: f32 = 0.07;

/// What the player to move scores, from 0 to 1, in a position that has this likelihood of arising.
/// It is an expectimax search: it averages over level 4's moves, where a solver would take the best.
fn expected_score(node: &Node, likelihood: f32) -> f32 {
    let after = |bit, likelihood| 1.0 - expected_score(&node.after(bit), likelihood);
    if node.playable() == 0 {
        return 0.5;
    }
    // Level 4 never misses a win or a block, so these need no estimate.
    if node.winning_moves() != 0 {
        return 1.0;
    }
    if let Some(block) = bits(node.blocking_moves()).next() {
        return after(block, likelihood);
    }

    let prediction = Network::built_in(node).predict(&Inputs::of(node));
    if likelihood < LEAST_LIKELIHOOD {
        return prediction.score;
    }
    let moves = bits(node.playable()).zip(prediction.shares);
    moves.map(|(bit, share)| share * after(bit, likelihood * share)).sum()
}

/// The games that are played out for a position of a variant.
const GAMES: u64 = 200;
/// A game of PopOut that lasts longer counts as a draw.
const MOST_MOVES: u64 = 300;

/// What the player to move scores in a hundred games, found by letting level 4 play.
fn played_out(start: &Position) -> u8 {
    let mut solver = Solver::default();
    let stop = Stop::new();
    let mut half_points = 0;
    for game in 0..GAMES {
        let mut position = *start;
        for seed in game * MOST_MOVES..(game + 1) * MOST_MOVES {
            let Ok(made) = Level::ORDINARY.choose(&mut solver, &position, seed, &stop) else {
                break;
            };
            position = position.play(made).expect("the computer's moves are legal");
        }
        half_points += position.winner().map_or(1, |by| if by == start.to_move() { 2 } else { 0 });
    }
    ((100 * half_points + GAMES) / (2 * GAMES)) as u8
}

/// Training the winning chances: the network, and its inputs for a position.
#[cfg(feature = "training")]
pub mod training {
    pub use super::inputs::Inputs;
    pub use super::network::{LayerVector, Network, Prediction, UNITS, add_scaled, dot};
    use super::{Grid, Node, Position};

    /// The inputs of an unfinished position. `None` if there is a win to take or to block, since the
    /// network is never asked about those.
    pub fn inputs_of(position: &Position) -> Option<Inputs> {
        let grid = Grid::new(position.rules());
        let node = Node::new(&grid, position);
        let is_quiet = node.winning_moves() | node.blocking_moves() == 0;
        is_quiet.then(|| Inputs::of(&node))
    }
}
