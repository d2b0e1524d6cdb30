//! Maps in a review, in a hint and on the analysis board, and winning by them.

use pegfall::rules::connect_four::Column;
use pegfall::solvers::connect_four::Map;

use crate::analysis::analysis_of;
use crate::driver::{Driver, PERSON, computer, connect_four};

/// Yellow wins by answering on top in column 2, until Red has to open column 1.
const WON: &str = "4444536766664355467777553333572";

/// The digit that the screen shows in each row of a column, from the top.
fn digits_in(app: &Driver, column: Column) -> String {
    let text = app.text();
    let rows =
        text.lines().filter(|row| row.trim_start().starts_with(|it: char| it.is_ascii_digit()));
    let cells = rows.filter_map(|row| row.split('|').nth(column.number()));
    cells.map(|cell| cell.chars().find(char::is_ascii_digit).unwrap_or('.')).collect()
}

fn analysis(moves: &str) -> Driver {
    analysis_of("7x6", moves)
}

#[test]
fn the_analysis_board_keeps_a_map_for_as_long_as_it_is_followed() {
    let mut app = analysis(WON);
    app.press("$").expect("Yellow's map: Play column 2").expect(Map::RULE);
    assert_eq!(digits_in(&app, Column::new(1)), "1.1.1.");
    insta::assert_snapshot!("analysis", app.text());
    app.press("2").expect("has an answer to every move").press("2").expect("Column 2 has the 1");
    assert_eq!(digits_in(&app, Column::new(1)), "1.1...");
    app.press("1 1").expect_no("Column 2 has the 1");
    analysis("4").press("$").expect("Yellow cannot force a win here");
}

#[test]
fn a_win_is_played_out_with_the_map_and_then_without() {
    let mut app = analysis(WON);
    app.press("$ $").expect("Win it").expect("follow the map against the best defense");
    app.press("1").expect("That is not the map's move.").press("t").expect("Column 2 has the 1");
    app.press("2 2 2 1").expect("Solved").expect("You won in 4 turns.");
    app.press("Enter").expect("without the map");
    assert_eq!(digits_in(&app, Column::new(1)), "......");
    app.press("2 2 2 1").expect("Solved").press("Enter").expect("2 of 2 won");
    app.press("Enter").expect("Yellow's map");
}

#[test]
fn a_review_maps_the_win_that_a_move_gave_up_or_gave_away() {
    let mut app = analysis(&format!("{WON}1"));
    app.press("v End").expect("map: how Yellow could have won").press("$").expect("Before move 32");
    assert_eq!(digits_in(&app, Column::new(1)), "1.1.1.");
    app.press("$").expect("Win it").press("Esc Esc").expect("Move 32: Yellow, column 1");
    app.press("Left $").expect("Before move 32").expect("Yellow's map");
}

#[test]
fn a_hints_last_step_is_the_map_which_stays_while_it_is_followed() {
    let mut game = Driver::ascii(connect_four("7x6", WON, [computer(8), PERSON]));
    game.press("t t t").expect("t the map").press("t").expect("Yellow's map: Play column 2");
    game.press("2").expect("Column 2 has the 1").press("1").expect_no("has the 1");
}
