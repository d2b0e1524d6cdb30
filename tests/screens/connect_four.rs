use pegfall::app::{Gesture, Launch, TerminalRequest};
use pegfall::coach::connect_four::Idea;
use pegfall::rules::connect_four::Size;
use ratatui::style::Modifier;

use crate::driver::{Driver, PERSON, computer, connect_four, named};
use crate::online::Friends;

fn two_people(moves: &str) -> Driver {
    Driver::ascii(connect_four("7x6", moves, [PERSON, PERSON]))
}

fn against(level: u8, moves: &str) -> Driver {
    Driver::ascii(connect_four("7x6", moves, [PERSON, computer(level)]))
}

/// The moves, as the game copies them.
fn moves(game: &mut Driver) -> String {
    let terminal_requests = game.burst("y").terminal_requests();
    let [TerminalRequest::Copy(moves)] = &terminal_requests[..] else {
        panic!("{terminal_requests:?}")
    };
    moves.clone()
}

#[test]
fn two_people_play_a_whole_game_from_the_menu() {
    let mut game = Driver::ascii(Launch::Menu);
    game.choose("Connect Four").press("Down Quinn Down Right Down Bo");
    insta::assert_snapshot!("setup", game.text());
    game.press("Enter").expect("Quinn to move").press("Enter").expect("Bo to move");
    game.press("Right Space h Down l j 4 5");
    insta::assert_snapshot!("under_way", game.text());
    game.press("4").expect("Quinn wins");
    insta::assert_snapshot!("won", game.text());
}

#[test]
fn a_rematch_swaps_colors_and_the_tally_follows_the_person() {
    let mut game = Driver::ascii(connect_four("7x6", "121212", [named("Ann"), named("Bo")]));
    let row_of = |game: &Driver, name: &str| {
        let text = game.text();
        let row = text.lines().find(|line| line.contains(name)).unwrap();
        row[row.find(name).unwrap()..].split_whitespace().collect::<Vec<_>>().join(" ")
    };
    game.press("1").expect("Ann wins").press("n").expect("Bo to move");
    assert_eq!([row_of(&game, "X Bo"), row_of(&game, "O Ann")], ["X Bo 0", "O Ann 1"]);
    game.press("12121232").expect("Ann wins");
    assert_eq!(row_of(&game, "O Ann"), "O Ann 2");
    game.press("u");
    assert_eq!(row_of(&game, "O Ann"), "O Ann 1", "a win that is taken back does not count");
}

#[test]
fn a_full_column_costs_no_turn() {
    two_people("444444").press("4").expect("Column 4 is full").expect("Red to move");
    two_people("4").press("9").expect("There is no column 9").expect("Yellow to move");
}

#[test]
fn the_cursor_neither_starts_nor_stays_on_a_full_column() {
    assert_eq!(moves(two_people("444444").press("Enter")), "4444443");
    assert_eq!(moves(two_people("444444").press("Right Enter")), "4444445");
    assert_eq!(moves(two_people("11111").press("1 Left Enter")), "1111112");
}

#[test]
fn a_threat_has_the_four_cells_of_its_line_joined_at_every_size() {
    for (width, height) in [(40, 16), (60, 20), (80, 24)] {
        let mut game = two_people("1122336");
        game.resize(width, height).expect_no("=X").press("x");
        let text = game.text();
        let row = text.lines().find(|line| line.contains("=R=")).expect(&text);
        assert!(row.matches("=X").count() == 3, "{text}");
    }
}

#[test]
fn in_color_a_line_crosses_the_frame_between_its_discs() {
    let mut game = Driver::new(connect_four("7x6", "1122336", [PERSON, PERSON]));
    let (first_column, numbers) = game.settle().find("1     2");
    let disc = (first_column, numbers - 2);
    let frame = (first_column + 3, numbers - 2);
    let before = game.buffer();
    let after = game.press("x").buffer();
    assert_ne!(before[frame].bg, before[disc].bg);
    for place in [disc, frame] {
        assert_eq!([before[place].symbol(), after[place].symbol()], [" ", "━"]);
        assert_eq!(before[place].bg, after[place].bg, "nothing is smeared");
    }
}

