//! The way through a review of either game: its story first, and then any turn by its number.

use super::context::Refused;

/// What a line asks of a review.
pub enum Ask {
    Story,
    /// The turn with this number, from 1.
    Turn(usize),
    /// The next turn that the story names.
    Next,
    /// The details of the turn that was heard last.
    More,
}

impl Ask {
    pub fn of(words: &[&str]) -> Option<Self> {
        match words {
            ["review" | "story"] => Some(Self::Story),
            ["review", number] | ["review", "move" | "guess", number] => {
                number.parse().ok().map(Self::Turn)
            }
            ["next"] => Some(Self::Next),
            ["more"] => Some(Self::More),
            _ => None,
        }
    }
}

/// What is to be said.
pub enum Page {
    Story,
    Turn(usize),
    Details(usize),
}

/// Where a listener is in a review.
pub struct Moments {
    /// `move` or `guess`.
    noun: &'static str,
    turns: usize,
    /// The numbers of the turns that the story names, in its order.
    numbers: Vec<usize>,
    /// How many of those have been heard.
    heard: usize,
    /// The turn that was heard last, unless the story was.
    pub current: Option<usize>,
}

impl Moments {
    pub fn new(noun: &'static str, turns: usize, numbers: Vec<usize>) -> Self {
        Self { noun, turns, numbers, heard: 0, current: None }
    }

    pub fn turn_to(&mut self, ask: Ask) -> Result<Page, Refused> {
        let Self { noun, turns, .. } = *self;
        let number = match ask {
            Ask::Story => {
                (self.heard, self.current) = (0, None);
                return Ok(Page::Story);
            }
            Ask::More => {
                let refusal = || format!("Choose a {noun} first: type review and its number.");
                return Ok(Page::Details(self.current.ok_or_else(refusal)?));
            }
            Ask::Turn(number) if (1..=turns).contains(&number) => number,
            Ask::Turn(number) => {
                return Err(format!("There is no {noun} {number}: the last was {turns}.").into());
            }
            Ask::Next => *self.numbers.get(self.heard).ok_or_else(|| {
                format!(
                    "The story names no further {noun}. For any {noun}, type review and its number."
                )
            })?,
        };
        if let Some(place) = self.numbers.iter().position(|&moment| moment == number) {
            self.heard = place + 1;
        }
        self.current = Some(number);
        Ok(Page::Turn(number))
    }

    pub fn prompt(&self) -> String {
        match self.current {
            Some(number) => format!("Review, {} {number}", self.noun),
            None => "Review".to_owned(),
        }
    }

    /// What ends the story.
    pub fn ways_on(&self) -> String {
        let next = if self.numbers.is_empty() { "" } else { "Type next to hear each of those. " };
        format!(
            "{next}For any {}, type review and its number. Then type more for its details.",
            self.noun
        )
    }
}
