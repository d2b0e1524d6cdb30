//! Rating a guess by the per-peg answers that a list of codes gives it.

use crate::solvers::mastermind::limit::GuessesLeft;
use crate::solvers::mastermind::measure::Measure;
use crate::solvers::mastermind::packed::{MAX_COLORS, MAX_PEGS, Packed};
use crate::solvers::mastermind::plan::{Cost, MISS, Plan};

/// A code that is ready to answer.
#[derive(Clone, Copy)]
pub(super) struct Secret {
    pub(super) code: Packed,
    pegs_of_color: [u8; MAX_COLORS],
}

impl Secret {
    pub(super) fn list(codes: Vec<Packed>, pegs: usize) -> Vec<Self> {
        let ready = |code: Packed| {
            let mut pegs_of_color = [0; MAX_COLORS];
            (0..pegs).for_each(|slot| pegs_of_color[code.color(slot)] += 1);
            Self { code, pegs_of_color }
        };
        codes.into_iter().map(ready).collect()
    }
}

/// A guess that is ready to be answered.
pub(super) struct Question {
    /// For each peg, its color and how many before it have that.
    pegs: [(usize, u8); MAX_PEGS],
    length: usize,
}

impl Question {
    pub(super) fn new(guess: Packed, length: usize) -> Self {
        let mut seen = [0; MAX_COLORS];
        let pegs = std::array::from_fn(|slot| {
            let color = guess.color(slot);
            seen[color] += 1;
            (color, seen[color] - 1)
        });
        Self { pegs, length }
    }

    /// A number that two codes share exactly if they give the same answer. Each slot has two bits:
    /// whether it is perfect, and whether the code has more of its color than the earlier pegs use.
    #[inline]
    pub(super) fn answer(&self, secret: &Secret) -> usize {
        let mut answer = 0;
        for (slot, &(color, earlier)) in self.pegs[..self.length].iter().enumerate() {
            let is_perfect = secret.code.color(slot) == color;
            let is_shared = secret.pegs_of_color[color] > earlier;
            answer = answer << 2 | usize::from(is_perfect) << 1 | usize::from(is_shared);
        }
        answer
    }

    pub(super) fn winning_answer(&self) -> usize {
        (1 << (2 * self.length)) - 1
    }
}

/// A guess with what its parts promise. The more promising of two sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rating {
    sure_misses: Cost,
    estimate: u64,
    is_probe: bool,
    pub(super) guess: Packed,
    /// No plan that starts with it costs less.
    pub(super) bound: Cost,
}

/// No plan for so many codes costs less: at best one is found at once, and all others next.
pub(super) fn least_cost(codes: usize, left: GuessesLeft) -> Cost {
    if left == GuessesLeft::ONE {
        Plan::one_by_one(codes, left).cost
    } else {
        2 * codes as Cost - 1
    }
}

/// The counters that rating needs, kept from one guess to the next.
pub(super) struct Rater {
    pegs: usize,
    by_answer: Vec<u32>,
    given: Vec<usize>,
}

impl Rater {
    pub(super) fn new(pegs: usize) -> Self {
        Self { pegs, by_answer: vec![0; 1 << (2 * pegs)], given: Vec::new() }
    }

    /// `left` counts this guess, and is two or more.
    pub(super) fn rate(&mut self, guess: Packed, secrets: &[Secret], left: GuessesLeft) -> Rating {
        let question = Question::new(guess, self.pegs);
        for secret in secrets {
            let answer = question.answer(secret);
            if self.by_answer[answer] == 0 {
                self.given.push(answer);
            }
            self.by_answer[answer] += 1;
        }
        let weights = Measure::Estimate.sieve();
        let is_probe = self.by_answer[question.winning_answer()] == 0;
        let mut estimate = if is_probe { Measure::Estimate.probe_cost() } else { 0 };
        let mut bound = secrets.len() as Cost;
        for answer in self.given.drain(..) {
            let codes = std::mem::take(&mut self.by_answer[answer]);
            if answer != question.winning_answer() {
                estimate += weights.weight(codes);
                bound += least_cost(codes as usize, left.after_guess());
            }
        }
        Rating { sure_misses: bound / MISS, estimate, is_probe, guess, bound }
    }
}
