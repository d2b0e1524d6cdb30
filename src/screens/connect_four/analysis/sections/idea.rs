//! What the position turns on: the plan or the idea, and the threats.

use ratatui::style::Style;

use super::{Section, Writer};
use crate::coach::connect_four::Idea;
use crate::rules::connect_four::Player;
use crate::screens::connect_four::analysis::page::Page;
use crate::screens::connect_four::analysis::words;
use crate::screens::connect_four::words::pop_threats;
use crate::ui::{Role, text};

impl Writer<'_> {
    /// The plan if there is one, and otherwise the best move with its reason.
    pub fn idea(&self) -> Option<Section> {
        let study = &self.screen.study;
        let findings = study.findings();
        if !self.screen.shows_figures || findings.position().is_over() {
            return None;
        }
        if let Some(plan) = &findings.plan {
            let mut section = Section::new("Plan: follow-up", Page::Idea);
            self.say(&mut section, &plan.to_string(), Style::new());
            return Some(section);
        }
        let Some(guide) = &findings.guide else {
            return Some(self.note(Page::Idea, study.status()));
        };
        let mut section = Section::new(guide.idea.map_or("Best move", Idea::title), Page::Idea);
        let words = format!("{} {}", guide.hint, guide.continuation.words);
        self.say(&mut section, words.trim_end(), Style::new());
        Some(section)
    }

    /// The same, with what its name means.
    pub fn idea_in_full(&self) -> Option<Section> {
        let mut section = self.idea()?;
        let findings = self.screen.study.findings();
        if findings.plan.is_some() {
            let meaning = "Follow-up pairs the empty cells, and answers each move with its partner. \
                           The board shows who gets which.";
            self.say(&mut section, meaning, self.theme.faint());
        } else if let Some(idea) = findings.guide.as_ref().and_then(|guide| guide.idea) {
            let meaning = idea.meaning(self.screen.game.rules().variant());
            self.say(&mut section, &meaning, self.theme.faint());
            self.say(&mut section, idea.rule(), self.theme.ink(Role::Good));
        }
        Some(section)
    }

    pub fn threats(&self) -> Section {
        let position = self.screen.game.position();
        let mut section = Section::new("Threats", Page::Idea);
        for player in Player::BOTH {
            if let Some(threats) = words::threats(&position, player) {
                let words = format!("{}: {threats}.", text::capitalized(player));
                self.say(&mut section, &words, self.theme.ink(Role::PlayerText(player)));
            }
        }
        if let Some(words) = pop_threats(&position) {
            self.say(&mut section, &words, Style::new());
        }
        if section.rows.is_empty() {
            let words = format!("Nobody threatens {}.", position.rules().variant().line_word());
            self.say(&mut section, &words, self.theme.faint());
        }
        section
    }
}
