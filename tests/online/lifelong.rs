//! A match that goes on for life: its file stays small, and its score whole.

use pegfall::model::{Foul, Link, Match, Refusal, Tally, Trouble};
use pegfall::online::{ConnectionId, MOST_LINE_BYTES, Message, NetworkEvent};
use pegfall::storage::Stored;

use crate::copies::{CONNECT_FOUR, Copy, GUEST_KEY, NOW, Pair, lines};
use crate::lying::foul_in;

/// Plays games that their first player wins, each with a remark that crosses the rematch.
pub fn play_games(pair: &mut Pair, games: usize) {
    for _ in 0..games {
        pair.drop_all("1212121").play("host propose rematch");
        pair.play("guest propose rematch + host say good game");
    }
}

#[test]
fn the_file_stays_small_past_two_thousand_acts_a_side_and_every_game_reaches_the_history() {
    let mut pair = Pair::new(CONNECT_FOUR);
    let mut largest = 0;
    for _ in 0..10 {
        play_games(&mut pair, 46);
        for copy in [&mut pair.host, &mut pair.guest] {
            let before = copy.played.clone();
            copy.restart();
            assert_eq!(copy.played, before);
            largest = largest.max(copy.file.len());
        }
        pair.connect();
    }
    assert!(pair.guest.played.own_count() > 2_000 && largest < 24_000, "{largest}");
    assert_eq!(pair.guest.series().tally(), Tally { wins: [230, 230], draws: 0 });
    assert_eq!(pair.guest.played.earlier_talk.len(), 300);
    assert_eq!([pair.host.history.len(), pair.guest.history.len()], [460; 2]);
}

#[test]
fn a_later_file_replaces_an_earlier_one_although_it_has_forgotten_its_acts() {
    let mut pair = Pair::new(CONNECT_FOUR);
    play_games(&mut pair, 20);
    let earlier = pair.host.played.clone();
    play_games(&mut pair, 20);
    let later = &pair.host.played;
    assert!(later.series.as_ref().unwrap().start().contests > 0);
    assert!(later.may_replace(&earlier) && !earlier.may_replace(later));
}

#[test]
fn a_backup_from_before_all_that_the_friend_remembers_gets_the_score_and_the_game_back() {
    for (who, games_before) in itertools::iproduct!(["host", "guest"], [0, 30, 50]) {
        let mut pair = Pair::new(CONNECT_FOUR);
        play_games(&mut pair, games_before);
        let backup = pair.copy(who).backup();
        play_games(&mut pair, 60 - games_before);
        pair.drop_all("445").copy(who).restore(&backup);
        let _ = pair.copy(who).try_to("resign");
        pair.connect().drop_all("6");
        assert_eq!(pair.copy(who).moves(), "4456");
        assert_eq!(pair.copy(who).series().tally(), Tally { wins: [30, 30], draws: 0 });
    }
}

#[test]
fn a_copy_that_is_far_behind_takes_no_score_but_the_true_one() {
    let mut pair = Pair::new(CONNECT_FOUR);
    let backup = pair.guest.backup();
    play_games(&mut pair, 40);
    pair.guest.restore(&backup);
    let connection = ConnectionId(9);
    pair.guest.take(NetworkEvent::Reached(connection));
    let line = lines(pair.guest.save()).remove(0);
    pair.host.take(NetworkEvent::Called { connection, caller: GUEST_KEY, line });
    let mut said = lines(pair.host.save());
    let mut start = pair.host.series().start().clone();
    start.tally.wins[0] += 1;
    said[1] = Message::Start { checkpoint: start.to_string() }.encode();
    let end = said.pop().unwrap();
    said.into_iter().for_each(|line| pair.guest.take(NetworkEvent::Line(connection, line)));
    assert_eq!(foul_in(&mut pair.guest, connection, end), Foul::InventedPast);
}

#[test]
fn an_endless_past_is_cut_short() {
    let mut pair = Pair::new(CONNECT_FOUR);
    let connection = ConnectionId(9);
    pair.guest.take(NetworkEvent::Reached(connection));
    let line = lines(pair.guest.save()).remove(0);
    pair.host.take(NetworkEvent::Called { connection, caller: GUEST_KEY, line });
    let start = Message::Start { checkpoint: CONNECT_FOUR.into() }.encode();
    for _ in 0..=10_000 {
        pair.host.take(NetworkEvent::Line(connection, start.clone()));
    }
    assert_eq!(*pair.host.link(), Link::Broken(Trouble::Foul(Foul::Flood)));
}

#[test]
fn a_game_that_is_full_still_fits_a_file_and_leads_to_the_next() {
    let Pair { mut host, mut guest, .. } = Pair::new(CONNECT_FOUR);
    let longest = format!("say {}", "😀".repeat(120));
    let line = Message::Act {
        seen: usize::MAX,
        act: longest.clone(),
        voucher: "00".repeat(40).parse().unwrap(),
    };
    assert!(line.encode().len() <= MOST_LINE_BYTES);
    let tell = |from: &mut Copy, to: &mut Copy, words: &str| -> Result<(), Refusal> {
        let (place, seen) = (from.played.own_count(), from.played.friends_count());
        from.try_to(words)?;
        to.played.hear(place, seen, words, NOW).unwrap();
        Ok(())
    };
    let refusal = loop {
        let _ = tell(&mut host, &mut guest, &longest).and(tell(&mut guest, &mut host, &longest));
        match tell(&mut host, &mut guest, "propose draw") {
            Ok(()) => tell(&mut guest, &mut host, "decline").unwrap(),
            Err(refusal) => break refusal,
        }
    };
    assert_eq!((refusal, host.played.own_count()), (Refusal::MatchFull, 2_000));
    host.save();
    assert!(host.file.len() < 512 * 1024, "{}", host.file.len());
    assert_eq!(Match::decode(host.played.id.clone(), &host.file).as_ref(), Ok(&host.played));
    tell(&mut host, &mut guest, "resign").unwrap();
    tell(&mut host, &mut guest, "propose rematch").unwrap();
    tell(&mut guest, &mut host, "propose rematch").unwrap();
    for _ in 0..2 {
        tell(&mut guest, &mut host, "drop 1").unwrap();
        tell(&mut host, &mut guest, "drop 2").unwrap();
    }
    assert_eq!(host.played.log().len(), 4);
}
