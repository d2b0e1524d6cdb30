use super::Action;
use super::explorer::Explorer;
use crate::screens::connect_four::board::Board;
use crate::ui::{Key, KeyTable, Rank};

pub fn of_the_game(board: &Board) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    keys.left_right("step", Action::Step).explain("Step through the game").rank(Rank::Essential);
    keys.up_down("mistakes", Action::NextFault)
        .explain("Jump between mistakes")
        .rank(Rank::Essential);
    let ends = [(Key::Home, Action::Show(0)), (Key::End, Action::Show(usize::MAX))];
    keys.group("Home End", "ends", ends).explain("The start, the end").rank(Rank::Unlisted);
    keys.key(Key::Char('t'), "best line", Action::BestLine)
        .explain("Best play in place of this move, to step through");
    keys.key(Key::Enter, "retry", Action::Retry).explain("Retry from here against the computer");
    board.bind_columns(&mut keys, "try").explain("Try a move of your own next");
    keys.key(Key::Char('y'), "copy moves", Action::Copy).explain("Copy the moves");
    keys.back("back");
    keys
}

pub fn of_the_explorer(explorer: &Explorer) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    if !explorer.game.position().is_over() {
        explorer.board.bind(&mut keys, true);
        keys.key(Key::Char('t'), "best line", Action::BestLine).explain("Show best play from here");
    }
    keys.key(Key::Char('u'), "take back", Action::TakeBack);
    keys.also([(Key::Backspace, Action::TakeBack)]);
    keys.key(Key::Char('x'), "threats", Action::Threats).explain("Both sides' threats");
    keys.key(Key::Esc, "back", Action::LeaveExplorer).explain("Back to the game").rank(Rank::Back);
    keys
}
