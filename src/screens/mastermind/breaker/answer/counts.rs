//! An answer as two numbers.

use super::Action;
use crate::rules::mastermind::{Feedback, PegNames, Size};
use crate::ui::Message;

const PERFECT: usize = 0;
const OTHER: usize = 1;

#[derive(Default)]
pub struct Counts {
    /// The perfect matches and the other correct colors, each `None` until it is given.
    counts: [Option<usize>; 2],
    side: usize,
    /// The number that was typed last, which may turn out to begin `1A2B` or `1 black`.
    last_number: String,
}

impl Counts {
    pub fn holding(feedback: Feedback) -> Self {
        Self { counts: [Some(feedback.perfect()), Some(feedback.other())], ..Self::default() }
    }

    pub fn is_begun(&self) -> bool {
        self.counts != [None; 2]
    }

    /// What a letter that is typed now would follow.
    pub fn keys_so_far(&self) -> &str {
        &self.last_number
    }

    pub fn act(&mut self, action: Action, size: Size) -> Result<(), Message> {
        let count = &mut self.counts[self.side];
        match action {
            Action::Separator => {
                self.side = OTHER;
                if self.last_number.len() == 1 {
                    self.last_number.push(' ');
                }
            }
            Action::Side(step) => self.side = if step < 0 { PERFECT } else { OTHER },
            Action::Step(step) => {
                *count = Some(count.unwrap_or(0).saturating_add_signed(-step).min(size.pegs()));
                self.last_number.clear();
            }
            Action::Number(number) if number > size.pegs() => {
                return Err(Message::refusal(format!("There are only {} pegs", size.pegs())));
            }
            Action::Number(number) => {
                *count = Some(number);
                self.last_number = number.to_string();
                self.side = if self.side == PERFECT { OTHER } else { PERFECT };
            }
            Action::Mark(_) | Action::Edit(_) | Action::Erase => {}
        }
        Ok(())
    }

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
    pub fn words(&self, names: PegNames) -> String {
        let shown = |side: usize| {
            let count = self.counts[side].map_or("_".to_owned(), |count| count.to_string());
            if side == self.side { format!("[{count}]") } else { format!(" {count} ") }
        };
        let [perfect, other] =
            if names == PegNames::Digits { ["Bulls", "Cows"] } else { ["Perfect", "Other"] };
        format!("{perfect} {}   {other} {}", shown(PERFECT), shown(OTHER))
    }
}
