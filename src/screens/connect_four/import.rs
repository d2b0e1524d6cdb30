//! Typing or pasting the moves of a game that was played elsewhere, to review it.

use ratatui::layout::Rect;

use super::{REVIEW_DIRECTIONS, draw_game_picture};
use crate::model::{ConnectFourPlay, Play, Purpose, Record, Seat};
use crate::rules::connect_four::{Game, NotationError, Size};
use crate::rules::words::counted;
use crate::screens::form::Choices;
use crate::screens::{Context, Route, Title};
use crate::ui::{Canvas, Field, Message, TextField, cycled};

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

    const DIRECTIONS: &'static str = REVIEW_DIRECTIONS;
    const BUTTON: Option<&'static str> = Some("Review");

    fn title(&self) -> Title {
        Title { name: "Connect Four", detail: "review a game".into() }
    }

    fn rows(&self) -> Vec<Row> {
        ROWS.to_vec()
    }

    fn field(&self, row: Row) -> Field<'_> {
        let size = self.preview.size();
        let size_note = "The board that the game was played on.";
        let moves_note = match self.preview.moves().len() {
            0 => "Type or paste the columns in the order played, red first: 4453 or 4,4,5,3.",
            count => {
                &format!("{} so far. The game need not be over.", counted(count, "move", "moves"))
            }
        };
        match row {
            Row::Moves => Field::text("Moves", &self.moves, "none", moves_note),
            Row::Columns => Field::choice("Columns", size.width(), size_note),
            Row::Rows => Field::choice("Rows", size.height(), size_note),
        }
    }

    fn change(&mut self, row: Row, step: isize) -> Result<(), Message> {
        let size = self.preview.size();
        self.preview = Game::new(match row {
            Row::Columns => Size::new(cycled(Size::WIDTHS, size.width(), step), size.height())?,
            Row::Rows => Size::new(size.width(), cycled(Size::HEIGHTS, size.height(), step))?,
            Row::Moves => return Ok(()),
        });
        Ok(())
    }

    /// Pasted text can only be moves, whichever row has the focus.
    fn text_mut(&mut self, _: Row) -> Option<&mut TextField> {
        Some(&mut self.moves)
    }

    fn changed(&mut self, _: &mut Context) -> Result<(), Message> {
        let size = self.preview.size();
        match Game::parse(size, self.moves.text()) {
            Ok(game) => self.preview = game,
            Err(NotationError::Empty) => self.preview = Game::new(size),
            // Any list with spaces looks like that for a moment while it is typed.
            Err(NotationError::MovesAndScore(_)) => {}
            Err(cause) => return Err(Message::refusal(cause)),
        }
        Ok(())
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Message> {
        match Game::parse(self.preview.size(), self.moves.text()) {
            Ok(game) if !game.moves().is_empty() => {
                let play = ConnectFourPlay::new(game, [Seat::Here(None), Seat::Here(None)], 0);
                let now = cx.clock.timestamp();
                let record = Record::new(Play::ConnectFour(play), Purpose::Exercise, now);
                cx.open(Route::Review(Box::new(record)));
                Ok(())
            }
            Ok(_) | Err(NotationError::Empty) => {
                Err(Message::refusal("Type or paste some moves first, such as 4453"))
            }
            Err(cause) => Err(Message::refusal(cause)),
        }
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        draw_game_picture(canvas, area, &self.preview);
    }
}
