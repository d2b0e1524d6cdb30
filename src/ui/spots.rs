//! What the mouse can reach. A screen names its spots as it draws them, so the two always agree.

use ratatui::layout::{Position, Rect};

use super::key_table::Command;

/// What the mouse does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Gesture {
    Click,
    Hover,
    WheelUp,
    WheelDown,
}

pub struct Spots<A>(Vec<(Gesture, Rect, Command<A>)>);

impl<A> Default for Spots<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A: Copy> Spots<A> {
    pub fn click(&mut self, area: Rect, action: A) {
        self.click_for(area, Command::Act(action));
    }

    pub fn hover(&mut self, area: Rect, action: A) {
        self.0.push((Gesture::Hover, area, Command::Act(action)));
    }

    /// Binds the wheel: -1 for up and 1 for down.
    pub fn wheel(&mut self, area: Rect, action: fn(isize) -> A) {
        self.0.push((Gesture::WheelUp, area, Command::Act(action(-1))));
        self.0.push((Gesture::WheelDown, area, Command::Act(action(1))));
    }

    /// Adds the spots of a part of the screen, which has actions of its own.
    pub fn adopt<B>(&mut self, part: Spots<B>)
    where
        A: From<B>,
    {
        self.0.extend(part.0.into_iter().map(|(gesture, area, it)| (gesture, area, it.adopted())));
    }

    pub(super) fn click_for(&mut self, area: Rect, command: Command<A>) {
        self.0.push((Gesture::Click, area, command));
    }

    /// The command of the topmost spot at a place.
    pub fn command_for(&self, gesture: Gesture, at: Position) -> Option<Command<A>> {
        let mut spots = self.0.iter().rev();
        spots
            .find(|(kind, area, _)| *kind == gesture && area.contains(at))
            .map(|&(.., command)| command)
    }
}
