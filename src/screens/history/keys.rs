use super::Action;
use crate::model::{Filter, Kind, Record};
use crate::ui::{Key, KeyTable, Rank};

pub fn table(chosen: Option<&Record>, filter: &Filter) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    if let Some(record) = chosen {
        bind_for_game(record, &mut keys);
    }
    let filter_keys = [
        (Key::Tab, Action::OtherFilter(1)),
        (Key::BackTab, Action::OtherFilter(-1)),
        (Key::Left, Action::ChangeFilter(-1)),
        (Key::Right, Action::ChangeFilter(1)),
    ];
    keys.group("Tab ←→", "filter", filter_keys)
        .explain("Choose a filter, and change it")
        .rank(Rank::Back);
    keys.key(Key::Char('x'), "clear", Action::ClearFilters)
        .explain("Clear the filters")
        .rank(Rank::Back)
        .listed_if(*filter != Filter::default());
    keys.key(Key::Char('p'), "progress", Action::Progress)
        .explain("Your ratings, results and errors")
        .rank(Rank::Essential);
    keys.back("menu");
    keys
}

/// Binds what can be done with the chosen game.
fn bind_for_game(record: &Record, keys: &mut KeyTable<Action>) {
    let open = if opens_in_review(record) {
        "review"
    } else if record.is_finished() {
        "open"
    } else {
        "continue"
    };
    keys.up_down("choose", Action::Step).explain("Choose a game").rank(Rank::Unlisted);
    keys.key(Key::Enter, open, Action::Open).rank(Rank::Essential);
    keys.key(Key::Char('v'), "review", Action::Review)
        .listed_if(!opens_in_review(record) && why_no_review(record).is_none());
    if record.play.kind() == Kind::ConnectFour {
        keys.key(Key::Char('o'), "analyze", Action::Analyze).explain("Open on the analysis board");
    }
    keys.key(Key::Char('d'), "delete", Action::Delete).explain("Delete the game");
    keys.key(Key::Char('y'), "copy", Action::Copy).explain("Copy the moves to the clipboard");
    keys.also([(Key::Char('c'), Action::Copy), (Key::Delete, Action::Delete)]);
    let leaps = [(Key::PageUp, Action::Leap(-1)), (Key::PageDown, Action::Leap(1))];
    keys.group("PgUp PgDn", "a screenful", leaps).rank(Rank::Unlisted);
    let ends = [(Key::Home, Action::Select(0)), (Key::End, Action::Select(usize::MAX))];
    keys.group("Home End", "newest, oldest", ends).rank(Rank::Unlisted);
}

pub fn opens_in_review(record: &Record) -> bool {
    (record.is_finished() && why_no_review(record).is_none()) || record.play.has_seat_elsewhere()
}

pub fn why_no_review(record: &Record) -> Option<&'static str> {
    if record.play.turns() == 0 {
        Some("There are no moves to review.")
    } else if record.play.kind() != Kind::ConnectFour && !record.is_finished() {
        Some("A code is reviewed once its game has ended.")
    } else {
        None
    }
}
