use super::Action;
use super::solving::{Phase, Solving};
use crate::ui::{Key, KeyTable, Rank};

pub fn table(solving: &Solving) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    let is_over = matches!(solving.phase, Phase::Solved | Phase::Revealed { .. });
    if is_over {
        // Not Enter, so that a drop key that is held down leaves the result on the screen.
        keys.key(Key::Char('n'), "next puzzle", Action::Next).rank(Rank::Prominent);
    } else if let Phase::Missed { .. } = solving.phase {
        keys.key(Key::Char('u'), "try again", Action::TryAgain)
            .explain("Take the move back and try again")
            .rank(Rank::Prominent);
        keys.also([(Key::Backspace, Action::TryAgain), (Key::Left, Action::TryAgain)]);
    } else {
        solving.board.bind(&mut keys, true);
        keys.key(Key::Char('t'), "hint", Action::Hint).explain("Point at the right column");
    }
    if solving.board.next_in_line().is_some() {
        keys.key(Key::Right, "play on", Action::Follow)
            .explain("Play the next numbered move")
            .rank(Rank::Essential);
        keys.also([(Key::Enter, Action::Follow)]);
    }
    if is_over {
        keys.key(Key::Char('y'), "copy result", Action::Copy)
            .explain("Copy your result, without spoilers");
    } else {
        keys.key(Key::Char('s'), "solution", Action::Reveal)
            .explain("Give up, and see the solution");
    }
    keys
}
