//! Mastermind's puzzles, and its coach under a limit on guesses.

use pegfall::app::{Launch, TerminalRequest};
use pegfall::coach::mastermind::Puzzle;
use pegfall::model::PuzzleGame;
use pegfall::rules::mastermind::{Preset, Rules};
use pegfall::solvers::Stop;
use pegfall::storage::{History, Home};

use crate::driver::{Driver, mastermind};
use crate::mastermind::row;

/// The daily puzzle of the driver's date, which is a Saturday.
pub fn daily(mut driver: Driver) -> (Driver, Puzzle) {
    driver.choose("Puzzles").press("Tab Enter").expect("daily puzzle").expect("level 4");
    (driver, Puzzle::find_code(4, 20260314, &Stop::new()).unwrap())
}

#[test]
fn a_wrong_answer_is_refuted_and_the_right_one_is_kept_and_shared() {
    let folder = tempfile::tempdir().unwrap();
    let (mut driver, puzzle) = daily(Driver::at_home(folder.path()));
    insta::assert_snapshot!(driver.text());
    let wrong = puzzle.exercise().clues[0].guess;
    driver.press(&format!("{wrong} Enter Enter {wrong} Enter Enter"));
    driver.expect("clue 1 would have 4 perfect");
    driver.press(&format!("{} Enter", puzzle.solution())).expect("Solved at try 2").press("y");
    let [TerminalRequest::Copy(text)] = &driver.terminal_requests()[..] else {
        panic!("nothing was copied")
    };
    assert!(text.contains("streak 1") && !text.contains(&puzzle.solution().to_string()), "{text}");
    assert!(driver.app.flush());
    let log = History::load(&Home::at(folder.path())).puzzles;
    let results: Vec<_> =
        log.results(PuzzleGame::Mastermind).map(|it| (it.solved, it.tries)).collect();
    assert_eq!(results, [(true, 2)]);
    driver.press("Enter").expect("Which code fits every clue?").expect("level 1");
}

#[test]
fn hints_come_one_by_one_and_colors_can_be_crossed_off() {
    let (mut driver, puzzle) = daily(Driver::ascii(Launch::Menu));
    // The first one is asked about, since it costs the rating.
    let keys = std::iter::once("t Enter").chain(std::iter::repeat("t"));
    for (hint, keys) in puzzle.exercise().hints(&Stop::new()).unwrap().iter().zip(keys) {
        driver.press(keys).expect(&hint.words);
    }
    driver.press("t").expect("There are no more hints");
    let (mut driver, _) = daily(Driver::ascii(Launch::Menu));
    driver.press("x Right").expect("in slot 1?").press("2").expect("Crossed off: B in slot 1.");
}

#[test]
fn giving_up_asks_first_and_then_shows_the_solution() {
    let (mut driver, puzzle) = daily(Driver::ascii(Launch::Menu));
    driver.press("f Esc").expect_no("The code was").press("rr Enter").expect("4 pegs, not 2");
    let names: Vec<&str> = puzzle.solution().colors().iter().map(|color| color.name()).collect();
    driver.press("Esc f Enter").expect(&format!("The code was {}.", names.join(" ")));
    driver.press("Esc").expect("not solved yet");
}

fn classic_within(guesses: usize) -> Rules {
    Rules::new(Preset::Classic.rules().size(), Some(guesses)).unwrap()
}

#[test]
fn the_hint_for_a_last_guess_is_a_code_that_fits() {
    let mut game = Driver::ascii(mastermind(classic_within(2), "rbgo"));
    game.press("rbgy Enter t").expect("It is one of the 20 codes that fit.").expect_no("probe");
    let hinted = row(game.press("t"), 2).to_lowercase();
    assert_eq!(hinted.chars().zip("rbgy".chars()).filter(|(a, b)| a == b).count(), 3);
}

#[test]
fn the_review_grades_a_last_guess_by_whether_it_could_win() {
    for (last, verdict) in [("rbgo", "Best  Guess limit"), ("rgop", "Blunder  Guess limit")] {
        let mut game = Driver::ascii(mastermind(classic_within(2), "rbgo"));
        game.press(&format!("rbgy Enter {last} Enter v End")).expect(verdict);
    }
}

#[test]
fn the_computer_spends_its_last_guess_on_a_code_that_fits() {
    for strength in ["", "Left", "Right"] {
        let mut game = Driver::ascii(Launch::Menu);
        game.press(&format!("m Right Right Down {strength} Down Right Down Down Down"));
        game.press(&"Left ".repeat(8)).press("Enter # rbgy Enter 30 Enter");
        game.expect("Guess 2 of 2").expect("20 codes").expect_no("cannot be your code");
    }
}
