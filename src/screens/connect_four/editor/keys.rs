use super::reachability::Reachability;
use super::{Action, EditorScreen};
use crate::rules::connect_four::{Cell, Column, Player, Size};
use crate::screens::connect_four::board::columns_label;
use crate::ui::{Key, KeyTable, Rank, cycled};

pub fn table(screen: &EditorScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    bind_discs(&mut keys);
    bind_cursor(screen.draft.cursor(), screen.draft.grid().size(), &mut keys);
    let is_refused = matches!(screen.reachability, Reachability::Refused(_));
    keys.key(Key::Enter, "analyze", Action::Analyze)
        .explain("Put this position on the analysis board. So does o")
        .rank(Rank::Essential)
        .listed_if(!is_refused);
    keys.also([(Key::Char('o'), Action::Analyze)]);
    bind_whole_board(screen, &mut keys);
    keys.key(Key::Esc, "back", Action::Leave)
        .explain("Back to the analysis board as it was")
        .rank(Rank::Back);
    keys
}

fn bind_discs(keys: &mut KeyTable<Action>) {
    keys.key(Key::Char('r'), "red", Action::Put(Player::Red))
        .explain("Put a red disc, and go up")
        .rank(Rank::Essential);
    keys.key(Key::Char('y'), "yellow", Action::Put(Player::Yellow))
        .explain("Put a yellow disc, and go up")
        .rank(Rank::Essential);
    keys.key(Key::Char('d'), "delete", Action::Delete).explain("Empty the cell. So does Delete");
    keys.also([(Key::Delete, Action::Delete), (Key::Char('.'), Action::Delete)]);
}

fn bind_cursor(cursor: Cell, size: Size, keys: &mut KeyTable<Action>) {
    let beside = |step| Column::new(cursor.column.index().saturating_add_signed(step));
    let across = |step| Action::GoTo(Cell { column: beside(step), ..cursor });
    let up = |step| Action::GoTo(Cell { row: cursor.row.saturating_add_signed(step), ..cursor });
    let arrows =
        [(Key::Left, across(-1)), (Key::Right, across(1)), (Key::Up, up(1)), (Key::Down, up(-1))];
    keys.group("←→ ↑↓", "cell", arrows).explain("Choose a cell").rank(Rank::Unlisted);

    let next = |step| Action::GoToColumn(cycled(size.columns(), cursor.column, step));
    keys.key(Key::Tab, "next column", next(1)).explain("The next column's lowest empty cell");
    keys.also([(Key::BackTab, next(-1))]);
    let jumps =
        size.columns().map(|column| (Key::Char(column.symbol()), Action::GoToColumn(column)));
    keys.group(&columns_label(size), "column", jumps)
        .explain("That column's lowest empty cell")
        .rank(Rank::Unlisted);
    keys.key(Key::Char(' '), "change", Action::Cycle(cursor))
        .explain("Red, yellow, empty in turn. So does a click")
        .rank(Rank::Unlisted);
}

fn bind_whole_board(screen: &EditorScreen, keys: &mut KeyTable<Action>) {
    let grid = screen.draft.grid();
    let has_discs = grid.discs().next().is_some();
    let needs_swapping =
        matches!(&screen.reachability, Reachability::Refused(cause) if cause.suggests_swapping());
    keys.key(Key::Char('u'), "take back", Action::Undo)
        .explain("Take back any change. So does Backspace")
        .listed_if(screen.draft.can_undo());
    keys.also([(Key::Backspace, Action::Undo)]);
    keys.key(Key::Ctrl('r'), "redo", Action::Redo).listed_if(screen.draft.can_redo());
    keys.key(Key::Char('w'), "swap colors", Action::SwapColors)
        .explain("Swap the colors, for a game that yellow started")
        .rank(if needs_swapping { Rank::Essential } else { Rank::Ordinary })
        .listed_if(has_discs);
    keys.key(Key::Char('n'), "new", Action::Clear).explain("An empty board").listed_if(has_discs);
    keys.key(Key::Char('s'), "size", Action::OfferSize(grid.rules()))
        .explain("Another board size, or other rules");
}
