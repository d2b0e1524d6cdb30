use super::Action;
use super::solving::Solving;
use crate::screens::connect_four::hint::SteppedHint;
use crate::screens::connect_four::playout;
use crate::ui::{Key, KeyTable, Rank};

pub fn table(solving: &Solving) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    if solving.is_over() {
        // Not Enter, so that a drop key that is held down leaves the result on the screen.
        keys.key(Key::Char('n'), "next puzzle", Action::Next).rank(Rank::Prominent);
    } else if solving.has_missed() {
        keys.key(Key::Char('u'), "try again", Action::TryAgain)
            .explain("Take the move back and try again")
            .rank(Rank::Prominent);
        keys.also([(Key::Backspace, Action::TryAgain)]);
    } else {
        solving.board.bind(&mut keys, true);
        SteppedHint::bind(solving.hint.as_ref(), &mut keys, Action::Hint);
    }
    if let Some((playout, _)) = solving.demonstration() {
        playout.bind(&mut keys);
        keys.key(Key::Char('f'), playout.play_or_pause(), playout::Action::PlayOrPause.into())
            .explain("Play the moves out, or pause");
    }
    if solving.is_over() {
        if let Some(idea) = solving.solution.idea {
            keys.key(Key::Char('i'), "idea", Action::Explain(idea)).explain("Explain the idea");
        }
        keys.key(Key::Char('y'), "copy result", Action::Copy)
            .explain("Copy your result, without spoilers");
    } else {
        keys.key(Key::Char('s'), "solution", Action::Reveal)
            .explain("Give up, and see the solution");
    }
    keys.key(Key::Char('o'), "analyze", Action::Analyze).explain("Open on the analysis board");
    keys
}
