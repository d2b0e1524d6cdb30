//! The terminal's modes, and drawing on it.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use crate::app::App;

/// Large enough for a whole frame to leave in one write, which keeps it from tearing.
const FRAME_BYTES: usize = 1 << 16;

/// The terminal in full-screen mode. Dropping it restores the modes.
pub struct Tty {
    /// Never dropped: its `Drop` reports failure with `eprintln!`, which panics after a hangup.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    captures_mouse: bool,
}

impl Tty {
    pub fn enter() -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let mut tty =
            Self { terminal: ManuallyDrop::new(Terminal::new(backend)?), captures_mouse: false };
        tty.enter_again()?;
        Ok(tty)
    }

    pub fn enter_again(&mut self) -> io::Result<()> {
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
        if std::env::var_os("TERM").is_some_and(|name| name == "linux") {
            let _ = execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0));
        }
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, cursor::Show);
        #[cfg(unix)]
        // SAFETY: `tcflush` takes no pointers. It drops mouse reports that would land at the prompt.
        unsafe {
            libc::tcflush(libc::STDIN_FILENO, libc::TCIFLUSH);
        }
        let _ = terminal::disable_raw_mode();
    }

    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        self.capture_mouse(app.wants_mouse())?;
        self.terminal.draw(|frame| app.draw(frame.buffer_mut())).map(drop)
    }

    /// Has the next frame drawn whole. `Terminal::clear` would wait for the cursor's position,
    /// and the input thread holds the reader that the answer comes through.
    pub fn clear(&mut self) -> io::Result<()> {
        self.terminal.swap_buffers();
        execute!(io::stdout(), Clear(ClearType::All))
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        match execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text)) {
            Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
            result => result,
        }
    }

    fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.captures_mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.leave();
    }
}
