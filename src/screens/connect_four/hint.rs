//! A hint that is given a step at a time.

use ratatui::style::Style;

use super::diagram::{Diagram, Mark};
use crate::coach::connect_four::{Continuation, Guide, guide};
use crate::rules::connect_four::{Game, Move, Position, Situation};
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::ui::{Key, KeyTable, Legend, Need, Panel, Rank, Role, Theme};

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
    /// The first step of a hint for the player to move in `game`.
    pub fn new(game: &Game) -> Self {
        Self::beginning_with(None, game)
    }

    /// The same with a lesson's `rule` as the first step. The coach's reasons are left out, as they
    /// may turn on an idea that has not been taught yet.
    pub fn beginning_with(rule: Option<&'static str>, game: &Game) -> Self {
        let position = game.position();
        let situation = Situation::from(game);
        let guide = Pending::new(move |tools, stop| {
            let mut guide = guide(&mut tools.solver, &situation, stop)?;
            // The opponent's plan is no advice.
            guide.continuation.plan.take_if(|plan| plan.player() != position.to_move());
            if let Some(rule) = rule {
                guide.nudge = rule.to_owned();
                guide.idea = None;
                guide.continuation = Continuation::default();
            }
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

    /// Writes the steps so far. Earlier ones are faint, and make way for the latest.
    pub fn write<A: Copy>(&self, theme: &Theme, panel: &mut Panel<A>) {
        let Some(guide) = self.guide.get() else {
            let waiting = self.guide.status("Looking for the best move…");
            return panel.paragraph(Need::Always, waiting, Style::new());
        };
        let variant = self.position.rules().variant();
        let meaning = &guide.idea.map(|idea| idea.meaning(variant)).unwrap_or_default();
        let latest = theme.ink(Role::Good);
        match self.step {
            Step::Idea => {
                panel.paragraph(Need::Always, &guide.nudge, latest);
                panel.paragraph(Need::High, meaning, Style::new());
            }
            Step::WhereToLook => {
                panel.paragraph(Need::High, &guide.nudge, theme.faint());
                panel.paragraph(Need::Low, meaning, theme.faint());
                panel.paragraph(Need::Always, &guide.pointer, latest);
            }
            Step::Move => {
                panel.paragraph(Need::Medium, &guide.nudge, theme.faint());
                panel.paragraph(Need::Low, &guide.pointer, theme.faint());
                panel.paragraph(Need::Always, &guide.hint.to_string(), latest);
                let words = &guide.continuation.words;
                match &guide.continuation.plan {
                    // The plan explains the letters all over the board, so it is needed most.
                    Some(plan) => {
                        panel.paragraph(Need::High, words, Style::new());
                        panel.paragraph(Need::Always, &plan.to_string(), Style::new());
                    }
                    None => panel.paragraph(Need::Always, words, Style::new()),
                }
            }
        }
    }

    /// Draws what the latest step speaks of.
    pub fn show_on(&self, diagram: &mut Diagram) {
        let Some(guide) = self.guide.get() else { return };
        let landing = |column| self.position.landing(column).ok();
        match self.step {
            Step::Idea => {}
            Step::WhereToLook => {
                diagram.lines.extend(guide.line);
                let cells = guide.columns.iter().copied().filter_map(landing);
                diagram.marks.extend(cells.map(|cell| (cell, Mark::Candidate)));
            }
            Step::Move => {
                diagram.advised = Some(guide.hint.advised);
                // Lines belong on the board after the move, which a pop would change under them.
                if !matches!(guide.hint.advised, Move::Pop(_)) {
                    diagram.show(&guide.continuation);
                }
            }
        }
    }
}
