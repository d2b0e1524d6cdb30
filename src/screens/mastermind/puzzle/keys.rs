use super::{Action, Crossing, Phase, PuzzleScreen};
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};

/// While a code is being made, no command is the first letter of a color.
pub fn table(screen: &PuzzleScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    match screen.phase {
        Phase::Crossing(_) => return Crossing::keys(screen.size()),
        Phase::AskingToGiveUp => {
            return KeyTable::question("give up", Action::Reveal, Action::Cancel);
        }
        Phase::Solved | Phase::Revealed => {
            keys.key(Key::Char('n'), "next puzzle", Action::Next).rank(Rank::Prominent);
            keys.key(Key::Char('y'), "copy result", Action::Copy)
                .explain("Copy your result, without spoilers");
        }
        Phase::Solving => {
            screen.entry.bind(&mut keys, "check answer", Action::Submit);
            if screen.entry.is_typing() {
                return keys;
            }
            keys.key(Key::Char('t'), "hint", Action::Hint).explain("One more deduction");
            keys.key(Key::Char('x'), "cross off", Action::StartCrossing)
                .explain("Cross a color off");
            keys.key(Key::Ctrl('g'), "give up", Action::GiveUp)
                .explain("Give up, and see the solution");
        }
    }
    keys.back("puzzles");
    keys
}
