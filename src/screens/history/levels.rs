//! Connect Four: the results against each level.

use ratatui::layout::Rect;

use super::figures::{self, Figure};
use super::{accuracy, bars};
use crate::model::{ConnectFourStatistics, Results};
use crate::solvers::connect_four::Level;
use crate::ui::Canvas;

pub fn draw(canvas: &mut Canvas, area: Rect, statistics: &ConnectFourStatistics) {
    let total = |count: fn(&Results) -> u32| statistics.by_level.values().map(count).sum::<u32>();
    let games = total(Results::games);
    if games == 0 {
        let remedy = "Finish a game against the computer to see how you do at each level.";
        return figures::draw_absence(canvas, area, "No results yet", remedy);
    }
    let [streak, best_streak] = Figure::streak(statistics.wins);
    let headline = [
        Figure::count(games, "game", "games"),
        Figure::share(total(|results| results.won), games, "won"),
        streak,
        best_streak,
        Figure::count(total(|results| results.won_with_aids), "win with aids", "wins with aids"),
    ];
    let row = |level: Level| {
        let results = statistics.by_level.get(&level).copied().unwrap_or_default();
        (level.to_string(), [results.won, results.drawn, results.lost])
    };
    let rows: Vec<_> = Level::all().map(row).collect();
    let (table, chart) = figures::arrange(canvas, area, &headline, 1 + rows.len() as u16);
    bars::draw_table(canvas, table, ["Level", "won", "drawn", "lost"], &rows);
    accuracy::draw(canvas, chart, &statistics.accuracy);
}
