//! The ratings and results, on their own screen, after a game and in the form.

use pegfall::app::Launch;
use pegfall::model::Play;
use pegfall::storage::{History, Home};
use tempfile::TempDir;

use crate::driver::{Driver, PERSON, ascii, connect_four};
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
    driver.click("Your rating 1169?").expect("1 of 3").expect("Level 2").expect("3 rated games");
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
    driver.expect("Rating 1587? (-149)").expect("Next: level 4");
    snapshot("after_a_game", &mut driver);
    driver.press("s").expect("against level 4").press("4");
    drop(driver);
    let Play::ConnectFour(play) = &History::load(&Home::at(&home)).games[0].play else { panic!() };
    assert_eq!(play.tally, Default::default(), "it is a new series");
}

#[test]
fn a_game_with_help_says_why_it_was_not_rated() {
    for (key, why) in [("t", "it had a hint"), ("x", "threats were shown"), ("u", "it had an undo")]
    {
        let mut driver = Driver::ascii(Launch::Menu);
        driver.press("c Down Down Down Right Right Right Enter 1").press(key);
        lose(driver.expect_no("Rated game"));
        driver.expect(why).press("Esc").choose(ENTRY).expect_no("Your rating");
    }
}

#[test]
fn every_way_of_leaving_a_rated_game_for_a_new_one_warns_and_then_costs_the_game() {
    let ways = [
        ("n", "counts it as lost"),
        ("Esc c", "makes it count as lost"),
        ("Esc End Up Up Enter % Enter", "under way is lost"),
    ];
    for (keys, warning) in ways {
        let mut driver = Driver::ascii(Launch::Menu);
        driver.press("c Enter 4").press(keys).expect(warning).press("Enter 4 Esc");
        driver.choose(ENTRY).press("%").expect("1 rated game,").expect("Level 1");
    }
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
fn a_game_from_the_command_line_warns_of_the_rated_one_until_its_first_move() {
    let home = tempfile::tempdir().unwrap();
    Driver::at_home(home.path()).press("c Enter 4");
    let launch = connect_four("7x6", "-", [PERSON, PERSON]);
    let mut driver = Driver::with(launch, ascii(), Some(Home::at(&home)));
    driver.expect("loses the rated game").press("4").expect_no("loses the rated game");
}

#[test]
fn a_damaged_game_is_counted_in_the_title_and_the_rest_are_rated() {
    let home = rated_home(&[(4, WON)]);
    std::fs::write(home.path().join("games/torn.json"), "{").unwrap();
    open(home.path()).press("%").expect("1 file skipped").expect("1700?");
}
