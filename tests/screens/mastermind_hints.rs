//! Hints in a game and in a puzzle: what they cite, reading them again, and the marks they leave.

use pegfall::app::{Launch, Options};
use pegfall::rules::mastermind::Preset;
use pegfall::solvers::Stop;
use pegfall::storage::Home;

use crate::driver::{Driver, ascii, mastermind};
use crate::mastermind::row;
use crate::mastermind_coach::daily;

const NO_RED: &str = "There is no red: see guess 1.";
const NO_PURPLE: &str = "There is no purple: see guess 3.";
/// Against `goyb`, with hints for the second guess and the fourth.
const GAME: &str = "rrrr Enter t bbgg Enter pppp Enter t";

fn launch() -> Launch {
    mastermind(Preset::Classic.rules(), "goyb")
}

#[test]
fn a_hint_cites_its_clues_and_earlier_ones_stay_in_the_panel() {
    let mut game = Driver::ascii(launch());
    game.press(GAME).expect(NO_PURPLE).expect(NO_RED).expect("* 3").expect(">P<").expect_no(">R<");
    insta::assert_snapshot!(game.text());
    game.press("t").expect("Try ").expect(NO_PURPLE);
}

#[test]
fn on_the_smallest_terminal_i_shows_each_earlier_hint_with_its_marks() {
    let mut game = Driver::ascii(launch());
    game.resize(40, 16).press("i").expect("There is no hint yet");
    game.press(GAME).expect(NO_PURPLE).expect("Press i for earlier hints.");
    game.press("i").expect("Hint 1 of 2.").expect(NO_RED).expect("* 1").expect_no("* 3");
    game.press("t").expect("Try ").press("i").expect(NO_PURPLE).press("t").expect("Try ");
    game.press("t Enter i").expect(NO_PURPLE);
}

#[test]
fn a_puzzles_hints_can_be_read_again_at_no_cost() {
    let (mut driver, puzzle) = daily(Driver::ascii(Launch::Menu));
    let hints = puzzle.exercise().hints(&Stop::new()).unwrap();
    let hints: Vec<String> = hints.into_iter().map(|hint| hint.words).collect();
    driver.resize(40, 16).press("t Enter t t").expect(&hints[2]);
    for hint in [&hints[1], &hints[0], &hints[2]] {
        driver.press("i").expect(hint);
        let (_, cited) = hint.split_once("see").unwrap();
        for number in 1..=puzzle.exercise().clues.len() {
            let is_marked =
                driver.text().lines().any(|it| it.trim_start().starts_with(&format!("* {number}")));
            assert_eq!(is_marked, cited.contains(&number.to_string()), "{}", driver.text());
        }
    }
    driver.resize(80, 24).expect("3 hints");
}

#[test]
fn hinted_guesses_and_their_hints_come_back_with_a_saved_game_and_show_in_its_review() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::with(launch(), ascii(), Some(Home::at(folder.path())));
    assert!(game.press(GAME).app.flush());
    drop(game);

    let mut game = Driver::at_home(folder.path());
    game.choose("Continue Mastermind").expect(NO_PURPLE).expect(NO_RED).press("goyb Enter");
    let hinted = |game: &Driver| [1, 2, 3, 4].map(|number| row(game, number).starts_with('h'));
    assert_eq!(hinted(&game), [false, true, false, true]);
    game.press("v").expect("Guesses 2 and 4 had a hint");
    assert_eq!(hinted(&game), [false, true, false, true]);
    game.press("Right").expect_no("with a hint").press("Right").expect("Guess 2, with a hint");
}

#[test]
fn feedback_pegs_grow_with_the_others() {
    let mut game =
        Driver::with(mastermind(Preset::Super.rules(), "rbgyo"), Options::default(), None);
    game.press("rbygw Enter").expect("▐●▌▐●▌▐○▌▐○▌ ·");
    game.resize(40, 16).expect("● ● ○ ○ ·");

    // Here they are discs, two rows high, and each has the green of a perfect match in many cells.
    let mut game = Driver::with(launch(), Options::default(), None);
    let green_cells = |game: &Driver| {
        let green = ratatui::style::Color::Rgb(0x45, 0xd6, 0x8f);
        game.buffer().content.iter().filter(|cell| cell.fg == green || cell.bg == green).count()
    };
    let small = green_cells(game.press("grrr Enter"));
    assert!(green_cells(game.resize(160, 48)) >= 2 * small && small > 1);
}
