//! The aids for one position: a hint, every move's score, and the threats.

use std::collections::BTreeMap;

use super::diagram::Diagram;
use super::hint::SteppedHint;
use crate::coach::connect_four::{Evaluation, evaluate_moves};
use crate::rules::connect_four::{Game, Move, Situation};
use crate::screens::Context;
use crate::screens::jobs::Stream;

pub struct Advice {
    pub shows_scores: bool,
    pub shows_threats: bool,
    pub hint: Option<SteppedHint>,
    situation: Situation,
    /// As far as they have arrived.
    scores: BTreeMap<Move, Evaluation>,
    scoring: Option<Stream<(Move, Evaluation)>>,
}

impl Advice {
    pub fn new(game: &Game) -> Self {
        Self {
            shows_scores: false,
            shows_threats: false,
            hint: None,
            situation: game.into(),
            scores: BTreeMap::new(),
            scoring: None,
        }
    }

    pub fn score(&self, scored: Move) -> Option<Evaluation> {
        self.scores.get(&scored).copied()
    }

    /// Forgets what it knew of any other position, and finds what is wanted of this one.
    pub fn tick(&mut self, game: &Game, cx: &mut Context) {
        if Situation::from(game) != self.situation {
            let Self { shows_scores, shows_threats, .. } = *self;
            *self = Self { shows_scores, shows_threats, ..Self::new(game) };
        }
        if !self.shows_scores || game.position().is_over() {
            self.scoring = None;
        } else {
            let scoring = self.scoring.get_or_insert_with(|| score_moves(game.into()));
            self.scores.extend(scoring.poll(cx));
        }
        if let Some(hint) = &mut self.hint {
            hint.tick(cx);
        }
    }

    pub fn show_on<'a>(&'a self, diagram: &mut Diagram<'a>) {
        diagram.scores = self.shows_scores.then_some(&self.scores);
        if self.shows_threats {
            diagram.mark_threats();
        }
        if let Some(hint) = &self.hint {
            hint.show_on(diagram);
        }
    }
}

fn score_moves(situation: Situation) -> Stream<(Move, Evaluation)> {
    Stream::new(move |tools, stop, send| {
        let send = |scored, evaluation| send((scored, evaluation));
        evaluate_moves(&mut tools.solver, &situation, stop, send)?;
        Ok(())
    })
}
