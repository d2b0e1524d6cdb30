//! A match by letter: honest, careless and lying.

use std::cell::RefCell;
use std::collections::BTreeSet;

use pegfall::model::{Foul, Letter, LetterError, Link, NameError, Tally};
use pegfall::online::{ConnectionId, NetworkEvent};
use pegfall::rules::seeded_rng;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::copies::{CONNECT_FOUR, Copy, HOST_KEY, MASTERMIND, NOW, Pair, loopback};
use crate::decoder::runner;
use crate::lifelong::play_games;
use crate::simulation::standing;

/// A pair whose host has done `first`, and whose guest has its letter.
pub fn by_letter(terms: &str, first: &str) -> Pair {
    let mut host = Copy::by_letter(terms);
    host.try_to(first).unwrap();
    let guest = Copy::invited_by(&host.letter());
    Pair { host, guest, connection: ConnectionId(0) }
}

/// Does the acts that `and` joins, and gives the letter.
#[track_caller]
fn write(pair: &mut Pair, step: &str) -> String {
    let (who, acts) = step.split_once(' ').unwrap();
    for words in acts.split(" and ") {
        assert_eq!(pair.copy(who).try_to(words), Ok(()), "{step}");
    }
    pair.copy(who).letter()
}

/// Plays steps such as `guest drop 4 and propose draw`, each by a letter, and returns those.
#[track_caller]
pub fn post(pair: &mut Pair, script: &str) -> Vec<String> {
    let mut letters = Vec::new();
    for step in script.split(", ") {
        let letter = write(pair, step);
        let reader = if step.starts_with("host") { "guest" } else { "host" };
        assert_eq!(pair.copy(reader).paste(&letter), Ok(()), "{step}");
        letters.push(letter);
    }
    letters
}

const A_GAME: &str = "guest drop 2, host drop 1 and propose draw, guest decline and drop 2, \
    host drop 1, guest drop 2, host drop 1, guest propose rematch, \
    host propose rematch, guest drop 7, host resign and propose rematch, \
    guest propose rematch, host drop 1";

#[test]
fn a_whole_match_goes_by_letters_of_at_most_60_characters_however_old_it_is() {
    let mut fresh = by_letter(CONNECT_FOUR, "drop 1");
    let mut letters = vec![fresh.host.letter()];
    letters.extend(post(&mut fresh, A_GAME));
    assert_eq!([fresh.host.games(), fresh.guest.games()], [["1212121 Ada wins", "7 Bo wins"]; 2]);

    let mut old = Pair::new(CONNECT_FOUR);
    play_games(&mut old, 60);
    letters.extend(post(&mut old, &format!("host drop 1, {A_GAME}")));
    assert_eq!(old.host.series().tally(), Tally { wins: [31, 31], draws: 0 });
    assert!(letters.iter().all(|letter| letter.len() <= 60), "{letters:#?}");

    // Three bytes hold each count for two million acts.
    let mut oldest = Letter::find(letters.last().unwrap()).unwrap();
    (oldest.first, oldest.saved) = (2_000_000, 2_000_000);
    oldest.acts = ["decline", "pop 12", "propose draw"].map(|it| (2_000_000, it.into())).into();
    assert!(oldest.to_string().len() <= 60, "{oldest}");
}

#[test]
fn any_game_and_any_talk_go_by_letter() {
    let mut pair = by_letter("connect4 12x9 variant=popout aids=true", "drop 12");
    let longest = format!("say {}", "😀".repeat(120));
    post(&mut pair, &format!("guest drop 1 and {longest}, host pop 12 and resign"));
    let codes = format!("propose play {MASTERMIND}");
    post(&mut pair, &format!("guest {codes}, host {codes}, guest hide rgby, host guess rgby"));
    post(&mut pair, "guest say oh");
    assert_eq!(pair.host.games()[1], "rgby=4,0 Solved in 1 guess");

    // More than one letter holds goes in the next, once that one is answered.
    let mut letter = write(&mut pair, &format!("host {}", [&longest[..]; 10].join(" and ")));
    for rest in [6, 2, 0] {
        pair.guest.paste(&letter).unwrap();
        pair.host.paste(&pair.guest.letter()).unwrap();
        assert_eq!(pair.host.played.undelivered().len(), rest);
        letter = pair.host.letter();
    }
}

