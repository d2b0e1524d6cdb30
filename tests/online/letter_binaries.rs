//! Two real programs that play by letter, in any build.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::pty::{Pty, stored};

/// Runs the program for one move, and returns the letter that it leaves in its file.
fn one_move(args: &str, column: char, home: &Path) -> String {
    let mut pty = Pty::pegfall(&format!("{args} --invitation-file letter --no-animation"), home);
    pty.expect("Your move");
    pty.send(&column.to_string());
    pty.expect("copy letter");
    // Signals use a pair of local sockets, so only the tables of the network are looked at.
    for table in ["tcp", "tcp6", "udp", "udp6"] {
        let rows =
            fs::read_to_string(format!("/proc/{}/net/{table}", pty.pid())).unwrap_or_default();
        let open = fs::read_dir(format!("/proc/{}/fd", pty.pid())).into_iter().flatten().flatten();
        for target in open.flat_map(|it| fs::read_link(it.path())) {
            let mut inodes = rows.lines().filter_map(|row| row.split_whitespace().nth(9));
            assert!(!inodes.any(|inode| target == Path::new(&format!("socket:[{inode}]"))));
        }
    }
    pty.send("q");
    assert!(pty.wait_for_exit().success());
    fs::read_to_string(home.join("letter")).unwrap().trim().to_owned()
}

#[test]
fn a_game_goes_from_command_to_command_with_no_socket() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let mut letter = one_move("host connect4 --by-letter --name Ada", '1', homes[0].path());
    for (column, home) in "212121".chars().zip(homes.iter().cycle().skip(1)) {
        assert!(letter.len() <= 60, "{letter}");
        letter = one_move(&format!("join {letter}"), column, home.path());
    }
    let mut guest = Pty::pegfall(&format!("join {letter}"), homes[1].path());
    guest.expect("Ada wins");
    guest.expect_stored(homes[1].path(), "1212121");
    assert_eq!(stored(homes[0].path()), ["1212121"]);
}
