//! How the review puts things.

use ratatui::style::Style;

use super::finding::{Finding, Future};
use crate::coach::Grade;
use crate::coach::connect_four::{Evaluation, Forecast, MoveReview};
use crate::model::ConnectFourPlay;
use crate::rules::connect_four::Player;
use crate::ui::{Role, Theme, grade, text};

/// A player's name with the color, by which the coach knows them: `Ann (Red)`, in at most `width`.
pub fn name_and_color(play: &ConnectFourPlay, player: Player, width: u16) -> String {
    let color = text::capitalized(player);
    let name = play.name_or_level(player);
    let room = width.saturating_sub(text::width(&color) + 3);
    if name == color || room < 3 { color } else { format!("{} ({color})", text::cut(&name, room)) }
}

/// `After Red's column 4`, or `Better: column 5`.
pub fn future_name(found: &Finding, future: Future) -> String {
    match (future, found.continuation(future).moves.first()) {
        (Future::Better, Some(better)) => format!("Better: {}", better.noun()),
        _ => {
            let MoveReview { player, made, .. } = found.review;
            format!("After {}'s {}", text::capitalized(player), made.noun())
        }
    }
}

pub fn future_style(theme: &Theme, future: Future) -> Style {
    match future {
        Future::Played => Style::new().bold(),
        Future::Better => theme.strong(Role::Good),
    }
}

/// A move's grade in a word, and its color. A key moment is never called good: its score was
/// nearly the best, but it cost much.
pub fn grade(review: &MoveReview, is_key_moment: bool) -> (&'static str, Role) {
    let word = match review.grade {
        Grade::Blunder => "Blunder",
        Grade::Mistake => "Mistake",
        Grade::Inaccuracy => "Inaccuracy",
        _ if is_key_moment => return ("Costly", Role::Caution),
        Grade::Best => "Best",
        Grade::Good => "Good",
        Grade::Unknown => "Not graded",
    };
    (word, grade::role(review.grade))
}

/// The mover's winning chances: `54% → 21%`.
pub fn chances(review: &MoveReview) -> Option<String> {
    Some(format!("{}% → {}%", review.chance_before?, review.chance?))
}

/// The exact result, and whether more may come.
pub fn what_is_proven(review: &MoveReview, is_proving: bool) -> String {
    match review.played.forecast() {
        _ if !is_proving => exact_result(review),
        Some(_) => format!("{}. Still proving…", exact_result(review)),
        None => "nothing yet. Still proving…".to_owned(),
    }
}

/// What perfect play gave before the move, if that differs, and gives after it.
pub fn exact_result(review: &MoveReview) -> String {
    let mover = text::capitalized(review.player);
    let other = text::capitalized(review.player.opponent());
    let result = |evaluation: Evaluation| {
        Some(match evaluation.forecast()? {
            Forecast::Win(_) => format!("{mover} wins"),
            Forecast::Draw => "a draw".to_owned(),
            Forecast::Loss(_) => format!("{other} wins"),
        })
    };
    let after = match review.played.forecast() {
        None => return "nothing".to_owned(),
        Some(Forecast::Win(1)) => format!("{mover} has won"),
        Some(Forecast::Win(moves)) => format!("{mover} wins in {moves}"),
        Some(Forecast::Draw) => "a draw".to_owned(),
        Some(Forecast::Loss(0)) => format!("{other} has won"),
        Some(Forecast::Loss(moves)) => format!("{other} wins in {moves}"),
    };
    match result(review.best) {
        Some(before) if result(review.best) != result(review.played) => {
            format!("{before} → {after}")
        }
        _ => after,
    }
}