#[test]
fn a_letter_that_does_not_fit_changes_nothing_and_says_why() {
    let mut pair = by_letter(CONNECT_FOUR, "drop 1");
    let (first, backup) = (pair.host.letter(), pair.guest.backup());
    assert_eq!(pair.host.paste(&first), Err(LetterError::Own));
    assert_eq!(pair.guest.paste(&first), Err(LetterError::Repeated));
    let letters = post(&mut pair, "guest drop 2, host drop 3, guest drop 4, host drop 5");
    assert_eq!(pair.guest.paste(&letters[3]), Err(LetterError::Repeated));
    assert_eq!(pair.guest.paste(&letters[1]), Err(LetterError::Late));
    assert_eq!(pair.guest.paste(&first), Err(LetterError::Late));
    assert_eq!(pair.guest.paste(&letters[0]), Err(LetterError::Own));
    let mut other = by_letter(CONNECT_FOUR, "drop 1");
    for letter in [&first, &letters[0], &letters[1]] {
        assert_eq!(other.host.paste(letter), Err(LetterError::OtherMatch));
    }

    // The messenger still has all that a restored copy lacks.
    pair.guest.restore(&backup);
    pair.guest.try_to("drop 7").unwrap();
    assert_eq!(pair.guest.paste(&letters[1]), Err(LetterError::OtherPast));
    assert_eq!(pair.guest.paste(&letters[3]), Err(LetterError::Early));
    assert_eq!(pair.guest.paste(&letters[2]), Err(LetterError::Early));
    letters.iter().for_each(|letter| pair.guest.paste(letter).unwrap());
    post(&mut pair, "guest drop 6");
    assert_eq!([pair.host.moves(), pair.guest.moves()], ["123456"; 2]);

    pair.host.played.end(NOW);
    assert_eq!(pair.host.paste(&letters[0]), Err(LetterError::Ended));
}

#[test]
fn a_second_answer_to_one_invitation_is_refused() {
    let mut pair = by_letter(CONNECT_FOUR, "drop 1");
    let mut third = Copy::invited_by(&pair.host.letter());
    post(&mut pair, "guest drop 2");
    third.try_to("drop 3").unwrap();
    assert_eq!(pair.host.paste(&third.letter()), Err(Foul::RewrittenPast.into()));
}

#[test]
fn a_match_goes_from_letters_to_a_link_and_back_and_its_vouchers_with_it() {
    let mut pair = by_letter(CONNECT_FOUR, "drop 1");
    let backup = pair.guest.backup();
    post(&mut pair, "guest drop 2, host drop 3");
    pair.guest.restore(&backup);
    pair.host.played.change_contact(|contact| contact.is_by_letter = false);
    pair.host.take(NetworkEvent::Listening { host_key: HOST_KEY, way: loopback() });
    let invited = Copy::guest(pair.host.played.invitation().unwrap()).played;
    assert!(pair.guest.played.is_same_as(&invited) && pair.guest.played.take_way_from(&invited));
    assert_eq!(*pair.connect().drop_all("45").guest.link(), Link::Connected);
    let unsent = write(&mut pair, "guest drop 6");
    pair.host.paste(&unsent).unwrap();
    assert!(pair.host.played.is_by_letter());
    assert_eq!((pair.host.moves(), pair.host.played.friend()), ("123456".into(), "Bo"));
}

/// What the host says to the guest's letter, after a liar who has the password has changed it.
#[track_caller]
fn refusal_of(moves: &str, lie: impl Fn(&mut Letter)) -> LetterError {
    let mut pair = by_letter(CONNECT_FOUR, "drop 1");
    if !moves.is_empty() {
        post(&mut pair, moves);
    }
    let honest = write(&mut pair, "guest say hm");
    let mut letter = Letter::find(&honest).unwrap();
    lie(&mut letter);
    assert_eq!(pair.host.paste(&letter.to_string()), Err(LetterError::OtherMatch));
    let signed = letter.signed(&pair.guest.played.contact.as_ref().unwrap().password);
    let refusal = pair.host.paste(&signed.to_string()).unwrap_err();
    assert_eq!(pair.host.paste(&honest), Ok(()));
    refusal
}

#[test]
fn a_lying_letter_is_named_as_a_lying_message_is() {
    let won = "guest drop 2, host drop 1, guest drop 2, host drop 1, guest drop 2, host drop 1";
    for (moves, acts, words) in [
        ("", &["drop 8"][..], "made an illegal move: there is no column 8"),
        ("", &["pop 1"], "made an illegal move"),
        ("", &["drop 4", "drop 4"], "moved out of turn"),
        ("", &["propose draw", "propose draw"], "moved before its own offer was answered"),
        ("", &["decline"], "made an illegal move: there is no offer"),
        ("", &["propose rematch"], "made an illegal move: the game is not over"),
        (won, &["drop 4"], "made an illegal move: the game is already over"),
        (won, &["resign"], "made an illegal move: the game is already over"),
        ("", &["guess rrrr"], "sent something that is no move"),
        ("", &["hint"], "sent something that is no move"),
        ("", &["say \u{1b}[2J"], "sent something that is no move"),
        ("", &["say spam"; 11], "that is enough talk"),
    ] {
        let lie =
            |it: &mut Letter| it.acts = acts.iter().map(|&act| (it.saved, act.into())).collect();
        let refusal = refusal_of(moves, lie).to_string();
        assert!(refusal.contains(words), "{refusal}, and not {words}");
    }
    let rewritten = LetterError::Foul(Foul::RewrittenPast);
    let other_move = |it: &mut Letter| (it.first, it.acts) = (0, vec![(1, "drop 7".into())]);
    assert_eq!(refusal_of(won, other_move), rewritten);
    assert_eq!(refusal_of(won, |it| it.acts[0].0 = 1), rewritten);
    assert_eq!(refusal_of(won, |it| it.saved += 1), LetterError::Early);
    assert_eq!(refusal_of(won, |it| it.first += 1), LetterError::Early);
    assert_eq!(refusal_of(won, |it| it.digest[0] ^= 1), LetterError::OtherPast);
    let control = Foul::Name(NameError::Control('\u{1b}'));
    assert_eq!(refusal_of("", |it| it.name = "Bo\u{1b}".into()), control.into());

    // The password is shared, so only the voucher keeps the guest from resigning for the host.
    let resigns_for_the_host = |it: &mut Letter| {
        (it.by, it.first, it.saved) = (it.by.other(), it.saved, it.first);
        it.acts = vec![(it.saved, "resign".into())];
    };
    assert_eq!(refusal_of("", resigns_for_the_host), Foul::InventedPast.into());
}

