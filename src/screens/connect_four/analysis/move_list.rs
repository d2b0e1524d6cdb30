//! The tree of moves, drawn as lines that branch off downward.
//!
//! ```text
//!  1  ●4 ●4 ●5┬●3 ●3 ●6
//!    A        ├●6 ●2 ●2
//!    B        └●2
//!  7  ●1 ●5
//! ```
//!
//! Moves of the same number stand above one another. What is too long for a row goes on below in
//! another band, whose first row gives the number of its first move. A move with a comment is underlined.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, words};
use crate::model::MoveTree;
use crate::rules::connect_four::Player;
use crate::ui::panel::Passage;
use crate::ui::{Canvas, Need, Panel, Role, Spots, disc, layout};

pub struct MoveList<'a> {
    tree: &'a MoveTree,
    rows: Vec<Stretch>,
    /// The widths of the move numbers and the letters in the margin, and of one move.
    number_width: usize,
    letter_width: usize,
    move_width: usize,
}

/// One line's part of one band.
struct Stretch {
    line: usize,
    /// The places, from 0, of the moves that the band has room for.
    band: Range<usize>,
    /// The places of those that are drawn in this row.
    moves: Range<usize>,
}

impl<'a> MoveList<'a> {
    pub fn new(tree: &'a MoveTree, width: u16) -> Self {
        let longest = tree.lines().iter().map(|line| line.moves().len()).max().unwrap_or(0);
        let number_width = longest.to_string().len().max(2);
        let letter_width = words::letter_of_line(tree.lines().len() - 1).len().max(1);
        let rules = tree.rules();
        let move_width = 2 + usize::from(rules.has_pops()) + rules.size().width().to_string().len();
        // An even number keeps each color's moves above one another.
        let pairs = (usize::from(width) - number_width - letter_width) / (2 * move_width);
        let band_length = 2 * pairs;

        let mut rows = Vec::new();
        for start in (0..longest).step_by(band_length) {
            let band = start..start + band_length;
            for (line, game) in tree.lines().iter().enumerate() {
                let moves = tree.inherited(line).max(band.start)..game.moves().len().min(band.end);
                if !moves.is_empty() {
                    rows.push(Stretch { line, band: band.clone(), moves });
                }
            }
        }
        Self { tree, rows, number_width, letter_width, move_width }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Adds it to `panel`, in at most `most_rows` rows.
    pub fn add_to<'p>(
        self,
        panel: &'p mut Panel<'a, Action>,
        most_rows: usize,
    ) -> &'p mut Passage<'a, Action> {
        let rows = self.height().min(most_rows);
        panel.widget(Need::High, rows..=rows, move |canvas, place, spots| {
            self.draw(canvas, place, spots)
        })
    }

    /// Draws as many rows as fit, around the latest move on the board.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let owner = self.tree.owner_of_shown_move();
        let latest = self.tree.shown().saturating_sub(1);
        let focus = self.rows.iter().position(|it| it.line == owner && it.moves.contains(&latest));
        let first = layout::scroll_to(focus.unwrap_or(0), self.rows.len(), area.height.into());
        let mut band_above = None;
        for (row, place) in self.rows.iter().skip(first).zip(area.rows()) {
            let starts_band = band_above.replace(&row.band) != Some(&row.band);
            self.draw_margin(canvas, place, row, starts_band);
            self.draw_branches(canvas, place, row);
            for index in row.moves.clone() {
                let x = self.x_of(index, row, place) + 1;
                let cell = Rect { x, width: self.move_width as u16 - 1, ..place };
                self.draw_move(canvas, cell, row.line, index);
                spots.click(cell, Action::GoTo { line: row.line, moves: index + 1 });
            }
        }
        spots.wheel(area, Action::Step);
    }

    /// Where the gap before a move is.
    fn x_of(&self, index: usize, row: &Stretch, place: Rect) -> u16 {
        let margin = self.number_width + self.letter_width;
        place.x + (margin + (index - row.band.start) * self.move_width) as u16
    }

    fn draw_margin(&self, canvas: &mut Canvas, place: Rect, row: &Stretch, starts_band: bool) {
        let theme = canvas.theme;
        let number = if starts_band { (row.band.start + 1).to_string() } else { String::new() };
        let number = Span::styled(format!("{number:>0$}", self.number_width), theme.faint());
        let is_current = row.line == self.tree.current();
        let style = if is_current { theme.strong(Role::Accent) } else { theme.faint() };
        canvas.line(place, vec![number, Span::styled(words::letter_of_line(row.line), style)]);
    }

    fn draw_branches(&self, canvas: &mut Canvas, place: Rect, row: &Stretch) {
        let style = canvas.theme.ink(Role::Accent);
        for index in row.band.start..row.moves.end {
            let starts_here = row.line > 0 && self.tree.inherited(row.line) == index;
            let glyph = match (starts_here, self.branches_below(row.line, index)) {
                (true, true) => "├",
                (true, false) => "└",
                (false, true) if row.moves.contains(&index) => "┬",
                (false, true) => "│",
                (false, false) => continue,
            };
            canvas.put(self.x_of(index, row, place), place.y, glyph, style);
        }
    }

    /// Whether a later line parts from this one at the move with this place.
    fn branches_below(&self, line: usize, index: usize) -> bool {
        let mut forks = (line + 1..self.tree.lines().len()).map(|it| self.tree.inherited(it));
        forks.find(|&fork| fork <= index) == Some(index)
    }

    fn draw_move(&self, canvas: &mut Canvas, cell: Rect, line: usize, index: usize) {
        let theme = canvas.theme;
        let player = Player::BOTH[index % 2];
        let disc = disc::span(&theme, player);
        let column = self.tree.lines()[line].moves()[index].to_string();
        let is_on_current_line = index < self.tree.in_common(line, self.tree.current());
        let spans = if !is_on_current_line {
            vec![disc.patch_style(theme.faint()), Span::styled(column, theme.faint())]
        } else if index + 1 == self.tree.shown() {
            vec![Span::styled(format!("{}{column}", disc.content), theme.badge(Role::Disc(player)))]
        } else {
            vec![disc, Span::styled(column, Style::new().bold())]
        };
        let has_comment =
            self.tree.comment_on(&self.tree.lines()[line].moves()[..=index]).is_some();
        let mark = if has_comment { Style::new().underlined() } else { Style::new() };
        canvas.line(cell, spans.into_iter().map(|span| span.patch_style(mark)).collect::<Vec<_>>());
    }
}
