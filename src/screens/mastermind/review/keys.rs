//! The keys of each page of a review.

use super::{Action, Page, ReviewScreen};
use crate::screens::trainer::bind_lesson;
use crate::ui::{Key, KeyTable, Rank, Shortcut};

pub fn table(screen: &ReviewScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    if screen.obstacle().is_some() {
        keys.back("back");
        return keys;
    }
    if screen.steps.is_some() {
        keys.left_right("step", Action::TurnStep).explain("Step through it").rank(Rank::Essential);
        keys.also([(Key::Enter, Action::TurnStep(1)), (Shortcut::More.key(), Action::ToggleSteps)]);
        keys.key(Key::Esc, "close", Action::ToggleSteps).rank(Rank::Back);
        return keys;
    }
    if screen.page == Page::Whole {
        keys.up_down("scroll", Action::Scroll).rank(Rank::Essential);
    }
    keys.left_right("step", Action::Step).explain("Step through the guesses").rank(Rank::Essential);
    if screen.page != Page::Whole {
        keys.up_down("errors", Action::NextKeyMoment)
            .explain("Jump between mistakes and blunders")
            .listed_if(screen.key_moments().next().is_some());
    }

    let review = screen.chosen().map(|(_, review)| review);
    let is_weak = review.is_some_and(|review| review.grade.is_fault());
    if screen.row.is_none() {
        bind_story(screen, &mut keys);
    }
    keys.key(Key::Enter, "retry", Action::Retry)
        .explain("Try to find a better guess")
        .rank(if is_weak { Rank::Essential } else { Rank::Ordinary })
        .listed_if(review.is_some());
    keys.shortcut(Shortcut::ShowBest, Action::Turn(Page::Better))
        .called("better")
        .explain("Show the better guess, and what differs")
        .listed_if(review.is_some_and(|review| review.contrast.is_some()));
    let (brief, further) = match screen.page {
        Page::Verdict | Page::Better => ("more", Page::Whole),
        Page::Whole => ("codes", Page::Codes),
        Page::Codes => ("less", Page::Codes),
    };
    keys.shortcut(Shortcut::More, Action::Turn(further))
        .called(brief)
        .explain("The whole explanation, then the codes that are left")
        .listed_if(review.is_some());
    if let Some(idea) = review.and_then(|review| review.idea()) {
        bind_lesson(&mut keys, Action::OpenLesson(idea));
    }
    keys.key(Key::Tab, "all slips", Action::NextSlip(1))
        .explain("The next slip, however small. Shift-Tab goes back")
        .listed_if(screen.slips().count() > screen.key_moments().count());
    keys.also([(Key::BackTab, Action::NextSlip(-1))]);
    keys.shortcut(Shortcut::Copy, Action::Copy).explain("Copy the guesses and their answers");
    let ends = [(Key::Home, Action::GoTo(None)), (Key::End, Action::GoTo(Some(usize::MAX)))];
    keys.group("Home End", "ends", ends).explain("The story, the last guess").rank(Rank::Unlisted);

    if screen.page == Page::Verdict {
        keys.back("back");
    } else {
        keys.key(Key::Esc, "close", Action::Turn(screen.page)).rank(Rank::Back);
    }
    keys
}

/// Binds the two ways on from the story: to where it went wrong, and to the reasoning.
fn bind_story(screen: &ReviewScreen, keys: &mut KeyTable<Action>) {
    match screen.story().and_then(|story| story.turning_point) {
        Some(row) => {
            keys.key(Key::Enter, &format!("guess {}", row + 1), Action::GoTo(Some(row)))
                .explain("See where it went wrong")
                .rank(Rank::Essential);
        }
        None => keys.also([(Key::Enter, Action::NextKeyMoment(1))]),
    }
    if screen.has_steps() {
        keys.shortcut(Shortcut::More, Action::ToggleSteps)
            .called("reasoning")
            .explain("What the answers show, step by step")
            .rank(Rank::Essential);
    }
}
