use super::Page;
use crate::storage::{Play, Record};
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};

#[derive(Clone, Copy)]
pub enum Action {
    Turn(isize),
    Show(Page),
    Step(isize),
    Leap(isize),
    Select(usize),
    Open,
    Review,
    Copy,
    AskToDelete,
    Delete,
    Keep,
    OtherSize(isize),
}

/// Binds what can be done with the chosen game.
pub fn bind_for_game(record: &Record, keys: &mut KeyTable<Action>) {
    let is_open_a_review = opens_in_review(record);
    let open = match record.play.is_finished() {
        _ if is_open_a_review => "review",
        true => "open",
        false => "continue",
    };
    keys.up_down("choose", Action::Step).explain("Choose a game");
    keys.key(Key::Enter, open, Action::Open).rank(Rank::Essential);
    keys.key(Key::Char('v'), "review", Action::Review)
        .listed_if(!is_open_a_review && why_no_review(record).is_none());
    keys.key(Key::Char('y'), "copy", Action::Copy).explain("Copy the moves to the clipboard");
    keys.key(Key::Char('d'), "delete", Action::AskToDelete).explain("Delete the game");
    keys.also([(Key::Char('c'), Action::Copy), (Key::Delete, Action::AskToDelete)]);
    let leaps = [(Key::PageUp, Action::Leap(-1)), (Key::PageDown, Action::Leap(1))];
    keys.group("PgUp PgDn", "a screenful", leaps).rank(Rank::Unlisted);
    let ends = [(Key::Home, Action::Select(0)), (Key::End, Action::Select(usize::MAX))];
    keys.group("Home End", "newest, oldest", ends).rank(Rank::Unlisted);
}

pub fn opens_in_review(record: &Record) -> bool {
    record.play.is_finished() && why_no_review(record).is_none()
}

pub fn why_no_review(record: &Record) -> Option<&'static str> {
    match &record.play {
        play if play.turns() == 0 => Some("There are no moves to review."),
        Play::ConnectFour(_) => None,
        play => (!play.is_finished()).then_some("A code is reviewed once its game has ended."),
    }
}
