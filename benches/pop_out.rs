//! PopOut's solver beside a plain search, and level 8 against every defense.
//!
//! `cargo bench --bench pop_out [-- solver|defenses]`

mod common;

#[path = "../tests/solvers/variants/plain.rs"]
mod plain;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use pegfall::rules::connect_four::{Game, Player, Position, Rules};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Level, Limits, Solver, SolverOptions};
use plain::PlainPopOut;

/// Red's win takes this many moves of both players.
const LONGEST_GAME: usize = 21;

fn rules() -> Rules {
    "7x6 PopOut".parse().expect("rules")
}

fn solver() {
    let empty = Position::new(rules());
    for _ in 0..3 {
        let started = Instant::now();
        let mut solver = Solver::new(SolverOptions::default().with_memory_mib(16)).expect("memory");
        let score = solver
            .solve(&empty, Goal::Score, &Limits::default())
            .exact()
            .expect("there was no limit");
        let own = started.elapsed();
        let plain_score = PlainPopOut::new(&empty).score(&empty, 11).expect("Red wins");
        let plain = started.elapsed() - own;
        println!(
            "the empty board  W{} in {own:.0?} and {} nodes  plain search {plain_score} in {plain:.1?}  ratio {:.0}",
            score.winner_moves(&empty).expect("Red wins"),
            solver.nodes(),
            plain.div_duration_f64(own),
        );
    }
}

/// What level 8 has met as Red.
#[derive(Default)]
struct Tour {
    /// Each position that it was asked about, with the number of moves before it.
    seen: HashSet<(Position, usize)>,
    slowest: Duration,
    longest: usize,
}

impl Tour {
    /// Lets Red move in `game`, and goes on with every reply.
    fn visit(&mut self, mut game: Game) {
        if !self.seen.insert((game.position(), game.moves().len())) {
            return;
        }
        let started = Instant::now();
        let made = Level::HARDEST.choose(&mut Solver::default(), &game, 0, &Stop::new());
        self.slowest = self.slowest.max(started.elapsed());
        game.play(made.expect("the game goes on")).expect("a legal move");
        self.longest = self.longest.max(game.moves().len());
        assert!(self.longest <= LONGEST_GAME, "{game} is too long");
        assert!(
            !game.position().is_over() || game.position().winner() == Some(Player::Red),
            "{game}"
        );
        for reply in game.position().legal_moves() {
            let mut next = game.clone();
            next.play(reply).expect("a legal move");
            if !next.position().is_over() {
                self.visit(next);
            } else {
                assert_eq!(next.position().winner(), Some(Player::Red), "{next}");
            }
        }
    }
}

fn defenses() {
    let mut tour = Tour::default();
    tour.visit(Game::new(rules()));
    println!(
        "level 8 beats every defense: {} positions, at most {} moves of its own, the slowest in {:.0?}",
        tour.seen.len(),
        tour.longest.div_ceil(2),
        tour.slowest,
    );
}

fn main() {
    common::run(&[("solver", solver), ("defenses", defenses)]);
}
