//! Seeded damage to what comes from outside: messages, words, letters and the files of matches.

use std::cell::Cell;

use data_encoding::Specification;
use pegfall::model::{Challenge, Invitation, Letter, Match, Trouble};
use pegfall::online::{MOST_LINE_BYTES, Message, NetworkEvent};
use pegfall::rules::mastermind::Preset;
use pegfall::rules::seeded_rng;
use pegfall::storage::Stored;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use sha2::{Digest, Sha256};

use crate::copies::{CONNECT_FOUR, Copy, MASTERMIND, Pair};
use crate::letters::{by_letter, post};
use crate::lying::act;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "", "0", "1", "9", "-1", "18446744073709551615", "1e99", " ", "\"", "\\u001b", "\u{1b}", "\u{202e}", "漢", "\n", "{",
    "[[[[", "null", "drop ", "first", "second", "resign", "rrrr", "\u{0}",
];

/// A seeded runner of `cases` cases, or of as many as `PEGFALL_FUZZ` says.
pub fn runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases: std::env::var("PEGFALL_FUZZ").map_or(cases, |count| count.parse().unwrap()),
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..Config::default()
    })
}

/// Up to two edits, each of which puts some bytes in place of a few others.
#[derive(Debug)]
struct Damage(Vec<(Index, usize, Vec<u8>)>);

impl Damage {
    fn any() -> impl Strategy<Value = Self> {
        let piece = prop_oneof![
            6 => select(PIECES).prop_map(Vec::from),
            1 => any::<u8>().prop_map(|byte| vec![byte]),
            1 => select(PIECES).prop_map(|piece| piece.repeat(600).into()),
        ];
        prop::collection::vec((any::<Index>(), 0..3usize, piece), 0..3).prop_map(Self)
    }

    fn done_to(&self, sample: impl Into<Vec<u8>>) -> Vec<u8> {
        let mut bytes = sample.into();
        for (place, length, piece) in &self.0 {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), piece.clone());
        }
        bytes
    }
}

fn pair(is_mastermind: bool) -> Pair {
    let mut pair = Pair::new(if is_mastermind { MASTERMIND } else { CONNECT_FOUR });
    pair.play(if is_mastermind {
        "host hide rgby, guest guess rgby, guest hide oooo, host cross r 2, host guess rrrr"
    } else {
        "host drop 4, guest drop 4, host drop 5, host propose draw, guest decline"
    });
    pair
}

#[test]
fn a_damaged_message_is_played_under_the_rules_or_named_without_its_text() {
    let acts = vec![
        "drop 4",
        "resign",
        "propose draw",
        "propose takeback second",
        "answer 1 2",
        "guess rgby",
        "giveup",
        "say nice move",
        "propose play connect4 8x7 aids=true",
    ];
    let (played, refused) = (Cell::new(0), Cell::new(0));
    let cases = (any::<bool>(), prop::option::weighted(0.9, select(acts)), Damage::any());
    let result = runner(2_000).run(&cases, |(is_mastermind, words, damage)| {
        let Pair { mut host, connection, .. } = pair(is_mastermind);
        let before = host.series().clone();
        let seen = host.played.own_acts().len();
        let line = words.map_or(Message::Saved { acts: 3 }.encode(), |words| act(seen, words));
        host.take(NetworkEvent::Line(connection, damage.done_to(line)));
        if let Some(Trouble::Foul(foul)) = host.link().trouble() {
            prop_assert!(foul.to_string().chars().all(|c| c == ' ' || c.is_ascii_graphic()));
            prop_assert_eq!(host.series(), &before);
            refused.update(|count| count + 1);
        } else {
            host.save();
            prop_assert_eq!(Match::decode(host.played.id.clone(), &host.file), Ok(host.played));
            played.update(|count| count + 1);
        }
        Ok(())
    });
    result.unwrap();
    assert!(played.get() > 100 && refused.get() > 100, "{played:?} played, {refused:?} refused");
}

#[test]
fn what_the_decoder_accepts_it_reads_again_from_its_own_encoding() {
    let samples = vec![
        r#"{"say":"hello","version":2,"password":[1,2,3,4,5,6,7,8],"name":"Bo"}"#,
        r#"{"say":"welcome","version":2,"terms":"connect4 7x6 aids=false","name":"Ada"}"#,
        r#"{"say":"start","checkpoint":"connect4 7x6 aids=false"}"#,
        r#"{"say":"skip","acts":2}"#,
        r#"{"say":"past","is_yours":true,"seen":0,"act":"drop 4"}"#,
        r#"{"say":"vouchers","yours":"00ff","mine":null}"#,
        r#"{"say":"act","seen":1,"act":"drop 4","voucher":"00ff"}"#,
        r#"{"say":"saved","acts":2}"#,
        r#"{"say":"bye","reason":"ended"}"#,
    ];
    for sample in &samples {
        let line = Message::decode(sample.as_bytes()).unwrap().encode();
        assert_eq!(line, format!("{sample}\n").as_bytes());
    }
    let result = runner(20_000).run(&(select(samples), Damage::any()), |(sample, damage)| {
        if let Ok(message) = Message::decode(&damage.done_to(sample)) {
            let line = message.encode();
            prop_assert_eq!(line.iter().filter(|&&byte| byte == b'\n').count(), 1);
            prop_assert!(Message::decode(&line) == Ok(message) || line.len() > MOST_LINE_BYTES);
        }
        Ok(())
    });
    result.unwrap();
}

