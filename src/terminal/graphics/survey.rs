//! Asks the terminal what it can do, and decides how boards are drawn. Nothing waits for an answer.
//!
//! There are two rounds. The first has only control sequences, which every terminal swallows. The
//! second has strings, which the Linux console, Termux and others print, so it goes only to a
//! terminal whose answers to the first show that it is of a newer kind. Each round ends with the
//! question that all of them answer.

use std::env;

use ratatui::layout::Size;

use super::{Protocol, Setup};
use crate::model::Graphics;
use crate::ui::{Abilities, Theme};

/// Where a symbol of ambiguous width leaves the cursor. On the first row the answer would look like
/// F3. The screen has to be cleared afterwards.
const ASK_WIDTH: &str = "\x1b[2;1H▄\x1b[6n";
const ASK_NAME: &str = "\x1b[>0q";
/// The size of a cell, and that of all cells.
const ASK_SIZES: &str = "\x1b[16t\x1b[14t";
const ASK_KITTY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const ASK_BACKGROUND: &str = "\x1b]11;?\x1b\\";
const ASK_COLORS: &str = "\x1b[?1;1;0S";
const ASK_ATTRIBUTES: &str = "\x1b[c";

/// That of a VT340, which Windows Terminal also has for sixel, whatever its font.
const USUAL_CELL: Size = Size::new(10, 20);
/// With fewer colors, blocks look better.
const FEWEST_COLORS: u16 = 64;
const MOST_COLORS: u16 = 256;
/// They stand between the program and the real terminal, and lose or misplace pictures.
const MULTIPLEXERS: [&str; 3] = ["tmux", "screen", "zellij"];
/// These know several protocols, and iTerm2's best.
const ITERM2_TERMINALS: [&str; 2] = ["iterm2", "wezterm"];

/// What the terminal has said of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    WideSymbols(bool),
    /// In lowercase, with its version.
    Name(String),
    /// In pixels.
    CellSize(Size),
    /// In pixels.
    ScreenSize(Size),
    Kitty {
        is_ok: bool,
    },
    Background([u8; 3]),
    Colors(u16),
    /// Its window has come to the front.
    Focus,
    /// The last of a round.
    Attributes {
        has_sixel: bool,
    },
}

/// What the environment says of the terminal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings {
    /// It shows no pixels, or none that can be trusted.
    pub is_doubtful: bool,
    /// `TERM` names a terminal that has kitty's protocol.
    pub suggests_kitty: bool,
    /// Pixels have never been tried on the console of Windows, so it is asked nothing.
    pub is_mute: bool,
    pub only_halves: bool,
}

impl Surroundings {
    pub fn detect() -> Self {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let term = env::var("TERM").unwrap_or_default();
        let is_multiplexed = ["TMUX", "STY", "ZELLIJ"].into_iter().any(is_set)
            || MULTIPLEXERS.iter().any(|name| term.starts_with(name));
        Self {
            is_doubtful: is_multiplexed || term.starts_with("linux"),
            suggests_kitty: term.contains("kitty") || term.contains("ghostty"),
            is_mute: cfg!(windows),
            // The old console's fonts have no more.
            only_halves: cfg!(windows) && !is_set("WT_SESSION") && !is_set("TERM_PROGRAM"),
        }
    }
}

/// How far the questions about pixels are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Unasked,
    FirstRound,
    SecondRound,
    Done,
}

#[derive(Debug, Default)]
pub struct Survey {
    surroundings: Surroundings,
    stage: Stage,
    has_begun: bool,
    has_resized: bool,
    open_rounds: usize,
    wide_symbols: Option<bool>,
    name: Option<String>,
    cell: Option<Size>,
    screen: Option<Size>,
    has_kitty: bool,
    has_sixel: bool,
    background: Option<[u8; 3]>,
    colors: Option<u16>,
}

impl Survey {
    pub fn new(surroundings: Surroundings) -> Self {
        Self { surroundings, ..Self::default() }
    }

    /// The round of questions that is due, if any. Call it before each frame.
    pub fn questions(&mut self, choice: Graphics, theme: &Theme) -> Option<String> {
        if self.surroundings.is_mute || theme.ascii {
            return None;
        }
        let mut questions = Vec::new();
        if !std::mem::replace(&mut self.has_begun, true) {
            questions.push(ASK_WIDTH);
        }
        match self.stage {
            _ if !self.may_have_pixels(choice, theme) || self.open_rounds > 0 => {}
            Stage::Unasked => {
                self.has_resized = false;
                questions.extend([ASK_NAME, ASK_SIZES]);
                self.stage = Stage::FirstRound;
            }
            Stage::FirstRound => {
                let is_new =
                    self.name.is_some() || self.cell.is_some() || self.surroundings.suggests_kitty;
                if !self.is_multiplexer() {
                    questions.extend((is_new && choice == Graphics::Auto).then_some(ASK_KITTY));
                    questions
                        .extend([ASK_BACKGROUND, ASK_COLORS].iter().filter(|_| self.has_sixel));
                }
                self.stage = if questions.is_empty() { Stage::Done } else { Stage::SecondRound };
            }
            // A new size of font comes as a new size of the terminal.
            Stage::Done
                if std::mem::take(&mut self.has_resized) && self.protocol(choice).is_some() =>
            {
                questions.push(ASK_SIZES);
            }
            Stage::SecondRound | Stage::Done => {}
        }
        if questions.is_empty() {
            return None;
        }
        self.open_rounds += 1;
        Some(questions.concat() + ASK_ATTRIBUTES)
    }

