//! The moves of the game, each with its grade and idea.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::state::{Action, ReviewScreen};
use crate::rules::connect_four::Player;
use crate::ui::{Canvas, Flow, Role, Spots, disc, grade, layout};

pub fn draw(screen: &ReviewScreen, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
    let theme = canvas.theme;
    let mut flow = Flow::new(area);
    flow.heading(canvas, "Moves");
    let moves = screen.play().game.moves();
    let key_moments = screen.findings.key_moments();
    let focus = screen.shown.map_or(0, |number| number - 1);
    let first = layout::scroll_to(focus, moves.len(), flow.free.height.into());
    for ((index, made), row) in moves.iter().enumerate().skip(first).zip(flow.free.rows()) {
        let number = index + 1;
        let is_key_moment = key_moments.contains(&number);
        let label = if screen.shown == Some(number) {
            Span::styled(format!("▸{number:>3} "), theme.badge(Role::Accent))
        } else {
            let mark = if is_key_moment { "◆" } else { " " };
            let style = if is_key_moment { Style::new().bold() } else { theme.faint() };
            Span::styled(format!("{mark}{number:>3} "), style)
        };
        let disc = disc::span(&theme, Player::BOTH[index % 2]);
        let mut line = Line::from(vec![label, disc, format!(" {made:<2} ").into()]);
        if let Some(found) = screen.findings.of(number) {
            let grade = found.review.grade;
            let mark = format!("{:<3}", grade::mark(grade));
            line.push_span(Span::styled(mark, grade::style(&theme, grade).not_bold()));
            let style = if is_key_moment { Style::new() } else { theme.faint() };
            line.extend(found.title().map(|title| Span::styled(title, style)));
        }
        canvas.line(row, line);
        spots.click(row, Action::Show(number));
    }
    spots.wheel(area, Action::Step);
}
