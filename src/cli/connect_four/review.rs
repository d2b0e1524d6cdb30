//! `pegfall connect4 review`.

use serde_json::json;

use super::rules::{game_of, with_move};
use super::solve::{score_text, score_value};
use crate::cli::shared::with_progress;
use crate::cli::{Failure, Shared};
use crate::coach::connect_four::{Evaluation, Idea, MoveReview, accuracy, key_moments, review};
use crate::rules::connect_four::{Cell, Column, Move, Rules};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Chance, Reach, Solver, SolverOptions};

#[derive(clap::Args)]
#[command(after_help = "Prints a line per move: NUMBER COLUMN GRADE SCORE BEST_SCORE WORDS...\n\n\
                        Example:\n  pegfall connect4 review 4453623")]
pub(super) struct Args {
    /// The game, finished or not: columns in the order played, such as 4453
    moves: String,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let game = game_of(rules, &args.moves).map_err(Failure::message)?;
    let mut options = SolverOptions::default();
    if !Reach::of(rules).proves_everything() {
        // Only one thread spends a budget the same way each time.
        options = options.with_threads(1);
    }
    let mut solver = Solver::new(options).map_err(Failure::message)?;
    let reviews = with_progress("reviewing", Some(game.moves().len() as u64), |bar| {
        review(&mut solver, &game, &Stop::new(), |_| bar.inc(1))
    })
    .map_err(Failure::message)?;
    let key_moments = key_moments(&reviews);
    for review in &reviews {
        let is_key = key_moments.contains(&review.number);
        let json = as_json(review, &reviews[..review.number], is_key, rules);
        shared.print(as_text(review, rules), with_move(json, review.made, rules))?;
    }
    Ok(())
}

fn as_text(review: &MoveReview, rules: Rules) -> String {
    let score = |evaluation| score_text(&score_value(evaluation, rules));
    format!(
        "{} {} {} {} {} {}",
        review.number,
        review.made.symbol(),
        review.grade,
        score(review.played),
        score(review.best),
        words(review)
    )
}

/// What the move did to the result, why, any plan that proves it, and the idea's name.
fn words(review: &MoveReview) -> String {
    let mut sentences = vec![review.effect()];
    let Some(explanation) = &review.explanation else {
        sentences.extend(review.advice());
        return sentences.join(" ");
    };
    sentences.push(explanation.to_string());
    let plan = match &explanation.better {
        Some(better) => explanation.main().plan.as_ref().or(better.plan.as_ref()),
        None => {
            sentences.extend(review.advice());
            explanation.played.plan.as_ref()
        }
    };
    sentences.extend(plan.map(ToString::to_string));
    sentences
        .extend(explanation.idea.map(|idea| format!("Idea: {}.", idea.title().to_lowercase())));
    sentences.join(" ")
}

fn as_json(
    review: &MoveReview,
    so_far: &[MoveReview],
    is_key: bool,
    rules: Rules,
) -> serde_json::Value {
    let score = |evaluation| score_value(evaluation, rules);
    let compact = |line: &[Move]| line.iter().map(|made| made.symbol()).collect::<String>();
    let estimate = match review.played {
        Evaluation::Estimated(estimate) => Some(estimate.lead()),
        Evaluation::Proven { .. } => None,
    };
    let explanation = review.explanation.as_ref();
    let place = |cell: &Cell| [cell.column.number(), cell.row + 1];
    let lines = explanation.iter().flat_map(|explanation| &explanation.main().lines);
    let lines: Vec<_> =
        lines.map(|line| line.cells().iter().map(place).collect::<Vec<_>>()).collect();
    json!({
        "number": review.number,
        "player": review.player.to_string(),
        "column": review.made.column().map(Column::number),
        "grade": review.grade.name(),
        "score": score(review.played),
        "best_score": score(review.best),
        "estimate": estimate,
        "better_line": compact(&review.better_line),
        "refutation": compact(&review.refutation),
        "accuracy": accuracy(so_far, review.player),
        "chance": review.chance.map(Chance::percent),
        "cost": review.chance.map(|_| review.cost()),
        "key": is_key,
        "idea": explanation.and_then(|explanation| explanation.idea).map(Idea::name),
        "lines": lines,
        "rule": explanation.and_then(|explanation| explanation.rule),
        "words": words(review),
    })
}
