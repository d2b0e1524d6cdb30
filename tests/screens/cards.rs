//! Training a study, by keys.

use crate::driver::Driver;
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
        .expect("Yellow played column 4. Play column 4.")
        .expect("Column 4 wins in 20");
    insta::assert_snapshot!("new_card", app.press("Enter").expect("Keep away.").text());
    app.press("Enter").expect("1 of 3").expect("What do you play?").expect_no("The only win.");
    app.press("4").expect("Solved").expect("The only win.").press("Enter 4 Enter");
    app.press("4").expect("That draws, and is not the move to remember.");
    app.press("f").expect("Answer: 6").expect("Keep away.").press("Enter");
    app.expect("2 of 3 at the first try").expect("Cards seen: 3 of 3. More comes tomorrow.");
    drop(app);

    let mut app = Driver::at_home(home.path());
    app.expect_no("due").wait_days(1).expect("3 cards due").choose("Learn").expect("> The center");
    app.press("Enter 4 Enter 4 Enter 6 Enter").expect("3 of 3 at the first try").press("Enter");
    app.wait_days(1)
        .expect("1 due")
        .press("Enter")
        .expect("Yellow played column 3")
        .press("Esc Esc");
    app.press("Home").choose("Analyze").press("C-o Left Esc Esc").expect_no("due");
}
