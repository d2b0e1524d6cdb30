//! An answer as a mark for each peg.

use super::Action;
use crate::rules::mastermind::{Feedback, Pin, Size};
use crate::screens::mastermind::diagram::sign;
use crate::ui::{Message, cycled};

/// Each mark with its keys.
pub const KEYS: [(Pin, &str); 3] =
    [(Pin::Perfect, "1bB"), (Pin::Other, "2wW"), (Pin::Miss, "0-._")];

pub struct Marks {
    /// Each is `None` until it is given.
    pins: Vec<Option<Pin>>,
    cursor: usize,
}

impl Marks {
    pub fn new(size: Size) -> Self {
        Self { pins: vec![None; size.pegs()], cursor: 0 }
    }

    pub fn holding(size: Size, feedback: Feedback) -> Self {
        Self { pins: (0..size.pegs()).map(|slot| Some(feedback.pin(slot))).collect(), cursor: 0 }
    }

    pub fn is_begun(&self) -> bool {
        self.pins.iter().any(Option::is_some)
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Side(step) => self.step(step),
            Action::Step(step) => {
                let pin = &mut self.pins[self.cursor];
                *pin = Some(cycled(KEYS.map(|(pin, _)| pin), pin.unwrap_or(Pin::Miss), -step));
            }
            Action::Mark(pin) => {
                self.pins[self.cursor] = Some(pin);
                self.step(1);
            }
            Action::Erase => {
                if self.pins[self.cursor].is_none() {
                    self.step(-1);
                }
                self.pins[self.cursor] = None;
            }
            Action::Number(_) | Action::Separator | Action::Edit(_) => {}
        }
    }

    pub fn feedback(&self, size: Size) -> Result<Feedback, Message> {
        if !self.is_begun() {
            return Err(Message::refusal("Mark each peg: 1 right, 2 misplaced, 0 absent"));
        }
        let pins: Vec<Pin> = self.pins.iter().map(|pin| pin.unwrap_or(Pin::Miss)).collect();
        Ok(size.feedback_per_peg(&pins)?)
    }

    /// The marks, with brackets around the one that the next key sets.
    pub fn words(&self) -> String {
        let shown = |(slot, pin): (usize, &Option<Pin>)| {
            let mark = pin.map_or("_", sign);
            if slot == self.cursor { format!("[{mark}]") } else { format!(" {mark} ") }
        };
        format!("Marks {}", self.pins.iter().enumerate().map(shown).collect::<String>())
    }

    fn step(&mut self, step: isize) {
        self.cursor = self.cursor.saturating_add_signed(step).min(self.pins.len() - 1);
    }
}
