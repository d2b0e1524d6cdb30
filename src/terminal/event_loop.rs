//! Draws, waits for something to happen, hands it to the application, and draws again.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

#[cfg(unix)]
use super::signals;
use super::tty::Tty;
use super::{Event, clock};
use crate::app::{App, Input, Now, TerminalRequest};

/// A flood of events is drawn at least this often.
const LONGEST_BATCH: Duration = Duration::from_millis(12);
/// How long after a question the end is put off for its answer.
const LONGEST_ANSWER: Duration = Duration::from_millis(250);

/// Why the loop ended.
pub enum Exit {
    Quit,
    #[cfg(unix)]
    Signal(i32),
    /// Another thread panicked, with this message.
    Panic(String),
}

pub fn now_since(launched: Instant) -> Now {
    Now { since_launch: launched.elapsed(), clock: clock() }
}

pub struct EventLoop<'a> {
    app: &'a mut App,
    tty: &'a mut Tty,
    launched: Instant,
    needs_frame: bool,
    exit: Option<Exit>,
}

impl<'a> EventLoop<'a> {
    pub fn new(app: &'a mut App, tty: &'a mut Tty, launched: Instant) -> Self {
        Self { app, tty, launched, needs_frame: true, exit: None }
    }

    pub fn run(mut self, events: &Receiver<Event>) -> io::Result<Exit> {
        loop {
            if !self.tty.is_busy()? && self.needs_frame {
                self.tty.draw(self.app)?;
                self.needs_frame = false;
            }
            let frame_due = self.app.next_change();
            let mut next = match frame_due {
                Some(due) => events.recv_timeout(due.saturating_sub(self.launched.elapsed())).ok(),
                None => events.recv().ok(),
            };
            // Events that are already waiting share one frame.
            let batch_start = Instant::now();
            while let Some(event) = next {
                self.handle(event)?;
                self.carry_out_requests()?;
                if let Some(exit) = self.exit {
                    wait_for_answers(self.tty, events);
                    return Ok(exit);
                }
                if batch_start.elapsed() >= LONGEST_BATCH {
                    break;
                }
                next = events.try_recv().ok();
            }
            if frame_due.is_some_and(|due| due <= self.launched.elapsed()) {
                self.tick();
                // A key that was held back may have acted only now.
                self.carry_out_requests()?;
                if let Some(exit) = self.exit {
                    return Ok(exit);
                }
            }
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Input(input) => {
                // The signal of a resize can come after a key that was pressed at the new size.
                self.follow_size()?;
                self.pass_to_app(input);
            }
            Event::InputEnded(result) => {
                result?;
                self.exit = Some(Exit::Quit);
            }
            Event::Answer(answer) => self.needs_frame |= self.tty.take_answer(answer),
            // A frame that had to wait shows things as they are now.
            Event::Written if self.needs_frame => self.tick(),
            Event::Written => {}
            Event::Resized => self.follow_size()?,
            Event::Wake => self.tick(),
            Event::Panic(message) => self.exit = Some(Exit::Panic(message)),
            #[cfg(unix)]
            Event::Terminate(signal) => self.exit = Some(Exit::Signal(signal)),
            #[cfg(unix)]
            Event::Suspend => self.suspend()?,
            #[cfg(unix)]
            Event::Continued => {
                if !signals::is_in_foreground() {
                    self.hand_back_terminal();
                    signals::wait_for_foreground();
                }
                self.resume()?;
            }
        }
        Ok(())
    }

    fn carry_out_requests(&mut self) -> io::Result<()> {
        while let Some(request) = self.app.next_terminal_request() {
            match request {
                TerminalRequest::Quit => self.exit = Some(Exit::Quit),
                #[cfg(unix)]
                TerminalRequest::Suspend => self.suspend()?,
                #[cfg(not(unix))]
                TerminalRequest::Suspend => {}
                TerminalRequest::Redraw => {
                    self.tty.clear();
                    self.needs_frame = true;
                }
                TerminalRequest::Bell => self.tty.ring()?,
                TerminalRequest::Copy(text) => self.tty.copy(&text)?,
            }
        }
        Ok(())
    }

    fn pass_to_app(&mut self, input: Input) {
        self.needs_frame |= self.app.handle(input, now_since(self.launched));
    }

    fn tick(&mut self) {
        self.app.tick(now_since(self.launched));
        self.needs_frame = true;
    }

    fn follow_size(&mut self) -> io::Result<()> {
        let size = self.tty.size()?;
        if size != self.app.size() {
            self.pass_to_app(Input::Resize(size));
        }
        Ok(())
    }
}

/// An answer that came after the end would be typed at the shell's prompt.
fn wait_for_answers(tty: &mut Tty, events: &Receiver<Event>) {
    while let Some(asked_at) = tty.unanswered_since() {
        let time_left = LONGEST_ANSWER.checked_sub(asked_at.elapsed());
        match time_left.and_then(|time| events.recv_timeout(time).ok()) {
            Some(Event::Answer(answer)) => _ = tty.take_answer(answer),
            Some(Event::InputEnded(_)) | None => return,
            Some(_) => {}
        }
    }
}

/// Ctrl-Z, `bg` and `fg`.
#[cfg(unix)]
impl EventLoop<'_> {
    fn suspend(&mut self) -> io::Result<()> {
        self.hand_back_terminal();
        signals::stop_job();
        self.resume()
    }

    /// Saves first, as a stopped job may be killed without running again.
    fn hand_back_terminal(&mut self) {
        self.app.flush();
        self.tty.leave();
    }

    /// The shell may have changed the terminal's modes, and a stopped process hears of no resize.
    fn resume(&mut self) -> io::Result<()> {
        self.tty.enter()?;
        self.needs_frame = true;
        self.follow_size()
    }
}
