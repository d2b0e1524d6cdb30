//! `pegfall connect4 review`.

use std::path::PathBuf;

use itertools::Itertools;
use serde_json::json;

use super::rules::{game_of, with_move};
use super::solve::{score_text, score_value};
use crate::cli::shared::with_progress;
use crate::cli::{Failure, Shared, export, play};
use crate::coach::connect_four::{
    Evaluation, Explanation, Idea, MoveReview, accuracy, key_moments, review, turning_points,
};
use crate::model::{ConnectFourPlay, Ladder, Play, Record, Seat};
use crate::rules::connect_four::{Cell, Column, Move, Rules};
use crate::screens::connect_four::review_page;
use crate::solvers::Stop;
use crate::solvers::connect_four::{Chance, Reach, Solver, SolverOptions};
use crate::ui::Theme;

#[derive(clap::Args)]
#[command(after_help = "Prints a line per move: NUMBER COLUMN GRADE SCORE BEST_SCORE WORDS...\n\n\
                        Example:\n  pegfall connect4 review 4453623")]
pub(super) struct Args {
    /// The game, finished or not: columns in the order played, such as 4453
    moves: String,
    /// Also write the review as one web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The name of the first player, for the page
    #[arg(long, value_name = "NAME", requires = "html")]
    red: Option<String>,
    /// The name of the second player, for the page
    #[arg(long, value_name = "NAME", requires = "html")]
    yellow: Option<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let game = game_of(rules, &args.moves).map_err(Failure::message)?;
    let red = play::name_in("--red", args.red.as_deref())?;
    let yellow = play::name_in("--yellow", args.yellow.as_deref())?;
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
    if let Some(path) = &args.html {
        let play = ConnectFourPlay::new(game.clone(), [red, yellow].map(Seat::Here), 0);
        let record = Record::on_view(Play::ConnectFour(play));
        let page = review_page(&record, &reviews, &Ladder::default(), None, &Theme::default());
        export::write(path, page.as_bytes())?;
    }
    let key_moments = key_moments(&reviews);
    let turning_points = turning_points(&reviews);
    for review in &reviews {
        let mut json = as_json(review, &reviews[..review.number], rules);
        json["key"] = key_moments.contains(&review.number).into();
        json["turning"] = turning_points.contains(&review.number).into();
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
        [review.words()].into_iter().chain(review.legend()).join(" ")
    )
}

fn as_json(review: &MoveReview, so_far: &[MoveReview], rules: Rules) -> serde_json::Value {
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
    let labels = explanation.into_iter().flat_map(Explanation::labels);
    let labels: serde_json::Map<_, _> =
        labels.map(|label| (label.sign.to_string(), json!(place(&label.cell)))).collect();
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
        "idea": explanation.and_then(|explanation| explanation.idea).map(Idea::name),
        "lines": lines,
        "rule": explanation.and_then(|explanation| explanation.rule),
        "labels": labels,
        "words": review.words(),
        "details": review.legend().into_iter().chain(review.details()).join(" "),
    })
}
