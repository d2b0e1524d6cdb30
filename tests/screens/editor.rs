//! The position editor, reached from the analysis board.

use pegfall::app::{Gesture, Launch, TerminalRequest};

use crate::driver::Driver;

/// The editor, opened on the analysis board after `moves`.
fn editor(moves: &str) -> Driver {
    let mut app = Driver::ascii(Launch::Menu);
    app.choose("Analyze").press(moves).press("#").expect("Set up a position");
    app
}

/// The moves that the analysis board copies.
#[track_caller]
fn analyzed(app: &mut Driver) -> String {
    app.expect_no("Set up a position").press("y");
    match app.terminal_requests().pop() {
        Some(TerminalRequest::Copy(moves)) => moves,
        _ => panic!("nothing was copied in\n{}", app.text()),
    }
}

#[test]
fn a_board_is_typed_column_by_column_and_analyzed() {
    let mut app = editor("");
    app.press("Tab Tab y Tab ry").expect("Not possible").expect("1 red").expect("2 yellow");
    app.press("Tab r").expect("Red to move").expect("4453");
    assert_eq!(analyzed(app.press("Enter")), "4453");
}

#[test]
fn keys_that_come_before_the_order_is_found_are_not_lost() {
    let mut app = editor("");
    app.burst("4 ryr Enter").settle();
    assert_eq!(analyzed(&mut app), "444");
}

#[test]
fn a_fault_is_named_and_marked_and_keeps_the_board_from_analysis() {
    let mut app = editor("4");
    app.press("2 Up y").expect("disc in column 2, row 2 is floating");
    assert!(app.text().contains("( O !"), "{}", app.text());
    app.press("7 Enter").expect("Set up a position").expect("is floating");
    // The cursor has gone to the fault.
    app.press("d").expect("Yellow to move").expect_no("!");
    app.press("2 r 4 Down y").expect("Red to move");
    app.press("2 Down d 4 r").expect("swap the colors if yellow started");
    assert_eq!(analyzed(app.press("& Enter")), "44");
}

#[test]
fn a_click_turns_a_cell_red_then_yellow_then_empty() {
    for (width, height) in [(40, 16), (80, 24), (160, 48)] {
        let mut app = editor("");
        let (x, y) = app.resize(width, height).press("3").find("[");
        app.press("7");
        for counts in ["1 red O 0 yellow", "0 red O 1 yellow", "0 red O 0 yellow", "Yellow to move"]
        {
            app.mouse(Gesture::Click, (x + 1, y)).settle().expect(counts);
        }
        assert_eq!(analyzed(app.press("Enter")), "3");
    }
}

#[test]
fn every_change_can_be_taken_back() {
    let mut app = editor("77");
    app.press("* Left").expect("leaves out 2 discs").press("Right Right Up Enter").expect("8x7");
    app.press("& n r").expect("These moves lead here: 1");
    app.press("u u u u").expect("7x6").expect("lead here: 77");
    app.press("u").expect("nothing to take back");
    app.press("C-r").expect("8x7").press("* Left Left Esc").expect("8x7").expect("lead here: 77");
}

#[test]
fn an_impossible_board_can_be_pasted_and_mended() {
    let mut app = editor("");
    app.paste(".....\r...O.\r.....\r.X...").expect("5x4").expect("column 4, row 3 is floating");
    app.paste("no board").expect("looks like").expect("5x4");
    assert_eq!(analyzed(app.press("d 4 y Enter")), "24");
}

#[test]
fn a_board_that_the_analysis_board_refuses_is_one_key_from_the_editor() {
    let mut app = editor("44");
    app.press("Esc").paste("....\n....\n.R..\n.Y..").expect("to mend it");
    assert_eq!(analyzed(app.press("#").expect("4x4").press("& Enter")), "22");
}

#[test]
fn a_known_game_keeps_its_own_order_and_names() {
    let mut app = editor("1726");
    assert_eq!(analyzed(app.press("r u Enter")), "1726");
    app.press("#").paste("Red: Ann\nMoves: 7162").press("Enter").expect("Ann vs");
    assert_eq!(analyzed(&mut app), "7162");
}

#[test]
fn esc_asks_before_it_throws_work_away_and_the_analysis_stays() {
    let mut app = editor("44");
    assert_eq!(analyzed(app.press("Esc")), "44");
    app.press("# r Esc").expect("Throw this position away?").press("Esc").expect("2 red");
    assert_eq!(analyzed(app.press("Esc Enter")), "44");
    assert_eq!(analyzed(app.press("# n r Enter u")), "44");
}

#[test]
fn q_asks_before_it_throws_work_away() {
    let mut app = editor("44");
    assert_eq!(app.press("r q").expect("Throw this position away?").terminal_requests(), []);
    assert_eq!(app.press("Enter").terminal_requests(), [TerminalRequest::Quit]);
}
