//! What is known at one turn of a game: its clues, and the codes that fit them.

use std::sync::OnceLock;

use crate::rules::mastermind::{Clue, Color, Rules};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, Facts, SolveError};

/// Past this many guesses, a clue is kept only if it rules a code out.
const ALWAYS_KEPT: usize = 32;

/// The clues of a game so far, and the codes that fit them.
pub(super) struct Evidence {
    candidates: Candidates,
    /// Worked out when first needed.
    facts: OnceLock<Facts>,
    /// The number of guesses so far.
    turn: usize,
    /// The clues with their places in the game.
    clues: Vec<(usize, Clue)>,
}

impl Evidence {
    pub(super) fn new(rules: Rules, clues: &[Clue], stop: &Stop) -> Result<Self, SolveError> {
        let (first, rest) = clues.split_at(clues.len().min(ALWAYS_KEPT));
        let mut evidence = Self {
            candidates: Candidates::with_rules(rules, first, stop)?,
            facts: OnceLock::new(),
            turn: first.len(),
            clues: first.iter().copied().enumerate().collect(),
        };
        for &clue in rest {
            evidence.add(clue, evidence.candidates.after(clue, stop)?);
        }
        Ok(evidence)
    }

    /// Moves on by a clue, given the codes that are left `after` it.
    pub(super) fn add(&mut self, clue: Clue, after: Candidates) {
        if self.turn < ALWAYS_KEPT || after.count() < self.candidates.count() {
            self.clues.push((self.turn, clue));
        }
        self.turn += 1;
        self.candidates = after;
        self.facts = OnceLock::new();
    }

    pub(super) fn rules(&self) -> Rules {
        self.candidates.rules()
    }

    pub(super) fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    pub(super) fn facts(&self) -> &Facts {
        self.facts.get_or_init(|| self.candidates.facts())
    }

    /// Whether the codes that fit differ only in their order.
    pub(super) fn shows_every_color(&self) -> bool {
        let size = self.rules().size();
        let orders: u32 = (1..=size.pegs() as u32).product();
        let known = size.palette().iter().map(|&color| *self.facts().pegs_of(color).start());
        // Counting comes first, which spares a large set the work of finding its facts.
        self.candidates.count() <= orders && known.sum::<usize>() == size.pegs()
    }

    pub(super) fn turn(&self) -> usize {
        self.turn
    }

    /// The clues that are kept, with their places.
    pub(super) fn clues(&self) -> &[(usize, Clue)] {
        &self.clues
    }

    /// Whether the latest clue was kept. If not, all that follows from the clues did a turn ago.
    pub(super) fn has_news(&self) -> bool {
        self.clues.last().is_some_and(|&(place, _)| place + 1 == self.turn)
    }

    /// The first clue that passes `test`, with its place.
    pub(super) fn first_clue(&self, test: impl Fn(&Clue) -> bool) -> Option<(usize, Clue)> {
        self.clues.iter().copied().find(|(_, clue)| test(clue))
    }

    /// Whether it is certain that no guess so far has this color.
    pub(super) fn is_untried(&self, color: Color) -> bool {
        let has_every_clue = self.clues.len() == self.turn;
        has_every_clue && self.first_clue(|clue| clue.guess.colors().contains(&color)).is_none()
    }
}
