//! A friend for life: other games over one link, the list, talk, and moves that have not arrived.

use std::fs;
use std::path::Path;

use pegfall::app::{Input, Key};
use tempfile::tempdir;

use crate::driver::Driver;
use crate::every_screen::check_at_every_size;
use crate::online::{CONNECT_FOUR, Friends};

/// Types as a person does, with this many milliseconds after each key.
fn type_slowly(app: &mut Driver, text: &str, millis: u64) {
    for letter in text.chars() {
        app.send(Input::Key(Key::Char(letter))).wait(millis);
    }
}

#[test]
fn either_offers_the_other_game_over_the_same_link_and_the_score_runs_on() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends.play("12").bo("*").bo.expect("Finish this game first");
    friends.play("12121").ada("Esc").ada.expect_no("Continue");
    check_at_every_size(friends.bo.press("*").expect("when your friend accepts"));
    friends.bo("Down Down Left Enter").expect("new game?", "You have offered Mastermind");
    friends.ada("Home Enter").expect("Bo offers Mastermind, classic, 1 round", "Waiting for Ada");
    friends
        .ada("n")
        .bo("1234 Enter")
        .ada("1234 Enter")
        .ada("Enter 1234 Enter")
        .bo("Enter 1234 Enter");
    friends.expect("Draw", "Draw").ada("* Enter").bo("n").play("7");
    friends.ada("Tab").ada.expect("You 1, Bo 0, 1 draw");
    assert_eq!(friends.network.plans().len(), 2);
    friends.bo("Esc").bo.choose("History and progress").expect("game 1 of 3");
}

#[test]
fn a_word_that_is_typed_on_the_board_is_talk_and_nothing_else() {
    let lines =
        ["nice move", "ugh", "hello 4 u", "just you wait", "Quick!", "oops", "f it", "норм ход"];
    for (moves, millis) in [("44", 0), ("44", 550), ("1212121", 200)] {
        let mut friends = Friends::new(CONNECT_FOUR);
        friends.play(moves);
        for line in lines {
            type_slowly(&mut friends.ada, line, millis);
            friends.ada("Enter Enter Esc").bo.expect_no("asks");
            assert!(
                !line.is_ascii() || friends.bo.shows(&format!("Ada: {line}")),
                "{}",
                friends.bo.text()
            );
        }
        assert_eq!(friends.ada.terminal_requests(), []);
        friends.ada("Esc").ada.app.flush();
        let file = fs::read_dir(friends.homes[0].path().join("matches")).unwrap().flatten();
        let log: String = file.map(|it| fs::read_to_string(it.path()).unwrap()).collect();
        let count = |word: &str| log.matches(word).count();
        assert_eq!(
            [count(" say "), count(" drop "), count(" propose ")],
            [lines.len(), moves.len(), 0]
        );
    }
}

#[test]
fn a_letter_alone_is_still_its_command_and_space_still_drops() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends.ada.burst("h h l Space");
    friends.settle().bo("j").ada("u").expect("You have asked", "Ada asks to take");
    friends.bo("-").bo.burst("f Enter");
    friends.settle().ada("y").ada.expect("copy: 34");
}

#[test]
fn talk_is_kept_and_delivered_at_the_next_meeting_and_a_pasted_text_is_only_text() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends.restart_bo();
    friends.settle().ada.paste("4 \u{1b}[2J ok\n").press("Enter").expect("not arrived");
    check_at_every_size(&mut friends.ada);
    friends.ada("Esc").expect("Remark not arrived", "Continue with Ada");
    friends.bo("Enter").expect("You: 4 [2J ok", "Ada: 4 [2J ok").expect("Your move", "Ada to move");
    friends.ada.expect_no("not arrived").paste(&"long ".repeat(30)).expect("at most 120");
    friends.restart_bo().press("Enter \"").expect("Ada: 4 [2J ok");
}

#[test]
fn a_move_that_has_not_arrived_is_marked_on_the_board_and_in_the_list() {
    let mut friends = Friends::new(CONNECT_FOUR);
    // A link may seem alive for a while after it has died.
    friends.ada.burst("4").expect_no("not arrived").wait(2_000).expect("Move not arrived");
    friends.settle().ada.expect_no("not arrived");
    friends.network.set_cut(true);
    friends.bo("4").expect("Bo to move", "Move not arrived");
    friends.bo("Esc").bo.choose("Play a friend").wait_days(3);
    friends.expect("Bo to move", "Move not arrived").expect("Bo to move", "3 days ago");
    check_at_every_size(friends.bo.press("End"));
    friends.network.set_cut(false);
    friends.settle().expect("Your move", "Ada to move").expect("Your move", "today");
}

#[test]
fn the_matches_of_released_versions_become_one_row_for_each_friend() {
    let (home, tests) = (tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests"));
    fs::create_dir(home.path().join("matches")).unwrap();
    let store = |name: &str, sample: &str, change: (&str, &str)| {
        let text = fs::read_to_string(tests.join(sample)).unwrap().replace(change.0, change.1);
        fs::write(home.path().join("matches").join(name), text).unwrap();
    };
    // More than start-up reads.
    for number in 0..40 {
        store(&format!("over-{number}.json"), "online/samples/version-2.json", ("", ""));
    }
    let mut app = Driver::at_home(home.path());
    app.expect_no("Continue").choose("Play a friend").expect("Ada wins").expect("0-40");
    assert_eq!(app.text().matches("Connect Four  ").count(), 2, "{}", app.text());
    drop(app);

    store("a.json", "online/samples/mastermind-guest.json", ("Ada", "ADA"));
    store("b.json", "storage/samples/v3/matches/hosted.json", ("", ""));
    store("c.json", "online/samples/connect4-host.json", ("\"Bo\"", "\"\""));
    store("d.json", "online/samples/connect4-guest.json", ("\"Ada\"", "\"\""));
    let mut app = Driver::at_home(home.path());
    app.choose("Play a friend")
        .expect("Friend (2)")
        .expect("Bo    ")
        .expect("ADA    ")
        .expect_no("Ada    ");
    assert!((0..10).any(|_| app.press("Down").shows("match 1 of 41")));
    app.press("Right").expect("match 2 of 41").press("Enter").expect("Ada wins");
}
