//! A reviewed game in a few sentences: where it went wrong, and what to do next time.

use itertools::Itertools;

use super::idea::Idea;
use super::review::GuessReview;
use super::voice::{by_count, capitalized, number};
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
    /// The habits, the costlier first. Each one's [rule](Idea::rule) says what to do next time.
    pub ideas: Vec<Idea>,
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
        sentences.extend(habits.iter().map(|(places, idea)| habit_in_words(*idea, places)));
        if !reviews.iter().any(|review| review.is_key_moment()) {
            sentences.push("No mistakes.".to_owned());
        }
        if !is_won {
            sentences.extend(how_near(&reviews));
        }
        Self { sentences, ideas, turning_point }
    }
}

/// The idea that a key moment is counted under. A last guess that breaks a clue is the same slip as any
/// other that does.
fn habit(review: &GuessReview) -> Option<Idea> {
    let idea = review.idea().filter(|_| review.is_key_moment())?;
    let is_breach = review.best.guesses_left == Some(1) && review.contradicts.is_some();
    Some(if is_breach { Idea::Contradiction } else { idea })
}

fn habit_in_words(idea: Idea, places: &[usize]) -> String {
    let (first, last) = (places[0], places[places.len() - 1]);
    let guesses = match places.len() {
        count if count > 2 && first + count == last + 1 => {
            format!("Guesses {} to {}", first + 1, last + 1)
        }
        count if count > MOST_LISTED => format!("{} guesses", capitalized(&number(count))),
        _ => numbered(places, "Guess", "Guesses"),
    };
    let fault = match idea {
        Idea::Contradiction => by_count(
            places.len(),
            "went against an earlier answer, so it could not win",
            "each went against an earlier answer, so none could win",
        ),
        Idea::KnownAlready => "tested what earlier answers had settled",
        Idea::WeakSplit => "tested too little of what was still open",
        Idea::Probe => "tried one possibility where one guess could have tested several",
        Idea::GuessLimit => "risked running out of guesses",
    };
    format!("{guesses} {fault}.")
}

/// How far the clues of an unsolved game had come.
fn how_near(reviews: &[&GuessReview]) -> Option<String> {
    Some(match reviews.iter().position(|review| review.after == 1) {
        Some(place) if place + 1 == reviews.len() => {
            "At the end, only one code fit the answers.".to_owned()
        }
        Some(place) => format!("After guess {}, only one code fit the answers.", place + 1),
        None => {
            format!("At the end, {} codes still fit the answers.", grouped(reviews.last()?.after))
        }
    })
}
