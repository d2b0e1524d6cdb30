//! A copy that cheats is named, and changes nothing. A stranger is not even that.

use pegfall::model::{Act, Foul, Key, Link, NameError, Refusal, Secret, Trouble, TurnAct, Voucher};
use pegfall::online::{
    ConnectionId, Farewell, MOST_LINE_BYTES, Message, NetworkEvent, Order, VERSION,
};
use pegfall::rules::mastermind::Preset;

use crate::copies::{CONNECT_FOUR, Copy, GUEST_KEY, MASTERMIND, Pair, lines};

const NEW_CALL: ConnectionId = ConnectionId(99);

pub fn act(seen: usize, words: &str) -> Vec<u8> {
    Message::Act { seen, act: words.to_owned(), voucher: "00".parse().unwrap() }.encode()
}

/// The end of a past that has no acts.
pub fn no_past() -> Vec<u8> {
    Message::Vouchers { yours: None, mine: None }.encode()
}

fn bye(reason: Farewell) -> Vec<Order> {
    vec![Order::Send(NEW_CALL, Message::Bye { reason }.encode()), Order::Close(NEW_CALL)]
}

fn hello(host: &Copy, name: &str) -> Vec<u8> {
    let password = host.played.invitation().unwrap().password;
    Message::Hello { version: VERSION, password, name: name.to_owned() }.encode()
}

fn call(host: &mut Copy, caller: Key, line: Vec<u8>) -> Vec<Order> {
    host.take(NetworkEvent::Called { connection: NEW_CALL, caller, line });
    host.save()
}

/// The foul that `victim` finds in `line`, which must leave its match and its history as they were.
#[track_caller]
pub fn foul_in(victim: &mut Copy, connection: ConnectionId, line: Vec<u8>) -> Foul {
    victim.save();
    let before = (victim.file.clone(), victim.games());
    victim.take(NetworkEvent::Line(connection, line));
    assert_eq!(victim.save().last(), Some(&Order::Close(connection)));
    assert_eq!((victim.file.clone(), victim.games()), before);
    let Some(Trouble::Foul(foul)) = victim.link().trouble() else { panic!("{:?}", victim.link()) };
    foul.clone()
}

#[test]
fn each_wrong_move_of_connect_four_is_named() {
    let too_long = vec![b' '; MOST_LINE_BYTES + 1];
    for (moves, line, words) in [
        ("4", act(1, "drop 8"), "made an illegal move: there is no column 8"),
        ("1111112", act(4, "drop 1"), "made an illegal move: column 1 is full"),
        ("44", act(1, "drop 4"), "moved out of turn"),
        ("1212121", act(4, "drop 4"), "made an illegal move: the game is already over"),
        ("1212121", act(4, "resign"), "made an illegal move: the game is already over"),
        ("1212121", act(4, "propose draw"), "made an illegal move: the game is already over"),
        ("44", act(1, "propose rematch"), "made an illegal move: the game is not over"),
        ("44", act(1, "decline"), "made an illegal move: there is no offer"),
        ("4", act(2, "drop 4"), "tells of other past moves"),
        ("444", act(0, "drop 4"), "tells of other past moves"),
        ("4", Message::Saved { acts: 2 }.encode(), "tells of other past moves"),
        ("4", Message::Saved { acts: 1 }.encode(), "sent an endless stream"),
        ("4", Message::Skip { acts: 1 }.encode(), "tells of other past moves"),
        (
            "44",
            act(1, &format!("propose play {MASTERMIND}")),
            "made an illegal move: the game is not",
        ),
        ("4", act(1, "say \u{1b}[2J"), "sent something that is no move"),
        ("4", act(1, &format!("say {}", "x".repeat(121))), "sent something that is no move"),
        ("4", act(1, "say  "), "sent something that is no move"),
        ("4", act(1, "guess rrrr"), "sent something that is no move"),
        ("4", act(1, "hint"), "sent something that is no move"),
        ("4", b"\x1b[2J\n".to_vec(), "sent something that is no move"),
        ("4", too_long, "sent a message that is too long"),
    ] {
        let mut pair = Pair::new(CONNECT_FOUR);
        pair.drop_all(moves);
        let foul = foul_in(&mut pair.host, pair.connection, line).to_string();
        assert!(foul.starts_with(words), "{foul}, and not {words}");
        pair.connect();
        assert_eq!((pair.host.link(), pair.guest.moves()), (&Link::Connected, moves.to_owned()));
    }
}

