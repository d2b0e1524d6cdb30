//! The page that works the code out from the game's clues, one step at a time.

use ratatui::style::Style;

use super::write_legend;
use crate::coach::mastermind::{Reasoning, Step};
use crate::model::Notes;
use crate::rules::mastermind::{Clue, Rules};
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::screens::mastermind::diagram::Marks;
use crate::screens::mastermind::notes::Sheet;
use crate::solvers::Stop;
use crate::solvers::mastermind::{Candidates, SolveError};
use crate::ui::{Need, Panel, Theme};

pub struct Steps {
    rules: Rules,
    chain: Pending<Chain>,
    shown: usize,
}

/// The steps that follow from the first so many guesses.
struct Chain {
    guesses: usize,
    steps: Vec<Step>,
}

impl Chain {
    /// It stops at the guess after which one code fit, so that it shows what could be seen at the
    /// time. Only if that is too hard does it read the later ones.
    fn new(rules: Rules, clues: &[Clue], stop: &Stop) -> Result<Self, SolveError> {
        let from_first = |guesses: usize| -> Result<Self, SolveError> {
            Ok(Self { guesses, steps: Reasoning::new(rules, &clues[..guesses], stop)?.collect() })
        };
        let mut codes = Candidates::with_rules(rules, &[], stop)?;
        let mut needed = 0;
        while needed < clues.len() && codes.count() > 1 {
            codes = codes.after(clues[needed], stop)?;
            needed += 1;
        }
        let earliest = from_first(needed)?;
        if needed == clues.len() || earliest.reaches_the_code() {
            return Ok(earliest);
        }
        from_first(clues.len())
    }

    fn reaches_the_code(&self) -> bool {
        self.steps.last().is_some_and(|step| step.notes.code().is_some())
    }
}

impl Steps {
    /// A winning guess is left out, since it shows the code with no reasoning.
    pub fn new(rules: Rules, clues: &[Clue]) -> Self {
        let clues: Vec<Clue> = clues.iter().copied().take_while(|clue| !clue.is_win()).collect();
        let chain = Pending::new(move |_, stop| Ok(Chain::new(rules, &clues, stop)?));
        Self { rules, chain, shown: 0 }
    }

    /// How many of the game's guesses the steps go by, once that is known.
    pub fn guesses_used(&self) -> Option<usize> {
        self.chain.get().map(|chain| chain.guesses)
    }

    pub fn poll(&mut self, cx: &mut Context) {
        self.chain.poll(cx);
    }

    pub fn turn(&mut self, step: isize) {
        let last = self.chain.get().map_or(0, |chain| chain.steps.len().saturating_sub(1));
        self.shown = self.shown.saturating_add_signed(step).min(last);
    }

    pub fn marks(&self) -> Marks {
        let step = self.chain.get().and_then(|chain| chain.steps.get(self.shown));
        step.map_or_else(Marks::default, |it| Marks {
            rows: it.clues.clone(),
            pegs: it.pegs.clone(),
        })
    }

    pub fn write<A: Copy>(&self, theme: &Theme, panel: &mut Panel<A>) {
        let Some(chain @ Chain { guesses, steps }) = self.chain.get() else {
            panel.say(Need::Always, self.chain.status("Thinking…"), theme.faint());
            return;
        };
        let Some(step) = steps.get(self.shown) else {
            panel.say(Need::Always, "Nothing follows easily from these answers.", Style::new());
            return;
        };
        let headline = format!("Step {} of {}", self.shown + 1, steps.len());
        panel.say(Need::Always, &headline, Style::new().bold());
        if self.shown == 0 && chain.reaches_the_code() {
            let words = format!("The code could be worked out after guess {guesses}.");
            panel.say(Need::Medium, &words, theme.faint());
        }
        panel.paragraph(Need::Always, &step.words, Style::new());
        if self.shown + 1 == steps.len() && step.notes.code().is_none() {
            panel.paragraph(Need::Medium, "Nothing more follows easily.", theme.faint());
        }
        panel.gap();
        let sheet =
            Sheet { reasoned: step.notes, own: Notes::default(), names: self.rules.names() };
        sheet.add_grid(panel, theme);
        write_legend(&self.marks(), self.rules, theme, panel);
    }
}
