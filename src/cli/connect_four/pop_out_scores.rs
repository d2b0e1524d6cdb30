//! What `pegfall connect4 solve --popout` prints.

use serde_json::json;

use super::score_line::ScoreLine;
use crate::coach::connect_four::Evaluation;
use crate::rules::connect_four::{Game, Move, Position};
use crate::solvers::connect_four::{Bounds, Limits, PopOutSolver};

/// The score of the game's position, which ignores repetition.
pub(super) fn of_position(
    solver: &mut PopOutSolver,
    game: &Game,
    weak: bool,
    limits: &Limits,
) -> ScoreLine {
    let position = game.position();
    let score = label(solver.solve(&position, limits), &position, weak);
    let text = format!("{game} {}", score.as_deref().unwrap_or("unknown"));
    ScoreLine {
        text,
        is_complete: score.is_some(),
        json: json!({ "moves": game.to_string(), "score": score }),
    }
}

/// The same for each legal move.
pub(super) fn of_moves(
    solver: &mut PopOutSolver,
    game: &Game,
    weak: bool,
    limits: &Limits,
) -> ScoreLine {
    let position = game.position();
    let labeled = |(made, bounds): (Move, Bounds)| (made.symbol(), label(bounds, &position, weak));
    let scores: Vec<_> = solver.solve_moves(&position, limits).into_iter().map(labeled).collect();
    let mut text = game.to_string();
    let mut json = json!({ "moves": game.to_string(), "scores": {} });
    for (made, score) in &scores {
        text += &format!(" {made}:{}", score.as_deref().unwrap_or("unknown"));
        json["scores"][made] = score.as_deref().into();
    }
    ScoreLine { text, json, is_complete: scores.iter().all(|(_, score)| score.is_some()) }
}

/// `W11`, `L4` or `=`, and if only a `weak` score is wanted `1`, `-1` or `0`.
fn label(bounds: Bounds, position: &Position, weak: bool) -> Option<String> {
    if weak {
        return bounds.verdict().map(|verdict| (verdict as i32).to_string());
    }
    Some(Evaluation::proven(bounds.exact()?, position).to_string())
}
