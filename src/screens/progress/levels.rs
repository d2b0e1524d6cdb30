//! Connect Four: the rating, the level to play next, and the results against each level.

use ratatui::layout::Rect;

use super::Report;
use super::charts::{self, Figure};
use crate::model::{Ladder, Results};
use crate::rules::words::grouped;
use crate::solvers::connect_four::Level;
use crate::ui::page::{self, WIDE};
use crate::ui::{Canvas, cycled};

const TABLE_ROWS: u16 = 1 + Level::HARDEST.number() as u16;
const HOW_TO_BE_RATED: &str =
    "Finish a game on 7×6 with no hint, undo or other aid, and your rating begins here.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chart {
    Rating,
    Results,
    Accuracy,
}

impl Chart {
    /// The charts to choose from. A wide page always has the rating, and one of them beside it.
    fn choices(area: Rect) -> &'static [Self] {
        if area.width >= WIDE {
            &[Self::Results, Self::Accuracy]
        } else {
            &[Self::Rating, Self::Results, Self::Accuracy]
        }
    }

    pub fn stepped(self, step: isize, area: Rect) -> Self {
        cycled(Self::choices(area).iter().copied(), self, step)
    }

    fn draw(self, canvas: &mut Canvas, area: Rect, report: &Report) {
        match self {
            Self::Rating => {
                let counted_as = ["rated game", "rated games"];
                charts::draw_rating(
                    canvas,
                    area,
                    &report.ladder.rating,
                    counted_as,
                    HOW_TO_BE_RATED,
                );
            }
            Self::Results => draw_results(canvas, area, report),
            Self::Accuracy => {
                charts::draw_accuracy(canvas, area, &report.statistics.connect_four.accuracy);
            }
        }
    }
}

pub fn has_results(report: &Report) -> bool {
    !report.statistics.connect_four.by_level.is_empty() || report.ladder.rating.results() > 0
}

pub fn draw(canvas: &mut Canvas, area: Rect, report: &Report, chart: Chart) {
    if !has_results(report) {
        let level = report.ladder.next_level();
        let remedy = format!("Play the computer to get a rating. Level {level} is a good start.");
        return page::draw_absence(canvas, area, "No results yet", &remedy);
    }
    let area = charts::draw_headline(canvas, area, &headline(report), TABLE_ROWS);
    if area.width < WIDE {
        return chart.draw(canvas, area, report);
    }
    let (left, right) = page::columns(area, 50);
    Chart::Rating.draw(canvas, left, report);
    chart.stepped(0, area).draw(canvas, right, report);
}

fn headline(report: &Report) -> [Figure; 6] {
    let statistics = &report.statistics.connect_four;
    let total = statistics.total();
    let [streak, best_streak] = Figure::streak(statistics.wins);
    [
        Figure::new(report.ladder.rating.to_string(), "rating"),
        Figure::new(format!("Level {}", report.ladder.next_level()), "to play next"),
        Figure::new(format!("{} of {}", grouped(total.won), grouped(total.games())), "won"),
        streak,
        best_streak,
        Figure::count(total.won_with_aids, "aided win", "aided wins"),
    ]
}

fn draw_results(canvas: &mut Canvas, area: Rect, report: &Report) {
    let next = report.ladder.next_level();
    let row = |level: Level| {
        let by_level = &report.statistics.connect_four.by_level;
        let Results { won, drawn, lost, .. } = by_level.get(&level).copied().unwrap_or_default();
        let pointer = if level == next { "▸" } else { " " };
        let rating = format!("({})", Ladder::rating_of(level));
        (format!("{pointer}{level} {rating:>6}"), [won, drawn, lost])
    };
    let rows: Vec<_> = Level::all().map(row).collect();
    charts::draw_table(canvas, area, ["Level (rating)", "won", "drawn", "lost"], &rows);
}
