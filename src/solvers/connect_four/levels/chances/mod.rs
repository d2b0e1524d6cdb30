//! Winning chances: how a position tends to end when level 4 plays on against level 4.
//!
//! A small network has learned from such games what level 4 plays and what it scores. A short
//! search follows the likely moves, and averages the network's opinions of where they lead.

mod inputs;
mod lookahead;
mod network;
mod playouts;
mod tactics;
pub mod workshop;

use std::fmt;

use playouts::played_out;

use super::grid::Grid;
use super::node::Node;
use crate::rules::connect_four::{Position, Variant};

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
    let node = Node::new(&grid, position).facing_one_way();
    let score = sharpened(lookahead::expected_score(&node, 1.0));
    Chance((100.0 * score).round() as u8)
}

/// The network learned partly from its own forecasts, which leaves it a little too close to even.
/// This makes up for it, by raising the odds to the power 9/8.
fn sharpened(score: f32) -> f32 {
    // Unlike `powf`, a square root is exact on every platform. Rounding can leave a score just past 1.
    let raised = |share: f32| share * share.abs().sqrt().sqrt().sqrt();
    raised(score) / (raised(score) + raised(1.0 - score))
}
