//! Keys, clicks, pastes and resizes, on their way to the shown screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::{App, Now, TerminalRequest, fits};
use crate::ui::{Gesture, Input, Key};

impl App {
    /// Takes one input, and says whether the screen may have changed.
    pub fn handle(&mut self, input: Input, now: Now) -> bool {
        self.now = now.clone();
        match input {
            Input::Key(key) => self.press(key),
            Input::Mouse(gesture, at) if fits(self.size) && self.wants_mouse() => {
                self.point(gesture, at)
            }
            Input::Paste(text) if fits(self.size) => {
                self.update(|screen, cx| screen.paste(&text, cx));
            }
            Input::Resize(size) => self.size = size,
            Input::Mouse(..) | Input::Paste(_) => return false,
        }
        self.tick(now);
        true
    }

    fn press(&mut self, key: Key) {
        let request = match key {
            Key::Ctrl('c') => TerminalRequest::Quit,
            Key::Ctrl('z') => TerminalRequest::Suspend,
            Key::Ctrl('l') => TerminalRequest::Redraw,
            _ if fits(self.size) => {
                self.notices.pop_front();
                self.update(|screen, cx| screen.press(key, cx));
                return;
            }
            _ if key.as_command() == Key::Char('q') => TerminalRequest::Quit,
            _ => return,
        };
        self.terminal_requests.push_back(request);
    }

    fn point(&mut self, gesture: Gesture, at: Position) {
        if gesture == Gesture::Click {
            self.notices.pop_front();
        }
        // The last frame may be older than the keys before this click, so the spots are found anew.
        let mut scratch = Buffer::empty(self.area());
        self.update(|screen, cx| screen.point(gesture, at, &mut scratch, cx));
    }
}
