use super::hint::would_have;
use super::luck::Luck;
use super::numbers::{about, chance_in_words, percent};
use crate::coach::Grade;
use crate::rules::mastermind::{Clue, Code, Rules, Size};
use crate::rules::words::grouped;
use crate::solvers::Stop;
use crate::solvers::mastermind::{
    Candidates, Comparison, InTime, PartSizes, SolveError, Strategy, Suggestion,
};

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
    /// All this in a few sentences, the verdict first.
    pub sentences: Vec<String>,
}

/// Reviews the guess of `clue`, made after the `earlier` ones in a game without a limit on guesses.
///
/// ```
/// use pegfall::coach::{Grade, mastermind::review_guess};
/// use pegfall::{rules::mastermind::Preset, solvers::Stop};
///
/// let size = Preset::Classic.rules().size();
/// let review = review_guess(size, &[], size.parse_clue("rrrr=0,0")?, &Stop::new())?;
/// assert_eq!((review.before, review.after, review.grade), (1296, 625, Grade::Mistake));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_guess(
    size: Size,
    earlier: &[Clue],
    clue: Clue,
    stop: &Stop,
) -> Result<GuessReview, SolveError> {
    review_guess_with_rules(Rules::unlimited(size), earlier, clue, stop)
}

/// The same under the limit on guesses of these rules.
pub fn review_guess_with_rules(
    rules: Rules,
    earlier: &[Clue],
    clue: Clue,
    stop: &Stop,
) -> Result<GuessReview, SolveError> {
    Reviewer::new(rules, earlier, stop)?.review(clue, stop)
}

/// Reviews each guess of a game without a limit in turn, as the iterator is advanced.
pub fn review_game(
    size: Size,
    clues: &[Clue],
    stop: &Stop,
) -> impl Iterator<Item = Result<GuessReview, SolveError>> {
    review_game_with_rules(Rules::unlimited(size), clues, stop)
}

