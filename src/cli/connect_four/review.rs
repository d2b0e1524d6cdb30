//! `pegfall connect4 review`.

use serde_json::json;

use crate::cli::progress::with_progress;
use crate::cli::{Failure, Shared};
use crate::coach::connect_four::{Evaluation, MoveReview, accuracy, review};
use crate::rules::connect_four::{Column, Game, Size};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Reach, Solver, SolverOptions};

#[derive(clap::Args)]
#[command(after_help = "Prints a line per move: NUMBER COLUMN GRADE SCORE BEST_SCORE WORDS...\n\n\
                        Example:\n  pegfall connect4 review 4453623")]
pub(super) struct Args {
    /// The game, finished or not: columns in the order played, such as 4453
    moves: String,
}

pub(super) fn run(args: Args, size: Size, shared: &Shared) -> Result<(), Failure> {
    let game = Game::parse(size, &args.moves).map_err(Failure::message)?;
    let mut options = SolverOptions::default();
    if !Reach::of(size).proves_everything() {
        // Only one thread spends a budget the same way each time.
        options = options.with_threads(1);
    }
    let mut solver = Solver::new(options).map_err(Failure::message)?;
    let reviews = with_progress("reviewing", Some(game.moves().len() as u64), |bar| {
        review(&mut solver, &game, &Stop::new(), |_| bar.inc(1)).unwrap_or_default()
    });
    for review in &reviews {
        shared.print(as_text(review), as_json(review, &reviews[..review.number]))?;
    }
    Ok(())
}

fn as_text(review: &MoveReview) -> String {
    let score = |evaluation: Evaluation| match evaluation.score() {
        Some(score) => score.to_string(),
        None => "unknown".to_owned(),
    };
    format!(
        "{} {} {} {} {} {}",
        review.number,
        review.column.symbol(),
        review.grade,
        score(review.played),
        score(review.best),
        review.words()
    )
}

fn as_json(review: &MoveReview, so_far: &[MoveReview]) -> serde_json::Value {
    let score = |evaluation: Evaluation| evaluation.score().map(|score| score.value());
    let compact = |line: &[Column]| line.iter().map(|column| column.symbol()).collect::<String>();
    let estimate = match review.played {
        Evaluation::Estimated(estimate) => Some(estimate.lead()),
        Evaluation::Proven { .. } => None,
    };
    json!({
        "number": review.number,
        "player": review.player.to_string(),
        "column": review.column.number(),
        "grade": review.grade.name(),
        "score": score(review.played),
        "best_score": score(review.best),
        "estimate": estimate,
        "better_line": compact(&review.better_line),
        "refutation": compact(&review.refutation),
        "accuracy": accuracy(so_far, review.player),
        "words": review.words(),
    })
}
