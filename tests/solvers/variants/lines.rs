use pegfall::rules::connect_four::{Game, Position, Rules, Size, Variant};
use pegfall::solvers::connect_four::{Goal, Instructions, Limits, Solver, SolverOptions};
use rustc_hash::FxHashMap;

use super::{quiet_game, rules};

/// Every move is tried. Only a win at once spares the others, as nothing scores more.
fn minimax(position: &Position, known: &mut FxHashMap<Position, i32>) -> i32 {
    let win = |end: &Position| (end.size().cells() + 2 - end.moves_played()) as i32 / 2;
    if position.is_over() {
        return if position.winner().is_some() { -win(position) } else { 0 };
    }
    if let Some(&score) = known.get(position) {
        return score;
    }
    let next = position.legal_columns().map(|column| position.play(column).unwrap());
    let score = match next.clone().find(|next| next.winner().is_some()) {
        Some(won) => win(&won),
        None => next.map(|next| -minimax(&next, known)).max().unwrap(),
    };
    known.insert(*position, score);
    score
}

fn wins_within(position: &Position, moves: usize) -> bool {
    let next = |at: Position| at.legal_columns().map(move |column| at.play(column).unwrap());
    let is_lost =
        |at: Position| next(at).all(|reply| !reply.is_over() && wins_within(&reply, moves - 1));
    next(*position).any(|at| at.winner().is_some()) || moves > 1 && next(*position).any(is_lost)
}

fn solver(instructions: Instructions) -> Solver {
    let options = SolverOptions::default().with_threads(1).with_memory_mib(1);
    Solver::new(options.with_instructions(instructions)).unwrap()
}

#[test]
fn every_column_of_every_board_scores_as_in_plain_minimax() {
    let mut solvers = [Instructions::Fastest, Instructions::Portable].map(solver);
    let mut compared = [0; 3];
    for size in Size::all() {
        for (index, variant) in
            [Variant::Connect3, Variant::Connect5, Variant::Connect6].into_iter().enumerate()
        {
            let Ok(rules) = Rules::new(size, variant) else { continue };
            let games = (0..30).map(|seed| quiet_game(rules, size.cells() - 11, seed));
            for game in games.filter(|game| size.cells() - game.moves().len() <= 16).take(3) {
                let (position, known) = (game.position(), &mut FxHashMap::default());
                let expected: Vec<_> = size
                    .columns()
                    .map(|it| Some(-minimax(&position.play(it).ok()?, known)))
                    .collect();
                for solver in &mut solvers {
                    let found =
                        solver.solve_moves(&position, Goal::Score, &Limits::default(), |_, _| {});
                    let found: Vec<_> = size
                        .columns()
                        .map(|it| Some(found.get(&it.into())?.exact()?.value()))
                        .collect();
                    assert_eq!(found, expected, "{rules} {game}");
                }
                compared[index] += 1;
            }
        }
    }
    assert!(compared[0] >= 6 && compared[1] >= 60 && compared[2] >= 100, "{compared:?}");
}

#[test]
fn short_games_of_three_score_as_in_plain_minimax() {
    let mut solver = solver(Instructions::Fastest);
    for text in ["4x4 Connect 3", "5x4 Connect 3", "4x5 Connect 3"] {
        let known = &mut FxHashMap::default();
        for seed in 0..60 {
            let position = quiet_game(rules(text), seed as usize % 9, seed).position();
            let found = solver.solve(&position, Goal::Score, &Limits::default()).exact().unwrap();
            assert_eq!(found.value(), minimax(&position, known), "{text}\n{position}");
        }
    }
}

#[test]
fn no_score_of_one_length_answers_for_another() {
    let mut solver = solver(Instructions::Fastest);
    let mut score = |text: &str, moves: &str| {
        let position = Game::parse(rules(text), moves).unwrap().position();
        solver.solve(&position, Goal::Score, &Limits::default()).exact().unwrap().value()
    };
    // The book of 7x6 has the win with the last disc but one. With three, the ninth disc wins.
    let empty = Position::new(rules("7x6 Connect 3"));
    assert!(wins_within(&empty, 5) && !wins_within(&empty, 4));
    assert_eq!([score("7x6", "-"), score("7x6 Connect 3", "-"), score("7x6", "-")], [1, 17, 1]);
    // 4x4 is a draw with four, and won by the ninth disc with three.
    assert_eq!([score("4x4", "-"), score("4x4 Connect 3", "-"), score("4x4", "-")], [0, 4, 0]);
}
