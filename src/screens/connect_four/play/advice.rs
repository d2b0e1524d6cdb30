//! The aids during a game: a hint, every column's score, and the threats.

use crate::coach::connect_four::{Evaluation, Hint, evaluate_columns, hint};
use crate::rules::connect_four::{Column, Position};
use crate::screens::Context;
use crate::worker::Task;

#[derive(Default)]
pub struct Advice {
    pub shows_scores: bool,
    pub shows_threats: bool,
    /// By column, as far as they have arrived.
    pub scores: Vec<Option<Evaluation>>,
    scoring: Option<Task<(Column, Evaluation)>>,
    pub hint: HintState,
}

#[derive(Default)]
pub enum HintState {
    #[default]
    Unasked,
    Wanted,
    Searching(Task<Hint>),
    Found(Hint),
}

impl Advice {
    /// Asks for a hint, and says whether this is the first time in this position.
    pub fn ask_for_hint(&mut self) -> bool {
        let is_new = matches!(self.hint, HintState::Unasked);
        if is_new {
            self.hint = HintState::Wanted;
        }
        is_new
    }

    pub fn toggle_scores(&mut self) {
        self.shows_scores ^= true;
        self.scoring = None;
    }

    /// Drops all that is known of the position, which has changed.
    pub fn forget(&mut self) {
        self.hint = HintState::Unasked;
        self.scoring = None;
        self.scores.clear();
    }

    pub fn pause(&mut self) {
        self.scoring = None;
        if let HintState::Searching(_) = self.hint {
            self.hint = HintState::Wanted;
        }
    }

    pub fn tick(&mut self, position: Position, cx: &mut Context) {
        match &self.hint {
            HintState::Wanted => {
                self.hint = HintState::Searching(cx.start(move |workshop, outlet| {
                    if let Some(found) = hint(&mut workshop.connect_four, &position, &outlet.stop) {
                        outlet.send(found);
                    }
                }));
            }
            HintState::Searching(task) => {
                if let Some(found) = task.poll() {
                    self.hint = HintState::Found(found);
                }
            }
            HintState::Unasked | HintState::Found(_) => {}
        }
        if self.shows_scores && !position.is_over() {
            self.scores.resize(position.size().width(), None);
            let task = self.scoring.get_or_insert_with(|| {
                cx.start(move |workshop, outlet| {
                    let report =
                        |column: Column, evaluation: Evaluation| outlet.send((column, evaluation));
                    evaluate_columns(&mut workshop.connect_four, &position, &outlet.stop, report);
                })
            });
            while let Some((column, evaluation)) = task.poll() {
                self.scores[column.index()] = Some(evaluation);
            }
        }
    }
}
