use std::cmp::Ordering;

use crate::rules::mastermind::Feedback;
use crate::solvers::mastermind::PartSizes;

/// How an answer compares with the others that the guess could have got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck(f64);

impl Luck {
    pub(super) fn new(parts: &PartSizes, answer: Feedback, pegs: usize) -> Self {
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
