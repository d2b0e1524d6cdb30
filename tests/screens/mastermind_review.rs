//! Mastermind's review, and retrying a guess from it.

use pegfall::app::{Launch, TerminalRequest};
use pegfall::coach::Grade;
use pegfall::rules::mastermind::{Preset, Rules};
use pegfall::storage::{History, Home};

use crate::driver::{Driver, ascii, mastermind};
use crate::mastermind::row;

/// Against `goyb`: one color, that color again though it is out, a good guess, a repeat, the code.
const GAME: &str = "rrrr Enter rrbb Enter gybg Enter gybg Enter goyb Enter";

fn launch() -> Launch {
    mastermind(Preset::Classic.rules(), "goyb")
}

fn reviewing() -> Driver {
    let mut driver = Driver::ascii(launch());
    driver.press(GAME).press("v");
    driver
}

#[test]
fn the_review_opens_on_the_costliest_habit_and_the_key_moments() {
    let mut driver = reviewing();
    driver.expect("Guess 2 . Known already").expect_no("It cost").expect_no("Guess 3 .");
    driver.expect("Guesses 2 and 4 tested what earlier answers had settled. Guess 1 was weak too.");
    driver.expect("Next time: Cross off");
    insta::assert_snapshot!("story", driver.text());
    driver.click("Guess 4 . Known already").expect("It repeats guess 3");
    driver.press("Esc").expect("n new game");
}

#[test]
fn a_weak_guess_is_told_what_was_known_and_the_board_shows_where() {
    let mut driver = reviewing();
    driver
        .press("Right Right")
        .expect("Guess 1 had ruled red out, so two pegs here tested nothing.");
    driver.expect("a peg to look at").expect_no("average").expect_no("brings no news");
    driver.expect("* 1").expect(">R<  >R<   B ").expect_no("bbgy");
    insta::assert_snapshot!("verdict", driver.text());

    driver.press("s").expect("bbgy fits every clue");
    assert!(row(&driver, 2).starts_with("BBGY") && row(&driver, 3) == "....", "{}", driver.text());
    insta::assert_snapshot!("better", driver.text());
    driver.press("Esc").expect("Mistake  Known already");
    driver.press("i").expect("brings no news").expect("bbgy fits every clue");
    driver.press("Esc Right s").expect("There is no better guess to show.");
}

#[test]
fn arrows_step_through_guesses_and_jump_between_key_moments() {
    let mut driver = reviewing();
    driver.press("Right Right Right").expect("guess 3 of 5").press("Left").expect("guess 2 of 5");
    driver.press("Down").expect("guess 4 of 5").press("Down").expect("No later error.");
    driver.press("Up").expect("guess 2 of 5").press("Up Up").expect("Errors");
    driver.press("End Right").expect("guess 5 of 5").press("Home Left").expect("guess 5 of 5");
    driver
        .press("Home Right Left")
        .expect("Errors")
        .press("s")
        .expect("Choose a guess first")
        .press("Enter")
        .expect("guess 2 of 5")
        .press("y");
    let [TerminalRequest::Copy(text)] = &driver.terminal_requests()[..] else { panic!("no copy") };
    assert_eq!(text, "rrrr=0,0 rrbb=1,0 gybg=1,2 gybg=1,2 goyb=4,0");
}

#[test]
fn a_lost_game_is_told_where_it_went_wrong_and_its_code_is_worked_out_step_by_step() {
    let rules = Rules::new(Preset::Classic.rules().size(), Some(6)).unwrap();
    let mut driver = Driver::ascii(mastermind(rules, "oyyb"));
    driver.press("ypgo Enter grrp Enter booy Enter obyb Enter ybyb Enter yoyo Enter v");
    for (columns, rows) in [(40, 16), (80, 24)] {
        driver.resize(columns, rows).expect("It went wrong from guess 5.");
        driver.expect("After guess 4, only one code fit the answers.").expect("Next time:");
    }
    driver.press("Enter").expect("guess 5 of 6").expect("so it could not win.");
    driver.press("Home i").expect("Step 1 of").expect("Guess 2 has no mark").expect("* 2");
    driver.expect("could be worked out after guess 4.");
    assert_eq!(row(&driver, 5), "....", "a later guess is not shown");
    driver.press(&"Right ".repeat(20)).expect("The code is orange yellow yellow blue.");
    driver.press("Esc").expect("It went wrong from guess 5.");
}

#[test]
fn on_the_smallest_terminal_a_long_story_still_says_what_to_do_next_time() {
    let mut driver = Driver::ascii(mastermind(Preset::Classic.rules(), "rory"));
    for guess in "rrrr bbbb gggg yyyy oryp poyp rrpy rpor prrp rypo".split(' ') {
        driver.press(guess).press("Enter");
    }
    driver.press("v").expect("Guesses 1 to 4 tested too few colors").expect("Also: Until you know");
    driver.resize(40, 16).expect("Guesses 5 to 10 each went against").expect_no("Errors");
    driver.expect("Next time: Check every earlier guess.").expect("two of its pegs.");
}

#[test]
fn tab_stops_at_inaccuracies_too() {
    let mut driver = Driver::ascii(launch());
    driver.press("rrrb Enter f Enter v").expect("No mistakes.").expect("And 1 lesser slip.");
    driver.press("Down").expect("No error.").press("Tab").expect("Inaccuracy  Narrow test");
}

