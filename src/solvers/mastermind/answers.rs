//! Answers as the kernel sees them, and how many codes give each.

use super::packed::MAX_PEGS;
use crate::rules::mastermind::{Feedback, Size};

/// How many answers the longest codes have.
const ANSWERS_FOR_8_PEGS: usize = 44;
/// Room for those, in whole groups of the seven that are counted at once.
pub(super) const MAX_ANSWERS: usize = ANSWERS_FOR_8_PEGS.next_multiple_of(7);
/// The number of the winning answer.
pub(super) const WIN: usize = 0;

/// The answers for one number of pegs. The kernel writes an answer as one byte, 16 times the
/// perfect matches plus all correct colors. Everything else numbers them from [`WIN`] up.
pub(super) struct Answers {
    /// Each answer's byte, and then bytes that no answer has.
    pub(super) bytes: [u8; MAX_ANSWERS],
    pub(super) count: usize,
    numbers: [u8; 256],
}

static BY_PEGS: [Answers; MAX_PEGS + 1] = {
    let mut all = [const { Answers::list(0) }; MAX_PEGS + 1];
    let mut pegs = 1;
    while pegs <= MAX_PEGS {
        all[pegs] = Answers::list(pegs as u8);
        pegs += 1;
    }
    all
};

impl Answers {
    const fn list(pegs: u8) -> Self {
        let mut answers = Self { bytes: [u8::MAX; MAX_ANSWERS], count: 0, numbers: [0; 256] };
        let mut byte = 17 * pegs + 1;
        while byte > 0 {
            byte -= 1;
            let perfect = byte / 16;
            let shared = byte % 16;
            let one_misplaced = perfect + 1 == pegs && shared == pegs;
            if perfect <= shared && shared <= pegs && !one_misplaced {
                answers.bytes[answers.count] = byte;
                answers.numbers[byte as usize] = answers.count as u8;
                answers.count += 1;
            }
        }
        answers
    }

    #[inline]
    pub(super) fn of(pegs: usize) -> &'static Self {
        &BY_PEGS[pegs]
    }

    #[inline]
    pub(super) fn number_of_byte(&self, byte: u8) -> usize {
        usize::from(self.numbers[usize::from(byte)])
    }

    #[inline]
    pub(super) fn number(&self, perfect: usize, shared: usize) -> usize {
        self.number_of_byte((16 * perfect + shared) as u8)
    }
}

/// The answer with this number.
pub(super) fn feedback(size: Size, number: usize) -> Feedback {
    let byte = usize::from(Answers::of(size.pegs()).bytes[number]);
    size.feedback(byte / 16, byte % 16 - byte / 16).expect("only legal answers are numbered")
}

/// How a guess divides a set of codes: the number that would give each answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartSizes {
    size: Size,
    pub(super) counts: [u32; ANSWERS_FOR_8_PEGS],
    /// Per-peg answers are too many to number. With them, `counts` has only the win.
    per_peg: Option<Box<PerPegParts>>,
}

/// Each answer that some code gives, the best first, and how many do.
#[derive(Clone, Debug, PartialEq, Eq)]
struct PerPegParts {
    answers: Vec<Feedback>,
    counts: Vec<u32>,
}

impl PartSizes {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, counts: [0; ANSWERS_FOR_8_PEGS], per_peg: None }
    }

    pub(super) fn per_peg(size: Size, mut parts: Vec<(Feedback, u32)>) -> Self {
        parts.sort_unstable_by(|a, b| b.cmp(a));
        let mut sizes = Self::empty(size);
        let win = parts.first().filter(|(answer, _)| answer.perfect() == size.pegs());
        sizes.counts[WIN] = win.map_or(0, |&(_, count)| count);
        let (answers, counts) = parts.into_iter().unzip();
        Self { per_peg: Some(Box::new(PerPegParts { answers, counts })), ..sizes }
    }

    /// No guess of this game has more answers that do not win.
    pub(super) fn most_losing_answers(&self) -> u32 {
        match self.per_peg {
            Some(_) => 3u32.pow(self.size.pegs() as u32) - 1,
            None => Answers::of(self.size.pegs()).count as u32 - 1,
        }
    }

    /// The counts by answer number.
    #[inline]
    pub(super) fn counts(&self) -> &[u32] {
        match &self.per_peg {
            Some(parts) => &parts.counts,
            None => &self.counts[..Answers::of(self.size.pegs()).count],
        }
    }

    /// Each answer that some code gives, with the number of those codes. The best answer is first.
    pub fn iter(&self) -> impl Iterator<Item = (Feedback, u32)> {
        let given = self.counts().iter().enumerate().filter(|&(_, &count)| count > 0);
        given.map(|(number, &count)| match &self.per_peg {
            Some(parts) => (parts.answers[number], count),
            None => (feedback(self.size, number), count),
        })
    }

    /// The number of codes that would give this answer.
    pub fn get(&self, answer: Feedback) -> u32 {
        self.iter().find(|&(given, _)| given == answer).map_or(0, |(_, count)| count)
    }

    /// The number of codes in the set.
    pub fn total(&self) -> u32 {
        self.counts().iter().sum()
    }

    /// Whether the guess is in the set, so that it may win at once. If not, it is a probe.
    pub fn can_win(&self) -> bool {
        self.counts[WIN] > 0
    }

    /// Whether the answer is known beforehand, and is not a win.
    pub(crate) fn tells_nothing(&self) -> bool {
        !self.can_win() && self.worst_case() == self.total()
    }

    /// How many different answers are possible.
    pub(crate) fn answers(&self) -> usize {
        self.counts().iter().filter(|&&count| count > 0).count()
    }

    /// The most codes that any answer leaves.
    pub fn worst_case(&self) -> u32 {
        self.counts().iter().copied().max().unwrap_or(0)
    }

    /// The number of codes that fit after the answer, averaged over the secrets.
    pub fn expected_left(&self) -> f64 {
        let squares: u64 = self.counts().iter().map(|&count| u64::from(count).pow(2)).sum();
        squares as f64 / f64::from(self.total().max(1))
    }
}
