//! The parts of the text, each as rows for a given width.

mod columns;
mod idea;
mod own_games;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::page::Page;
use super::{AnalysisScreen, words};
use crate::rules::connect_four::Move;
use crate::ui::{Role, Theme, disc, text};

pub struct Section {
    pub title: String,
    /// The page that has it in full.
    pub page: Page,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: Line<'static>,
    pub played_by_click: Option<Move>,
}

/// Writes the sections on the position that is on the board.
pub struct Writer<'a> {
    pub screen: &'a AnalysisScreen,
    pub theme: Theme,
    pub width: u16,
}

impl Section {
    fn new(title: impl Into<String>, page: Page) -> Self {
        Self { title: title.into(), page, rows: Vec::new() }
    }

    fn add(&mut self, line: impl Into<Line<'static>>, played_by_click: Option<Move>) {
        self.rows.push(Row { line: line.into(), played_by_click });
    }
}

impl Writer<'_> {
    fn say(&self, section: &mut Section, words: &str, style: Style) {
        for line in text::wrap(words, self.width) {
            section.add(Span::styled(line, style), None);
        }
    }

    /// A section that only says why it is empty.
    pub fn note(&self, page: Page, words: &str) -> Section {
        let mut section = Section::new(page.name(), page);
        self.say(&mut section, words, self.theme.faint());
        section
    }

    /// Whose move it is.
    pub fn turn(&self) -> Line<'static> {
        let position = self.screen.game.position();
        let words = words::turn(&position);
        let player = position.winner().unwrap_or(position.to_move());
        if position.is_over() && position.winner().is_none() {
            return Line::styled(words, Style::new().bold());
        }
        let words = Span::styled(format!(" {words}"), self.theme.strong(Role::PlayerText(player)));
        vec![disc::span(&self.theme, player), words].into()
    }

    /// How the game ends with best play, in at most `width` cells.
    pub fn outlook(&self, width: u16) -> Span<'static> {
        let study = &self.screen.study;
        let findings = study.findings();
        if !self.screen.shows_figures {
            return Span::styled("Scores are hidden.", self.theme.faint());
        }
        if let Some(result) = findings.result() {
            let mover = self.screen.game.position().to_move();
            return Span::styled(words::outlook(mover, result, width), Style::new().bold());
        }
        let words = if study.is_complete() && !findings.scores.is_empty() {
            words::open_outlook(findings.has_a_draw(), study.is_proving(), width)
        } else {
            study.status()
        };
        Span::styled(words.to_owned(), self.theme.faint())
    }

    /// The winning chances of the player to move.
    pub fn chances(&self) -> Option<Span<'static>> {
        let findings = self.screen.study.findings();
        let chance = findings.chance.filter(|_| self.screen.shows_figures)?;
        let mover = text::capitalized(findings.position().to_move());
        let mut words = format!("{mover}'s chances: {chance}% (estimate)");
        if text::width(&words) > self.width {
            words = format!("{mover}: {chance}% (estimate)");
        }
        Some(Span::styled(words, Style::new().italic()))
    }

    pub fn welcome(&self) -> Section {
        let mut section = Section::new("Start", Page::Moves);
        let words = "Play for both sides, or paste a game: its moves, a link or a board.";
        self.say(&mut section, words, Style::new());
        section
    }
}
