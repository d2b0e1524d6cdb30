//! The ratings and results, on their own screen, after a game and in the form.

use pegfall::app::Launch;
use pegfall::model::{Play, Purpose};
use pegfall::storage::{History, Home};
use tempfile::TempDir;

use crate::driver::{Driver, PERSON, ascii, computer, connect_four};
use crate::past_games::{ENTRY, against, home_with, in_unicode, open, varied_home};

const WON: &str = "1212121";
const LOST: &str = "71212121";

/// A home with these rated games, newest first.
fn rated_home(games: &[(u8, &str)]) -> TempDir {
    let hinted = against(1, "4");
    let rated = games.iter().map(|&(level, moves)| against(level, moves));
    home_with(std::iter::once(hinted).chain(rated))
}

/// Plays round the edges until the computer has won.
fn lose(app: &mut Driver) {
    for column in "1726".chars().flat_map(|column| [column; 3]).cycle().take(60) {
        if !app.shows("Computer wins") {
            app.press(&column.to_string());
        }
    }
    app.expect("Computer wins");
}

fn snapshot(name: &str, driver: &mut Driver) {
    let sizes = [(80, 24), (40, 16)].map(|(width, height)| driver.resize(width, height).text());
    insta::assert_snapshot!(name, sizes.join("\n\n"));
}

#[test]
fn each_tab_at_the_usual_and_the_smallest_size() {
    let home = varied_home();
    let mut driver = in_unicode(home.path());
    let pages = [
        ("%", "rating"),
        ("Down", "levels"),
        ("Down", "accuracy"),
        ("Right", "mastermind"),
        ("Right", "puzzle_ratings"),
        ("Down", "puzzle_results"),
        ("Right", "errors"),
    ];
    for (keys, name) in pages {
        snapshot(name, driver.press(keys));
    }
}

#[test]
fn with_nothing_stored_each_tab_says_what_will_fill_it_and_no_key_does_harm() {
    let mut driver = Driver::ascii(Launch::Menu);
    driver.choose(ENTRY).press("%");
    for lack in ["No results yet", "No results yet", "No puzzles yet", "No errors yet"] {
        driver.press("Down Up End PgDn v c d z").expect(lack).press("Tab");
    }
}

#[test]
fn the_histogram_stands_beside_the_optimal_average_of_each_size() {
    let home = varied_home();
    let mut driver = open(home.path());
    // 14 guesses in 3 games, against the published optima 5625 / 1296 and 905 / 256.
    driver.press("%").click("Mastermind").expect("4.67 you").expect("4.34 optimal");
    driver.press("Down").expect("4 pegs, 4 colors").expect("31.00 you").expect("3.54 optimal");
}

#[test]
fn a_player_who_lost_two_of_three_is_told_so_and_no_average_accuracy() {
    let home = rated_home(&[(3, LOST), (3, LOST), (3, WON)]);
    let mut driver = open(home.path());
    driver.click("Your rating 1244?").expect("1 of 3").expect("Level 3").expect("3 rated games");
    driver.expect_no("%").press("Down").expect("Accuracy, game by game").expect_no("%");
}

#[test]
fn the_level_to_play_next_is_in_the_form_and_one_key_from_the_progress() {
    let home = rated_home(&[(4, WON)]);
    let mut driver = Driver::at_home(home.path());
    let advice = "Your rating: 1700? Next: level 5";
    driver.press("c").expect(advice).resize(40, 16).press("Down Down Down").expect(advice);
    driver.expect("Rated 1110").press("Up Right Up Up").expect_no("Your rating");
    driver.press("Esc").choose(ENTRY).press("% Enter").expect("against level 5");
}

#[test]
fn a_finished_game_says_what_it_did_to_the_rating_and_offers_the_next_level() {
    let home = rated_home(&[(4, WON)]);
    let mut driver = Driver::at_home(home.path());
    lose(driver.press("c Down Down Down Right Right Right Enter").expect("Rated game"));
    driver.expect("Rating 1548? (-152)").expect("Next: level 4");
    snapshot("after_a_game", &mut driver);
    driver.press(">").expect("against level 4").press("4");
    drop(driver);
    let Play::ConnectFour(play) = &History::load(&Home::at(&home)).games[0].play else { panic!() };
    assert_eq!(play.tally, Default::default(), "it is a new series");
}

#[test]
fn a_game_with_help_from_the_start_says_why_it_was_not_rated() {
    for (key, why) in [("t", "it had a hint"), ("x", "threats were shown")] {
        let mut driver = Driver::ascii(Launch::Menu);
        driver.press("c Down Down Down Right Right Right Enter").press(key);
        lose(driver.expect_no("Rated"));
        driver.expect(why).press("Esc").choose(ENTRY).expect_no("Your rating");
    }
}