/// The same under the limit on guesses of these rules.
pub fn review_game_with_rules(
    rules: Rules,
    clues: &[Clue],
    stop: &Stop,
) -> impl Iterator<Item = Result<GuessReview, SolveError>> {
    let mut reviewer = Reviewer::new(rules, &[], stop);
    clues.iter().map(move |&clue| {
        let review = reviewer.as_mut().map_err(|error| error.clone())?.review(clue, stop);
        // What keeps one guess from being reviewed holds for all the later ones.
        if let Err(error) = &review {
            reviewer = Err(error.clone());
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

/// What was known at one turn of a game.
struct Reviewer {
    candidates: Candidates,
    turn: usize,
    /// Earlier clues with their places. One that ruled no code out may be missing, as it can never
    /// be the first that a guess contradicts.
    earlier: Vec<(usize, Clue)>,
}

impl Reviewer {
    fn new(rules: Rules, earlier: &[Clue], stop: &Stop) -> Result<Self, SolveError> {
        Ok(Self {
            candidates: Candidates::with_rules(rules, earlier, stop)?,
            turn: earlier.len(),
            earlier: earlier.iter().copied().enumerate().collect(),
        })
    }

    /// Reviews this turn's guess, and moves on to the next turn.
    fn review(&mut self, clue: Clue, stop: &Stop) -> Result<GuessReview, SolveError> {
        let before = &self.candidates;
        let after = before.after(clue, stop)?;
        if after.count() == 0 {
            return Err(SolveError::NoCodeFits);
        }
        let best = before.suggest(Strategy::Best, stop)?;
        let comparison = before.compare(clue.guess, &best, stop)?;
        let parts = before.part_sizes(clue.guess)?;
        let loss = loss(&comparison);
        let grade = GRADES.iter().find(|&&(bound, _)| loss < bound);
        let contradicted = self.earlier.iter().find(|(_, earlier)| !earlier.allows(clue.guess));
        let mut review = GuessReview {
            clue,
            before: before.count(),
            after: after.count(),
            remaining: after.list(LISTED_CODES),
            luck: Luck::new(&parts, clue.feedback, before.size().pegs()),
            parts,
            best,
            loss,
            loss_is_exact: comparison.is_exact,
            in_time: comparison.in_time,
            best_in_time: comparison.more_in_time,
            grade: grade.map_or(Grade::Blunder, |&(_, grade)| grade),
            contradicts: contradicted.map(|&(place, _)| place),
            sentences: Vec::new(),
        };
        let contradiction = contradicted.map(|&(place, clue)| review.contradiction(place, clue));
        let sentences = [Some(review.verdict()), review.chance(), contradiction, review.outcome()];
        review.sentences = sentences.into_iter().flatten().collect();

        if review.after < review.before {
            self.earlier.push((self.turn, clue));
        }
        self.turn += 1;
        self.candidates = after;
        Ok(review)
    }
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

impl GuessReview {
    fn is_last_guess(&self) -> bool {
        self.best.guesses_left == Some(1)
    }

    fn verdict(&self) -> String {
        let best = self.best.guess;
        if self.before == 1 && self.clue.is_win() {
            "The only code that fit.".to_owned()
        } else if self.before == 1 {
            format!("Only {best} still fit the clues.")
        } else if self.grade == Grade::Best {
            self.praise().to_owned()
        } else if self.is_last_guess() {
            let codes = grouped(self.before);
            format!("The last guess could not be the secret; {best} had a chance of 1 in {codes}.")
        } else if self.parts.tells_nothing() {
            format!("Its answer was already certain, so it told nothing; {best} was best.")
        } else if let Some(best_in_time) = self.best_in_time {
            self.lowered_chance(best_in_time)
        } else {
            self.wasted_guesses()
        }
    }

    fn praise(&self) -> &'static str {
        if self.loss_is_exact && self.loss == 0.0 {
            "No guess was better."
        } else if self.clue.guess == self.best.guess {
            "The best guess found."
        } else {
            "As good as the best guess found, or very nearly."
        }
    }

    fn lowered_chance(&self, best_in_time: InTime) -> String {
        let others = [0, self.in_time.codes(), best_in_time.codes(), self.before];
        let played = percent(self.in_time, self.before, &others);
        let best = percent(best_in_time, self.before, &others);
        let guess = self.best.guess;
        let how_far = match (self.in_time, best_in_time) {
            (InTime::Exactly(_), InTime::Exactly(_)) => {
                format!(" to {played}, from {best} with {guess}")
            }
            (InTime::AtMost(_), _) => format!(" to at most {played}, and {guess} kept {best}"),
            _ => format!(": a search found {played} for it, and {best} for {guess}"),
        };
        format!("It cut the chance of finishing in time{how_far}.")
    }

    fn wasted_guesses(&self) -> String {
        let best = &self.best;
        let roughly = if self.loss_is_exact { "" } else { "about " };
        let verdict =
            format!("On average, {} would save {roughly}{:.2} guesses", best.guess, self.loss);
        let left = about(self.parts.expected_left());
        let best_left = about(best.parts.expected_left());
        if best.parts.expected_left() < self.parts.expected_left() && best_left != left {
            let noun = if best_left == "1" { "code" } else { "codes" };
            format!("{verdict} and leave {best_left} {noun}, not {left}.")
        } else if best.parts.can_win() && !self.parts.can_win() {
            format!("{verdict}, and it could have won at once.")
        } else {
            format!("{verdict}.")
        }
    }

    /// The chance of finishing in time, if it is in doubt and no other sentence gives it.
    fn chance(&self) -> Option<String> {
        let is_told = if self.is_last_guess() {
            self.clue.is_win() || !self.parts.can_win()
        } else {
            self.best_in_time.is_some() && !self.parts.tells_nothing()
        };
        if is_told {
            return None;
        }
        let chance = chance_in_words(self.in_time, self.before)?;
        Some(format!("The chance of finishing in time was {chance}."))
    }

    fn contradiction(&self, place: usize, contradicted: Clue) -> String {
        let why = if self.grade.is_fault() {
            format!("which {}", would_have(contradicted, self.clue.guess))
        } else {
            "but was a useful probe".to_owned()
        };
        format!("It contradicted guess {}, {why}.", place + 1)
    }

    fn outcome(&self) -> Option<String> {
        let before = grouped(self.before);
        let after = grouped(self.after);
        if self.after == self.before {
            None
        } else if self.clue.is_win() {
            Some(format!("It won on a chance of 1 in {before}."))
        } else if self.is_last_guess() {
            Some(format!("The guesses ran out with {after} of {before} codes left."))
        } else {
            Some(format!("The answer was {}: it left {after} of {before} codes.", self.luck.name()))
        }
    }
}
