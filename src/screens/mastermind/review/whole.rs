//! All that there is to say of one guess, in the panel or else on a page of its own that scrolls.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{ReviewScreen, verdict};
use crate::screens::Scene;
use crate::ui::flow::heading;
use crate::ui::{Canvas, Flow, Theme, layout, text};

const WIDEST: u16 = 72;

pub fn draw_beside(screen: &ReviewScreen, canvas: &mut Canvas, mut flow: Flow) {
    for line in lines(screen, flow.free.width, &canvas.theme) {
        flow.line(canvas, line);
    }
}

pub fn fits(screen: &ReviewScreen, place: Rect, theme: &Theme) -> bool {
    lines(screen, place.width, theme).len() <= place.height.into()
}

pub fn draw_alone(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas) {
    let page = page(scene.area);
    let lines = lines(screen, page.width, &canvas.theme);
    let hidden = lines.len().saturating_sub(page.height.into());
    let scroll = screen.scroll.min(hidden);
    let mut flow = Flow::new(layout::centered(page, page.width, lines.len() as u16 + 2));
    if let Some(message) = scene.message {
        flow.message(canvas, message);
    }
    for line in lines.into_iter().skip(scroll) {
        flow.line(canvas, line);
    }
    let faint = canvas.theme.faint();
    if scroll > 0 {
        canvas.put(page.right(), page.y, "▲", faint);
    }
    if scroll < hidden {
        canvas.put(page.right(), page.bottom() - 1, "▼", faint);
    }
}

pub fn most_scroll(screen: &ReviewScreen, area: Rect, theme: &Theme) -> usize {
    let page = page(area);
    lines(screen, page.width, theme).len().saturating_sub(page.height.into())
}

fn page(area: Rect) -> Rect {
    layout::centered(area, area.width.saturating_sub(2).min(WIDEST), area.height)
}

fn lines(screen: &ReviewScreen, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let Some((row, review)) = screen.chosen() else { return Vec::new() };
    let wrapped = |words: &str, style: Style| -> Vec<Line<'static>> {
        text::wrap(words, width).into_iter().map(|line| Span::styled(line, style).into()).collect()
    };
    let mut lines = vec![verdict::headline(row, review, theme).into()];
    for note in verdict::notes(screen, row, review) {
        lines.extend(wrapped(&note, theme.faint()));
    }
    lines.extend(wrapped(&review.verdict(), Style::new()));

    let mut sections = Vec::new();
    if review.is_lucky() {
        let why = review.reasons();
        sections.push(("The gamble", format!("{why} Accuracy counts the risk, not the luck.")));
    }
    if let Some(idea) = review.idea() {
        sections.push((idea.title(), format!("{} {}", idea.meaning(), idea.rule())));
    }
    sections.extend(review.contrast.clone().map(|contrast| ("The better guess", contrast)));
    sections.push(("What came of it", review.aftermath().join(" ")));
    for (title, words) in sections.into_iter().filter(|(_, words)| !words.is_empty()) {
        lines.push(Line::default());
        lines.push(heading(title, width, theme.faint()).into());
        lines.extend(wrapped(&words, Style::new()));
    }
    lines
}
