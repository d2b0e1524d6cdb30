//! A review as one web page: the story, and a board with the words for each guess.

use maud::{Markup, html};

use super::guess::{grade_of, shown_idea};
use crate::coach::mastermind::{GuessReview, Idea, Story};
use crate::commentary::mastermind::lessons;
use crate::model::{Record, SideSummary, rules_in_words};
use crate::rules::mastermind::Rules;
use crate::screens::mastermind::diagram::{Diagram, Marks, Place};
use crate::ui::html::{more, page, section, verdict};
use crate::ui::picture::{Caption, svg};
use crate::ui::{Theme, text};

/// Each board holds the guesses before it too, so a game without a limit has only its first shown.
const MOST_GUESSES: usize = 20;

/// `reviews` has the guesses from the first, as far as their answers agree.
pub fn review_page(
    record: &Record,
    rules: Rules,
    reviews: &[GuessReview],
    date: Option<String>,
    theme: &Theme,
) -> String {
    let rules = rules.on_screen();
    let sections = html! {
        (overview(record, rules, reviews, theme))
        @for (row, review) in reviews.iter().enumerate().take(MOST_GUESSES) {
            (guess(record, rules, row, review, theme))
        }
    };
    let facts = [format!("Mastermind, {}", rules_in_words(rules))].into_iter().chain(date);
    let players = record.play.seats().map(|_| record.play.headline());
    let facts: Vec<String> = players.into_iter().chain(facts).collect();
    page(&record.result(), &facts, sections, &record.play.notation())
}

fn overview(record: &Record, rules: Rules, reviews: &[GuessReview], theme: &Theme) -> Markup {
    let story = Story::new(reviews);
    let caption = Caption { title: "The whole game".to_owned(), description: None };
    let board = svg(&Diagram::of_record(record, rules).picture(theme), theme, &caption, "end");
    let words = html! {
        h2 { "The story" }
        p { (story.sentences.join(" ")) }
        @for lesson in lessons(&story) { p.rule { (lesson) } }
        @if let Some(percent) = SideSummary::of_guesses(reviews.iter()).accuracy {
            p { "Accuracy: " strong { (percent) "%" } }
        }
        @for (review, number) in reviews.iter().zip(1..=MOST_GUESSES).filter(|(it, _)| it.is_key_moment()) {
            div {
                a href={ "#guess-" (number) } { "Guess " (number) } ": " (grade_of(review).0)
                @if let Some(idea) = review.idea() { " · " (idea.title()) }
            }
        }
        @if reviews.len() > MOST_GUESSES { p.aside { "The first " (MOST_GUESSES) " guesses follow." } }
        p.aside { "A black peg is a perfect match, and a white one another correct color." }
    };
    section("story", board, words)
}

fn guess(record: &Record, rules: Rules, row: usize, review: &GuessReview, theme: &Theme) -> Markup {
    let mut diagram = Diagram::new(rules, &record.play.clues()[..=row]);
    diagram.active = Some(Place::Guess(row));
    if !review.is_lucky() {
        diagram.marks = Marks::of(review);
    }
    let (number, pegs) = (row + 1, rules.names().in_full(review.clue.guess));
    let id = format!("guess-{number}");
    let caption = Caption { title: format!("The board after guess {number}"), description: None };
    let board = svg(&diagram.picture(theme), theme, &caption, &id);

    let (grade, role) = grade_of(review);
    let is_hinted = record.play.hinted_guesses().contains(&row);
    let asides =
        shown_idea(review).map(Idea::title).into_iter().chain(is_hinted.then_some("with a hint"));
    let words = html! {
        h2 { "Guess " (number) ": " (pegs) }
        (verdict(&text::capitalized(grade), role, &asides.collect::<Vec<_>>()))
        p { (review.verdict()) }
        @if let Some(better) = review.contrast.as_ref().filter(|_| review.grade.is_fault()) {
            p.good { (better) }
        }
        (more(&[review.details()]))
    };
    section(&id, board, words)
}
