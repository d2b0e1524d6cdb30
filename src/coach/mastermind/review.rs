//! Each guess of a game, graded and explained.

use std::cmp::Ordering;

use super::evidence::Evidence;
use super::explanation::{Explainer, Explanation};
use super::idea::Idea;
use super::words::{about, chance_in_words, chances, in_guesses};
use crate::coach::Grade;
use crate::rules::mastermind::{Clue, Code, Feedback, PegNames, Rules};
use crate::rules::words::grouped;
use crate::solvers::Stop;
use crate::solvers::mastermind::{Comparison, InTime, PartSizes, SolveError, Strategy, Suggestion};

/// The most codes that a review lists.
const LISTED_CODES: u32 = 24;
/// The losses from which a guess is a mistake and a blunder.
const MISTAKE: f64 = 0.25;
const BLUNDER: f64 = 0.6;
/// A guess has the first grade whose bound its loss is below, and is otherwise a blunder.
const GRADES: [(f64, Grade); 4] = [
    (0.005, Grade::Best),
    (0.1, Grade::Good),
    (MISTAKE, Grade::Inaccuracy),
    (BLUNDER, Grade::Mistake),
];

/// One guess, judged by what was known when it was made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuessReview {
    /// The guess and its answer.
    pub clue: Clue,
    /// The number of codes that were possible before it.
    pub before: u32,
    /// The number that fit its answer too: 1 after the winning guess.
    pub after: u32,
    /// Those codes in color order, if there are at most 24.
    pub remaining: Option<Vec<Code>>,
    /// How the guess divided the possible codes.
    pub parts: PartSizes,
    /// The guess that a hint would have given.
    pub best: Suggestion,
    /// How many more guesses the game takes on average than after the best. Never negative.
    /// For a guess that lowers the chance of finishing in time, it is at least a mistake's.
    pub loss: f64,
    /// Whether the loss is proven. If not, it is an estimate.
    pub loss_is_exact: bool,
    /// How many of the possible codes it could still find within the limit on guesses.
    pub in_time: InTime,
    /// How many the best guess could find, if this one lowered the chance.
    pub best_in_time: Option<InTime>,
    /// The grade for the loss.
    pub grade: Grade,
    /// The place of the first earlier clue which showed that the guess was not the secret.
    pub contradicts: Option<usize>,
    /// How kind the answer was.
    pub luck: Luck,
    /// Why it was weak, for every inaccuracy, mistake and blunder. A better guess has one if it
    /// carries an idea.
    pub explanation: Option<Explanation>,
    /// What the best guess does that this one does not, unless this one is graded best too.
    pub contrast: Option<String>,
    /// All this in words: the [verdict](Self::verdict), and then the [details](Self::details).
    pub sentences: Vec<String>,
    /// The loss before it is raised for a lost chance.
    extra_guesses: f64,
    /// Whether the answer was chosen to hurt, so that luck had no part in it.
    is_against_evil: bool,
    /// Whether its answer was the one that left only the order of the code's pegs open.
    pub(super) settled_the_colors: bool,
    pub(super) names: PegNames,
}

impl GuessReview {
    /// The idea of its explanation, if it has one.
    pub fn idea(&self) -> Option<Idea> {
        self.explanation.as_ref()?.idea
    }

    /// Whether it was a gamble that won. Its grade and its loss are still those of the gamble.
    pub fn is_lucky(&self) -> bool {
        self.clue.is_win() && self.grade.is_fault()
    }

    /// Whether the game's story tells of it: a mistake or a blunder, unless it was lucky.
    pub fn is_key_moment(&self) -> bool {
        matches!(self.grade, Grade::Mistake | Grade::Blunder) && !self.is_lucky()
    }
}

