//! How a review's grades look.

use ratatui::style::Style;

use super::theme::{Role, Theme};
use crate::coach::Grade;

pub fn style(theme: &Theme, grade: Grade) -> Style {
    match grade {
        Grade::Best | Grade::Good => theme.strong(Role::Good),
        Grade::Inaccuracy => theme.strong(Role::Caution),
        Grade::Mistake | Grade::Blunder => theme.strong(Role::Bad),
        Grade::Unknown => Style::new().bold(),
    }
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
