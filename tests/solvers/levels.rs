//! The Connect Four levels. The full ladder is a benchmark.

use std::collections::HashSet;
use std::thread;
use std::time::Duration;

use pegfall::rules::connect_four::{Column, Game, Player, Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{
    Goal, Level, Limits, OpeningBook, SearchError, Solver, SolverOptions,
};
use rand::seq::IteratorRandom;

fn solver(threads: usize) -> Solver {
    Solver::new(SolverOptions::default().with_threads(threads).with_memory_mib(8)).unwrap()
}

fn position(size: &str, moves: &str) -> Position {
    Game::parse(size.parse::<Size>().unwrap(), moves).unwrap().position()
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn choice(level: Level, position: &Position, seed: u64) -> Column {
    level.choose(&mut solver(1), position, seed, &Stop::new()).unwrap().column().unwrap()
}

fn winning_columns(position: &Position, player: Player) -> Vec<Column> {
    let threats = position.threats(player).into_iter();
    threats.filter(|&cell| position.landing(cell.column) == Ok(cell)).map(|c| c.column).collect()
}

fn at_random(position: &Position, rng: &mut SeededRng) -> Column {
    position.legal_columns().choose(rng).unwrap()
}

fn take_and_block(position: &Position, rng: &mut SeededRng) -> Column {
    let sides = [position.to_move(), position.to_move().opponent()];
    let urgent = sides.into_iter().flat_map(|side| winning_columns(position, side)).next();
    urgent.unwrap_or_else(|| at_random(position, rng))
}

/// The positions of a game in which `choose` moves for both sides, the finished one last.
fn play(size: Size, mut choose: impl FnMut(&Position) -> Column) -> Vec<Position> {
    let next = |last: &Position| (!last.is_over()).then(|| last.play(choose(last)).unwrap());
    std::iter::successors(Some(Position::new(size)), next).collect()
}

/// The games that `level` wins and loses on 7x6, starting every other one.
fn duel(level: Level, games: u64, rival: impl Fn(&Position, &mut SeededRng) -> Column) -> [u64; 2] {
    let mut results = [0; 2];
    for seed in 0..games {
        let (color, rng) = (Player::BOTH[seed as usize % 2], &mut seeded_rng(seed));
        let choose = |position: &Position| match position.to_move() == color {
            true => choice(level, position, seed),
            false => rival(position, rng),
        };
        if let Some(winner) = play(Size::STANDARD, choose).pop().unwrap().winner() {
            results[usize::from(winner != color)] += 1;
        }
    }
    results
}

#[test]
fn only_1_to_8_are_levels() {
    assert!(Level::all().map(Level::number).eq(1..=8));
    assert_eq!(" 8 ".parse(), Ok(Level::HARDEST));
    for text in ["0", "9", "256", "-1", "easy", ""] {
        assert_eq!(text.parse::<Level>().unwrap_err().to_string(), "the levels are 1 to 8");
    }
}

#[test]
fn every_level_prefers_its_own_win_to_a_block() {
    for (level, seed) in Level::all().flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        assert_eq!(choice(level, &position("7x6", "121212"), seed).number(), 1);
    }
}

#[test]
fn on_every_size_wins_are_taken_and_from_level_3_blocked() {
    let (mut wins, mut blocks) = (0, 0);
    for (seed, size) in (0..).zip(Size::all()) {
        let rng = &mut seeded_rng(seed);
        for position in play(size, |position| at_random(position, rng)) {
            let own = winning_columns(&position, position.to_move());
            let opposing = winning_columns(&position, position.to_move().opponent());
            let (required, lowest, count) = match own.is_empty() {
                false => (own, 1, &mut wins),
                true => (opposing, 3, &mut blocks),
            };
            for level in (lowest..=8).map(level).filter(|_| !required.is_empty()) {
                assert!(required.contains(&choice(level, &position, seed)), "{level}\n{position}");
                *count += 1;
            }
        }
    }
    assert!(wins > 100 && blocks > 100);
}

#[test]
fn the_lower_levels_finish_a_game_on_every_size() {
    for (seed, size) in (0..).zip(Size::all()) {
        let end = play(size, |position| choice(level(1 + seed as u8 % 5), position, seed)).pop();
        let no_move = Level::EASIEST.choose(&mut solver(1), &end.unwrap(), seed, &Stop::new());
        assert_eq!(no_move, Err(SearchError::GameOver));
    }
}

#[test]
fn level_1_beats_random_play_but_a_child_can_beat_it() {
    let [won, lost] = duel(Level::EASIEST, 200, at_random);
    assert!(won > 3 * lost, "{won} to {lost}");
    let [won, lost] = duel(Level::EASIEST, 200, take_and_block);
    assert!(lost >= 100, "{won} to {lost}");
}

#[test]
fn level_1_overlooks_a_diagonal_more_often_than_a_stack() {
    let misses = |moves: &str, block: usize| {
        let position = position("7x6", moves);
        assert_eq!(winning_columns(&position, Player::Red), [Column::new(block - 1)]);
        (0..200).filter(|&seed| choice(Level::EASIEST, &position, seed).number() != block).count()
    };
    assert!(misses("12234334747", 4) > misses("12121", 1) + 20);
}

#[test]
fn each_level_beats_the_one_below() {
    for (number, games) in [(2, 60), (3, 60), (4, 60), (5, 40), (6, 30), (7, 16)] {
        let below = |position: &Position, rng: &mut SeededRng| {
            choice(level(number - 1), position, rand::Rng::next_u64(rng))
        };
        let [won, lost] = duel(level(number), games, below);
        assert!(won > lost, "level {number}: {won} to {lost}");
    }
}

#[test]
fn play_varies_with_the_seed_and_repeats_with_it() {
    let size = Size::new(5, 4).unwrap();
    for level in Level::all() {
        let game = |seed| play(size, |position| choice(level, position, seed));
        let games: HashSet<_> = (0..5).map(game).collect();
        assert!(games.len() >= 4, "level {level}");
        assert!(games.contains(&game(0)), "level {level}");
    }
}

/// Positions of 7x6 that are quick to solve, with no win or block to play.
fn quiet_late_positions() -> impl Iterator<Item = Position> {
    let games = (0..25).flat_map(|seed| play(Size::STANDARD, |at| choice(level(5), at, seed)));
    games.filter(|position| {
        let is_quiet = Player::BOTH.iter().all(|&side| winning_columns(position, side).is_empty());
        position.moves_played() >= 22 && is_quiet && !position.is_over()
    })
}

fn scores(solver: &mut Solver, position: &Position) -> Vec<(Column, i32)> {
    let bounds = solver.solve_moves(position, Goal::Score, &Limits::default(), |_, _| {});
    let score = |column: Column| bounds[&column.into()].exact().unwrap().value();
    position.legal_columns().map(|column| (column, score(column))).collect()
}

#[test]
fn level_8_plays_a_best_move_whatever_the_table_and_threads() {
    let (judge, used) = (&mut solver(1), &mut solver(2));
    for (seed, position) in (0..).zip(quiet_late_positions()) {
        let column =
            Level::HARDEST.choose(used, &position, seed, &Stop::new()).unwrap().column().unwrap();
        let scores = scores(judge, &position);
        let best = scores.iter().map(|&(_, score)| score).max().unwrap();
        assert!(scores.contains(&(column, best)), "\n{position}");
        assert_eq!(choice(Level::HARDEST, &position, seed), column);
    }
}

#[test]
fn level_8_wins_whenever_it_starts() {
    let solver = &mut solver(1);
    for seed in 0..3 {
        let levels = [Level::HARDEST, level(5)];
        let game = play(Size::STANDARD, |position| {
            levels[position.to_move().index()]
                .choose(solver, position, seed, &Stop::new())
                .unwrap()
                .column()
                .unwrap()
        });
        assert_eq!(game[1], position("7x6", "4"), "no other first move wins");
        assert_eq!(game.last().unwrap().winner(), Some(Player::Red));
    }
}

#[test]
fn level_8_ends_the_other_solved_boards_as_published() {
    let solver = &mut solver(2);
    let (red, yellow) = (Some(Player::Red), Some(Player::Yellow));
    for (size, winner, disc) in
        [("8x5", red, 39), ("6x7", red, 41), ("6x6", yellow, 36), ("7x7", None, 49)]
    {
        let game = play(size.parse().unwrap(), |position| {
            Level::HARDEST.choose(solver, position, 1, &Stop::new()).unwrap().column().unwrap()
        });
        let end = game.last().unwrap();
        assert_eq!((end.winner(), end.moves_played()), (winner, disc), "{size}");
    }
}

#[test]
fn level_8_leans_to_the_draw_with_the_most_losing_replies() {
    let (solver, mut picks) = (&mut solver(1), [0, 0]);
    for position in quiet_late_positions() {
        let all = scores(solver, &position);
        let mut traps = |column: Column| {
            let replies = scores(solver, &position.play(column).unwrap());
            replies.iter().filter(|(_, score)| *score < 0).count()
        };
        let draws = all.iter().filter(|(_, score)| *score == 0);
        let mut draws: Vec<_> = draws.map(|&(column, _)| (traps(column), column)).collect();
        draws.sort();
        let [(fewest, plain), .., (most, tricky)] = draws[..] else { continue };
        for seed in (0..20).filter(|_| fewest < most && all.iter().all(|(_, score)| *score <= 0)) {
            let column = Level::HARDEST
                .choose(solver, &position, seed, &Stop::new())
                .unwrap()
                .column()
                .unwrap();
            picks[0] += usize::from(column == plain);
            picks[1] += usize::from(column == tricky);
        }
    }
    assert!(picks[1] > 2 * picks[0] + 10, "{picks:?}");
}

#[test]
fn level_8_sees_a_trap_coming_on_the_largest_board() {
    assert!([5, 8].contains(&choice(Level::HARDEST, &position("12x9", "667"), 0).number()));
}

#[test]
fn a_stopped_search_gives_no_move() {
    // Without its book, level 8 takes many seconds over the first move.
    let options = SolverOptions::default().with_memory_mib(8).with_book(OpeningBook::Ignored);
    let start = position("7x6", "-");
    for threads in [1, 2] {
        let mut solver = Solver::new(options.with_threads(threads)).unwrap();
        let mut delay = Duration::from_millis(10);
        // On a busy machine the flag may come before the search has begun.
        while solver.nodes() < 10_000 {
            let stop = Stop::new();
            thread::scope(|scope| {
                let search = scope.spawn(|| Level::HARDEST.choose(&mut solver, &start, 0, &stop));
                thread::sleep(delay);
                stop.raise();
                assert_eq!(search.join().unwrap(), Err(SearchError::Stopped));
            });
            delay *= 2;
        }
        let known = solver.solve(&start, Goal::Score, &Limits::default().with_nodes(1000));
        assert_eq!(known.exact(), None, "the search ran to its end");
    }
}

#[test]
fn no_level_moves_once_the_flag_is_raised() {
    let stop = Stop::new();
    stop.raise();
    for (level, size) in Level::all().flat_map(|level| [(level, "7x6"), (level, "12x9")]) {
        assert_eq!(
            level.choose(&mut solver(1), &position(size, "44"), 0, &stop),
            Err(SearchError::Stopped)
        );
    }
}
