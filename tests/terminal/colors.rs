//! Terminals with few colors.

use std::collections::BTreeSet;

use pegfall::rules::mastermind::Color;
use tempfile::tempdir;

use crate::pty::{PEGFALL, Pty, command};

const THEMES: [&str; 3] = ["classic", "high-contrast", "color-blind"];

/// A whole frame of `args`, at a size in columns and rows.
fn frame(term: &str, theme: &str, args: &str, size: (u16, u16)) -> Pty {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), format!("theme = {theme:?}")).unwrap();
    let mut game = command(PEGFALL, &format!("{args} --no-animation"), home.path());
    game.env("TERM", term);
    game.env("COLORTERM", "truecolor");
    let mut pty = Pty::spawn(game, size.0, size.1);
    pty.expect("? help");
    pty.wait_for_end_of_frame();
    pty
}

#[test]
fn sixteen_colors_are_sent_in_their_own_sequences() {
    for (term, flag) in [("xterm-256color", "--color 16"), ("linux", "")] {
        let pty = frame(term, "classic", &format!("connect4 --moves 4453 {flag}"), (80, 24));
        let output = String::from_utf8_lossy(&pty.output);
        assert!(!output.contains("38;") && !output.contains("48;"), "{output:?}");
        // The blue board, with a red disc and a bright yellow one.
        assert!(colors_on(&pty, term == "linux").is_superset(&[4, 1, 11].into()));
    }
}

/// The colors that fill at least half a cell somewhere. The Linux console drops the brightness of a
/// background.
fn colors_on(pty: &Pty, is_console: bool) -> BTreeSet<u8> {
    let (rows, cols) = pty.screen().size();
    let mut colors = BTreeSet::new();
    for row in 0..rows.get() {
        for col in 0..cols.get() {
            let cell = pty.screen().cell(row, col).unwrap();
            if let vt100::Color::Idx(ink) = cell.fgcolor()
                && ["█", "▀", "▄"].contains(&cell.contents())
            {
                colors.insert(if is_console && cell.bold() { ink | 8 } else { ink });
            }
            if let vt100::Color::Idx(ground) = cell.bgcolor()
                && cell.contents() != "█"
            {
                colors.insert(if is_console { ground % 8 } else { ground });
            }
        }
    }
    colors
}

/// The color that the Linux console shows behind a peg's letter, and that of the letter.
fn look_of_peg(pty: &Pty, color: Color) -> [u8; 2] {
    let name = format!(" {color}");
    let mut rows = (0..).zip(pty.screen().rows(0, 200));
    let (row, text) = rows.find(|(_, text)| text.contains(&name)).unwrap();
    let name_column = text[..text.find(&name).unwrap()].chars().count() as u16;
    let letter = pty.screen().cell(row, name_column - 2).unwrap();
    assert_eq!(letter.contents(), color.letter().to_ascii_uppercase().to_string());
    let vt100::Color::Idx(ink) = letter.fgcolor() else { panic!("{color} has no color") };
    let ground = if let vt100::Color::Idx(ground) = letter.bgcolor() { ground % 8 } else { 0 };
    [ground, if letter.bold() { ink | 8 } else { ink }]
}

#[test]
fn on_the_linux_console_ten_pegs_differ_and_sockets_show() {
    for theme in THEMES {
        for flags in ["", "--color 16", "--ascii"] {
            let pty = frame(
                "linux",
                theme,
                &format!("mastermind --colors 10 --guesses 10 {flags}"),
                (80, 24),
            );
            let looks = BTreeSet::from(Color::ALL.map(|color| look_of_peg(&pty, color)));
            assert_eq!(looks.len(), 10, "{theme} {flags}");
            assert!(looks.iter().all(|[ground, ink]| ground != ink));
        }
        // An empty socket is a gray dot on the black tray.
        let pty = frame("linux", theme, "mastermind --preset classic --guesses 4", (160, 48));
        let cells = (0..48).flat_map(|row| (0..160).map(move |col| (row, col)));
        let cells = cells.map(|(row, col)| pty.screen().cell(row, col).unwrap());
        let is_light = |color| matches!(color, vt100::Color::Idx(7 | 15));
        let sockets = cells.filter(|cell| cell.contents() == "·" && is_light(cell.fgcolor()));
        assert_eq!(sockets.count(), 16, "{theme}");
    }
}

#[test]
fn on_the_linux_console_yellow_discs_are_not_brown_and_the_cursor_shows() {
    const BROWN: u8 = 3;
    for theme in THEMES {
        let colors = colors_on(&frame("linux", theme, "connect4 --moves 44533", (120, 40)), true);
        let has_red = colors.contains(&1) || colors.contains(&9);
        // Black holes, the blue board, the cyan cursor and bright yellow.
        assert!(has_red && colors.is_superset(&[0, 4, 6, 11].into()), "{theme}: {colors:?}");
        assert!(!colors.contains(&BROWN), "{theme}: {colors:?}");
    }
}
