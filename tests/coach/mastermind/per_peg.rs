//! Reviews under per-peg feedback and in other names.

use pegfall::coach::Grade;
use pegfall::coach::mastermind::{GuessReview, review_game};
use pegfall::rules::mastermind::{Clue, Color, FeedbackKind, PegNames, Preset, Rules};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;

use super::{fitting, holds, size};

pub fn review(rules: Rules, clues: &[Clue]) -> Vec<GuessReview> {
    review_game(rules, clues, &Stop::new()).map(Result::unwrap).collect()
}

pub fn random_games(rules: Rules, games: usize) -> Vec<Vec<Clue>> {
    let rng = &mut seeded_rng(4);
    let game = |_| {
        let secret = rules.size().random_code(rng);
        let guesses = (0..3).map(|_| rules.size().random_code(rng)).filter(|&it| it != secret);
        guesses.map(|guess| Clue { guess, feedback: rules.answer(secret, guess) }).collect()
    };
    (0..games).map(game).collect()
}

#[test]
fn what_a_review_counts_and_cites_is_true_of_the_codes_that_fit_the_marks() {
    let rules = Rules::new(size(4, 5, true), Some(4)).unwrap().with_feedback(FeedbackKind::PerPeg);
    let mut cited = 0;
    for clues in random_games(rules, 30) {
        for (turn, review) in review(rules, &clues).iter().enumerate() {
            let count = |turns| fitting(rules.size(), &clues[..turns]).len() as u32;
            assert_eq!([review.before, review.after], [count(turn), count(turn + 1)]);
            assert!(!review.sentences.join(" ").contains(" perfect"), "{:?}", review.sentences);
            let Some(explanation) = &review.explanation else { continue };
            let named: Vec<Clue> = explanation.clues.iter().map(|&place| clues[place]).collect();
            for &known in &explanation.known {
                assert!(fitting(rules.size(), &named).into_iter().all(|code| holds(known, code)));
                cited += 1;
            }
        }
    }
    assert!(cited > 20, "{cited}");
}

#[test]
fn a_guess_that_ignores_a_mark_is_told_which() {
    let rules = Preset::Classic.rules().with_feedback(FeedbackKind::PerPeg);
    let clues = ["rrrr=B---", "rbgy=BW--", "oooo=-B--", "rpob=BWWB"];
    let words =
        review(rules, &clues.map(|it| rules.parse_clue(it).unwrap()))[3].sentences.join(" ");
    assert!(words.starts_with("Guess 3 showed that slot 2 is orange."), "{words}");
    let only = ["rbgy=BBWW", "rbyg=BBBB"].map(|it| rules.parse_clue(it).unwrap());
    assert_eq!(review(rules, &only)[1].grade, Grade::Best);
}

#[test]
fn a_review_in_other_names_has_none_of_the_usual_ones() {
    let own = PegNames::Own("pink,black,teal,gold".parse().unwrap());
    for names in [PegNames::Digits, own] {
        let rules = Preset::Starter.rules().with_names(names);
        for clues in random_games(rules, 20) {
            for review in review(rules, &clues) {
                let text = review.sentences.join(" ");
                let best = review.best.guess.to_string();
                let mut words = text.split(|c: char| !c.is_alphabetic());
                let is_usual = |word| word == best || Color::ALL.iter().any(|it| it.name() == word);
                assert!(!words.any(is_usual), "{text}");
                let has_color_terms = text.contains("peg") || text.contains("color");
                assert!(names != PegNames::Digits || !has_color_terms, "{text}");
            }
        }
    }
}
