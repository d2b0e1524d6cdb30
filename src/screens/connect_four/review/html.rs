//! A review as one web page: the story, a board with the words for each moment, and every move.

use std::time::Duration;

use maud::{Markup, html};

use super::graph;
use super::move_page::{grade_word, name_and_color};
use super::reviewed::{Branch, ReviewedGame, ReviewedMove};
use super::story::GRADE_LABELS;
use crate::coach::Grade;
use crate::coach::connect_four::MoveReview;
use crate::commentary::connect_four as words;
use crate::model::{ConnectFourPlay, Ladder, Record};
use crate::rules::connect_four::Player;
use crate::screens::connect_four::diagram::Diagram;
use crate::screens::connect_four::{picture_of, play_of};
use crate::ui::html::{class, more, page, section, verdict};
use crate::ui::picture::{Caption, svg};
use crate::ui::{Theme, grade, text};

/// `reviews` has every move. The `ladder` tells what the player could have seen.
pub fn review_page(
    record: &Record,
    reviews: &[MoveReview],
    ladder: &Ladder,
    date: Option<String>,
    theme: &Theme,
) -> String {
    let play = play_of(record);
    let reviewed = &ReviewedGame::complete(record, reviews, ladder);
    let sections = html! {
        (overview(play, reviewed, theme))
        @for found in moments(reviewed) { (moment(play, reviewed, found, theme)) }
        section { div { h2 { "All moves" } (move_list(reviewed)) } }
    };
    let game = format!("{}, {}", play.game.rules().variant().name(), play.game.size().on_screen());
    let facts = [game, record.result(), record.play.turns_in_words()];
    let facts: Vec<String> = facts.into_iter().chain(date).collect();
    page(&record.play.headline(), &facts, sections, &record.play.notation())
}

fn moments(reviewed: &ReviewedGame) -> impl Iterator<Item = &ReviewedMove> {
    reviewed.moments().iter().filter_map(|&number| reviewed.of(number))
}

fn overview(play: &ConnectFourPlay, reviewed: &ReviewedGame, theme: &Theme) -> Markup {
    let story = reviewed.story().expect("the review is complete");
    let caption = Caption { title: "The board after the last move".to_owned(), description: None };
    let of_the_graph = Caption { title: graph::heading(reviewed).to_owned(), description: None };
    let pictures = html! {
        (svg(&picture_of(&play.game), theme, &caption, "end"))
        @if reviewed.total() > 0 {
            (svg(&graph::picture(reviewed), theme, &of_the_graph, "graph"))
            p.aside { (of_the_graph.title) ". Red's lead is above the line, and Yellow's below." }
        }
    };
    let sides = Player::BOTH.map(|player| reviewed.side(player));
    let is_listed = |grade| grade != Grade::Unknown || sides.iter().any(|it| it.grades[grade] > 0);
    let words = html! {
        h2 { "The story" }
        p { (story.words) }
        @if let Some((_, rule)) = story.lesson { p.rule { "Next time: " (rule) } }
        @for ReviewedMove { review, .. } in moments(reviewed) {
            div {
                a href={ "#move-" (review.number) } { "Move " (review.number) }
                ": " (words::moment(play, review))
            }
        }
        table {
            tr { td {} @for player in Player::BOTH { th { (name_and_color(play, player, u16::MAX)) } } }
            tr {
                th { "Accuracy" }
                @for side in &sides { th { (side.accuracy.map_or("–".into(), |it| format!("{it}%"))) } }
            }
            @for (label, grade) in GRADE_LABELS.into_iter().filter(|&(_, grade)| is_listed(grade)) {
                tr { td { (label) } @for side in &sides { td { (side.grades[grade]) } } }
            }
        }
    };
    section("story", pictures, words)
}

fn moment(
    play: &ConnectFourPlay,
    reviewed: &ReviewedGame,
    found: &ReviewedMove,
    theme: &Theme,
) -> Markup {
    let review = &found.review;
    let MoveReview { number, player, made, .. } = *review;
    let mut diagram = Diagram::after(&play.game.truncated(number));
    found.show_on(&mut diagram, Branch::Played);
    found.show_better_on(&mut diagram);
    let id = format!("move-{number}");
    let title = format!("The board after move {number}");
    let caption = Caption { title, description: review.legend() };
    let board = svg(&diagram.picture(Duration::ZERO), theme, &caption, &id);

    let (grade, role) = grade_word(review);
    let is_turning = reviewed.is_turning_point(number);
    let asides = found.title().into_iter().chain(is_turning.then_some("the turning point"));
    let words = html! {
        h2 { "Move " (number) ": " (name_and_color(play, player, u16::MAX)) ", " (made.noun()) }
        (verdict(grade, role, &asides.collect::<Vec<_>>()))
        p { (review.words()) }
        (more(&review.details()))
    };
    section(&id, board, words)
}

fn move_list(reviewed: &ReviewedGame) -> Markup {
    html! {
        ol {
            @for review in reviewed.reviews() {
                @let made = format!("{}, {}", text::capitalized(review.player), review.made.noun());
                @let (word, role) = grade_word(review);
                li {
                    @if reviewed.moments().contains(&review.number) {
                        a href={ "#move-" (review.number) } { (made) }
                    } @else { (made) }
                    " " span class=(class(role)) title=(word) { (grade::mark(review.grade)) }
                }
            }
        }
        p.aside {
            @for (label, grade) in GRADE_LABELS { (grade::mark(grade)) "\u{a0}" (label) " \u{a0} " }
        }
    }
}
