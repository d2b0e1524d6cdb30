//! Two copies by keys, on a network that is only a fake.

mod friends;
mod letters;

use std::fs;
use std::path::Path;

use pegfall::app::{Launch, TerminalRequest};
use pegfall::model::{Id, Match, Relay, Trouble};
use pegfall::online::{Message, NetworkEvent};
use pegfall::storage::{Home, Stored};
use tempfile::{TempDir, tempdir};

use crate::driver::{Driver, ascii};
use crate::fake_network::FakeNetwork;

/// Keys for the form that invites, from its first row.
pub const CONNECT_FOUR: &str = "Down Ada";
const MASTERMIND: &str = "Right Down Ada Down Down Down Left";

pub struct Friends {
    pub ada: Driver,
    pub bo: Driver,
    pub network: FakeNetwork,
    invitation: String,
    pub homes: [TempDir; 2],
}

pub fn start(network: &FakeNetwork, home: &Path) -> Driver {
    Driver::on(network, Launch::Menu, ascii(), Some(Home::at(home)))
}

pub fn copied(app: &mut Driver) -> String {
    let Some(TerminalRequest::Copy(text)) = app.press("y").terminal_requests().pop() else {
        panic!("{}", app.text())
    };
    text
}

impl Friends {
    /// Ada invites with these keys in the form, and Bo pastes the invitation into the menu.
    pub fn new(form: &str) -> Self {
        let (network, homes) = (FakeNetwork::default(), [tempdir().unwrap(), tempdir().unwrap()]);
        let [mut ada, mut bo] = homes.each_ref().map(|home| start(&network, home.path()));
        ada.choose("Play a friend").choose("Invite a friend").press(form).press("Enter");
        let invitation = copied(&mut ada);
        bo.paste(&format!("Come and play!\n{invitation}\n")).press("Down Bo Enter");
        let mut friends = Self { ada, bo, network, invitation, homes };
        friends.settle();
        friends
    }

    pub fn settle(&mut self) -> &mut Self {
        loop {
            self.ada.settle();
            self.bo.settle();
            if self.network.is_quiet() {
                return self;
            }
        }
    }

    pub fn ada(&mut self, keys: &str) -> &mut Self {
        self.ada.press(keys);
        self.settle()
    }

    pub fn bo(&mut self, keys: &str) -> &mut Self {
        self.bo.press(keys);
        self.settle()
    }

    /// Drops discs by turns, from Ada.
    pub fn play(&mut self, columns: &str) -> &mut Self {
        for (turn, column) in columns.chars().enumerate() {
            if turn % 2 == 0 {
                self.ada(&column.to_string())
            } else {
                self.bo(&column.to_string())
            };
        }
        self
    }

    /// Checks what each is told, at the usual size and the smallest.
    #[track_caller]
    pub fn expect(&mut self, adas: &str, bos: &str) -> &mut Self {
        for (app, words) in [(&mut self.ada, adas), (&mut self.bo, bos)] {
            app.resize(40, 16).expect(words).resize(80, 24).expect(words);
        }
        self
    }

    pub fn restart_bo(&mut self) -> &mut Driver {
        self.bo = Driver::ascii(Launch::Menu);
        self.bo = start(&self.network, self.homes[1].path());
        &mut self.bo
    }
}

#[test]
fn nothing_goes_online_until_the_player_invites_and_the_screen_names_the_relay() {
    let network = FakeNetwork::default();
    let mut app = Driver::on(&network, Launch::Menu, ascii(), None);
    app.choose("Play a friend").choose("Invite a friend");
    assert_eq!(network.plans(), []);
    app.press("Enter").expect("Waiting for your friend").expect("iroh's public relay");
    assert!(!app.app.wants_mouse());
    let invitation = copied(&mut app);
    assert!(app.text().lines().any(|row| row.trim() == invitation));
    let squeezed = app.resize(40, 16).text().replace([' ', '\n'], "");
    assert!(squeezed.contains(&invitation));

    app.resize(80, 24).press("Esc").expect("> Continue inviting").expect("o waiting");
    assert!(app.app.wants_mouse());
    app.press("Enter d Enter").expect_no("waiting").expect_no("Continue");
    assert_eq!(network.plans().len(), 1);
}

