use pegfall::app::{Gesture, Options, TerminalRequest};
use pegfall::coach::Grade;
use pegfall::storage::{History, Home};

use crate::driver::{Driver, PERSON, ascii, computer, connect_four, named};

/// For 6x4, which is solved at once. Yellow allows an open three, and red overlooks it at first.
const GAME: &str = "334466215";

fn review_of(size: &str, moves: &str) -> Driver {
    let mut review = Driver::ascii(connect_four(size, moves, [named("Ann"), named("Bo")]));
    review.press("v");
    review
}

fn copied(driver: &mut Driver) -> String {
    let terminal_requests = driver.burst("y").terminal_requests();
    let [TerminalRequest::Copy(text)] = &terminal_requests[..] else {
        panic!("{terminal_requests:?}")
    };
    text.clone()
}

#[test]
fn a_review_opens_on_the_whole_game_and_steps_through_it() {
    let mut review = review_of("4x4", "1212131");
    insta::assert_snapshot!("overview", review.text());
    review.press("Right").expect("move 7 of 7").press("Left").expect("move 6 of 7");
    review.expect("Column 3 was a blunder. It turned a draw into a loss.");
    insta::assert_snapshot!("blunder", review.text());
    review.press("Home Left").expect("move 0 of 7").press("Right").expect("It holds the draw.");
    review.press("End").expect("move 7 of 7").press("Esc").expect("Ann wins");
}

#[test]
fn the_arrows_visit_every_bad_move_and_go_round() {
    let mut review = review_of("6x4", GAME);
    let mut visit = |key: &str| -> usize {
        let text = review.press(key).text();
        assert!(["blunder.", "mistake.", "inaccuracy."].iter().any(|grade| review.shows(grade)));
        text.split("move ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    };
    let first = visit("Down");
    let later: Vec<usize> = (0..12).map(|_| visit("Down")).take_while(|&n| n != first).collect();
    assert!(later.is_sorted() && later.len() < 12 && later[0] > first);
    assert_eq!(Some(&visit("Up")), later.last());
}

#[test]
fn the_best_line_can_be_followed_to_its_end() {
    let mut review = review_of("6x4", GAME);
    review.press("Home Right Right Right Right Right").expect("It missed a double threat");
    review.press("t").expect("Red wins in 2 moves.").expect("The numbers show best play.");
    insta::assert_snapshot!("best_line", review.text());
    review.press("Enter Enter Enter").expect("Red has won.");
    review.press("Esc").expect("move 5 of 9");
}

#[test]
fn other_moves_can_be_tried_without_changing_the_game() {
    let mut review = review_of("4x4", "1212131");
    review.press("3").expect("The game is already over").expect("move 7 of 7");
    review.press("Left Left 9").expect("There is no column 9");
    review.press("1").expect("other moves").expect("Red can hold the draw.");
    review.press("1").expect("Column 1 is full");
    review.press("u 4").expect("Red wins in 1 move.").expect("W1");
    review.press("u u u u u u u").expect("There is no move to take back");
    assert_eq!(copied(review.press("Esc").expect("move 5 of 7")), "1212131");
}

#[test]
fn a_retry_replays_the_shown_move_against_the_computer_and_leads_back() {
    let mut review = review_of("4x4", "1212131");
    assert_eq!(copied(review.press("Left Enter").expect("against level 8")), "12121");
    review.expect("Bo to move").press("3").expect("Computer wins");
    review.press("Esc").expect("review . move 6 of 7");
}

#[test]
fn a_retry_against_the_computer_keeps_its_level_and_starts_on_the_persons_turn() {
    let seats = [computer(2), PERSON];
    let mut review = Driver::ascii(connect_four("4x4", "1212131", seats));
    for steps_back in ["v", "Esc Left", "Esc Left"] {
        review.press(steps_back).press("Enter").expect("against level 2").expect("Your move");
        assert_eq!(copied(&mut review), "12121");
    }
}

#[test]
fn the_summary_is_stored_with_a_played_game_and_nothing_with_a_pasted_one() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let launch = connect_four("4x4", "121213", [PERSON, PERSON]);
    let mut game = Driver::with(launch, ascii(), Some(home.clone()));
    game.press("1 v").expect("100%").press("Esc Esc").choose("Analyze");
    game.press("s Left Left Left Down Down Enter").paste("1313121").press("v").expect("100%");
    assert!(game.app.flush());
    let history = History::load(&home);
    let [stored] = &history.games[..] else { panic!("one game was played") };
    let [red, yellow] = stored.review.as_ref().unwrap().sides[..] else { panic!("two sides") };
    assert_eq!((red.accuracy, red.grades[Grade::Best]), (Some(100), 4));
    assert_eq!((yellow.accuracy, yellow.grades[Grade::Blunder]), (Some(66), 1));
}

#[test]
fn a_large_board_shows_estimates_as_such() {
    let mut review = review_of("12x9", "6677818c5");
    review.expect("Not proven").press("Home Right").expect("not proven: the estimate is ~");
    review.press("Down").expect("It allowed a double threat by column 5.");
}

#[test]
fn the_mouse_picks_a_move_in_the_graph_and_the_wheel_steps() {
    let mut review = review_of("4x4", "1212131");
    let (x, y) = review.find("Who was winning");
    review.mouse(Gesture::Click, (x, y + 2)).expect("move 1 of 7");
    review.mouse(Gesture::WheelDown, (x - 12, 12)).expect("move 2 of 7");
}

#[test]
fn a_review_that_is_interrupted_by_the_help_goes_on_afterwards() {
    let mut review = Driver::ascii(connect_four("6x4", "1212131", [PERSON, PERSON]));
    review.burst("v ?").press("Esc").expect_no("Reviewing").expect("%");
}

#[test]
fn the_verdict_and_its_cause_are_whole_at_every_size() {
    for (width, height) in [(40, 16), (60, 24), (72, 16), (80, 24), (200, 60)] {
        let launch = connect_four("6x4", GAME, [PERSON, PERSON]);
        let mut review = Driver::with(launch, Options::default(), None);
        review.resize(width, height).press("v Home Right Right Right Right");
        review.expect("Column 4 was a blunder.").expect("It allowed a double threat by column");
        review.expect_no("…").press("t").expect("Yellow can hold the draw.").expect_no("…");
    }
}
