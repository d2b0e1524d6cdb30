//! The aids of one seat of Connect Four.

use pegfall::app::{Gesture, Launch};
use pegfall::storage::{History, Home};
use tempfile::tempdir;

use crate::driver::Driver;

/// From the menu to a game for two, with the form left on Red's aids.
const FOR_TWO: &str = "c Down Down Right Down Down";
const THREATS_SHOWN: &str = "R and Y mark cells";

fn with_aids(choices: &str) -> Driver {
    let mut app = Driver::ascii(Launch::Menu);
    app.press(FOR_TWO).press(choices).press("Enter");
    app
}

#[test]
fn threats_show_on_the_turns_of_their_seat_alone_whatever_the_other_asks_for() {
    let mut app = with_aids("Down Right");
    app.press("12121").expect("Yellow to move").expect(THREATS_SHOWN);
    app.press("1").expect_no(THREATS_SHOWN).press("7").expect("Nobody threatens");
    app.press("2 x").expect(THREATS_SHOWN).press("x").expect_no(THREATS_SHOWN);
    app.press("7").expect(THREATS_SHOWN).press("x").expect_no(THREATS_SHOWN);
}

#[test]
fn a_move_that_loses_at_once_is_held_back_however_often_its_key_repeats() {
    let mut app = with_aids("Down Right Right");
    app.press("12121 7").expect("Careful! After column 7, Red can make four.");
    for pause in [0, 30, 700, 5000] {
        app.wait(pause).burst("7 Enter Space Down").expect("Yellow to move").expect("Careful!");
    }
    app.press("6").expect("After column 6").press("!").expect("Red to move").expect_no("Careful!");
    app.press("!").expect("Red to move").press("u 1").expect("Red to move").expect_no("Careful!");
}

#[test]
fn the_mouse_can_cross_the_board_to_insist() {
    let mut app = with_aids("Down Right Right");
    app.press("12121 7").mouse(Gesture::Hover, (10, 15)).click("play it anyway");
    app.press("1 y").expect("1212171");
}

#[test]
fn playing_under_a_threat_is_warned_of() {
    // Red has the second row of columns 2 to 4, and Yellow is to move.
    with_aids("Down Right Right").press("3224374 5").expect("Careful! After column 5");
}

#[test]
fn there_is_no_warning_for_the_other_seat_for_a_win_or_when_every_move_loses() {
    with_aids("Right Right").press("12121 7").expect("Red to move");
    with_aids("Right Right").press("121212 1").expect("Red wins");
    with_aids("Down Right Right").press("44553 7").expect("Red to move");
}

#[test]
fn the_aids_follow_their_person_into_a_rematch_the_next_run_the_form_and_the_record() {
    let home = tempdir().unwrap();
    let mut app = Driver::at_home(home.path());
    app.press(FOR_TWO).press("Down Left Enter 12121 7 ! 1").expect("Red wins").press("n 71212");
    app.expect_no("threatens").press("1").expect(THREATS_SHOWN);
    drop(app);

    let mut app = Driver::at_home(home.path());
    app.choose("Continue Connect Four").expect(THREATS_SHOWN).press("7").expect("Careful!");
    app.press("Esc c").expect("Aids: yellow < threats, Careful! >").expect("Aids: red < none >");
    let games = History::load(&Home::at(&home)).games;
    let footnotes: Vec<_> = games.iter().filter_map(|game| game.footnote()).collect();
    assert_eq!(footnotes, ["threats shown, warnings on"; 2]);
}
