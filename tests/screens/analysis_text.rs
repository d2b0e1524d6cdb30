//! Text on its way to and from the analysis board.

use pegfall::app::{Input, Key};

use crate::analysis::{analysis_of, copied_by, on_board};

const BOARD: &str = ". . . . .\n. . . . .\n. . Y . .\n. Y R R .\n";

#[test]
fn every_notation_is_pasted_straight_onto_the_board() {
    let link = "https://connect4.gamesolver.org/?pos=4453";
    for text in ["4453\r\n", "4-4-5-3", "1. 4 4\r2. 5 3", "1. D1 d2 2. E1! c1", link] {
        assert_eq!(on_board(analysis_of("7x6", "-").paste(text)), "4453", "{text:?}");
    }
}

#[test]
fn a_board_brings_its_size_whatever_ends_its_lines() {
    for line_end in ["\n", "\r", "\r\n"] {
        let mut app = analysis_of("4x4", "-");
        app.paste(&BOARD.replace('\n', line_end)).expect("one order of moves").expect("5x4");
        let moves = on_board(&mut app);
        assert!(["3342", "4233"].contains(&moves.as_str()), "{moves}");
    }
}

#[test]
fn a_board_is_read_in_any_symbols_and_its_caption_counts() {
    let board = "⬛⚪⚪⚪⚪⬛\n⬛⚪⚪⚪⚪⬛\n⬛⚪🟣⚪⚪⬛\n⬛⚪🟢🟢🟣⬛\n";
    let mut app = analysis_of("7x6", "-");
    app.paste(board).expect("may have moved first");
    app.paste(&format!("{board}Purple to play")).expect("4x4");
    assert!(on_board(&mut app).starts_with('4'));
    app.paste(&format!("{BOARD}Yellow to play and win")).expect("red to move");
}

#[test]
fn a_bad_paste_says_why_and_a_good_one_can_be_taken_back() {
    let mut app = analysis_of("5x4", "3324");
    app.press("Left 1");
    let refusals = [
        ("33333", "column 3 is full"),
        ("337", "change the size with *."),
        ("....\n.R..\n....\nYRY.", "float"),
        ("....\n....\nRR..\nYY..", "swap the colors if yellow started"),
    ];
    for (width, height) in [(40, 16), (80, 24)] {
        for (text, words) in refusals {
            app.resize(width, height).paste(text).expect(words).expect("variation A");
        }
    }
    app.paste(&"4".repeat(1_000_000)).expect("variation A");
    assert_eq!(on_board(app.paste("11").expect("u brings the earlier moves back")), "11");
    assert_eq!(on_board(app.press("u").expect("variation A")), "3321");
}

#[test]
fn a_pasted_game_ends_where_it_ends_although_the_board_had_more_of_it() {
    analysis_of("5x4", "3324").paste("33").expect("move 2 of 2").press("u").expect("move 4 of 4");
}

#[test]
fn a_record_is_copied_without_being_shown_and_reads_back() {
    let mut app = analysis_of("4x4", "-");
    app.paste("Connect Four 5x4\nRed: Ann\nYellow: Bo\nMoves: 1212121").expect("Ann vs Bo");
    let record = copied_by("C-y", &mut app);
    app.expect("copy the record").expect_no("Moves:");
    assert!(record.contains("Result: red wins") && record.lines().count() > 8, "{record}");
    let mut other = analysis_of("4x4", "-");
    assert_eq!(on_board(other.paste(&record).expect("5x4 . Ann vs Bo")), "1212121");
}

#[test]
fn the_field_keeps_a_faulty_text_to_be_corrected() {
    let mut app = analysis_of("5x4", "-");
    app.press("/ 33q Enter").expect("\"q\" is not a column").expect("33q_");
    assert_eq!(on_board(app.press("Backspace 2 Enter")), "332");
    app.press("/ 1").paste(&"4".repeat(100_000)).expect("at most 4000 characters").expect("1_");
    assert_eq!(on_board(app.press("Esc /").paste(BOARD).press("Enter")).len(), 4);
}

#[test]
fn a_paste_that_arrives_as_keys_is_whole_in_the_field_and_never_commands() {
    let mut app = analysis_of("4x4", "-");
    app.press("/");
    for typed in "Connect Four 5x4\r\n\r\nRed: Quinn\r\nMoves: 3342\r\n".chars() {
        let key = if typed.is_control() { Key::Enter } else { Key::Char(typed) };
        app.send(Input::Key(key)).wait(2);
    }
    assert_eq!(on_board(app.settle().expect("5x4 . Quinn vs Yellow")), "3342");
}
