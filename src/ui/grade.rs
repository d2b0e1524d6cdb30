//! How a review's grades look.

use ratatui::style::Style;

use super::theme::{Role, Theme};
use crate::coach::Grade;

pub fn role(grade: Grade) -> Role {
    match grade {
        Grade::Best | Grade::Good => Role::Good,
        Grade::Inaccuracy => Role::Caution,
        Grade::Mistake | Grade::Blunder => Role::Bad,
        Grade::Unknown => Role::Neutral,
    }
}

pub fn style(theme: &Theme, grade: Grade) -> Style {
    if grade == Grade::Unknown { Style::new().bold() } else { theme.strong(role(grade)) }
}

/// The grade in at most two cells, as chess writes it.
pub fn mark(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "★",
        Grade::Good => "✓",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
        Grade::Unknown => "·",
    }
}

/// `Guess 3 was a mistake.`
pub fn verdict(subject: &str, grade: Grade) -> String {
    let what = match grade {
        Grade::Best => "the best",
        Grade::Good => "good",
        Grade::Inaccuracy => "an inaccuracy",
        Grade::Mistake => "a mistake",
        Grade::Blunder => "a blunder",
        Grade::Unknown => "not graded",
    };
    format!("{subject} was {what}.")
}
