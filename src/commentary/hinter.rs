//! The help in a game of Mastermind: the count of codes, the steps of reasoning, and the best guess.

use crate::coach::mastermind::{self as coach, Reasoning, Step};
use crate::model::{Guessing, Notes};
use crate::rules::mastermind::{Clue, Rules};
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, SolveError, Strategy, Suggestion};

/// All that hints go by, in a form that another thread can take.
pub struct Hinter {
    rules: Rules,
    clues: Vec<Clue>,
    notes: Notes,
    hinted: Vec<usize>,
    is_against_evil: bool,
}

impl Hinter {
    pub fn of(game: Guessing) -> Self {
        let Guessing { rules, notes, is_against_evil, .. } = game;
        Self {
            rules,
            clues: game.clues.to_vec(),
            notes,
            hinted: game.hinted.to_vec(),
            is_against_evil,
        }
    }

    /// How many codes still fit.
    pub fn count(&self, stop: &Stop) -> Result<u32, SolveError> {
        Ok(Candidates::with_rules(self.rules, &self.clues, stop)?.count())
    }

    pub fn best_guess(&self, stop: &Stop) -> Result<Suggestion, SolveError> {
        let rules = if self.is_against_evil { self.rules.against_evil() } else { self.rules };
        Candidates::with_rules(rules, &self.clues, stop)?.suggest(Strategy::Best, stop)
    }

    /// The next argument after the `reasoned` notes and the player's own. It is empty if none follows.
    pub fn next_argument(
        &self,
        reasoned: Option<coach::Notes>,
        stop: &Stop,
    ) -> Result<Vec<Step>, SolveError> {
        let rules = self.rules.on_screen();
        let reasoned = reasoned.unwrap_or(coach::Notes::blank(rules.size()));
        let slots = 0..rules.size().pegs();
        let crossed =
            slots.flat_map(|slot| self.notes.crossed(slot).map(move |color| (slot, color)));
        let crossed: Vec<_> = crossed.collect();
        Ok(Reasoning::with_crosses(rules, &self.clues, reasoned, &crossed, stop)?.next_proof())
    }

    /// Works out the hints of a saved game, which keeps only the hinted turns and the notes. A turn
    /// had its first argument, and the later ones as far as their crosses are in the notes.
    pub fn steps_given(&self, stop: &Stop) -> Result<Vec<Step>, SolveError> {
        let rules = self.rules.on_screen();
        let mut given: Vec<Step> = Vec::new();
        let blank = coach::Notes::blank(rules.size());
        let crosses = |reasoned| Notes::default().toggles_for(reasoned);
        for &turn in &self.hinted {
            let reasoned = given.last().map_or(blank, |step| step.notes);
            let mut reasoning =
                Reasoning::with_crosses(rules, &self.clues[..turn], reasoned, &[], stop)?;
            given.extend(reasoning.next_proof());
            let mut unproven = Vec::new();
            for step in reasoning.take_while(|step| self.notes.toggles_for(step.notes).is_empty()) {
                let adds_a_cross = crosses(step.notes) != crosses(given[given.len() - 1].notes);
                unproven.push(step);
                if adds_a_cross {
                    given.append(&mut unproven);
                }
            }
        }
        Ok(given)
    }
}