#[test]
fn the_codes_left_are_listed_when_they_are_few() {
    let mut driver = reviewing();
    driver.press("End i i").expect("It left 1 code").expect("G O Y B");
    driver.press("Left Left Left Left").expect("It left 625 codes: too many to list.");
}

#[test]
fn every_explanation_can_be_read_to_its_end_on_the_smallest_terminal() {
    let mut driver = reviewing();
    driver.resize(40, 16).expect("Next time:").press("Right");
    driver.expect("It has four reds, so it tests only one color.");
    driver.press("i").expect_no("The answer was").press(&"Down ".repeat(30));
    driver.expect("The answer was unlucky: it left 625 of 1,296 codes.");
    driver.press("Esc Down").expect("Mistake  Known already");
    assert!(driver.key_bar().contains("Enter retry"), "{}", driver.text());
}

#[test]
fn a_gamble_that_won_is_called_lucky_and_is_no_key_moment() {
    let rules = Rules::new(Preset::Classic.rules().size(), Some(5)).unwrap();
    let mut driver = Driver::ascii(mastermind(rules, "gggo"));
    driver.press("rrbg Enter byyo Enter gpyp Enter gggo Enter v");
    driver.expect("Guess 4 was lucky.").expect_no("Guess 4 .");
    driver.press("End").expect("It was a gamble, and a lucky one").expect_no("Mistake");
    assert!(row(&driver, 4).ends_with("lucky"), "{}", driver.text());
    driver.press("Enter").expect("Find a surer guess 4.");
}

#[test]
fn a_retry_hides_the_answer_refutes_a_weak_try_and_praises_a_good_one() {
    let mut driver = reviewing();
    driver.press("Right Right Enter").expect("Find a better guess 2.").expect_no("bbgy");
    assert_eq!(
        [0, 1, 2, 3].map(|number| row(&driver, number)),
        ["????", "RRRR....", "....", "...."]
    );

    driver
        .press("rrry Enter")
        .expect("Guess 1 had ruled red out, so three pegs here tested nothing.");
    driver.expect("Enter try again").expect_no("bbgy");
    insta::assert_snapshot!("refuted", driver.text());
    driver
        .resize(40, 16)
        .press("gggg Enter")
        .expect("It has four greens")
        .expect("Enter try again");
    driver.resize(80, 24).press("yyop Enter").expect("Well found");
    assert_eq!(row(&driver, 2), "YYOP", "a try gets no answer");
    driver.press("Enter").expect("review . guess 2 of 5");
}

#[test]
fn a_retry_has_hints_in_steps_and_a_solution_and_stores_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let mut driver = Driver::with(launch(), ascii(), Some(home.clone()));
    assert!(driver.press(GAME).press("v").app.flush());
    let stored = History::load(&home).games;

    driver.press("Right Right Enter t").expect("Cross off what is settled");
    driver.press("t").expect("Guess 1 has no mark, so there is no red.");
    driver.press("t").expect("A best guess fits every clue, and uses blue, green and yellow.");
    driver.press("t").expect("Try blue blue green yellow.").press("t").expect("no more hints");
    driver.press("f").expect("The best guess was blue blue green yellow.");
    driver.press("Esc Enter f").expect("The best guess was").press("Esc Enter yyop Enter Esc");
    assert!(driver.app.flush());
    assert_eq!(History::load(&home).games, stored);
}

#[test]
fn a_finished_review_is_saved_with_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let mut driver = Driver::with(launch(), ascii(), Some(home.clone()));
    assert!(driver.press(GAME).press("v").app.flush());
    let side = History::load(&home).games[0].review.clone().unwrap().sides[0];
    assert_eq!([side.grades[Grade::Mistake], side.grades[Grade::Blunder]], [2, 1]);
    driver.expect(&format!("{}%", side.accuracy.unwrap()));
}

#[test]
fn the_computer_is_reviewed_too_as_far_as_its_answers_agree() {
    let mut driver = Driver::ascii(Launch::Menu);
    driver.choose("Mastermind").press("Right Right Down Enter v").expect("no guess to review");
    driver.press("# rrrr Enter 00 Enter # rrbb Enter 30 Enter v");
    driver
        .expect("From guess 2 on, the answers conflict.")
        .press("Right")
        .expect("Mistake  Narrow test");
    driver
        .press("Right")
        .expect("Guess 2 has no grade.")
        .press("Enter")
        .expect("This guess has no");
    driver.press("Left Enter rrbg Enter").expect("Well found");
}

#[test]
fn a_retry_a_lesson_and_a_puzzle_have_the_same_keys() {
    let mut retry = reviewing();
    retry.press("Right Right Enter");
    let mut lesson = reviewing();
    lesson.press("Right Right w");
    while !lesson.key_bar().contains("hint") {
        lesson.press("Enter");
    }
    let (puzzle, _) = crate::mastermind_coach::daily(Driver::ascii(Launch::Menu));
    for mut driver in [retry, lesson, puzzle] {
        driver.press("i").expect("There is no hint yet").press("t i").expect_no("no hint yet");
        driver.press("1111 Enter").expect("Enter try again").press("Enter Enter");
        driver.expect("Slot 1 is empty").press("f");
        if driver.shows("Give up, and see") {
            driver.press("Enter");
        }
        driver.expect("You gave up").wait(1000).press("Enter").expect_no("You gave up");
    }
}
