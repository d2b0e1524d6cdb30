//! Drills from the player's own games.

use pegfall::app::Launch;
use pegfall::model::Play;

use crate::driver::{Driver, PERSON, computer};
use crate::past_games::{ENTRY, board, home_with};

const DUE: &str = "1 drill is due";

/// Yellow's move 4 allows an open three.
fn lost_as_yellow() -> Play {
    board("4455362", [computer(3), PERSON])
}

fn answer(app: &mut Driver, is_right: bool) {
    let column = match (is_right, app.shows("in a mirror")) {
        (false, _) => "1",
        (true, false) => "3",
        (true, true) => "5",
    };
    app.press(column).expect(if is_right { "Solved" } else { "Not that" });
}

#[test]
fn a_game_that_ends_is_reviewed_in_the_background_and_today_asks_its_drills() {
    let mut app = Driver::ascii(Launch::Menu);
    app.press("m Enter 1122 Enter 1122 Enter f Enter Esc").expect_no("due");
    app.choose("Today").expect("> Drills").press("Enter").expect("Your game of 14 Mar");
    let repeat = if app.shows("in a mirror") { "2211 Enter" } else { "1122 Enter" };
    app.press(repeat).expect("was a blunder").expect("repeats guess 1");
}

#[test]
fn older_games_are_taken_in_when_learn_is_opened() {
    let home = home_with([lost_as_yellow(), board("4455362", [PERSON, PERSON])]);
    let mut app = Driver::at_home(home.path());
    app.settle().expect_no("due").burst("Down Down Down Down Enter Home");
    while !app.wait(0).shows("Reviewing game") {
        assert!(!app.shows(DUE), "no progress was shown");
    }
    app.settle().expect_no("Reviewing").expect(DUE);
}

#[test]
fn a_drill_comes_back_at_growing_intervals_and_starts_over_when_it_is_missed() {
    let home = home_with([lost_as_yellow()]);
    let mut app = Driver::at_home(home.path());
    app.choose("Learn").press("Home");
    let mut mirrored = 0;
    let rounds =
        [(true, 1), (true, 3), (false, 1), (true, 1), (true, 3), (true, 7), (true, 16), (true, 35)];
    for (is_right, days) in rounds {
        app.expect(DUE).press("Enter");
        mirrored += usize::from(app.shows("in a mirror"));
        answer(&mut app, is_right);
        app.press("Esc").wait_days(days - 1).expect_no(DUE).wait_days(1);
    }
    assert!((1..rounds.len()).contains(&mirrored));
    answer(app.press("Enter"), true);
    app.press("Enter").expect("1 of 1 at the first try").expect("You have learned every drill");
}

#[test]
fn a_hint_costs_the_pass_and_a_solved_drill_names_its_idea_and_leads_to_the_lesson() {
    let home = home_with([lost_as_yellow()]);
    let mut app = Driver::at_home(home.path());
    answer(app.choose("Learn").press("Home Enter t"), true);
    app.expect("Open three.").press("w").expect("Open threes  lesson");
    app.press("Esc Enter").expect("0 of 1 at the first try").expect("tomorrow");
}

#[test]
fn deleting_a_game_deletes_its_drills() {
    let home = home_with([lost_as_yellow()]);
    let mut app = Driver::at_home(home.path());
    app.choose("Learn").press("Home").expect(DUE);
    drop(app);

    let mut app = Driver::at_home(home.path());
    app.choose(ENTRY)
        .press("d Enter Esc Home")
        .choose("Learn")
        .press("Home")
        .expect("no drill yet");
    assert!(app.app.flush());
    assert_eq!(std::fs::read_dir(home.path().join("drills")).unwrap().count(), 0);
}

#[test]
fn with_no_drill_the_list_says_where_they_come_from() {
    let mut app = Driver::ascii(Launch::Learn(None));
    app.press("Home Enter").expect("Learn  0 of 22").expect("no drill yet");
}
