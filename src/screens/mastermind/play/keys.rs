use super::{Action, PlayScreen, State};
use crate::rules::mastermind::Color;
use crate::screens::mastermind::entry::number_keys;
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
        State::Crossing(_) => return crossing(screen),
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

fn crossing(screen: &PlayScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    let symbols = Color::ALL.into_iter().flat_map(|color| {
        [color.digit(), color.letter()].map(|symbol| (Key::Char(symbol), Action::Cross(color)))
    });
    keys.group(&number_keys(screen.size()), "color", symbols)
        .explain("Cross it off, or bring it back")
        .rank(Rank::Prominent);
    keys.left_right("slot", Action::CrossWhere).explain("One slot, or all").rank(Rank::Essential);
    keys.key(Key::Esc, "cancel", Action::Cancel).rank(Rank::Back);
    keys.also([(Key::Char('x'), Action::Cancel), (Key::Enter, Action::Cancel)]);
    keys
}