#[test]
fn the_form_offers_no_relay_and_ones_own_and_remembers_the_choice() {
    let (network, home) = (FakeNetwork::default(), tempdir().unwrap());
    let mut app = start(&network, home.path());
    app.choose("Play a friend").press("Enter Down Down Left Enter").expect("Give the URL");
    app.press("Down relay Enter").expect("is no relay").press(".example.org Enter");
    app.expect("Relay: https://relay.example.org");
    drop(app);
    let mut app = start(&network, home.path());
    app.choose("Play a friend").press("Enter").expect("https://relay.exam");
    app.press("Down Down Left Enter").expect("Relay: none, straight to 192.168.1.2");
    let relays: Vec<_> = network.plans().into_iter().map(|plan| plan.relays).collect();
    assert_eq!(relays, [vec![Relay::Own("relay.example.org".parse().unwrap())], vec![]]);
}

#[test]
fn both_are_told_whose_move_it_is_and_what_is_offered() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends
        .expect("Your move", "Ada to move")
        .bo("4")
        .expect("your move", "it is your friend's move");
    friends.play("45").ada("=").expect("Offer a draw?", "Ada to move");
    friends
        .ada("Enter")
        .expect("Waiting for Bo", "Ada offers a draw")
        .expect("connected", "- decline");
    friends.ada("1").expect("Wait for the answer", "= accept");
    friends.bo("-").expect("Bo declines", "Ada to move");
    friends.bo("u").expect("Bo asks to take", "You have asked").ada("u");
    friends.expect("The move is taken back", "Your move");
    friends.bo("= Enter").ada("=").expect("Drawn by agreement", "Drawn by agreement");
    friends.bo("n").expect("Bo asks for a rematch", "Waiting for Ada").ada("n");
    friends.expect("Bo to move", "Your move").bo("4").ada("f Enter");
    friends
        .expect("You have resigned", "You win")
        .bo("Tab")
        .expect("Bo wins", "You 1, Ada 0, 1 draw");
}

#[test]
fn aids_are_off_unless_the_host_allows_them_and_then_both_are_told() {
    let mut friends = Friends::new(CONNECT_FOUR);
    for key in ["t", "e", "x"] {
        friends.ada(key).ada.expect("Aids are off");
    }
    let mut friends = Friends::new("Down Ada Down Down Right");
    friends.expect("Aids are allowed", "Aids are allowed");
    friends.play("1212").ada("t t t").ada.expect_no("Aids are off");
    friends.play("121").ada("Esc").ada.choose("History and progress").expect("1 hint");
}

#[test]
fn the_game_stays_alive_behind_the_help_and_the_menu_and_the_bell_marks_the_turn() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends.bo("Esc").bo.choose("Settings").press("Up Up Up Right Esc Home Enter ?");
    friends.ada("4").expect("Bo to move", "your move");
    assert_eq!(friends.bo.terminal_requests(), [TerminalRequest::Bell]);
    friends.bo("Esc 4 Esc").ada("5").expect("Bo to move", "Continue with Ada");
    assert_eq!(friends.bo.terminal_requests(), [TerminalRequest::Bell]);
    assert_eq!(friends.ada.terminal_requests(), []);
    friends.bo("Enter 5").expect("Your move", "Ada to move");
    assert_eq!(friends.network.plans().len(), 2);
}

