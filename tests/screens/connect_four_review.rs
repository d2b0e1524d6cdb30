use pegfall::app::{Gesture, Options, TerminalRequest};
use pegfall::coach::Grade;
use pegfall::coach::connect_four::{MoveReview, Reader, Story, review};
use pegfall::rules::connect_four::{Game, Size};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::Solver;
use pegfall::storage::{History, Home};

use crate::driver::{Driver, PERSON, ascii, computer, connect_four, named};

/// For 6x4, which is solved at once. Yellow allows an open three, and red overlooks it at first.
const GAME: &str = "334466215";
/// For 7x6. Red plays perfectly up to move 33, and then opens the wrong cell.
const LONG_GAME: &str = "444446666222226453353633277371117771115555";

fn review_of(size: &str, moves: &str) -> Driver {
    let mut review = Driver::ascii(connect_four(size, moves, [named("Ann"), named("Bo")]));
    review.press("v");
    review
}

fn go_to(review: &mut Driver, number: usize) -> &mut Driver {
    review.press("Home").burst(&"l".repeat(number)).settle()
}

/// What the coach says, without a screen.
fn coach(size: &str, moves: &str) -> Vec<MoveReview> {
    let game = Game::parse(size.parse::<Size>().unwrap(), moves).unwrap();
    review(&mut Solver::default(), &game, &Stop::new(), |_| {}).unwrap()
}

