//! What holds on every screen: the menu, small terminals, color depths and names.

use std::collections::HashSet;

use pegfall::app::{ColorDepth, Launch, Options, TerminalRequest};
use pegfall::rules::mastermind::{Preset, Rules};
use ratatui::style::Color;

use crate::driver::{Driver, PERSON, connect_four, mastermind, named};

fn in_depth(depth: ColorDepth, launch: Launch) -> Driver {
    Driver::with(launch, Options { depth, ..Options::default() }, None)
}

fn ten_colors() -> Rules {
    Rules::new(Preset::Bulls.rules().size(), None).unwrap()
}

fn both_games() -> [Launch; 3] {
    [Launch::Menu, connect_four("7x6", "4453", [PERSON, PERSON]), mastermind(ten_colors(), "1234")]
}

#[test]
fn both_games_are_kept_when_left_for_the_menu() {
    let mut app = Driver::ascii(connect_four("7x6", "445", [named("Ann"), named("Bo")]));
    let four = app.press("Left u").text();
    app.press("Esc").choose("Mastermind").press("Enter 1122 Enter 34");
    let pegs = app.text();
    insta::assert_snapshot!("menu", app.press("Esc").text());
    assert_eq!(app.press("Enter").text(), pegs, "Enter leads back");
    assert_eq!(app.press("Esc").choose("Continue Connect Four").text(), four);
}

#[test]
fn a_finished_game_is_not_offered() {
    Driver::ascii(connect_four("7x6", "121212", [PERSON, PERSON]))
        .press("1 Esc")
        .expect_no("Continue");
}

#[test]
fn the_directions_have_an_example_and_the_keys() {
    let mut app = Driver::ascii(mastermind(Preset::Starter.rules(), "rrrr"));
    insta::assert_snapshot!("directions", app.press("?").text());
    app.resize(40, 16).expect_no("Redraw").press("PgDn PgDn PgDn PgDn PgDn").expect("Redraw");
    app.press("Esc").expect("Find the code");
}

#[test]
fn a_terminal_that_is_too_small_only_quits() {
    let mut app = Driver::ascii(connect_four("7x6", "44", [PERSON, PERSON]));
    let before = app.text();
    app.resize(30, 10).expect("more room").press("1 Enter u Esc").paste("4");
    assert_eq!(app.press("q").terminal_requests(), [TerminalRequest::Quit]);
    assert_eq!(app.resize(80, 24).text(), before);
}

#[test]
fn each_depth_keeps_to_its_colors() {
    type Rule = fn(Color) -> bool;
    let allowed: [(ColorDepth, Rule); 4] = [
        (ColorDepth::None, |_| false),
        (ColorDepth::Ansi16, |color| !matches!(color, Color::Rgb(..) | Color::Indexed(_))),
        (ColorDepth::Ansi256, |color| matches!(color, Color::Indexed(_))),
        (ColorDepth::TrueColor, |color| matches!(color, Color::Rgb(..))),
    ];
    for (depth, is_allowed) in allowed {
        for launch in both_games() {
            let buffer = in_depth(depth, launch).buffer();
            let mut used: HashSet<Color> =
                buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]).collect();
            assert!(used.remove(&Color::Reset), "text keeps the terminal's own colors");
            assert_eq!(used.is_empty(), depth == ColorDepth::None);
            assert!(used.into_iter().all(is_allowed), "{depth:?}");
        }
    }
}

#[test]
fn all_ten_pegs_differ_at_every_depth() {
    for depth in [ColorDepth::Ansi16, ColorDepth::Ansi256, ColorDepth::TrueColor] {
        let rules = ten_colors();
        let app = in_depth(depth, mastermind(rules, "1234"));
        let buffer = app.buffer();
        let names = rules.size().palette().iter().map(|color| app.find(&format!("  {color}")));
        assert_eq!(names.map(|(x, y)| buffer[(x, y)].bg).collect::<HashSet<_>>().len(), 10);
    }
}

#[test]
fn without_color_the_players_differ_in_shape() {
    insta::assert_snapshot!(
        "no_color",
        in_depth(ColorDepth::None, connect_four("7x6", "4453", [PERSON, PERSON])).text()
    );
}

#[test]
fn names_are_cut_by_width_and_never_hold_controls() {
    let mut app = Driver::new(Launch::Menu);
    app.press("Enter Down").paste("A\u{1b}[31m\u{9b}q\u{202e}").expect("A[31mq_");
    app.paste(&"x".repeat(59)).expect("at most 64 characters").press("C-u").paste(&"漢".repeat(64));
    app.press("Enter").resize(40, 16).expect("… to move");
    assert!(app.text().contains("0–0"), "the tally keeps its place");
}

#[test]
fn control_keys_work_in_a_text_field_where_q_is_text() {
    let mut app = Driver::new(Launch::Menu);
    let terminal_requests =
        app.press("Enter Down q? C-l C-z C-c").expect("q?_").terminal_requests();
    assert_eq!(
        terminal_requests,
        [TerminalRequest::Redraw, TerminalRequest::Suspend, TerminalRequest::Quit]
    );
}

#[test]
fn with_the_mouse_off_clicks_do_nothing() {
    let mut app = Driver::new(Launch::Menu);
    app.click("Settings").click("Mouse").press("Right Esc");
    assert!(!app.app.wants_mouse());
    app.click("q quit");
    assert_eq!(app.terminal_requests(), []);
}
