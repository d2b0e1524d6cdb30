//! All that there is to say of one guess: in the panel, or else on a page of its own that scrolls.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Action, ReviewScreen, verdict};
use crate::ui::{Need, Panel, Theme, flow, layout};

const WIDEST: u16 = 72;

/// Where it stands when it has the screen to itself.
pub fn page(area: Rect) -> Rect {
    layout::centered(area, area.width.saturating_sub(2).min(WIDEST), area.height)
}

pub fn most_scroll(screen: &ReviewScreen, area: Rect, theme: &Theme) -> usize {
    let page = page(area);
    let mut panel = Panel::new(page.width);
    write(screen, theme, &mut panel);
    panel.most_scroll(page)
}

pub fn write(screen: &ReviewScreen, theme: &Theme, panel: &mut Panel<Action>) {
    let Some((row, review)) = screen.chosen() else { return };
    verdict::write_grade(screen, row, review, theme, panel);
    if review.is_lucky() {
        let words = format!("{} Accuracy counts the risk, not the luck.", review.reasons());
        write_section("The gamble", &words, theme, panel);
    }
    if let Some(idea) = review.idea() {
        write_section(idea.title(), idea.meaning(), theme, panel);
        verdict::write_rule(idea, theme, panel);
    }
    if let Some(contrast) = &review.contrast {
        write_section("The better guess", contrast, theme, panel);
    }
    let aftermath = review.aftermath();
    if !aftermath.is_empty() {
        write_section("What came of it", &aftermath.join(" "), theme, panel);
    }
}

fn write_section(title: &str, words: &str, theme: &Theme, panel: &mut Panel<Action>) {
    panel.gap();
    panel.line(Need::Always, flow::heading(title, panel.width, theme.faint()));
    panel.say(Need::Always, words, Style::new());
}
