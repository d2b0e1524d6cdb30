//! Two homes behind two NATs, and relays between them. `.ci/two-homes` makes that network, and runs
//! these tests inside it.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream, UdpSocket};
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::tempdir;

use crate::binaries::{invitation, kill, play};
use crate::pty::{PEGFALL, Pty, command, stored};

const RELAY: &str = "http://198.51.100.1:3340";
const TRUSTING: (&str, &str) = ("SSL_CERT_FILE", "/run/relay/root.crt");

/// The network, for one test at a time, with its name server running.
fn network() -> MutexGuard<'static, ()> {
    static IN_USE: Mutex<()> = Mutex::new(());
    static NAME_SERVER: Once = Once::new();
    assert!(std::env::var_os("PEGFALL_TWO_HOMES").is_some(), "run this through .ci/two-homes");
    NAME_SERVER.call_once(|| {
        let socket = UdpSocket::bind("198.51.100.1:53").unwrap();
        thread::spawn(move || serve_names(&socket));
    });
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Knows the IPv4 address of `relay.test`, and fails at every other name.
fn serve_names(socket: &UdpSocket) -> io::Result<()> {
    const HEADER_BYTES: usize = 12;
    const SERVER_FAILURE: u8 = 2;
    loop {
        let mut query = [0; 512];
        let (_, asker) = socket.recv_from(&mut query)?;
        let name_bytes = query[HEADER_BYTES..].iter().position(|&byte| byte == 0).unwrap() + 1;
        let question = &query[HEADER_BYTES..][..name_bytes + 4];
        let (status, answer): (u8, &[u8]) = match question.strip_prefix(b"\x05relay\x04test\0") {
            Some([0, 1, ..]) => (0, &[0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 60, 0, 4, 198, 51, 100, 2]),
            Some(_) => (0, &[]),
            None => (SERVER_FAILURE, &[]),
        };
        let answers = u8::from(!answer.is_empty());
        let header = [query[0], query[1], 0x81, 0x80 | status, 0, 1, 0, answers, 0, 0, 0, 0];
        socket.send_to(&[&header, question, answer].concat(), asker)?;
    }
}

/// Passes each connection on to `target` once `admit` has dealt with it, and returns its own URL.
fn gateway(target: &'static str, admit: impl Fn(&TcpStream) + Copy + Send + 'static) -> String {
    let listener = TcpListener::bind("198.51.100.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let pump = |mut from: &TcpStream, mut to: &TcpStream| {
        let _ = io::copy(&mut from, &mut to);
        let _ = to.shutdown(Shutdown::Write);
    };
    thread::spawn(move || {
        for near in listener.incoming().flatten() {
            thread::spawn(move || {
                admit(&near);
                let far = TcpStream::connect(target).unwrap();
                thread::scope(|scope| {
                    scope.spawn(|| pump(&near, &far));
                    pump(&far, &near);
                });
            });
        }
    });
    url
}

/// pegfall in the network namespace `place`, with these variables.
fn pegfall_with(variables: &[(&str, &str)], place: &str, args: &str, home: &Path) -> Pty {
    let mut command =
        command("ip", &format!("netns exec {place} {PEGFALL} {args} --no-animation"), home);
    command.env("PATH", std::env::var_os("PATH").unwrap());
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Pty::start(command)
}

fn pegfall_in(place: &str, args: &str, home: &Path) -> Pty {
    pegfall_with(&[], place, args, home)
}

fn hosting_at(relay: &str) -> String {
    format!("host connect4 --name Ada --relay {relay} --invitation-file invitation")
}

