//! A reviewed game in a few sentences: where it went wrong, and what to do next time.

use std::cmp::Reverse;

use itertools::Itertools;

use super::explanation::Lapse;
use super::idea::Idea;
use super::review::GuessReview;
use super::voice::{RowName, Voice, by_count, capitalized, number};
use super::words::numbered;
use crate::rules::words::grouped;

/// The most guesses that a sentence lists by their numbers.
const MOST_LISTED: usize = 6;
/// A second habit that showed only once is told if it cost this share of what the first did.
const SECOND_HABIT: f64 = 0.5;

/// What a game comes to, told by the habit or two that cost most.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// Where it went wrong and how, and for a lost game how near the code was.
    pub sentences: Vec<String>,
    /// The habits, the costlier first.
    pub ideas: Vec<Idea>,
    /// For each of them, what to do next time. It goes by what the guesses did most often.
    pub advice: Vec<String>,
    /// The place of the first guess where one of them was a mistake, from 0.
    pub turning_point: Option<usize>,
}

impl Story {
    /// The story of a game, given the review of each guess in order.
    pub fn new<'a>(reviews: impl IntoIterator<Item = &'a GuessReview>) -> Self {
        let reviews = reviews.into_iter().collect_vec();
        let is_won = reviews.last().is_some_and(|review| review.clue.is_win());
        let faults_of = |idea: Idea| {
            let places = reviews.iter().positions(|review| habit(review) == Some(idea));
            places.collect_vec()
        };
        let cost = |idea: &Idea| faults_of(*idea).iter().map(|&it| reviews[it].loss).sum::<f64>();
        let by_cost = Idea::all().sorted_by(|a, b| cost(b).total_cmp(&cost(a))).collect_vec();
        let is_told = |idea: &Idea| match faults_of(*idea).len() {
            0 => false,
            1 => cost(idea) >= SECOND_HABIT * cost(&by_cost[0]),
            _ => true,
        };
        let ideas = by_cost.iter().copied().filter(is_told).take(2).collect_vec();
        let habits = ideas.iter().map(|&idea| (faults_of(idea), idea));
        let habits = habits.sorted_by_key(|(places, _)| places[0]).collect_vec();
        let turning_point = habits.first().map(|(places, _)| places[0]);

        let mut sentences = Vec::new();
        if let Some(place) = turning_point.filter(|_| !is_won) {
            let count = habits.iter().map(|(places, _)| places.len()).sum();
            let is_first = !reviews[..place].iter().any(|review| review.is_key_moment());
            let how = if is_first { "wrong" } else { "badly wrong" };
            sentences.push(format!(
                "It went {how} {} guess {}.",
                by_count(count, "at", "from"),
                place + 1
            ));
        }
        for (places, idea) in &habits {
            let fault = fault_in_words(*idea, &places.iter().map(|&it| reviews[it]).collect_vec());
            sentences.push(format!("{} {fault}.", guesses_in_words(places)));
        }
        let is_untold = |review: &&GuessReview| {
            review.is_key_moment() && !habit(review).is_some_and(|idea| ideas.contains(&idea))
        };
        let others = reviews.iter().positions(is_untold).collect_vec();
        if !others.is_empty() {
            let were = by_count(others.len(), "was", "were");
            let too = if ideas.is_empty() { "" } else { " too" };
            sentences.push(format!("{} {were} weak{too}.", guesses_in_words(&others)));
        } else if ideas.is_empty() {
            sentences.push("No mistakes.".to_owned());
        }
        if !is_won {
            sentences.extend(how_near(&reviews));
        }
        let advice = ideas.iter().map(|&idea| {
            advice(idea, &faults_of(idea).iter().map(|&it| reviews[it]).collect_vec())
        });
        Self { sentences, advice: advice.collect(), ideas, turning_point }
    }
}

