//! Keys, clicks, pastes and resizes, on their way to the shown screen.

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::{App, Errand, Now};
use crate::ui::key::Key;
use crate::ui::spots::Gesture;

impl App {
    /// Takes one event, and says whether the screen may have changed.
    pub fn handle(&mut self, event: Event, now: Now) -> bool {
        self.now = now.clone();
        let has_effect = match event {
            Event::Key(event) => Key::from_event(event).map(|key| self.press(key)).is_some(),
            Event::Mouse(event) if self.has_room() && self.wants_mouse() => self.point(event),
            Event::Paste(text) if self.has_room() => {
                self.update(|view, cx| view.paste(&text, cx));
                true
            }
            Event::Resize(width, height) => {
                self.size = Size::new(width, height);
                true
            }
            _ => false,
        };
        if has_effect {
            self.tick(now);
        }
        has_effect
    }

    fn press(&mut self, key: Key) {
        let errand = match key {
            Key::Ctrl('c') => Errand::Quit,
            Key::Ctrl('z') => Errand::Suspend,
            Key::Ctrl('l') => Errand::Redraw,
            Key::Char('q' | 'Q') if !self.has_room() => Errand::Quit,
            _ if !self.has_room() => return,
            _ => {
                self.notices.pop_front();
                let theme = self.theme();
                return self.update(|view, cx| view.press(key, theme, cx));
            }
        };
        self.errands.push_back(errand);
    }

    fn point(&mut self, event: MouseEvent) -> bool {
        let gesture = match event.kind {
            MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
            MouseEventKind::Moved => Gesture::Hover,
            MouseEventKind::ScrollUp => Gesture::WheelUp,
            MouseEventKind::ScrollDown => Gesture::WheelDown,
            _ => return false,
        };
        if gesture == Gesture::Click {
            self.notices.pop_front();
        }
        // The last frame may be older than the keys before this click, so the spots are found anew.
        let mut scratch = Buffer::empty(self.area());
        let mut canvas = self.canvas(&mut scratch);
        self.update(|view, cx| {
            view.point(gesture, (event.column, event.row).into(), &mut canvas, cx)
        });
        true
    }
}
