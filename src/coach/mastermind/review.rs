use super::hint::{about, would_have};
use crate::coach::Grade;
use crate::rules::mastermind::{Clue, Code, Feedback, Size};
use crate::rules::words::grouped;
use crate::solvers::Stop;
use crate::solvers::mastermind::{
    Candidates, PartSizes, SolveError, Strategy, Suggestion, first_contradicted,
};

/// The most codes that a review lists.
const LISTED_CODES: u32 = 24;
/// A guess has the first grade whose bound its loss is below, and is otherwise a blunder.
const GRADES: [(f64, Grade); 4] =
    [(0.005, Grade::Best), (0.1, Grade::Good), (0.25, Grade::Inaccuracy), (0.6, Grade::Mistake)];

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
    pub loss: f64,
    /// Whether the loss is proven. If not, it is an estimate.
    pub loss_is_exact: bool,
    /// The grade for that loss.
    pub grade: Grade,
    /// The place of the first earlier clue which showed that the guess was not the secret.
    pub contradicts: Option<usize>,
    /// How kind the answer was.
    pub luck: Luck,
    /// All this in a few sentences, the verdict first.
    pub sentences: Vec<String>,
}

/// How an answer compares with the others that the guess could have got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck(f64);

impl Luck {
    fn new(parts: &PartSizes, answer: Feedback, pegs: usize) -> Self {
        let left =
            |(answer, codes): (Feedback, u32)| if answer.perfect() == pegs { 0 } else { codes };
        let got = left((answer, parts.get(answer)));
        let halves = parts.iter().map(|part| (1 + left(part).cmp(&got) as i64) * i64::from(part.1));
        Self(halves.sum::<i64>() as f64 / f64::from(parts.total()) / 2.0)
    }

    /// The share of the possible secrets whose answer would have left more to do, with those that
    /// leave as much counted half. It is 0.5 on average, whatever the guess.
    pub fn share(self) -> f64 {
        self.0
    }

    /// `very lucky`, `lucky`, `average` or `unlucky`.
    pub fn name(self) -> &'static str {
        match self.0 {
            0.9.. => "very lucky",
            0.7.. => "lucky",
            0.25.. => "average",
            _ => "unlucky",
        }
    }
}

/// Reviews the guess of `clue`, made after the `earlier` ones.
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
    let before = Candidates::new(size, earlier, stop)?;
    let after = Candidates::new(size, &[earlier, &[clue]].concat(), stop)?;
    if after.count() == 0 {
        return Err(SolveError::NoCodeFits);
    }
    let best = before.suggest(Strategy::Best, stop)?;
    let loss = before.loss(clue.guess, &best, stop)?;
    let parts = before.part_sizes(clue.guess)?;
    let grade = GRADES.iter().find(|&&(bound, _)| loss.guesses < bound);
    let mut review = GuessReview {
        clue,
        before: before.count(),
        after: after.count(),
        remaining: after.list(LISTED_CODES),
        luck: Luck::new(&parts, clue.feedback, size.pegs()),
        parts,
        best,
        loss: loss.guesses,
        loss_is_exact: loss.is_exact,
        grade: grade.map_or(Grade::Blunder, |&(_, grade)| grade),
        contradicts: first_contradicted(earlier, clue.guess),
        sentences: Vec::new(),
    };
    let sentences = [Some(review.verdict()), review.contradiction(earlier), review.outcome()];
    review.sentences = sentences.into_iter().flatten().collect();
    Ok(review)
}

/// Reviews each guess of a game in turn, as the iterator is advanced.
pub fn review_game(
    size: Size,
    clues: &[Clue],
    stop: &Stop,
) -> impl Iterator<Item = Result<GuessReview, SolveError>> {
    (0..clues.len()).map(move |turn| review_guess(size, &clues[..turn], clues[turn], stop))
}

/// A game's accuracy from 0 to 100, or `None` without guesses: the mean of `100 (1 - loss)^2`, with
/// a loss above one guess counted as one.
pub fn accuracy<'a>(reviews: impl IntoIterator<Item = &'a GuessReview>) -> Option<f64> {
    let kept = reviews.into_iter().map(|review| 1.0 - review.loss.min(1.0));
    let earned: Vec<f64> = kept.map(|kept| 100.0 * kept * kept).collect();
    (!earned.is_empty()).then(|| earned.iter().sum::<f64>() / earned.len() as f64)
}

impl GuessReview {
    fn verdict(&self) -> String {
        let best = self.best.guess;
        match self.grade {
            _ if self.before == 1 && self.clue.is_win() => "The only code that fit.".to_owned(),
            _ if self.before == 1 => format!("Only {best} still fit the clues."),
            Grade::Best if self.loss_is_exact && self.loss == 0.0 => {
                "No guess was better.".to_owned()
            }
            Grade::Best if self.clue.guess == best => "The best guess found.".to_owned(),
            Grade::Best => "As good as the best guess found, or very nearly.".to_owned(),
            _ if self.parts.worst_case() == self.before => {
                format!("Its answer was already certain, so it told nothing; {best} was best.")
            }
            _ => {
                let roughly = if self.loss_is_exact { "" } else { "about " };
                let verdict =
                    format!("On average, {best} would save {roughly}{:.2} guesses", self.loss);
                let (left, best_left) =
                    (self.parts.expected_left(), self.best.parts.expected_left());
                if best_left < left && about(best_left) != about(left) {
                    let (left, best_left) = (about(left), about(best_left));
                    let noun = if best_left == "1" { "code" } else { "codes" };
                    format!("{verdict} and leave {best_left} {noun}, not {left}.")
                } else if self.best.parts.can_win() && !self.parts.can_win() {
                    format!("{verdict}, and it could have won at once.")
                } else {
                    format!("{verdict}.")
                }
            }
        }
    }

    fn contradiction(&self, earlier: &[Clue]) -> Option<String> {
        let place = self.contradicts?;
        let why = match self.grade.is_fault() {
            true => format!("which {}", would_have(earlier[place], self.clue.guess)),
            false => "but was a useful probe".to_owned(),
        };
        Some(format!("It contradicted guess {}, {why}.", place + 1))
    }

    fn outcome(&self) -> Option<String> {
        let Self { before, after, .. } = *self;
        if after == before {
            None
        } else if self.clue.is_win() {
            Some(format!("It won on a chance of 1 in {}.", grouped(before)))
        } else {
            let (after, before) = (grouped(after), grouped(before));
            Some(format!("The answer was {}: it left {after} of {before} codes.", self.luck.name()))
        }
    }
}