fn number_shown(review: &Driver) -> usize {
    review.text().split("move ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}

fn copied(driver: &mut Driver) -> String {
    let terminal_requests = driver.burst("y").terminal_requests();
    let [TerminalRequest::Copy(text)] = &terminal_requests[..] else {
        panic!("{terminal_requests:?}")
    };
    text.clone()
}

#[test]
fn a_review_opens_on_the_story_and_steps_through_the_game() {
    let mut review = review_of("4x4", "1212131");
    insta::assert_snapshot!("story", review.text());
    review.press("Left").expect("move 7 of 7").press("Right").expect("move 7 of 7");
    review.expect("Best").expect("lesson: Win in one").expect("It completes four in a row.");
    review.press("Left").expect("Move 6: Bo (Yellow), column 3").expect("turning point");
    insta::assert_snapshot!("blunder", review.text());
    review
        .press("Home")
        .expect("review . the story")
        .press("Right")
        .expect("It holds the draw.")
        .press("Left")
        .expect("review . the story");
    review.press("End").expect("move 7 of 7").press("Home i").expect("Inaccuracies");
    review.press("Esc Esc").expect("Ann wins").expect_no("review .");
}

#[test]
fn the_arrows_visit_the_storys_moments_and_tab_every_slip() {
    let reviews = coach("6x4", GAME);
    let game = Game::parse(Size::new(6, 4).unwrap(), GAME).unwrap();
    let moments = Story::of(&game, &reviews, Reader { side: None, rating: 1500 }, None).moments;
    let is_slip = |it: &&MoveReview| it.needs_attention() || moments.contains(&it.number);
    let slips: Vec<usize> = reviews.iter().filter(is_slip).map(|it| it.number).collect();
    assert!(1 < moments.len() && moments.len() < slips.len());

    let mut review = review_of("6x4", GAME);
    for (key, numbers) in [("Down", &moments), ("Tab", &slips)] {
        review.press("Home");
        let visited: Vec<usize> = numbers.iter().map(|_| number_shown(review.press(key))).collect();
        assert_eq!(&visited, numbers);
        review.press(key).expect("No later");
    }
    assert_eq!(number_shown(review.press("Home Down Down Up")), moments[0]);
    review.press("Up").expect("review . the story");
}

#[test]
fn a_game_without_a_key_moment_still_has_a_story() {
    review_of("4x4", "1212212134344343").expect("Neither side ever had a forced win.");
    review_of("6x4", "143434465551511266622233")
        .expect("Red never had a chance")
        .expect("Nobody could have held out longer.");
    let mut review = review_of("7x6", "44564455567264563563622113");
    review
        .expect("hidden win at move 19")
        .press("Down Down")
        .expect("Move 19: Ann (Red), column 6");
}

#[test]
fn a_page_has_one_verdict_and_one_point_and_the_rest_stands_behind_i() {
    let found = coach("7x6", LONG_GAME).remove(32);
    let explanation = found.explanation.as_ref().unwrap();
    let mut review = review_of("7x6", LONG_GAME);
    review.expect(explanation.rule.unwrap()).press("Down").expect("Move 33: Ann (Red), column 7");
    insta::assert_snapshot!("key_moment", review.text());
    assert_eq!(review.find("[X]").0, review.find("5   6   7").0 + 7);
    review.expect(&explanation.played.words).expect_no("%").expect_no("Rule");
    review.press("s").expect("Better: column 1");
    assert_eq!(review.find("[X]").0, review.find("1   2   3").0 - 1);

    review.resize(120, 60).press("i");
    for paragraph in found.details() {
        review.expect(&paragraph);
    }
}

#[test]
fn the_story_is_told_to_the_player_and_begins_with_what_they_could_have_seen() {
    let seats = [computer(2), PERSON];
    let mut child = Driver::ascii(connect_four("7x6", "3112133434455675343", seats));
    child.press("v").expect("Look first at move 18, where you missed a block.");
    child.expect("Next time: Before each move").expect("10 You let a dangerous line grow");
    assert_eq!(number_shown(child.press("Enter")), 18);
    assert_eq!(number_shown(child.press("Down").expect("turning point")), 10);
}

#[test]
fn the_lesson_on_an_opening_slip_is_the_one_for_that_side() {
    let mut review = review_of("7x6", "1122334");
    go_to(&mut review, 1).press("w").expect("Opening as Red").press("Esc");
    go_to(&mut review, 2).press("w").expect("Defending as Yellow");
}

#[test]
fn both_lines_are_played_out_move_by_move_to_the_marked_four() {
    let mut review = review_of("6x4", GAME);
    go_to(&mut review, 5).burst("s g").expect("Move 5: Red plays column 2.");
    review.wait(800).expect("Move 6: Yellow plays").burst("g").wait(5000).expect("Move 6: Yellow");
    review.press("g").expect("Move 7: Red makes four.");
    assert_eq!(review.text().matches("*X").count(), 4);
    assert_eq!(review.app.next_change(), None);
    insta::assert_snapshot!("better_line", review.text());
    review.press("Left Left").expect("Move 5: Red plays column 2.");
    review.press("s g").expect_no("Better: column").expect("Yellow makes four.");
    review.press("Esc").expect("move 5 of 9").press("End g").expect("The game ends with this");
    review.press("s").expect("No move is known to be better than column 5.");
}

#[test]
fn without_animation_a_line_waits_to_be_stepped_through() {
    let options = Options { no_animation: true, ..ascii() };
    let mut review = Driver::with(connect_four("6x4", GAME, [PERSON, PERSON]), options, None);
    go_to(review.press("v"), 5).press("s g").expect("Move 5: Red plays column 2.");
    review.press("Right Right").expect("Move 7: Red makes four.");
}

#[test]
fn a_line_that_the_coach_cut_short_is_played_to_the_end() {
    let mut review = review_of("4x4", "1212131");
    go_to(&mut review, 1).press("g").expect("Move 16: a draw.");
}

#[test]
fn threats_are_joined_on_request() {
    let mut review = review_of("6x4", GAME);
    go_to(&mut review, 8).expect_no("=R=").press("x").expect("=R=").press("x").expect_no("=R=");
}

#[test]
fn a_retry_hides_the_answer_refutes_a_wrong_try_and_asks_again() {
    let mut review = review_of("6x4", GAME);
    go_to(review.resize(160, 48), 4).expect("Column 2 blocks").press("x Enter");
    let expect_no_answer = |review: &mut Driver| {
        for answer in ["Better", "Column 2", "Moves", "Winning chances", "Rule"] {
            review.expect_no(answer);
        }
    };
    expect_no_answer(review.expect("Find a better move for Yellow").expect_no("Open three"));
    expect_no_answer(review.press("6").expect("Column 6 is a blunder.").expect("Red makes four."));
    insta::assert_snapshot!("refuted", review.resize(80, 24).text());
    review.press("Enter").expect("Tried so far: 6.").press("9").expect("There is no column 9");
    review.press("2").expect("Solved").expect("Column 2 is a best move.");
    assert_eq!(copied(review.press("Enter").expect("move 4 of 9")), GAME);
}

#[test]
fn a_try_that_keeps_a_thrown_away_win_is_right_though_slower() {
    let mut review = review_of("6x4", "1413121");
    go_to(&mut review, 4).press("Enter 3").expect("Column 3 is a mistake.");
    review.press("2").expect("Column 2 keeps the result.").expect("Column 4 is better still.");
}

#[test]
fn a_retry_gives_hints_in_steps_and_the_answer_on_request() {
    let mut review = review_of("4x4", "1212131");
    go_to(&mut review, 6).press("Enter t t").expect_no("Column 1").press("t").expect("Column 1");
    review.press("f").expect("Answer: 1").expect("After Yellow's column 1");
}

#[test]
fn a_retry_can_be_played_on_against_the_games_computer_or_else_the_hardest() {
    for (seats, level) in [([computer(2), PERSON], "level 2"), ([PERSON, PERSON], "level 8")] {
        let mut review = Driver::ascii(connect_four("4x4", "1212131", seats));
        review.press("v Left Left Enter r").expect(level).expect("Your move");
        assert_eq!(copied(&mut review), "12121");
        assert!(copied(review.press("Esc 1 r")).starts_with("121211"));
        review.press("Esc Esc").expect("move 6 of 7");
    }
}

#[test]
fn the_analysis_board_opens_on_the_position_shown_with_any_move_tried() {
    let mut review = review_of("4x4", "1212131");
    review.press("3").expect("The game is already over").expect("review . the story");
    go_to(&mut review, 5).press("9").expect("There is no column 9");
    assert_eq!(copied(review.press("o").expect("move 5 of 7")), "12121");
    assert_eq!(copied(review.press("Esc 4")), "121214");
    assert_eq!(copied(review.press("Esc Right s 2")), "1212112");
    assert_eq!(copied(review.press("Esc").expect("review . move 6 of 7")), "1212131");
}

#[test]
fn the_summary_is_stored_with_a_played_game_and_nothing_with_a_pasted_one() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let launch = connect_four("4x4", "121213", [PERSON, PERSON]);
    let mut game = Driver::with(launch, ascii(), Some(home.clone()));
    game.press("1 v").expect("100%").press("Esc Esc").choose("Analyze");
    game.press("* Left Left Left Down Down Enter").paste("1313121").press("v").expect("100%");
    assert!(game.app.flush());
    let history = History::load(&home);
    let [stored] = &history.games[..] else { panic!("one game was played") };
    let [red, yellow] = stored.review.as_ref().unwrap().sides[..] else { panic!("two sides") };
    assert_eq!((red.accuracy, red.grades[Grade::Best]), (Some(100), 4));
    assert_eq!((yellow.accuracy, yellow.grades[Grade::Blunder]), (Some(66), 1));
}

#[test]
fn a_large_board_says_what_is_not_proven_and_can_be_retried() {
    let mut review = review_of("12x9", "6677818c5");
    review.press("i").expect("Not proven").press("Esc Right").expect("Not graded");
    review.expect("Still proving").press("g").expect("No more is proven from here.");
    go_to(review.press("Esc"), 4).press("Enter c").expect("Not that").press("8").expect("Solved");
}

#[test]
fn a_move_is_graded_if_the_player_stays() {
    let moves = "73444365456";
    assert_eq!(coach("8x7", moves)[10].grade, Grade::Unknown);
    let mut app = Driver::ascii(connect_four("8x7", "-", [PERSON, PERSON]));
    app.press("Esc").choose("Analyze").paste(&format!("Connect Four 8x7\nMoves: {moves}"));
    app.press("v End").stay_for(" Best ").expect("move 11 of 11");
    app.press("i").expect("Yellow wins in 17 more turns").press("Esc");
    app.expect_no("Still proving").press("Home").expect("Still proving move");
}

#[test]
fn the_mouse_reaches_the_moments_the_graph_and_the_list() {
    let mut review = review_of("4x4", "1212131");
    review.click("6 Yellow").expect("move 6 of 7").click("Column 1").expect("Better: column 1");
    review.press("s");
    let (x, y) = review.resize(160, 48).find("Winning chances");
    review.mouse(Gesture::Click, (x, y + 2)).expect("move 1 of 7");
    review.mouse(Gesture::WheelDown, (x + 2, y - 5)).expect("move 2 of 7");
    review.click("6 O 3  ??").expect("move 6 of 7");
}

#[test]
fn a_review_that_is_interrupted_by_the_help_goes_on_afterwards() {
    let mut review = Driver::ascii(connect_four("6x4", "1212131", [PERSON, PERSON]));
    review.burst("v ?").press("Esc").expect_no("Reviewing").expect("%");
}

#[test]
fn nothing_of_an_explanation_is_lost_at_any_size() {
    let explanation = coach("6x4", GAME).remove(3).explanation.unwrap();
    let better = explanation.better.unwrap().words;
    let meaning = explanation.idea.unwrap().meaning(Default::default());
    for (width, height) in [(40, 16), (60, 24), (72, 16), (80, 24), (120, 60)] {
        let mut review = Driver::ascii(connect_four("6x4", GAME, [PERSON, PERSON]));
        go_to(review.resize(width, height).press("v"), 4).expect("Blunder");
        let mut unseen =
            vec![&explanation.played.words, &better, &meaning, explanation.rule.unwrap()];
        review.press("i");
        for _ in 0..20 {
            unseen.retain(|words| !review.shows(words));
            review.press("Down");
        }
        assert_eq!(unseen, [""; 0], "{width}x{height}");
    }
}

#[test]
fn a_plan_is_told_and_its_cells_are_marked() {
    let mut review = review_of("7x6", LONG_GAME);
    go_to(&mut review, 36).expect_no("plan").resize(80, 30).press("i");
    review.expect("Yellow's plan: answer on top of every move.");
    // Six cells are empty, and its map has a 1 on the upper of each pair. One of them completes four.
    let text = review.text();
    assert_eq!(["| 1 |", "=1="].map(|mark| text.matches(mark).count()), [2, 1]);
}

#[test]
fn a_game_that_slipped_away_is_told_by_how_it_was_won() {
    let mut review = review_of("7x6", "444435333555456664613351111177");
    review.expect("Move 16 shows how Yellow won").click("16 Yellow");
    review.expect("It leaves Yellow needing only A");
}
