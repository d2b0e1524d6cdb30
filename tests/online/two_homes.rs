//! Two homes behind two NATs, and a relay between them. `.ci/two-homes` makes that network, and runs
//! these tests inside it.

use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::binaries::{invitation, kill, play};
use crate::pty::{PEGFALL, Pty, command, stored};

const RELAY: &str = "http://198.51.100.1:3340";

/// pegfall in the network namespace `place`.
fn pegfall_in(place: &str, args: &str, home: &Path) -> Pty {
    assert!(std::env::var_os("PEGFALL_TWO_HOMES").is_some(), "run this through .ci/two-homes");
    let mut command =
        command("ip", &format!("netns exec {place} {PEGFALL} {args} --no-animation"), home);
    command.env("PATH", std::env::var_os("PATH").unwrap());
    Pty::start(command)
}

/// Has a router drop all that passes it, without a word to either end, or pass it again.
fn set_forwarding(router: &str, is_on: bool) {
    let script = format!("echo {} > /proc/sys/net/ipv4/ip_forward", u8::from(is_on));
    assert!(
        Command::new("ip")
            .args(["netns", "exec", router, "sh", "-c", &script])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
#[ignore = "needs the network of .ci/two-homes"]
fn two_homes_meet_through_a_relay_and_outlast_a_cut_link_and_a_restart() {
    let [ada_home, bo_home] = [tempdir().unwrap(), tempdir().unwrap()];
    let args = format!("host connect4 --name Ada --relay {RELAY} --invitation-file invitation");
    let mut ada = pegfall_in("home1", &args, ada_home.path());
    let invitation = invitation(&mut ada, ada_home.path());
    ada.expect(RELAY);
    let mut bo = pegfall_in("home2", &format!("join {invitation} --name Bo"), bo_home.path());
    play(&mut ada, &mut bo, "12");

    for (router, columns) in [("router2", "34"), ("router1", "56")] {
        ada.expect("Your move");
        set_forwarding(router, false);
        play(&mut ada, &mut bo, &columns[..1]);
        ada.expect("link lost");
        bo.expect("link lost");
        assert!(!bo.shows("Your move"));
        set_forwarding(router, true);
        play(&mut bo, &mut ada, &columns[1..]);
    }

    ada.expect("Your move");
    kill(ada);
    let mut ada = pegfall_in("home1", "", ada_home.path());
    ada.send("\r");
    play(&mut ada, &mut bo, "12121");
    bo.expect_stored(bo_home.path(), "12345612121");
    ada.expect_stored(ada_home.path(), "12345612121");
    assert_eq!(stored(ada_home.path()).len(), 1);
}

#[test]
#[ignore = "needs the network of .ci/two-homes"]
fn without_a_relay_one_home_can_play_and_two_cannot() {
    let [ada_home, bo_home, far_home] = [(); 3].map(|()| tempdir().unwrap());
    let mut ada = pegfall_in(
        "home1",
        "host connect4 --relay none --invitation-file invitation",
        ada_home.path(),
    );
    let invitation = invitation(&mut ada, ada_home.path());
    pegfall_in("home2", &format!("join {invitation}"), far_home.path())
        .expect("No answer from 192.168.1.2");
    let mut bo = pegfall_in("router1", &format!("join {invitation}"), bo_home.path());
    play(&mut ada, &mut bo, "1212121");
    bo.expect("Friend wins");
}

/// No route leads out of these namespaces, so the public relays are as dead as the other one.
#[test]
#[ignore = "needs the network of .ci/two-homes"]
fn a_relay_that_does_not_answer_is_named() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let public = pegfall_in("home1", "host connect4", homes[0].path());
    let own = pegfall_in("home1", "host connect4 --relay http://198.51.100.9", homes[1].path());
    for mut host in [public, own] {
        host.expect("The relay does not answer");
    }
}
