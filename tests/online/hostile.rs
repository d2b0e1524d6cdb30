//! The real program on loopback, called by a peer that sends whatever bytes it likes.

use std::sync::Arc;

use pegfall::model::{Connectivity, Invitation, Match};
use pegfall::online::{
    ConnectionId, IrohNetwork, Message, Network, NetworkEvent, Order, Plan, Socket, VERSION,
};
use tempfile::tempdir;

use crate::binaries::{host, join, play};
use crate::copies::NOW;
use crate::lying::{act, no_past};
use crate::pty::Pty;

struct Caller {
    socket: Box<dyn Socket>,
    _network: IrohNetwork,
    invitation: Invitation,
}

impl Caller {
    fn new(word: &str) -> Self {
        let invitation = Invitation::find(word).unwrap();
        let guest =
            Match::joined(invitation.clone(), None, Connectivity::default(), NOW, &mut rand::rng());
        let mut network = IrohNetwork::new(Arc::new(|| {}));
        let socket =
            network.open(Plan::of_guest(&guest.contact.unwrap()).unwrap(), Arc::new(|| {}));
        Self { socket, _network: network, invitation }
    }

    fn hello(&self, name: &str) -> Vec<u8> {
        Message::Hello { version: VERSION, password: self.invitation.password, name: name.into() }
            .encode()
    }

    /// Sends `bytes` on its next connection, and returns what it hears until the host closes that.
    fn say(&mut self, bytes: Vec<u8>, host: &mut Pty) -> Vec<Message> {
        let mut heard = Vec::new();
        let mut own: Option<ConnectionId> = None;
        host.wait_until("the host hangs up", |_| match self.socket.next_event() {
            Some(NetworkEvent::Reached(connection)) => {
                own = Some(connection);
                self.socket.carry_out(vec![Order::Send(connection, bytes.clone())]);
                false
            }
            Some(NetworkEvent::Line(_, line)) => {
                heard.push(Message::decode(&line).unwrap());
                false
            }
            Some(NetworkEvent::Closed { connection, .. }) => own == Some(connection),
            _ => false,
        });
        heard
    }
}

#[test]
fn an_invited_cheat_is_named_on_the_screen() {
    let home = tempdir().unwrap();
    let (mut ada, invitation) = host("connect4", home.path());
    let mut cheat = Caller::new(&invitation);
    let joined = [cheat.hello("Eve"), no_past(), Message::Saved { acts: 0 }.encode()].concat();
    let out_of_turn = act(0, "drop 4");
    for (bytes, words) in [
        (cheat.hello("\u{1b}]0;owned\u{7}"), "control character U+001B"),
        ([&joined[..], &vec![b'x'; 20_000_000]].concat(), "is too long"),
        ([joined.clone(), Message::Saved { acts: 0 }.encode().repeat(500_000)].concat(), "endless"),
        ([joined, out_of_turn].concat(), "out of turn"),
    ] {
        cheat.say(bytes, &mut ada);
        let last_word = words.split(' ').next_back().unwrap();
        ada.expect(last_word);
    }
    assert!(!String::from_utf8_lossy(&ada.output).contains("owned"));
    ada.expect("Your move");
}

#[test]
fn a_stranger_who_knows_the_address_hears_nothing_and_the_game_goes_on() {
    let [ada_home, bo_home] = [tempdir().unwrap(), tempdir().unwrap()];
    let (mut ada, invitation) = host("connect4", ada_home.path());
    let mut stranger = Caller::new(&invitation);
    stranger.invitation.password[0] ^= 1;
    assert_eq!(stranger.say(stranger.hello("Eve"), &mut ada), []);
    ada.expect("Waiting for your friend");

    let mut bo = join(&invitation, bo_home.path());
    play(&mut ada, &mut bo, "121");
    assert_eq!(stranger.say(vec![0; 5_000_000], &mut ada), []);
    play(&mut bo, &mut ada, "2121");
    bo.expect("Ada wins");
    assert!(!String::from_utf8_lossy(&bo.output).contains("lost"));
}
