//! Playing a friend without a network: a match at one keyboard, and a challenge.

use pegfall::app::{Launch, TerminalRequest};
use tempfile::tempdir;

use crate::driver::Driver;
use crate::online::copied;

fn begin_match(app: &mut Driver) -> &mut Driver {
    app.choose("Play a friend").choose("Two players: Mastermind");
    app.press("Ada Down Bo Down Down Left Enter")
}

#[test]
fn a_match_swaps_the_roles_keeps_the_score_and_survives_a_restart() {
    let home = tempdir().unwrap();
    let mut app = Driver::at_home(home.path());
    begin_match(&mut app).expect("Ada, hide a code").expect("Bo: look away").expect("round 1 of 1");
    app.press("1234 Enter").expect("Bo guesses").press("1111 Enter x 5");
    let before = app.text();
    drop(app);

    let mut app = Driver::at_home(home.path());
    assert_eq!(app.choose("Continue Ada vs Bo").text(), before);
    app.press("1234 Enter").expect("Bo broke it in 2 guesses").expect("Ada 2-0 Bo");
    app.press("Enter")
        .expect("Bo, hide a code")
        .press("5566 Enter 1111 Enter 5555 Enter 5566 Enter");
    app.resize(40, 16).expect("Bo wins the match").expect("Ada 2-3 Bo").resize(80, 24);
    app.press("n")
        .expect("Bo, hide a code")
        .expect("Ada 0-0 Bo")
        .press("Tab")
        .expect("Ada 0, Bo 1");
    app.press("d Enter").expect_no("Continue").choose("History and progress");
    app.expect("Ada guessing Bo's").expect("Bo guessing Ada's");
}

#[test]
fn a_match_is_played_in_one_running_copy_at_a_time_and_the_next_reads_it_afresh() {
    let home = tempdir().unwrap();
    let mut first = Driver::at_home(home.path());
    assert!(begin_match(&mut first).app.flush());
    let mut second = Driver::at_home(home.path());
    second.press("Enter").expect("open in another running pegfall");
    first.press("1234 Enter 1243 Enter");
    drop(first);
    second.press("Esc Enter").expect("2 perfect matches");
}

#[test]
fn the_five_latest_finished_matches_are_kept_for_a_rematch_and_all_their_games_stay() {
    let home = tempdir().unwrap();
    let mut app = Driver::at_home(home.path());
    for _ in 0..8 {
        app.wait(1000).press("Home").choose("Play a friend").choose("Two players: Mastermind");
        app.press("Ada Down Bo Down Down");
        if app.shows("Rounds       < 2 >") {
            app.press("Left");
        }
        app.press("Enter 1234 Enter 1234 Enter Enter 1234 Enter 1234 Enter")
            .expect("Draw")
            .press("Esc");
    }
    app.expect_no("Continue").choose("Play a friend").press("End").expect("match 1 of 6");
    assert_eq!(app.text().matches("Ada vs Bo").count(), 1);
    assert_eq!(std::fs::read_dir(home.path().join("matches")).unwrap().count(), 2 * (1 + 5));
    app.press("End Enter n").expect("Bo, hide a code");
    app.press("Esc").choose("History and progress").expect("game 1 of 16");
}

#[test]
fn a_challenge_made_on_screen_is_played_by_pasting_it() {
    let mut maker = Driver::ascii(Launch::Menu);
    maker
        .choose("Play a friend")
        .choose("Make a Mastermind challenge")
        .press("Right Enter 87654 Enter y");
    let Some(TerminalRequest::Copy(word)) = maker.terminal_requests().pop() else { panic!() };
    maker.expect(&word);

    let mut friend = Driver::ascii(Launch::Menu);
    friend.paste("no word here").expect("Mastermind and Connect Four");
    friend.paste(&word[..12]).expect("The challenge is cut off").press("C-u");
    friend.paste(&format!("Try this: {}!", word.to_uppercase())).expect("A code to break: super");
    friend.press("Enter 87654 Enter").expect("Solved in 1 guess");
    assert_eq!(copied(&mut friend), "pegfall challenge, super: solved in 1 guess");
}

#[test]
fn the_menu_knows_a_word_that_arrives_as_keys_by_how_it_begins() {
    for (start, name) in [("pegi", "invitation"), ("pegm", "letter"), ("PEGC", "challenge")] {
        let mut app = Driver::ascii(Launch::Menu);
        app.burst(&format!("{start}zq")).expect(&format!("The {name} is cut off"));
        assert_eq!(app.terminal_requests(), []);
    }
    // A messenger has broken this challenge into two lines.
    let mut app = Driver::ascii(Launch::Menu);
    app.burst("pegc0m3rrf Enter w59fb257r").expect("A code to break: classic");
    app.press("Enter rgby Enter").expect("Solved in 1 guess");
    // Otherwise the fourth letter is the command that it always was.
    Driver::ascii(Launch::Menu).press("peg Down c").expect("Columns");
}

#[test]
fn connect_four_at_one_keyboard_seats_two_people() {
    let mut app = Driver::ascii(Launch::Menu);
    app.choose("Play a friend")
        .choose("Two players: Connect Four")
        .press("Enter")
        .expect("two players");
}

#[test]
fn a_build_without_a_network_says_what_is_missing() {
    let mut app = Driver::offline(Launch::Menu, crate::driver::ascii(), None);
    app.press("Down Down").expect("This build cannot play online");
    app.press("Enter Enter").expect("--no-default-features").expect_no("Relay");
}
