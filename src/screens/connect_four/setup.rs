//! The form that starts a game of Connect Four.

use ratatui::layout::Rect;

use super::DIRECTIONS;
use super::picture::draw_sample_picture;
use crate::model::{
    ConnectFourPlay, ConnectFourSetup, Ladder, Model, Name, Play, Seat, SeatAids, Settings, Setups,
};
use crate::rules::connect_four::{Game, Player, Rules, Size, Variant};
use crate::screens::form::{Choices, name_field};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Request, Title};
use crate::solvers::connect_four::Level;
use crate::ui::{Canvas, Field, Message, TextField, cycled, text};

/// How each level feels, from level 1.
const FEELS: [&str; 8] =
    ["very easy", "easy", "casual", "fair", "tricky", "hard", "very hard", "the best"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetupRow {
    Who(Player),
    /// A person's name or the computer's level.
    Detail(Player),
    /// Only a person has this row.
    Aids(Player),
    Board(BoardRow),
}

const ROWS: [SetupRow; 9] = [
    SetupRow::Who(Player::Red),
    SetupRow::Detail(Player::Red),
    SetupRow::Who(Player::Yellow),
    SetupRow::Detail(Player::Yellow),
    SetupRow::Aids(Player::Red),
    SetupRow::Aids(Player::Yellow),
    SetupRow::Board(BoardRow::Variant),
    SetupRow::Board(BoardRow::Columns),
    SetupRow::Board(BoardRow::Rows),
];

/// One color's choices. Both are kept while the form switches between person and computer.
struct Side {
    is_computer: bool,
    name: TextField,
    level: Level,
    aids: SeatAids,
}

pub struct SetupForm {
    sides: [Side; 2],
    rules: Rules,
    /// Where the player stands among the levels, once the first tick has asked.
    ladder: Option<Pending<Ladder>>,
    /// Whether the player has a seat. Their rating is no guide for anyone else.
    is_own: bool,
    /// Whether the player has no name, rating or game yet, and so none to keep from anyone.
    is_newcomer: bool,
}

impl Side {
    /// `spare_name` is offered if the computer's seat is given to a person.
    fn new(seat: &Seat, aids: SeatAids, spare_name: Option<&Name>) -> Self {
        let is_computer = seat.level().is_some();
        let name = name_field(if is_computer { spare_name } else { seat.name() });
        Self {
            is_computer,
            name,
            level: seat.level().unwrap_or(ConnectFourSetup::EASY_LEVEL),
            aids,
        }
    }

    fn seat(&self) -> Result<Seat, Message> {
        if self.is_computer {
            Ok(Seat::Computer(self.level))
        } else {
            Ok(Seat::Here(Name::optional(self.name.text())?))
        }
    }

    fn aids(&self) -> SeatAids {
        if self.is_computer { SeatAids::default() } else { self.aids }
    }

    fn detail(&self, rules: Rules) -> Field<'_> {
        if !self.is_computer {
            return Field::text(
                "  Name",
                &self.name,
                "optional",
                "Type a name, or leave it empty.",
            );
        }
        let value = format!("{} · {}", self.level, FEELS[usize::from(self.level.number()) - 1]);
        Field::choice("  Level", value, level_note(self.level, rules))
    }
}

/// How `level` plays under `rules`. Only the standard game has ratings.
fn level_note(level: Level, rules: Rules) -> String {
    let description = text::capitalized(level.description(rules));
    if rules == Rules::STANDARD {
        format!("{description}. Rated {}.", Ladder::rating_of(level))
    } else {
        format!("{description}.")
    }
}

impl SetupForm {
    pub fn new(model: &Model) -> Self {
        let (last, settings) = (&model.setups.connect_four, &model.settings);
        let seats = settings.with_usual_names(last.seats.clone());
        let spare_name = model.usual_names()[1];
        let sides = [0, 1].map(|side| Side::new(&seats[side], last.seat_aids[side], spare_name));
        Self { sides, rules: last.rules, ladder: None, is_own: true, is_newcomer: false }
    }

    /// The form with two people in the seats.
    pub fn for_two(model: &Model) -> Self {
        let mut form = Self::new(model);
        let usual_names = model.usual_names();
        for (side, usual) in form.sides.iter_mut().zip(usual_names) {
            if side.is_computer || usual_names.contains(&side.name.text().parse().ok().as_ref()) {
                side.name = name_field(usual);
            }
            side.is_computer = false;
        }
        form
    }

