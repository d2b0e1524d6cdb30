//! Each column's result in words, with its winning chances.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Section, Writer};
use crate::coach::connect_four::{Evaluation, Forecast};
use crate::screens::connect_four::analysis::page::Page;
use crate::solvers::connect_four::Chance;
use crate::ui::Role;

impl Writer<'_> {
    pub fn columns(&self) -> Option<Section> {
        let findings = self.screen.study.findings();
        if !self.screen.shows_figures || findings.position.is_over() {
            return None;
        }
        let mut section = Section::new("Results, estimated chances", Page::Columns);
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
}
