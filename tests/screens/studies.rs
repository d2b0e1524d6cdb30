//! Studies on the analysis board: named, commented on, listed, renamed, deleted, copied and pasted.

use pegfall::app::{Input, Key, TerminalRequest};

use crate::driver::Driver;

pub const CENTER: &str = "Connect Four 7x6\nStudy: The center\n\
                          Moves: {Red wins.} 1. 4 {The only win.} 1... 4\n  (1... 3 2. 6 {Keep away.})\n2. 4";

pub fn board(home: &tempfile::TempDir) -> Driver {
    let mut app = Driver::at_home(home.path());
    app.press("Home").choose("Analyze");
    app
}

fn write<'a>(app: &'a mut Driver, key: &str, text: &str) -> &'a mut Driver {
    app.press(key).press("C-u");
    text.chars().for_each(|typed| _ = app.send(Input::Key(Key::Char(typed))));
    app.press("Enter").wait(200).settle()
}

fn copied(app: &mut Driver) -> String {
    match app.terminal_requests().pop() {
        Some(TerminalRequest::Copy(text)) => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_tree_is_commented_named_changed_and_found_again_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut app = board(&home);
    write(&mut app, "\"", "Red wins.").expect("Red wins.").press("4");
    write(&mut app, "\"", "The only win.").press("44 Left Left 3");
    write(&mut app, "C-s", "The center").expect("It is a study now").press("6");
    write(&mut app, "\"", "Keep away.").press("1 u");
    insta::assert_snapshot!("study_on_the_board", app.text());
    app.press("n").expect_no("The center").press("77");
    drop(app);

    let mut app = board(&home);
    insta::assert_snapshot!("study_list", app.press("C-o").text());
    assert_eq!(copied(app.press("y")), CENTER);
    app.press("Enter").expect("Analysis  The center").expect("Red wins.").press("Right");
    write(&mut app, "\"", "").expect_no("The only win.").press("u").expect("The only win.");
    assert_eq!(copied(app.press("C-y")), CENTER);
    assert!(app.app.flush());
    assert_eq!(
        std::fs::read_dir(home.path().join("studies")).unwrap().count(),
        2,
        "one and a lock"
    );
}

#[test]
fn a_pasted_study_is_imported_beside_its_namesake_and_renamed_and_deleted_in_the_list() {
    let home = tempfile::tempdir().unwrap();
    let mut app = board(&home);
    app.paste(CENTER).expect("Imported \"The center\"").paste(CENTER).expect("already");
    app.paste(&CENTER.replace("Keep away.", "Other")).expect("The center (2)");
    app.paste("Study: Bad\n4 (9)").expect("Line 2: move 1").press("C-o").expect("> The center (2)");
    write(&mut app, "C-s", "THE CENTER").expect("Another study has that name").press("Esc");
    write(&mut app, "C-s", "Aside").expect("> Aside").press("Esc").expect("Analysis  Aside");
    app.press("C-o d").expect("Delete this study for good?").press("Esc").expect("> Aside");
    app.press("d Enter").expect_no("Aside").expect("> The center");
    // The moves stay on the board, and a change to them brings no study back.
    app.press("Esc 1 C-o").expect_no("Aside");
}

#[test]
fn a_game_from_elsewhere_never_adds_to_the_study_on_the_board() {
    let home = tempfile::tempdir().unwrap();
    let mut app = board(&home);
    app.paste(CENTER).paste("4 4 (1 {Odd.})").expect_no("The center").press("7 C-o");
    assert_eq!(copied(app.press("y")), CENTER);
}

#[test]
fn the_longest_comment_can_be_read_to_its_end_on_the_smallest_screen() {
    let home = tempfile::tempdir().unwrap();
    let mut app = board(&home);
    app.paste(&format!("{{First {}last.}} 4", "word ".repeat(197))).resize(40, 16).expect("First");
    app.press("Tab").expect("First").expect_no("last.").press(&"Down ".repeat(40)).expect("last.");
    app.press("Esc \"").expect("last._").paste(" Too much").expect("at most 1000");
}

#[test]
fn any_position_is_played_on_against_any_level_as_either_color() {
    let home = tempfile::tempdir().unwrap();
    let mut app = board(&home);
    app.paste("445566").press("r 7 Right").expect("You, against level 8").expect("play on as Red");
    app.press("Tab Enter").wait(2000).expect("level 8").expect("Computer wins");
    app.press("Esc").expect("move 6 of 6").press("3 r").expect("over");
}
