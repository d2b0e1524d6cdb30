//! PopOut and the other lines, against plain searches.

mod levels;
mod lines;
mod plain;
mod pop_out;

use pegfall::rules::connect_four::{Game, Move, Rules};
use pegfall::rules::seeded_rng;
use rand::seq::IteratorRandom;

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

/// Up to so many random moves, none of which ends the game or lets it end at once.
fn quiet_game(rules: Rules, moves: usize, seed: u64) -> Game {
    let (mut game, rng) = (Game::new(rules), &mut seeded_rng(seed));
    for _ in 0..moves {
        let is_quiet = |&made: &Move| {
            let mut next = game.clone();
            next.play(made).unwrap();
            let next = next.position();
            !next.is_over()
                && next
                    .legal_moves()
                    .all(|reply| next.play(reply).unwrap().winner() != Some(next.to_move()))
        };
        let Some(made) = game.position().legal_moves().filter(is_quiet).choose(rng) else { break };
        game.play(made).unwrap();
    }
    game
}
