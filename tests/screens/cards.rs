//! Training a study or a repertoire, and playing by one, by keys.

use pegfall::app::{Launch, Options};

use crate::driver::{Driver, PERSON, ascii, computer, connect_four};
use crate::studies::{CENTER, board};

#[test]
fn a_study_is_trained_for_one_side_with_its_comments_and_comes_back_as_drills_do() {
    let home = tempfile::tempdir().unwrap();
    let mut app = board(&home);
    app.paste(CENTER)
        .press("C-o w")
        .expect("Choose the side")
        .press("Right")
        .expect("Trained as Red");
    app.press("w").expect("Study  a new card").expect("Red wins.").expect("The only win.");
    app.press("Enter")
        .expect("Yellow played column 4.")
        .expect("Play column 4.")
        .expect("Column 4 wins in 20");
    insta::assert_snapshot!("new_card", app.press("Enter").expect("Keep away.").text());
    app.press("Enter").expect("1 of 3").expect("What do you play?").expect_no("The only win.");
    app.press("4").expect("Solved").expect("The only win.").press("Enter 4 Enter");
    app.press("4").expect("That draws, and is not the move to remember.");
    app.press("f").expect("Answer: 6").expect("Keep away.").press("Enter");
    app.expect("2 of 3 at the first try").expect("Cards seen: 3 of 3. More comes tomorrow.");
    drop(app);

    let mut app = Driver::at_home(home.path());
    app.wait_days(1).choose("Today").expect("> The center");
    app.press("Enter 4 Enter 4 Enter 6 Enter").expect("3 of 3 at the first try").press("Enter");
    app.expect("3 of 3 +").wait_days(1).press("Enter").expect("Yellow played column 3");
    app.press("Esc Esc Home").choose("Analyze").press("C-o Left Esc Esc Home");
    app.wait_days(1).choose("Today").expect_no("The center");
}

/// The number that follows `words` on the screen.
fn column_after(app: &Driver, words: &str) -> Option<String> {
    (1..=7).map(|it| it.to_string()).find(|it| app.shows(&words.replace('#', it)))
}

#[test]
fn the_repertoires_are_in_the_list_of_studies_and_cannot_be_changed() {
    let home = tempfile::tempdir().unwrap();
    let mut app = board(&home);
    app.press("C-o")
        .expect("> Repertoire as Red")
        .press("d")
        .expect("built in")
        .press("Down Enter");
    app.expect("Yellow's answers")
        .press("1 C-s")
        .paste("repertoire as red")
        .press("Enter")
        .wait(200);
    app.expect("Another study has that name")
        .press("Esc C-o Down w")
        .expect("Repertoire  a new card");
    assert!(app.app.flush() && !home.path().join("studies").exists());
}

#[test]
fn the_first_cards_are_shown_with_a_reason_and_then_asked_and_a_keen_player_gets_more() {
    let mut app = Driver::ascii(Launch::Learn(None));
    app.press("Home Right Up Up").expect("> Repertoire as Red").press("Enter");
    let mut columns = Vec::new();
    while let Some(column) = column_after(&app, "Play column #.") {
        app.expect(&format!("Column {column} wins")).press("Enter");
        columns.push(column);
    }
    assert_eq!(columns.len(), 5);
    for column in columns {
        app.expect("What do you play?").press(&column).expect("is the move").press("Enter");
    }
    app.expect("5 of 5 at the first try")
        .expect("of games against levels 4 to 7")
        .expect("tomorrow");
    app.press("n").expect("a new card");
}

#[test]
fn whoever_follows_the_aid_beats_the_perfect_level_and_is_not_rated() {
    for seed in 0..3 {
        let launch = connect_four("7x6", "-", [PERSON, computer(8)]);
        let mut app = Driver::with(launch, Options { seed, ..ascii() }, None);
        app.press("@");
        let sayings = ["plays column #", "Column # wins", "Column # blocks", "Column # has the"];
        while let Some(column) = sayings.iter().find_map(|words| column_after(&app, words)) {
            app.press(&column).wait(2000).settle();
        }
        app.expect("You win").expect("Not rated: it had a hint");
    }
    let mut app = Driver::ascii(connect_four("7x6", "-", [PERSON, computer(3)]));
    app.press("1").wait(2000).press("@").expect("a loss is still rated").press("Enter");
    app.expect("not in the repertoire");
}

#[test]
fn a_review_says_where_a_learner_left_the_repertoire_and_that_card_is_asked_again() {
    let home = tempfile::tempdir().unwrap();
    let lose_and_review = |app: &mut Driver| {
        app.press("c Enter 1").wait(2000).press("f Enter v").expect("You resigned");
    };
    let mut app = Driver::at_home(home.path());
    lose_and_review(&mut app);
    app.expect_no("repertoire").press("Esc Esc Home").choose("Learn");
    app.press("Home Right Up Up Enter Enter Enter Enter Enter Enter 4").expect("Solved");
    drop(app);

    let mut app = Driver::at_home(home.path());
    lose_and_review(app.wait(60_000));
    app.expect(
        "You left your repertoire at move 1, where it plays column 4. That card is due now.",
    );
    app.press("Esc Esc Home").choose("Learn").press("Home Right Up Up").expect("1 card is due");
    app.press("Enter").expect("You left your repertoire here in a game.").press("4 Esc");
    app.expect_no("is due");
}
