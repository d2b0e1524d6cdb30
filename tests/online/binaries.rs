//! Two real programs on pseudo-terminals, over loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::pty::{PEGFALL, Pty, command, is_under_wine, stored};

const ON_LOOPBACK: &str = "--relay none --listen 127.0.0.1:0 --no-animation";

/// Waits for the file that `--invitation-file invitation` writes.
pub fn invitation(host: &mut Pty, home: &Path) -> String {
    host.wait_until("the invitation", |_| home.join("invitation").exists());
    let mode = std::fs::metadata(home.join("invitation")).unwrap().permissions().mode();
    // On Windows a file has no mode, and takes its folder's rights.
    assert!(mode & 0o077 == 0 || is_under_wine(), "others can read the invitation");
    std::fs::read_to_string(home.join("invitation")).unwrap()
}

pub fn host(game: &str, home: &Path) -> (Pty, String) {
    let args = format!("host {game} --name Ada --invitation-file invitation {ON_LOOPBACK}");
    let mut host = Pty::pegfall(&args, home);
    let invitation = invitation(&mut host, home);
    (host, invitation)
}

pub fn join(invitation: &str, home: &Path) -> Pty {
    Pty::pegfall(&format!("join {invitation} --name Bo --no-animation"), home)
}

fn homes() -> [TempDir; 2] {
    [tempdir().unwrap(), tempdir().unwrap()]
}

/// Plays `columns` by turns, each once its player is told to move.
pub fn play<'p>(mut mover: &'p mut Pty, mut other: &'p mut Pty, columns: &str) {
    for column in columns.chars() {
        mover.expect("Your move");
        mover.send(&column.to_string());
        mover.wait_until("the move", |pty| !pty.shows("Your move"));
        std::mem::swap(&mut mover, &mut other);
    }
}

pub fn kill(mut pty: Pty) {
    pty.signal(libc::SIGKILL);
    pty.wait_for_exit();
}

#[test]
fn a_game_with_offers_a_rematch_and_a_review_on_both_sides() {
    let [ada_home, bo_home] = homes();
    std::fs::write(bo_home.path().join("settings.toml"), "bell = true").unwrap();
    let (mut ada, invitation) = host("connect4", ada_home.path());
    ada.expect("Waiting for your friend");
    ada.expect("none, straight to 127.0.0.1");
    assert_eq!(ada.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    let mut bo = join(&invitation, bo_home.path());
    play(&mut ada, &mut bo, "127");
    ada.send("u");
    bo.expect("Ada asks to take");
    bo.send("u");
    bo.expect("taken back");
    play(&mut ada, &mut bo, "12121");
    ada.expect("You win");
    bo.expect("Ada wins");
    assert!(bo.output.contains(&7) && !ada.output.contains(&7));
    bo.send("v");
    bo.expect("to look at");
    ada.send("n");
    bo.expect("rematch?");
    bo.send("\x1b");
    bo.expect("asks for a rematch");
    bo.send("n");
    play(&mut bo, &mut ada, "44");
    bo.send("f\r");
    ada.expect("Bo has resigned");
    bo.send("q");
    assert!(bo.wait_for_exit().success());
    ada.expect("Bo is away");
    ada.send("q");
    ada.wait_for_exit();
    assert_eq!([stored(ada_home.path()), stored(bo_home.path())], [["44", "1212121"]; 2]);
}

#[test]
fn either_side_can_be_killed_and_goes_on_from_the_menu_or_by_the_invitation() {
    let [ada_home, bo_home] = homes();
    let (mut ada, invitation) = host("connect4", ada_home.path());
    let mut bo = join(&invitation, bo_home.path());
    play(&mut ada, &mut bo, "12");
    ada.expect("Your move");
    kill(bo);
    play(&mut ada, &mut Pty::pegfall("", bo_home.path()), "1");
    let mut bo = join(&invitation, bo_home.path());
    bo.expect("Your move");
    kill(ada);
    bo.send("2");
    bo.expect("link lost");
    let mut ada = Pty::pegfall("--no-animation", ada_home.path());
    ada.expect("Continue with Bo");
    ada.send("\r");
    play(&mut ada, &mut bo, "12");
    ada.expect("Your move");
    kill(ada);
    kill(bo);
    let mut ada = join(&invitation, ada_home.path());
    let mut bo = Pty::pegfall("--no-animation", bo_home.path());
    bo.send("\r");
    // A program whose terminal nobody reads stops drawing, and then answers no greeting.
    bo.expect("connected");
    ada.expect("connected");
    play(&mut ada, &mut bo, "1");
    bo.expect_stored(bo_home.path(), "1212121");
    ada.expect_stored(ada_home.path(), "1212121");
}

#[test]
fn a_restored_backup_catches_up_and_the_move_made_meanwhile_gives_way() {
    let [ada_home, bo_home] = homes();
    let (mut ada, invitation) = host("connect4", ada_home.path());
    let mut bo = join(&invitation, bo_home.path());
    play(&mut ada, &mut bo, "12");
    ada.expect("Your move");
    let files = std::fs::read_dir(ada_home.path().join("matches")).unwrap();
    let file =
        files.map(|it| it.unwrap().path()).find(|it| it.extension() == Some("json".as_ref()));
    let file = file.unwrap();
    let read = || std::fs::read_to_string(&file).unwrap();
    ada.wait_until("the save", |_| read().contains("drop 2"));
    let backup = read();
    play(&mut ada, &mut bo, "121");
    bo.expect("Your move");
    kill(ada);
    kill(bo);
    std::fs::write(&file, backup).unwrap();

    let mut ada = join(&invitation, ada_home.path());
    ada.expect("Your move");
    ada.send("7");
    ada.wait_until("the save", |_| read().contains("drop 7"));
    let mut bo = join(&invitation, bo_home.path());
    ada.expect("has caught up");
    play(&mut bo, &mut ada, "21");
    ada.expect_stored(ada_home.path(), "1212121");
    assert!(!read().contains("drop 7"));
}

#[test]
fn a_relay_that_answers_its_probe_and_refuses_to_relay_is_quoted() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let relay = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            let lines = BufReader::new(&client).lines().map_while(Result::ok);
            let request: String = lines.take_while(|line| !line.is_empty()).collect();
            let status = if request.starts_with("GET /ping") { "200 OK" } else { "410 Gone" };
            let _ = write!(client, "HTTP/1.1 {status}\r\ncontent-length: 0\r\n\r\n");
        }
    });
    let home = tempdir().unwrap();
    let args = format!("host connect4 --relay http://{relay} --listen 127.0.0.1:0");
    let mut ada = Pty::pegfall(&args, home.path());
    ada.expect("410");
    ada.expect("update pegfall");
}