/// Reviews the guess of `clue`, made after the `earlier` ones.
///
/// ```
/// use pegfall::coach::{Grade, mastermind::review_guess};
/// use pegfall::{rules::mastermind::Preset, solvers::Stop};
///
/// let rules = Preset::Classic.rules();
/// let review = review_guess(rules, &[], rules.parse_clue("rrrr=0,0")?, &Stop::new())?;
/// assert_eq!((review.before, review.after, review.grade), (1296, 625, Grade::Mistake));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_guess(
    rules: Rules,
    earlier: &[Clue],
    clue: Clue,
    stop: &Stop,
) -> Result<GuessReview, SolveError> {
    review_next(&mut Evidence::new(rules, earlier, stop)?, clue, stop)
}

/// Reviews each guess of a game in turn, as the iterator is advanced.
pub fn review_game(
    rules: Rules,
    clues: &[Clue],
    stop: &Stop,
) -> impl Iterator<Item = Result<GuessReview, SolveError>> {
    let mut evidence = Evidence::new(rules, &[], stop);
    clues.iter().map(move |&clue| {
        let review = review_next(evidence.as_mut().map_err(|error| error.clone())?, clue, stop);
        // What keeps one guess from being reviewed holds for all the later ones.
        if let Err(error) = &review {
            evidence = Err(error.clone());
        }
        review
    })
}

/// A game's accuracy from 0 to 100, or `None` without guesses: the mean of `100 (1 - loss)^2`, with
/// a loss above one guess counted as one.
pub fn accuracy<'a>(reviews: impl IntoIterator<Item = &'a GuessReview>) -> Option<f64> {
    let kept = reviews.into_iter().map(|review| 1.0 - review.loss.min(1.0));
    let earned: Vec<f64> = kept.map(|kept| 100.0 * kept * kept).collect();
    (!earned.is_empty()).then(|| earned.iter().sum::<f64>() / earned.len() as f64)
}

/// Reviews the guess that follows `evidence`, and adds its clue to that.
fn review_next(
    evidence: &mut Evidence,
    clue: Clue,
    stop: &Stop,
) -> Result<GuessReview, SolveError> {
    let guess = clue.guess;
    let before = evidence.candidates();
    let after = before.after(clue, stop)?;
    if after.count() == 0 {
        return Err(SolveError::NoCodeFits);
    }
    let is_against_evil = evidence.rules().assumes_the_worst();
    let best = before.suggest(Strategy::Best, stop)?;
    let comparison = if is_against_evil {
        before.compare_against_evil(guess, &best)?
    } else {
        before.compare(guess, &best, stop)?
    };
    let parts = before.part_sizes(guess)?;
    let loss = loss(&comparison);
    let grade = GRADES.iter().find(|&&(bound, _)| loss < bound);
    let grade = grade.map_or(Grade::Blunder, |&(_, grade)| grade);

    let explainer =
        Explainer { evidence, guess, parts: &parts, best: &best, comparison: &comparison, stop };
    let explanation = if grade.is_fault() {
        Some(explainer.fault(comparison.extra_guesses < MISTAKE)?)
    } else {
        explainer.merit()
    };
    let contrast = (grade != Grade::Best).then(|| explainer.contrast());
    let contradicted = evidence.first_clue(|earlier| !earlier.allows(guess));
    let mut review = GuessReview {
        clue,
        before: before.count(),
        after: after.count(),
        remaining: after.list(LISTED_CODES),
        luck: Luck::new(&parts, clue.feedback, guess.colors().len()),
        parts,
        best,
        loss,
        loss_is_exact: comparison.is_exact,
        in_time: comparison.in_time,
        best_in_time: comparison.more_in_time,
        grade,
        contradicts: contradicted.map(|(place, _)| place),
        explanation,
        contrast,
        sentences: Vec::new(),
        extra_guesses: comparison.extra_guesses,
        is_against_evil,
        settled_the_colors: false,
        names: evidence.rules().names(),
    };
    review.sentences = review.in_sentences();
    let were_colors_open = !evidence.shows_every_color();
    evidence.add(clue, after);
    review.settled_the_colors = were_colors_open && evidence.shows_every_color();
    Ok(review)
}