#[test]
fn a_host_cannot_change_the_terms_in_a_later_letter() {
    let mut pair = by_letter(CONNECT_FOUR, "drop 1");
    let mut letter = Letter::find(&pair.host.letter()).unwrap();
    for (terms, refusal) in [
        ("connect4 7x6 aids=true", Foul::RewrittenPast.into()),
        ("chess aids=false", LetterError::Newer),
    ] {
        letter.terms = Some(terms.into());
        assert_eq!(pair.guest.paste(&letter.to_string()), Err(refusal));
    }
}

/// Two honest copies write letters, of which any may be pasted at any time, by either, or never.
fn simulate(terms: &str, first: &str, moves: &[&str]) -> BTreeSet<String> {
    let other_game = "propose play connect4 4x4 aids=false";
    let others =
        ["resign", "decline", "propose draw", "propose rematch", other_game, "say hi", "drop 1"];
    let takebacks = ["propose takeback first", "propose takeback second"];
    let met = RefCell::new(BTreeSet::new());
    let runs = (
        0..5usize,
        prop::sample::select(&[0, 0, 80][..]),
        prop::collection::vec(any::<u64>().no_shrink(), 0..1_500),
    );
    let result = runner(60).run(&runs, |(weight, earlier_games, seeds)| {
        let wishes = [&moves.repeat(1usize << weight)[..], &others, &takebacks].concat();
        let mut pair = by_letter(terms, first);
        // Some matches are old enough to forget their first games.
        for _ in 0..earlier_games {
            post(&mut pair, "guest resign, host propose rematch, guest propose rematch");
        }
        let Pair { host, guest, .. } = pair;
        let mut copies = [host, guest];
        let mut letters = vec![copies[0].letter(), copies[1].letter()];
        // Both histories are to have both names.
        let _ = copies[0].paste(&letters[1]);
        for seeds in seeds.chunks(100) {
            for &seed in seeds {
                let mut rng = seeded_rng(seed);
                let copy = &mut copies[rng.random_range(0..2)];
                match rng.random_range(0..20) {
                    0 => copy.restart(),
                    1..10 => {
                        let among = *[1, 2, 4, 40].choose(&mut rng).unwrap();
                        let letter =
                            letters[letters.len().saturating_sub(among)..].choose(&mut rng);
                        let result = copy.paste(letter.unwrap());
                        met.borrow_mut().insert(format!("{result:?}"));
                    }
                    _ if copy.try_to(wishes.choose(&mut rng).unwrap()).is_ok() => {
                        letters.push(copy.letter())
                    }
                    _ => {}
                }
            }
            // The latest letter of each is all that the other needs.
            for writer in [0, 1, 0, 1, 0] {
                let letter = copies[writer].letter();
                let result = copies[1 - writer].paste(&letter);
                assert!(matches!(result, Ok(()) | Err(LetterError::Repeated)), "{result:?}");
            }
            assert_eq!(standing(&copies[0]), standing(&copies[1]));
            assert!(copies.iter().all(|copy| copy.played.undelivered().is_empty()));
            if copies[0].series().start().contests > 0 {
                met.borrow_mut().insert("forgetting".to_owned());
            }
        }
        Ok(())
    });
    result.unwrap();
    met.take()
}

#[test]
fn simulation_of_lost_repeated_and_reordered_letters_loses_and_doubles_no_move() {
    let codes = "mastermind pegs=2 colors=2 repeats=true guesses=2 rounds=1 aids=false";
    let mut met = simulate("connect4 4x4 aids=false", "drop 1", &["drop 2", "drop 3", "drop 4"]);
    met.extend(simulate(codes, "hide rb", &["hide rb", "guess rb", "guess bb", "giveup"]));
    assert_eq!(
        Vec::from_iter(met),
        ["Err(Late)", "Err(Own)", "Err(Repeated)", "Ok(())", "forgetting"]
    );
}
