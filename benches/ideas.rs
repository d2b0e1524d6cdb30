//! How often a key moment gets a named idea, and whether the named lines end the game.
//!
//! `cargo bench --bench ideas [-- FIRST_SEED]`

use std::collections::BTreeMap;

use pegfall::coach::connect_four::{Continuation, Idea, WinningLine, key_moments, review};
use pegfall::rules::connect_four::{Game, Move, Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Level, Limits, Solver};
use rand::seq::IndexedRandom;

const GAMES: u64 = 1200;
/// The coach was tuned on seeds below a thousand.
const FIRST_SEED: u64 = 1_000_000;
const OPENING_MOVES: usize = 8;
const DEFENSES: usize = 100;

/// A whole game between two of the levels 3 to 6.
fn game(solver: &mut Solver, seed: u64) -> Game {
    let mut game = Game::new(Size::STANDARD);
    let levels = [seed % 4, seed / 4 % 4].map(|n| Level::new(3 + n as u8).expect("a level"));
    while let Ok(column) =
        levels[game.moves().len() % 2].choose(solver, &game.position(), seed, &Stop::new())
    {
        game.play(column).expect("a legal move");
    }
    game
}

/// The end of a game in which the winner plays any fastest win, and the loser any move within a
/// point of the best. It goes by every column's score, and so shares no code with the coach.
fn play_out(solver: &mut Solver, mut position: Position, rng: &mut SeededRng) -> Position {
    while !position.is_over() {
        let mut scores: Vec<(Move, i32)> = Vec::new();
        solver.solve_moves(&position, Goal::Score, &Limits::default(), |column, bounds| {
            scores.push((column, bounds.lower().value()));
        });
        scores.sort();
        let best = scores.iter().map(|&(_, score)| score).max().expect("a move");
        scores.retain(|&(_, score)| score >= best - i32::from(best < 0));
        position = position.play(scores.choose(rng).expect("a move").0).expect("a legal move");
    }
    position
}

/// How many of the defenses lose to one of the named lines.
fn defenses_ended(solver: &mut Solver, before: Position, shown: &Continuation) -> usize {
    let start = before.play(shown.moves[0]).expect("a legal move");
    let rng = &mut seeded_rng(1);
    let ends_by_a_named_line = |end: &Position| {
        let is_complete =
            |line: &WinningLine| line.cells().iter().all(|&it| end.at(it) == Some(line.player));
        shown.lines.iter().any(is_complete)
    };
    (0..DEFENSES).map(|_| play_out(solver, start, rng)).filter(ends_by_a_named_line).count()
}

fn main() {
    let first_seed = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(FIRST_SEED);
    let solver = &mut Solver::default();
    let mut ideas: BTreeMap<Option<Idea>, usize> = BTreeMap::new();
    let mut ended: Vec<usize> = Vec::new();
    for seed in first_seed..first_seed + GAMES {
        let game = game(solver, seed);
        let reviews = review(solver, &game, &Stop::new(), |_| {}).expect("it was not stopped");
        for number in key_moments(&reviews).into_iter().filter(|&it| it > OPENING_MOVES) {
            let explanation = reviews[number - 1].explanation.as_ref().expect("an explanation");
            *ideas.entry(explanation.idea).or_default() += 1;
            if !explanation.main().lines.is_empty() {
                let before = game.truncated(number - 1).position();
                ended.push(defenses_ended(solver, before, explanation.main()));
            }
        }
    }

    let total: usize = ideas.values().sum();
    let named = total - ideas.get(&None).unwrap_or(&0);
    println!("{GAMES} games, {total} key moments after move {OPENING_MOVES}");
    for (idea, count) in ideas {
        println!("{:18} {count:4}", idea.map_or("no named idea", Idea::name));
    }
    println!("named: {named}, which is {:.1}%", 100.0 * named as f64 / total as f64);

    ended.sort_unstable();
    let most = ended.iter().filter(|&&count| 2 * count > DEFENSES).count();
    println!(
        "the named lines end most of {DEFENSES} fresh defenses in {most} of {} explanations: median {}, fewest {}",
        ended.len(),
        ended[ended.len() / 2],
        ended[0]
    );
}
