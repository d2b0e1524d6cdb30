//! The computer breaks the player's code.

use pegfall::app::Launch;
use pegfall::rules::mastermind::{Preset, Rules, score};

use crate::driver::Driver;
use crate::mastermind::row;

/// A starter game in which the player answers. `strength` is the keys that change it.
pub fn asking(strength: &str) -> Driver {
    let mut game = Driver::ascii(Launch::Menu);
    game.choose("Mastermind").press("Right Right Down").press(strength).press("Enter");
    game
}

/// Plays a guess of the player's own, and answers it.
fn enter(game: &mut Driver, guess: &str, answer: &str) {
    game.press(&format!("# {guess} Enter {answer} Enter"));
}

#[test]
fn each_strength_breaks_a_code_from_true_answers() {
    let size = Preset::Starter.rules().size();
    let secret = Rules::from(size).parse_code("ygyb").unwrap();
    for strength in ["", "Left", "Right"] {
        let mut game = asking(strength);
        let solved_in = (1..20).find(|&number| {
            let answer = score(secret, Rules::from(size).parse_code(&row(&game, number)).unwrap());
            game.press(&format!("{} Space {} Enter", answer.perfect(), answer.other()));
            answer.perfect() == 4
        });
        game.expect(&format!("Solved in {} guess", solved_in.unwrap()));
    }
}

#[test]
fn the_player_can_enter_a_code_and_watch() {
    let mut game = Driver::ascii(Launch::Menu);
    game.choose("Mastermind").press("Left Left Enter ggyr Enter").expect("Solved in");
    assert!(game.text().replace(' ', "").contains("GGYR****"));
}

#[test]
fn an_answer_that_no_code_gives_is_refused() {
    let mut game = asking("");
    game.press("Enter").expect("Type the perfect matches");
    game.press("31 Enter").expect("No code can give that").expect("Guess 1.");
    enter(&mut game, "rrrr", "01");
    game.expect("No code can give that answer to this guess").expect("Guess 1.");
}

#[test]
fn conflicting_rows_are_named_and_any_can_be_corrected() {
    for (keys, corrected) in [("10 Enter", 3), ("Tab 10 Enter", 1)] {
        let mut game = asking("");
        enter(&mut game, "rrrr", "00");
        enter(&mut game, "gggg", "10");
        enter(&mut game, "rrbb", "30");
        game.expect("Row 1 or 3 may be wrong");
        assert_eq!(
            [1, 2, 3].map(|number| row(&game, number).starts_with('!')),
            [true, false, true]
        );
        game.press(keys).expect_no("conflict").expect("Guess 4.");
        assert!(row(&game, corrected).ends_with("*..."));
    }
}

#[test]
fn revealing_the_code_shows_the_wrong_answer() {
    let mut game = asking("");
    enter(&mut game, "rrrr", "00");
    enter(&mut game, "rrbb", "30");
    game.press("f rgbb Enter").expect("Row 1 was wrong: it is 1 perfect and 0 other, not 0 and 0.");
    insta::assert_snapshot!("revealed", game.text());
    game.press("Enter").expect("Every answer fits your code.");
}

#[test]
fn an_answer_can_be_undone_and_redone() {
    let mut game = asking("");
    enter(&mut game, "yyyy", "10");
    game.expect("108 codes").press("u").expect("256 codes").press("C-r").expect("108 codes");
}

#[test]
fn a_guess_that_cannot_be_the_code_is_called_a_probe() {
    let mut game = asking("");
    enter(&mut game, "rrrb", "30");
    enter(&mut game, "rrrg", "30");
    enter(&mut game, "rrry", "30");
    game.expect("1 code is still possible").expect_no("probe");

    let mut game = Driver::ascii(Launch::Menu);
    game.choose("Mastermind").press("Right Right Down Down Right Enter");
    enter(&mut game, "rrrb", "30");
    enter(&mut game, "rrrg", "30");
    game.expect("4 codes").expect("This is a probe");
}

#[test]
fn a_conflict_names_every_row_that_may_be_wrong_and_tab_visits_only_those() {
    let size = Preset::Classic.rules().size();
    let answers = [(1, 0), (1, 0), (0, 1), (2, 2), (1, 3)];
    let mut game = Driver::ascii(Launch::Menu);
    game.press("m Right Right Down Down Right Enter");
    let mut guesses = Vec::new();
    for (perfect, other) in answers {
        guesses.push(Preset::Classic.rules().parse_code(&row(&game, guesses.len() + 1)).unwrap());
        game.press(&format!("{perfect}{other} Enter"));
    }
    let fits = |code, row: usize| {
        let answer = score(code, guesses[row]);
        (answer.perfect(), answer.other()) == answers[row]
    };
    let may_be_wrong =
        |&wrong: &usize| size.codes().any(|code| (0..5).all(|row| row == wrong || fits(code, row)));
    let suspects: Vec<usize> = (0..5).filter(may_be_wrong).map(|row| row + 1).collect();
    assert!(suspects.contains(&2) && suspects.len() < 5, "{suspects:?}");

    game.expect_no("Correct the answer");
    for number in 1..=5 {
        assert_eq!(row(&game, number).starts_with('!'), suspects.contains(&number));
    }
    for key in ["Tab", "Enter"] {
        for number in &suspects {
            game.press(key).expect(&format!("Is row {number}'s answer right?"));
        }
    }
    while !game.shows("Is row 2's") {
        game.press("Tab");
    }
    game.press("01 Enter").expect_no("conflict").expect("Guess 6");
}

#[test]
fn two_wrong_answers_are_told_apart_from_one() {
    let mut game = asking("");
    enter(&mut game, "rrrr", "10");
    enter(&mut game, "rrrr", "10");
    enter(&mut game, "rrrr", "10");
    enter(&mut game, "rrrr", "20");
    game.expect("Row 4 may be wrong").press("PgUp 30 Enter").expect("At least 2 are wrong");
}

#[test]
fn help_at_a_real_board_has_its_own_name_and_words_and_keeps_them_over_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Driver::at_home(home.path());
    game.press("m Right Right Right").expect("Real board helper").press("Enter");
    game.expect("Play this guess on your board").expect_no("Think of a code");
    enter(&mut game, "yyyy", "10");
    drop(game);

    let mut game = Driver::at_home(home.path());
    game.choose("Continue: Real board helper").expect("108 codes");
    game.press("n Enter").expect("Play this guess on your board");
    game.press("Esc m").expect("Real board helper");
}
