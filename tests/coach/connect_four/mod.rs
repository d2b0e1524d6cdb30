mod collection;
mod hints;
mod ideas;
mod key_moments;
#[cfg(feature = "program")]
mod lessons;
mod pages;
mod plain;
mod plans;
mod puzzles;
mod reviews;
mod rules;
mod stories;
mod variants;

use pegfall::coach::connect_four::{MoveReview, review};
use pegfall::rules::connect_four::{Game, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver, SolverOptions};

fn solver() -> Solver {
    Solver::new(SolverOptions::default().with_threads(1).with_memory_mib(16)).unwrap()
}

fn game(size: &str, moves: &str) -> Game {
    Game::parse(size.parse::<Size>().unwrap(), moves).unwrap()
}

/// A whole game between two of the levels 1 to 5.
fn played_out(size: Size, seed: u64) -> Game {
    let (solver, mut game) = (&mut solver(), Game::new(size));
    let levels = [seed % 5, seed / 5 % 5].map(|n| Level::new(1 + n as u8).unwrap());
    while let Ok(column) =
        levels[game.moves().len() % 2].choose(solver, &game.position(), seed, &Stop::new())
    {
        game.play(column).unwrap();
    }
    game
}

fn reviewed(solver: &mut Solver, game: &Game) -> Vec<MoveReview> {
    review(solver, game, &Stop::new(), |_| {}).unwrap()
}

fn raised() -> Stop {
    let stop = Stop::new();
    stop.raise();
    stop
}
