//! Random games that neither player ends.

use pegfall::rules::SeededRng;
use pegfall::rules::connect_four::{Game, Move};
use rand::seq::IteratorRandom;

/// A random move that neither ends the game nor lets it end at once.
pub fn quiet_move(game: &mut Game, rng: &mut SeededRng) -> Option<Move> {
    let position = game.position();
    let is_quiet = |&made: &Move| {
        game.play(made).unwrap();
        let next = game.position();
        game.undo();
        let wins = |reply| next.play(reply).unwrap().winner() == Some(next.to_move());
        !next.is_over() && !next.legal_moves().any(wins)
    };
    position.legal_moves().filter(is_quiet).choose(rng)
}
