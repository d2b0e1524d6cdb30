//! The parts of the text, each as rows for a given width.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::page::Page;
use super::{AnalysisScreen, words};
use crate::coach::connect_four::{Evaluation, Forecast};
use crate::model::{OPENING_MOVES, Precedents, Results};
use crate::rules::connect_four::{Column, Player};
use crate::rules::words::{counted, grouped};
use crate::solvers::connect_four::Chance;
use crate::ui::{Role, Theme, disc, text};

pub struct Section {
    pub title: String,
    /// The page that has it in full.
    pub page: Page,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: Line<'static>,
    /// The column that a click on it plays.
    pub column: Option<Column>,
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

    fn add(&mut self, line: impl Into<Line<'static>>, column: Option<Column>) {
        self.rows.push(Row { line: line.into(), column });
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

    /// How the game ends with best play.
    pub fn outlook(&self) -> Span<'static> {
        let study = &self.screen.study;
        match study.findings().best_score() {
            _ if !self.screen.shows_figures => {
                Span::styled("Scores are hidden.", self.theme.faint())
            }
            Some(best) if best.score().is_some() || study.is_complete() => {
                let mover = self.screen.game.position().to_move();
                Span::styled(words::outlook(mover, best), Style::new().bold())
            }
            _ => Span::styled(study.status().to_owned(), self.theme.faint()),
        }
    }

    /// The winning chances of the player to move.
    pub fn chances(&self) -> Option<Span<'static>> {
        let findings = self.screen.study.findings();
        let chance = findings.chance.filter(|_| self.screen.shows_figures)?;
        let mover = text::capitalized(findings.position.to_move());
        let mut words = format!("{mover}'s chances: {chance}% (estimate)");
        if text::width(&words) > self.width {
            words = format!("Chances: {chance}% (estimate)");
        }
        Some(Span::styled(words, Style::new().italic()))
    }

    pub fn welcome(&self) -> Section {
        let mut section = Section::new("Start", Page::Moves);
        let words = "Play for both sides, or paste a game: its moves, a link or a board.";
        self.say(&mut section, words, Style::new());
        section
    }

    pub fn columns(&self) -> Option<Section> {
        let findings = self.screen.study.findings();
        if !self.screen.shows_figures || findings.position.is_over() {
            return None;
        }
        let mut section = Section::new("Columns, and estimated chances", Page::Columns);
        if text::width(&section.title) >= self.width {
            section.title = "Columns, estimated chances".to_owned();
        }
        for column in findings.position.legal_columns() {
            let is_best = findings.best_column() == Some(column);
            let pointer = if is_best { "▸" } else { " " };
            let mut line = Line::from(Span::styled(pointer, self.theme.strong(Role::Good)));
            line.push_span(Span::styled(format!("{column:>2} "), Style::new().bold()));
            line.push_span(self.score(findings.scores[column.index()]));
            if let Some(chance) = findings.chances[column.index()] {
                let room = usize::from(self.width).saturating_sub(line.width());
                line.extend(self.chance_bar(chance, room));
            }
            section.add(line, Some(column));
        }
        Some(section)
    }

    fn score(&self, score: Option<Evaluation>) -> Span<'static> {
        let (words, style) = match score.map(|score| (score, score.forecast())) {
            Some((_, Some(win @ Forecast::Win(_)))) => {
                (win.to_string(), self.theme.ink(Role::Good))
            }
            Some((_, Some(loss @ Forecast::Loss(_)))) => {
                (loss.to_string(), self.theme.ink(Role::Bad))
            }
            Some((_, Some(draw))) => (draw.to_string(), Style::new()),
            Some((estimate, None)) => (format!("not proven, {estimate}"), self.theme.faint()),
            None => ("…".to_owned(), self.theme.faint()),
        };
        Span::styled(format!("{words:<17}"), style)
    }

    /// The figure, with a bar if `room` leaves enough for one.
    fn chance_bar(&self, chance: Chance, room: usize) -> Vec<Span<'static>> {
        let figure = Span::styled(format!("{:>4}% ", chance.percent()), Style::new().italic());
        let length = room.saturating_sub(figure.width());
        if length < 8 {
            return vec![figure];
        }
        let filled = (length * usize::from(chance.percent()) + 50) / 100;
        let mover = self.screen.game.position().to_move();
        let bar = Span::styled("■".repeat(filled), self.theme.ink(Role::PlayerText(mover)));
        vec![figure, bar, Span::styled("·".repeat(length - filled), self.theme.faint())]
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
        if section.rows.is_empty() {
            self.say(&mut section, "Nobody threatens four.", self.theme.faint());
        }
        section
    }

    /// How the player's games went on from here, if any came here.
    pub fn own_games(&self) -> Option<Section> {
        let own_games = self.screen.own_games.as_ref()?.get()?;
        let Precedents { results, mirrored, own_moves, replies } =
            own_games.reaching(&self.screen.game);
        if results.games() == 0 {
            return None;
        }
        let mut title = format!("Your games: {}", grouped(results.games()));
        if mirrored > 0 {
            title += &format!(", {} mirrored", grouped(mirrored));
        }
        let mut section = Section::new(title, Page::OwnGames);
        self.add_moves(&mut section, "You", &own_moves);
        self.add_moves(&mut section, "Opponent", &replies);
        let ended_here = own_moves.values().chain(replies.values()).map(Results::games);
        let ended_here = results.games() - ended_here.sum::<u32>();
        if ended_here > 0 {
            let words = counted(ended_here as usize, "game", "games") + " ended here.";
            self.say(&mut section, &words, self.theme.faint());
        }
        Some(section)
    }

    pub fn why_no_own_games(&self) -> Section {
        let words = match &self.screen.own_games {
            _ if !self.screen.is_in_opening() => {
                &format!("Your games are looked up in the first {OPENING_MOVES} moves.")
            }
            Some(read) if read.get().is_some() => "None of your games reached this position.",
            _ => "Reading…",
        };
        self.note(Page::OwnGames, words)
    }

    /// A table of the columns that `who` played, from the commonest, with the player's results.
    fn add_moves(&self, section: &mut Section, who: &str, moves: &BTreeMap<Column, Results>) {
        if moves.is_empty() {
            return;
        }
        let cell = usize::from((self.width - 9) / 3).min(8);
        let head = format!("{who:<9}{:>cell$}{:>cell$}{:>cell$}", "won", "drew", "lost");
        section.add(Span::styled(head, self.theme.faint()), None);
        let mut moves: Vec<_> = moves.iter().collect();
        moves.sort_by_key(|(_, results)| Reverse(results.games()));
        for (&column, results) in moves {
            let count = |games: u32, style: Style| {
                let style = if games == 0 { self.theme.faint() } else { style };
                Span::styled(format!("{:>cell$}", grouped(games)), style)
            };
            let row = vec![
                Span::raw(format!("played {column:<2}")),
                count(results.won, self.theme.ink(Role::Good)),
                count(results.drawn, Style::new()),
                count(results.lost, self.theme.ink(Role::Bad)),
            ];
            section.add(row, Some(column));
        }
    }
}
