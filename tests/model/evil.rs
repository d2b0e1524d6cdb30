//! The evil codemaker, against plain searches over lists of codes.

use std::collections::HashMap;

use itertools::Itertools;
use pegfall::model::{Ending, Event, MastermindPlay, Play, Purpose, Record, Statistics};
use pegfall::rules::mastermind::{Code, FeedbackKind, Preset, Rules, Size};
use pegfall::rules::seeded_rng;

use crate::records::{after, minute};

/// A game, and the codes that fit its answers.
#[derive(Clone)]
struct Line {
    rules: Rules,
    record: Record,
    codes: Vec<Code>,
}

fn begin(rules: Rules) -> Record {
    Record::new(
        Play::Mastermind(MastermindPlay::against_evil(rules)),
        Purpose::Real,
        minute(0),
        &mut rand::rng(),
    )
}

fn unlimited(pegs: usize, colors: usize, repeats: bool) -> Rules {
    Rules::new(Size::new(pegs, colors, repeats).unwrap(), None).unwrap()
}

impl Line {
    fn new(rules: Rules) -> Self {
        Self { rules, record: begin(rules), codes: rules.size().codes().collect() }
    }

    /// Also holds the codemaker to the truth, and to conceding only when it must.
    fn after(&self, guess: Code) -> Self {
        let record = after(self.record.clone(), Event::Guess(guess));
        let (clue, earlier) = record.play.clues().split_last().unwrap();
        assert_eq!(earlier, self.record.play.clues());
        let codes = self.codes.iter().copied().filter(|&code| clue.allows(code)).collect_vec();
        assert!(!codes.is_empty(), "a lie in {}", record.play.notation());
        assert_eq!(clue.is_win(), self.codes == [guess]);
        Self { rules: self.rules, record, codes }
    }

    fn parts(&self, guess: Code) -> Vec<Vec<Code>> {
        parts(self.rules, &self.codes, guess)
    }
}

/// The codes by their answers, but for the guess itself.
fn parts(rules: Rules, codes: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let losing = codes.iter().copied().filter(|&code| code != guess);
    losing.into_group_map_by(|&code| rules.answer(code, guess)).into_values().collect()
}

/// The guesses that the best play needs against the worst answers.
fn guesses_needed(rules: Rules, codes: &[Code], known: &mut HashMap<Vec<Code>, usize>) -> usize {
    if let Some(&guesses) = known.get(codes) {
        return guesses;
    }
    let mut fewest = codes.len();
    for guess in rules.size().codes().filter(|_| codes.len() > 2) {
        let parts = parts(rules, codes, guess);
        if parts.iter().all(|part| part.len() < codes.len()) {
            let worst = parts.iter().map(|part| guesses_needed(rules, part, known)).max();
            fewest = fewest.min(1 + worst.unwrap());
        }
    }
    known.insert(codes.to_vec(), fewest);
    fewest
}

/// A key that two pairs of guesses share exactly if they differ only in the order of the slots and
/// the names of the colors.
fn shape(first: Code, second: Code) -> Vec<usize> {
    let in_order = |slots: Vec<usize>| {
        let pegs = [first, second].map(|code| slots.iter().map(move |&it| code.colors()[it]));
        let pegs = pegs.into_iter().flatten().collect_vec();
        pegs.iter().map(|peg| pegs.iter().position(|it| it == peg).unwrap()).collect_vec()
    };
    (0..4).permutations(4).map(in_order).min().unwrap()
}

/// Every first guess gets the answer of one of five. After those and any second guess, more codes
/// are left than the 14 answers that a guess can get. So no third guess tells them apart, and the
/// fourth is still a choice that the codemaker can refuse.
///
/// Of the second guesses, one of each shape is tried, or all if `PEGFALL_EVERY_LINE` is set.
#[test]
fn on_classic_every_line_of_play_takes_at_least_five_guesses() {
    let start = Line::new(Preset::Classic.rules());
    let size = start.rules.size();
    let tries_all = std::env::var_os("PEGFALL_EVERY_LINE").is_some();
    let openings = size.codes().into_group_map_by(|&code| shape(code, code));
    assert_eq!(openings.len(), 5);
    for alike in openings.into_values() {
        let answer = |&guess: &Code| start.after(guess).record.play.clues()[0].feedback;
        assert!(alike.iter().map(answer).all_equal());

        let first = start.after(alike[0]);
        let seconds = size.codes().unique_by(|&it| (shape(alike[0], it), tries_all.then_some(it)));
        let lines = seconds.map(|guess| first.after(guess)).collect_vec();
        let shortest = lines.iter().min_by_key(|line| line.codes.len()).unwrap();
        assert!(shortest.codes.len() > 14, "{}", shortest.record.play.notation());

        // The most promising line goes on with many a third guess, and a fourth that fits.
        for third in size.codes().step_by(7).map(|guess| shortest.after(guess)) {
            assert!(third.after(third.codes[0]).record.is_under_way());
        }
    }
}

#[test]
fn each_answer_leaves_a_set_that_needs_as_many_guesses_as_any() {
    let per_peg = |rules: Rules| rules.with_feedback(FeedbackKind::PerPeg);
    let mut smaller_parts_chosen = 0;
    for rules in [unlimited(4, 3, true), unlimited(3, 4, false), per_peg(unlimited(3, 4, true))] {
        let known = &mut HashMap::new();
        let mut lines = vec![Line::new(rules)];
        for _ in 0..3 {
            let mut later = Vec::new();
            for (line, guess) in lines.iter().cartesian_product(rules.size().codes()) {
                let parts = line.parts(guess);
                let next = line.after(guess);
                let most = parts.iter().map(|part| guesses_needed(rules, part, known)).max();
                let got = guesses_needed(rules, &next.codes, known);
                assert_eq!(got, most.unwrap(), "{}", next.record.play.notation());
                smaller_parts_chosen +=
                    parts.iter().filter(|it| it.len() > next.codes.len()).count();
                later.push(next);
            }
            let open = later.into_iter().filter(|line| line.codes.len() > 1);
            lines = open.unique_by(|line| line.codes.clone()).take(40).collect();
        }
    }
    assert!(smaller_parts_chosen > 0, "the largest part alone would pass this test");
}

#[test]
fn it_never_lies_on_the_largest_size() {
    let rng = &mut seeded_rng(5);
    for feedback in FeedbackKind::ALL {
        let rules = unlimited(8, 10, true).with_feedback(feedback);
        let mut record = begin(rules);
        for _ in 0..6 {
            record = after(record, Event::Guess(rules.size().random_code(rng)));
        }
        let Play::Mastermind(play) = &record.play else { panic!("not Mastermind") };
        assert!(record.play.clues().iter().all(|clue| clue.allows(play.game.secret())));
    }
}

#[test]
fn it_has_no_secret_to_reveal_and_stays_out_of_the_statistics() {
    let rules = Preset::Starter.rules();
    let early = after(begin(rules), Event::Guess(rules.parse_code("rrrr").unwrap()));
    let later = after(early.clone(), Event::Guess(rules.parse_code("bbbb").unwrap()));
    assert!(later.continues(&early));
    let given_up = after(later, Event::GiveUp);
    assert_eq!((given_up.ending(), given_up.revealed_secret()), (Some(Ending::GivenUp), None));
    assert_eq!(Statistics::of(&[given_up], minute(9)), Statistics::default());
}