    fn is_against_computer(&self) -> bool {
        self.sides[0].is_computer != self.sides[1].is_computer
    }

    fn aids_field(&self, player: Player) -> Field<'_> {
        let aids = self.sides[player.index()].aids;
        let (value, note) = match (aids.threats, aids.warnings) {
            (false, false) => ("none", "Help for a child or a beginner, on their turns only."),
            (true, false) => ("threats", "Marks each cell that would make a line."),
            (false, true) => ("Careful!", "Says \"Careful!\" before a move that loses at once."),
            (true, true) => {
                ("threats, Careful!", "Marks threats, and warns of a move that loses at once.")
            }
        };
        if !self.is_against_computer() {
            let label = if player == Player::Red { "Aids: red" } else { "Aids: yellow" };
            return Field::choice(label, value, note);
        }
        let cost = if aids == SeatAids::default() { "" } else { " The game is not rated." };
        Field::choice("Aids", value, format!("{note}{cost}"))
    }

    /// Adds the level to play next to a note, once there is a rating to go by.
    fn with_next_level<'f>(&self, mut field: Field<'f>) -> Field<'f> {
        if let Some(ladder) = self.ladder.as_ref().and_then(Pending::get)
            && self.is_own
            && ladder.rating.results() > 0
            && self.is_against_computer()
            && self.rules.variant() == Variant::Standard
        {
            let (rating, level) = (&ladder.rating, ladder.next_level());
            field.note += &format!("\nYour rating: {rating}  Next: level {level}");
        }
        field
    }
}

impl Choices for SetupForm {
    type RowId = SetupRow;

    const DIRECTIONS: &'static str = DIRECTIONS;
    const BUTTON: Option<&'static str> = Some("Start");

    fn title(&self) -> Title {
        Title { name: self.rules.variant().name(), detail: "new game".into() }
    }

    fn rows(&self) -> Vec<SetupRow> {
        let is_shown = |row: &SetupRow| match row {
            SetupRow::Aids(player) => !self.sides[player.index()].is_computer,
            _ => true,
        };
        ROWS.into_iter().filter(is_shown).collect()
    }

    fn field(&self, row: SetupRow) -> Field<'_> {
        match row {
            SetupRow::Who(player) => {
                let who =
                    if self.sides[player.index()].is_computer { "Computer" } else { "Person" };
                match player {
                    Player::Red => {
                        self.with_next_level(Field::choice("Red", who, "Red moves first."))
                    }
                    Player::Yellow => {
                        Field::choice("Yellow", who, "Choose Person for both to play a friend.")
                    }
                }
            }
            SetupRow::Detail(player) if self.sides[player.index()].is_computer => {
                self.with_next_level(self.sides[player.index()].detail(self.rules))
            }
            SetupRow::Detail(player) => self.sides[player.index()].detail(self.rules),
            SetupRow::Aids(player) => self.aids_field(player),
            SetupRow::Board(row) => row.field(self.rules),
        }
    }

    fn change(&mut self, row: SetupRow, step: isize) -> Result<(), Message> {
        match row {
            SetupRow::Who(player) => {
                let side = &mut self.sides[player.index()];
                side.is_computer = !side.is_computer;
            }
            SetupRow::Detail(player) => {
                let level = &mut self.sides[player.index()].level;
                *level = cycled(Level::all(), *level, step);
            }
            SetupRow::Aids(player) => {
                let aids = &mut self.sides[player.index()].aids;
                *aids = cycled(SeatAids::ALL, *aids, step);
            }
            SetupRow::Board(row) => self.rules = row.changed(self.rules, step),
        }
        Ok(())
    }

    fn text_mut(&mut self, row: SetupRow) -> Option<&mut TextField> {
        let SetupRow::Detail(player) = row else { return None };
        let side = &mut self.sides[player.index()];
        (!side.is_computer).then_some(&mut side.name)
    }

    fn seat_name(&self, row: SetupRow) -> Option<&str> {
        let SetupRow::Detail(player) = row else { return None };
        let side = &self.sides[player.index()];
        let is_surely_own = self.is_newcomer && self.is_against_computer();
        (!side.is_computer && !is_surely_own).then_some(side.name.text())
    }

    fn tick(&mut self, cx: &mut Context) {
        let seats = self.sides.each_ref().map(|side| side.seat().unwrap_or(Seat::Here(None)));
        self.is_own = cx.model.seated(seats).iter().any(|seat| matches!(seat, Seat::Here(_)));
        let now = cx.clock.timestamp();
        let read =
            || Pending::new(move |tools, _| Ok(Ladder::after(tools.files.rated_results(), now)));
        let ladder = self.ladder.get_or_insert_with(read).poll(cx);
        self.is_newcomer = ladder.is_none_or(|it| it.rating.results() == 0)
            && cx.model.own_names().is_empty()
            && cx.model.games.under_way().is_empty();
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Message> {
        let seats = [self.sides[0].seat()?, self.sides[1].seat()?];
        let (rules, seat_aids) = (self.rules, self.sides.each_ref().map(Side::aids));
        cx.begin_with_seats(seats, move |seats, cx| {
            let kept = without_usual_names(seats.clone(), &cx.model.settings);
            let play = ConnectFourPlay::new(Game::new(rules), seats, cx.seed());
            let play = Play::ConnectFour(ConnectFourPlay { seat_aids, ..play });
            if !play.is_of_guests() {
                let connect_four = ConnectFourSetup { rules, seats: kept, seat_aids };
                cx.request(Request::SaveSetups(Setups { connect_four, ..cx.model.setups.clone() }));
            }
            cx.open_new_game(play);
        });
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        draw_sample_picture(canvas, area, self.rules.size());
    }
}

