//! A copy that has lost moves gets them back, also in a match that pegfall 0.1 began.

use std::path::Path;

use pegfall::model::{Foul, Id, Link, Match, Trouble};
use pegfall::online::ConnectionId;
use pegfall::storage::Stored;

use crate::copies::{CONNECT_FOUR, Copy, MASTERMIND, NOW, Pair};

const BOTH: [&str; 2] = ["host", "guest"];

/// A file that the program wrote: pegfall 0.1, unless its name gives a version, or begins with `rematch`,
/// which 0.3 wrote. Those that end in
/// `-early` are from earlier in the same match.
fn sample(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/online/samples");
    std::fs::read(folder.join(name).with_extension("json")).unwrap()
}

fn updated(host: &str, guest: &str) -> Pair {
    let id = Id::of_file("match.json".as_ref()).unwrap();
    let copy = |name| Copy::new(Match::decode(id.clone(), &sample(name)).unwrap());
    Pair { host: copy(host), guest: copy(guest), connection: ConnectionId(0) }
}

#[track_caller]
fn both_have(pair: &Pair, games: &[&str]) {
    assert_eq!([pair.host.games(), pair.guest.games()], [games; 2]);
}

/// Plays `script` once for each side, each step at which it is restored and each earlier backup.
fn restore_at_every_point(terms: &str, script: &str, games: &[&str]) {
    let steps: Vec<&str> = script.split(", ").collect();
    for (who, now) in itertools::iproduct!(BOTH, 0..steps.len()) {
        for then in 0..=now {
            let mut pair = Pair::new(terms);
            let mut backups = Vec::new();
            for (place, step) in steps.iter().enumerate() {
                backups.push(pair.copy(who).backup());
                pair.play(step);
                if place == now {
                    pair.copy(who).restore(&backups[then]);
                    pair.connect();
                }
            }
            both_have(&pair, games);
        }
    }
}

#[test]
fn connect_four_goes_on_from_any_backup_of_either_side() {
    let script = "host drop 4, guest drop 4, guest propose takeback second, \
        host propose takeback second, guest drop 5 + host propose draw, host resign, \
        host propose rematch + guest propose rematch, guest drop 1, host drop 2 + guest resign";
    restore_at_every_point(CONNECT_FOUR, script, &["45 Bo wins", "12 Ada wins"]);
}

#[test]
fn mastermind_goes_on_from_any_backup_although_the_hidden_code_was_lost_with_it() {
    let script = "host hide rgby, guest guess rrrr, guest guess rgby, guest hide oopp, \
        host guess oooo, host guess ppoo, host guess oopp";
    let games =
        ["rrrr=1,0 rgby=4,0 Solved in 2 guesses", "oooo=2,0 ppoo=0,4 oopp=4,0 Solved in 3 guesses"];
    restore_at_every_point(MASTERMIND, script, &games);
}

#[test]
fn a_maker_who_lost_the_code_shows_it_after_a_resignation_that_it_missed() {
    let mut pair = Pair::new(MASTERMIND);
    let backup = pair.host.backup();
    pair.play("host hide rgby, guest guess rrrr").guest.try_to("resign").unwrap();
    pair.host.restore(&backup);
    pair.guest.save();
    both_have(pair.connect(), &["rrrr=1,0 Given up"]);
}

#[test]
fn both_sides_can_be_behind_at_once() {
    let mut pair = Pair::new(CONNECT_FOUR);
    let hosts = pair.drop_all("1").host.backup();
    let guests = pair.drop_all("234").guest.backup();
    pair.drop_all("56").host.restore(&hosts);
    pair.guest.restore(&guests);
    assert_eq!(pair.connect().drop_all("7").guest.moves(), "12347");
}

#[test]
fn a_move_made_in_ignorance_gives_way_to_the_one_that_was_sent_and_so_does_its_result() {
    let mut pair = Pair::new(CONNECT_FOUR);
    let backup = pair.drop_all("121212").host.backup();
    pair.drop_all("71").host.restore(&backup);
    pair.host.try_to("drop 1").unwrap();
    pair.host.save();
    let stored = pair.host.played.clone();
    assert_eq!(pair.host.games(), ["1212121 Ada wins"]);
    assert_eq!(pair.connect().host.moves(), "12121271");
    both_have(&pair, &[]);
    assert!(pair.host.played.may_replace(&stored) && !stored.may_replace(&pair.host.played));
    both_have(pair.drop_all("72"), &["1212127172 Bo wins"]);
}

