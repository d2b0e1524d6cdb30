//! Typing or pasting the moves of a game that was played elsewhere, to review it.

use ratatui::layout::Rect;

use super::DIRECTIONS;
use crate::rules::connect_four::{Game, NotationError, Size};
use crate::rules::words::counted;
use crate::screens::connect_four::draw_game_picture;
use crate::screens::{Context, Route, Title, View};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::form::{self, Action, Field, Form, cycled};
use crate::ui::key_table::KeyTable;
use crate::ui::spots::Spots;
use crate::ui::text_field::{TextField, TooLong};

/// Room for a full 12x9 board, with a comma and a space after each move.
const MOST_CHARS: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Moves,
    Columns,
    Rows,
}

const ROWS: [Row; 3] = [Row::Moves, Row::Columns, Row::Rows];

pub struct ImportScreen {
    moves: TextField,
    /// The game of the latest text that was one, on the chosen board.
    preview: Game,
    focus: Row,
    remark: Option<Remark>,
}

impl Default for ImportScreen {
    fn default() -> Self {
        let (moves, preview) = (TextField::new("", MOST_CHARS), Game::new(Size::STANDARD));
        Self { moves, preview, focus: Row::Moves, remark: None }
    }
}

impl ImportScreen {
    fn form(&self) -> Form<'_> {
        let moves_note = match self.preview.moves().len() {
            0 => {
                "Type or paste the columns in the order played, red first: 4453 or 4,4,5,3.".into()
            }
            count => {
                format!("{} so far. The game need not be over.", counted(count, "move", "moves"))
            }
        };
        let (size, size_note) = (self.preview.size(), "The board that the game was played on.");
        Form {
            fields: vec![
                Field::text("Moves", &self.moves, "none", &moves_note),
                Field::choice("Columns", size.width(), size_note),
                Field::choice("Rows", size.height(), size_note),
            ],
            focus: self.focus as usize,
            button: Some("Review"),
            remark: self.remark.as_ref(),
        }
    }

    /// Reads the text for a board of `size`, and says at once what is wrong with it.
    fn read(&mut self, size: Size) {
        match Game::parse(size, self.moves.text()) {
            Ok(game) => self.preview = game,
            Err(NotationError::Empty) => self.preview = Game::new(size),
            // Any list with spaces looks like that for a moment while it is typed.
            Err(NotationError::MovesAndScore(_)) => {}
            Err(cause) => self.remark = Some(Remark::refusal(cause)),
        }
        if self.preview.size() != size {
            self.preview = Game::new(size);
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut TextField) -> Result<(), TooLong>) {
        self.focus = Row::Moves;
        self.remark = edit(&mut self.moves).err().map(Remark::refusal);
        self.read(self.preview.size());
    }

    fn change(&mut self, step: isize) {
        let size = self.preview.size();
        let (width, height) = match self.focus {
            Row::Columns => (cycled(Size::WIDTHS, size.width(), step), size.height()),
            Row::Rows => (size.width(), cycled(Size::HEIGHTS, size.height(), step)),
            Row::Moves => return,
        };
        self.read(Size::new(width, height).unwrap_or(size));
    }

    fn submit(&mut self, cx: &mut Context) {
        match Game::parse(self.preview.size(), self.moves.text()) {
            Ok(game) if !game.moves().is_empty() => cx.open(Route::ReviewMoves(game)),
            Ok(_) | Err(NotationError::Empty) => {
                self.remark = Some(Remark::refusal("Type or paste some moves first, such as 4453"));
            }
            Err(cause) => self.remark = Some(Remark::refusal(cause)),
        }
    }
}

impl View for ImportScreen {
    type Action = Action;

    fn title(&self) -> Title {
        Title { name: "Connect Four", detail: "review a game".into() }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self) -> KeyTable<Action> {
        self.form().keys()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.remark = None;
        match action {
            Action::Step(step) => self.focus = cycled(ROWS, self.focus, step),
            Action::Focus(index) => self.focus = ROWS[index],
            Action::Change(step) => self.change(step),
            Action::Pick(index, step) => {
                self.focus = ROWS[index];
                self.change(step);
            }
            Action::Edit(edit) => self.edit(|moves| moves.edit(edit)),
            Action::Submit => self.submit(cx),
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        self.edit(|moves| moves.paste(text));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let form = self.form();
        let (place, picture) = form::arrange(area, form.height());
        form.draw(canvas, place, spots);
        if let Some(picture) = picture {
            draw_game_picture(canvas, picture, &self.preview);
        }
    }
}