#[test]
fn an_aid_in_the_middle_of_a_rated_game_is_asked_about_once_and_voids_no_loss() {
    for key in ["t", "x", "e", "u"] {
        let mut driver = Driver::ascii(Launch::Menu);
        driver.press("c Down Down Down Right Right Right Enter 1").press(key);
        driver.expect("a loss is still rated").press("Esc").expect("Rated game");
        driver.press(key).press("Enter").expect("Rated if lost");
        driver.press("x").expect_no("a loss is still rated").press("f Enter");
        driver.expect("Rating 1");
        driver.press("Esc").choose(ENTRY).expect("Lost, resigned").expect("Your rating");
    }
}

#[test]
fn an_undo_leaves_a_rated_loss_and_its_drills_and_begins_a_tryout() {
    let home = tempfile::tempdir().unwrap();
    let mut driver = Driver::at_home(home.path());
    lose(driver.press("c Down Down Down Right Right Right Enter"));
    driver.press("u").expect("The result stands").expect_no("Rated").press("4");
    drop(driver);
    let games = History::load(&Home::at(&home)).games;
    let [tryout, lost] = &games[..] else { panic!("{games:?}") };
    assert!(tryout.purpose == Purpose::Tryout && lost.rated_result().is_some());
    assert!(home.path().join("drills").join(lost.id.file_name()).exists());
}

#[test]
fn every_way_to_a_second_rated_game_asks_whether_to_resign_the_first() {
    for way in ["n", "Esc c Enter", "Esc End Up Enter % Enter"] {
        for refusal in ["Enter", "Esc", "Space", "4"] {
            let mut driver = Driver::ascii(Launch::Menu);
            driver.press("c Enter 4").press(way).expect("Resign it").press(refusal);
            driver.press("4").expect("Your move").expect_no("Rated game").press("Esc");
            driver.choose("Continue rated game").expect("Rated game").press("Esc");
            driver.choose(ENTRY).expect_no("Your rating");
        }
        let mut driver = Driver::ascii(Launch::Menu);
        driver.press("c Enter 4").press(way).press("f 4").expect("Rated game").press("Esc");
        driver.choose(ENTRY).expect("Lost, resigned").press("%").expect("0 of 1");
    }
}

#[test]
fn the_smallest_screen_offers_to_keep_the_rated_game_that_waits() {
    let mut driver = Driver::ascii(Launch::Menu);
    driver.press("c Enter 4 n").resize(40, 16).expect("f resign it").expect("Enter keep it");
}

#[test]
fn older_games_are_reviewed_for_their_errors_and_the_commonest_leads_to_its_lesson_and_puzzles() {
    // Red overlooks a win twice, and once fails to block.
    let home = rated_home(&[(3, "41414171"), (3, "41413171"), (3, "51515171")]);
    let mut driver = open(home.path());
    driver.press("% Left").expect("> Win in one 2").expect("2 of 3 Connect Four errors");
    driver.press("Enter").expect("Four in a row").press("Esc Down").expect("> Block 1");
    assert!(driver.press("z").text().to_lowercase().lines().next().unwrap().contains("puzzle"));
}

#[test]
fn no_game_from_the_command_line_costs_the_rated_one_that_waits() {
    let home = tempfile::tempdir().unwrap();
    Driver::at_home(home.path()).press("c Enter 4");
    let launch = |rules, moves, seats| {
        Driver::with(connect_four(rules, moves, seats), ascii(), Some(Home::at(&home)))
    };
    launch("7x6", "-", [computer(3), PERSON]).settle().expect("Resign it").expect("None yet");
    launch("7x6", "-", [PERSON, PERSON]).expect_no("Resign it").press("4");
    launch("8x7", "-", [PERSON, computer(1)]).expect_no("Resign it").press("4");
    launch("7x6", "44", [PERSON, computer(1)]).expect_no("Resign it").press("4");
    let mut driver = Driver::at_home(home.path());
    driver.choose("Continue rated game").expect("against level 2").expect("Rated game");
    driver.press("Esc").choose(ENTRY).expect_no("Your rating");
}

#[test]
fn a_damaged_game_is_counted_in_the_title_and_the_rest_are_rated() {
    let home = rated_home(&[(4, WON)]);
    std::fs::write(home.path().join("games/torn.json"), "{").unwrap();
    open(home.path()).press("%").expect("1 file skipped").expect("1700?");
}
