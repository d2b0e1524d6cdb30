use super::answer::Action::{Erase, Number, Side, Step};
use super::{Action, BreakerScreen, State};
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};

pub fn table(screen: &BreakerScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    let (entry, brief) = match &screen.state {
        State::AskingToLeave => {
            return KeyTable::question("new game", Action::Submit, Action::Cancel);
        }
        State::Answering => return answering(screen),
        State::ChangingGuess(entry) => (entry, "use this guess"),
        State::Revealing(entry) => (entry, "check answers"),
    };
    entry.bind(&mut keys, brief, Action::Submit);
    if !entry.is_typing() {
        keys.key(Key::Esc, "cancel", Action::Cancel).rank(Rank::Back);
    }
    keys
}

fn answering(screen: &BreakerScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    let has_clues = !screen.play.clues.is_empty();
    let takes_answer = screen.takes_answer();
    if screen.is_over() && !takes_answer {
        keys.key(Key::Char('n'), "new game", Action::NewGame).rank(Rank::Prominent);
    }
    keys.key(Key::Char('v'), "review", Action::Review)
        .explain("Review the guesses")
        .rank(Rank::Essential)
        .listed_if(screen.is_over() && !takes_answer);
    if takes_answer {
        let digits = (0..=9).filter_map(|digit| {
            Some((Key::Char(char::from_digit(digit, 10)?), Action::Answer(Number(digit as usize))))
        });
        let label = format!("0–{}", screen.size().pegs());
        keys.group(&label, "answer", digits)
            .explain("Perfect matches, then other colors")
            .rank(Rank::Essential);
        let rank = if screen.answer.is_begun() { Rank::Prominent } else { Rank::Ordinary };
        keys.key(Key::Enter, "confirm", Action::Submit).explain("Give this answer").rank(rank);
        keys.left_right("side", |step| Action::Answer(Side(step)))
            .explain("Perfect or other")
            .rank(Rank::Unlisted);
        keys.up_down("count", |step| Action::Answer(Step(step)))
            .explain("One more or less")
            .rank(Rank::Unlisted);
        // People put a space or a comma between the two numbers.
        keys.also([' ', ','].map(|separator| (Key::Char(separator), Action::Answer(Side(1)))));
        keys.also([(Key::Backspace, Action::Answer(Erase))]);
    }
    if !screen.is_watched() {
        let is_in_doubt = !screen.faulty_rows().is_empty();
        let rank = if is_in_doubt { Rank::Essential } else { Rank::Ordinary };
        keys.key(Key::Char('e'), "change guess", Action::ChangeGuess)
            .explain("Play a guess of your own")
            .listed_if(screen.open_guess().is_some());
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
        keys.key(Key::Ctrl('r'), "redo", Action::Redo).listed_if(!screen.undone.is_empty());
    }
    if !screen.is_over() || takes_answer {
        keys.key(Key::Char('n'), "new game", Action::NewGame);
    }
    keys.back("menu");
    keys
}