/// The extra guesses, raised if the guess lowered the chance of finishing in time: to a whole guess
/// if none was left, and else to a mistake that is nearer to a blunder the more was given up.
fn loss(comparison: &Comparison) -> f64 {
    let found = comparison.in_time.codes();
    let least = match comparison.more_in_time {
        None => 0.0,
        Some(_) if found == 0 => 1.0,
        Some(best) => {
            let given_up = 1.0 - f64::from(found) / f64::from(best.codes());
            MISTAKE + (BLUNDER - MISTAKE) * given_up
        }
    };
    comparison.extra_guesses.max(least)
}

/// Fewer extra guesses than this go unmentioned beside a lost chance.
const NOTABLE_GUESSES: f64 = 0.1;
/// The most words in a verdict.
const MOST_WORDS: usize = 45;

// The review in sentences.
impl GuessReview {
    fn in_sentences(&self) -> Vec<String> {
        let mut sentences = vec![self.verdict()];
        sentences.extend(self.grounds());
        sentences.extend(self.contrast.clone());
        sentences.extend(self.figures());
        sentences.extend(self.aftermath());
        sentences
    }

    /// All but the verdict: its grounds, the better guess, the figures and what came of the guess.
    pub fn details(&self) -> String {
        self.sentences[1..].join(" ")
    }

    /// The one point to be made of the guess. It does not give the better guess away.
    pub fn verdict(&self) -> String {
        if self.is_lucky() {
            let codes = grouped(self.before);
            return format!(
                "It was a gamble, and a lucky one: it won on a chance of 1 in {codes}."
            );
        }
        let reasons = self.reasons();
        let with_luck = format!("{reasons} Its answer was lucky, which the grade ignores.");
        let is_short = with_luck.split_whitespace().count() <= MOST_WORDS;
        if self.is_flattered() && is_short { with_luck } else { reasons }
    }

    /// Whether a weak guess left so few codes that it looks like a good one.
    fn is_flattered(&self) -> bool {
        let left = f64::from(self.after);
        self.grade.is_fault()
            && !(self.is_against_evil || self.is_last_guess())
            && left < self.parts.expected_left()
            && (self.luck.share() >= GOOD_LUCK || left <= self.best.parts.expected_left())
    }

    /// Why the guess got its grade, whatever its answer was.
    pub(crate) fn reasons(&self) -> String {
        self.explanation.as_ref().map_or(self.praise(), |it| &it.words).to_owned()
    }

    /// How the clues showed what the verdict says was known, or else the clue that the guess broke.
    pub(crate) fn grounds(&self) -> Vec<String> {
        let cites_a_clue = self.explanation.as_ref().is_some_and(|it| !it.clues.is_empty());
        let broken = self.contradicts.filter(|_| !cites_a_clue);
        let broken =
            broken.map(|it| format!("Guess {} had shown that it was not the code.", it + 1));
        let steps = self.explanation.iter().flat_map(|it| &it.steps);
        let untold = steps.filter(|step| !self.reasons().contains(&step.words));
        untold.map(|step| step.words.clone()).chain(broken).collect()
    }

