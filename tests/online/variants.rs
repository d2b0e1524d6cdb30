//! Mastermind's variants in a match and in a challenge.

use itertools::iproduct;
use pegfall::model::{Act, Challenge, Foul, MatchGame, Secret, Terms, TurnAct};
use pegfall::online::NetworkEvent;
use pegfall::rules::mastermind::{FeedbackKind, PegNames, Preset};

use crate::copies::{MASTERMIND, Pair};
use crate::lying::{act, foul_in};

fn terms_with(words: &str) -> String {
    MASTERMIND.replace(" aids", &format!(" {words} aids"))
}

#[test]
fn terms_and_challenges_carry_every_variant() {
    let own = PegNames::Own("pink,black,white,light blue,зелёный,gold".parse().unwrap());
    for (feedback, names) in iproduct!(FeedbackKind::ALL, [PegNames::Colors, PegNames::Digits, own])
    {
        let rules = Preset::Classic.rules().with_feedback(feedback).with_names(names);
        let terms = Terms::new(MatchGame::Mastermind { rules, rounds: 3 }, true);
        assert_eq!(Terms::parse(&terms.to_string()), Some(terms));
        let challenge = Challenge { rules, secret: rules.parse_code("1356").unwrap() };
        assert_eq!(Challenge::find(&challenge.word(9)), Ok(challenge));
    }
    for words in
        ["evil", "feedback=other", "palette=a,b", "palette=a,b,c,d,e,f\x1b", "digits digits"]
    {
        assert_eq!(Terms::parse(&terms_with(words)), None, "{words}");
    }
}

#[test]
fn both_copies_have_the_marks_and_keep_them_over_a_restart() {
    let mut pair = Pair::new(&terms_with("feedback=per-peg digits"));
    pair.play("host hide rgby, guest guess ggrr");
    pair.guest.restart();
    pair.connect();
    pair.play("guest guess rgby");
    for copy in [&pair.host, &pair.guest] {
        assert_eq!(copy.games(), ["3311=-BW- 1324=BBBB Solved in 2 guesses"]);
    }
}

#[test]
fn a_mark_on_the_wrong_peg_is_caught_although_the_counts_are_true() {
    let secret =
        Secret { code: Preset::Classic.rules().parse_code("rgby").unwrap(), salt: [7; 16] };
    let guessed = |terms: &str| {
        let Pair { mut guest, connection, .. } = Pair::new(terms);
        let hide = Act::Move(TurnAct::Hide(secret.seal())).to_string();
        guest.take(NetworkEvent::Line(connection, act(0, &hide)));
        guest.try_to("guess rrrr").unwrap();
        (guest, connection)
    };
    let per_peg = terms_with("feedback=per-peg");
    let (mut guest, connection) = guessed(&per_peg);
    guest.take(NetworkEvent::Line(connection, act(1, "marks -B--")));
    guest.try_to("resign").unwrap();
    let reveal = Act::Move(TurnAct::Reveal(secret)).to_string();
    let foul = foul_in(&mut guest, connection, act(2, &reveal)).to_string();
    assert_eq!(foul, "gave a false answer to guess 1: -B--, where its code rgby gives B---");

    for (terms, answer) in [(&per_peg[..], "answer 1 0"), (MASTERMIND, "marks B---")] {
        let (mut guest, connection) = guessed(terms);
        assert_eq!(foul_in(&mut guest, connection, act(1, answer)), Foul::Garbled);
    }
}