#[test]
fn a_move_made_while_the_link_is_lost_arrives_later() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends.play("12").network.set_cut(true);
    friends.ada("1").expect("link lost", "No move is lost").network.set_cut(false);
    friends.settle().expect("connected", "Your move");
    friends.restart_bo();
    friends.settle().expect("Bo is away", "Continue with Ada").bo("Enter 2").play("121");
    friends.expect("You win", "Ada wins").bo("v").bo.expect("to look at");
    friends
        .restart_bo()
        .expect_no("Continue")
        .choose("History and progress")
        .expect("Ada vs Bo")
        .expect("Lost");
}

#[test]
fn the_same_invitation_leads_back_to_the_same_match_but_takes_no_third_player() {
    let mut friends = Friends::new(CONNECT_FOUR);
    let invitation = friends.play("445").invitation.clone();
    friends.restart_bo().paste(&invitation).press("Enter");
    friends.settle().expect("Bo to move", "Your move");
    let mut third = Driver::on(&friends.network, Launch::Menu, ascii(), None);
    third.paste(&invitation).press("Enter");
    friends.ada.settle();
    third.settle().resize(40, 16).expect("Ask for a new one").expect("Enter try again");
    friends.bo("3").expect("Your move", "connected");
}

#[test]
fn a_guests_name_is_remembered_for_the_next_match_until_it_is_cleared() {
    let mut friends = Friends::new(CONNECT_FOUR);
    for (keys, name) in [("Enter", "Bo"), ("Down Backspace Backspace Enter", "Friend")] {
        friends.ada("Esc").ada.choose("Play a friend").choose("Invite a friend").press("Enter");
        let invitation = copied(&mut friends.ada);
        friends.restart_bo().paste(&invitation).press(keys);
        friends.settle().ada("4").ada.expect(&format!("{name} to move"));
    }
}

#[test]
fn a_failed_save_stays_in_sight_until_everything_is_saved_and_a_restart_loses_nothing() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends.play("12").bo.app.flush();
    let [matches, aside] = ["matches", "aside"].map(|name| friends.homes[1].path().join(name));
    let mut paths = fs::read_dir(matches).unwrap().map(|entry| entry.unwrap().path());
    let file = paths.find(|path| path.extension().is_some_and(|it| it == "json")).unwrap();
    // Permissions do not stop root, but a folder in the file's place stops everyone.
    let block = || fs::rename(&file, &aside).and_then(|()| fs::create_dir(&file));
    let unblock = || fs::remove_dir(&file).and_then(|()| fs::rename(&aside, &file));
    block().unwrap();
    friends.play("3456").expect("Your move", "Cannot save").expect("your move", "connected");
    assert!(!friends.bo.app.flush());
    unblock().unwrap();
    friends.play("77").bo.expect_no("Cannot save");

    block().unwrap();
    assert!(!friends.play("1212").bo.app.flush());
    friends.bo = Driver::ascii(Launch::Menu);
    unblock().unwrap();
    friends.restart_bo().press("Enter");
    friends.settle().expect("your move", "has caught up").ada("1").expect("You win", "Ada wins");
}

#[test]
fn moves_that_an_older_pegfall_lost_are_shown_and_come_back_once_the_player_owns_them() {
    let mut friends = Friends::new(CONNECT_FOUR);
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/online/samples");
    let [mut host, mut guest] = ["connect4-host.json", "connect4-guest-early.json"].map(|name| {
        let bytes = fs::read(samples.join(name)).unwrap();
        Match::decode(Id::of_file(name.as_ref()).unwrap(), &bytes).unwrap()
    });
    // On the fake network, the two halves of a key are each other's complement.
    let host_key = host.invitation().unwrap().host_key;
    let guest_key = host.contact.as_ref().unwrap().guest_key.unwrap();
    friends.homes = [(&mut host, host_key), (&mut guest, guest_key)].map(|(played, key)| {
        played.change_contact(|contact| contact.own_key = key.map(|byte| !byte));
        let home = tempdir().unwrap();
        fs::create_dir(home.path().join("matches")).unwrap();
        fs::write(home.path().join("matches/old.json"), played.encode()).unwrap();
        home
    });
    friends.ada = start(&friends.network, friends.homes[0].path());
    friends.restart_bo().press("Enter");
    friends.ada("Enter").expect("Bo's copy is behind", "This copy is behind");
    friends.bo("Tab").expect("no link", "drop 2.").bo("Enter").expect("no link", "Did you make");
    friends.bo("Enter").bo("2").ada("1").expect("You win", "Ada wins");
}

