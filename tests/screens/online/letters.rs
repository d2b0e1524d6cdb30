//! Two copies that play by letter, by keys.

use std::fs;

use pegfall::app::Launch;
use pegfall::model::Letter;
use pegfall::storage::Home;
use tempfile::tempdir;

use crate::driver::{Driver, ascii};
use crate::every_screen::check_at_every_size;
use crate::fake_network::FakeNetwork;
use crate::online::{CONNECT_FOUR, Friends, copied, start};

/// Ada has invited by letter and dropped a disc, and Bo has joined.
fn begin(mut ada: Driver, mut bo: Driver) -> [Driver; 2] {
    ada.choose("Play a friend").choose("Invite by letter").press("Down Ada Enter 1");
    bo.paste(&copied(&mut ada)).expect("needs no connection").press("Down Bo Enter");
    [ada, bo]
}

fn offline() -> Driver {
    Driver::offline(Launch::Menu, ascii(), None)
}

#[test]
fn a_whole_game_goes_by_letter_without_a_network() {
    let [mut ada, mut bo] = begin(offline(), offline());
    for turn in 0..3 {
        let letter = copied(bo.expect("Your move").press("2").expect("Move not arrived"));
        assert!(bo.shows(&letter) && !bo.app.wants_mouse());
        if turn == 1 {
            ada.press("Esc");
        }
        ada.paste(&format!("Your turn: {letter}")).expect("Your move").expect_no("not arrived");
        bo.paste(&copied(ada.press("1")));
    }
    check_at_every_size(ada.expect("You win"));
    check_at_every_size(
        bo.expect("Ada wins").press("well Space done Enter Esc Tab").expect("Send Ada this"),
    );
    ada.paste(&copied(&mut bo)).expect("Bo: well done");
    ada.press("Tab C-e").expect("cannot play online").press("Esc Esc").expect_no("Continue");
    ada.choose("History and progress").expect("Ada vs Bo");
}

#[test]
fn a_letter_that_does_not_fit_says_why_on_the_board_and_from_the_menu() {
    let [mut ada, mut bo] = begin(offline(), offline());
    let (first, reply) = (copied(&mut ada), copied(bo.press("2")));
    let [_, mut stranger] = begin(offline(), offline());
    let foreign = copied(stranger.press("2"));
    bo.paste(&copied(ada.paste(&reply).press("3")));
    for (letter, words) in [
        (&copied(&mut ada)[..], "already have that letter"),
        (&first, "is late"),
        (&reply, "your own letter"),
        (&foreign, "for another match"),
        (&first[..30], "cut off"),
        (&first.replacen("pegm", "pegm0", 1), "wrong or missing"),
    ] {
        bo.resize(40, 16).paste(letter).expect(words).resize(80, 24);
        bo.press("Esc").paste(letter).expect(words).press("Esc Home Enter").expect("Your move");
    }
}

#[test]
fn a_match_that_began_online_goes_on_by_letter_and_online_again() {
    let mut friends = Friends::new(CONNECT_FOUR);
    friends.play("12").network.set_cut(true);
    let letter = copied(&mut friends.ada("3 Tab C-e Esc").ada);
    friends.restart_bo().paste(&letter).expect("by letter").expect("Your move");
    friends.ada.paste(&copied(friends.bo.press("4"))).press("5");
    assert_eq!(friends.network.plans().len(), 2);
    friends.network.set_cut(false);
    friends.ada("Tab C-e Esc").bo("Tab C-e Esc").expect("connected", "Your move");
}

#[test]
fn a_match_that_began_by_letter_goes_online_by_one_more_word() {
    let (network, homes) = (FakeNetwork::default(), [tempdir().unwrap(), tempdir().unwrap()]);
    let [ada, bo] = homes.each_ref().map(|home| start(&network, home.path()));
    let [mut ada, mut bo] = begin(ada, bo);
    ada.paste(&copied(bo.press("2"))).press("3");
    bo.press("Tab C-e").expect("Ada goes online first").press("Esc");
    ada.press("Tab C-e").expect("through iroh's public relay?");
    assert_eq!(network.plans(), []);
    bo.paste(&copied(ada.press("Enter").expect("Send Bo this"))).press("Enter");
    for _ in 0..3 {
        ada.settle();
        bo.settle();
    }
    bo.expect("connected")
        .expect("Your move")
        .press("Esc")
        .choose("Play a friend")
        .expect_no("Invitation");
}

#[test]
fn the_file_has_each_new_letter_even_if_the_program_ends_at_once() {
    let [mut ada, _] = begin(offline(), offline());
    let home = tempdir().unwrap();
    let launch = |word: &str, file: &str| {
        let launch =
            Launch::Letter(Letter::find(word).unwrap(), None, Some(home.path().join(file)));
        Driver::offline(launch, ascii(), Some(Home::at(&home)))
    };
    for column in ["2", "3"] {
        launch(&copied(&mut ada), "reply").settle().expect("Your move").burst(column);
        ada.paste(&fs::read_to_string(home.path().join("reply")).unwrap())
            .expect("Your move")
            .press("1");
    }
    launch(&copied(&mut ada), "matches").press("4").stay_for("Cannot write to");
}
