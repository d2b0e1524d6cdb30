use super::{Action, BreakerScreen, Entering, play_of};
use crate::model::Record;
use crate::ui::{Key, KeyTable, Rank};

pub fn table(screen: &BreakerScreen, record: &Record) -> KeyTable<Action> {
    let Some((entering, board)) = &screen.entering else { return answering(screen, record) };
    let mut keys = board.keys(match entering {
        Entering::OwnGuess => "use this guess",
        Entering::Secret => "check answers",
    });
    if !board.is_modal() {
        keys.key(Key::Esc, "cancel", Action::StopEntering).rank(Rank::Back);
    }
    keys
}

fn answering(screen: &BreakerScreen, record: &Record) -> KeyTable<Action> {
    let play = play_of(record);
    let mut keys = KeyTable::default();
    if screen.answer.is_typed() {
        screen.answer.bind(&mut keys, Action::Submit);
        return keys;
    }
    let has_clues = !play.clues.is_empty();
    let takes_answer = screen.takes_answer(record);
    let shows_result = record.is_finished() && !takes_answer;
    if shows_result {
        keys.key(Key::Char('n'), "new game", Action::NewGame).rank(Rank::Prominent);
    }
    keys.key(Key::Char('v'), "review", Action::Review)
        .explain("Review the guesses")
        .rank(Rank::Essential)
        .listed_if(shows_result);
    if takes_answer {
        screen.answer.bind(&mut keys, Action::Submit);
    }
    if !play.is_watched() {
        let is_in_doubt = !screen.faulty_rows(record).is_empty();
        let rank = if is_in_doubt { Rank::Essential } else { Rank::Ordinary };
        keys.key(Key::Char('e'), "change guess", Action::ChangeGuess)
            .explain("Play a guess of your own")
            .listed_if(screen.open_guess(record).is_some());
        keys.key(Key::Tab, "other row", Action::StepRow(1))
            .explain("Correct an earlier answer")
            .rank(rank)
            .listed_if(has_clues);
        keys.also([
            (Key::BackTab, Action::StepRow(-1)),
            (Key::PageUp, Action::StepRow(-1)),
            (Key::PageDown, Action::StepRow(1)),
        ]);
        keys.key(Key::Char('r'), "reveal code", Action::Reveal)
            .explain("Show your code, to find a wrong answer")
            .rank(rank)
            .listed_if(has_clues);
        keys.key(Key::Char('u'), "undo", Action::Undo).listed_if(has_clues);
        keys.key(Key::Ctrl('r'), "redo", Action::Redo).listed_if(!play.undone.is_empty());
    }
    if !shows_result {
        keys.key(Key::Char('n'), "new game", Action::NewGame);
    }
    keys.back("menu");
    keys
}
