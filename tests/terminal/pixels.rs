//! Real pixels: who is sent them, what they show, and what is left of them.

use std::path::Path;
use std::time::Duration;

use tempfile::tempdir;

use crate::glass::{BACKGROUND, CELL, Glass, Pixels};
use crate::pty::{PEGFALL, Pty, command, stored};

/// What a terminal answers to the first round of questions, and to any second.
type Answers = [&'static str; 2];

const KITTY: Answers = [
    "\x1b[2;2R\x1bP>|kitty(0.40.0)\x1b\\\x1b[6;16;8t\x1b[4;384;640t\x1b[?62;c",
    "\x1b_Gi=31;OK\x1b\\\x1b[?62;c",
];
const XTERM: Answers = [
    "\x1b[2;2R\x1bP>|XTerm(390)\x1b\\\x1b[6;16;8t\x1b[?63;1;2;4;6c",
    "\x1b]11;rgb:1414/1616/1c1c\x1b\\\x1b[?1;0;256S\x1b[?63;1;2;4;6c",
];
const ITERM2: Answers = [
    "\x1b[2;2R\x1bP>|iTerm2 3.5.0\x1b\\\x1b[4;384;640t\x1b[?62;4c",
    "\x1b_Gi=31;OK\x1b\\\x1b[?62;4c",
];
/// Each with what its images start with.
const TERMINALS: [(Answers, &str); 3] =
    [(KITTY, "\x1b_Ga=t"), (XTERM, "\x1bP0;1q"), (ITERM2, "\x1b]1337;File=")];

const END_OF_ROUND: &str = "\x1b[c";
const GAME: &str = "connect4 --moves 4453";

fn count(pty: &Pty, sequence: &str) -> usize {
    String::from_utf8_lossy(&pty.output).matches(sequence).count()
}

fn has_images(pty: &Pty) -> bool {
    TERMINALS.iter().any(|(_, start)| count(pty, start) > 0)
}

/// Answers each round when it has been asked, by `send`.
fn answer_with(pty: &mut Pty, answers: Answers, mut send: impl FnMut(&mut Pty, &[u8])) {
    for (round, bytes) in (1..).zip(answers).filter(|(_, bytes)| !bytes.is_empty()) {
        pty.wait_until("the questions", |pty| count(pty, END_OF_ROUND) >= round);
        send(pty, bytes.as_bytes());
    }
}

fn with_pixels(args: &str, home: &Path, answers: Answers) -> Pty {
    let mut pty = Pty::pegfall(args, home);
    answer_with(&mut pty, answers, Pty::send_bytes);
    pty.wait_until("an image", |pty| has_images(pty));
    pty
}

fn pixels(pty: &mut Pty) -> Pixels {
    pty.wait_for_end_of_frame();
    Glass::after(&pty.output).pixels()
}

/// How many pixels of either picture are clearly of another color in the other.
fn differences(first: &Pixels, second: &Pixels) -> usize {
    let differs = |at: &&(usize, usize)| {
        let [one, other] = [first, second].map(|pixels| pixels.get(at).unwrap_or(&BACKGROUND));
        (0..3).any(|part| one[part].abs_diff(other[part]) > 56)
    };
    first.keys().chain(second.keys().filter(|at| !first.contains_key(at))).filter(differs).count()
}

/// The picture of a new program, which has no past to leave anything behind.
fn fresh(args: &str, answers: Answers) -> Pixels {
    let home = tempdir().unwrap();
    pixels(&mut with_pixels(&format!("{args} --no-animation"), home.path(), answers))
}

#[track_caller]
fn expect_picture(pty: &mut Pty, wanted: &Pixels) {
    let mut seen = 0;
    pty.wait_until("the picture", |pty| {
        while pty.read() {}
        let is_new = std::mem::replace(&mut seen, pty.output.len()) != pty.output.len();
        is_new && differences(&pixels(pty), wanted) <= 8
    });
}

#[test]
fn each_terminal_gets_its_own_protocol_and_all_show_the_same_discs() {
    let pictures = TERMINALS.map(|(answers, start)| {
        let home = tempdir().unwrap();
        let mut pty = with_pixels(GAME, home.path(), answers);
        let picture = pixels(&mut pty);
        assert!(TERMINALS.iter().all(|&(_, other)| (count(&pty, other) > 0) == (other == start)));

        // A disc of the bottom row stands over its column's number.
        let (row, numbers) =
            (0..).zip(pty.screen().rows(0, 80)).find(|(_, it)| it.contains("1     2")).unwrap();
        let seen: String = ('1'..='7')
            .map(|number| {
                let x = numbers.find(number).unwrap() * CELL.0 + CELL.0 / 2;
                match picture[&(row * CELL.1 - CELL.1, x)] {
                    [180..=255, 170..=255, ..120] => 'Y',
                    [180..=255, ..140, ..140] => 'R',
                    [..40, ..40, ..80] => '.',
                    other => panic!("{other:?}"),
                }
            })
            .collect();
        assert_eq!(seen, "..YRR..");
        picture
    });
    assert_eq!(pictures[0], pictures[2]);
    assert_eq!(differences(&pictures[0], &pictures[1]), 0);
}

#[test]
fn a_fall_the_help_and_ctrl_z_leave_nothing_behind() {
    for (answers, _) in TERMINALS {
        let after_the_move = fresh("connect4 --moves 44534", answers);
        let home = tempdir().unwrap();
        let mut pty = with_pixels(GAME, home.path(), answers);
        assert!(differences(&pixels(&mut pty), &after_the_move) > 1000);
        pty.send("\x1b[D\x1b[D");
        pty.read_for(Duration::from_millis(50));
        pty.send("4");
        expect_picture(&mut pty, &after_the_move);

        pty.send("?");
        pty.wait_until("the help", |pty| !pty.shows("Yellow to move"));
        assert_eq!(pixels(&mut pty), Pixels::new());
        pty.send("\x1b");
        expect_picture(&mut pty, &after_the_move);

        // With no shell above it, it goes on at once.
        pty.send("\x1a");
        pty.wait_until("the game again", |pty| count(pty, "\x1b[?1049h") == 2);
        expect_picture(&mut pty, &after_the_move);
        let left = pty.output.windows(8).position(|it| it == b"\x1b[?1049l").unwrap();
        assert_eq!(Glass::after(&pty.output[..left]).images_held(), 0);

        pty.resize(30, 10);
        pty.expect("Too small");
        assert_eq!(pixels(&mut pty), Pixels::new());
        pty.resize(80, 24);
        expect_picture(&mut pty, &after_the_move);
        pty.send("q");
        assert!(pty.wait_for_exit().success());
        assert_eq!(Glass::after(&pty.output).images_held(), 0);
    }
}

#[test]
fn xterm_is_sent_the_whole_board_again_when_its_window_comes_back() {
    let home = tempdir().unwrap();
    let mut pty = with_pixels(GAME, home.path(), XTERM);
    let board = pixels(&mut pty);
    assert_eq!(count(&pty, "\x1b[?1004h"), 1);
    pty.output.clear();
    pty.send("\x1b[O\x1b[I");
    expect_picture(&mut pty, &board);
    pty.send("q");
    pty.wait_for_exit();
    assert_eq!(count(&pty, "\x1b[?1004l"), 1);
}

#[test]
fn pegs_that_come_and_go_leave_nothing_behind() {
    for (answers, _) in TERMINALS {
        let home = tempdir().unwrap();
        let mut pty = with_pixels("mastermind --no-animation", home.path(), answers);
        let empty = pixels(&mut pty);
        pty.send("123");
        pty.wait_until("pegs", |pty| differences(&pixels(pty), &empty) > 2500);
        pty.send("\x7f\x7f\x7f");
        expect_picture(&mut pty, &empty);
    }
}

#[test]
fn a_notice_covers_the_picture_until_it_goes() {
    for (answers, _) in TERMINALS {
        let home = tempdir().unwrap();
        std::fs::write(home.path().join("settings.toml"), "theme = 'pink'").unwrap();
        let mut pty = with_pixels(GAME, home.path(), answers);
        let covered = pixels(&mut pty);
        let is_banner =
            |row: &u16| pty.screen().cell(*row, 0).unwrap().bgcolor() != vt100::Color::Default;
        let banner = (0..24).take_while(is_banner).count();
        assert!(banner > 1 && covered.keys().all(|&(y, _)| y >= banner * CELL.1));
        pty.send("z");
        expect_picture(&mut pty, &fresh(GAME, answers));
    }
}

#[test]
fn a_move_sends_only_what_changed_and_then_nothing() {
    for (answers, _) in TERMINALS {
        let home = tempdir().unwrap();
        let mut pty = with_pixels(&format!("{GAME} --no-animation"), home.path(), answers);
        pty.wait_for_end_of_frame();
        let first = pty.output.len();
        pty.send("4");
        pty.expect("Yellow to move");
        pty.wait_for_end_of_frame();
        assert!(pty.output.len() - first < first / 3, "{first}, then {}", pty.output.len());
        pty.wait_until("a quiet second", |pty| {
            let before = pty.output.len();
            pty.read_for(Duration::from_secs(1));
            pty.output.len() == before
        });
    }
}

#[test]
fn keys_are_played_while_the_terminal_takes_nothing() {
    let home = tempdir().unwrap();
    let mut pty = Pty::spawn(command(PEGFALL, "connect4 --graphics sixel", home.path()), 200, 60);
    pty.wait_until("the start", |pty| count(pty, "\x1b[2J") > 0);
    pty.send("4453");
    // Nothing more is read, so the first picture is still on its way.
    for _ in 0..3000 {
        if stored(home.path()) == ["4453"] {
            assert!(!pty.output.ends_with(b"\x1b[?25l"));
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("the keys waited");
}

#[test]
fn in_doubt_there_are_blocks_and_no_string_is_sent_to_a_terminal_that_may_print_it() {
    let tmux = ["\x1bP>|tmux 3.5\x1b\\\x1b[6;16;8t\x1b[?1;2;4c", ""];
    let few_colors = [XTERM[0], "\x1b[?1;0;16S\x1b[?63;4c"];
    let refusing = [KITTY[0], "\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\\x1b[?62;c"];
    let only_first = |answers: Answers| [answers[0], ""];
    for (name, variable, flags, answers) in [
        ("no answer", None, "", ["", ""]),
        ("mosh", None, "", ["\x1b[2;2R\x1b[?62c", ""]),
        ("Terminal.app", None, "", ["\x1b[2;2R\x1b[4;384;640t\x1b[?1;2c", ""]),
        ("tmux behind ssh", None, "", tmux),
        ("16 colors", None, "", few_colors),
        ("a refusal", None, "", refusing),
        ("tmux", Some(("TMUX", "/tmp/tmux")), "", only_first(KITTY)),
        ("screen", Some(("TERM", "screen-256color")), "", only_first(XTERM)),
        ("the Linux console", Some(("TERM", "linux")), "", only_first(KITTY)),
        ("no color", Some(("NO_COLOR", "1")), "--graphics kitty", only_first(KITTY)),
        ("off", None, "--graphics off", only_first(KITTY)),
        ("ascii", None, "--ascii --graphics sixel", ["", ""]),
    ] {
        let home = tempdir().unwrap();
        let mut game = command(PEGFALL, &format!("{GAME} {flags}"), home.path());
        variable.iter().for_each(|(name, value)| game.env(name, value));
        let mut pty = Pty::start(game);
        answer_with(&mut pty, answers, Pty::send_bytes);
        pty.send("4");
        pty.expect("Yellow to move");
        assert_eq!(pty.shows("▄") || pty.shows("▅"), name != "ascii", "{name}");
        pty.send("q");
        pty.wait_for_exit();
        assert!(!has_images(&pty), "{name}");
        let strings = ["\x1b_", "\x1bP", "\x1b]"].map(|start| count(&pty, start));
        assert!(!answers[1].is_empty() || strings == [0; 3], "{name}");
    }
}

#[test]
fn the_setting_names_a_protocol_and_the_flag_wins() {
    for (flag, start) in [("", "\x1b]1337;File="), ("--graphics KITTY", "\x1b_Ga=t")] {
        let home = tempdir().unwrap();
        std::fs::write(home.path().join("settings.toml"), "graphics = 'iTerm2'").unwrap();
        let mut pty = Pty::pegfall(&format!("{GAME} {flag}"), home.path());
        pty.wait_for_end_of_frame();
        assert!(count(&pty, start) > 0, "{flag}");
    }
}

#[test]
fn answers_cut_at_any_point_are_understood_and_are_no_keys() {
    for (answers, _) in TERMINALS {
        for cut in 1..answers[0].len() {
            let home = tempdir().unwrap();
            // Every digit, `a`, `b` and `c` would drop a disc, and `Esc` would leave the game.
            let mut pty = Pty::pegfall("connect4 --size 12x9 --no-animation", home.path());
            answer_with(&mut pty, answers, |pty, bytes| {
                let (start, rest) = bytes.split_at(cut.min(bytes.len()));
                pty.send_bytes(start);
                // Behind an `ESC`, it is long enough to make the key of it at any other time.
                pty.read_for(Duration::from_millis(if start.ends_with(b"\x1b") { 80 } else { 3 }));
                pty.send_bytes(rest);
            });
            pty.wait_until("an image", |pty| has_images(pty));
            pty.send("7\x03");
            assert!(pty.wait_for_exit().success());
            assert_eq!(stored(home.path()), ["7"], "at {cut}");
        }
    }
}

#[test]
fn late_and_wrong_answers_are_no_keys() {
    let wrong: [&[u8]; 7] = [
        b"\x1b[6;0;0t\x1b[4;99999999;1t\x1b[6;9000;9000t\x1b[?62;4c",
        b"\x1bP>|1234\x1b[?1;2c\x1b[?1;2c\x1b[?1;2c",
        b"\x90>|a1b2\x9c\x9d11;rgb:12/34/56\x9c\x9fGi=31;OK\x9c\x9b?62c",
        b"\x1b]11;rgb://\x07\x1b]11;rgb:123456/z/\xff\x07\x1b[?c",
        b"\x1b_G123\x1b\\\x1b[?1;0;0S\x1b[12;34R\x1b[t",
        b"\x1b[>0q\x1b[16t\x1b[14t\x1b[c",
        KITTY[0].as_bytes(),
    ];
    for bytes in wrong {
        let home = tempdir().unwrap();
        let mut pty = Pty::pegfall("connect4 --size 12x9 --no-animation", home.path());
        pty.send("4");
        pty.expect("Yellow to move");
        pty.send_bytes(bytes);
        pty.send("7\x03");
        assert!(pty.wait_for_exit().success());
        assert_eq!(stored(home.path()), ["47"], "after {}", bytes.escape_ascii());
    }
}

#[test]
fn where_symbols_are_wide_none_is_sent() {
    use unicode_width::UnicodeWidthStr;
    for args in [GAME, "mastermind", "connect4 analyze 4453", ""] {
        let home = tempdir().unwrap();
        let mut pty = Pty::pegfall(args, home.path());
        let is_narrow =
            |pty: &Pty| pty.screen().rows(0, 80).all(|row| row.width() == row.width_cjk());
        assert!(!is_narrow(&pty));
        // Until the terminal has said so, no cell is reached by writing such a symbol.
        pty.wait_for_end_of_frame();
        assert_eq!(count(&pty, "▅"), count(&pty, "▅\x1b["));
        pty.send("\x1b[2;3R\x1b[?62c");
        pty.wait_until("narrow symbols", |pty| is_narrow(pty) && pty.shows("? help"));
    }
}
