//! Each column's result in words, with its winning chances.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Section, Writer};
use crate::coach::connect_four::{Evaluation, Forecast};
use crate::rules::connect_four::Variant;
use crate::screens::connect_four::analysis::page::Page;
use crate::solvers::connect_four::Chance;
use crate::ui::Role;

impl Writer<'_> {
    pub fn columns(&self) -> Option<Section> {
        let findings = self.screen.study.findings();
        if !self.screen.shows_figures || findings.position().is_over() {
            return None;
        }
        let has_chances = findings.position().rules().variant() == Variant::Standard;
        let title = if has_chances { "Results, estimated chances" } else { "Results" };
        let mut section = Section::new(title, Page::Columns);
        for made in findings.position().legal_moves() {
            let is_best = findings.best_move() == Some(made);
            let pointer = if is_best { "▸" } else { " " };
            let mut line = Line::from(Span::styled(pointer, self.theme.strong(Role::Good)));
            line.push_span(Span::styled(format!("{made:>2} "), Style::new().bold()));
            line.push_span(self.score(findings.scores.get(&made).copied()));
            if let Some(chance) = made.column().and_then(|it| findings.chances[it.index()]) {
                let room = usize::from(self.width).saturating_sub(line.width());
                line.extend(self.chance_bar(chance, room));
            }
            section.add(line, Some(made));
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
