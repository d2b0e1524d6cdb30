//! The page that works the code out from the game's clues, one step at a time.

use ratatui::style::Style;

use crate::coach::mastermind::{Reasoning, Step};
use crate::model::Notes;
use crate::rules::mastermind::{Clue, Rules};
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::screens::mastermind::diagram::Marks;
use crate::screens::mastermind::notes::Sheet;
use crate::ui::{Need, Panel, Theme};

pub struct Steps {
    rules: Rules,
    steps: Pending<Vec<Step>>,
    shown: usize,
}

impl Steps {
    /// A winning guess is left out, since it shows the code with no reasoning.
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let clues: Vec<Clue> = clues.iter().copied().take_while(|clue| !clue.is_win()).collect();
        let steps = Pending::new(move |_, stop| Ok(Reasoning::new(rules, &clues, stop)?.collect()));
        Self { rules, steps, shown: 0 }
    }

    pub fn poll(&mut self, cx: &mut Context) {
        self.steps.poll(cx);
    }

    pub fn turn(&mut self, step: isize) {
        let last = self.steps.get().map_or(0, |steps| steps.len().saturating_sub(1));
        self.shown = self.shown.saturating_add_signed(step).min(last);
    }

    pub fn marks(&self) -> Marks {
        let step = self.steps.get().and_then(|steps| steps.get(self.shown));
        step.map_or_else(Marks::default, |it| Marks {
            rows: it.clues.clone(),
            pegs: it.pegs.clone(),
        })
    }

    pub fn write<A: Copy>(&self, theme: &Theme, panel: &mut Panel<A>) {
        let Some(steps) = self.steps.get() else {
            panel.say(Need::Always, self.steps.status("Thinking…"), theme.faint());
            return;
        };
        let Some(step) = steps.get(self.shown) else {
            panel.say(Need::Always, "Nothing follows easily from these answers.", Style::new());
            return;
        };
        let headline = format!("Step {} of {}", self.shown + 1, steps.len());
        panel.say(Need::Always, &headline, Style::new().bold());
        panel.paragraph(Need::Always, &step.words, Style::new());
        if self.shown + 1 == steps.len() && step.notes.code().is_none() {
            panel.paragraph(Need::Medium, "Nothing more follows easily.", theme.faint());
        }
        panel.gap();
        let sheet =
            Sheet { reasoned: step.notes, own: Notes::default(), names: self.rules.names() };
        sheet.add_grid(panel, theme);
    }
}
