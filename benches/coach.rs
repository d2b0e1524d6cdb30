//! How long the Connect Four coach keeps a player waiting. Every job starts on an empty table.
//!
//! `cargo bench --bench coach [-- review|rival|large]`

use std::time::{Duration, Instant};

use pegfall::coach::connect_four::{evaluate_moves, review};
use pegfall::rules::connect_four::{Game, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, Solver};

const GAMES: u64 = 100;
const GAMES_FOR_THE_RIVAL: u64 = 10;

/// A whole game between two of the levels 2 to 6, which err as people do.
fn game(size: Size, seed: u64) -> Game {
    let (solver, mut game) = (&mut Solver::default(), Game::new(size));
    let levels = [seed % 5, seed / 5 % 5].map(|n| Level::new(2 + n as u8).expect("a level"));
    while let Ok(column) =
        levels[game.moves().len() % 2].choose(solver, &game.position(), seed, &Stop::new())
    {
        game.play(column).expect("a legal move");
    }
    game
}

fn timed<T>(job: impl FnOnce(&mut Solver, &Stop) -> T) -> (T, Duration) {
    let (mut solver, started) = (Solver::default(), Instant::now());
    (job(&mut solver, &Stop::new()), started.elapsed())
}

fn print_spread(name: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    let [median, p95, slowest] = [50, 95, 100].map(|rank| times[(times.len() - 1) * rank / 100]);
    println!("{name:22}  median {median:9.1?}  95th {p95:9.1?}  slowest {slowest:9.1?}");
}

fn reviews() {
    let games = (0..GAMES).map(|seed| game(Size::STANDARD, seed));
    let times = games.map(|game| timed(|solver, stop| review(solver, &game, stop, |_| {})).1);
    print_spread(&format!("{GAMES} games of 7x6"), times);
}

/// The crate `connect-four-ai`, with its book, only scores each position. It must agree.
fn rival() {
    let (mut ours, mut theirs) = (Duration::ZERO, Duration::ZERO);
    for game in (0..GAMES_FOR_THE_RIVAL).map(|seed| game(Size::STANDARD, seed)) {
        let (moves, time) = timed(|solver, stop| review(solver, &game, stop, |_| {}));
        ours += time;
        let (mut rival, notation) = (connect_four_ai::Solver::new(), game.to_string());
        let started = Instant::now();
        for review in moves.iter().flatten().rev() {
            let before = connect_four_ai::Position::from_moves(&notation[..review.number - 1]);
            let score = i32::from(rival.solve(&before.expect("legal moves")));
            assert_eq!(review.best.score().map(|best| best.value()), Some(score), "{game}");
        }
        theirs += started.elapsed();
    }
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    println!(
        "{GAMES_FOR_THE_RIVAL} games: reviews {ours:.2?}, its scores {theirs:.2?}, ratio {ratio:.1}"
    );
}

fn large() {
    for size in ["8x7", "12x9"] {
        let game = game(size.parse().expect("a size"), 24);
        let times = (0..game.moves().len()).step_by(4).map(|played| {
            let position = game.truncated(played).position();
            timed(|solver, stop| evaluate_moves(solver, &position, stop, |_, _| {})).1
        });
        print_spread(&format!("all columns of {size}"), times);
        let (_, time) = timed(|solver, stop| review(solver, &game, stop, |_| {}));
        println!("review of its {} moves  {time:.1?}", game.moves().len());
    }
}

fn main() {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let parts: [(&str, fn()); 3] = [("review", reviews), ("rival", rival), ("large", large)];
    for (name, run) in parts.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\n{name}");
        run();
    }
}
