use pegfall::model::{Ending, Event, Play, Refusal};
use pegfall::rules::mastermind::{Color, Preset, Rules};

use crate::records::{after, breaker, mastermind, minute};

fn answer(clue: &str) -> Event {
    Event::Answer(Preset::Starter.rules().parse_clue(clue).unwrap())
}

#[test]
fn giving_up_ends_the_game_and_reveals_the_code() {
    let open = mastermind(Preset::Starter, "rbgy", &["rrrr"], 0);
    assert_eq!(open.revealed_secret(), None);
    assert_eq!(after(open.clone(), Event::Abandon).revealed_secret(), None);
    let mut given_up = after(open, Event::GiveUp);
    let secret = given_up.revealed_secret().unwrap();
    assert_eq!((given_up.ending(), secret.to_string()), (Some(Ending::GivenUp), "rbgy".into()));
    assert_eq!(given_up.apply(Event::Guess(secret), minute(1)), Err(Refusal::GameOver));
}

#[test]
fn a_guess_stays_and_notes_keep_to_the_games_size() {
    let mut record = mastermind(Preset::Starter, "rbgy", &["rrrr"], 0);
    assert_eq!(record.apply(Event::Undo, minute(1)), Err(Refusal::AnswerSeen));
    for (color, slot) in [(Color::Silver, None), (Color::Red, Some(4))] {
        assert!(record.apply(Event::CrossOff(color, slot), minute(1)).is_err());
    }
    let record = after(
        after(record, Event::CrossOff(Color::Red, None)),
        Event::CrossOff(Color::Red, Some(1)),
    );
    let Play::Mastermind(play) = record.play else { panic!("not Mastermind") };
    assert_eq!([0, 1, 2, 3].map(|slot| play.notes.crossed(slot).count()), [1, 0, 1, 1]);
}

#[test]
fn a_hint_marks_the_guess_that_follows_it() {
    let asked =
        after(after(mastermind(Preset::Starter, "rbgy", &["rrrr"], 0), Event::Hint), Event::Hint);
    assert_eq!((asked.aids.hints, asked.play.hinted_guesses()), (2, &[][..]));
    let guess = Event::Guess(Preset::Starter.rules().parse_code("bbbb").unwrap());
    assert_eq!(after(after(asked, guess.clone()), guess).play.hinted_guesses(), [1]);
}

#[test]
fn a_win_that_contradicts_an_answer_waits_to_be_corrected() {
    let rules = Rules::new(Preset::Starter.rules().size(), Some(2)).unwrap();
    let mut record = after(after(breaker(rules), answer("rrrr=0,0")), answer("rbbb=4,0"));
    assert_eq!(record.ending(), None);
    assert_eq!(record.apply(answer("bbbb=3,0"), minute(1)), Err(Refusal::GameOver), "at the limit");

    let feedback = |perfect, other| rules.size().feedback(perfect, other).unwrap();
    assert_eq!(
        record.apply(Event::Correct(0, feedback(0, 1)), minute(1)),
        Err(Refusal::ImpossibleAnswer)
    );
    let corrected = after(record, Event::Correct(0, feedback(1, 0)));
    assert_eq!(corrected.result(), "Solved in 2 guesses");
    let undone = after(corrected.clone(), Event::Undo);
    assert!(undone.is_under_way());
    assert_eq!(after(undone, Event::Redo), corrected);
}