    fn praise(&self) -> &'static str {
        if self.before == 1 {
            "The only code that fit."
        } else if self.contradicts.is_some() {
            "It could not win, but it was a useful test."
        } else if self.grade != Grade::Best {
            "Nearly as good as the best guess."
        } else if self.loss_is_exact && self.loss == 0.0 {
            "No guess was better."
        } else if self.clue.guess == self.best.guess {
            "The best guess found."
        } else {
            "As good as the best guess found, or very nearly."
        }
    }

    /// The chance of finishing in time if the verdict does not give it, and what the answer did.
    pub(crate) fn aftermath(&self) -> Vec<String> {
        self.chance().into_iter().chain(self.outcome()).collect()
    }

    /// How the guess compares with the best in numbers, unless it is graded best too.
    pub(crate) fn figures(&self) -> Vec<String> {
        if self.grade == Grade::Best {
            return Vec::new();
        }
        let both = [&self.parts, &self.best.parts];
        let [left, best_left] = both.map(|parts| match self.is_against_evil {
            true => grouped(parts.worst_case()),
            false => about(parts.expected_left()),
        });
        let mut figures = Vec::new();
        if left != best_left && !self.is_last_guess() {
            let when = if self.is_against_evil { "At worst" } else { "On average" };
            let codes = grouped(self.before);
            figures.push(format!(
                "{when} the played guess leaves {left} of the {codes} codes, and the better one \
                 {best_left}."
            ));
        }
        if self.best_in_time.is_none()
            || self.extra_guesses >= NOTABLE_GUESSES && !self.is_last_guess()
        {
            figures
                .push(format!("It cost {}.", in_guesses(self.extra_guesses, self.loss_is_exact)));
        }
        figures.extend(self.best_in_time.map(|best_in_time| self.cut_in_chance(best_in_time)));
        figures
    }

    fn cut_in_chance(&self, best_in_time: InTime) -> String {
        let (played, best) = chances(self.in_time, best_in_time, self.before);
        let how_far = match (self.in_time, best_in_time) {
            (InTime::Exactly(_), InTime::Exactly(_)) => format!(" to {played}, from {best}"),
            (InTime::AtMost(_), _) => format!(" to at most {played}, from {best}"),
            _ => format!(": a search found {played} for it, and {best} for the best guess"),
        };
        format!("It cut the chance of finishing in time{how_far}.")
    }

    fn is_last_guess(&self) -> bool {
        self.best.guesses_left == Some(1)
    }

    fn chance(&self) -> Option<String> {
        let is_told = if self.is_last_guess() {
            self.clue.is_win() || !self.parts.can_win()
        } else {
            self.best_in_time.is_some()
        };
        if is_told {
            return None;
        }
        let chance = chance_in_words(self.in_time, self.before)?;
        Some(format!("The chance of finishing in time was {chance}."))
    }

    fn outcome(&self) -> Option<String> {
        let before = grouped(self.before);
        let after = grouped(self.after);
        if self.after == self.before || self.is_lucky() {
            None
        } else if self.is_against_evil {
            Some(format!("The evil codemaker's answer left {after} of {before} codes."))
        } else if self.clue.is_win() {
            Some(format!("It won on a chance of 1 in {before}."))
        } else if self.is_last_guess() {
            Some(format!("The guesses ran out with {after} of {before} codes left."))
        } else if self.luck.is_average() || self.is_flattered() {
            Some(format!("The answer left {after} of {before} codes."))
        } else {
            Some(format!("The answer was {}: it left {after} of {before} codes.", self.luck.name()))
        }
    }
}

/// The shares from which an answer is average, and lucky.
const AVERAGE_LUCK: f64 = 0.25;
const GOOD_LUCK: f64 = 0.7;

/// How an answer compares with the others that the guess could have got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck(f64);

impl Luck {
    fn new(parts: &PartSizes, answer: Feedback, pegs: usize) -> Self {
        let codes_after =
            |answer: Feedback, codes: u32| if answer.perfect() == pegs { 0 } else { codes };
        let got = codes_after(answer, parts.get(answer));
        let mut unluckier = 0.0;
        for (other_answer, codes) in parts.iter() {
            unluckier += match codes_after(other_answer, codes).cmp(&got) {
                Ordering::Greater => f64::from(codes),
                Ordering::Equal => f64::from(codes) / 2.0,
                Ordering::Less => 0.0,
            };
        }
        Self(unluckier / f64::from(parts.total()))
    }

    /// The share of the possible secrets whose answer would have left more to do, with those that
    /// leave as much counted half. It is 0.5 on average, whatever the guess.
    pub fn share(self) -> f64 {
        self.0
    }

    fn is_average(self) -> bool {
        (AVERAGE_LUCK..GOOD_LUCK).contains(&self.0)
    }

    /// `very lucky`, `lucky`, `average` or `unlucky`.
    pub fn name(self) -> &'static str {
        match self.0 {
            0.9.. => "very lucky",
            GOOD_LUCK.. => "lucky",
            AVERAGE_LUCK.. => "average",
            _ => "unlucky",
        }
    }
}