/// What a shell command prints in the network namespace `place`.
fn run_in(place: &str, script: &str) -> String {
    let output = Command::new("ip").args(["netns", "exec", place, "sh", "-c", script]).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Has a router drop all that passes it, without a word to either end, or pass it again.
fn set_forwarding(router: &str, is_on: bool) {
    run_in(router, &format!("echo {} > /proc/sys/net/ipv4/ip_forward", u8::from(is_on)));
}

/// Whether a router's `counter` has counted a packet since it was last asked.
fn has_counted(router: &str, counter: &str) -> bool {
    !run_in(router, &format!("nft reset counter ip home {counter}")).contains("packets 0 ")
}

#[test]
#[ignore = "needs the network of .ci/two-homes"]
fn two_homes_meet_through_a_relay_and_outlast_a_cut_link_and_a_restart() {
    let _network = network();
    let [ada_home, bo_home] = [tempdir().unwrap(), tempdir().unwrap()];
    let mut ada = pegfall_in("home1", &hosting_at(RELAY), ada_home.path());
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
    let _network = network();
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

#[test]
#[ignore = "needs the network of .ci/two-homes"]
fn two_homes_meet_at_a_named_relay_with_tls_and_then_need_it_no_more() {
    let _network = network();
    let [ada_home, bo_home] = [tempdir().unwrap(), tempdir().unwrap()];
    let mut ada = pegfall_with(&[TRUSTING], "home3", &hosting_at("relay.test"), ada_home.path());
    let join = format!("join {}", invitation(&mut ada, ada_home.path()));
    let mut bo = pegfall_with(&[TRUSTING], "home4", &join, bo_home.path());
    play(&mut ada, &mut bo, "12");
    ada.wait_until("a direct path", |_| has_counted("router3", "direct"));
    for router in ["router3", "router4"] {
        run_in(router, "ip route add blackhole 198.51.100.2");
    }
    play(&mut ada, &mut bo, "12121");
    bo.expect("Ada wins");
}

#[test]
#[ignore = "needs the network of .ci/two-homes"]
fn a_proxy_leads_to_a_relay_that_only_it_can_find_unless_no_proxy_names_that() {
    let _network = network();
    let proxy = gateway("198.51.100.2:443", |mut client| {
        // A client sends nothing more until it is answered, so the buffer takes only the request.
        let _ = BufReader::new(client).lines().map_while(Result::ok).find(String::is_empty);
        let _ = client.write_all(b"HTTP/1.1 200 OK\r\n\r\n");
    });
    let variables = [TRUSTING, ("HTTPS_PROXY", &proxy), ("NO_PROXY", "relay.test, 198.51.100.1")];
    let [ada_home, bo_home, near_home] = [(); 3].map(|()| tempdir().unwrap());
    let args = hosting_at("behind-proxy.test");
    let mut ada = pegfall_with(&variables, "home1", &args, ada_home.path());
    let join = format!("join {}", invitation(&mut ada, ada_home.path()));
    play(&mut ada, &mut pegfall_with(&variables, "home2", &join, bo_home.path()), "121");

    let mut near = pegfall_with(&variables, "home1", &hosting_at(RELAY), near_home.path());
    invitation(&mut near, near_home.path());
}

/// By itself iroh gives up after three seconds, and tries again after twenty at the soonest.
#[test]
#[ignore = "needs the network of .ci/two-homes"]
fn a_relay_whose_first_answer_is_slow_is_asked_again_at_once() {
    static FIRST_CALL: OnceLock<Instant> = OnceLock::new();
    let _network = network();
    let relay = gateway("198.51.100.1:3340", |_| {
        let ready = *FIRST_CALL.get_or_init(Instant::now) + Duration::from_millis(3_200);
        thread::sleep(ready.saturating_duration_since(Instant::now()));
    });
    let home = tempdir().unwrap();
    invitation(&mut pegfall_in("home1", &hosting_at(&relay), home.path()), home.path());
    assert!(FIRST_CALL.get().unwrap().elapsed() < Duration::from_secs(15));
}

/// The name server fails at the public relays' names, and no route leads out of these namespaces.
#[test]
#[ignore = "needs the network of .ci/two-homes"]
fn a_relay_that_is_unknown_silent_or_not_trusted_is_named_and_nobody_else_is_called() {
    let _network = network();
    has_counted("router1", "stray");
    let relays = ["default", "https://198.51.100.9", "relay.test"];
    let homes = relays.map(|relay| (relay, tempdir().unwrap()));
    let hosts =
        homes.each_ref().map(|(relay, it)| pegfall_in("home1", &hosting_at(relay), it.path()));
    for mut host in hosts {
        host.expect("The relay does not answer");
    }
    assert!(!has_counted("router1", "stray"));
}
