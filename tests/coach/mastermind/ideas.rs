//! Every claim of an explanation, against a plain list of the codes that were possible.

use std::collections::HashMap;

use itertools::Itertools;
use pegfall::coach::Grade;
use pegfall::coach::mastermind::{Deduction, Explanation, GuessReview, Idea, review_guess};
use pegfall::rules::mastermind::{Clue, Code, Color, Feedback, Preset, Rules, score};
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
        (Preset::Classic.rules(), 45),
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

const NUMBERS: [&str; 6] = ["no", "one", "two", "three", "four", "five"];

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
        assert!(it.clues.iter().all(|place| {
            let named = ["uess", "uesses", "and"].map(|word| format!("{word} {}", place + 1));
            named.iter().any(|name| it.words.contains(name))
        }));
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
        let (had, keeps, start) = if it.words.contains("in place") {
            (feedback.perfect(), kept.perfect(), "had")
        } else {
            (feedback.perfect() + feedback.other(), kept.perfect() + kept.other(), "got")
        };
        assert_ne!(had, keeps);
        assert!(it.words.starts_with(&format!("Guess {} {start} {} ", place + 1, NUMBERS[had])));
        let keeps_in_words = if keeps == 0 { "none" } else { NUMBERS[keeps] };
        assert!(had == 0 || it.words.contains(&format!(" {keeps_in_words}, so it could not win")));
        assert_eq!((self.marked_slots(it).len(), it.pegs.len()), (keeps, 2 * keeps));
    }

    /// A guess that breaks a clue is blamed for that only where it gained nothing by it.
    fn check_contradiction(&self, it: &Explanation) {
        self.check_broken_clue(it);
        let is_no_probe = self.answers(self.guess()) <= self.most_answers_without_a_probe();
        assert!(self.fits(self.best()) || is_no_probe);
    }

    fn check_known_already(&self, it: &Explanation) {
        if it.known.is_empty() {
            assert_eq!(self.earlier[it.clues[0]].guess, self.guess());
            return;
        }
        let is_named = |&color| it.known.contains(&Deduction::Absent { color });
        let slots = self.guess().colors().iter().positions(is_named).collect_vec();
        assert_eq!(self.marked_slots(it), slots);
        assert!(slots.iter().all(|&slot| it.words.contains(self.guess().colors()[slot].name())));
        let count = NUMBERS[slots.len()];
        if it.words.contains("had ruled") {
            let cited = it.clues.iter().map(|&place| self.earlier[place].feedback);
            assert!(cited.map(|it| it.perfect() + it.other()).contains(&0));
            assert!(it.words.contains(&format!("so {count} peg")));
        } else {
            assert!(it.steps.iter().all(|step| it.words.contains(&step.words)));
            assert!(it.words.contains(&format!("spends {count} peg")));
        }
        assert!(it.clues.len() <= 2 && !it.steps.is_empty());
        assert!(self.left(self.best()) < self.left(self.guess()));
    }

    /// The colors that `words` name.
    fn named(&self, words: &str) -> Vec<Color> {
        let palette = self.rules.size().palette().iter().copied();
        palette
            .filter(|color| {
                words.split([' ', ',', '.', ':']).any(|it| it.trim_end_matches('s') == color.name())
            })
            .collect()
    }

    fn is_in_doubt(&self, color: Color) -> bool {
        !self.codes.iter().map(|code| code.colors().contains(&color)).all_equal()
    }

    fn check_weak_split(&self, it: &Explanation) {
        assert!(self.left(self.best()) < self.left(self.guess()));
        let (guess, words, named) = (self.guess(), &it.words, self.named(&it.words));
        let is_left_out =
            |color: &Color| self.is_in_doubt(*color) && !guess.colors().contains(color);
        let with_cited = || score(guess, self.earlier[it.clues[0]].guess);
        if words.starts_with("It has") {
            let pegs = guess.colors().iter().positions(|&it| it == named[0]).collect_vec();
            let colors = guess.colors().iter().unique().count();
            assert!(words.contains(&format!("has {} {}s,", NUMBERS[pegs.len()], named[0])));
            assert!(words.contains(&format!("only {} color", NUMBERS[colors])));
            assert_eq!(self.marked_slots(it), pegs);
        } else if words.starts_with("It changes only") {
            let pegs = guess.colors().len();
            let changed = (0..pegs).find(|slot| !self.marked_slots(it).contains(slot)).unwrap();
            assert_eq!(with_cited().perfect(), pegs - 1);
            assert_ne!(guess.colors()[changed], self.earlier[it.clues[0]].guess.colors()[changed]);
            assert!(words.contains(&format!("slot {} of", changed + 1)));
        } else if words.starts_with("It only reorders") {
            assert_eq!(with_cited().perfect() + with_cited().other(), guess.colors().len());
            assert!(!named.is_empty() && named.iter().all(is_left_out));
        } else if words.starts_with("No guess had tried") {
            let mut tried = self.earlier.iter().flat_map(|clue| clue.guess.colors());
            assert!(!tried.any(|color| named.contains(color)));
            assert!(!named.is_empty() && named.iter().all(is_left_out));
        } else if words.starts_with("It was still open") {
            assert!(!named.is_empty() && named.iter().all(is_left_out));
        } else {
            self.check_open_question(it, &named);
        }
    }

    fn check_open_question(&self, it: &Explanation, named: &[Color]) {
        let parts = self.codes.iter().into_group_map_by(|&&code| score(code, self.guess()));
        let worst = parts.values().map(Vec::len).max().unwrap();
        assert!(it.words.contains(&format!(": {worst} of the {} possible", self.codes.len())));
        let Some((_, rest)) = it.words.split_once("whether slot ") else { return };
        let slot = rest[..1].parse::<usize>().unwrap() - 1;
        let choices = |part: &Vec<&Code>| {
            part.iter().map(|it| it.colors()[slot]).sorted().dedup().collect_vec()
        };
        assert!(parts.values().any(|part| part.len() == worst && choices(part) == named));
    }

    /// Only a guess that fits is told that a probe was needed. One that breaks a clue is no probe.
    fn check_weak_probe(&self, it: &Explanation) {
        assert!(self.fits(self.guess()) && !self.fits(self.best()));
        assert!(self.answers(self.best()) > self.most_answers_without_a_probe());
        let is_settled = |&slot: &usize| self.codes.iter().map(|it| it.colors()[slot]).all_equal();
        let settled = (0..self.rules.size().pegs()).filter(is_settled).collect_vec();
        let best_uses_one =
            settled.iter().any(|&it| self.best().colors()[it] != self.guess().colors()[it]);
        assert_eq!(it.words.contains("settled"), best_uses_one);
        assert!(!best_uses_one || self.marked_slots(it) == settled);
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
            let chance = 100 * found / self.codes.len();
            assert!(self.review.details().contains(&format!("in time to {chance}")));
        }
        if more == 1 && !it.words.contains("very little") {
            let worst = split(&self.codes, self.guess()).into_values().max().unwrap();
            assert!(it.words.contains(&format!("{worst} of the {} possible", self.codes.len())));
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
        if contrast.contains("cannot win at once") {
            assert!(!self.fits(best) && self.fits(self.guess()));
        }
        if contrast.contains("a different answer from each") {
            assert_eq!(self.answers(best), self.codes.len());
        }
        if contrast.contains("tests whether") {
            let is_asked =
                |it: &Color| best.colors().contains(it) && !self.guess().colors().contains(it);
            assert!(self.named(contrast).iter().all(|it| is_asked(it) && self.is_in_doubt(*it)));
        }
        if contrast.contains("apart better") || contrast.contains("tests whether") {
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
            None if is_weak => assert!(it.words.starts_with("It has no plain flaw")),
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
        assert!(!review.verdict().contains("average") && !review.verdict().contains('%'));
        assert!(review.verdict().split(' ').count() <= 45);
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
    assert!(slow.words.starts_with("Slots 1, 2 and 3 were settled, so it tested only slot 4."));
    let (grade, probe) = explain("rrgy=2,0");
    assert_eq!((grade, probe.idea), (Grade::Best, Some(Idea::Probe)));
    assert_eq!(
        probe.words,
        "It could not win, but it tells the 4 codes apart better than any that fits."
    );
}
