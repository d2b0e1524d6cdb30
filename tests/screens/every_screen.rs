//! Every screen, in its main states, at every kind of size.

use pegfall::app::{ColorDepth, Launch, Options};

use crate::driver::Driver;
use crate::keymap::{check_key_bar, check_meanings};

/// The keys from the menu to a screen, and words that show that it was reached.
const SCREENS: &[(&str, &str)] = &[
    ("", "Analyze"),
    ("?", "directions and keys"),
    ("End Enter", "Settings"),
    ("c Enter 4 C-x Right Down", "Board, SVG"),
    ("C-p", "Add a player"),
    ("C-p Enter Bo Down", "until now"),
    ("c Down Down Right Down Bo", "Ctrl-N"),
    ("c", "new game"),
    ("c Enter 4 4 t Enter t t e x", "against level 2"),
    ("c Up Up Up Right Enter 4 4 t t t e x", "PopOut"),
    ("c Up Up Up Right Right Enter 4 4 t t t e x", "Connect 5"),
    ("c Down Down Right Up Up Up Up Up Right Enter 44717263 Right p v End", "pop of column 4"),
    ("End Up Up Enter * Tab Enter 4453 p", "Pop which column?"),
    ("c Down Down Right Enter 4 n", "Leave this game"),
    ("c Enter 4 n", "Resign it"),
    ("c Enter 4 x", "a loss is still rated"),
    ("c Up Up Left Left Left Left Down Right Right Right Enter 1 c x", "12×9"),
    ("c Down Down Right Enter 1212121", "Red wins"),
    ("c Down Down Right Enter 1212121 v", "to look at"),
    ("c Down Down Right Enter 1212121 v i", "Inaccuracies"),
    ("c Down Down Right Enter 1212121 v Left Left", "It does not block"),
    ("c Down Down Right Enter 1212121 v Left $", "map"),
    ("c Down Down Right Enter 1212121 v Left Left i", "Rule:"),
    ("c Down Down Right Enter 1212121 v Left Left g", "makes four"),
    ("c Down Down Right Enter 1212121 v Left Left Enter t t t", "Find a better move"),
    ("c Down Down Right Enter 1212121 v Left Left Enter 7", "Not that"),
    ("c Down Down Right Enter 1212121 Esc End Up Enter", "game 1 of 1"),
    ("c Down Down Right Enter 1212121 Esc End Up Enter Left", "No such games"),
    ("c Down Down Right Down Down Down Left Enter 12121 7", "Careful!"),
    ("c Down Down Down Left Left Enter 1 1 1 2 2 2 7 7 7 6 6 6", "Next: level"),
    ("c Enter 4 n f Esc End Up Enter %", "to play next"),
    ("End Up Up Enter", "paste a game"),
    ("End Up Up Enter 4453 Left 1 x", "variation A"),
    ("End Up Up Enter 4453 Tab Tab", "estimated chances"),
    ("End Up Up Enter 4455 i", "Threats"),
    ("End Up Up Enter 4455 s", "The best line"),
    ("End Up Up Enter / 44x Enter", "is not a column"),
    ("End Up Up Enter 4453 # Up r", "is floating"),
    ("End Up Up Enter # * Right Right Right Right Right Up Up Up Enter c ry", "lead here"),
    ("End Up Up Enter 4453 r Right", "against level"),
    ("End Up Up Enter 44 \" good", "Comment on move 2"),
    ("End Up Up Enter C-o", "Repertoire as Yellow"),
    ("End Up Up Enter C-o w", "a new card"),
    ("c Enter @", "The repertoire plays"),
    ("End Up Up Enter * Left", "6 columns, 6 rows"),
    ("End Up Up Enter * Right Right Right Right Right Up Up Up Enter", "12×9"),
    ("Down Down Down Down Down Enter", "Theme"),
    ("Down Down Down Down Down Enter Tab Up Left", "sure to win in time"),
    ("Down Down Down Down Down Enter Up Enter t Enter t", "Look at"),
    ("Down Down Down Down Down Enter Up Enter t Enter t t", "wins in 2 turns"),
    ("Down Down Down Down Down Enter Down Enter o", "counts as a hint"),
    ("Down Down Down Down Down Enter Down Enter f Enter", "The idea"),
    ("Down Down Down Down Down Enter Down Down Enter f Enter", "streak ended at 0"),
    ("Down Down Down Down Down Enter Up Right Right Enter", "to draw"),
    ("Down Down Down Down Down Enter Up Right Enter f Enter", "Suppose column"),
    ("Down Down Down Down Down Enter Tab Up Enter t Enter", "Which code fits"),
    (
        "Down Down Down Down Down Enter Tab Up Left Left Left Left Left Left Left Left Left Enter f Enter",
        "The code was",
    ),
    ("Down Down Down Down Down Enter Tab Up Left Enter rrrrr Enter", "answer it alike"),
    ("Down Down Down Down Down Enter Tab Up Right Enter f Enter", "in its own way"),
    ("Down Down Down Down Enter", "0 of 22 lessons done"),
    ("Down Down Down Down Enter Enter", "take turns"),
    ("Down Down Down Down Enter Enter Tab Tab Tab Tab 1", "Not that"),
    ("Down Down Down Down Enter Enter Tab Tab Tab Tab t t 3", "Four in a stack"),
    ("Down Down Down Down Enter End Enter", "narrow test"),
    ("Down Down Down Down Enter End Enter Tab Tab Tab Tab t 1111 Enter", "625 codes"),
    ("End Up Up Enter 4453 +", "You were"),
    ("End Up Up Enter 4455362 + Right Down Bo Enter Esc Esc Down Enter i", "0 drawn"),
    (
        "End Up Up Enter 4455362 + Right Down Bo Enter Esc Esc Down Enter i Right",
        "Their first move",
    ),
    ("End Up Up Enter 4455362 + Right Down Bo Enter Esc Esc Down Enter i Left", "Open three"),
    ("End Up Up Enter 4455362 + Right Down Bo Enter Esc Esc Down Enter % Left", "Against"),
    ("Down Down Down Enter", "Lesson: Four in a row"),
    ("Down Down Down Enter Left Down", "Break a code"),
    ("Down Down Down Enter Tab Tab Tab Tab", "Done for today"),
    ("Down Down Down Enter Tab Enter 4 f Enter Esc End", "Rating:"),
    ("Down Down Enter", "Invite a friend"),
    ("Down Down Enter Enter Right Down Down Left Up Up Up", "Repeats"),
    ("Down Down Enter Enter Enter", "Send them this invitation"),
    ("Down Down Enter Enter Enter Esc", "Continue inviting"),
    ("Down Down Enter Down Enter pegi", "cut off"),
    ("Down Down Enter Down Down Enter", "You are Red"),
    ("Down Down Enter Down Down Enter Enter 4", "not arrived"),
    ("Down Down Enter Down Down Enter Enter 4 Tab", "this letter"),
    ("Down Down Enter Down Down Enter Enter 4 nice Enter", "You: nice"),
    ("Down Down Enter Down Down Enter Enter 4 f Enter", "You have resigned"),
    ("Down Down Enter Down Down Enter Enter *", "when your friend accepts"),
    ("Down Down Enter Down Down Enter Right Enter 1234 Enter", "not arrived"),
    ("Down Down Enter Up Enter Enter 1234 Enter", "Send this word"),
    ("Down Down Enter Up Up Enter Enter 12", "hide a code"),
    ("Down Down Enter Up Up Enter Enter 1234 Enter 1234 Enter", "broke it"),
    ("Down Down Enter Up Up Enter Enter 1234 Enter 1234 Enter Tab", "Points:"),
    ("m", "Preset"),
    ("m Enter 1122 Enter t s", "Try "),
    ("m Enter 1111 Enter t 2222 Enter t i", "Hint 1 of 2"),
    ("m Enter x Right", "Cross off which"),
    ("m Down Down Left Left Left Down Left Left Left Enter red Space bl", "8 pegs"),
    ("m Enter 1122 Enter 3344 Enter f Enter v", "accuracy"),
    ("m Enter 1122 Enter 3344 Enter f Enter v i", "what the answers show"),
    ("m Enter 1111 Enter 1111 Enter f Enter v End", "It repeats guess 1"),
    ("m Enter 1111 Enter 1111 Enter f Enter v End s", "A better guess 2"),
    ("m Enter 1111 Enter 1111 Enter f Enter v End i", "The better guess"),
    ("m Enter 1111 Enter 1111 Enter f Enter v End Enter t t 1111 Enter", "try again"),
    ("m Enter 1111 Enter 1111 Enter f Enter v End Enter f", "The best guess was"),
    ("m Enter 1122 Enter 3344 Enter f Enter v End i i", "It left"),
    ("m Left Left Enter 12", "Enter the secret code"),
    ("m Right Enter 12", "hide a code"),
    ("m Right Right Right Enter", "Play this guess"),
    ("m Right Right Enter 00 Enter 30 Enter", "conflict"),
    ("m Right Right Enter 10 Enter f", "Enter your code"),
    ("m Right Right Enter 1 Space bla", "1 bla"),
    ("m Left Enter 1122 Enter t t", "Whatever the answer"),
    ("m Up Right Up Right Enter 1123 Enter x", "Cross off which digit"),
    ("m Up Up Right Up Up Up Left Left Left Enter 11223344 Enter f Enter v End", "Guess 1"),
    ("m Right Right Up Up Right Enter 12", "Marks"),
];

