//! No byte of a sequence plays a move in the real program, however the bytes arrive.

use std::path::Path;
use std::time::Duration;

use pegfall::rules::seeded_rng;
use tempfile::tempdir;

use crate::pty::{Pty, stored};
use crate::sequences;

/// Long enough for the program to read what came before by itself.
const PAUSE: Duration = Duration::from_millis(2);

/// A game with one move, on a board where every digit, `a`, `b` and `c` drop a disc.
fn game(home: &Path) -> Pty {
    let mut pty = Pty::pegfall("connect4 --size 12x9 --no-animation", home);
    pty.send("4");
    pty.expect("Yellow to move");
    pty
}

/// Opens the help, so that an `Esc` leads to the board.
fn open_help(pty: &mut Pty) {
    pty.send("?");
    pty.wait_until("the help", |pty| !pty.shows("Yellow to move"));
}

/// Plays a second move and quits. Any other key would have changed the game, or left it.
#[track_caller]
fn expect_untouched(mut pty: Pty, home: &Path, what: &[u8]) {
    pty.send("7\x03");
    assert!(pty.wait_for_exit().success());
    assert_eq!(stored(home), ["47"], "after {}", what.escape_ascii());
}

/// Checks four at a time, since each mostly waits.
fn for_each_harmless_sequence(check: fn(&[u8])) {
    let mut rng = seeded_rng(5);
    let mut all = sequences::meaningless();
    all.extend((0..30).map(|_| sequences::random_harmless(&mut rng)));
    std::thread::scope(|scope| {
        for share in all.chunks(all.len().div_ceil(4)) {
            scope.spawn(move || share.iter().for_each(|sequence| check(&sequence.bytes)));
        }
    });
}

#[test]
fn sequences_cut_at_every_point_play_no_move() {
    for_each_harmless_sequence(|bytes| {
        let home = tempdir().unwrap();
        let mut pty = game(home.path());
        for cut in 2..=bytes.len() {
            pty.send_bytes(&bytes[..cut]);
            pty.read_for(PAUSE);
            pty.send_bytes(&bytes[cut..]);
        }
        // Joined to an `Esc`, as tmux sends it.
        open_help(&mut pty);
        pty.send_bytes(&[b"\x1b", bytes].concat());
        // Cut behind the first byte, until that has been taken for `Esc`.
        pty.expect("Yellow to move");
        open_help(&mut pty);
        pty.send("\x1b");
        pty.expect("Yellow to move");
        pty.send_bytes(&bytes[1..]);
        expect_untouched(pty, home.path(), bytes);
    });
}

#[test]
fn sequences_that_trickle_in_play_no_move() {
    for_each_harmless_sequence(|bytes| {
        let home = tempdir().unwrap();
        let mut pty = game(home.path());
        for byte in bytes {
            pty.send_bytes(&[*byte]);
            pty.read_for(PAUSE);
        }
        // On a busy machine the first pause can be long enough for an `Esc`, so no move follows.
        pty.send("\x03");
        assert!(pty.wait_for_exit().success());
        assert_eq!(stored(home.path()), ["4"], "after {}", bytes.escape_ascii());
    });
}

#[test]
fn esc_and_an_arrow_are_those_two_keys_and_a_split_letter_is_one() {
    let home = tempdir().unwrap();
    let mut pty = game(home.path());
    // Down drops in the cursor's column, and `и` is where `b` is.
    pty.send("?\x1b\x1b[B\x1b[C\x1bOM");
    for byte in "и".bytes() {
        pty.send_bytes(&[byte]);
        pty.read_for(PAUSE);
    }
    pty.expect_stored(home.path(), "445b");
}

#[test]
fn ctrl_c_gets_through_a_sequence_or_a_paste_that_never_ends() {
    for start in ["\x1b[", "\x1b]52;c;12", "\x1b[200~123"] {
        let home = tempdir().unwrap();
        let mut pty = game(home.path());
        pty.send(start);
        pty.read_for(PAUSE);
        pty.send("\x03");
        assert!(pty.wait_for_exit().success());
        assert_eq!(stored(home.path()), ["4"]);
    }
}

#[test]
fn a_resize_is_drawn_after_a_key_that_means_nothing_and_inside_a_sequence() {
    for bytes in ["\x1b[E", "\x1b[<35;"] {
        let home = tempdir().unwrap();
        let mut pty = game(home.path());
        pty.send(bytes);
        pty.read_for(PAUSE);
        pty.resize(30, 10);
        pty.expect("Too small");
    }
}
