//! Seeded damage to what comes from outside: messages, words and the files of matches.
//!
//! `PEGFALL_FUZZ` sets the number of inputs.

use pegfall::model::{Challenge, Invitation, Match, Trouble};
use pegfall::online::{Message, NetworkEvent};
use pegfall::rules::mastermind::Preset;
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::storage::Stored;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::copies::{CONNECT_FOUR, MASTERMIND, Pair};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "0", "1", "9", "-1", "18446744073709551615", "1e99", " ", "\"", "\\u001b", "\u{1b}", "\u{202e}", "漢", "\n", "{", "[[[[",
    "null", "drop ", "first", "second", "resign", "rrrr", "\u{0}",
];

fn inputs() -> usize {
    std::env::var("PEGFALL_FUZZ").map_or(20_000, |count| count.parse().unwrap())
}

fn damaged(sample: &[u8], rng: &mut SeededRng) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..rng.random_range(0..3) {
        let start = rng.random_range(0..=bytes.len());
        let end = (start + rng.random_range(0..3)).min(bytes.len());
        let piece = match rng.random_range(0..8) {
            0 => vec![rng.random()],
            1 => bytes[start..end].repeat(600),
            2 => Vec::new(),
            _ => PIECES.choose(rng).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

fn pairs() -> [Pair; 2] {
    let (mut discs, mut codes) = (Pair::new(CONNECT_FOUR), Pair::new(MASTERMIND));
    discs.drop_all("445").play("host propose draw, guest decline");
    codes
        .play("host hide rgby, guest guess rgby, guest hide oooo, host cross r 2, host guess rrrr");
    [discs, codes]
}

#[test]
fn a_damaged_message_is_played_under_the_rules_or_named_without_its_text() {
    let mut rng = seeded_rng(0);
    let acts = [
        "drop 4",
        "resign",
        "propose draw",
        "propose takeback second",
        "answer 1 2",
        "guess rgby",
        "giveup",
    ];
    let (mut played, mut refused) = (0, 0);
    let mut pairs = pairs();
    let files = pairs.each_ref().map(|pair| [pair.host.file.clone(), pair.guest.file.clone()]);
    for _ in 0..inputs() / 4 {
        let game = rng.random_range(0..2);
        let pair = &mut pairs[game];
        [pair.host.file, pair.guest.file] = files[game].clone();
        pair.host.restart();
        pair.guest.restart();
        pair.connect();
        let before = pair.host.series().clone();
        let message = match rng.random_range(0..8) {
            0 => Message::Saved { acts: 3 },
            _ => Message::Act {
                seen: pair.host.played.own_acts().len(),
                act: acts.choose(&mut rng).unwrap().to_string(),
            },
        };
        pair.host.take(NetworkEvent::Line(pair.connection, damaged(&message.encode(), &mut rng)));
        if let Some(Trouble::Foul(foul)) = pair.host.link().trouble() {
            assert!(foul.to_string().chars().all(|c| c == ' ' || c.is_ascii_graphic()), "{foul:?}");
            assert_eq!(*pair.host.series(), before);
            refused += 1;
        } else {
            pair.host.save();
            assert_eq!(
                Match::decode(pair.host.played.id.clone(), &pair.host.file).as_ref(),
                Ok(&pair.host.played)
            );
            played += 1;
        }
    }
    assert!(played > 100 && refused > 100, "{played} played, {refused} refused");
}

#[test]
fn what_the_decoder_accepts_it_reads_again_from_its_own_encoding() {
    let mut rng = seeded_rng(1);
    let samples = [
        r#"{"say":"hello","version":1,"password":[1,2,3,4,5,6,7,8],"name":"Bo","acts":0}"#,
        r#"{"say":"welcome","version":1,"terms":"connect4 7x6 aids=false","name":"Ada","acts":2}"#,
        r#"{"say":"act","seen":1,"act":"drop 4"}"#,
        r#"{"say":"saved","acts":2}"#,
        r#"{"say":"bye","reason":"ended"}"#,
    ];
    for sample in samples {
        assert_eq!(
            Message::decode(sample.as_bytes()).unwrap().encode(),
            format!("{sample}\n").as_bytes()
        );
    }
    for _ in 0..inputs() {
        if let Ok(message) =
            Message::decode(&damaged(samples.choose(&mut rng).unwrap().as_bytes(), &mut rng))
        {
            let line = message.encode();
            assert_eq!(line.iter().filter(|&&byte| byte == b'\n').count(), 1);
            assert!(
                Message::decode(&line).is_ok_and(|again| again == message) || line.len() > 1024
            );
        }
    }
}

#[test]
fn a_damaged_word_is_the_same_word_or_none() {
    let mut rng = seeded_rng(2);
    let invitation = pairs()[0].host.played.invitation().unwrap().clone();
    let rules = Preset::Super.rules();
    let challenge = Challenge { rules, secret: rules.size().random_code(&mut rng) };
    for _ in 0..inputs() {
        let mut text = |word: String| {
            String::from_utf8_lossy(&damaged(word.as_bytes(), &mut rng)).into_owned()
        };
        assert!(
            Invitation::find(&text(invitation.to_string()))
                .ok()
                .is_none_or(|found| found == invitation)
        );
        assert!(
            Challenge::find(&text(challenge.word(5))).ok().is_none_or(|found| found == challenge)
        );
    }
}

#[test]
fn a_damaged_file_is_refused_or_can_be_saved_again() {
    let mut rng = seeded_rng(3);
    let copies: Vec<_> = pairs().into_iter().flat_map(|pair| [pair.host, pair.guest]).collect();
    for _ in 0..inputs() / 4 {
        let copy = copies.choose(&mut rng).unwrap();
        if let Ok(played) = Match::decode(copy.played.id.clone(), &damaged(&copy.file, &mut rng)) {
            assert_eq!(Match::decode(played.id.clone(), &played.encode()), Ok(played));
        }
    }
}
