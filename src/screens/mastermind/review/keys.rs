use super::{Action, Page, ReviewScreen};
use crate::screens::trainer::bind_lesson;
use crate::ui::{Key, KeyTable, Rank};

pub fn table(screen: &ReviewScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    if screen.obstacle().is_some() {
        keys.back("back");
        return keys;
    }
    if screen.page == Page::Whole {
        keys.up_down("scroll", Action::Scroll).rank(Rank::Essential);
    }
    keys.left_right("step", Action::Step).explain("Step through the guesses").rank(Rank::Essential);
    if screen.page != Page::Whole {
        let is_next_step = screen.row.is_none();
        keys.up_down("moments", Action::NextKeyMoment)
            .explain("Jump between key moments")
            .rank(if is_next_step { Rank::Essential } else { Rank::Ordinary })
            .listed_if(screen.key_moments().next().is_some());
    }

    let review = screen.chosen().map(|(_, review)| review);
    let is_weak = review.is_some_and(|review| review.grade.is_fault());
    if screen.row.is_none() {
        keys.also([(Key::Enter, Action::NextKeyMoment(1))]);
    }
    keys.key(Key::Enter, "retry", Action::Retry)
        .explain("Try to find a better guess")
        .rank(if is_weak { Rank::Essential } else { Rank::Ordinary })
        .listed_if(review.is_some());
    keys.key(Key::Char('t'), "better", Action::Turn(Page::Better))
        .explain("Show the better guess, and what differs")
        .listed_if(review.is_some_and(|review| review.contrast.is_some()));
    keys.key(Key::Char('i'), "more", Action::Turn(Page::Whole))
        .explain("The whole explanation")
        .listed_if(review.is_some());
    if let Some(idea) = review.and_then(|review| review.idea()) {
        bind_lesson(&mut keys, Action::OpenLesson(idea));
    }
    keys.key(Key::Char('e'), "codes", Action::Turn(Page::Codes))
        .explain("List the codes that are left")
        .listed_if(review.is_some());
    keys.key(Key::Tab, "all slips", Action::NextSlip(1))
        .explain("The next slip, however small. Shift-Tab goes back")
        .listed_if(screen.slips().count() > screen.key_moments().count());
    keys.also([(Key::BackTab, Action::NextSlip(-1))]);
    keys.key(Key::Char('y'), "copy", Action::Copy).explain("Copy the guesses and their answers");
    let ends = [(Key::Home, Action::GoTo(None)), (Key::End, Action::GoTo(Some(usize::MAX)))];
    keys.group("Home End", "ends", ends).explain("The story, the last guess").rank(Rank::Unlisted);

    if screen.page == Page::Verdict {
        keys.back("back");
    } else {
        keys.key(Key::Esc, "close", Action::Turn(screen.page)).rank(Rank::Back);
    }
    keys
}