#[test]
fn an_invitation_is_asked_for_or_piped_in_and_the_name_is_remembered() {
    let bo_home = tempdir().unwrap();
    for script in ["exec $0 join --name Sam", "cat $1/invitation | $0 join"] {
        let ada_home = tempdir().unwrap();
        let (mut ada, invitation) = host("connect4", ada_home.path());
        let mut shell = command("/bin/sh", "-c", bo_home.path());
        shell.args([script, PEGFALL, ada_home.path().to_str().unwrap()]);
        let mut sam = Pty::spawn(shell, 80, 24);
        if !script.contains('|') {
            sam.expect("Invitation");
            sam.send(&invitation);
        }
        play(&mut ada, &mut sam, "121");
        ada.expect("Sam to move");
        sam.send("q");
        sam.wait_for_exit();
    }
}

#[test]
fn a_copy_that_slept_finds_its_way_back() {
    let [ada_home, bo_home] = homes();
    let (mut ada, invitation) = host("connect4", ada_home.path());
    let mut bo = join(&invitation, bo_home.path());
    play(&mut ada, &mut bo, "12");
    ada.expect("Your move");
    bo.signal(libc::SIGSTOP);
    ada.send("1");
    ada.expect("link lost");
    bo.signal(libc::SIGCONT);
    play(&mut bo, &mut ada, "2121");
    bo.expect("Ada wins");
}

#[test]
fn a_mastermind_match_survives_the_death_of_the_maker_in_one_shared_folder() {
    let home = tempdir().unwrap();
    let (mut ada, invitation) =
        host("mastermind --preset classic --rounds 1 --secret rbgy", home.path());
    let mut bo = join(&invitation, home.path());
    ada.expect("Bo is guessing");
    bo.expect("Find the code");
    bo.send("1243\r");
    bo.expect("2 perfect matches");
    kill(ada);
    bo.send("1234\r");
    bo.expect("Waiting for the answer");
    let mut ada = join(&invitation, home.path());
    bo.expect("You broke it in 2 guesses");
    bo.send("\r5555\r");
    ada.expect("next code");
    ada.send("\r");
    ada.expect("Find the code");
    ada.send("5555\r");
    ada.expect("You win the match");
    bo.expect("You 1–2 Ada");

    let mut third = join(&invitation, home.path());
    third.expect("open in another running pegfall");
}

#[test]
fn each_failure_to_connect_is_named() {
    let [ada_home, bo_home] = homes();
    let (mut ada, invitation) = host("connect4", ada_home.path());
    let _bo = join(&invitation, bo_home.path());
    ada.expect("connected");
    join(&invitation, tempdir().unwrap().path()).expect("used by someone else");

    let taken = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let args = format!("host connect4 --relay none --listen {}", taken.local_addr().unwrap());
    Pty::pegfall(&args, tempdir().unwrap().path())
        .expect("Cannot open the port: Address already in use");

    kill(ada);
    join(&invitation, tempdir().unwrap().path()).expect("No answer from 127.0.0.1");
}

#[test]
#[cfg(target_os = "linux")]
fn a_player_who_stays_offline_opens_no_network_socket() {
    let sockets = |pty: &Pty| {
        let table = |name| {
            std::fs::read_to_string(format!("/proc/{}/net/{name}", pty.pid())).unwrap_or_default()
        };
        let tables = ["udp", "udp6", "tcp", "tcp6", "netlink"].map(table).concat();
        let files = std::fs::read_dir(format!("/proc/{}/fd", pty.pid())).unwrap().flatten();
        let targets = files.flat_map(|file| std::fs::read_link(file.path()));
        let inode = |target: std::path::PathBuf| {
            Some(target.to_str()?.strip_prefix("socket:[")?.strip_suffix(']')?.to_owned())
        };
        targets
            .filter_map(inode)
            .filter(|inode| tables.split_whitespace().any(|word| word == inode))
            .count()
    };
    let home = tempdir().unwrap();
    let (hosting, _) = host("connect4", home.path());
    assert!(sockets(&hosting) > 0);
    kill(hosting);

    let mut offline = Pty::pegfall("", home.path());
    offline.expect("Continue inviting");
    offline.send("jjj\r\r");
    offline.expect("Relay");
    assert_eq!(sockets(&offline), 0);
}
