//! The terminal's cursor, which a screen reader follows.

use crate::pty::Pty;

/// Waits until the cursor rests at the start of these words.
#[track_caller]
fn expect_at(pty: &mut Pty, words: &str) {
    pty.wait_until(words, |pty| {
        let (row, column) = pty.screen().cursor_position();
        let rest = pty.screen().rows(column, 80).nth(row.into()).unwrap_or_default();
        pty.output.ends_with(b"\x1b[?25l") && rest.starts_with(words)
    });
}

#[test]
fn the_cursor_rests_on_the_entry_and_on_the_column_however_the_board_is_drawn() {
    for graphics in ["off", "kitty", "sixel"] {
        let home = tempfile::tempdir().unwrap();
        let mut pty = Pty::pegfall(&format!("connect4 --graphics {graphics}"), home.path());
        expect_at(&mut pty, "4");
        pty.send("\x1b[D");
        expect_at(&mut pty, "3");
        pty.send("\rn");
        expect_at(&mut pty, "Leave this game");
    }
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::pegfall("", home.path());
    expect_at(&mut pty, "▸ Connect Four");
    pty.send("\x1b[B");
    expect_at(&mut pty, "▸ Mastermind");
}