#[test]
fn a_damaged_word_is_the_same_word_or_none() {
    let invitation = Copy::host(CONNECT_FOUR).played.invitation().unwrap().clone();
    let rules = Preset::Super.rules();
    let challenge = Challenge { rules, secret: rules.size().random_code(&mut seeded_rng(0)) };
    let letter = by_letter(CONNECT_FOUR, "drop 4").host.played.letter().unwrap();
    let result = runner(20_000).run(&Damage::any(), |damage| {
        let text = |word: String| String::from_utf8_lossy(&damage.done_to(word)).into_owned();
        if let Ok(found) = Invitation::find(&text(invitation.to_string())) {
            prop_assert_eq!(&found, &invitation);
        }
        if let Ok(found) = Letter::find(&text(letter.to_string())) {
            prop_assert_eq!(&found, &letter);
        }
        if let Ok(found) = Challenge::find(&text(challenge.word(5))) {
            prop_assert_eq!(found, challenge);
        }
        Ok(())
    });
    result.unwrap();
}

/// Changes the bytes of a short letter, and mends its length and checksum, as a liar can.
fn respelled(word: &str, change: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789abcdefghjkmnpqrstvwxyz");
    let base_32 = specification.encoding().unwrap();
    let whole = base_32.decode(&word.as_bytes()[4..]).unwrap();
    let mut bytes = whole[1..whole.len() - 3].to_vec();
    change(&mut bytes);
    let checksum = Sha256::new().chain_update("pegm").chain_update(&bytes).finalize();
    format!("pegm{}", base_32.encode(&[&[bytes.len() as u8], &bytes[..], &checksum[..3]].concat()))
}

#[test]
fn any_bytes_in_a_signed_letter_are_played_under_the_rules_or_change_nothing() {
    let byte = prop_oneof![0..40u8, 250..=255u8, any::<u8>()];
    let edits =
        prop::collection::vec((any::<Index>(), 0..2usize, prop::option::weighted(0.8, byte)), 0..4);
    let steps = vec!["drop 4", "resign", "say hi", "propose draw"];
    let (played, refused, unread) = (Cell::new(0), Cell::new(0), Cell::new(0));
    let cases = (0..3usize, select(steps), edits);
    let result = runner(5_000).run(&cases, |(stage, step, edits)| {
        let mut pair = by_letter("connect4 7x6 variant=popout aids=false", "drop 4");
        if stage == 2 {
            post(&mut pair, "guest drop 3, host drop 5");
        }
        let Pair { host, guest, .. } = &mut pair;
        let (writer, reader) = if stage == 0 { (host, guest) } else { (guest, host) };
        let _ = writer.try_to(step);
        let word = respelled(&writer.letter(), |bytes| {
            for (place, length, byte) in edits {
                let start = place.index(bytes.len());
                bytes.splice(start..start + length, byte);
            }
        });
        let Ok(letter) = Letter::find(&word) else {
            unread.update(|count| count + 1);
            return Ok(());
        };
        prop_assert_eq!(Letter::find(&letter.to_string()), Ok(letter.clone()));
        let signed = letter.signed(&writer.played.contact.as_ref().unwrap().password);
        if let Err(error) = reader.paste(&signed.to_string()) {
            prop_assert!(error.to_string().chars().all(|c| c == ' ' || c.is_ascii_graphic()));
            refused.update(|count| count + 1);
        } else {
            prop_assert_eq!(
                Match::decode(reader.played.id.clone(), &reader.file),
                Ok(reader.played.clone())
            );
            played.update(|count| count + 1);
        }
        Ok(())
    });
    result.unwrap();
    assert!(
        [&played, &refused, &unread].iter().all(|it| it.get() > 100),
        "{played:?} {refused:?} {unread:?}"
    );
}

#[test]
fn a_damaged_file_is_refused_or_can_be_saved_again() {
    let pairs = [false, true].map(pair);
    let copies: Vec<_> = pairs.into_iter().flat_map(|pair| [pair.host, pair.guest]).collect();
    let result = runner(5_000).run(&(0..copies.len(), Damage::any()), |(place, damage)| {
        let Copy { played, file, .. } = &copies[place];
        if let Ok(played) = Match::decode(played.id.clone(), &damage.done_to(&file[..])) {
            prop_assert_eq!(Match::decode(played.id.clone(), &played.encode()), Ok(played));
        }
        Ok(())
    });
    result.unwrap();
}
