//! How the arrow keys move through a review, in both games.

use std::ops::Range;

use super::panel::Message;

/// The turns that a key stops at, in playing order.
pub struct Stops {
    pub turns: Vec<usize>,
    /// What one of them is called: `key moment`.
    pub name: &'static str,
    /// Whether the review has found all that it will.
    pub is_complete: bool,
}

impl Stops {
    /// The nearest stop after or before `here`. `None` is the story, which comes before them all.
    pub fn jump(&self, here: Option<usize>, step: isize) -> Result<Option<usize>, Message> {
        let mut turns = self.turns.iter().copied();
        if step < 0 {
            return Ok(turns.rfind(|&turn| Some(turn) < here));
        }
        let next = turns.find(|&turn| Some(turn) > here);
        if next.is_none() {
            let later = if here.is_some() { " later" } else { "" };
            let so_far = if self.is_complete { "" } else { " so far" };
            return Err(Message::plain(format!("No{later} {}{so_far}.", self.name)));
        }
        Ok(next)
    }
}

/// The turn after or before `here`, among `turns`. The story, `None`, comes before the first. Its
/// board is the last position, so a step back from it leads to the last turn.
pub fn turn_beside(here: Option<usize>, step: isize, mut turns: Range<usize>) -> Option<usize> {
    match here {
        None if step < 0 => turns.next_back(),
        None => turns.next(),
        Some(_) if step < 0 => turns.rfind(|&turn| Some(turn) < here),
        Some(_) => turns.find(|&turn| Some(turn) > here).or(here),
    }
}