#[test]
fn every_screen_draws_at_any_size_with_its_title_and_keys_and_loses_nothing() {
    let plain = Options { ascii: true, depth: ColorDepth::None, ..Options::default() };
    for (keys, words) in SCREENS {
        for options in [Options::default(), plain.clone()] {
            let mut app = Driver::with(Launch::Menu, options.clone(), None);
            app.press(keys);
            assert!(options.ascii || app.shows(words), "no {words:?} in\n{}", app.text());
            if !options.ascii {
                check_key_bar(&app);
            }
            check_at_every_size(&mut app);
        }
    }
}

#[track_caller]
pub fn check_at_every_size(app: &mut Driver) {
    let before = app.buffer();
    check_meanings(app);
    let name = app.text().lines().next().unwrap().split("  ").next().unwrap().to_owned();
    for width in [0, 1, 39, 40, 41, 71, 72, 76, 133, 300] {
        for height in [0, 1, 15, 16, 17, 19, 23, 61] {
            let text = app.resize(width, height).text();
            if width >= 40 && height >= 16 {
                assert!(text.starts_with(&name) && !text.ends_with('\n'), "{text}");
                check_focus(app);
            }
        }
    }
    assert_eq!(app.resize(80, 24).buffer(), before, "{}", app.text());
}

/// The terminal's cursor has a place, and that is not the key bar.
#[track_caller]
fn check_focus(app: &Driver) {
    let (buffer, focus) = app.frame();
    let is_inside = focus.is_some_and(|at| at.y < buffer.area.height - 1);
    assert!(is_inside, "the cursor is at {focus:?} in\n{}", app.text());
}

