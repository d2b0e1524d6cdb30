//! The screens that are a form beside a picture: the setups and the settings.

use ratatui::layout::Rect;

use super::{Context, Naming, Route, Scene, Title, View};
use crate::model::{Model, Name};
use crate::ui::form::{Action, Form};
use crate::ui::{
    Canvas, Field, KeyTable, Message, Rank, Shortcut, Spots, TextField, TooLong, cycled, form,
};

/// What one form asks, and what it does with the answers. An `Err` is shown under the fields.
pub trait Choices {
    /// What tells one row of the form from another.
    type RowId: Copy + PartialEq;

    const DIRECTIONS: &'static str;
    /// What `Enter` does, if the form has a button.
    const BUTTON: Option<&'static str>;
    /// Where `Esc` leads.
    const WAY_BACK: &'static str = "menu";

    fn title(&self) -> Title;

    /// The rows as they stand now, from the top.
    fn rows(&self) -> Vec<Self::RowId>;

    fn field(&self, row: Self::RowId) -> Field<'_>;

    /// Moves the choice in `row` forward or back.
    fn change(&mut self, row: Self::RowId, step: isize) -> Result<(), Message>;

    /// Where text goes while `row` has the focus.
    fn text_mut(&mut self, _row: Self::RowId) -> Option<&mut TextField> {
        None
    }

    /// The name in `row`, if that says who takes a seat at this keyboard.
    fn seat_name(&self, _row: Self::RowId) -> Option<&str> {
        None
    }

    /// Runs after each change of a choice or a text.
    fn changed(&mut self, _cx: &mut Context) -> Result<(), Message> {
        Ok(())
    }

    /// Polls the form's jobs.
    fn tick(&mut self, _cx: &mut Context) {}

    fn submit(&self, _cx: &mut Context) -> Result<(), Message> {
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect);
}

pub struct FormScreen<C: Choices> {
    choices: C,
    focus: C::RowId,
}

/// A field that holds a player's name.
pub fn name_field(name: Option<&Name>) -> TextField {
    TextField::new(name.map_or("", Name::as_str), Name::MAX_CHARS)
}

fn is_nobodys(name: &Name, model: &Model) -> bool {
    model.roster.named(name).is_none() && !model.is_own_name(name)
}

/// What a name in a seat means for the game, unless that is what anyone would expect.
fn seat_note(typed: &str, model: &Model) -> Option<&'static str> {
    let name = typed.parse().ok().filter(|name| !model.is_own_name(name))?;
    Some(if !is_nobodys(&name, model) {
        "A player here. The game counts for them."
    } else if model.own_names().is_empty() {
        "If you share pegfall, Ctrl-N makes a player with their own rating."
    } else {
        "A guest, who gets no rating or drills. Ctrl-N makes them a player."
    })
}

impl<C: Choices> FormScreen<C> {
    pub fn new(choices: C) -> Self {
        Self { focus: choices.rows()[0], choices }
    }

    fn field(&self, row: C::RowId, model: &Model) -> Field<'_> {
        let mut field = self.choices.field(row);
        if let Some(note) = self.choices.seat_name(row).and_then(|name| seat_note(name, model)) {
            field.note = note.to_owned();
        }
        field
    }

    fn form<'a>(&'a self, model: &Model, message: Option<&'a Message>) -> Form<'a> {
        let rows = self.choices.rows();
        Form {
            fields: rows.iter().map(|&row| self.field(row, model)).collect(),
            focus: rows.iter().position(|&row| row == self.focus).unwrap_or(0),
            button: C::BUTTON,
            message,
        }
    }

    fn edit(
        &mut self,
        edit: impl FnOnce(&mut TextField) -> Result<(), TooLong>,
        cx: &mut Context,
    ) -> Result<(), Message> {
        let Some(text) = self.choices.text_mut(self.focus) else { return Ok(()) };
        edit(text)?;
        self.choices.changed(cx)
    }
}

impl<C: Choices> View for FormScreen<C> {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        self.choices.title()
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(C::DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let mut keys = self.form(model, None).keys(C::WAY_BACK);
        if let Some(typed) = self.choices.seat_name(self.focus) {
            if model.roster.is_shared() {
                keys.left_right("player", Action::Change).rank(Rank::Essential);
            }
            if typed.parse().is_ok_and(|name| is_nobodys(&name, model)) {
                keys.shortcut(Shortcut::NewPlayer, Action::NewPlayer).rank(Rank::Essential);
            }
        }
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Step(step) => self.focus = cycled(self.choices.rows(), self.focus, step),
            Action::Focus(index) => self.focus = self.choices.rows()[index],
            Action::Change(step) if self.choices.seat_name(self.focus).is_some() => {
                if let Some(text) = self.choices.text_mut(self.focus)
                    && let Some(next) =
                        cx.model.roster.beside(text.text().parse().ok().as_ref(), step)
                {
                    *text = name_field(Some(&next.name));
                }
            }
            Action::NewPlayer => {
                let typed = self.choices.seat_name(self.focus).unwrap_or_default();
                cx.open(Route::NamePlayer(Naming::New(typed.to_owned())));
            }
            Action::Change(step) => {
                self.choices.change(self.focus, step)?;
                self.choices.changed(cx)?;
            }
            Action::Pick(index, step) => {
                self.act(Action::Focus(index), cx)?;
                self.act(Action::Change(step), cx)?;
            }
            Action::Edit(edit) => self.edit(|text| text.edit(edit), cx)?,
            Action::Submit => self.choices.submit(cx)?,
        }
        Ok(())
    }

    fn paste(&mut self, pasted: &str, cx: &mut Context) -> Result<(), Message> {
        self.edit(|text| text.paste(pasted), cx)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.choices.tick(cx);
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let form = self.form(scene.model, scene.message);
        let (place, picture) = form::arrange(scene.area, form.height());
        form.draw(canvas, place, spots);
        if let Some(picture) = picture {
            self.choices.draw_picture(canvas, picture);
        }
    }
}
