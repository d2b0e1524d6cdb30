//! Each game's puzzles: the daily streak, the last days, and the results by level.

use jiff::civil::Date;
use jiff::{ToSpan, ZonedDateTime};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::bars::{self, Part};
use super::figures::{self, Figure};
use super::page::{self, WIDE};
use crate::model::{PuzzleGame, PuzzleLog, PuzzleResult};
use crate::ui::{Canvas, Flow};

/// The rows of all but the table.
const SUMMARY_ROWS: u16 = 5;

pub fn draw(canvas: &mut Canvas, area: Rect, log: &PuzzleLog, clock: &ZonedDateTime) {
    if PuzzleGame::BOTH.iter().all(|&game| log.results(game).next().is_none()) {
        let remedy = "Solve each day's puzzle to build a streak.";
        return figures::draw_absence(canvas, area, "No puzzles yet", remedy);
    }
    let mut flow = Flow::new(area);
    flow.take(u16::from(area.height > 24));
    let (first, second) = if area.width >= WIDE {
        page::columns(flow.free, 50)
    } else {
        (flow.take(flow.free.height / 2), flow.free)
    };
    for (game, place) in PuzzleGame::BOTH.into_iter().zip([first, second]) {
        draw_game(canvas, place, log, game, clock);
    }
}

fn draw_game(
    canvas: &mut Canvas,
    area: Rect,
    log: &PuzzleLog,
    game: PuzzleGame,
    clock: &ZonedDateTime,
) {
    let measure = match game {
        PuzzleGame::ConnectFour => "Win in",
        PuzzleGame::Mastermind => "Difficulty",
    };
    let count = |counts: &dyn Fn(&PuzzleResult) -> bool| {
        log.results(game).filter(|result| counts(result)).count() as u32
    };
    let streak = log.daily_streak(game, clock.date());
    let headline = [
        Figure::count(count(&|result| result.solved), "solved", "solved"),
        Figure::count(streak.current, "day streak", "day streak"),
        Figure::count(streak.best, "best streak", "best streak"),
    ];
    let table_rows = 1 + PuzzleGame::ConnectFour.levels().len() as u16;
    let is_roomy = area.height >= SUMMARY_ROWS + table_rows + 4;

    let mut flow = Flow::new(area);
    flow.heading(canvas, game.name());
    if is_roomy {
        flow.take(u16::from(area.height > 24));
        figures::draw_tiles(canvas, &mut flow, &headline);
        flow.gap();
    } else {
        figures::draw_line(canvas, &mut flow, &headline);
    }
    draw_days(canvas, &mut flow, log, game, clock.date());
    flow.take(is_roomy.into());

    let next = log.next_level(game, clock.timestamp()).number();
    let rows: Vec<_> = game
        .levels()
        .map(|level| {
            let of = |counts: fn(&PuzzleResult) -> bool| {
                count(&|result| result.level.number() == level && counts(result))
            };
            let counts =
                [of(|it| it.is_clean()), of(|it| it.solved && !it.is_clean()), of(|it| !it.solved)];
            (level.to_string(), counts)
        })
        .collect();
    flow.line(canvas, format!("Next puzzle: {} {next}", measure.to_lowercase()));
    if flow.free.height > table_rows {
        flow.gap();
        let spacing = if flow.free.height >= 2 * table_rows { 2 } else { 1 };
        let table = flow.take(2 + spacing * rows.len() as u16 - spacing);
        bars::draw_table(canvas, table, [measure, "clean", "aided", "failed"], &rows);
    }
}

/// A mark for each of the last days' daily puzzles, over the day's initial.
fn draw_days(canvas: &mut Canvas, flow: &mut Flow, log: &PuzzleLog, game: PuzzleGame, today: Date) {
    let theme = canvas.theme;
    let mut marks = Vec::new();
    let mut initials = Vec::new();
    let days_shown = i64::from(flow.free.width.div_ceil(2));
    for day in (0..days_shown).rev().filter_map(|ago| today.checked_sub(ago.days()).ok()) {
        marks.push(match log.daily(game, day) {
            Some(result) if result.solved => Part::Success.span(&theme, 1),
            Some(_) => Part::Failure.span(&theme, 1),
            None => Span::styled("·", theme.faint()),
        });
        let style = if day == today { Style::new().bold() } else { theme.faint() };
        initials.push(Span::styled(day.strftime("%a").to_string()[..1].to_owned(), style));
        marks.push(Span::raw(" "));
        initials.push(Span::raw(" "));
    }
    flow.line(canvas, marks);
    flow.line(canvas, initials);
}
