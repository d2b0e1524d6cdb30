//! The terminal's modes, and drawing on it.

use std::io::{self, BufWriter, Stdout};
use std::mem;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::{environment, sixteen_colors};
use crate::app::App;
use crate::ui::ColorDepth;

/// Large enough for a whole frame to leave in one write, which keeps it from tearing.
const FRAME_BYTES: usize = 1 << 16;
/// Taken for a terminal that reports no size, as a serial line does.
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
        if environment::is_linux_console() {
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
            sixteen_colors::write(&mut self.backend, changes)?;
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
