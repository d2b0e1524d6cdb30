//! The form that starts a game of Connect Four.

use ratatui::layout::Rect;

use super::{DIRECTIONS, draw_game_picture};
use crate::rules::connect_four::{Game, Player, Size};
use crate::screens::form::{Choices, name_field};
use crate::screens::{Context, Request, Title};
use crate::solvers::connect_four::Level;
use crate::storage::{ConnectFourPlay, ConnectFourSetup, Name, Play, Seat, Settings, Setups};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::form::{Field, cycled};
use crate::ui::text;
use crate::ui::text_field::TextField;

const EASY_LEVEL: u8 = 2;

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

/// Gives each person without a name the one from the settings: the first person gets the first.
pub fn with_usual_names(mut seats: [Seat; 2], settings: &Settings) -> [Seat; 2] {
    let people = seats.iter_mut().filter_map(|seat| match seat {
        Seat::Person { name } => Some(name),
        Seat::Computer { .. } => None,
    });
    for (name, usual) in people.zip(&settings.names).filter(|(name, _)| name.is_none()) {
        name.clone_from(usual);
    }
    seats
}

impl Side {
    fn new(seat: &Seat, name_if_changed: Option<&Name>) -> Self {
        let name = if let Seat::Person { name } = seat { name.as_ref() } else { name_if_changed };
        let level = Level::new(seat.level().unwrap_or(EASY_LEVEL)).unwrap_or(Level::EASIEST);
        Self { is_computer: seat.level().is_some(), name: name_field(name), level }
    }

    fn seat(&self) -> Result<Seat, Remark> {
        Ok(match self.is_computer {
            true => Seat::Computer { level: self.level.number() },
            false => {
                Seat::Person { name: Name::optional(self.name.text()).map_err(Remark::refusal)? }
            }
        })
    }
}

impl SetupForm {
    pub fn new(last: &ConnectFourSetup, settings: &Settings) -> Self {
        let seats = with_usual_names(last.seats.clone(), settings);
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
            Row::Detail(player) => match &self.sides[player.index()] {
                Side { is_computer: true, level, .. } => {
                    let feel = [
                        "very easy",
                        "easy",
                        "casual",
                        "fair",
                        "tricky",
                        "hard",
                        "very hard",
                        "the best",
                    ];
                    let value = format!("{level} · {}", feel[usize::from(level.number()) - 1]);
                    Field::choice(
                        "  Level",
                        value,
                        format!("{}.", text::capitalized(level.description())),
                    )
                }
                Side { name, .. } => {
                    Field::text("  Name", name, "optional", "Type a name, or leave it empty.")
                }
            },
            Row::Columns => Field::choice("Columns", self.size.width(), board_note),
            Row::Rows => Field::choice("Rows", self.size.height(), board_note),
        }
    }

    fn change(&mut self, row: Row, step: isize) -> Result<(), Remark> {
        let (mut width, mut height) = (self.size.width(), self.size.height());
        match row {
            Row::Who(player) => self.sides[player.index()].is_computer ^= true,
            Row::Detail(player) => {
                let level = &mut self.sides[player.index()].level;
                *level = cycled(Level::all(), *level, step);
            }
            Row::Columns => width = cycled(Size::WIDTHS, width, step),
            Row::Rows => height = cycled(Size::HEIGHTS, height, step),
        }
        self.size = Size::new(width, height).unwrap_or(self.size);
        Ok(())
    }

    fn text_mut(&mut self, row: Row) -> Option<&mut TextField> {
        let Row::Detail(player) = row else { return None };
        let side = &mut self.sides[player.index()];
        (!side.is_computer).then_some(&mut side.name)
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Remark> {
        let seats = [self.sides[0].seat()?, self.sides[1].seat()?];
        // A name that came from the settings is not kept here too, so that changing it there counts.
        let mut kept = seats.clone();
        let unnamed = seats
            .clone()
            .map(|seat| if seat.level().is_some() { seat } else { Seat::Person { name: None } });
        if with_usual_names(unnamed.clone(), cx.settings) == seats {
            kept = unnamed;
        }
        let connect_four = ConnectFourSetup { size: self.size, seats: kept };
        cx.request(Request::SaveSetups(Setups { connect_four, ..cx.setups.clone() }));
        let play = ConnectFourPlay::new(Game::new(self.size), seats, cx.seed());
        cx.begin(Play::ConnectFour(play));
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        let middle = self.size.width().div_ceil(2);
        let opening = format!("{middle},{middle},{},{}", middle + 1, middle - 1);
        let game = Game::parse(self.size, &opening).expect("every board has these columns");
        draw_game_picture(canvas, area, &game);
    }
}