#[test]
fn nobody_accepts_their_own_offer() {
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.drop_all("4").play("guest propose draw");
    assert_eq!(foul_in(&mut pair.host, pair.connection, act(1, "propose draw")), Foul::OfferOpen);
}

#[test]
fn offers_that_pretend_to_cross_a_move_cannot_go_on_for_ever() {
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.drop_all("4");
    for _ in 0..8 {
        pair.host.take(NetworkEvent::Line(pair.connection, act(0, "propose draw")));
    }
    assert_eq!(foul_in(&mut pair.host, pair.connection, act(0, "propose draw")), Foul::Flood);
}

#[test]
fn a_past_that_is_changed_or_shortened_on_the_next_call_is_caught() {
    for wrong in [act(2, "drop 6"), act(2, "resign"), act(1, "propose draw")] {
        let mut pair = Pair::new(CONNECT_FOUR);
        pair.drop_all("4455").host.restart();
        let line = hello(&pair.host, "Bo");
        call(&mut pair.host, GUEST_KEY, line);
        for line in [no_past(), Message::Saved { acts: 1 }.encode(), act(1, "drop 4")] {
            pair.host.take(NetworkEvent::Line(NEW_CALL, line));
        }
        assert_eq!(foul_in(&mut pair.host, NEW_CALL, wrong), Foul::RewrittenPast);
    }
}

/// Reconnects `victim` to a liar who changes the past that it hands back, and returns the foul.
#[track_caller]
fn foul_in_past(pair: &mut Pair, victim: &str, lie: impl Fn(&mut Vec<Message>)) -> Foul {
    pair.guest.take(NetworkEvent::Reached(NEW_CALL));
    let hello = lines(pair.guest.save()).remove(0);
    let mut said = lines(call(&mut pair.host, GUEST_KEY, hello));
    pair.guest.take(NetworkEvent::Line(NEW_CALL, said.remove(0)));
    if victim == "host" {
        said = lines(pair.guest.save());
    }
    pair.copy(victim).take(NetworkEvent::Line(NEW_CALL, said.remove(0)));
    let mut past = said.iter().map(|line| Message::decode(line).unwrap()).collect();
    lie(&mut past);
    let end = past.pop().unwrap();
    past.iter().for_each(|it| pair.copy(victim).take(NetworkEvent::Line(NEW_CALL, it.encode())));
    foul_in(pair.copy(victim), NEW_CALL, end.encode())
}

/// A pair that has played `script`, of which `victim` then remembers nothing.
fn after_a_restore(terms: &str, victim: &str, script: &str) -> Pair {
    let mut pair = Pair::new(terms);
    let backup = pair.copy(victim).backup();
    pair.play(script).copy(victim).restore(&backup);
    pair
}

fn last_voucher(past: &mut [Message]) -> &mut Option<Voucher> {
    let Some(Message::Vouchers { yours, .. }) = past.last_mut() else { panic!("no vouchers") };
    yours
}

#[test]
fn a_copy_that_is_behind_takes_no_past_but_the_one_that_it_played() {
    let script = "host drop 1, guest drop 2, host drop 3, guest drop 4, host drop 5";
    let set = |past: &mut Vec<Message>, place: usize, words: &str| {
        let Message::Past { act, .. } = &mut past[place] else { panic!("{past:?}") };
        words.clone_into(act);
    };
    for (victim, acts) in [("host", 5), ("guest", 4)] {
        let refuses = |lie: &dyn Fn(&mut Vec<Message>)| {
            let mut pair = after_a_restore(CONNECT_FOUR, victim, script);
            assert_eq!(foul_in_past(&mut pair, victim, lie), Foul::InventedPast, "{victim}");
            pair.guest.restart();
            assert_eq!(pair.connect().drop_all("6").host.moves(), "123456");
        };
        // The liar's own moves are held as well as the victim's.
        for place in 0..acts {
            refuses(&|past| set(past, place, "drop 7"));
        }
        refuses(&|past| set(past, acts - 1, "resign"));
        refuses(&|past| {
            let resignation = Message::Past { is_yours: true, seen: 2, act: "resign".into() };
            past.insert(acts, resignation);
        });
        refuses(&|past| _ = past.drain(acts - 2..acts));
        refuses(&|past| *last_voucher(past) = None);
        for length in [0, 14] {
            refuses(&|past| {
                let start = &last_voucher(past).as_ref().unwrap().to_string()[..length];
                *last_voucher(past) = start.parse().ok();
            });
        }
        let mut other_match = after_a_restore(CONNECT_FOUR, victim, script);
        let liar = other_match.copy(if victim == "host" { "guest" } else { "host" });
        let foreign = &liar.played.contact.as_ref().unwrap().friends_voucher;
        refuses(&|past| last_voucher(past).clone_from(foreign));
    }
}