#[test]
fn a_full_column_has_only_its_number_dimmed() {
    let mut game = Driver::new(connect_four("7x6", "111111", [PERSON, PERSON]));
    let (full, numbers) = game.settle().find("1     2");
    let open = full + 6 * 6;
    let buffer = game.buffer();
    assert_eq!(buffer[(full - 3, numbers - 2)], buffer[(open + 3, numbers - 2)]);
    assert_eq!(buffer[(full, numbers)].modifier, Modifier::DIM);
    assert_eq!(buffer[(open, numbers)].modifier, Modifier::empty());
}

#[test]
fn the_last_cell_can_win_or_draw() {
    two_people("21113141657234567765432765432234567765432").press("1").expect("Yellow wins");
    Driver::ascii(connect_four("4x4", "121221213434434", [PERSON, PERSON]))
        .press("3")
        .expect("Draw");
}

#[test]
fn every_disc_of_a_long_line_is_highlighted() {
    assert_eq!(two_people("11224455").press("3").text().matches("*XXX*").count(), 5);
}

#[test]
fn a_burst_of_keys_counts_once_each_in_order() {
    let mut game = two_people("-");
    game.burst("Enter Enter 3 5 Left Enter Enter 7");
    assert_eq!(moves(&mut game), "4435447");
    game.settle();
    assert_eq!(game.text().matches(".-.").count(), 7 + 1, "and one hovers");
}

#[test]
fn a_held_key_leaves_the_result_on_screen() {
    for key in ["Enter", "Space", "Down", "1"] {
        let mut game = two_people("121212");
        game.press("Left Left Left").press(&[key; 20].join(" ")).expect("Red wins");
        assert_eq!(moves(&mut game), "1212121");
    }
}

#[test]
fn a_disc_falls_ever_faster_and_settles_in_a_third_of_a_second() {
    let mut game = two_people("-");
    game.burst("4");
    let rows = [0, 80, 80, 80].map(|millis| game.wait(millis).find("XXX").1);
    assert!(
        rows[0] < rows[1]
            && rows[1] - rows[0] < rows[2] - rows[1]
            && rows[2] - rows[1] < rows[3] - rows[2],
        "{rows:?}"
    );
    assert!(game.app.next_change().is_some());
    assert_eq!(game.wait(120).app.next_change(), None);
    assert_eq!(game.find("[XXX]").1, 20);
}

#[test]
fn undo_and_redo_retrace_the_game() {
    let mut game = two_people("-");
    game.press("u").expect("There is no move to undo").press("445 u u");
    assert_eq!(moves(&mut game), "4");
    assert_eq!(moves(game.press("C-r")), "44");
    game.press("1 C-r").expect("There is no move to redo");
    assert_eq!(moves(&mut game), "441");
}

#[test]
fn only_enter_confirms_a_new_game() {
    let mut game = two_people("44");
    for key in ["Space", "Esc", "n", "4", "y", "Down"] {
        game.press("n").expect("Leave this game").press(key).expect_no("Leave this game");
        assert_eq!(moves(&mut game), "44");
    }
    assert_eq!(moves(game.press("n Enter")), "-");
}

#[test]
fn the_mouse_aims_and_drops() {
    let mut game = two_people("-");
    let labels = game.find("1     2");
    game.mouse(Gesture::Hover, (labels.0 + 6, 10)).press("Enter").click("Moves");
    assert_eq!(moves(&mut game), "2");
    game.mouse(Gesture::WheelDown, labels).click("6     7");
    assert_eq!(moves(&mut game), "26");
}

#[test]
fn pasted_text_is_never_a_command() {
    let mut game = two_people("44");
    assert_eq!(game.paste("1234 q\rn\r").terminal_requests(), []);
    assert_eq!(moves(&mut game), "44");
}

#[test]
fn every_size_can_be_played_on_the_smallest_terminal() {
    for size in Size::all() {
        let mut game = Driver::ascii(connect_four(&size.to_string(), "-", [PERSON, PERSON]));
        let last = size.columns().last().unwrap();
        // Settling would wait for the review that follows a game.
        game.resize(40, 16)
            .burst(&format!("1 {0} 1 {0} 1 {0} 1", last.symbol()))
            .wait(10_000)
            .expect("Red wins");
        let numbers: Vec<String> = size.columns().map(|column| column.to_string()).collect();
        game.expect(&numbers.join(" "));
        assert_eq!(game.text().matches("*X*").count(), 4, "{}", game.text());
    }
}

