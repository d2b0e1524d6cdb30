//! Short forced wins, in which threat follows threat.

use super::super::grid::{Cells, STRIDE, bits};
use super::super::node::Node;

/// The fewest moves in which the player to move forces a win, if `limit` moves are enough.
pub fn moves_to_win(node: &Node, mut limit: usize) -> Option<usize> {
    if node.winning_moves() != 0 {
        return Some(1);
    }
    let mut fewest = None;
    for bit in bits(node.safe_moves() & forcing_moves(node)) {
        if limit == 1 {
            break;
        }
        if let Some(further_moves) = moves_to_lose(&node.after(bit), limit - 1) {
            fewest = Some(further_moves + 1);
            limit = further_moves;
        }
    }
    fewest
}

/// The moves in which the opponent forces a win, if `limit` are enough. The player to move must
/// have no win at once.
pub fn moves_to_lose(node: &Node, limit: usize) -> Option<usize> {
    let replies = node.safe_moves();
    if replies == 0 && node.playable() != 0 {
        Some(1)
    } else if replies.is_power_of_two() && limit > 1 {
        moves_to_win(&node.after(replies.trailing_zeros() as usize), limit)
    } else {
        None
    }
}

/// The moves after which the mover threatens to win at once.
fn forcing_moves(node: &Node) -> Cells {
    let own = node.discs(node.mover());
    let beneath_a_threat = node.threats(node.mover()) >> 1;
    let third_of_a_stack = own << 1 & own << 2 & node.grid.cells >> 1;
    let mut forcing = beneath_a_threat | third_of_a_stack;

    // Across the columns it takes a line of two discs and two playable cells.
    let within_reach = own | node.playable();
    for step in [STRIDE - 1, STRIDE, STRIDE + 1] {
        // Each bit stands for the line that starts there.
        let along_line = |cells: Cells| [0, 1, 2, 3].map(|place| cells >> (place * step));
        let [a, b, c, d] = along_line(own);
        let has_two_discs = a & b | c & d | (a | b) & (c | d);
        let [a, b, c, d] = along_line(within_reach);
        let starts = has_two_discs & a & b & c & d;
        forcing |= starts | starts << step | starts << (2 * step) | starts << (3 * step);
    }
    forcing & node.playable()
}
