//! Colors by role, for whatever the terminal can show.

use ratatui::style::{Color, Modifier, Style};

use super::palette;
use crate::rules::connect_four::Player;
use crate::rules::mastermind;

/// How many colors the terminal shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum ColorDepth {
    None,
    Ansi16,
    Ansi256,
    #[default]
    TrueColor,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Classic,
    HighContrast,
    ColorBlind,
}

/// What a color is for. Colors for text are mid-tones that read on dark and light backgrounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Text: keys, cursors and whatever is selected.
    Accent,
    /// Text: wins and good moves.
    Good,
    /// Text: warnings and inaccuracies.
    Caution,
    /// Text: losses and refusals.
    Bad,
    /// Draws, and the empty parts of charts.
    Neutral,
    /// Text in a player's color.
    PlayerText(Player),
    Disc(Player),
    Board,
    /// The column under the cursor.
    BoardLit,
    /// A full column.
    BoardDimmed,
    Hole,
    /// The column under the cursor, on a board of text.
    HoleLit,
    /// Marks on discs.
    Mark,
    Peg(mastermind::Color),
    /// The letter on a peg, and any other text on a bright ground.
    PegLetter,
    /// The feedback peg for a perfect match.
    Perfect,
    /// The ground of the Mastermind board.
    Tray,
    /// The row in use.
    TrayLit,
    TrayText,
    TrayFaint,
    /// An empty slot.
    Socket,
    /// What hides a secret peg.
    Cover,
}

/// Everything that decides how things are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    pub depth: ColorDepth,
    pub palette: Palette,
    pub ascii: bool,
    /// Whether the player asked for discs of different shapes.
    pub wants_shapes: bool,
}

impl Theme {
    pub fn has_color(&self) -> bool {
        self.depth != ColorDepth::None
    }

    /// Whether yellow discs are rings.
    pub fn has_shapes(&self) -> bool {
        self.wants_shapes || !self.has_color() || self.palette == Palette::ColorBlind
    }

    pub fn color(&self, role: Role) -> Color {
        let shade = palette::shade(self.palette, role);
        match self.depth {
            // Under NO_COLOR, crossterm turns any other color into a reset that clears bold too.
            ColorDepth::None => Color::Reset,
            ColorDepth::Ansi16 => shade.ansi,
            ColorDepth::Ansi256 => Color::Indexed(shade.indexed),
            ColorDepth::TrueColor => Color::from_u32(shade.rgb),
        }
    }

    /// Text in the color of `role`.
    pub fn ink(&self, role: Role) -> Style {
        Style::new().fg(self.color(role))
    }

    /// Bold text in the color of `role`.
    pub fn strong(&self, role: Role) -> Style {
        self.ink(role).add_modifier(Modifier::BOLD)
    }

    /// Bold text on a block of the color of `role`.
    pub fn badge(&self, role: Role) -> Style {
        let style = Style::new().add_modifier(Modifier::BOLD).remove_modifier(Modifier::DIM);
        match self.depth {
            ColorDepth::None => style.add_modifier(Modifier::REVERSED),
            // Many terminals show bold black as gray.
            ColorDepth::Ansi16 => self.ink(Role::PegLetter).bg(self.color(role)),
            _ => style.fg(self.color(Role::PegLetter)).bg(self.color(role)),
        }
    }

    /// Text of the second rank.
    pub fn faint(&self) -> Style {
        match self.palette {
            Palette::HighContrast => Style::new(),
            _ => Style::new().add_modifier(Modifier::DIM),
        }
    }
}

/// `over` laid on `under` with an opacity from 0 to 1. Colors that cannot be mixed snap to the nearer.
pub fn blend(under: Color, over: Color, opacity: f32) -> Color {
    match (under, over) {
        (Color::Rgb(r0, g0, b0), Color::Rgb(r1, g1, b1)) => {
            let mix = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * opacity) as u8;
            Color::Rgb(mix(r0, r1), mix(g0, g1), mix(b0, b1))
        }
        _ if opacity >= 0.5 => over,
        _ => under,
    }
}
