//! The settings screen. Each change applies, and is saved, at once.

use ratatui::layout::Rect;

use super::{Context, Request, Title, View, connect_four, mastermind};
use crate::storage::{Animation, Name, Settings, ThemeChoice};
use crate::ui::canvas::Canvas;
use crate::ui::flow::{Flow, Remark};
use crate::ui::form::{self, Action, Field, Form, cycled};
use crate::ui::key_table::KeyTable;
use crate::ui::spots::Spots;
use crate::ui::text_field::{TextField, TooLong};
use crate::ui::{layout, text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Theme,
    Shapes,
    Animation,
    Mouse,
    Count,
    Warning,
    Name(usize),
}

const ROWS: [Row; 8] = [
    Row::Theme,
    Row::Shapes,
    Row::Animation,
    Row::Mouse,
    Row::Count,
    Row::Warning,
    Row::Name(0),
    Row::Name(1),
];

pub struct SettingsScreen {
    settings: Settings,
    names: [TextField; 2],
    focus: Row,
    remark: Option<Remark>,
}

/// A field that holds a player's name.
pub(super) fn name_field(name: Option<&Name>) -> TextField {
    TextField::new(name.map_or("", Name::as_str), Name::MAX_CHARS)
}

impl SettingsScreen {
    pub fn new(settings: &Settings) -> Self {
        let names = settings.names.each_ref().map(|name| name_field(name.as_ref()));
        Self { settings: settings.clone(), names, focus: ROWS[0], remark: None }
    }

    fn field(&self, row: Row) -> Field<'_> {
        let settings = &self.settings;
        let switch = |label: &'static str, is_on: bool, note: &str| {
            Field::choice(label, if is_on { "On" } else { "Off" }, note)
        };
        match row {
            Row::Theme => {
                let note =
                    "High contrast has stronger colors. Color-blind has safe colors, and shapes.";
                Field::choice("Theme", text::capitalized(settings.theme.name()), note)
            }
            Row::Shapes => switch(
                "Disc shapes",
                settings.disc_shapes,
                "Yellow discs are rings, so color is not needed to tell them.",
            ),
            Row::Animation => Field::choice(
                "Animation",
                text::capitalized(settings.animation.name()),
                "How fast discs fall and answers appear.",
            ),
            Row::Mouse => switch(
                "Mouse",
                settings.mouse,
                "With the mouse off, the terminal can select text as usual.",
            ),
            Row::Count => switch(
                "Code count",
                settings.show_count,
                "Mastermind shows how many codes are still possible.",
            ),
            Row::Warning => switch(
                "Clue warning",
                settings.warn_contradictions,
                "Mastermind says when a guess contradicts an earlier clue. You may still play it.",
            ),
            Row::Name(0) => {
                Field::text("Your name", &self.names[0], "none", "Offered when you set up a game.")
            }
            Row::Name(_) => Field::text(
                "Second name",
                &self.names[1],
                "none",
                "Offered for the second of two players.",
            ),
        }
    }

    fn form(&self) -> Form<'_> {
        Form {
            fields: ROWS.into_iter().map(|row| self.field(row)).collect(),
            focus: ROWS.iter().position(|&row| row == self.focus).unwrap_or(0),
            button: None,
            remark: self.remark.as_ref(),
        }
    }

    fn change(&mut self, step: isize) {
        let settings = &mut self.settings;
        match self.focus {
            Row::Theme => settings.theme = cycled(ThemeChoice::ALL, settings.theme, step),
            Row::Shapes => settings.disc_shapes ^= true,
            Row::Animation => settings.animation = cycled(Animation::ALL, settings.animation, step),
            Row::Mouse => settings.mouse ^= true,
            Row::Count => settings.show_count ^= true,
            Row::Warning => settings.warn_contradictions ^= true,
            Row::Name(_) => {}
        }
    }

    fn edit_name(&mut self, edit: impl FnOnce(&mut TextField) -> Result<(), TooLong>) {
        let Row::Name(place) = self.focus else { return };
        self.remark = edit(&mut self.names[place]).err().map(Remark::refusal);
        match Name::optional(self.names[place].text()) {
            Ok(name) => self.settings.names[place] = name,
            Err(cause) => self.remark = Some(Remark::refusal(cause)),
        }
    }
}

impl View for SettingsScreen {
    type Action = Action;

    fn title(&self) -> Title {
        Title { name: "Settings", detail: "saved as you change them".into() }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(include_str!("../../assets/directions/settings.txt"))
    }

    fn keys(&self) -> KeyTable<Action> {
        self.form().keys()
    }

    fn act(&mut self, action: Action, _: &mut Context) {
        self.remark = None;
        match action {
            Action::Step(step) => self.focus = cycled(ROWS, self.focus, step),
            Action::Focus(index) => self.focus = ROWS[index],
            Action::Change(step) => self.change(step),
            Action::Pick(index, step) => {
                self.focus = ROWS[index];
                self.change(step);
            }
            Action::Edit(edit) => self.edit_name(|field| field.edit(edit)),
            Action::Submit => {}
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        self.edit_name(|field| field.paste(text));
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.settings != *cx.settings {
            cx.request(Request::SaveSettings(self.settings.clone()));
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let form = self.form();
        let (place, picture) = form::arrange(area, form.height());
        form.draw(canvas, place, spots);
        if let Some(picture) = picture {
            let both = layout::centered(picture, picture.width, 30);
            let mut flow = Flow::new(both);
            connect_four::draw_picture(canvas, flow.take(both.height.saturating_sub(5)));
            mastermind::draw_palette_picture(canvas, flow.free);
        }
    }
}
