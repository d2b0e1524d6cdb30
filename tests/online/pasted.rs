//! An invitation that is pasted into the menu of a real program.

use tempfile::tempdir;

use crate::binaries::{host, play};
use crate::pty::Pty;

#[test]
fn an_invitation_joins_whether_or_not_the_terminal_marks_the_paste() {
    for (start, end) in [("\x1b[200~", "\x1b[201~"), ("", "")] {
        let [ada_home, bo_home] = [tempdir().unwrap(), tempdir().unwrap()];
        let (mut ada, invitation) = host("connect4", ada_home.path());
        let mut bo = Pty::pegfall("--no-animation", bo_home.path());
        bo.send(&format!("{start}{}{end}", invitation.trim()));
        bo.expect("It is whole");
        bo.send("\r");
        play(&mut ada, &mut bo, "1212121");
        bo.expect("Ada wins");
        bo.expect_stored(bo_home.path(), "1212121");
    }
}
