use super::explorer::{Action as Explore, Explorer};
use super::{Action, ReviewScreen};
use crate::screens::connect_four::stage;
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};

pub fn table(screen: &ReviewScreen) -> KeyTable<Action> {
    screen.explorer.as_ref().map_or_else(|| of_the_game(screen), of_the_explorer)
}

fn of_the_game(screen: &ReviewScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    keys.left_right("step", Action::Step).explain("Step through the game").rank(Rank::Essential);
    keys.up_down("mistakes", Action::Fault).explain("Jump between mistakes").rank(Rank::Essential);
    let ends = [(Key::Home, Action::Show(0)), (Key::End, Action::Show(usize::MAX))];
    keys.group("Home End", "ends", ends).explain("The start, the end").rank(Rank::Unlisted);
    keys.key(Key::Char('t'), "best line", Action::Compare)
        .explain("Best play in place of this move, to step through");
    keys.key(Key::Enter, "retry", Action::Retry).explain("Retry from here against the computer");
    stage::bind_columns(&mut keys, screen.play.game.size(), "try", Action::Try)
        .explain("Try a move of your own next");
    keys.key(Key::Char('y'), "copy moves", Action::Copy).explain("Copy the moves");
    keys.back("back");
    keys
}

fn of_the_explorer(explorer: &Explorer) -> KeyTable<Action> {
    let (scratch, mut keys) = (&explorer.scratch, KeyTable::default());
    if !scratch.game.position().is_over() {
        stage::bind_drops(
            &mut keys,
            scratch.game.size(),
            scratch.cursor,
            |step| Action::Explore(Explore::Move(step)),
            |column| Action::Explore(Explore::DropIn(column)),
        );
        keys.key(Key::Char('t'), "best line", Action::Explore(Explore::BestLine))
            .explain("Show best play from here");
    }
    keys.key(Key::Char('u'), "take back", Action::Explore(Explore::TakeBack));
    keys.also([(Key::Backspace, Action::Explore(Explore::TakeBack))]);
    keys.key(Key::Char('x'), "threats", Action::Explore(Explore::Threats))
        .explain("Both sides' threats");
    keys.key(Key::Esc, "back", Action::Return).explain("Back to the game").rank(Rank::Back);
    keys
}
