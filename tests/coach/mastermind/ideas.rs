//! Every claim of an explanation, against a plain list of the codes that were possible.

use std::collections::HashMap;

use itertools::Itertools;
use pegfall::coach::Grade;
use pegfall::coach::mastermind::{Deduction, Explanation, GuessReview, Idea, review_guess};
use pegfall::rules::mastermind::{Clue, Code, Feedback, Preset, Rules, score};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom};

use super::{fitting, holds, size};

/// Guesses among more codes than this take too long to review.
const MOST_CODES: usize = 400;

struct Turn {
    rules: Rules,
    earlier: Vec<Clue>,
    /// The codes that fit the earlier clues.
    codes: Vec<Code>,
    review: GuessReview,
}

/// A guess of a careless player, who mostly keeps to the clues.
fn careless_guess(rules: Rules, earlier: &[Clue], codes: &[Code], rng: &mut SeededRng) -> Code {
    let size = rules.size();
    let fits = *codes.choose(rng).unwrap();
    match rng.random_range(0..12) {
        0 => earlier.choose(rng).map_or(fits, |clue| clue.guess),
        1..4 => size.random_code(rng),
        4..7 => {
            let mut pegs = fits.colors().to_vec();
            *pegs.choose_mut(rng).unwrap() = *size.palette().choose(rng).unwrap();
            size.code(&pegs).unwrap_or(fits)
        }
        _ => fits,
    }
}

fn seeded_turns() -> Vec<Turn> {
    let limited = |size, limit| Rules::new(size, Some(limit)).unwrap();
    let rng = &mut seeded_rng(10);
    let mut turns = Vec::new();
    for (rules, games) in [
        (Preset::Starter.rules(), 40),
        (Preset::Classic.rules(), 30),
        (Preset::Bulls.rules(), 8),
        (Preset::Super.rules(), 4),
        (limited(size(4, 4, true), 4), 30),
        (limited(size(4, 6, true), 5), 20),
    ] {
        for _ in 0..games {
            let secret = rules.size().random_code(rng);
            let mut earlier: Vec<Clue> = Vec::new();
            while !earlier.last().is_some_and(Clue::is_win)
                && Some(earlier.len()) != rules.guess_limit()
            {
                let codes = fitting(rules.size(), &earlier);
                let guess = careless_guess(rules, &earlier, &codes, rng);
                let clue = Clue { guess, feedback: score(secret, guess) };
                if codes.len() <= MOST_CODES {
                    let review = review_guess(rules, &earlier, clue, &Stop::new()).unwrap();
                    turns.push(Turn { rules, earlier: earlier.clone(), codes, review });
                }
                earlier.push(clue);
            }
        }
    }
    turns
}

fn split(codes: &[Code], guess: Code) -> HashMap<Feedback, usize> {
    codes.iter().map(|&secret| score(secret, guess)).counts()
}

/// How many of `codes` the best play finds with `guess` and `more` guesses after it.
fn found_in_time(all: &[Code], codes: &[Code], guess: Code, more: usize) -> usize {
    let parts = codes.iter().copied().into_group_map_by(|&secret| score(secret, guess));
    let found_in = |part: &Vec<Code>| match more {
        _ if part[..] == [guess] => 1,
        0 => 0,
        1 => 1,
        _ => all.iter().map(|&next| found_in_time(all, part, next, more - 1)).max().unwrap(),
    };
    parts.values().map(found_in).sum()
}

impl Turn {
    fn guess(&self) -> Code {
        self.review.clue.guess
    }

    fn best(&self) -> Code {
        self.review.best.guess
    }

    fn fits(&self, guess: Code) -> bool {
        self.codes.contains(&guess)
    }

    fn answers(&self, guess: Code) -> usize {
        split(&self.codes, guess).len()
    }

    /// The codes that are left, added up over every secret.
    fn left(&self, guess: Code) -> usize {
        split(&self.codes, guess).values().map(|part| part * part).sum()
    }

    fn most_answers_without_a_probe(&self) -> usize {
        self.codes.iter().map(|&code| self.answers(code)).max().unwrap()
    }

    fn guesses_left(&self) -> usize {
        self.rules.guess_limit().unwrap() - self.earlier.len()
    }

    /// The codes that fit the cited clues alone.
    fn by_cited(&self, it: &Explanation) -> Vec<Code> {
        let cited = it.clues.iter().map(|&place| self.earlier[place]).collect_vec();
        fitting(self.rules.size(), &cited)
    }

    fn marked_slots(&self, it: &Explanation) -> Vec<usize> {
        let own = it.pegs.iter().filter(|&&(place, _)| place == self.earlier.len());
        own.map(|&(_, slot)| slot).collect()
    }

