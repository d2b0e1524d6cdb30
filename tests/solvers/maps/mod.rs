//! Maps and the repertoires, held against a plain grid.

mod finding;
mod plain;
mod repertoire;
mod rule;

use pegfall::rules::connect_four::{Game, Rules};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Limits, Map, Solver, SolverOptions};

fn game(rules: &str, moves: &str) -> Game {
    Game::parse(rules.parse::<Rules>().unwrap(), moves).unwrap()
}

fn solver() -> Solver {
    Solver::new(SolverOptions::default().with_threads(1).with_memory_mib(4)).unwrap()
}

fn budget() -> Limits {
    Limits::default().with_nodes(1_000_000)
}

/// A game of level 3 against itself, stopped with so many cells left, unless it ends sooner.
fn played(rules: &str, empty_cells: usize, seed: u64) -> Option<Game> {
    let (mut game, level, solver) = (game(rules, "-"), Level::new(3).unwrap(), &mut solver());
    while game.size().cells() - game.moves().len() > empty_cells {
        game.play(level.choose(solver, &game, seed, &Stop::new()).ok()?).unwrap();
    }
    (!game.position().is_over()).then_some(game)
}

/// The first few won positions of such games that take more than a win or a block, with their maps.
fn found(rules: &str, empty_cells: usize, count: usize) -> Vec<(Game, Map)> {
    let with_map = |seed: u64| {
        let game = played(rules, empty_cells + seed as usize % 2, seed)?;
        let map = Map::find(&mut solver(), &game.position(), seed, &budget()).ok()?;
        (map.digits().count() > 1).then_some((game, map))
    };
    let found: Vec<_> = (0..3000).filter_map(with_map).take(count).collect();
    assert_eq!(found.len(), count, "{rules}");
    found
}
