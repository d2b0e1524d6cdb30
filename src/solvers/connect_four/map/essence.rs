//! What still matters of a position.

use crate::solvers::connect_four::exact::{Grid, Node, Word, lines};

/// Positions with the same essence have the same games ahead of them. Most discs are soon part of
/// no line that can be completed, and forgetting their colors joins many positions into one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Essence<W> {
    filled: W,
    /// For each player, the threats and the discs of the lines that lack more than one.
    assets: [W; 2],
}

impl<W: Word> Essence<W> {
    #[inline(always)]
    pub fn of(grid: &Grid<W>, node: &Node<W>) -> Self {
        // Whoever fills a cell that both players threaten ends the game.
        let reachable = node.empty(grid) & grid.up_to(node.mover_threats & node.waiter_threats);
        let assets = |discs: W, threats: W| {
            // A line through one of its owner's threats can never be the first to be completed.
            let open = discs | (reachable & !threats);
            let mut useful = W::NONE;
            for step in grid.directions() {
                let open_lines = lines::within(grid.line, open, step);
                useful = useful | lines::cells_of(grid.line, open_lines, step);
            }
            (useful & discs) | (threats & reachable)
        };
        Self {
            filled: node.filled(),
            assets: [
                assets(node.mover, node.mover_threats),
                assets(node.waiter, node.waiter_threats),
            ],
        }
    }
}
