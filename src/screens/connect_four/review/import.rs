//! Typing or pasting the moves of a game that was played elsewhere, to review it.

use ratatui::layout::Rect;

use super::DIRECTIONS;
use crate::rules::connect_four::{Game, NotationError, Size};
use crate::rules::words::counted;
use crate::screens::connect_four::draw_game_picture;
use crate::screens::form::Choices;
use crate::screens::{Context, Route, Title};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::form::{Field, cycled};
use crate::ui::text_field::TextField;

/// Room for a full 12x9 board, with a comma and a space after each move.
const MOST_CHARS: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Moves,
    Columns,
    Rows,
}

const ROWS: [Row; 3] = [Row::Moves, Row::Columns, Row::Rows];

pub struct ImportForm {
    moves: TextField,
    /// The game of the latest text that was one, on the chosen board.
    preview: Game,
}

impl Default for ImportForm {
    fn default() -> Self {
        Self { moves: TextField::new("", MOST_CHARS), preview: Game::new(Size::STANDARD) }
    }
}

impl Choices for ImportForm {
    type Row = Row;

    const DIRECTIONS: &'static str = DIRECTIONS;
    const BUTTON: Option<&'static str> = Some("Review");

    fn title(&self) -> Title {
        Title { name: "Connect Four", detail: "review a game".into() }
    }

    fn rows(&self) -> Vec<Row> {
        ROWS.to_vec()
    }

    fn field(&self, row: Row) -> Field<'_> {
        let (size, size_note) = (self.preview.size(), "The board that the game was played on.");
        match (row, self.preview.moves().len()) {
            (Row::Moves, 0) => {
                let note =
                    "Type or paste the columns in the order played, red first: 4453 or 4,4,5,3.";
                Field::text("Moves", &self.moves, "none", note)
            }
            (Row::Moves, count) => {
                let note = format!(
                    "{} so far. The game need not be over.",
                    counted(count, "move", "moves")
                );
                Field::text("Moves", &self.moves, "none", &note)
            }
            (Row::Columns, _) => Field::choice("Columns", size.width(), size_note),
            (Row::Rows, _) => Field::choice("Rows", size.height(), size_note),
        }
    }

    fn change(&mut self, row: Row, step: isize) -> Result<(), Remark> {
        let size = self.preview.size();
        let (width, height) = match row {
            Row::Columns => (cycled(Size::WIDTHS, size.width(), step), size.height()),
            Row::Rows => (size.width(), cycled(Size::HEIGHTS, size.height(), step)),
            Row::Moves => return Ok(()),
        };
        self.preview = Game::new(Size::new(width, height).map_err(Remark::refusal)?);
        Ok(())
    }

    /// Pasted text can only be moves, whichever row has the focus.
    fn text_mut(&mut self, _: Row) -> Option<&mut TextField> {
        Some(&mut self.moves)
    }

    fn changed(&mut self, _: &mut Context) -> Result<(), Remark> {
        let size = self.preview.size();
        match Game::parse(size, self.moves.text()) {
            Ok(game) => self.preview = game,
            Err(NotationError::Empty) => self.preview = Game::new(size),
            // Any list with spaces looks like that for a moment while it is typed.
            Err(NotationError::MovesAndScore(_)) => {}
            Err(cause) => return Err(Remark::refusal(cause)),
        }
        Ok(())
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Remark> {
        match Game::parse(self.preview.size(), self.moves.text()) {
            Ok(game) if !game.moves().is_empty() => {
                cx.open(Route::ReviewMoves(game));
                Ok(())
            }
            Ok(_) | Err(NotationError::Empty) => {
                Err(Remark::refusal("Type or paste some moves first, such as 4453"))
            }
            Err(cause) => Err(Remark::refusal(cause)),
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        draw_game_picture(canvas, area, &self.preview);
    }
}