#[test]
fn a_copy_that_is_not_behind_takes_no_further_move_of_its_own() {
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.drop_all("12");
    let resign = |past: &mut Vec<Message>| {
        past.insert(1, Message::Past { is_yours: true, seen: 0, act: "resign".into() });
    };
    assert_eq!(foul_in_past(&mut pair, "host", resign), Foul::InventedPast);
}

#[test]
fn the_code_in_a_voucher_cannot_be_changed_or_taken_out() {
    let changes: [fn(&mut String); 2] = [
        |hex| hex.truncate(32),
        |hex| {
            let last = hex.pop();
            hex.push(if last == Some('0') { '1' } else { '0' });
        },
    ];
    for change in changes {
        let mut pair = after_a_restore(MASTERMIND, "host", "host hide rgby, guest guess rrrr");
        let lie = |past: &mut Vec<Message>| {
            let mut hex = last_voucher(past).as_ref().unwrap().to_string();
            change(&mut hex);
            *last_voucher(past) = hex.parse().ok();
        };
        assert_eq!(foul_in_past(&mut pair, "host", lie), Foul::InventedPast);
    }
}

#[test]
fn an_older_guest_is_told_to_update_and_the_host_why() {
    let mut host = Copy::host(CONNECT_FOUR);
    let password = host.played.invitation().unwrap().password;
    let line =
        format!(r#"{{"say":"hello","version":1,"password":{password:?},"name":"","acts":3}}"#);
    assert_eq!(call(&mut host, GUEST_KEY, line.into()), bye(Farewell::TooOld));
    assert_eq!(*host.link(), Link::Broken(Trouble::OlderFriend));
}

#[test]
fn a_host_cannot_change_the_terms_later_and_a_guest_then_stops_calling() {
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.guest.take(NetworkEvent::Reached(NEW_CALL));
    let terms = "connect4 7x6 aids=true".to_owned();
    let welcome = Message::Welcome { version: VERSION, terms, name: "Ada".into() };
    assert_eq!(foul_in(&mut pair.guest, NEW_CALL, welcome.encode()), Foul::RewrittenPast);
    assert!(matches!(pair.guest.link(), Link::Stopped(_)));
}

#[test]
fn a_false_answer_or_a_swapped_code_is_caught_when_the_code_is_shown() {
    let secret =
        |code| Secret { code: Preset::Classic.rules().parse_code(code).unwrap(), salt: [7; 16] };
    let reveal = |code| Act::Move(TurnAct::Reveal(secret(code))).to_string();
    for (answer, shown, words) in [
        (
            "answer 0 0",
            "rgby",
            "gave a false answer to guess 1: 0,0, where its code rgby gives 1,0",
        ),
        ("answer 0 0", "oooo", "showed another code than the one it hid"),
    ] {
        let Pair { mut guest, connection, .. } = Pair::new(MASTERMIND);
        let hide = Act::Move(TurnAct::Hide(secret("rgby").seal())).to_string();
        guest.take(NetworkEvent::Line(connection, act(0, &hide)));
        guest.try_to("guess rrrr").unwrap();
        guest.take(NetworkEvent::Line(connection, act(1, answer)));
        guest.try_to("resign").unwrap();
        assert_eq!(foul_in(&mut guest, connection, act(2, &reveal(shown))).to_string(), words);
        assert_eq!(guest.series().contest().codes().unwrap().points(), [0, 0]);
        assert_eq!(guest.series().tally().wins, [0, 0]);
    }
}

#[test]
fn each_wrong_move_of_mastermind_is_named() {
    let seal = format!("hide {}", "0".repeat(64));
    for (line, foul) in [
        (act(1, "answer 4 0"), Foul::OutOfTurn),
        (act(1, &seal), Foul::OutOfTurn),
        (act(1, "guess rrrw"), Foul::Garbled),
        (act(1, "guess rrr"), Foul::Garbled),
        (act(1, "propose takeback second"), Foul::Illegal(Refusal::AnswerSeen)),
    ] {
        let mut pair = Pair::new(MASTERMIND);
        pair.play("host hide rgby");
        assert_eq!(foul_in(&mut pair.host, pair.connection, line), foul);
    }
}

#[test]
fn a_name_with_control_codes_is_refused_and_does_not_use_the_invitation_up() {
    for (name, error) in [
        ("Bo\u{1b}[2J", NameError::Control('\u{1b}')),
        ("a\u{202e}b", NameError::Control('\u{202e}')),
        (&"x".repeat(65), NameError::TooLong(65)),
    ] {
        let mut host = Copy::host(CONNECT_FOUR);
        let line = hello(&host, name);
        assert_eq!(call(&mut host, [9; 32], line), bye(Farewell::Foul));
        assert_eq!(*host.link(), Link::Broken(Trouble::Foul(Foul::Name(error))));
        let guest = Copy::guest(host.played.invitation().unwrap());
        let mut pair = Pair { host, guest, connection: ConnectionId(0) };
        pair.connect();
        assert_eq!(pair.drop_all("44").host.played.friend(), "Bo");
    }
}

#[test]
fn a_stranger_is_told_nothing_and_disturbs_nothing() {
    let wrong = Message::Hello { version: VERSION, password: [0; 8], name: "Eve".into() };
    let newer = Message::Hello { version: 99, password: [0; 8], name: String::new() };
    let goodbye = Message::Bye { reason: Farewell::Ended };
    for line in [wrong.encode(), newer.encode(), goodbye.encode(), act(0, "resign"), vec![0; 2000]]
    {
        let mut pair = Pair::new(CONNECT_FOUR);
        for host in [&mut Copy::host(CONNECT_FOUR), &mut pair.host] {
            let before = (host.file.clone(), host.link().clone());
            assert_eq!(call(host, [9; 32], line.clone()), [Order::Close(NEW_CALL)]);
            host.take(NetworkEvent::Line(NEW_CALL, act(0, "resign")));
            host.take(NetworkEvent::Closed { connection: NEW_CALL, is_deliberate: true });
            assert_eq!(host.save(), []);
            assert_eq!((host.file.clone(), host.link().clone()), before);
        }
        pair.drop_all("44");
    }
}

#[test]
fn once_the_friend_has_joined_the_invitation_lets_nobody_else_in() {
    let mut pair = Pair::new(CONNECT_FOUR);
    pair.host.restart();
    let line = hello(&pair.host, "Eve");
    assert_eq!(call(&mut pair.host, [9; 32], line), bye(Farewell::Taken));
    pair.connect();
    assert_eq!(pair.drop_all("44").host.played.friend(), "Bo");
}

#[test]
fn a_copy_that_cannot_play_the_game_says_which_one_to_update() {
    for (welcome, trouble, reason) in [
        (r#"{"say":"welcome","version":4,"novelty":[]}"#, Trouble::NewerFriend, Farewell::TooNew),
        (
            r#"{"say":"welcome","version":1,"terms":"connect4 7x6 aids=false","name":"Ada","acts":0}"#,
            Trouble::OlderFriend,
            Farewell::TooOld,
        ),
        (
            r#"{"say":"welcome","version":3,"terms":"chess aids=false"}"#,
            Trouble::NewerFriend,
            Farewell::TooNew,
        ),
        (
            r#"{"say":"welcome","version":3,"terms":"connect4 7x6 wrap aids=false"}"#,
            Trouble::NewerFriend,
            Farewell::TooNew,
        ),
    ] {
        let mut host = Copy::host(CONNECT_FOUR);
        let mut guest = Copy::guest(host.played.invitation().unwrap());
        guest.take(NetworkEvent::Reached(NEW_CALL));
        call(&mut host, GUEST_KEY, lines(guest.save()).remove(0));
        guest.take(NetworkEvent::Line(NEW_CALL, welcome.into()));
        let orders = guest.save();
        assert_eq!((&orders, guest.link()), (&bye(reason), &Link::Stopped(trouble.clone())));

        host.take(NetworkEvent::Line(NEW_CALL, lines(orders).remove(0)));
        let opposite = if trouble == Trouble::NewerFriend {
            Trouble::OlderFriend
        } else {
            Trouble::NewerFriend
        };
        assert_eq!(*host.link(), Link::Broken(opposite));
        assert!(host.played.begun().is_none());
    }
}
