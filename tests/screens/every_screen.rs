//! Every screen, in its main states, at every kind of size.

use pegfall::app::{ColorDepth, Launch, Options};

use crate::driver::Driver;
use crate::keymap::{check_key_bar, check_meanings};
use crate::tour::SCREENS;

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
