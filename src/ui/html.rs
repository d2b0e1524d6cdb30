//! The parts that a review's web page has in either game. `html!` escapes all text that is put in.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Role;

const STYLE: &str = include_str!("../../assets/review.css");
/// The page loads nothing and runs nothing, and a browser holds it to that.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// A whole page. `facts` stand under the title, and `notation` is the game for the command line.
pub fn page(title: &str, facts: &[String], sections: Markup, notation: &str) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                header { h1 { (title) } p { (facts.join(" · ")) } }
                main { (sections) }
                footer { p { "Reviewed by pegfall. The game: " code { (notation) } } }
            }
        }
    };
    page.into_string() + "\n"
}

/// A picture beside the words on it, or on a narrow screen above them.
pub fn section(id: &str, picture: Markup, words: Markup) -> Markup {
    html! { section id=(id) { div { (picture) } div { (words) } } }
}

/// A grade in its color, and what else there is to call the move.
pub fn verdict(grade: &str, role: Role, asides: &[&str]) -> Markup {
    html! {
        p.grade {
            span class=(class(role)) { (grade) }
            @for aside in asides { span.aside { " · " (aside) } }
        }
    }
}

/// The paragraphs that the screen has behind `i`.
pub fn more(paragraphs: &[String]) -> Markup {
    html! {
        @if paragraphs.iter().any(|paragraph| !paragraph.is_empty()) {
            details { summary { "More" } @for paragraph in paragraphs { p { (paragraph) } } }
        }
    }
}

pub fn class(role: Role) -> &'static str {
    match role {
        Role::Good => "good",
        Role::Caution => "caution",
        Role::Bad => "bad",
        _ => "aside",
    }
}
