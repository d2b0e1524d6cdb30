//! Mastermind: how many guesses the codes of one size took, beside the best that can be done.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::charts::{self, Figure};
use crate::model::{Guesses, MastermindStatistics};
use crate::solvers::mastermind::Average;
use crate::ui::page::{self, WIDE};
use crate::ui::{Canvas, Flow, Role, text};

const LEAST_ROWS: u16 = 9;
const LEAST_BARS: usize = 8;
const LEAST_PITCH: u16 = 3;

/// Draws the page for the size at `place` in the statistics.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    statistics: &MastermindStatistics,
    place: usize,
    best: Option<Average>,
) {
    let Some(guesses) = statistics.by_size.get(place) else {
        let remedy = "Break a code to see your guesses beside those of perfect play.";
        return page::draw_absence(canvas, area, "No results yet", remedy);
    };
    let total = |count: fn(&Guesses) -> u32| statistics.by_size.iter().map(count).sum::<u32>();
    let [streak, best_streak] = Figure::streak(statistics.solved);
    let headline = [
        Figure::count(total(Guesses::games), "game", "games"),
        Figure::share(total(Guesses::solved), total(Guesses::games), "solved"),
        streak,
        best_streak,
        Figure::count(total(|guesses| guesses.with_aids), "with aids", "with aids"),
    ];
    let (histogram, chart) = arrange(charts::draw_headline(canvas, area, &headline, LEAST_ROWS));
    draw_histogram(canvas, histogram, guesses, best);
    charts::draw_accuracy(canvas, chart, &statistics.accuracy);
}

/// The places of the histogram and of the accuracy.
fn arrange(area: Rect) -> (Rect, Rect) {
    if area.width >= WIDE {
        return page::columns(area, 50);
    }
    let mut flow = Flow::new(area);
    let histogram = flow.take(LEAST_ROWS.max(area.height / 2));
    flow.take(u16::from(flow.free.height > 3));
    (histogram, flow.free)
}

fn draw_histogram(canvas: &mut Canvas, area: Rect, guesses: &Guesses, best: Option<Average>) {
    let theme = canvas.theme;
    let size = format!("{} pegs, {} colors", guesses.size.pegs(), guesses.size.colors());
    let heading =
        if guesses.size.repeats() { format!("Guesses at {size}") } else { size + ", no repeats" };
    let mut flow = Flow::new(charts::draw_heading(canvas, area, &heading));
    flow.take(u16::from(area.height > 12));

    let bars = bars_of(guesses, (area.width / LEAST_PITCH).into());
    let pitch = area.width / bars.len() as u16;
    let plot = flow.take(flow.free.height - 3);
    let labels = flow.take(1);
    let most = bars.iter().map(|bar| bar.games).max().unwrap_or(0).max(1);
    for (bar, x) in bars.iter().zip((area.x..).step_by(pitch.into())) {
        let column = Rect { x, y: plot.y + 1, width: pitch - 1, height: plot.height - 1 };
        let share = f64::from(bar.games) / f64::from(most);
        let top = column.bottom() - charts::draw_upright(canvas, column, share, bar.role);
        let count = bar.games.to_string();
        if bar.games > 0 && text::width(&count) <= column.width {
            canvas.put_centered(Rect { y: top - 1, ..column }, &count, Style::new());
        }
        canvas.put_centered(Rect { x, width: column.width, ..labels }, &bar.label, theme.faint());
    }

    let last_numbered = bars.iter().filter(|bar| bar.role == Role::Accent).count();
    let mut point_at = |average: f64, words: &str, role: Role| {
        let bars_before = average.min(last_numbered as f64) - 1.0;
        let x =
            area.x + (bars_before * f64::from(pitch) + f64::from(pitch - 2) / 2.0).round() as u16;
        let words = format!("{average:.2} {words}");
        let y = flow.take(1).y;
        let width = text::width(&words);
        let start = if x + 2 + width <= area.right() { x + 2 } else { x.saturating_sub(width + 1) };
        canvas.put(x, y, "▲", theme.strong(role));
        canvas.put(start, y, &words, theme.ink(role));
    };
    if let Some(average) = guesses.average() {
        point_at(average, "you", Role::Accent);
    }
    if let Some(best) = best {
        point_at(best.guesses, if best.is_optimal { "optimal" } else { "best known" }, Role::Good);
    }
}

struct Bar {
    label: String,
    games: u32,
    role: Role,
}

/// At most `room` bars: one for each number of guesses, the last for all that are left, and one
/// for the unsolved games.
fn bars_of(guesses: &Guesses, room: usize) -> Vec<Bar> {
    let longest = guesses.solved_in.keys().next_back().copied().unwrap_or(0);
    let last = longest.max(LEAST_BARS).min(room - usize::from(guesses.unsolved > 0));
    let bar = |count: usize| {
        let is_open_ended = count == last && longest > last;
        let end = if is_open_ended { longest } else { count };
        let games = guesses.solved_in.range(count..=end).map(|(_, games)| games).sum();
        let label = if is_open_ended { "+".to_owned() } else { count.to_string() };
        Bar { label, games, role: Role::Accent }
    };
    let unsolved = Bar { label: "×".to_owned(), games: guesses.unsolved, role: Role::Bad };
    (1..=last).map(bar).chain((guesses.unsolved > 0).then_some(unsolved)).collect()
}