#[test]
fn the_cursor_rests_on_what_the_next_key_acts_on() {
    for (keys, words) in [
        ("Down", "▸ Mastermind"),
        ("c", "▸ Red"),
        ("c Down Down Right Down Bo", "_ ]"),
        ("c Enter Left", "3 "),
        ("c Down Down Right Enter 4 n", "Leave this game"),
        ("c Down Down Right Enter 1212121", "Red wins"),
        ("c Down Down Right Enter 1212121 Esc End Up Enter", "▸ "),
        ("Down Down Enter", "▸ Invite"),
        ("m Enter x", "Cross off which"),
        ("m Enter re", "_"),
        ("m Right Right Enter", "Perfect [_]"),
        ("?", "How to play"),
    ] {
        let (buffer, focus) = Driver::new(Launch::Menu).press(keys).frame();
        let at = focus.unwrap();
        let rest: String = (at.x..buffer.area.width).map(|x| buffer[(x, at.y)].symbol()).collect();
        assert!(rest.starts_with(words), "{keys}: {rest}");
    }
    let mut app = Driver::new(Launch::Menu);
    let [first, second, back] =
        ["m Enter", "Right", "Left"].map(|it| app.press(it).frame().1.unwrap());
    assert!(second.x > first.x && second.y == first.y && back == first);
}
