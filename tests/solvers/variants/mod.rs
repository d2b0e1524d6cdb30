//! PopOut and the other lines, against plain searches.

mod levels;
mod lines;
mod plain;
mod pop_out;
mod quiet;

use pegfall::rules::connect_four::{Game, Rules};
use pegfall::rules::seeded_rng;

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

/// Up to so many random moves, none of which ends the game or lets it end at once.
fn quiet_game(rules: Rules, moves: usize, seed: u64) -> Game {
    let (mut game, rng) = (Game::new(rules), &mut seeded_rng(seed));
    for _ in 0..moves {
        let Some(made) = quiet::quiet_move(&mut game, rng) else { break };
        game.play(made).unwrap();
    }
    game
}
