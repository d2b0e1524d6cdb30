//! The bars of the charts.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::ui::{Canvas, Flow, Role, Theme, text};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Fills a `share` of `area` from the bottom, and says how many rows that touched.
pub fn draw_upright(canvas: &mut Canvas, area: Rect, share: f64, role: Role) -> u16 {
    let eighths = (share * f64::from(8 * area.height)).ceil() as usize;
    for (below, row) in (0..eighths).step_by(8).zip(area.rows().rev()) {
        let glyph = EIGHTHS[(eighths - below).min(8)];
        canvas.put(row.x, row.y, &glyph.repeat(area.width.into()), canvas.theme.ink(role));
    }
    eighths.div_ceil(8) as u16
}

/// One part of a horizontal bar. Each has a texture of its own, so color is not needed to tell them.
#[derive(Clone, Copy)]
pub enum Part {
    Success,
    Between,
    Failure,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Success, Self::Between, Self::Failure];

    pub fn span(self, theme: &Theme, cells: usize) -> Span<'static> {
        let (glyph, ascii, role) = match self {
            Self::Success => ("■", "#", Role::Good),
            Self::Between => ("▬", "=", Role::Neutral),
            Self::Failure => ("□", "-", Role::Bad),
        };
        Span::styled(if theme.ascii { ascii } else { glyph }.repeat(cells), theme.ink(role))
    }
}

/// A bar of `width` cells shared among the `counts` of each [`Part`]. No count above 0 vanishes.
fn horizontal(theme: &Theme, counts: [u32; 3], width: u16) -> Vec<Span<'static>> {
    let total: u64 = counts.iter().copied().map(u64::from).sum();
    let mut cells = counts.map(|count| match u64::from(count) {
        0 => 0,
        count => (count * u64::from(width) / total).max(1) as usize,
    });
    let largest = (0..3).max_by_key(|&part| counts[part]).filter(|_| total > 0);
    let Some(largest) = largest else {
        return vec![Span::styled("·".repeat(width.into()), theme.faint())];
    };
    cells[largest] = (cells[largest] + usize::from(width)).saturating_sub(cells.iter().sum());
    Part::ALL.into_iter().zip(cells).map(|(part, cells)| part.span(theme, cells)).collect()
}

/// A table of bars: a label, the bar, and its three counts under their `names`.
pub fn draw_table(canvas: &mut Canvas, area: Rect, names: [&str; 4], rows: &[(String, [u32; 3])]) {
    let theme = canvas.theme;
    let label_width = rows.iter().map(|(label, _)| text::width(label) + 1).max().unwrap_or(0);
    let label_width = usize::from(label_width);
    let count_widths = [1, 2, 3].map(|column| names[column].len() + 2);
    let bar_width =
        area.width.saturating_sub((label_width + count_widths.iter().sum::<usize>()) as u16);
    let mut flow = Flow::new(area);

    let title_width = label_width + usize::from(bar_width);
    let mut header = vec![Span::styled(format!("{:title_width$}", names[0]), theme.faint())];
    for (part, name) in Part::ALL.into_iter().zip(&names[1..]) {
        header.extend([" ".into(), part.span(&theme, 1), Span::styled(*name, theme.faint())]);
    }
    flow.line(canvas, header);

    let gap = ((flow.free.height + 1) / rows.len().max(1) as u16).saturating_sub(1).min(2);
    flow.take(u16::from(gap > 1));
    for (label, counts) in rows {
        let style = if *counts == [0; 3] { theme.faint() } else { Default::default() };
        let mut spans = vec![Span::styled(format!("{label:label_width$}"), style)];
        spans.extend(horizontal(&theme, *counts, bar_width));
        spans.extend(counts.iter().zip(count_widths).map(|(count, width)| match count {
            0 => Span::styled(format!("{:>width$}", "·"), theme.faint()),
            _ => Span::raw(format!("{count:width$}")),
        }));
        flow.line(canvas, spans);
        flow.take(gap);
    }
}
