//! Games that are kept from elsewhere, and an opponent's page.

use std::path::Path;

use assert_cmd::Command;
use pegfall::app::Launch;
use pegfall::model::Seat;
use pegfall::storage::{History, Home};

use crate::driver::{Driver, PERSON, named};
use crate::past_games::{ENTRY, board, home_with, in_unicode, open};

const RECORD: &str = "Date: 2026-03-01\nRed: Bo\nYellow: Ann\nMoves: 4455362";

fn import(home: &Path, args: &str, text: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
    command.env("PEGFALL_HOME", home).arg("import").args(args.split(' '));
    command.write_stdin(text).assert().success();
}

/// Games against one person: at one keyboard, online, and from before there were guests.
fn rivalry() -> tempfile::TempDir {
    let bo = |spelled: &str| spelled.parse().ok();
    home_with([
        board("4455362", [Seat::Guest(bo("Bo")), PERSON]),
        board("4455362", [Seat::Elsewhere(bo("BO")), PERSON]),
        board("1212121", [named("Ann"), named("bo")]),
    ])
}

#[test]
fn a_pasted_game_is_kept_once_and_gives_drills_to_the_chosen_side() {
    let mut app = Driver::ascii(Launch::Menu);
    app.choose("Analyze").paste(RECORD).expect("+ keep").press("+").expect("Red . Bo");
    insta::assert_snapshot!("keep", app.press("Right").expect("Yellow . Ann").text());
    app.press("Enter").expect("in your history").press("Esc + Right Enter");
    app.expect("You have this game already").press("Up C-u 2026-03-02 Enter Esc Esc");
    app.choose(ENTRY).expect("game 1 of 2").expect("2 Mar").expect("Lost").press("Esc");
    app.choose("Today").press("Enter").expect("Your game of 2 Mar").expect("You are Yellow");
}

#[test]
fn a_game_can_be_pasted_in_the_history_and_given_its_result() {
    let mut app = Driver::ascii(Launch::Menu);
    app.choose(ENTRY).paste("44\n45").expect("There are several games");
    app.paste("4453").press("Down Cy Down Right").expect("you won").press("Down soon Enter");
    app.expect("is not a date").press("C-u Enter Esc").expect("You vs Cy").expect("Won");
}

#[test]
fn a_kept_game_stays_out_of_the_history_of_a_player_who_was_the_opponent() {
    let home = tempfile::tempdir().unwrap();
    for player in ["Ann", "Bo"] {
        import(home.path(), &format!("--as red --player {player}"), "44");
    }
    let mut app = Driver::at_home(home.path());
    app.choose(ENTRY).paste(RECORD).press("Enter").expect("in your history");
    app.press("Esc").paste(RECORD).press("Right Enter Esc").expect("of 3");
    assert!(app.app.flush());
    app.press("Esc Right").expect("Bo is playing").choose(ENTRY).expect("game 1 of 1");
}

#[test]
fn the_page_gathers_every_game_against_a_name_in_any_letter_case() {
    let home = rivalry();
    let mut app = in_unicode(home.path());
    app.press("i").expect("1 won 0 drawn 2 lost");
    for tab in ["games", "openings", "errors"] {
        insta::assert_snapshot!(tab, app.resize(80, 24).text());
        insta::assert_snapshot!(format!("{tab}_small"), app.resize(40, 16).text());
        app.press("Right");
    }
    app.resize(80, 24).press("Enter").expect("review").press("Esc Esc % Left");
    insta::assert_snapshot!("people_small", app.resize(40, 16).text());
    app.press("Enter").expect("Opponent  Bo").press("Esc Esc Tab Left").expect("game 1 of 3");
}

#[test]
fn one_key_practices_the_positions_that_go_wrong_and_moves_a_drill_on_only_when_due() {
    let home = rivalry();
    let mut app = open(home.path());
    app.press("i");
    for _ in 0..3 {
        let column = if app.press("z").shows("in a mirror") { "5" } else { "3" };
        app.expect("1 of 1").press(column).expect("Solved").press("Enter Enter");
    }
    app.press("Esc Esc").choose("Learn").press("Home").expect("comes back tomorrow");
}

#[test]
fn the_reviews_of_an_import_follow_while_the_menu_is_shown() {
    let home = tempfile::tempdir().unwrap();
    import(home.path(), "--as yellow", "4455362\n1212121");
    assert!(Driver::at_home(home.path()).settle().app.flush());
    let games = History::load(&Home::at(home.path())).games;
    assert!(games.len() == 2 && games.iter().all(|game| game.review.is_some()));
    Driver::at_home(home.path()).settle();
    assert!(!Driver::at_home(home.path()).app.is_busy(), "start-up no longer looks for any");
}
