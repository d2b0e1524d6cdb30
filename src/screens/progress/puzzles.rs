//! Each game's puzzles: the rating, the daily streak, and the results by level.

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Report;
use super::charts::{self, Figure, Segment};
use crate::model::{PuzzleGame, PuzzleLevel, PuzzleLog, Rating};
use crate::ui::page::{self, WIDE};
use crate::ui::{Canvas, Flow};

/// From this height a game has room for tiles, and for its days above either chart.
const ROOMY: u16 = 16;
const COUNTED_AS: [&str; 2] = ["puzzle", "puzzles"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chart {
    Rating,
    Results,
}

impl Chart {
    pub const BOTH: [Self; 2] = [Self::Rating, Self::Results];
}

pub fn has_results(report: &Report) -> bool {
    PuzzleGame::BOTH.iter().any(|&game| report.puzzles.results(game).next().is_some())
}

pub fn draw(canvas: &mut Canvas, area: Rect, report: &Report, chart: Chart) {
    if !has_results(report) {
        let remedy = "Solve puzzles to get a rating, and each day's to build a streak.";
        return page::draw_absence(canvas, area, "No puzzles yet", remedy);
    }
    let mut flow = Flow::new(area);
    flow.take(u16::from(area.height > 24));
    let (first, second) = if area.width >= WIDE {
        page::columns(flow.take(34), 50)
    } else {
        (flow.take(flow.free.height / 2), flow.free)
    };
    let ratings = PuzzleGame::BOTH.into_iter().zip(&report.puzzle_ratings);
    for ((game, rating), place) in ratings.zip([first, second]) {
        draw_game(canvas, place, report, game, rating, chart);
    }
}

fn draw_game(
    canvas: &mut Canvas,
    area: Rect,
    report: &Report,
    game: PuzzleGame,
    rating: &Rating,
    chart: Chart,
) {
    let (log, today) = (&report.puzzles, report.clock.date());
    let solved = log.results(game).filter(|result| result.solved).count() as u32;
    let streak = log.daily_streak(game, today);
    let first = match chart {
        Chart::Rating => Figure::new(rating.to_string(), "rating"),
        Chart::Results => Figure::count(solved, "solved", "solved"),
    };
    let headline = [
        first,
        Figure::count(streak.current, "day streak", "day streak"),
        Figure::count(streak.best, "best streak", "best streak"),
    ];

    let is_roomy = area.height >= ROOMY;
    let mut flow = Flow::new(charts::draw_heading(canvas, area, game.name()));
    if is_roomy {
        flow.take(u16::from(area.height > 24));
        charts::draw_tiles(canvas, &mut flow, &headline);
        flow.take(1);
    } else {
        charts::draw_in_a_row(canvas, &mut flow, &headline);
    }
    if is_roomy || chart == Chart::Results {
        draw_days(canvas, &mut flow, log, game, today);
        flow.take(is_roomy.into());
    }
    let when_empty = "Try a puzzle to get a rating.";
    match chart {
        Chart::Results => draw_levels(canvas, flow.free, log, game),
        Chart::Rating if is_roomy => {
            charts::draw_rating(canvas, flow.free, rating, COUNTED_AS, when_empty);
        }
        Chart::Rating if rating.results() == 0 => {
            charts::draw_remedy(canvas, flow.free, when_empty);
        }
        Chart::Rating => charts::draw_rating_alone(canvas, flow.free, rating, COUNTED_AS),
    }
}

/// The results at each level of the daily puzzle's kind, or of all puzzles where that does not fit.
fn draw_levels(canvas: &mut Canvas, area: Rect, log: &PuzzleLog, game: PuzzleGame) {
    let row = |label: &str, is_in_row: &dyn Fn(PuzzleLevel) -> bool| {
        let results = || log.results(game).filter(|result| is_in_row(result.level));
        let clean = results().filter(|result| result.is_clean()).count();
        let solved = results().filter(|result| result.solved).count();
        let counts = [clean, solved - clean, results().count() - solved];
        (label.to_owned(), counts.map(|count| count as u32))
    };
    let levels = game.levels().filter_map(|number| PuzzleLevel::new(game, number)).collect_vec();
    let mut rows = Vec::new();
    for level in &levels {
        rows.push(row(&level.number().to_string(), &|other| other == *level));
    }
    let others = row("Other", &|level| !levels.contains(&level));
    if others.1 != [0; 3] {
        rows.push(others);
    }
    let mut measure = match game {
        PuzzleGame::ConnectFour => "Win in",
        PuzzleGame::Mastermind => "Difficulty",
    };
    if rows.len() >= area.height.into() {
        measure = "";
        rows = vec![row("All", &|_| true)];
    }
    charts::draw_table(canvas, area, [measure, "clean", "aided", "failed"], &rows);
}

/// A mark for each of the last days' daily puzzles, over the day's initial.
fn draw_days(canvas: &mut Canvas, flow: &mut Flow, log: &PuzzleLog, game: PuzzleGame, today: Date) {
    let theme = canvas.theme;
    let mut marks = Vec::new();
    let mut initials = Vec::new();
    let days_shown = i64::from(flow.free.width.div_ceil(2));
    for day in (0..days_shown).rev().filter_map(|ago| today.checked_sub(ago.days()).ok()) {
        marks.push(match log.daily(game, day) {
            Some(result) if result.solved => Segment::Success.span(&theme, 1),
            Some(_) => Segment::Failure.span(&theme, 1),
            None => Span::styled("·", theme.faint()),
        });
        let style = if day == today { Style::new().bold() } else { theme.faint() };
        initials.push(Span::styled(day.strftime("%a").to_string()[..1].to_owned(), style));
        marks.push(Span::raw(" "));
        initials.push(Span::raw(" "));
    }
    canvas.line(flow.take(1), marks);
    canvas.line(flow.take(1), initials);
}
