//! The confetti for a win.

use pegfall::app::{ColorDepth, Launch, Options};
use pegfall::rules::mastermind::Preset;

use crate::driver::{Driver, PERSON, ascii, computer, connect_four, mastermind};

/// Each game, a moment after a person has won it.
fn just_won(options: &Options) -> [Driver; 2] {
    let four = (connect_four("7x6", "121212", [PERSON, PERSON]), "1");
    let code = (mastermind(Preset::Classic.rules(), "rbgy"), "rbgy Enter");
    [four, code].map(|(launch, keys): (Launch, &str)| {
        let mut app = Driver::with(launch, options.clone(), None);
        app.settle().burst(keys).wait(1100);
        app
    })
}

#[test]
fn it_covers_nothing_that_is_written_and_leaves_an_idle_screen() {
    let plain = Options { depth: ColorDepth::None, ..ascii() };
    for (width, height) in [(80, 24), (40, 16), (160, 48)] {
        for mut app in [Options::default(), plain.clone()].iter().flat_map(just_won) {
            let during = app.resize(width, height).buffer();
            let after = app.wait(1500).buffer();
            assert_eq!(app.app.next_change(), None);
            let cells = during.content.iter().zip(&after.content);
            let changed: Vec<_> = cells.filter(|(during, after)| during != after).collect();
            assert!(changed.len() > 5, "{}", app.text());
            for (during, after) in changed {
                assert!(after.symbol() == " " && during.symbol() != "?", "{during:?} on {after:?}");
            }
        }
    }
}

#[test]
fn any_key_ends_it() {
    for keys in ["z", "Enter", "Tab", "Left", "C-t", "? Esc"] {
        for mut app in just_won(&ascii()) {
            assert!(app.app.next_change().is_some());
            assert_eq!(app.burst(keys).app.next_change(), None, "{keys}");
        }
    }
}

#[test]
fn there_is_none_without_animation_or_for_the_computer() {
    let still = just_won(&Options { no_animation: true, ..ascii() });
    assert!(still.iter().all(|app| app.app.next_change().is_none()));

    let mut app = Driver::ascii(connect_four("7x6", "121212", [computer(3), PERSON]));
    app.settle().expect("Computer wins");
    assert!(app.elapsed.as_millis() < 1200, "{:?}", app.elapsed);
}
