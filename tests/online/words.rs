//! Invitations, letters, challenges and relays as people send and type them.

use pegfall::model::{Challenge, Invitation, Letter, Relay, RelayChoice, Side, Way};
use pegfall::rules::mastermind::{Preset, Rules, Size};
use pegfall::rules::seeded_rng;

use crate::copies::{CONNECT_FOUR, loopback};
use crate::letters::by_letter;

fn invitation(way: Way) -> Invitation {
    Invitation { host_key: std::array::from_fn(|place| place as u8), password: *b"password", way }
}

fn public() -> Invitation {
    invitation(Way { relay: Some(Relay::Public(2)), addresses: Vec::new() })
}

fn error(text: &str) -> String {
    Invitation::find(text).unwrap_err().to_string()
}

/// The words were spelled by a separate program, from the description of the format.
#[test]
fn words_that_were_sent_keep_their_meaning() {
    assert_eq!(
        Invitation::find(
            "pegi540020g30g2gc1r81450p30d1r7h048j2ca1a5gq30chm6rw3mf1yw31edsqevvjcg978t5v"
        ),
        Ok(public())
    );
    let rules = Preset::Classic.rules();
    let challenge = Challenge { rules, secret: rules.parse_code("rgby").unwrap() };
    assert_eq!(Challenge::find("pegc0m3rrfw59fb257r"), Ok(challenge));
    let word = "pegm4r4g4gkfng10a200041061050r3tqkfy0431hzr6edgqj838d794s67w0nj0k50qt990";
    let letter = Letter::find(word).unwrap();
    assert_eq!(
        (letter.by, &*letter.name, letter.first, letter.saved),
        (Side::Second, "Bo", 300, 5)
    );
    let acts = [(4, "drop 4"), (5, "propose draw"), (5, "say hi")];
    assert_eq!(letter.acts, acts.map(|(seen, words)| (seen, words.to_owned())));
    assert!(letter.is_signed_with(b"password") && letter.to_string() == word);
}

#[test]
fn every_way_fits_in_an_invitation_and_the_usual_one_in_a_row_of_80() {
    let longest = format!("https://{}.org", "x".repeat(108)).parse().unwrap();
    let addresses = ["[fe80::1]:1", "[2001:db8::2]:65535", "[::1]:9"].map(|it| it.parse().unwrap());
    for way in [
        loopback(),
        Way { relay: Some(Relay::Own("http://10.0.0.1:3340".parse().unwrap())), ..loopback() },
        Way { relay: Some(Relay::Own(longest)), addresses: addresses.into() },
    ] {
        assert_eq!(Invitation::find(&invitation(way.clone()).to_string()), Ok(invitation(way)));
    }
    assert_eq!(public().to_string().len(), 76);
}

#[test]
fn an_invitation_and_a_letter_survive_a_messenger() {
    for text in as_sent(&public().to_string()) {
        assert_eq!(Invitation::find(&text), Ok(public()), "{text}");
    }
    for first in ["drop 4".to_owned(), format!("say {}", "é漢".repeat(60))] {
        let letter = by_letter(CONNECT_FOUR, &first).host.played.letter().unwrap();
        for text in as_sent(&letter.to_string()) {
            assert_eq!(Letter::find(&text).as_ref(), Ok(&letter), "{text}");
        }
    }
}

fn as_sent(word: &str) -> [String; 8] {
    let (start, end) = word.split_at(30);
    [
        word.to_uppercase(),
        format!("\u{feff}“{word}”\r\n"),
        format!("Hi, pegging away? Run pegfall join '{word}'. See you"),
        format!("> {start}\r\n> {end}\r\n"),
        format!("{start}-\n{end}"),
        format!("{start}\u{200b}\u{ad}{end}"),
        format!("{start} is cut, sorry: {word} and again {word}"),
        format!("{}{}", &word[..4], word[4..].replace('0', "O").replace('1', "l")),
    ]
}

#[test]
fn what_is_wrong_with_an_invitation_is_named() {
    let word = public().to_string();
    assert!(error("hello").starts_with("there is no invitation"));
    assert!(error(&word[..75]).contains("cut off"));
    assert!(error(&format!("{word} {}", invitation(loopback()))).contains("two different"));
    assert!(error(&"pegi".repeat(3000)).contains("too long"));
    for place in 6..word.len() {
        let other = if &word[place..=place] == "a" { "b" } else { "a" };
        let mut changed = word.clone();
        changed.replace_range(place..=place, other);
        assert!(error(&changed).contains("wrong or missing character"), "{changed}");
    }
}

#[test]
fn a_challenge_holds_any_rules_and_shows_no_likeness_to_another_of_the_same_code() {
    let mut rng = seeded_rng(0);
    for (pegs, colors) in Size::PEGS.flat_map(|pegs| Size::COLORS.map(move |colors| (pegs, colors)))
    {
        for size in [true, false].into_iter().flat_map(|repeats| Size::new(pegs, colors, repeats)) {
            for limit in [None, Some(1), Some(99)] {
                let challenge = Challenge {
                    rules: Rules::new(size, limit).unwrap(),
                    secret: size.random_code(&mut rng),
                };
                let (one, another) = (challenge.word(1), challenge.word(2));
                assert_eq!([Challenge::find(&one), Challenge::find(&another)], [Ok(challenge); 2]);
                assert!(one.len() <= 22 && one[8..] != another[8..]);
            }
        }
    }
}

#[test]
fn a_relay_is_read_as_people_type_it() {
    for (typed, read) in [
        (" Default", Some("default")),
        ("NONE", Some("none")),
        ("Relay.Example.org/", Some("https://relay.example.org")),
        ("HTTP://10.0.0.1:3340/\n", Some("http://10.0.0.1:3340")),
        ("nome", None),
        ("ftp://example.org", None),
        ("https://", None),
        ("https://a\u{1b}[2J.org", None),
        ("https://me@example.org", None),
    ] {
        assert_eq!(typed.parse::<RelayChoice>().ok().map(|it| it.to_string()).as_deref(), read);
    }
}
