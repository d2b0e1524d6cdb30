//! Each variant of Mastermind, played to its end by keys.

use pegfall::app::{Launch, TerminalRequest};
use pegfall::rules::mastermind::{FeedbackKind, PegNames, Preset, Rules};
use tempfile::tempdir;

use crate::breaker::asking;
use crate::driver::{Driver, mastermind};
use crate::mastermind::row;
use crate::online::Friends;

/// From the first row of any form with the rules at its end.
const PER_PEG: &str = "Up Up Right Down Down";
const DIGITS: &str = "Up Right Down";

fn per_peg(rules: Rules) -> Rules {
    rules.with_feedback(FeedbackKind::PerPeg)
}

/// Whether the screen has `text`, spaces aside.
fn has(app: &Driver, text: &str) -> bool {
    app.text().replace(' ', "").contains(text)
}

/// Plays what the hints say until the game is over, and counts the guesses.
fn follow_hints(app: &mut Driver) -> usize {
    let play_one = |_: &usize| {
        while !app.key_bar().contains("use it") {
            app.press("t");
        }
        app.press("t Enter").shows("Solved in")
    };
    (1..12).find(play_one).unwrap()
}

#[test]
fn bulls_and_cows_is_in_digits_in_the_game_its_hints_and_its_review() {
    let mut game = Driver::ascii(mastermind(Preset::Bulls.rules(), "4271"));
    game.expect("4 slots . 10 digits").press("1123 Enter").expect("1 is repeated");
    game.press("Left Left Left 1234 Enter").expect("1 bull and 2 cows");
    assert!(has(&game, "1234*oo."));
    game.press("5690 Enter t").expect("no right digit, so there is no 5, 6, 9 or 0");
    game.press("5690 Enter 4271 Enter").expect("The code was 4271").press("v y");
    let copied = TerminalRequest::Copy("1234=1,2 5690=0,0 5690=0,0 4271=4,0".into());
    assert_eq!(game.terminal_requests(), [copied]);
}

#[test]
fn per_peg_marks_stand_by_their_pegs_and_the_count_and_the_hints_follow_them() {
    let mut game = Driver::ascii(mastermind(per_peg(Preset::Classic.rules()), "rbgy"));
    game.press("ryyo Enter").expect("1 peg right and 1 misplaced").expect_no("order means nothing");
    assert!(has(&game, "R*YoY.O."));
    // Red, then any two of red, blue, green and purple, then yellow.
    game.expect("16 codes are still possible").press("t").expect("so slot 1 is red");
    assert!(follow_hints(&mut game) <= 3);
    game.resize(120, 50)
        .press("v")
        .expect("accuracy")
        .press("Right i")
        .expect("left 16 of 1,296 codes");
}

#[test]
fn the_computer_breaks_a_code_from_marks_and_a_wrong_mark_is_found() {
    let rules = per_peg(Preset::Starter.rules());
    let secret = rules.parse_code("ygyb").unwrap();
    let begin = || {
        let mut game = Driver::ascii(Launch::Menu);
        game.choose("Mastermind").press("Right Right").press(PER_PEG).press("Enter");
        game
    };
    let mut game = begin();
    let solved_in = (1..5).find(|&number| {
        let answer = rules.answer(secret, rules.parse_code(&row(&game, number)).unwrap());
        game.press(&format!("{answer} Enter"));
        answer.perfect() == 4
    });
    game.expect(&format!("Solved in {} guess", solved_in.unwrap()));

    let mut game = begin();
    game.press("# rrbb Enter 0 2 0 0 Enter");
    assert!(has(&game, "RoR.B.B."), "the left of two twins takes the mark");
    game.press("# rrrr Enter 1 Enter").expect("Row 1 or 2 may be wrong");
    game.press("f ggrg Enter").expect("Row 2 was wrong: its marks are . . * .");
    game.press("Enter").expect_no("was wrong").press("u u").expect("Guess 1");
}

#[test]
fn an_answer_is_typed_or_pasted_as_people_write_it() {
    for keys in [
        "1A2B",
        "BWW",
        "+--",
        "-+-",
        "rww",
        "🟨🟩⬛🟨",
        "1 Space black Space 2 Space white",
        "2 Space cows, 1bull",
        "1 2",
    ] {
        let mut game = asking("");
        game.press("# rbgy Enter").press(keys).press("Enter").expect("Guess 2");
        assert!(has(&game, "RBGY*oo."), "{keys}\n{}", game.text());
    }
    for text in ["+--", "One digit is well placed and two are misplaced.\n"] {
        let mut game = asking("");
        game.press("# rbgy Enter").paste(text).press("Enter");
        assert!(has(&game, "RBGY*oo."), "{text}");
    }
    let mut game = asking("");
    game.press("# rbgy Enter 2B Enter").expect("2B is ambiguous").press("Esc").expect("Guess 1");
    game.paste("2B").expect("2B is ambiguous").paste("2 bulls\n").press("Enter");
    assert!(has(&game, "RBGY**.."));
}

#[test]
fn the_evil_codemaker_is_continued_beaten_in_five_by_the_hints_and_reviewed_without_luck() {
    let home = tempdir().unwrap();
    let mut app = Driver::at_home(home.path());
    app.press("m Left Down Right Enter").expect("Evil . Classic").press("1122 Enter");
    let before = app.expect("256 codes").text();
    drop(app);

    let mut app = Driver::at_home(home.path());
    assert_eq!(app.press("Enter").text(), before);
    assert_eq!(follow_hints(&mut app), 4);
    app.expect("You left it no code but").press("v").expect("The codemaker was evil");
    app.expect("accuracy 100%");
    app.press("Right i").expect("evil codemaker's answer left 256").expect_no("luck");
    app.press("Esc Esc n 1111 Enter f Enter").expect("It had hidden no code");
}

