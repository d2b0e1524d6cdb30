//! The settings screen. Each change applies, and is saved, at once.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::form::{Choices, name_field};
use super::{Context, Request, Title, connect_four, mastermind};
use crate::model::{Animation, ColorScheme, Graphics, Model, Name, Settings};
use crate::rules::mastermind::OwnPalette;
use crate::rules::words::listed;
use crate::ui::{Canvas, Field, Flow, Message, TextField, cycled, layout, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SettingsRow {
    Theme,
    Shapes,
    Graphics,
    Animation,
    Mouse,
    Count,
    Warning,
    Palette,
    Bell,
    Name(usize),
}

const ROWS: [SettingsRow; 11] = [
    SettingsRow::Theme,
    SettingsRow::Shapes,
    SettingsRow::Graphics,
    SettingsRow::Animation,
    SettingsRow::Mouse,
    SettingsRow::Count,
    SettingsRow::Warning,
    SettingsRow::Palette,
    SettingsRow::Bell,
    SettingsRow::Name(0),
    SettingsRow::Name(1),
];

/// Leaves room for a space after each comma.
const MOST_PALETTE_CHARS: usize = OwnPalette::MAX_BYTES + 10;

pub struct SettingsForm {
    settings: Settings,
    /// A player with a profile is renamed in the list of players.
    has_profile: bool,
    names: [TextField; 2],
    palette: TextField,
    /// It stands while the text is no palette.
    palette_at_first: Option<OwnPalette>,
}

impl SettingsForm {
    pub fn new(model: &Model) -> Self {
        let settings = &model.settings;
        let names = settings.names.each_ref().map(|name| name_field(name.as_ref()));
        let colors = settings.palette.map(|palette| palette.as_str().replace(',', ", "));
        let palette = TextField::new(&colors.unwrap_or_default(), MOST_PALETTE_CHARS);
        let has_profile = model.roster.current().is_some();
        Self {
            settings: settings.clone(),
            has_profile,
            names,
            palette,
            palette_at_first: settings.palette,
        }
    }
}

impl Choices for SettingsForm {
    type RowId = SettingsRow;

    const DIRECTIONS: &'static str = include_str!("../../assets/directions/settings.txt");
    const BUTTON: Option<&'static str> = None;

    fn title(&self) -> Title {
        Title { name: "Settings", detail: "saved as you change them".into() }
    }

    fn rows(&self) -> Vec<SettingsRow> {
        ROWS.into_iter().filter(|&row| !(self.has_profile && row == SettingsRow::Name(0))).collect()
    }

    fn field(&self, row: SettingsRow) -> Field<'_> {
        let settings = &self.settings;
        let switch = |label: &'static str, is_on: bool, note: &str| {
            Field::choice(label, if is_on { "On" } else { "Off" }, note)
        };
        match row {
            SettingsRow::Theme => {
                let note =
                    "High contrast has stronger colors. Color-blind has safe colors, and shapes.";
                Field::choice("Theme", text::capitalized(settings.theme), note)
            }
            SettingsRow::Shapes => switch(
                "Disc shapes",
                settings.disc_shapes,
                "Yellow discs are rings, so color is not needed to tell them.",
            ),
            SettingsRow::Graphics => {
                let (name, note) = match settings.graphics {
                    Graphics::Auto => {
                        ("Auto", "Real pixels if the terminal has them, or else blocks.")
                    }
                    Graphics::Kitty => ("kitty", "Real pixels, as kitty and Ghostty take them."),
                    Graphics::Sixel => {
                        ("Sixel", "Real pixels, as foot, xterm and Windows Terminal take them.")
                    }
                    Graphics::Iterm2 => ("iTerm2", "Real pixels, as iTerm2 and WezTerm take them."),
                    Graphics::Off => ("Off", "Boards are drawn in blocks."),
                };
                Field::choice("Graphics", name, note)
            }
            SettingsRow::Animation => Field::choice(
                "Animation",
                text::capitalized(settings.animation),
                "How fast discs fall and answers appear.",
            ),
            SettingsRow::Mouse => switch(
                "Mouse",
                settings.mouse,
                "With the mouse off, the terminal can select text as usual.",
            ),
            SettingsRow::Count => switch(
                "Code count",
                settings.show_count,
                "Mastermind shows how many codes are still possible.",
            ),
            SettingsRow::Warning => switch(
                "Clue warning",
                settings.warn_contradictions,
                "Mastermind says when a guess contradicts an earlier clue. You may still play it.",
            ),
            SettingsRow::Palette => {
                let note = match OwnPalette::optional(self.palette.text()) {
                    Ok(Some(palette)) => format!("Saved: {}.", listed(palette.names(), "and")),
                    Ok(None) => {
                        "Those of your own Mastermind set: pink, black, white, …".to_owned()
                    }
                    Err(cause) => format!("Not saved yet: {cause}."),
                };
                Field::text("My colors", &self.palette, "the usual", &note)
            }
            SettingsRow::Bell => switch(
                "Bell",
                settings.bell,
                "Online, the terminal's bell rings when it is your turn.",
            ),
            SettingsRow::Name(0) => Field::text(
                "Your name",
                &self.names[0],
                "none",
                "Offered when you set up a game. To share pegfall, press Ctrl-P in the menu.",
            ),
            SettingsRow::Name(_) => Field::text(
                "Second name",
                &self.names[1],
                "none",
                "Offered for the second of two players.",
            ),
        }
    }

    fn change(&mut self, row: SettingsRow, step: isize) -> Result<(), Message> {
        let settings = &mut self.settings;
        match row {
            SettingsRow::Theme => {
                settings.theme = *cycled(ColorScheme::VARIANTS, &settings.theme, step)
            }
            SettingsRow::Shapes => settings.disc_shapes = !settings.disc_shapes,
            SettingsRow::Graphics => {
                settings.graphics = *cycled(Graphics::VARIANTS, &settings.graphics, step)
            }
            SettingsRow::Animation => {
                settings.animation = *cycled(Animation::VARIANTS, &settings.animation, step)
            }
            SettingsRow::Mouse => settings.mouse = !settings.mouse,
            SettingsRow::Count => settings.show_count = !settings.show_count,
            SettingsRow::Warning => settings.warn_contradictions = !settings.warn_contradictions,
            SettingsRow::Bell => settings.bell = !settings.bell,
            SettingsRow::Palette | SettingsRow::Name(_) => {}
        }
        Ok(())
    }

    fn text_mut(&mut self, row: SettingsRow) -> Option<&mut TextField> {
        match row {
            SettingsRow::Name(place) => Some(&mut self.names[place]),
            SettingsRow::Palette => Some(&mut self.palette),
            _ => None,
        }
    }

    fn changed(&mut self, cx: &mut Context) -> Result<(), Message> {
        for (name, typed) in self.settings.names.iter_mut().zip(&self.names) {
            *name = Name::optional(typed.text())?;
        }
        let palette = OwnPalette::optional(self.palette.text());
        self.settings.palette = palette.unwrap_or(self.palette_at_first);
        cx.request(Request::SaveSettings(self.settings.clone()));
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        let mut flow = Flow::new(layout::centered(area, area.width, 30));
        connect_four::draw_picture(canvas, flow.take(flow.free.height.saturating_sub(5)));
        mastermind::draw_palette_picture(canvas, flow.free, self.settings.palette);
    }
}