    /// What holds whatever the idea.
    fn check_citations(&self, it: &Explanation) {
        let by_cited = self.by_cited(it);
        for &deduction in &it.known {
            assert!(by_cited.iter().all(|&code| holds(deduction, code)));
        }
        let numbers = it.clues.iter().map(|place| place + 1).collect_vec();
        if let Some((last, rest)) = numbers.split_last() {
            let named = match rest {
                [] => format!("uess {last}"),
                _ => format!("Guesses {} and {last}", rest.iter().join(", ")),
            };
            assert!(it.words.contains(&named));
        }
        for (place, slot) in &it.pegs {
            assert!(*place == self.earlier.len() || it.clues.contains(place));
            assert!(*slot < self.rules.size().pegs());
        }
        assert!(
            self.codes
                .iter()
                .chain([&self.best()])
                .all(|code| !it.words.contains(&code.to_string()))
        );
    }

    fn check_broken_clue(&self, it: &Explanation) {
        let [place] = it.clues[..] else { panic!("one clue is cited") };
        let Clue { guess, feedback } = self.earlier[place];
        let kept = score(self.guess(), guess);
        let (had, keeps, what) = if it.words.contains("in place") {
            (feedback.perfect(), kept.perfect(), "perfect match")
        } else {
            (feedback.perfect() + feedback.other(), kept.perfect() + kept.other(), "right color")
        };
        assert_ne!(had, keeps);
        let or_else =
            |count: usize, zero: &str| if count == 0 { zero.to_owned() } else { count.to_string() };
        assert!(it.words.contains(&format!("had {} {what}", or_else(had, "no"))));
        assert!(it.words.contains(&format!(" {} of its pegs", or_else(keeps, "none"))));
        assert_eq!((self.marked_slots(it).len(), it.pegs.len()), (keeps, 2 * keeps));
    }

    fn check_contradiction(&self, it: &Explanation) {
        self.check_broken_clue(it);
        assert!(self.fits(self.best()));
        assert!(self.codes.len() == 1 || self.left(self.best()) < self.left(self.guess()));
    }

    fn check_known_already(&self, it: &Explanation) {
        if it.known.is_empty() {
            assert_eq!(split(&self.by_cited(it), self.guess()).len(), 1, "the answer was certain");
            return;
        }
        let ruled_out = |code: Code| {
            let is_ruled_out = |color| self.codes.iter().all(|code| !code.colors().contains(color));
            code.colors().iter().positions(is_ruled_out).collect_vec()
        };
        let slots = ruled_out(self.guess());
        assert_eq!(self.marked_slots(it), slots);
        for color in slots.iter().map(|&slot| self.guess().colors()[slot]) {
            assert!(
                it.known.contains(&Deduction::Absent { color }) && it.words.contains(color.name())
            );
        }
        assert!(it.words.contains(&format!("so {} peg", slots.len())));
        assert!(ruled_out(self.best()).len() < slots.len());
        assert!(self.left(self.best()) < self.left(self.guess()));
    }

    fn check_weak_split(&self, it: &Explanation) {
        assert!(self.left(self.best()) < self.left(self.guess()));
        let parts = split(&self.codes, self.guess());
        let worst = *parts.values().max().unwrap();
        let is_named = |(answer, &codes): (&Feedback, &usize)| {
            let crowd = format!("{codes} of the {} codes", self.codes.len());
            let answer = format!("{} perfect and {} other", answer.perfect(), answer.other());
            codes == worst && it.words.contains(&format!("{crowd} would answer {answer}"))
        };
        assert!(parts.iter().any(is_named));
        if it.words.contains("Only") {
            assert!(it.words.contains(&format!("Only {} different", parts.len())));
            assert!(parts.len() < self.answers(self.best()));
        } else {
            assert!(split(&self.codes, self.best()).values().all(|&part| part < worst));
        }
        let marked = self.marked_slots(it);
        if let Some(&slot) = marked.first() {
            let color = self.guess().colors()[slot];
            assert_eq!(
                marked,
                self.guess().colors().iter().positions(|&it| it == color).collect_vec()
            );
            assert!(it.words.contains(&format!("spends {} pegs on {color}", marked.len())));
        }
        if let Some((untried, _)) = it.words.split_once(" untried") {
            let guesses = self.earlier.iter().map(|clue| clue.guess).chain([self.guess()]);
            let mut tried = guesses.flat_map(|guess| guess.colors().to_vec());
            assert!(!tried.any(|color| untried.contains(color.name())));
        }
    }

    fn check_weak_probe(&self, it: &Explanation) {
        if self.fits(self.guess()) {
            let most = self.most_answers_without_a_probe();
            assert!(it.words.contains(&format!("more than {most} different")));
            assert!(!self.fits(self.best()) && self.answers(self.best()) > most);
        } else {
            self.check_broken_clue(it);
            assert!(self.fits(self.best()), "no probe was needed");
            assert!(self.left(self.guess()) <= self.left(self.best()), "it was fit to be a probe");
        }
    }

    fn check_good_probe(&self, it: &Explanation) {
        let answers = self.answers(self.guess());
        assert!(!self.fits(self.guess()) && answers > self.most_answers_without_a_probe());
        assert_eq!(it.words.contains("tells all"), answers == self.codes.len());
    }

