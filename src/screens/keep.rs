//! The form that keeps a game from elsewhere as one of the player's own.

use std::cell::Cell;

use ratatui::layout::Rect;

use super::connect_four::draw_game_picture;
use super::form::{Choices, name_field};
use super::jobs::Pending;
use super::{Context, Request, Route, Title};
use crate::model::{Keeper, Model, Name, OutsideGame, Played, Record};
use crate::rules::connect_four::{Archived, Concession, Player};
use crate::ui::{Canvas, Field, Message, TextField, cycled, text};

const MOST_DATE_CHARS: usize = 40;
const RESULTS: [Option<Concession>; 4] = [
    None,
    Some(Concession::WonBy(Player::Red)),
    Some(Concession::WonBy(Player::Yellow)),
    Some(Concession::Draw),
];

pub struct KeepForm {
    game: Archived,
    own: Player,
    opponent: TextField,
    date: TextField,
    /// The stored games that have as many moves, and so may be this one.
    known: Pending<Vec<Record>>,
    /// It is to be kept as soon as those are read.
    is_submitted: Cell<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeepRow {
    Side,
    Opponent,
    /// Only a game that is not over on the board has this row.
    Result,
    Date,
}

impl KeepForm {
    pub fn new(game: Archived, model: &Model) -> Self {
        let names = &game.transcript.names;
        let is_own = |&it: &Player| {
            let both = names[it.index()].as_ref().zip(model.settings.names[0].as_ref());
            both.is_some_and(|(name, own)| name.is_same_as(own))
        };
        let own = Player::BOTH.into_iter().find(is_own).unwrap_or(Player::Red);
        let turns = game.transcript.game.moves().len();
        Self {
            own,
            opponent: name_field(names[own.opponent().index()].as_ref()),
            date: TextField::new(game.date.as_deref().unwrap_or_default(), MOST_DATE_CHARS),
            known: Pending::new(move |tools, _| {
                Ok(tools.files.games().into_iter().filter(|it| it.play.turns() == turns).collect())
            }),
            is_submitted: Cell::new(false),
            game,
        }
    }

    fn name_of(&self, player: Player) -> Option<&Name> {
        self.game.transcript.names[player.index()].as_ref()
    }

    fn keep(&self, known: &[Record], cx: &mut Context) -> Result<(), Message> {
        let mut transcript = self.game.transcript.clone();
        transcript.names[self.own.opponent().index()] = Name::optional(self.opponent.text())?;
        let played = Played::read(self.date.text(), cx.clock)?;
        let game =
            OutsideGame { transcript, own: self.own, played, concession: self.game.concession };
        let Some(record) =
            Keeper::new(known, cx.clock).new_among(vec![game], &mut rand::rng()).pop()
        else {
            return Err(Message::refusal(
                "You have this game already. If you played it again, give the date, or the time too.",
            ));
        };
        cx.model.games.keep(record.clone());
        cx.request(Request::Back);
        cx.request(Request::Notify("The game is in your history now.".to_owned()));
        if record.is_finished() {
            cx.open(Route::Review(Box::new(record)));
        }
        Ok(())
    }
}

impl Choices for KeepForm {
    type RowId = KeepRow;

    const DIRECTIONS: &'static str = include_str!("../../assets/directions/keep.txt");
    const BUTTON: Option<&'static str> = Some("Keep");
    const WAY_BACK: &'static str = "back";

    fn title(&self) -> Title {
        Title { name: "Keep this game", detail: String::new() }
    }

    fn rows(&self) -> Vec<KeepRow> {
        let is_over = self.game.transcript.game.position().is_over();
        let rows = [KeepRow::Side, KeepRow::Opponent, KeepRow::Result, KeepRow::Date];
        rows.into_iter().filter(|&row| !(is_over && row == KeepRow::Result)).collect()
    }

    fn field(&self, row: KeepRow) -> Field<'_> {
        match row {
            KeepRow::Side => {
                let name = self.name_of(self.own).map(|name| format!(" · {name}"));
                let value = text::capitalized(self.own) + &name.unwrap_or_default();
                Field::choice(
                    "You were",
                    value,
                    "Your errors become drills. The game is not rated.",
                )
            }
            KeepRow::Opponent => Field::text(
                "Opponent",
                &self.opponent,
                "optional",
                "With a name, it counts in your score against them.",
            ),
            KeepRow::Result => {
                let value = match self.game.concession {
                    None => "none",
                    Some(Concession::Draw) => "a draw",
                    Some(Concession::WonBy(winner)) if winner == self.own => "you won",
                    Some(Concession::WonBy(_)) => "you lost",
                };
                Field::choice("Result", value, "Without a result, it is kept as unfinished.")
            }
            KeepRow::Date => {
                Field::text("Date", &self.date, "optional", "When it was played, as in 2026-03-14.")
            }
        }
    }

    fn change(&mut self, row: KeepRow, step: isize) -> Result<(), Message> {
        match row {
            KeepRow::Side => {
                // A name that was typed stays, and one from the record changes with the side.
                let recorded = self.name_of(self.own.opponent()).map_or("", Name::as_str);
                if self.opponent.text() == recorded {
                    self.opponent = name_field(self.name_of(self.own));
                }
                self.own = self.own.opponent();
            }
            KeepRow::Result => self.game.concession = cycled(RESULTS, self.game.concession, step),
            KeepRow::Opponent | KeepRow::Date => {}
        }
        Ok(())
    }

    fn text_mut(&mut self, row: KeepRow) -> Option<&mut TextField> {
        match row {
            KeepRow::Opponent => Some(&mut self.opponent),
            KeepRow::Date => Some(&mut self.date),
            KeepRow::Side | KeepRow::Result => None,
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.known.poll(cx);
        if let Some(known) = self.known.get()
            && self.is_submitted.take()
            && let Err(refusal) = self.keep(known, cx)
        {
            cx.say(refusal);
        }
    }

    fn submit(&self, _: &mut Context) -> Result<(), Message> {
        self.is_submitted.set(true);
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        draw_game_picture(canvas, area, &self.game.transcript.game);
    }
}
