use super::Action;
use super::solving::Solving;
use crate::model::{PuzzleRun, Topic};
use crate::screens::connect_four::hint::SteppedHint;
use crate::screens::connect_four::playout;
use crate::screens::puzzles::sitting;
use crate::ui::{Key, KeyTable, Rank};

pub fn table(solving: &Solving, run: &PuzzleRun) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    if solving.is_over() {
        sitting::bind_next(&mut keys, run);
    } else if solving.has_missed() {
        keys.key(Key::Char('u'), "try again", Action::TryAgain)
            .explain("Take the move back and try again")
            .rank(Rank::Prominent);
        keys.also([(Key::Backspace, Action::TryAgain)]);
    } else {
        solving.board.bind(&mut keys, true);
        SteppedHint::bind(solving.hint.as_ref(), &mut keys, Action::Hint);
    }
    if let Some(ending) = solving.ending().filter(|ending| ending.has_wrong_move()) {
        let brief = if ending.shows_wrong { "solution" } else { "what if" };
        keys.key(Key::Tab, brief, Action::Switch)
            .explain("The solution, or what it prevents")
            .rank(Rank::Essential);
    }
    if let Some(idea) = solving.solution.idea.filter(|_| solving.is_over()) {
        sitting::bind_lesson(&mut keys, Topic::ConnectFour(idea));
    }
    if let Some(playout) = solving.demonstration().map(|it| &it.playout) {
        playout.bind(&mut keys);
        keys.key(Key::Char('f'), playout.play_or_pause(), playout::Action::PlayOrPause.into())
            .explain("Play the moves out, or pause");
    }
    if solving.is_over() {
        if let Some(idea) = solving.solution.idea {
            keys.key(Key::Char('i'), "idea", Action::Explain(idea)).explain("Explain the idea");
        }
        sitting::bind_copy(&mut keys);
    } else {
        keys.key(Key::Char('s'), "solution", Action::Reveal)
            .explain("Give up, and see the solution");
    }
    keys.key(Key::Char('o'), "analyze", Action::Analyze).explain("Open on the analysis board");
    keys
}
