//! The answer to a guess, as counts or peg by peg.

use std::fmt;

use strum::IntoStaticStr;

use super::{Code, Color, Size};
use crate::rules::words::counted;

/// The answer to a guess. It displays as `PERFECT,OTHER`, or per peg as `BW-W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    perfect: u8,
    other: u8,
    /// Only per-peg feedback tells which pegs it means.
    slots: Option<MarkedSlots>,
}

/// A bit for each slot, the first lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct MarkedSlots {
    perfect: u8,
    other: u8,
    pegs: u8,
}

/// How much an answer tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FeedbackKind {
    /// How many pegs are perfect, and how many others have a right color.
    Counts,
    /// Which pegs those are.
    PerPeg,
}

/// One of the small pegs of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pin {
    /// The peg is right in color and place.
    Perfect,
    /// Its color is right, and its place is wrong.
    Other,
    /// The secret has no peg left of its color.
    Miss,
}

impl FeedbackKind {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Counts, Self::PerPeg];

    /// The word for it in flags and files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The answer of this kind that `secret` gives to `guess`.
    pub fn answer(self, secret: Code, guess: Code) -> Feedback {
        if self == Self::Counts {
            return score(secret, guess);
        }
        let mut perfect_slots = 0;
        let mut in_secret = [0; Color::ALL.len()];
        for (slot, (hidden, guessed)) in secret.colors().iter().zip(guess.colors()).enumerate() {
            perfect_slots |= u8::from(hidden == guessed) << slot;
            in_secret[hidden.index()] += 1;
        }
        Feedback::per_peg(guess, perfect_slots, in_secret)
    }
}

/// Why no secret can give an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FeedbackError {
    /// More feedback pegs than the code has pegs.
    #[error("no code can give that: the two counts add up to at most {pegs}")]
    TooMany {
        /// The number of pegs in a code.
        pegs: usize,
    },
    /// All pegs but one are perfect, and the last is said to be misplaced.
    #[error("no code can give that: with all the others in place, the last cannot be misplaced")]
    OneMisplaced,
}

impl Feedback {
    /// The number of pegs that are right in color and place.
    pub const fn perfect(self) -> usize {
        self.perfect as usize
    }

    /// The number of further pegs that have a right color in a wrong place.
    pub const fn other(self) -> usize {
        self.other as usize
    }

    /// `2 perfect matches and 1 other correct color`.
    pub fn in_words(self) -> String {
        let perfect = counted(self.perfect(), "perfect match", "perfect matches");
        let other = counted(self.other(), "other correct color", "other correct colors");
        format!("{perfect} and {other}")
    }

    /// The per-peg answer of a secret that has so many pegs of each color, and that matches `guess`
    /// in the slots whose bits are set. Those take their pegs first, and the others from the left.
    pub(crate) fn per_peg(
        guess: Code,
        perfect_slots: u8,
        mut in_secret: [u8; Color::ALL.len()],
    ) -> Self {
        let pegs = || guess.colors().iter().map(|color| color.index()).enumerate();
        let is_perfect = |slot: usize| perfect_slots >> slot & 1 == 1;
        for (_, color) in pegs().filter(|&(slot, _)| is_perfect(slot)) {
            in_secret[color] -= 1;
        }
        let mut other = 0;
        for (slot, color) in pegs().filter(|&(slot, _)| !is_perfect(slot)) {
            if in_secret[color] > 0 {
                in_secret[color] -= 1;
                other |= 1 << slot;
            }
        }
        MarkedSlots { perfect: perfect_slots, other, pegs: guess.colors().len() as u8 }.into()
    }

    /// Whether it is counts, or marks each peg.
    pub fn kind(self) -> FeedbackKind {
        if self.slots.is_some() { FeedbackKind::PerPeg } else { FeedbackKind::Counts }
    }

    /// A bit for each slot that is marked perfect, if the answer is per peg.
    pub(crate) fn perfect_slots(self) -> Option<u8> {
        Some(self.slots?.perfect)
    }

