//! Colors by role, for whatever the terminal can show.

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use unicode_width::UnicodeWidthChar;

pub use super::palette::Role;

use super::palette;
use crate::model::ColorScheme;

/// How many colors the terminal shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColorDepth {
    None,
    /// The 16 basic colors for text, but only the darker eight for backgrounds.
    LinuxConsole,
    Ansi16,
    Ansi256,
    #[default]
    TrueColor,
}

/// What is known of the terminal, besides its colors. The default is the usual one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// It is sent real pixels.
    pub pixels: bool,
    /// Characters of ambiguous width, such as `●` and `▄`, take two cells.
    pub wide_symbols: bool,
    /// Its font has no blocks but halves.
    pub only_halves: bool,
}

impl Abilities {
    /// Whether some terminals give `symbol` two cells. Letters are left out, as they have no stand-in.
    pub fn may_be_wide(symbol: char) -> bool {
        symbol.width() != symbol.width_cjk() && !symbol.is_alphabetic()
    }
}

/// Everything that decides how things are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    pub depth: ColorDepth,
    pub scheme: ColorScheme,
    pub ascii: bool,
    /// Whether the player asked for discs of different shapes.
    pub wants_shapes: bool,
    pub abilities: Abilities,
}

impl Theme {
    pub fn has_color(&self) -> bool {
        self.depth != ColorDepth::None
    }

    /// Whether yellow discs are rings.
    pub fn has_shapes(&self) -> bool {
        self.wants_shapes || !self.has_color() || self.scheme == ColorScheme::ColorBlind
    }

    pub fn has_pixels(&self) -> bool {
        self.abilities.pixels
    }

    /// Whether pieces can be made of block characters, most of which are of ambiguous width.
    pub fn has_blocks(&self) -> bool {
        !self.ascii && !self.abilities.wide_symbols
    }

    /// Whether there are quadrants and eighths, besides halves.
    pub fn has_fine_blocks(&self) -> bool {
        self.has_blocks() && self.depth != ColorDepth::LinuxConsole && !self.abilities.only_halves
    }

    /// The color of `role` in real pixels, which have every color at any depth.
    pub fn rgb(&self, role: Role) -> [u8; 3] {
        let [_, red, green, blue] = palette::shade(self.scheme, role).rgb.to_be_bytes();
        [red, green, blue]
    }

    pub fn color(&self, role: Role) -> Color {
        let shade = palette::shade(self.scheme, role);
        match self.depth {
            // Under NO_COLOR, crossterm turns any other color into a reset that clears bold too.
            ColorDepth::None => Color::Reset,
            // The bright blue would be the same background as the rest of the board.
            ColorDepth::LinuxConsole if role == Role::BoardLit => Color::Cyan,
            ColorDepth::LinuxConsole | ColorDepth::Ansi16 => shade.ansi,
            ColorDepth::Ansi256 => Color::Indexed(shade.indexed),
            ColorDepth::TrueColor => Color::from_u32(shade.rgb),
        }
    }

    /// Whether a cell's background can have this color.
    pub fn has_background(&self, color: Color) -> bool {
        use Color::{Black, Blue, Cyan, Gray, Green, Magenta, Red, Reset, Yellow};
        self.depth != ColorDepth::LinuxConsole
            || matches!(color, Reset | Black | Red | Green | Yellow | Blue | Magenta | Cyan | Gray)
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
        let bold = Style::new().add_modifier(Modifier::BOLD).remove_modifier(Modifier::DIM);
        let block = self.color(role);
        match self.depth {
            ColorDepth::None => bold.add_modifier(Modifier::REVERSED),
            // The block is shown in its darker shade, on which black is hard to read.
            _ if !self.has_background(block) => bold.fg(Color::White).bg(block),
            // Many terminals show bold black as gray.
            ColorDepth::LinuxConsole | ColorDepth::Ansi16 => self.ink(Role::PegLetter).bg(block),
            _ => bold.fg(self.color(Role::PegLetter)).bg(block),
        }
    }

    /// `words` on such a block, with a space on either side.
    pub fn label(&self, role: Role, words: impl Display) -> Span<'static> {
        Span::styled(format!(" {words} "), self.badge(role))
    }

    /// Text of the second rank.
    pub fn faint(&self) -> Style {
        match self.scheme {
            ColorScheme::HighContrast => Style::new(),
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

/// Screens draw with Unicode. For `--ascii` the finished frame is translated here, so that no
/// screen can let a stray glyph through.
pub fn reduce_to_ascii(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let first = cell.symbol().chars().next().unwrap_or(' ');
        cell.set_char(stand_in(first));
    }
}

/// Where symbols of ambiguous width take two cells, each would push the rest of its row aside.
pub fn reduce_to_narrow(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Ok(symbol) = cell.symbol().parse::<char>()
            && Abilities::may_be_wide(symbol)
        {
            cell.set_char(match symbol {
                '●' => '◉',
                '○' => '◦',
                '·' | '•' => '∙',
                _ => stand_in(symbol),
            });
        }
    }
}

fn stand_in(glyph: char) -> char {
    match glyph {
        _ if glyph.is_ascii() => glyph,
        '←' | '◂' | '‹' => '<',
        '→' | '▸' | '›' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' => 'v',
        '●' | '•' | '◆' | '★' => '*',
        '○' | '◇' => 'o',
        '×' | '✗' => 'x',
        '✓' | '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' | '╭' | '╮' | '╰' | '╯' => {
            '+'
        }
        '─' | '━' | '–' | '—' | '−' => '-',
        '═' => '=',
        '│' | '┃' | '▏' | '║' => '|',
        '╱' => '/',
        '╲' => '\\',
        '·' | '…' | '░' => '.',
        '≈' => '~',
        '▀' => '"',
        '▁' | '▂' | '▃' => '_',
        '▄' | '▅' | '▆' => 'm',
        '▇' | '█' | '▌' | '▐' | '■' => '#',
        _ => '?',
    }
}