    /// An answer that nobody asked for is ignored.
    pub fn take(&mut self, answer: Answer) {
        if self.open_rounds == 0 {
            return;
        }
        match answer {
            Answer::WideSymbols(are_wide) => self.wide_symbols = Some(are_wide),
            Answer::Name(name) => self.name = Some(name),
            Answer::CellSize(size) => self.cell = Some(size).filter(is_plausible),
            Answer::ScreenSize(size) => self.screen = Some(size),
            Answer::Kitty { is_ok } => self.has_kitty = is_ok,
            Answer::Background(color) => self.background = Some(color),
            Answer::Colors(count) => self.colors = Some(count),
            Answer::Focus => {}
            Answer::Attributes { has_sixel } => {
                self.has_sixel = has_sixel;
                self.open_rounds -= 1;
                if self.stage == Stage::SecondRound {
                    self.stage = Stage::Done;
                }
            }
        }
    }

    pub fn note_resize(&mut self) {
        self.has_resized = true;
    }

    pub fn awaits_answers(&self) -> bool {
        self.open_rounds > 0
    }

    /// Whether the terminal has shown that no symbol takes two cells.
    pub fn has_narrow_symbols(&self) -> bool {
        self.wide_symbols == Some(false)
    }

    pub fn abilities(&self, setup: Option<Setup>) -> Abilities {
        Abilities {
            pixels: setup.is_some(),
            wide_symbols: self.wide_symbols == Some(true),
            only_halves: self.surroundings.only_halves,
        }
    }

    /// How pixels are sent, or `None` for blocks. `pixels` is the size that the system reports for
    /// all the `cells`, which is often zero.
    pub fn setup(
        &self,
        choice: Graphics,
        theme: &Theme,
        cells: Size,
        pixels: Size,
    ) -> Option<Setup> {
        let protocol = self.protocol(choice).filter(|_| self.may_have_pixels(choice, theme))?;
        let per_cell = |all: Size| {
            let cell = Size::new(
                all.width.checked_div(cells.width)?,
                all.height.checked_div(cells.height)?,
            );
            Some(cell).filter(is_plausible)
        };
        // Sixel must match the cells exactly, and the system's figure may include a margin. The
        // others are scaled to their cells, and an answer may be in points, of several pixels each.
        let cell = match protocol {
            Protocol::Sixel => self.cell.or(per_cell(pixels)),
            Protocol::Kitty | Protocol::Iterm2 => per_cell(pixels).or(self.cell),
        };
        let cell = cell.or(self.screen.and_then(per_cell));
        if cell.is_none() && protocol == Protocol::Sixel && choice == Graphics::Auto {
            return None;
        }
        let is_sixel = protocol == Protocol::Sixel;
        Some(Setup {
            protocol,
            cell: cell.unwrap_or(USUAL_CELL),
            is_forgetful: is_sixel && self.is_named(&["xterm("]),
            background: self.background.filter(|_| is_sixel),
            colors: self
                .colors
                .filter(|_| is_sixel)
                .map_or(MOST_COLORS, |it| it.clamp(2, MOST_COLORS)),
        })
    }

    fn may_have_pixels(&self, choice: Graphics, theme: &Theme) -> bool {
        let is_wanted = match choice {
            Graphics::Off => false,
            Graphics::Auto => !self.surroundings.is_doubtful,
            Graphics::Kitty | Graphics::Sixel | Graphics::Iterm2 => true,
        };
        is_wanted && theme.has_color() && !theme.ascii
    }

    fn is_named(&self, names: &[&str]) -> bool {
        self.name.as_ref().is_some_and(|name| names.iter().any(|it| name.starts_with(it)))
    }

    fn is_multiplexer(&self) -> bool {
        self.is_named(&MULTIPLEXERS)
    }

    fn protocol(&self, choice: Graphics) -> Option<Protocol> {
        let has_colors = self.colors.is_none_or(|count| count >= FEWEST_COLORS);
        match choice {
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(Protocol::Sixel),
            Graphics::Iterm2 => Some(Protocol::Iterm2),
            Graphics::Off => None,
            Graphics::Auto if self.stage != Stage::Done || self.is_multiplexer() => None,
            Graphics::Auto if self.is_named(&ITERM2_TERMINALS) => Some(Protocol::Iterm2),
            Graphics::Auto if self.has_kitty => Some(Protocol::Kitty),
            Graphics::Auto => (self.has_sixel && has_colors).then_some(Protocol::Sixel),
        }
    }
}

/// Whether a cell of this size is no slip, and can hold a picture.
fn is_plausible(cell: &Size) -> bool {
    (4..=64).contains(&cell.width) && (cell.width..=4 * cell.width).contains(&cell.height)
}
