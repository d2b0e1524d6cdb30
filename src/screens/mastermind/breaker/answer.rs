//! The two numbers that the player gives for a guess.

use crate::rules::mastermind::{Feedback, Size};
use crate::ui::Message;

const PERFECT: usize = 0;
const OTHER: usize = 1;

#[derive(Clone, Copy)]
pub enum Action {
    /// Goes to the perfect matches or the other colors.
    Side(isize),
    /// Counts up or down. Up is -1, as on the arrow keys.
    Step(isize),
    Number(usize),
    Erase,
}

#[derive(Default)]
pub struct Answer {
    /// The perfect matches and the other correct colors, each `None` until it is given.
    counts: [Option<usize>; 2],
    side: usize,
}

impl Answer {
    pub fn holding(feedback: Feedback) -> Self {
        Self { counts: [Some(feedback.perfect()), Some(feedback.other())], side: PERFECT }
    }

    pub fn is_begun(&self) -> bool {
        self.counts != [None; 2]
    }

    pub fn act(&mut self, action: Action, size: Size) -> Result<(), Message> {
        let count = &mut self.counts[self.side];
        match action {
            Action::Side(step) => self.side = if step < 0 { PERFECT } else { OTHER },
            Action::Step(step) => {
                *count = Some(count.unwrap_or(0).saturating_add_signed(-step).min(size.pegs()))
            }
            Action::Number(number) if number > size.pegs() => {
                return Err(Message::refusal(format!("There are only {} pegs", size.pegs())));
            }
            Action::Number(number) => {
                *count = Some(number);
                self.side = if self.side == PERFECT { OTHER } else { PERFECT };
            }
            Action::Erase => *self = Self::default(),
        }
        Ok(())
    }

    /// The answer so far, with a missing number taken as 0.
    pub fn feedback(&self, size: Size) -> Result<Feedback, Message> {
        if !self.is_begun() {
            return Err(Message::refusal(
                "Type the perfect matches, then the other correct colors",
            ));
        }
        let [perfect, other] = self.counts.map(Option::unwrap_or_default);
        Ok(size.feedback(perfect, other)?)
    }

    /// Both numbers, with brackets around the one that the next digit sets.
    pub fn words(&self) -> String {
        let shown = |side: usize| {
            let count = self.counts[side].map_or("_".to_owned(), |count| count.to_string());
            if side == self.side { format!("[{count}]") } else { format!(" {count} ") }
        };
        format!("Perfect {}   Other {}", shown(PERFECT), shown(OTHER))
    }
}
