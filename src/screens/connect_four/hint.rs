//! A hint that is given a step at a time, in a game or in a puzzle.

use ratatui::style::Style;

use super::diagram::{Diagram, Mark};
use super::notes::{Need, Note};
use crate::coach::connect_four::{Guide, Idea, guide};
use crate::rules::connect_four::Position;
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::ui::{Key, KeyTable, Legend, Rank, Role, Theme};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Idea,
    WhereToLook,
    Move,
}

pub struct SteppedHint {
    position: Position,
    guide: Pending<Guide>,
    step: Step,
}

impl SteppedHint {
    /// The first step of a hint for `position`.
    pub fn new(position: Position) -> Self {
        let guide = Pending::new(move |tools, stop| {
            let mut guide =
                guide(&mut tools.solver, &position, stop).ok_or("no hint could be found")?;
            // The opponent's plan is no advice.
            guide.continuation.plan.take_if(|plan| plan.player() != position.to_move());
            Ok(guide)
        });
        Self { position, guide, step: Step::Idea }
    }

    /// Goes on to the next step, if there is one.
    pub fn advance(&mut self) {
        self.step = if self.step == Step::Idea { Step::WhereToLook } else { Step::Move };
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.guide.poll(cx);
    }

    /// Binds `t`, under the name of the step that it would give. A hint with steps to come keeps it
    /// on the key bar.
    pub fn bind<'t, A: Copy>(
        hint: Option<&Self>,
        keys: &'t mut KeyTable<A>,
        action: A,
    ) -> &'t mut Legend {
        let (brief, rank) = match hint.map(|hint| hint.step) {
            Some(Step::Idea) => ("where", Rank::Essential),
            Some(Step::WhereToLook) => ("the move", Rank::Essential),
            Some(Step::Move) => ("hint", Rank::Unlisted),
            None => ("hint", Rank::Ordinary),
        };
        keys.key(Key::Char('t'), brief, action)
            .explain("A hint: the idea, where, the move")
            .rank(rank)
    }

    /// The steps so far. Earlier ones are faint, and make way for the latest.
    pub fn notes(&self, theme: &Theme) -> Vec<Note> {
        let Some(guide) = self.guide.get() else {
            let waiting = self.guide.status("Looking for the best move…");
            return vec![Note::new(waiting, Style::new(), Need::Essential)];
        };
        let gist = |step, words: &str| {
            if step == self.step {
                Note::new(words, theme.ink(Role::Good), Need::Essential)
            } else {
                Note::new(words, theme.faint(), Need::Background)
            }
        };
        let detail = |words: &str, need| Note::new(words, Style::new(), need);

        let mut notes = vec![gist(Step::Idea, &guide.nudge)];
        if self.step == Step::Idea {
            notes.extend(guide.idea.map(Idea::meaning).map(|words| detail(words, Need::Useful)));
            return notes;
        }
        if self.step == Step::WhereToLook {
            notes.extend(guide.idea.map(|idea| gist(Step::Idea, idea.meaning())));
        }
        notes.push(gist(Step::WhereToLook, &guide.pointer));
        if self.step == Step::Move {
            notes.push(gist(Step::Move, &guide.hint.to_string()));
            match &guide.continuation.plan {
                // The plan explains the letters all over the board, so it is the last to make way.
                Some(plan) => {
                    notes.push(detail(&guide.continuation.words, Need::Useful));
                    notes.push(detail(&plan.to_string(), Need::Essential));
                }
                None => notes.push(detail(&guide.continuation.words, Need::Essential)),
            }
        }
        notes
    }

    /// Draws what the latest step speaks of.
    pub fn show_on(&self, diagram: &mut Diagram) {
        let Some(guide) = self.guide.get() else { return };
        let landing = |column| self.position.landing(column).ok();
        match self.step {
            Step::Idea => return,
            Step::WhereToLook => {
                diagram.lines.extend(guide.line);
                let cells = guide.columns.iter().copied().filter_map(landing);
                diagram.marks.extend(cells.map(|cell| (cell, Mark::Candidate)));
            }
            Step::Move => {
                diagram.advised = Some(guide.hint.column);
                diagram.show(&guide.continuation);
            }
        }
        diagram.numbers_rows = true;
    }
}