#[test]
fn a_first_game_is_two_keys_away_and_against_an_easy_level() {
    Driver::ascii(Launch::Menu)
        .press("Enter Enter")
        .expect("Computer, level 2")
        .expect("Your move");
}

#[test]
fn the_computer_answers_and_takes_its_win() {
    against(1, "212121").press("2").expect("You win");
    against(1, "312121").press("7").expect("Computer wins");
}

#[test]
fn a_drop_out_of_turn_is_ignored() {
    let mut game = against(2, "-");
    game.burst("4 4 4").expect("it is the computer's move").settle();
    assert_eq!(moves(&mut game).len(), 2);
}

#[test]
fn undo_goes_back_to_the_persons_turn() {
    let mut game = against(3, "-");
    let played = moves(game.press("4 4"));
    assert_eq!(moves(game.press("u Enter")), played[..2]);
    assert_eq!(moves(game.press("C-r")), played);
    game.burst("1 u").settle().expect("Your move");
    assert_eq!(moves(&mut game), played, "the move that was being searched is dropped");
}

#[test]
fn two_computers_play_to_the_end_and_again_differently() {
    let seats = [computer(2), computer(2)];
    let mut game = Driver::ascii(connect_four("7x6", "-", seats.clone()));
    let first = moves(game.settle().expect("rematch"));
    assert_ne!(moves(game.press("n")), first);
    assert_eq!(
        moves(Driver::ascii(connect_four("7x6", "-", seats)).settle()),
        first,
        "one seed, one game"
    );
}

#[test]
fn a_hint_gives_the_idea_then_where_to_look_then_the_move() {
    let mut game = two_people("4455");
    game.press("t")
        .expect("Red can win with an open three.")
        .expect(&Idea::OpenThree.meaning(Default::default()));
    game.expect_no("Look at").expect_no("Column");
    game.press("t").expect("Look at").expect("Red can win").expect_no("Column");
    assert_eq!(game.text().matches('?').count(), 3 + game.key_bar().matches('?').count());
    game.press("t").expect("wins in 2 turns").expect("Look at");
    insta::assert_snapshot!("hint", game.text());
    game.resize(40, 16).expect("wins in 2 turns");
}

#[test]
fn moves_are_counted_singly() {
    two_people("44536").expect("3 X 5    4 O 3").expect("5 X 6");
}

#[test]
fn only_a_finished_game_opens_on_the_analysis_board() {
    let mut game = two_people("121212");
    game.press("o").expect("once the game is over");
    game.press("1 o").expect("move 7 of 7").press("Esc").expect("Red wins");
}

#[test]
fn a_stale_hint_is_dropped() {
    two_people("121212").burst("t t t u").settle().expect_no("Column 1").expect_no("Looking");
}

#[test]
fn scores_join_the_column_numbers_and_threats_are_marked() {
    let mut game = two_people("22334");
    game.press("x");
    assert_eq!(game.text().matches("=R=").count(), 2);
    game.press("e").expect("1:L1 2:L1 3:L1 4:L1 5:L1 6:L1 7:L1").expect("Column 4 loses at once.");
}

#[test]
fn a_large_board_shows_estimates_as_such() {
    let mut game = Driver::ascii(connect_four("12x9", "-", [PERSON, PERSON]));
    game.press("e").expect("an estimate");
}

#[test]
fn a_question_holds_the_computer_back_and_outlasts_a_passing_mouse() {
    let mut game = against(2, "-");
    game.burst("4 f").settle().mouse(Gesture::Hover, (10, 10)).paste("\r").expect("Resign?");
    assert_eq!(moves(game.burst("Esc")), "4");
    assert_eq!(moves(game.settle()).len(), 2);
    game.press("f").click("Enter resign").expect("Computer wins");
}

#[test]
fn on_a_friends_turn_the_key_bar_offers_no_move() {
    let mut friends = Friends::new("Down Ada");
    let offers_a_move = |friends: &Friends| {
        [&friends.ada, &friends.bo].map(|it| it.key_bar().contains("Enter drop"))
    };
    assert_eq!(offers_a_move(&friends), [true, false]);
    assert_eq!(offers_a_move(friends.ada("4")), [false, true]);
}
