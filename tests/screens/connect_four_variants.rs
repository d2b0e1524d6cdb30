//! PopOut and the other lines, by keys.

use pegfall::app::{Gesture, Launch, Options};
use pegfall::model::Seat;
use tempfile::tempdir;

use crate::driver::{Driver, computer, connect_four};
use crate::online::Friends;

const TWO: [Seat; 2] = [Seat::Here(None), Seat::Here(None)];
/// From the menu to the row of the rules, in a form for two people.
const RULES_FOR_TWO: &str = "c Down Down Right Up Up Up Up Up";

fn pop_out(moves: &str) -> Driver {
    Driver::ascii(connect_four("7x6 PopOut", moves, TWO))
}

#[test]
fn the_form_offers_each_variant_on_its_usual_board() {
    let mut app = Driver::ascii(Launch::Menu);
    app.press("c Up Up Up").expect("Standard").press("Right").expect("pop your own disc");
    app.press("Right Enter").expect("Connect 5  9x6 . against level 2");
    app.press("Esc c Up Up Up Left Left Enter").expect("Connect Four  7x6");
    // A board that was chosen stays, and none is offered that has no room for the line.
    app.press("Esc c Up Left Left Up Left Up Right Right Enter").expect("Connect 5  6x4");
    app.press("Esc c Up Up Left Left Enter").expect("Connect 5  12x4");
}

#[test]
fn the_form_says_how_level_8_plays_on_the_chosen_board() {
    let mut app = Driver::ascii(Launch::Menu);
    app.press("c Down Down Down Right Right Right Right Right Right");
    app.expect("Perfect on 7x6. Rated");
    app.press("Down Down Down Right Up Up Up").expect("Perfect as far as it can prove.");
    app.press("Down Down Down Down Left Up Up Up Up").expect("Perfect on 8x5.").expect_no("Rated");
}

#[test]
fn a_game_of_pop_out_is_played_kept_continued_and_reviewed() {
    let home = tempdir().unwrap();
    let mut app = Driver::at_home(home.path());
    app.press(RULES_FOR_TWO).press("Right Enter ?").expect("How to play PopOut").press("Esc");
    app.press("4 p").expect("Yellow has no disc at the bottom of column 4");
    app.press("4 4 1 1 2 2 3 3 7 =").expect("only on a full board");
    drop(app);
    let files = std::fs::read_dir(home.path().join("games/unfinished/connect4")).unwrap().flatten();
    let text = files.flat_map(|file| std::fs::read_to_string(file.path())).collect::<String>();
    let stored: serde_json::Value = text.parse().unwrap();
    assert_eq!((&stored["version"], &stored["variant"]), (&6.into(), &"popout".into()));

    let mut app = Driver::at_home(home.path());
    app.expect("Continue PopOut").press("Enter t t t").expect("Popping column 4 wins at once.");
    app.press("Up").expect("Red wins").expect("p4").press("u").expect("Red to move");
    app.press("C-r v").expect("Who is ahead").expect_no("chances");
    app.press("End").expect("pop of column 4").expect("It completes four in a row.");
    app.press("Left Enter").expect("Find").press("Esc Esc Esc End Up Enter").expect("7x6 PopOut");
}

#[test]
fn each_way_to_end_is_told() {
    pop_out("44717263").press("p").expect("Yellow wins").expect("Red's pop made four for Yellow.");
    let mut app = pop_out("12p1");
    app.press("Left Left p").expect("This position has stood twice.");
    app.press("1 2 Left p Right p").expect("Draw").expect("stood for the third time");
    let mut app = Driver::ascii(connect_four("4x4 PopOut", "1212212134344343", TWO));
    app.expect("The board is full.").press("Enter").expect("is full");
    app.press("=").expect("Red took the draw.").press("u").expect("Red to move");
}

#[test]
fn the_discs_to_pop_are_marked_and_a_popped_column_slides() {
    let mut app = Driver::with(connect_four("7x6 PopOut", "4453", TWO), Options::default(), None);
    let marks = |app: &Driver| app.text().split_whitespace().filter(|it| it.contains('▼')).count();
    let (before, mark) = (marks(&app), app.find("▼"));
    assert!(before > 0);
    app.mouse(Gesture::Click, mark).expect("p5");
    app.press("u").burst("Left Up");
    let mut frames = vec![app.buffer()];
    for _ in 0..25 {
        frames.push(app.wait(16).buffer());
    }
    frames.dedup();
    assert!(frames.len() > 4, "{} pictures", frames.len());
    app.settle().expect("p4");
}

#[test]
fn the_computer_pops_and_the_scores_cover_pops() {
    let mut app =
        Driver::ascii(connect_four("7x6 PopOut", "444112233", [computer(1), Seat::Here(None)]));
    app.press("x").expect("Red makes four by popping column 4.").press("7").expect("Computer wins");
    pop_out("44717263").press("e").expect("vL0").expect("Popping column 4 makes their line.");
}

#[test]
fn a_warning_holds_a_losing_pop_back_however_often_p_is_pressed() {
    let mut app = Driver::ascii(Launch::Menu);
    app.press("c Down Down Right Down Down Left Down Down Right Enter 4 4 7 1 7 2 6 3");
    app.press("Right p p").expect("Careful! After popping column 4, Yellow has four.");
    app.press("!").expect("Yellow wins");
}

#[test]
fn five_is_said_on_screen() {
    let mut app = Driver::ascii(connect_four("9x6 Connect 5", "-", TWO));
    app.press("x").expect("Nobody threatens five yet.").press("?").expect("to have five in a");
    app.press("Esc 1 9 2 9 3 8 4 t").expect("Red threatens five.").expect("would complete five");
    app.press("8 5").expect("Red wins").press("v End Left g").expect("Red makes five.");
}

#[test]
fn the_analysis_board_takes_variants() {
    let mut app = Driver::ascii(Launch::Menu);
    app.press("End Up Up Enter").paste("4453p4").expect("For PopOut, press * and Tab.");
    app.press("* Tab Enter").paste("4441122337").expect("7x6 PopOut").expect("Red wins in 1");
    app.press("p 4").expect("Red has won").press("Left #").expect("Set up a position  7x6 PopOut");
    app.paste("....\n....\n....\nRR..").press("Enter").expect("4x4 PopOut").expect("p");
}

#[test]
fn pop_out_is_played_online() {
    let mut friends = Friends::new("Down Ada Down Down Down Right");
    friends.bo.expect("PopOut  7x6 . online").press("?").expect("How to play PopOut").press("Esc");
    friends.ada("4").bo("4").ada("4").bo("1").ada("1").bo("2").ada("2").bo("3").ada("3").bo("7");
    friends.ada("Right Up").ada.expect("You win");
    friends.bo.expect("Ada wins").press("v").expect("Who is ahead");
}

#[test]
fn scores_stay_whole_on_the_largest_board_in_the_smallest_terminal() {
    let mut app = Driver::ascii(connect_four("12x9 PopOut", "5566c1", TWO));
    app.resize(40, 16).press("e").expect(" W2").expect_no("+3W2");
}
