//! The player's errors by idea, and what the chosen idea means.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Action;
use super::charts::Segment;
use crate::model::Topic;
use crate::rules::words::{counted, grouped};
use crate::ui::page::{self, WIDE};
use crate::ui::{Canvas, Flow, Focus, Need, Panel, Role, Spots, Theme, layout};

const TITLE_WIDTH: usize = 17;
const COUNT_WIDTH: usize = 6;
/// What a narrow page keeps for the chosen idea.
const DETAIL_ROWS: u16 = 6;

/// `errors` come commonest first. `intake` is how many games are reviewed so far, of how many.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    errors: &[(Topic, u32)],
    chosen: usize,
    intake: Option<(usize, usize)>,
    spots: &mut Spots<Action>,
) {
    let intake = intake.map(|(done, total)| {
        format!("Reviewing game {} of {}…", grouped(done as u64 + 1), grouped(total as u64))
    });
    if errors.is_empty() {
        let remedy = "Each game is reviewed when it ends, and its key moments are counted here.";
        return match intake {
            Some(words) => page::draw_absence(canvas, area, "Looking for your errors", &words),
            None => page::draw_absence(canvas, area, "No errors yet", remedy),
        };
    }
    let mut flow = Flow::new(area);
    if let Some(words) = intake {
        canvas.line(flow.take(1), Span::styled(words, canvas.theme.faint()));
    }
    flow.take(u16::from(flow.free.height > 16));
    let (list, details) = if area.width >= WIDE {
        page::columns(flow.free, 55)
    } else {
        let rows = (errors.len() as u16).min(flow.free.height - DETAIL_ROWS);
        let list = flow.take(rows);
        flow.take(u16::from(flow.free.height > DETAIL_ROWS));
        (list, flow.free)
    };
    draw_list(canvas, list, errors, chosen, spots);
    describe(errors, chosen, details.width, &canvas.theme).draw(canvas, details, spots);
}

fn draw_list(
    canvas: &mut Canvas,
    area: Rect,
    errors: &[(Topic, u32)],
    chosen: usize,
    spots: &mut Spots<Action>,
) {
    let theme = canvas.theme;
    let pitch = if usize::from(area.height) + 1 >= 2 * errors.len() { 2 } else { 1 };
    let first = layout::scroll_to(chosen, errors.len(), usize::from(area.height).div_ceil(pitch));
    let bar_width = usize::from(area.width) - 2 - TITLE_WIDTH - COUNT_WIDTH;
    let most = errors[0].1 as usize;
    let rows = errors.iter().enumerate().skip(first).zip(area.rows().step_by(pitch));
    for ((index, &(topic, count)), place) in rows {
        let is_chosen = index == chosen;
        let weight = if is_chosen { Style::new().bold() } else { Style::new() };
        let line = vec![
            Span::styled(if is_chosen { "▸ " } else { "  " }, theme.strong(Role::Accent)),
            Span::styled(format!("{:TITLE_WIDTH$}", topic.title()), weight),
            Span::styled(format!("{count:width$} ", width = COUNT_WIDTH - 1), weight),
            bar(&theme, (count as usize * bar_width).div_ceil(most), is_chosen),
        ];
        canvas.line(place, line);
        if is_chosen {
            Focus::Row.claim(canvas.buffer, place);
        }
        spots.click(place, if is_chosen { Action::Lesson(topic) } else { Action::Select(index) });
    }
}

fn bar(theme: &Theme, cells: usize, is_chosen: bool) -> Span<'static> {
    let style = if is_chosen { theme.ink(Role::Accent) } else { theme.faint() };
    Segment::Success.span(theme, cells).style(style)
}

fn describe(
    errors: &[(Topic, u32)],
    chosen: usize,
    width: u16,
    theme: &Theme,
) -> Panel<'static, Action> {
    let (topic, count) = errors[chosen];
    let game = topic.game();
    let of_its_game = errors.iter().filter(|(other, _)| other.game() == game);
    let total: u32 = of_its_game.map(|(_, count)| count).sum();
    let [one, many] = ["error", "errors"].map(|noun| format!("{} {noun}", game.name()));
    let share = format!("{} of {}", grouped(count), counted(total as usize, &one, &many));

    let mut panel = Panel::new(width);
    let rule = "─".repeat(usize::from(width).saturating_sub(topic.title().len() + 1));
    let title = Span::styled(topic.title(), Style::new().bold());
    panel.line(Need::Always, vec![title, Span::styled(format!(" {rule}"), theme.faint())]);
    panel.say(Need::Always, &share, theme.faint());
    panel.paragraph(Need::High, &topic.meaning(), Style::new());
    panel.gap();
    panel.labeled(Need::Medium, "Rule:", topic.rule(), theme);
    panel
}
