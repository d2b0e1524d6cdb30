//! The form that starts a game of Connect Four.

use ratatui::layout::Rect;

use super::{DIRECTIONS, draw_game_picture};
use crate::model::{ConnectFourPlay, ConnectFourSetup, Name, Play, Seat, Settings, Setups};
use crate::rules::connect_four::{Game, Player, Size};
use crate::screens::form::{Choices, name_field};
use crate::screens::{Context, Request, Title};
use crate::solvers::connect_four::Level;
use crate::ui::{Canvas, Field, Message, TextField, cycled, text};

/// How each level feels, from level 1.
const FEELS: [&str; 8] =
    ["very easy", "easy", "casual", "fair", "tricky", "hard", "very hard", "the best"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Who(Player),
    /// A person's name or the computer's level.
    Detail(Player),
    Columns,
    Rows,
}

const ROWS: [Row; 6] = [
    Row::Who(Player::Red),
    Row::Detail(Player::Red),
    Row::Who(Player::Yellow),
    Row::Detail(Player::Yellow),
    Row::Columns,
    Row::Rows,
];

/// One color's choices. Both are kept while the form switches between person and computer.
struct Side {
    is_computer: bool,
    name: TextField,
    level: Level,
}

pub struct SetupForm {
    sides: [Side; 2],
    size: Size,
}

impl Side {
    /// `spare_name` is offered if the computer's seat is given to a person.
    fn new(seat: &Seat, spare_name: Option<&Name>) -> Self {
        let is_computer = seat.level().is_some();
        let name = name_field(if is_computer { spare_name } else { seat.name() });
        Self { is_computer, name, level: seat.level().unwrap_or(ConnectFourSetup::EASY_LEVEL) }
    }

    fn seat(&self) -> Result<Seat, Message> {
        if self.is_computer {
            Ok(Seat::Computer(self.level))
        } else {
            Ok(Seat::Here(Name::optional(self.name.text())?))
        }
    }

    fn detail(&self) -> Field<'_> {
        if !self.is_computer {
            return Field::text(
                "  Name",
                &self.name,
                "optional",
                "Type a name, or leave it empty.",
            );
        }
        let value = format!("{} · {}", self.level, FEELS[usize::from(self.level.number()) - 1]);
        Field::choice("  Level", value, text::capitalized(self.level.description()) + ".")
    }
}

impl SetupForm {
    pub fn new(last: &ConnectFourSetup, settings: &Settings) -> Self {
        let seats = settings.with_usual_names(last.seats.clone());
        let sides = seats.each_ref().map(|seat| Side::new(seat, settings.names[1].as_ref()));
        Self { sides, size: last.size }
    }
}

impl Choices for SetupForm {
    type Row = Row;

    const DIRECTIONS: &'static str = DIRECTIONS;
    const BUTTON: Option<&'static str> = Some("Start");

    fn title(&self) -> Title {
        Title { name: "Connect Four", detail: "new game".into() }
    }

    fn rows(&self) -> Vec<Row> {
        ROWS.to_vec()
    }

    fn field(&self, row: Row) -> Field<'_> {
        let board_note = match self.size {
            Size::STANDARD => "7×6 is the classic board.",
            _ => "From 4×4 to 12×9. On large boards, hints begin as estimates.",
        };
        match row {
            Row::Who(player) => {
                let who =
                    if self.sides[player.index()].is_computer { "Computer" } else { "Person" };
                match player {
                    Player::Red => Field::choice("Red", who, "Red moves first."),
                    Player::Yellow => {
                        Field::choice("Yellow", who, "Choose Person for both to play a friend.")
                    }
                }
            }
            Row::Detail(player) => self.sides[player.index()].detail(),
            Row::Columns => Field::choice("Columns", self.size.width(), board_note),
            Row::Rows => Field::choice("Rows", self.size.height(), board_note),
        }
    }

    fn change(&mut self, row: Row, step: isize) -> Result<(), Message> {
        let size = self.size;
        match row {
            Row::Who(player) => {
                let side = &mut self.sides[player.index()];
                side.is_computer = !side.is_computer;
            }
            Row::Detail(player) => {
                let level = &mut self.sides[player.index()].level;
                *level = cycled(Level::all(), *level, step);
            }
            Row::Columns => {
                self.size = Size::new(cycled(Size::WIDTHS, size.width(), step), size.height())?
            }
            Row::Rows => {
                self.size = Size::new(size.width(), cycled(Size::HEIGHTS, size.height(), step))?
            }
        }
        Ok(())
    }

    fn text_mut(&mut self, row: Row) -> Option<&mut TextField> {
        let Row::Detail(player) = row else { return None };
        let side = &mut self.sides[player.index()];
        (!side.is_computer).then_some(&mut side.name)
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Message> {
        let seats = [self.sides[0].seat()?, self.sides[1].seat()?];
        // A name that came from the settings is not kept here too, so that changing it there counts.
        let unnamed =
            seats.clone().map(|seat| if seat.is_here() { Seat::Here(None) } else { seat });
        let has_usual_names = cx.model.settings.with_usual_names(unnamed.clone()) == seats;
        let kept = if has_usual_names { unnamed } else { seats.clone() };
        let connect_four = ConnectFourSetup { size: self.size, seats: kept };
        cx.request(Request::SaveSetups(Setups { connect_four, ..cx.model.setups.clone() }));
        let play = ConnectFourPlay::new(Game::new(self.size), seats, cx.seed());
        cx.open_new_game(Play::ConnectFour(play));
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        let middle = self.size.width().div_ceil(2);
        let opening = format!("{middle},{middle},{},{}", middle + 1, middle - 1);
        let game = Game::parse(self.size, &opening).expect("every board has these columns");
        draw_game_picture(canvas, area, &game);
    }
}
