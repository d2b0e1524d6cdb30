//! The aids for one position: a hint, every column's score, and the threats.

use super::diagram::Diagram;
use super::hint::SteppedHint;
use crate::coach::connect_four::{Evaluation, evaluate_columns};
use crate::rules::connect_four::{Column, Position};
use crate::screens::Context;
use crate::screens::jobs::Stream;

pub struct Advice {
    pub shows_scores: bool,
    pub shows_threats: bool,
    pub hint: Option<SteppedHint>,
    position: Position,
    /// By column, as far as they have arrived.
    scores: Vec<Option<Evaluation>>,
    scoring: Option<Stream<(Column, Evaluation)>>,
}

impl Advice {
    pub fn new(position: Position) -> Self {
        let scores = vec![None; position.size().width()];
        Self {
            shows_scores: false,
            shows_threats: false,
            hint: None,
            position,
            scores,
            scoring: None,
        }
    }

    pub fn score(&self, column: Column) -> Option<Evaluation> {
        self.scores[column.index()]
    }

    /// Forgets what it knew of any other position, and finds what is wanted of this one.
    pub fn tick(&mut self, position: Position, cx: &mut Context) {
        if position != self.position {
            let Self { shows_scores, shows_threats, .. } = *self;
            *self = Self { shows_scores, shows_threats, ..Self::new(position) };
        }
        if !self.shows_scores || position.is_over() {
            self.scoring = None;
        } else {
            let scoring = self.scoring.get_or_insert_with(|| score_columns(position));
            for (column, evaluation) in scoring.poll(cx) {
                self.scores[column.index()] = Some(evaluation);
            }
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

fn score_columns(position: Position) -> Stream<(Column, Evaluation)> {
    Stream::new(move |tools, stop, send| {
        let send = |column, evaluation| send((column, evaluation));
        evaluate_columns(&mut tools.solver, &position, stop, send)
            .ok_or("the columns could not be scored")?;
        Ok(())
    })
}
