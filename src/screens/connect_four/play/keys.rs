use super::{Action, PlayScreen};
use crate::screens::connect_four::stage;
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};

pub fn table(screen: &PlayScreen) -> KeyTable<Action> {
    if screen.is_asking {
        return KeyTable::question("new game", Action::Confirm, Action::Cancel);
    }
    let (is_over, size) = (screen.is_over(), screen.play.game.size());
    let can_drop = !is_over && screen.has_person();
    let mut keys = KeyTable::default();
    if is_over {
        keys.key(Key::Char('n'), "rematch", Action::NewGame)
            .explain("Rematch, with colors swapped")
            .rank(Rank::Prominent);
    } else if !screen.has_person() {
        let brief = if screen.is_halted { "play on" } else { "pause" };
        keys.key(Key::Enter, brief, Action::Halt).rank(Rank::Essential);
    }
    keys.left_right("column", Action::Move)
        .explain("Choose a column")
        .rank(Rank::Essential)
        .listed_if(can_drop);
    keys.key(Key::Enter, "drop", Action::Drop)
        .explain("Drop a disc. So does Down")
        .rank(Rank::Essential)
        .listed_if(can_drop);
    keys.also([(Key::Down, Action::Drop)]);

    stage::bind_columns(&mut keys, size, "drop there", Action::DropIn)
        .explain("Drop in that column")
        .rank(Rank::Unlisted);

    keys.key(Key::Char('v'), "review", Action::Review)
        .explain("Review the finished game")
        .rank(Rank::Essential)
        .listed_if(is_over);
    keys.key(Key::Char('t'), "hint", Action::Hint)
        .explain("A hint, with its reason")
        .listed_if(can_drop);
    keys.key(Key::Char('u'), "undo", Action::Undo).listed_if(!screen.play.game.moves().is_empty());
    keys.key(Key::Ctrl('r'), "redo", Action::Redo).listed_if(!screen.undone.is_empty());
    keys.key(Key::Char('e'), "scores", Action::Scores)
        .explain("Every column's score")
        .listed_if(!is_over);
    keys.key(Key::Char('x'), "threats", Action::Threats)
        .explain("Both sides' threats")
        .listed_if(!is_over);
    if !is_over {
        keys.key(Key::Char('n'), "new game", Action::NewGame);
    }
    keys.key(Key::Char('y'), "copy moves", Action::Copy)
        .explain("Copy the moves")
        .listed_if(is_over);
    keys.back(screen.way_back);
    keys
}