    /// The pin for this slot. Counts have theirs sorted, so that the order says nothing.
    pub fn pin(self, slot: usize) -> Pin {
        let (is_perfect, is_other) = match self.slots {
            Some(slots) if slot >= slots.pegs.into() => (false, false),
            Some(slots) => (slots.perfect >> slot & 1 == 1, slots.other >> slot & 1 == 1),
            None => (slot < self.perfect(), slot < self.perfect() + self.other()),
        };
        match (is_perfect, is_other) {
            (true, _) => Pin::Perfect,
            (_, true) => Pin::Other,
            _ => Pin::Miss,
        }
    }

    /// This answer to `guess` in the form that the rules give. A person may mark either of two
    /// misplaced pegs of one color, where the rules mark the left one.
    pub(crate) fn marked_from_the_left(self, guess: Code) -> Self {
        let Some(slots) = self.slots else { return self };
        let mut marked = [0; Color::ALL.len()];
        for (slot, color) in guess.colors().iter().enumerate() {
            marked[color.index()] += u8::from(self.pin(slot) != Pin::Miss);
        }
        Self::per_peg(guess, slots.perfect, marked)
    }
}

impl From<MarkedSlots> for Feedback {
    fn from(slots: MarkedSlots) -> Self {
        let [perfect, other] = [slots.perfect, slots.other].map(|bits| bits.count_ones() as u8);
        Self { perfect, other, slots: Some(slots) }
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(slots) = self.slots else { return write!(f, "{},{}", self.perfect, self.other) };
        let letter = |slot: u8| match self.pin(slot.into()) {
            Pin::Perfect => 'B',
            Pin::Other => 'W',
            Pin::Miss => '-',
        };
        f.write_str(&(0..slots.pegs).map(letter).collect::<String>())
    }
}

impl Size {
    /// The answer with these counts, unless this number of pegs rules it out for every guess.
    pub fn feedback(self, perfect: usize, other: usize) -> Result<Feedback, FeedbackError> {
        if perfect.saturating_add(other) > self.pegs() {
            Err(FeedbackError::TooMany { pegs: self.pegs() })
        } else if perfect == self.pegs() - 1 && other == 1 {
            Err(FeedbackError::OneMisplaced)
        } else {
            Ok(Feedback { perfect: perfect as u8, other: other as u8, slots: None })
        }
    }

    /// The per-peg answer with these pins. The slots beyond them are misses.
    pub fn feedback_per_peg(self, pins: &[Pin]) -> Result<Feedback, FeedbackError> {
        let slots_of = |wanted: Pin| {
            let slots = (0..self.pegs()).filter(|&slot| pins.get(slot) == Some(&wanted));
            slots.fold(0, |bits, slot| bits | 1 << slot)
        };
        let pegs = self.pegs() as u8;
        let feedback = Feedback::from(MarkedSlots {
            perfect: slots_of(Pin::Perfect),
            other: slots_of(Pin::Other),
            pegs,
        });
        self.feedback(feedback.perfect(), feedback.other()).and(Ok(feedback))
    }
}

/// The counts that `secret` gives to `guess`. Each peg of either counts at most once.
/// [`Rules::answer`](super::Rules::answer) also knows per-peg feedback.
pub fn score(secret: Code, guess: Code) -> Feedback {
    let mut perfect = 0;
    let mut in_secret = [0u8; Color::ALL.len()];
    let mut in_guess = [0u8; Color::ALL.len()];
    for (hidden, guessed) in secret.colors().iter().zip(guess.colors()) {
        perfect += u8::from(hidden == guessed);
        in_secret[hidden.index()] += 1;
        in_guess[guessed.index()] += 1;
    }
    let shared: u8 = in_secret.into_iter().zip(in_guess).map(|(a, b)| a.min(b)).sum();
    Feedback { perfect, other: shared - perfect, slots: None }
}

/// A guess and its answer. It displays as `rrbg=1,2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// What was guessed.
    pub guess: Code,
    /// What was answered.
    pub feedback: Feedback,
}

impl Clue {
    /// Whether `secret` would have given this answer.
    pub fn allows(&self, secret: Code) -> bool {
        self.answer_of(secret) == self.feedback
    }

    /// The answer that `secret` would have given in place of this one.
    pub(crate) fn answer_of(&self, secret: Code) -> Feedback {
        self.feedback.kind().answer(secret, self.guess)
    }

    /// Whether the guess was the secret.
    pub fn is_win(&self) -> bool {
        self.feedback.perfect() == self.guess.colors().len()
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.feedback)
    }
}
