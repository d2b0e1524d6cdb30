use super::{Action, Crossing, PlayScreen, State};
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};

/// No command is the first letter of a color, so any color can start a typed guess.
pub fn table(screen: &PlayScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    match screen.state {
        State::AskingToLeave => {
            return KeyTable::question("new game", Action::Confirm, Action::Cancel);
        }
        State::AskingToGiveUp => {
            return KeyTable::question("give up", Action::Confirm, Action::Cancel);
        }
        State::Crossing(_) => return Crossing::keys(screen.size()),
        State::Guessing if screen.is_over() => {
            keys.key(Key::Char('n'), "new game", Action::NewGame).rank(Rank::Prominent);
            keys.key(Key::Char('v'), "review", Action::Review).rank(Rank::Essential);
            keys.also([(Key::Up, Action::Scroll(-1)), (Key::Down, Action::Scroll(1))]);
        }
        State::Guessing => {
            screen.entry.bind(&mut keys, "check guess", Action::Submit);
            if screen.entry.is_typing() {
                return keys;
            }
            let has_guessed = !screen.play.game.clues().is_empty();
            let hint = keys.key(Key::Char('t'), screen.advice.next_step(), Action::Hint);
            hint.explain("Help in steps").rank(if screen.advice.words().is_some() {
                Rank::Essential
            } else {
                Rank::Ordinary
            });
            keys.key(Key::Char('x'), "cross off", Action::StartCrossing)
                .explain("Cross a color off");
            keys.key(Key::Char('.'), "copy last", Action::CopyLast)
                .explain("Copy the last guess")
                .listed_if(has_guessed);
            keys.key(Key::Char('n'), "new game", Action::NewGame);
            keys.key(Key::Ctrl('g'), "give up", Action::GiveUp)
                .explain("Give up, and see the code");
            keys.key(Key::Char('v'), "review", Action::Review)
                .explain("Review the finished game")
                .listed_if(false);
        }
    }
    keys.also([(Key::Char('u'), Action::Undo), (Key::Ctrl('r'), Action::Undo)]);
    let pages = [(Key::PageUp, Action::Scroll(-4)), (Key::PageDown, Action::Scroll(4))];
    keys.group("PgUp PgDn", "scroll", pages)
        .explain("Scroll a long game")
        .listed_if(screen.play.game.clues().len() > 8);
    keys.back("menu");
    keys
}
