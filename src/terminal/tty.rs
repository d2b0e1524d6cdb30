//! The terminal's modes, and drawing on it.

use std::io::{self, Write};
use std::mem;
use std::sync::mpsc::Sender;
use std::time::Instant;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, ScrollUp,
};
use crossterm::{Command, cursor, execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::clipboard::SystemClipboard;
use super::courier::{Courier, Parcel};
use super::graphics::{Answer, Scene, Setup, Surroundings, Survey};
use super::{Event, cells};
use crate::app::App;
use crate::ui::Focus;

/// The size that is assumed for a terminal that reports no size, as a serial line does.
const USUAL_SIZE: Size = Size::new(80, 24);

/// The terminal in full-screen mode. Dropping it restores the modes.
///
/// It keeps its own two frames, because ratatui's `Terminal` insists on the size that is reported.
pub struct Tty {
    shown_frame: Buffer,
    next_frame: Buffer,
    /// Whether the next frame starts from an empty screen.
    needs_clearing: bool,
    captures_mouse: bool,
    clipboard: SystemClipboard,
    survey: Survey,
    /// When the latest round of questions was sent.
    asked_at: Instant,
    /// Tells the reader of the input when each was.
    question_times: Sender<Instant>,
    /// How the shown frame has its pixels, and who writes it. Neither is there for blocks.
    setup: Option<Setup>,
    courier: Option<Courier>,
    events: Sender<Event>,
}

impl Tty {
    pub fn open(events: Sender<Event>, question_times: Sender<Instant>) -> io::Result<Self> {
        // A `--color` flag wins over NO_COLOR, which crossterm would heed by itself.
        crossterm::style::force_color_output(true);
        let mut tty = Self {
            shown_frame: Buffer::default(),
            next_frame: Buffer::default(),
            needs_clearing: true,
            captures_mouse: false,
            clipboard: SystemClipboard::default(),
            survey: Survey::new(Surroundings::detect()),
            asked_at: Instant::now(),
            question_times,
            setup: None,
            courier: None,
            events,
        };
        tty.enter()?;
        Ok(tty)
    }

    /// Sets the modes, whatever they are now.
    pub fn enter(&mut self) -> io::Result<()> {
        // crossterm skips the change if it believes that the terminal is still raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        #[cfg(windows)]
        super::console::start_reports()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, EnableBracketedPaste)?;
        self.clear();
        Ok(())
    }

    /// Undoes each mode even if another fails, as the terminal may be gone.
    pub fn leave(&mut self) {
        self.end_pixels();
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
        #[cfg(windows)]
        let _ = super::console::stop_reports();
        let _ = terminal::disable_raw_mode();
    }

    pub fn size(&self) -> io::Result<Size> {
        let reported = Size::from(terminal::size()?);
        Ok(Size {
            width: if reported.width == 0 { USUAL_SIZE.width } else { reported.width },
            height: if reported.height == 0 { USUAL_SIZE.height } else { reported.height },
        })
    }

    /// Says whether `answer` calls for a new frame.
    pub fn take_answer(&mut self, answer: Answer) -> bool {
        let was_perhaps_hidden = answer == Answer::Focus && self.is_forgetful();
        if was_perhaps_hidden {
            self.clear();
        }
        let is_news = matches!(answer, Answer::Attributes { .. } | Answer::WideSymbols(true));
        self.survey.take(answer);
        is_news || was_perhaps_hidden
    }

    fn is_forgetful(&self) -> bool {
        self.setup.is_some_and(|setup| setup.is_forgetful)
    }

    /// When the questions were sent whose answers are still to come.
    pub fn unanswered_since(&self) -> Option<Instant> {
        self.survey.awaits_answers().then_some(self.asked_at)
    }

    /// Whether the last frame is still on its way.
    pub fn is_busy(&mut self) -> io::Result<bool> {
        self.courier.as_mut().map_or(Ok(false), Courier::is_busy)
    }

    /// Sends what differs from the last frame, in one write, which keeps it from tearing.
    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        self.capture_mouse(app.wants_mouse())?;
        let area = Rect::from(app.size());
        if area != self.shown_frame.area {
            self.survey.note_resize();
            self.shown_frame.resize(area);
            self.next_frame.resize(area);
            self.clear();
        }
        let mut text = self.ask(app).into_bytes();
        self.follow_answers(app);
        let is_new = mem::take(&mut self.needs_clearing);
        self.next_frame.reset();
        let shapes = app.draw(&mut self.next_frame);
        // Screen readers follow the cursor although it is hidden, and the screens draw their own.
        let focus = Focus::take(&mut self.next_frame).unwrap_or_default();
        let focus = cursor::MoveTo(focus.x, focus.y);

        let changes = self.shown_frame.diff_iter(&self.next_frame);
        if is_new && self.is_forgetful() {
            // The images that it drops first are those that have scrolled furthest.
            queue!(text, EnableFocusChange, ScrollUp(area.height))?;
        }
        if is_new {
            queue!(text, Clear(ClearType::All))?;
        }
        cells::write(&mut text, changes, self.survey.has_narrow_symbols())?;
        if let Some((setup, courier)) = self.setup.zip(self.courier.as_mut()) {
            let scene = Scene::new(&self.next_frame, shapes, app.theme());
            courier.send(Parcel::Frame { text, scene, setup, is_new, focus });
        } else {
            queue!(text, focus, cursor::Hide)?;
            self.write(text)?;
        }
        mem::swap(&mut self.shown_frame, &mut self.next_frame);
        Ok(())
    }

    /// The questions that are to go with this frame.
    fn ask(&mut self, app: &App) -> String {
        let Some(questions) = self.survey.questions(app.graphics(), &app.theme()) else {
            return String::new();
        };
        self.asked_at = Instant::now();
        let _ = self.question_times.send(self.asked_at);
        questions
    }

    /// Changes between blocks and pixels, as the answers so far and the player's choice say.
    fn follow_answers(&mut self, app: &mut App) {
        let window = terminal::window_size().ok();
        let cells = window.as_ref().map_or(Size::ZERO, |it| Size::new(it.columns, it.rows));
        let pixels = window.map_or(Size::ZERO, |it| Size::new(it.width, it.height));
        let mut setup = self.survey.setup(app.graphics(), &app.theme(), cells, pixels);
        if setup.is_none() {
            self.end_pixels();
        } else if self.courier.is_none() {
            // Blocks need no thread.
            self.courier = Courier::start(self.events.clone()).ok();
            setup = setup.filter(|_| self.courier.is_some());
        }
        let abilities = self.survey.abilities(setup);
        if setup != self.setup || abilities != app.theme().abilities {
            self.setup = setup;
            app.set_abilities(abilities);
            self.clear();
        }
    }

    fn end_pixels(&mut self) {
        if let Some(courier) = self.courier.take() {
            courier.finish();
            let _ = execute!(io::stdout(), DisableFocusChange);
        }
    }

    /// Has the next frame drawn whole.
    pub fn clear(&mut self) {
        self.shown_frame.reset();
        self.needs_clearing = true;
    }

    /// Asks the terminal too, as in tmux the system's clipboard may be far from the player.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        self.clipboard.copy(text);
        self.write(sequence(CopyToClipboard::to_clipboard_from(text)))
    }

    pub fn ring(&mut self) -> io::Result<()> {
        self.write(b"\x07".into())
    }

    /// Writes `bytes` after any frame that is on its way.
    fn write(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        if let Some(courier) = &mut self.courier {
            courier.send(Parcel::Bytes(bytes));
            return Ok(());
        }
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }

    fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if wanted == self.captures_mouse {
            return Ok(());
        }
        self.captures_mouse = wanted;
        self.write(if wanted {
            sequence(EnableMouseCapture)
        } else {
            sequence(DisableMouseCapture)
        })
    }
}

/// On Windows, executing a command may change the console's modes and send no sequence at all.
fn sequence(command: impl Command) -> Vec<u8> {
    let mut text = String::new();
    command.write_ansi(&mut text).expect("a string takes any text");
    text.into_bytes()
}

impl Drop for Tty {
    fn drop(&mut self) {
        self.leave();
    }
}
