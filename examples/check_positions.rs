//! Solves files of `MOVES SCORE` lines without the book, and fails on any other score:
//!
//! ```sh
//! cargo run --release --example check_positions -- FILE...
//! ```

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Parser;
use indicatif::ProgressIterator;
use pegfall::rules::connect_four::{Game, Size};
use pegfall::solvers::connect_four::{Goal, Limits, OpeningBook, Score, Solver, SolverOptions};

/// Checks the solver against known scores of 7x6.
#[derive(Parser)]
struct Arguments {
    /// Check only as many as fit in about this time, shared evenly between the files
    #[arg(long)]
    seconds: Option<u32>,
    /// The threads that search [default: one for each core, up to 8]
    #[arg(long)]
    threads: Option<usize>,
    /// Files with a position and its score on each line
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { seconds, threads, files } = Arguments::parse();
    let options = SolverOptions::default().with_book(OpeningBook::Ignored);
    let mut solver = Solver::new(options.with_threads(threads.unwrap_or(options.threads)))?;
    let time_per_file = seconds
        .map_or(Duration::MAX, |seconds| Duration::from_secs(seconds.into()) / files.len() as u32);
    for file in &files {
        check(&mut solver, file, time_per_file)
            .map_err(|error| format!("{}: {error}", file.display()))?;
    }
    Ok(())
}

fn check(solver: &mut Solver, file: &Path, time: Duration) -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string(file)?;
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let (started, mut checked) = (Instant::now(), 0);
    for line in lines.iter().progress().take_while(|_| started.elapsed() < time) {
        let (moves, score) = line.split_once(' ').ok_or(format!("{line} has no score"))?;
        let position = Game::parse(Size::STANDARD, moves)?.position();
        let found = solver.solve(&position, Goal::Score, &Limits::default());
        if found.exact() != Some(Score::new(score.trim().parse()?)) {
            return Err(
                format!("{moves} should score {score}, but the solver proved {found:?}").into()
            );
        }
        checked += 1;
    }
    println!(
        "{}: {checked} of {} checked, all agree, {:.1?}",
        file.display(),
        lines.len(),
        started.elapsed()
    );
    Ok(())
}