#[test]
fn own_colors_are_remembered_and_a_game_keeps_those_that_it_began_with() {
    let home = tempdir().unwrap();
    let mut app = Driver::at_home(home.path());
    app.choose("Settings").press("Up Up Up Up pink").expect("Not saved yet");
    app.paste(", Black, blue, teal, light green").press("Esc");
    drop(app);

    let mut app = Driver::at_home(home.path());
    app.press("m")
        .expect("My colors")
        .press("Right Down Down Down Right Enter")
        .expect("5 colors")
        .expect("light-green");
    app.press("/ teal Space black Space b Space pink Enter")
        .expect("could be black (k) or blue (u)");
    app.press("Esc 4231 Enter pkuu Enter");
    assert!(has(&app, "PKUU**o."));
    app.press("Esc").choose("Settings").press("Up Up Up Up C-u Esc");
    drop(app);

    let mut app = Driver::at_home(home.path());
    app.press("Enter 5555 Enter t").expect("there is no light-green");
    app.press("4231 Enter").expect("The code was teal black blue pink");
    app.press("Esc m").expect_no("My colors");
}

#[test]
fn a_palette_with_too_few_colors_gives_way_in_the_form() {
    let mut app = Driver::ascii(Launch::Menu);
    app.choose("Settings").press("Up Up Up Up").paste("a b c d e f").press("Esc m Down");
    app.expect("My colors").press("Right Right").expect("Classic").expect("My colors");
    app.press("Right").expect("Super").expect_no("My colors");
    app.press("Right").expect("Bulls").expect("Digits").press("Right").expect("My colors");
}

#[test]
fn a_match_and_a_challenge_have_the_variant_at_both_ends() {
    let mut friends = Friends::new(&format!("Right {PER_PEG} {DIGITS}"));
    friends.ada("1234 Enter").bo("1355 Enter");
    assert!(has(&friends.ada, "1*3o5.5.") && has(&friends.bo, "1*3o5.5."));
    friends.bo("1234 Enter").expect("The code was 1234", "broke it in 2 guesses");

    let mut ada = Driver::ascii(Launch::Menu);
    ada.press("Down Down Enter Up Enter").press(PER_PEG).press("Enter 1234 Enter y");
    let Some(TerminalRequest::Copy(word)) = ada.terminal_requests().pop() else {
        panic!("no word")
    };
    let mut bo = Driver::ascii(Launch::Menu);
    bo.paste(&word).expect("classic, per-peg").press("Enter 1355 Enter");
    assert!(has(&bo, "R*GoO.O."));
}

#[test]
fn the_longest_names_fit_the_smallest_screen() {
    let names = "abcdefgh".chars().map(|it| it.to_string().repeat(16)).collect::<Vec<_>>();
    let own = PegNames::Own(names.join(",").parse().unwrap());
    let mut game =
        Driver::ascii(mastermind(per_peg(Preset::Super.rules()).with_names(own), "12345"));
    game.resize(40, 16).paste(&names[3..].join(", ")).press("Enter");
    assert!(has(&game, "DoEoF.G.H."), "{}", game.text());
}

#[test]
fn a_name_that_begins_with_a_shortcut_is_typed_after_a_slash_and_gives_nothing_up_without_it() {
    let names = PegNames::Own("fuchsia,teal,navy,indigo".parse().unwrap());
    let mut game = Driver::ascii(mastermind(Preset::Starter.rules().with_names(names), "1234"));
    for name in ["fuchsia", "teal", "navy", "indigo"] {
        game.press("/").press(&format!("{name} Space ").repeat(4)).press("Enter");
        assert!(has(&game, &format!("{}*...", name[..1].to_uppercase().repeat(4))));
    }
    game.press("fuchsia").expect_no("You gave up").press("Esc f Enter v End Enter");
    game.expect("retry").press("fuchsia").expect_no("You gave up");
    game.press("Esc f Enter").expect("The best guess was");
}

#[test]
fn every_page_of_a_review_of_bulls_and_cows_speaks_of_digits_bulls_and_cows() {
    let mut game = Driver::ascii(mastermind(Preset::Bulls.rules(), "4271"));
    game.resize(160, 60).press("1234 Enter 5690 Enter 5612 Enter 2143 Enter 2143 Enter");
    let mut pages = vec![game.press("4217 Enter 1247 Enter 4271 Enter v").text()];
    for _ in 0..8 {
        for keys in ["Right", "s", "i", "i", "Enter t t t t", "2134 Enter", "f"] {
            pages.push(game.press(keys).text());
        }
        game.press("Esc").expect("review . guess");
    }
    assert!(pages.iter().any(|page| page.contains("cow")));
    for page in pages {
        let words: Vec<&str> = page.split(|c: char| !c.is_alphabetic()).collect();
        for word in ["perfect", "color", "colors", "red", "blue", "green", "yellow"] {
            assert!(!words.contains(&word), "{word} in\n{page}");
        }
    }
}

#[test]
fn the_computer_asks_for_bulls_and_cows_and_corrects_in_them() {
    let mut game = Driver::ascii(Launch::Menu);
    game.press("m Right Right").press(DIGITS).press("Enter Enter").expect("Type the bulls");
    game.press("# 1123 Enter 00 Enter f 1234 Enter").expect("it is 1 bull and 2 cows");
}