    /// Plain search is too slow beyond three guesses, or beyond a few codes with three.
    fn check_lost_chance(&self, it: &Explanation) -> bool {
        let more = self.guesses_left() - 1;
        if more > 2 || (more == 2 && self.codes.len() > 100) {
            return false;
        }
        let all = self.rules.size().codes().collect_vec();
        let found = found_in_time(&all, &self.codes, self.guess(), more);
        assert!(found < found_in_time(&all, &self.codes, self.best(), more));
        if more == 0 {
            self.check_broken_clue(it);
        } else {
            assert!(it.words.contains(&format!("in time to {}", 100 * found / self.codes.len())));
        }
        if more == 1 {
            assert!(it.words.contains(&format!("it had {found} for {} codes", self.codes.len())));
        }
        true
    }

    fn check_good_use_of_limit(&self) {
        match self.guesses_left() {
            1 => assert!(self.fits(self.guess())),
            left => assert_eq!((left, self.answers(self.guess())), (2, self.codes.len())),
        }
    }

    fn check_contrast(&self, contrast: &str) {
        let best = self.best();
        assert!(contrast.contains(&best.to_string()));
        if contrast.contains("fits every clue") {
            assert!(self.fits(best) && !self.fits(self.guess()));
        }
        if contrast.contains("is a probe") {
            assert!(!self.fits(best) && self.fits(self.guess()));
        }
        if contrast.contains("tells all") {
            assert_eq!(self.answers(best), self.codes.len());
        }
        if contrast.contains("can get") {
            let counts =
                format!("{} answers (not {})", self.answers(best), self.answers(self.guess()));
            assert!(contrast.contains(&counts));
        }
        if contrast.contains("leaves") {
            assert!(self.left(best) < self.left(self.guess()));
        }
    }

    /// Checks the explanation, and says whether that could be done in full.
    fn check(&self, it: &Explanation) -> bool {
        self.check_citations(it);
        let is_weak = self.review.grade.is_fault();
        match it.idea {
            Some(Idea::Contradiction) if is_weak => self.check_contradiction(it),
            Some(Idea::KnownAlready) if is_weak => self.check_known_already(it),
            Some(Idea::WeakSplit) if is_weak => self.check_weak_split(it),
            Some(Idea::Probe) if is_weak => self.check_weak_probe(it),
            Some(Idea::GuessLimit) if is_weak => return self.check_lost_chance(it),
            Some(Idea::Probe) => self.check_good_probe(it),
            Some(Idea::GuessLimit) => self.check_good_use_of_limit(),
            None if is_weak => assert!(it.words.starts_with("There is no simple reason")),
            idea => panic!("{idea:?} needs a check"),
        }
        true
    }
}

#[test]
fn every_explanation_is_true_and_nearly_every_weak_guess_gets_an_idea() {
    let mut checked = Vec::new();
    for turn in seeded_turns() {
        let review = &turn.review;
        // The harness shows this only if a check fails.
        println!("{} then {}: {:?}", turn.earlier.iter().join(" "), turn.guess(), review.sentences);
        assert!(review.explanation.is_some() || !review.grade.is_fault());
        assert_eq!(review.contrast.is_none(), review.grade == Grade::Best);
        if let Some(contrast) = &review.contrast {
            turn.check_contrast(contrast);
        }
        if review.explanation.as_ref().is_some_and(|explanation| turn.check(explanation)) {
            checked.push((review.idea(), review.grade.is_fault()));
        }
    }
    let counts = checked.iter().copied().counts();
    println!("{counts:?}");
    let count = |idea, is_weak| counts.get(&(idea, is_weak)).copied().unwrap_or(0);
    assert!(Idea::all().all(|idea| count(Some(idea), true) >= 10));
    assert!(count(Some(Idea::Probe), false) > 0 && count(Some(Idea::GuessLimit), false) > 0);
    let weak = checked.iter().filter(|&&(_, is_weak)| is_weak).count();
    assert!(count(None, true) * 20 < weak);
}

#[test]
fn trying_one_color_at_a_time_is_told_that_a_probe_was_needed_and_the_probe_is_praised() {
    let rules = Preset::Classic.rules();
    let clue = |text| rules.parse_clue(text).unwrap();
    let earlier = [clue("rrrr=3,0"), clue("rrrb=3,0")];
    let explain = |text| {
        let review = review_guess(rules, &earlier, clue(text), &Stop::new()).unwrap();
        (review.grade, review.explanation.unwrap())
    };
    let (grade, slow) = explain("rrrg=3,0");
    assert_eq!((grade, slow.idea), (Grade::Mistake, Some(Idea::Probe)));
    assert!(slow.words.starts_with("Guesses 1 and 2 had settled slots 1, 2 and 3. A probe was"));
    let (grade, probe) = explain("rrgy=2,0");
    assert_eq!((grade, probe.idea), (Grade::Best, Some(Idea::Probe)));
    assert_eq!(
        probe.words,
        "A fine probe: the 4 codes answer it in 3 ways, and a code that fits in 2 at most."
    );
}
