//! Reads the Windows console, which reports keys and the mouse whole. A paste arrives as keys.

use std::io;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use crossterm::event::{
    self as console, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::app::{Gesture, Input, Key};
use crate::terminal::Event;

/// Returns when nobody listens. The console is asked no questions.
pub fn read_to_end(sender: &Sender<Event>, _: &Receiver<Instant>) -> io::Result<()> {
    loop {
        let Some(event) = translate(console::read()?) else { continue };
        if sender.send(event).is_err() {
            return Ok(());
        }
    }
}

fn translate(event: console::Event) -> Option<Event> {
    match event {
        console::Event::Key(event) => Some(Event::Input(Input::Key(key(event)?))),
        console::Event::Mouse(event) => {
            let place = Position::new(event.column, event.row);
            Some(Event::Input(Input::Mouse(gesture(event.kind)?, place)))
        }
        console::Event::Resize(..) => Some(Event::Resized),
        _ => None,
    }
}

fn gesture(kind: MouseEventKind) -> Option<Gesture> {
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Gesture::Click),
        MouseEventKind::Moved => Some(Gesture::Hover),
        MouseEventKind::ScrollUp => Some(Gesture::WheelUp),
        MouseEventKind::ScrollDown => Some(Gesture::WheelDown),
        _ => None,
    }
}

/// The key that was pressed. A release is none.
fn key(event: KeyEvent) -> Option<Key> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    // Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(match event.code {
        KeyCode::Char(c) if held == KeyModifiers::CONTROL => Key::with_ctrl(c),
        KeyCode::Char(c) if held != KeyModifiers::ALT && !c.is_control() => Key::Char(c),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_does_nothing_and_a_repeat_counts() {
        let enter = |kind| key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind));
        assert_eq!(enter(KeyEventKind::Repeat), Some(Key::Enter));
        assert_eq!(enter(KeyEventKind::Release), None);
    }

    #[test]
    fn ctrl_works_on_a_russian_layout_and_alt_gr_types() {
        let held = |c, modifiers| key(KeyEvent::new(KeyCode::Char(c), modifiers));
        assert_eq!(held('я', KeyModifiers::CONTROL), Some(Key::Ctrl('z')));
        assert_eq!(held('@', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('@')));
    }
}