#[test]
fn an_ended_match_leaves_its_game_to_be_reviewed_and_not_played_on() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends.play("4455").bo("Tab d").expect("Your move", "End this match for good?");
    friends.bo("Enter").expect("Bo has ended the match", "Play a friend");
    friends.bo.expect_no("Continue").choose("History and progress").press("Enter").expect("review");
    friends.ada("4 v").ada.expect("review");
}

#[test]
fn an_online_game_leaves_the_game_against_the_computer_alone() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends.ada("Esc c Enter 4 Esc Home Enter").play("1212121").ada("Esc");
    friends.ada.choose("Continue Connect Four").expect("against level 2");
}

#[test]
fn a_mastermind_match_keeps_the_code_from_the_guesser_and_the_score_in_sight() {
    let mut friends = Friends::new(MASTERMIND);
    friends.expect("Hide a code for Bo", "Ada is choosing a code").ada("1234 Enter");
    friends.expect("Bo is guessing your code", "Find the code").bo("t").bo.expect("Aids are off");
    friends
        .bo("1243 Enter")
        .expect("You 0-0 Bo", "2 perfect matches")
        .bo
        .expect_no("still possible");
    friends
        .bo("1234 Enter")
        .expect("Bo broke it in 2 guesses", "Ada scores 2")
        .expect("You 2-0 Bo", "You 0-2 Ada");
    friends.bo("v").bo.expect("review");
    friends.bo("Esc Enter 6666 Enter").ada("Enter 1111 Enter").ada("f Enter");
    friends.expect("Bo wins the match", "You win the match").expect("You 2-11 Bo", "You 11-2 Ada");
    friends.ada("n").bo("n").expect("Bo is choosing a code", "Hide a code for Ada");
    friends.bo("Esc").bo.choose("History and progress").expect("Bo guessing Ada's");
}

#[test]
fn a_foul_stays_in_sight_although_the_other_copy_calls_again() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends.play("44").ada("Esc");
    let out_of_turn =
        Message::Act { seen: 1, act: "drop 4".into(), voucher: "00".parse().unwrap() }.encode();
    friends.network.send_to_host(out_of_turn);
    friends.settle().expect("foul play", "refused what this one sent").bo("Tab Enter Esc");
    friends.ada("Enter").expect("Bo's copy moved out of turn", "connected");
    friends.play("55").expect("your move", "connected");
}

#[test]
fn every_failure_is_told_whole_with_what_to_try_on_the_smallest_screen() {
    for (trouble, end) in [
        (Trouble::CannotListen("Address already in use (os error 98)".into()), "--listen."),
        (Trouble::RelayUnreachable(None), "choose no relay."),
        (
            Trouble::RelayUnreachable(Some("expected 101 Switching Protocols, got 404".into())),
            "update pegfall.",
        ),
        (Trouble::CodeLost, "a new match."),
        (Trouble::FriendBehind, "what to do."),
        (Trouble::RelayNeeded, "one with no relay."),
        (Trouble::NoAnswer, "a new invitation."),
        (Trouble::NewerFriend, "Update this one."),
        (Trouble::OlderFriend, "to update it."),
        (Trouble::Accused, "a new match."),
    ] {
        for form in [CONNECT_FOUR, MASTERMIND] {
            let mut friends = Friends::new(form);
            friends.network.report(NetworkEvent::Failed(trouble.clone()));
            friends.settle().expect(end, end).ada("Tab").bo("Tab").expect(end, "Enter try again");
            friends.ada("Enter Esc").bo("Enter Esc").expect("your move", "connected");
        }
    }
}
