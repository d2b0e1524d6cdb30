//! Hints in a game and in a puzzle: what they cite, reading them again, and the marks they leave.

use pegfall::app::{Launch, Options};
use pegfall::rules::mastermind::Preset;
use pegfall::solvers::Stop;
use pegfall::storage::Home;

use crate::driver::{Driver, ascii, mastermind};
use crate::mastermind::row;
use crate::mastermind_coach::daily;

const NO_RED: &str = "Guess 1 has no mark, so there is no red.";
const NO_PURPLE: &str = "Guess 3 has no mark, so there is no purple.";
/// Against `goyb`, with hints for the second guess and the fourth.
const GAME: &str = "rrrr Enter t bbgg Enter pppp Enter t";

fn launch() -> Launch {
    mastermind(Preset::Classic.rules(), "goyb")
}

#[test]
fn a_hint_gives_its_reason_marks_its_clue_and_shows_in_the_notes() {
    let mut game = Driver::ascii(launch());
    game.press(GAME).expect(NO_PURPLE).expect("* 3").expect(">P<").expect_no(">R<");
    game.expect("Slot 1  .  B  G  Y  O  .");
    insta::assert_snapshot!(game.text());
    game.resize(120, 40).expect(NO_RED);
    game.press("x 6").expect("6  P  purple").expect("1  x  red");
}

#[test]
fn hints_go_on_step_by_step_and_the_guess_comes_when_asked_for_or_after_the_last() {
    let mut game = Driver::ascii(launch());
    game.press("rrrr Enter bbgg Enter t").expect(NO_RED).press("t").expect("Guess 2 has no peg in");
    game.expect_no("Try ").press("t").expect("Nothing more follows easily. Try ");

    let mut game = Driver::ascii(launch());
    game.press("rrrr Enter bbgg Enter t s").expect("Try ").expect_no("Nothing more").press("t");
    assert!(!row(&game, 3).contains('.'), "{}", game.text());
}

#[test]
fn a_hint_skips_what_the_player_has_crossed_off_and_is_not_misled_by_a_wrong_cross() {
    let mut game = Driver::ascii(launch());
    game.press("rrrr Enter bbgg Enter x 1 t").expect("Guess 2 has no peg in place");

    let mut game = Driver::ascii(launch());
    game.press("gppp Enter pppp Enter x 3 t t").expect("slot 1 is green");
    game.expect("Slot 1  .  .  G  .  .  .");
}

#[test]
fn on_the_smallest_terminal_i_shows_each_earlier_hint_with_its_marks() {
    let mut game = Driver::ascii(launch());
    game.resize(40, 16).press("i").expect("There is no hint yet");
    game.press(GAME).expect(NO_PURPLE).expect("Slots: BGYO | BGYO | BGYO | BGYO");
    game.press("i").expect("Hint 1 of 2.").expect(NO_RED).expect("* 1").expect_no("* 3");
    game.press("s").expect("Try ").press("i").expect(NO_PURPLE).press("t").expect("Try ");
    game.press("t Enter i").expect(NO_PURPLE);
}

#[test]
fn a_puzzles_hints_can_be_read_again_at_no_cost() {
    let (mut driver, puzzle) = daily(Driver::ascii(Launch::Menu));
    let hints = puzzle.exercise().hints(&Stop::new()).unwrap();
    driver.resize(40, 16).press("t Enter t t").expect(&hints[2].words);
    for hint in [&hints[1], &hints[0], &hints[2]] {
        driver.press("i").expect(&hint.words);
        for number in 1..=puzzle.exercise().clues.len() {
            let is_marked =
                driver.text().lines().any(|it| it.trim_start().starts_with(&format!("* {number}")));
            assert_eq!(is_marked, hint.rows.contains(&(number - 1)), "{}", driver.text());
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
    game.choose("Continue Mastermind").expect("Slot 1  .  B  G  Y  O  .");
    game.press("i").expect(NO_PURPLE).press("i").expect(NO_RED).press("goyb Enter");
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
    game.press("rbygw Enter").expect("● ● ○ ○ ·");
    game.resize(40, 16).expect("● ● ○ ○ ·");

    // In a large terminal they are discs, and a perfect match is a black one.
    let mut game = Driver::with(launch(), Options::default(), None);
    let black_cells = |game: &Driver| {
        let black = ratatui::style::Color::Rgb(0x10, 0x12, 0x18);
        let is_block = |symbol: &str| symbol.starts_with(|it| ('▀'..='▟').contains(&it));
        let buffer = game.buffer();
        let blocks = buffer.content.iter().filter(|cell| is_block(cell.symbol()));
        blocks.filter(|cell| cell.fg == black || cell.bg == black).count()
    };
    assert_eq!(black_cells(game.press("grrr Enter")), 0);
    assert!(black_cells(game.resize(160, 48)) >= 8, "{}", game.text());
}
