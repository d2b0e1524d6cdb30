//! The text of a review.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Page, ReviewScreen};
use crate::coach::mastermind::GuessReview;
use crate::rules::mastermind::Code;
use crate::rules::words::{counted, grouped};
use crate::screens::Scene;
use crate::ui::{Canvas, Flow, Role, Theme, grade, peg};

/// The cells for a label such as `Before`.
const LABEL_WIDTH: usize = 7;
/// The rows that any list of codes fits in, with its heading.
const LIST_ROWS: u16 = 9;

pub fn draw_panel(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas, mut flow: Flow) {
    if let Some(obstacle) = screen.obstacle() {
        return flow.say(canvas, obstacle, Style::new());
    }
    let row = flow.take(1);
    canvas.line(row, Span::styled(screen.record.result(), Style::new().bold()));
    let row = flow.take(1);
    canvas.line(row, Span::styled("Accuracy", canvas.theme.faint()));
    canvas.line(row, standing(screen, &canvas.theme));
    flow.gap();
    let Some(review) = headline(screen, scene, canvas, &mut flow) else { return };
    if screen.page == Page::Codes {
        flow.gap();
        return list_codes(review, canvas, &mut flow);
    }
    if review.loss > 0.0 {
        let pegs = review.best.guess.colors().iter().map(|&color| peg::span(&canvas.theme, color));
        let label = Span::styled("Best  ", canvas.theme.faint());
        flow.line(canvas, Line::from_iter([label].into_iter().chain(pegs.collect::<Vec<_>>())));
    }
    flow.gap();
    flow.heading(canvas, "Possible codes");
    let all = screen.size.code_count();
    draw_bar(canvas, &mut flow, "Before", review.before, all, Role::Neutral);
    draw_bar(canvas, &mut flow, "After", review.after, all, Role::Accent);
    flow.gap();
    say_sentences(review, canvas, &mut flow);
    if review.remaining.is_some() && !review.clue.is_win() && flow.free.height >= LIST_ROWS {
        list_codes(review, canvas, &mut flow);
    }
}

pub fn draw_status(screen: &ReviewScreen, scene: &Scene, canvas: &mut Canvas, mut flow: Flow) {
    if let Some(obstacle) = screen.obstacle() {
        return flow.say(canvas, obstacle, Style::new());
    }
    canvas.line(flow.free, standing(screen, &canvas.theme));
    match (headline(screen, scene, canvas, &mut flow), screen.page) {
        (Some(review), Page::Verdict) => say_sentences(review, canvas, &mut flow),
        (Some(review), Page::Codes) => list_codes(review, canvas, &mut flow),
        (None, _) => {}
    }
}

/// The accuracy, for the right end of a row.
fn standing(screen: &ReviewScreen, theme: &Theme) -> Line<'static> {
    let figure = match screen.summary().accuracy {
        Some(percent) if screen.is_complete() => {
            Span::styled(format!("{percent}%"), Style::new().bold())
        }
        _ => Span::styled("…", theme.faint()),
    };
    Line::from(figure).right_aligned()
}

/// Gives the chosen guess's grade, or says why it has none. A message takes the grade's place.
fn headline<'s>(
    screen: &'s ReviewScreen,
    scene: &Scene,
    canvas: &mut Canvas,
    flow: &mut Flow,
) -> Option<&'s GuessReview> {
    let theme = canvas.theme;
    let subject = format!("Guess {}", screen.row + 1);
    match (scene.message, screen.reviews.get(screen.row)) {
        (Some(message), _) => flow.message(canvas, message),
        (None, Some(Some(GuessReview { grade, .. }))) => {
            flow.say(canvas, &grade::verdict(&subject, *grade), grade::style(&theme, *grade));
        }
        (None, Some(None)) => {
            flow.say(canvas, &format!("{subject} has no grade."), theme.strong(Role::Caution));
            let why = "The answers up to here conflict: no code fits them all.";
            flow.say(canvas, why, Style::new());
        }
        (None, None) => flow.say(canvas, screen.reviewing.status("Thinking…"), theme.faint()),
    }
    screen.review(screen.row)
}

/// The sentences, set apart if there is room.
fn say_sentences(review: &GuessReview, canvas: &mut Canvas, flow: &mut Flow) {
    let spaced_rows: u16 = review.sentences.iter().map(|words| flow.rows_for(words) + 1).sum();
    let gap = u16::from(spaced_rows <= flow.free.height + 1);
    for sentence in &review.sentences {
        flow.say(canvas, sentence, Style::new());
        flow.take(gap);
    }
}

/// A count with a bar. The scale is logarithmic, so equal steps are equal amounts of information.
fn draw_bar(canvas: &mut Canvas, flow: &mut Flow, label: &str, count: u32, all: u32, role: Role) {
    let digits = grouped(all).len();
    let room = usize::from(flow.free.width).saturating_sub(LABEL_WIDTH + digits + 2);
    let share = f64::from(count).ln() / f64::from(all).ln();
    let bar = "■".repeat(1 + (share * room as f64).round() as usize);
    let line = vec![
        Span::styled(format!("{label:LABEL_WIDTH$}"), canvas.theme.faint()),
        Span::raw(format!("{:>digits$} ", grouped(count))),
        Span::styled(bar, canvas.theme.ink(role)),
    ];
    flow.line(canvas, line);
}

fn list_codes(review: &GuessReview, canvas: &mut Canvas, flow: &mut Flow) {
    let Some(codes) = &review.remaining else {
        let words = format!("It left {} codes: too many to list.", grouped(review.after));
        return flow.say(canvas, &words, Style::new());
    };
    flow.heading(canvas, &format!("It left {}", counted(codes.len(), "code", "codes")));
    let theme = canvas.theme;
    let pegs = review.clue.guess.colors().len();
    let width = usize::from(flow.free.width);
    let across = |peg_width: usize| ((width + 1) / (pegs * peg_width + 1)).max(1);
    let rows = |peg_width| codes.len().div_ceil(across(peg_width));
    let peg_width = if rows(3) <= usize::from(flow.free.height) { 3 } else { 1 };
    let gap = u16::from(2 * rows(peg_width) <= usize::from(flow.free.height));
    flow.take(gap);
    for codes in codes.chunks(across(peg_width)) {
        let spans = codes.iter().flat_map(|&code| code_spans(&theme, code, peg_width));
        flow.line(canvas, Line::from_iter(spans));
        flow.take(gap);
    }
}

/// A code's pegs, three cells wide or one, and a space.
fn code_spans(theme: &Theme, code: Code, peg_width: usize) -> Vec<Span<'static>> {
    let pegs = code.colors().iter().map(|&color| match peg::span(theme, color) {
        wide if peg_width == 3 => wide,
        wide => wide.content(color.letter().to_ascii_uppercase().to_string()),
    });
    pegs.chain([" ".into()]).collect()
}