#[test]
fn two_pasts_that_were_both_played_are_refused() {
    let mut pair = Pair::new(CONNECT_FOUR);
    let start = [pair.host.backup(), pair.guest.backup()];
    let first_way = pair.drop_all("1234").guest.backup();
    pair.host.restore(&start[0]);
    pair.guest.restore(&start[1]);
    pair.connect().drop_all("5671").guest.restore(&first_way);
    pair.connect();
    assert_eq!(*pair.guest.link(), Link::Stopped(Trouble::Foul(Foul::RewrittenPast)));
    assert_eq!([pair.host.moves(), pair.guest.moves()], ["5671", "1234"]);
}

#[test]
fn a_match_of_an_older_pegfall_goes_on_and_from_then_on_survives_its_old_backups() {
    for who in BOTH {
        let mut pair = updated("connect4-host", "connect4-guest");
        let early = updated("connect4-host-early", "connect4-guest-early").copy(who).backup();
        pair.connect().copy(who).restore(&early);
        both_have(pair.connect().drop_all("21"), &["1212121 Ada wins"]);

        let mut pair = updated("mastermind-host", "mastermind-guest");
        let early = updated("mastermind-host-early", "mastermind-guest-early").copy(who).backup();
        pair.connect().copy(who).restore(&early);
        pair.connect().play("host guess oooo");
        assert_eq!(pair.copy(who).series().contest().codes().unwrap().points(), [2, 2]);
    }
}

#[test]
fn a_match_that_an_older_pegfall_called_foul_goes_on_once_the_player_owns_the_lost_moves() {
    for (who, other, mut pair, lost) in [
        ("host", "guest", updated("connect4-host-early", "connect4-guest"), "drop 1, drop 1"),
        ("guest", "host", updated("connect4-host", "connect4-guest-early"), "drop 2"),
    ] {
        assert_eq!(*pair.connect().copy(other).link(), Link::Broken(Trouble::FriendBehind));
        let behind = pair.copy(who);
        let Some(Trouble::Unproven(past)) = behind.link().trouble().cloned() else { panic!() };
        let acts: Vec<_> =
            behind.played.lacking(&past).iter().map(|it| it.act.to_string()).collect();
        assert_eq!((acts.join(", "), behind.moves()), (lost.to_owned(), "12".to_owned()));
        behind.played.recover(&past, NOW).unwrap();
        behind.save();
        behind.restart();
        both_have(pair.connect().drop_all("21"), &["1212121 Ada wins"]);
    }
}

#[test]
fn a_code_that_was_lost_under_an_older_pegfall_is_nobodys_foul() {
    let mut pair = updated("mastermind-host", "mastermind-guest-early");
    pair.connect();
    assert_eq!(*pair.guest.link(), Link::Stopped(Trouble::CodeLost));
    assert_eq!(*pair.host.link(), Link::Broken(Trouble::FriendBehind));
}

#[test]
fn the_voucher_in_a_file_of_version_2_brings_lost_moves_back() {
    let mut pair = updated("connect4-host-early", "version-2");
    assert_eq!(pair.connect().host.games(), ["1212121 Ada wins"]);
}

#[test]
fn a_voucher_of_version_2_that_runs_over_a_rematch_brings_lost_moves_back() {
    let mut pair = updated("rematch-host-early", "rematch-guest");
    assert_eq!(
        (pair.connect().host.games(), pair.host.moves()),
        (vec!["4 Ada wins".into()], "35".into())
    );
}

#[test]
fn the_checkpoint_in_a_file_of_version_3_brings_the_score_back() {
    let mut pair = updated("version-3-early", "version-3");
    assert_eq!(pair.connect().host.series().tally().wins, [14, 13]);
    let talk = pair.guest.played.log().iter().filter_map(|entry| entry.act.remark());
    assert_eq!(talk.count() + pair.guest.played.earlier_talk.len(), 27);
}

/// The voucher was made by a separate program, with Python's `hmac`.
#[test]
fn a_voucher_that_was_sent_keeps_its_meaning() {
    let pair = updated("mastermind-host", "mastermind-guest");
    assert_eq!(
        pair.guest.played.own_vouchers().last().unwrap().to_string(),
        "0fd4be35fef8185e68c64016939e49d72ecefc6c7115a489ceef58ebba0cb07e39ad0dce"
    );
}
