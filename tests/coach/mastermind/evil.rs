//! The review of a game against the evil codemaker.

use itertools::Itertools;
use pegfall::coach::Grade;
use pegfall::rules::mastermind::{Code, Preset, score};

use super::fitting;
use super::per_peg::{random_games, review};

#[test]
fn a_guess_is_best_exactly_if_none_has_a_smaller_worst_case_and_luck_goes_unmentioned() {
    let rules = Preset::Starter.rules().against_evil();
    let mut grades = Vec::new();
    for clues in random_games(rules, 15) {
        for (turn, review) in review(rules, &clues).into_iter().enumerate() {
            let codes = fitting(rules.size(), &clues[..turn]);
            let worst_case = |guess: Code| {
                let losing = codes.iter().filter(|&&code| code != guess);
                losing.counts_by(|&code| score(code, guess)).into_values().max().unwrap_or(0)
            };
            let smallest = rules.size().codes().map(worst_case).min().unwrap();
            assert_eq!(review.grade == Grade::Best, worst_case(review.clue.guess) == smallest);
            let words = review.sentences.join(" ");
            assert!(["luck", "chance", "average"].iter().all(|it| !words.contains(it)), "{words}");
            grades.push(review.grade);
        }
    }
    assert!(grades.contains(&Grade::Best) && grades.contains(&Grade::Mistake));
}
