//! The search in front of the network. It averages over level 4's moves, where a solver would take
//! the best.

use super::super::grid::bits;
use super::super::node::Node;
use super::inputs::Inputs;
use super::network::Network;

/// The search looks beyond a position if the game is at least this likely to reach it.
const WORTH_A_LOOK: f32 = 0.07;

/// What the player to move scores, from 0 to 1, in a position that has this likelihood of arising.
pub fn expected_score(node: &Node, likelihood: f32) -> f32 {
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

    let forecast = Network::built_in(node).forecast(&Inputs::of(node));
    if likelihood < WORTH_A_LOOK {
        return forecast.score;
    }
    let moves = bits(node.playable()).zip(forecast.shares);
    moves.map(|(bit, share)| share * after(bit, likelihood * share)).sum()
}
