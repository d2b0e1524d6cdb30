//! The form that asks for a player's name, and saves it.

use super::DIRECTIONS;
use crate::model::{Model, Name, Profile, Roster};
use crate::screens::form::name_field;
use crate::screens::jobs::Pending;
use crate::screens::{Context, Naming, Request, Scene, Title, View, connect_four};
use crate::storage::{PlayerError, players};
use crate::ui::form::{self, Action, Form};
use crate::ui::{Canvas, Field, KeyTable, Message, Spots, TextField, cycled};

pub struct NamingScreen {
    /// `None` for a new player.
    renamed: Option<Profile>,
    /// The name, and then that of whoever has played so far, if they have no profile yet.
    names: Vec<TextField>,
    focus: usize,
    saving: Option<Pending<Roster>>,
}

impl NamingScreen {
    pub fn new(naming: Naming, model: &Model) -> Self {
        let (renamed, name) = match naming {
            Naming::New(typed) => (None, TextField::new(&typed, Name::MAX_CHARS)),
            Naming::Rename(profile) => (Some(profile.clone()), name_field(Some(&profile.name))),
        };
        let is_first = model.roster.profiles.is_empty();
        let so_far = is_first.then(|| name_field(model.own_names().first().copied()));
        let focus =
            usize::from(!name.is_empty() && so_far.as_ref().is_some_and(TextField::is_empty));
        Self { renamed, names: [name].into_iter().chain(so_far).collect(), focus, saving: None }
    }

    fn form<'a>(&'a self, message: Option<&'a Message>) -> Form<'a> {
        let name = &self.names[0];
        let first = match self.renamed {
            Some(_) => Field::text("Name", name, "", "Their games and ratings stay theirs."),
            None => Field::text("New player", name, "name", "They begin with a clean record."),
        };
        let note = "Who has played here until now? All games and ratings so far stay theirs.";
        let so_far = self.names.get(1).map(|name| Field::text("Until now", name, "name", note));
        let button = Some(if self.renamed.is_some() { "Rename" } else { "Add" });
        Form {
            fields: [first].into_iter().chain(so_far).collect(),
            focus: self.focus,
            button,
            message,
        }
    }

    fn submit(&mut self, cx: &Context) -> Result<(), Message> {
        if let Some(empty) = self.names.iter().position(|name| name.text().trim().is_empty()) {
            // `Enter` leads on to a field that has yet to be filled in.
            if std::mem::replace(&mut self.focus, empty) != empty {
                return Ok(());
            }
        }
        let name: Name = self.names[0].text().parse()?;
        let so_far: Option<Name> = self.names.get(1).map(|it| it.text().parse()).transpose()?;
        let renamed = self.renamed.as_ref().map(|profile| profile.id.clone());
        if let Some(other) = cx.model.roster.named(&name)
            && Some(&other.id) != renamed.as_ref()
        {
            return Err(PlayerError::Taken(other.name.clone()).into());
        }
        let now = cx.clock.timestamp();
        self.saving = Some(Pending::new(move |tools, _| {
            Ok(tools.files.change_players(|home| match &renamed {
                Some(id) => players::rename(home, id, &name, now),
                None => players::add(home, &name, so_far.as_ref(), now).map(drop),
            })?)
        }));
        Ok(())
    }
}

impl View for NamingScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = if self.renamed.is_some() { "rename" } else { "add a player" };
        Title { name: "Players", detail: detail.into() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        self.form(None).keys("back")
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Step(step) => self.focus = cycled(0..self.names.len(), self.focus, step),
            Action::Focus(place) => self.focus = place,
            Action::Edit(edit) => self.names[self.focus].edit(edit)?,
            Action::Submit => self.submit(cx)?,
            Action::Change(_) | Action::Pick(..) | Action::NewPlayer => {}
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        Ok(self.names[self.focus].paste(text)?)
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(roster) = self.saving.as_mut().and_then(|saving| saving.take(cx)) {
            cx.model.set_roster(roster);
            cx.request(Request::Back);
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let form = self.form(scene.message);
        let (place, picture) = form::arrange(scene.area, form.height());
        form.draw(canvas, place, spots);
        if let Some(picture) = picture {
            connect_four::draw_picture(canvas, picture);
        }
    }
}