/// A name that came from the settings is not kept with the form too, so that changing it counts.
fn without_usual_names(seats: [Seat; 2], settings: &Settings) -> [Seat; 2] {
    let unnamed = seats.clone().map(|seat| if seat.is_here() { Seat::Here(None) } else { seat });
    let without_own = seats.clone().map(|seat| match seat {
        Seat::Here(_) => Seat::Here(None),
        other => other,
    });
    let has_same_names = |kept: &[Seat; 2]| {
        settings
            .with_usual_names(kept.clone())
            .iter()
            .map(Seat::name)
            .eq(seats.iter().map(Seat::name))
    };
    [unnamed, without_own].into_iter().find(has_same_names).unwrap_or(seats.clone())
}

/// A row of a form that chooses the variant or the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardRow {
    Variant,
    Columns,
    Rows,
}

impl BoardRow {
    pub const ALL: [Self; 3] = [Self::Variant, Self::Columns, Self::Rows];

    pub fn field(self, rules: Rules) -> Field<'static> {
        let note = match rules.size() {
            Size::STANDARD => "7×6 is the classic board.",
            _ => "From 4×4 to 12×9. On large boards, hints begin as estimates.",
        };
        match self {
            Self::Variant => variant_field(rules.variant()),
            Self::Columns => Field::choice("Columns", rules.size().width(), note),
            Self::Rows => Field::choice("Rows", rules.size().height(), note),
        }
    }

    pub fn changed(self, rules: Rules, step: isize) -> Rules {
        if self == Self::Variant {
            return with_variant(rules, cycled(Variant::all(), rules.variant(), step));
        }
        let is_in_this_row = |other: &Size| match self {
            Self::Columns => other.height() == rules.size().height(),
            _ => other.width() == rules.size().width(),
        };
        let sizes = Size::all().filter(is_in_this_row);
        let choices: Vec<Rules> = sizes.flat_map(|it| Rules::new(it, rules.variant())).collect();
        cycled(choices, rules, step)
    }
}

fn variant_field(variant: Variant) -> Field<'static> {
    let (value, note) = match variant {
        Variant::Standard => ("Standard", "Four in a row. Or choose PopOut, or Connect 5, 6 or 3."),
        Variant::PopOut => {
            (variant.name(), "You may also pop your own disc out of the bottom row.")
        }
        Variant::Connect3 => (variant.name(), "Three in a row wins. Quick, and Red's to lose."),
        Variant::Connect5 => (variant.name(), "Five in a row wins. It is best on 9×6."),
        Variant::Connect6 => (variant.name(), "Six in a row wins. It needs a large board."),
    };
    Field::choice("Rules", value, note)
}

/// A board that the player chose stays if it has room. Otherwise the variant gets its usual one.
fn with_variant(rules: Rules, variant: Variant) -> Rules {
    let was_chosen = rules.size() != usual(rules.variant()).size();
    Rules::new(rules.size(), variant).ok().filter(|_| was_chosen).unwrap_or(usual(variant))
}

fn usual(variant: Variant) -> Rules {
    let size = match variant {
        Variant::Connect5 => Size::new(9, 6),
        Variant::Connect6 => Size::new(11, 7),
        _ => Ok(Size::STANDARD),
    };
    Rules::new(size.expect("it is in range"), variant).expect("it has room for the line")
}
