//! What `examples/train_chances` needs from inside. No part of the library's interface.

pub use super::inputs::Inputs;
pub use super::network::{Forecast, Network, Row, UNITS, add_scaled, dot};

use super::super::grid::Grid;
use super::super::node::Node;
use crate::rules::connect_four::Position;

/// The inputs of an unfinished position. `None` if there is a win to take or to block, since the
/// network is never asked about those.
pub fn inputs_of(position: &Position) -> Option<Inputs> {
    let grid = Grid::new(position.rules());
    let node = Node::new(&grid, position);
    let is_quiet = node.winning_moves() | node.blocking_moves() == 0;
    is_quiet.then(|| Inputs::of(&node))
}
