//! The terminal's modes, and drawing on it.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};

use crate::app::App;
use crate::ui::ColorDepth;

/// The buffer is large enough for a whole frame to leave in one write, which keeps it from tearing.
const FRAME_BYTES: usize = 1 << 16;
/// The size that is assumed for a terminal that reports no size, as a serial line does.
const USUAL_SIZE: Size = Size::new(80, 24);

/// The terminal in full-screen mode. Dropping it restores the modes.
///
/// It keeps its own two frames, because ratatui's `Terminal` insists on the size that is reported.
pub struct Tty {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    depth: ColorDepth,
    shown_frame: Buffer,
    next_frame: Buffer,
    captures_mouse: bool,
}

impl Tty {
    pub fn open(depth: ColorDepth) -> io::Result<Self> {
        // A `--color` flag wins over NO_COLOR, which crossterm would heed by itself.
        crossterm::style::force_color_output(true);
        let mut tty = Self {
            backend: CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout())),
            depth,
            shown_frame: Buffer::default(),
            next_frame: Buffer::default(),
            captures_mouse: false,
        };
        tty.enter()?;
        Ok(tty)
    }

    /// Sets the modes, whatever they are now.
    pub fn enter(&mut self) -> io::Result<()> {
        // crossterm skips the change if it believes that the terminal is still raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        // The old Windows console has no paste mode, and plays well without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.clear()
    }

    /// Undoes each mode even if another fails, as the terminal may be gone.
    pub fn leave(&mut self) {
        let _ = self.capture_mouse(false);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        // The Linux console has no alternate screen, so what was drawn would stay.
        if super::is_linux_console() {
            let _ = execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0));
        }
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, cursor::Show);
        #[cfg(unix)]
        {
            // A shell that has taken the terminal back has set modes of its own.
            if !super::signals::is_in_foreground() {
                return;
            }
            // SAFETY: `tcflush` takes no pointers. It keeps mouse reports away from the prompt.
            unsafe { libc::tcflush(libc::STDIN_FILENO, libc::TCIFLUSH) };
        }
        let _ = terminal::disable_raw_mode();
    }

    pub fn size(&self) -> io::Result<Size> {
        let reported = self.backend.size()?;
        Ok(Size {
            width: if reported.width == 0 { USUAL_SIZE.width } else { reported.width },
            height: if reported.height == 0 { USUAL_SIZE.height } else { reported.height },
        })
    }

    /// Sends the cells that differ from the last frame.
    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        self.capture_mouse(app.wants_mouse())?;
        let area = Rect::from(app.size());
        if area != self.shown_frame.area {
            self.shown_frame.resize(area);
            self.next_frame.resize(area);
            self.clear()?;
        }
        self.next_frame.reset();
        app.draw(&mut self.next_frame);

        let changes = self.shown_frame.diff_iter(&self.next_frame);
        // The old Windows console takes no sequences, and crossterm has another way to color it.
        if cfg!(unix) && matches!(self.depth, ColorDepth::Ansi16 | ColorDepth::LinuxConsole) {
            write_in_16_colors(&mut self.backend, changes)?;
        } else {
            self.backend.draw(changes)?;
        }
        mem::swap(&mut self.shown_frame, &mut self.next_frame);
        execute!(self.backend, cursor::Hide)
    }

    /// Empties the screen, so that the next frame is drawn whole.
    pub fn clear(&mut self) -> io::Result<()> {
        self.shown_frame.reset();
        execute!(io::stdout(), Clear(ClearType::All))
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        match execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)) {
            Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
            result => result,
        }
    }

    pub fn ring(&mut self) -> io::Result<()> {
        execute!(io::stdout(), Print('\x07'))
    }

    fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if wanted == self.captures_mouse {
            return Ok(());
        }
        self.captures_mouse = wanted;
        if wanted {
            execute!(io::stdout(), EnableMouseCapture)
        } else {
            execute!(io::stdout(), DisableMouseCapture)
        }
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.leave();
    }
}

const MODIFIER_CODES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// Writes each cell at its column and row, in the sequences of a 16-color terminal. crossterm sends
/// even those colors as `38;5;N`, which only a terminal with 256 is sure to know.
fn write_in_16_colors<'a>(
    out: &mut impl Write,
    cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
) -> io::Result<()> {
    let mut next_place = None;
    let mut style = None;
    for (x, y, cell) in cells {
        if next_place != Some((x, y)) {
            write!(out, "{}", cursor::MoveTo(x, y))?;
        }
        if style != Some(cell.style()) {
            write_style(out, cell)?;
            style = Some(cell.style());
        }
        out.write_all(cell.symbol().as_bytes())?;
        next_place = Some((x + 1, y));
    }
    write!(out, "\x1b[0m")
}

/// Starts from a reset, as on the Linux console a bright color makes all later ones bright too.
fn write_style(out: &mut impl Write, cell: &Cell) -> io::Result<()> {
    write!(out, "\x1b[0")?;
    for (modifier, code) in MODIFIER_CODES {
        if cell.modifier.contains(modifier) {
            write!(out, ";{code}")?;
        }
    }
    write!(out, ";{};{}m", text_code(cell.fg), text_code(cell.bg) + 10)
}

/// The code for text in `color`. The code for a background is 10 more.
fn text_code(color: Color) -> u8 {
    match color {
        Color::Black => 30,
        Color::Red => 31,
        Color::Green => 32,
        Color::Yellow => 33,
        Color::Blue => 34,
        Color::Magenta => 35,
        Color::Cyan => 36,
        Color::Gray => 37,
        Color::DarkGray => 90,
        Color::LightRed => 91,
        Color::LightGreen => 92,
        Color::LightYellow => 93,
        Color::LightBlue => 94,
        Color::LightMagenta => 95,
        Color::LightCyan => 96,
        Color::White => 97,
        Color::Reset | Color::Indexed(_) | Color::Rgb(..) => 39,
    }
}