/// The idea that a key moment is counted under. A last guess that breaks a clue is the same slip as any
/// other that does.
fn habit(review: &GuessReview) -> Option<Idea> {
    let idea = review.idea().filter(|_| review.is_key_moment())?;
    let is_breach = review.best.guesses_left == Some(1) && review.contradicts.is_some();
    Some(if is_breach { Idea::Contradiction } else { idea })
}

fn lapse(review: &GuessReview) -> Option<Lapse> {
    review.explanation.as_ref()?.lapse
}

/// `Guess 2`, `Guesses 4 to 10`.
fn guesses_in_words(places: &[usize]) -> String {
    let (first, last) = (places[0], places[places.len() - 1]);
    match places.len() {
        count if count > 2 && first + count == last + 1 => {
            format!("Guesses {} to {}", first + 1, last + 1)
        }
        count if count > MOST_LISTED => format!("{} guesses", capitalized(&number(count))),
        _ => numbered(places, "Guess", "Guesses"),
    }
}

/// What the `faults` of one habit did. There is at least one.
fn fault_in_words(idea: Idea, faults: &[&GuessReview]) -> String {
    let fault = match idea {
        Idea::WeakSplit if faults.iter().all(|it| lapse(it) == Some(Lapse::TestedFewColors)) => {
            return format!("tested too few {}s", faults[0].names.noun());
        }
        Idea::Contradiction => by_count(
            faults.len(),
            "went against an earlier answer, so it could not win",
            "each went against an earlier answer, so none could win",
        ),
        Idea::KnownAlready => "tested what earlier answers had settled",
        Idea::WeakSplit => "tried too little that was new",
        Idea::Probe => "tried one possibility where one guess could have tested several",
        Idea::GuessLimit => "risked running out of guesses",
    };
    fault.to_owned()
}

/// How to avoid the commonest lapse among the `faults` of one habit, or else the idea's rule.
fn advice(idea: Idea, faults: &[&GuessReview]) -> String {
    let lapses = faults.iter().map(|review| lapse(review)).sorted().dedup_with_count();
    let commonest = lapses.min_by_key(|&(count, _)| Reverse(count)).and_then(|(_, lapse)| lapse);
    let voice = Voice::new(faults[0].names, RowName::Guess);
    let (peg, color) = (voice.peg(), voice.color());
    match commonest.filter(|_| matches!(idea, Idea::Contradiction | Idea::WeakSplit)) {
        None => idea.rule().to_owned(),
        Some(Lapse::TestedFewColors) => {
            format!("Until you know the {color}s, test several in each guess.")
        }
        Some(Lapse::KeptAbsentColor) => format!("If a guess gets no mark, drop all its {color}s."),
        Some(Lapse::KeptWrongSlot) => {
            format!("If a guess has {}, move every {peg} that you keep from it.", voice.in_place(0))
        }
        Some(Lapse::MiscountedMarks) => {
            format!(
                "Check every earlier guess. If it got two marks, reuse exactly two of its {peg}s."
            )
        }
        Some(Lapse::MiscountedPlaces) => format!(
            "Check every earlier guess. If it has {}, match it in exactly two slots.",
            voice.in_place(2)
        ),
    }
}

/// How far the clues of an unsolved game had come.
fn how_near(reviews: &[&GuessReview]) -> Option<String> {
    let one_code = reviews.iter().position(|review| review.after == 1);
    let colors = reviews.iter().position(|review| review.settled_the_colors && review.after > 1);
    if let Some(place) = colors.filter(|place| place + 1 < reviews.len()) {
        let noun = reviews[place].names.noun();
        let code = match one_code {
            Some(place) => format!("and the whole code by guess {}", place + 1),
            None => "but never their order".to_owned(),
        };
        return Some(format!("The answers showed all the {noun}s by guess {}, {code}.", place + 1));
    }
    Some(match one_code {
        Some(place) if place + 1 == reviews.len() => {
            "At the end, only one code fit the answers.".to_owned()
        }
        Some(place) => format!("After guess {}, only one code fit the answers.", place + 1),
        None => {
            format!("At the end, {} codes still fit the answers.", grouped(reviews.last()?.after))
        }
    })
}
