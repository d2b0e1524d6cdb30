//! What the story of a game says of where it went wrong.

use pegfall::coach::mastermind::{Idea, Story};
use pegfall::rules::mastermind::{Clue, Preset, Rules};

use super::per_peg::review;

fn story(limit: usize, secret: &str, guesses: &str) -> Story {
    let rules = Rules::new(Preset::Classic.rules().size(), Some(limit)).unwrap();
    let secret = rules.parse_code(secret).unwrap();
    let guesses = guesses.split(' ').map(|guess| rules.parse_code(guess).unwrap());
    let clues: Vec<Clue> =
        guesses.map(|guess| Clue { guess, feedback: rules.answer(secret, guess) }).collect();
    Story::new(&review(rules, &clues))
}

#[test]
fn a_lost_game_is_told_its_costliest_habit_and_when_the_code_was_there_to_find() {
    let lost = story(7, "oyyb", "ypgo grrp booy obyb ybyb yoyo byoo");
    assert_eq!((lost.ideas, lost.turning_point), (vec![Idea::Contradiction], Some(4)));
    assert_eq!(
        lost.sentences.join(" "),
        "It went wrong from guess 5. Guesses 5 to 7 each went against an earlier answer, so \
         none could win. After guess 4, only one code fit the answers."
    );
}

#[test]
fn two_costly_habits_are_told_in_the_order_that_they_showed() {
    let lost = story(10, "yprb", "rrrr bbbb gggg rybo oooo bpyr pbry bryp rypb rpyb");
    assert_eq!(
        (lost.ideas, lost.turning_point),
        (vec![Idea::Contradiction, Idea::WeakSplit], Some(0))
    );
    assert!(lost.sentences[1].contains("too few colors") && lost.sentences[2].contains("against"));
    assert_eq!(
        lost.sentences.last().unwrap(),
        "The answers showed all the colors by guess 6, and the whole code by guess 10."
    );
    assert_eq!(lost.advice[1], "Until you know the colors, test several in each guess.");
}

#[test]
fn the_advice_goes_by_what_the_guesses_did() {
    let lost = story(5, "orop", "gpbb rypo ygpo pbpo rrpo");
    assert_eq!(
        lost.advice[0],
        "If a guess has no peg in place, move every peg that you keep from it."
    );
}

#[test]
fn a_mistake_outside_the_habits_is_named_too() {
    let lost = story(10, "rggr", "rrrr bbbb gggg yggo oooo gpgr gggp rygg gpyr yygg");
    assert!(lost.sentences.contains(&"Guess 4 was weak too.".to_owned()), "{lost:?}");
}

#[test]
fn a_game_that_was_lost_without_a_mistake_blames_nothing() {
    let lost = story(2, "rrbo", "rrbg rrby");
    assert_eq!((lost.ideas, lost.turning_point), (vec![], None));
    assert!(lost.sentences[0] == "No mistakes." && lost.sentences[1].starts_with("At the end, "));
}

#[test]
fn a_won_game_names_its_habit_and_no_place_where_it_went_wrong() {
    let won = story(10, "goyb", "rrbb rrbb rrbb ggyo goyb");
    assert_eq!(won.sentences, ["Guesses 2 and 3 tested what earlier answers had settled."]);
}
