//! The codes that fit some clues, and what they have in common.

mod halves;

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::RngExt;

use super::answers::{Answers, PartSizes};
use super::error::SolveError;
use super::packed::{MAX_COLORS, MAX_PEGS, Packed};
use super::plan::GuessesLeft;
use super::symmetry::{DistinctGuesses, Symmetry};
use crate::rules::SeededRng;
use crate::rules::mastermind::{Clue, Code, Color, Rules, Size};
use crate::solvers::Stop;
use halves::{ColorCounts, Joined, Side, join, per_peg_parts, perfect_matches};

/// How many different numbers of perfect matches half a code can have.
const HALF: usize = MAX_PEGS / 2 + 1;
/// Beyond this many clues, [`Candidates::after`] keeps only those that rule a code out.
const ALWAYS_KEPT_CLUES: usize = 32;

/// The codes that fit some clues. They are counted without being listed, so this is exact, quick
/// and small even for the 100 million codes of the largest size.
#[derive(Clone, Debug)]
pub struct Candidates {
    rules: Rules,
    clues: Vec<Clue>,
    joined: Joined,
    count: u32,
    left: GuessesLeft,
}

impl Candidates {
    /// The codes that fit `clues`, which are all the guesses so far. There may be none. Guesses are
    /// chosen to find the code within the limit, unless the clues have used it up.
    ///
    /// ```
    /// use pegfall::rules::mastermind::{Preset, Rules};
    /// use pegfall::solvers::Stop;
    /// use pegfall::solvers::mastermind::{Candidates, InTime, Strategy};
    ///
    /// let rules = Preset::Classic.rules();
    /// let clues = [rules.parse_clue("rbgy=3,0")?];
    /// let candidates = Candidates::with_rules(Rules::new(rules.size(), Some(2))?, &clues, &Stop::new())?;
    /// let last = candidates.suggest(Strategy::Best, &Stop::new())?;
    /// assert_eq!((last.in_time, candidates.count()), (InTime::Exactly(1), 20));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_rules(rules: Rules, clues: &[Clue], stop: &Stop) -> Result<Self, SolveError> {
        for clue in clues {
            rules.size().code(clue.guess.colors())?;
        }
        let left = GuessesLeft::new(rules, clues.len());
        let clues: Vec<Clue> = clues.iter().copied().unique().collect();
        let joined = join(rules.size(), &clues, stop)?;
        let mut candidates = Self { rules, clues, joined, count: 0, left };
        let block_sizes = candidates.blocks().map(|(heads, tails)| heads.len() * tails.len());
        candidates.count = block_sizes.sum::<usize>() as u32;
        Ok(candidates)
    }

    /// The candidates one guess later. The time for this does not grow with the length of a game.
    pub(crate) fn after(&self, clue: Clue, stop: &Stop) -> Result<Self, SolveError> {
        let left = self.left.after_guess();
        if self.clues.len() >= ALWAYS_KEPT_CLUES
            && self.part_sizes(clue.guess)?.get(clue.feedback) == self.count
        {
            return Ok(Self { left, ..self.clone() });
        }
        let clues = [&self.clues[..], &[clue]].concat();
        Ok(Self { left, ..Self::with_rules(self.rules, &clues, stop)? })
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn size(&self) -> Size {
        self.rules.size()
    }

    pub(super) fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub(super) fn guesses_left(&self) -> GuessesLeft {
        self.left
    }

    pub(super) fn is_per_peg(&self) -> bool {
        self.rules.is_per_peg()
    }

    pub(super) fn symmetry(&self) -> Symmetry {
        let symmetry = Symmetry::new(self.size(), &self.clues);
        let slots_differ = self.is_per_peg() && !self.clues.is_empty();
        if slots_differ { symmetry.of_colors_alone() } else { symmetry }
    }

    /// The guesses worth rating, given this set's [`symmetry`](Self::symmetry).
    pub(super) fn distinct_guesses(&self, symmetry: &Symmetry) -> DistinctGuesses {
        symmetry.guesses(self.facts().present(), self.count as usize)
    }

    /// How many codes fit.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The codes in color order, unless there are more than `at_most`.
    pub fn list(&self, at_most: u32) -> Option<Vec<Code>> {
        let unpack = |code: Packed| code.unpack(self.size());
        (self.count <= at_most).then(|| self.packed().into_iter().map(unpack).collect())
    }

    /// The first code in color order.
    pub fn lowest(&self) -> Option<Code> {
        let lowest = self.blocks().map(|(heads, tails)| heads[0].join(tails[0])).min();
        lowest.map(|code| code.unpack(self.size()))
    }

    /// What the codes have in common.
    pub fn facts(&self) -> Facts {
        Facts::new(&self.joined)
    }

    /// Exactly how many of the codes would give each answer to `guess`.
    pub fn part_sizes(&self, guess: Code) -> Result<PartSizes, SolveError> {
        let guess = self.size().code(guess.colors())?;
        if self.is_per_peg() {
            return Ok(PartSizes::per_peg(self.size(), per_peg_parts(&self.joined, guess)));
        }
        let guess = Packed::from(guess);
        let Joined { heads, tails, pairs } = &self.joined;
        let by_matches = |side: &Side| -> Vec<[u32; HALF]> {
            let count = |group| {
                let mut counts = [0; HALF];
                for &half in side.halves(group) {
                    counts[perfect_matches(half, guess, &side.slots)] += 1;
                }
                counts
            };
            (0..side.groups.len()).map(count).collect()
        };
        let head_counts = by_matches(heads);
        let tail_counts = by_matches(tails);
        let guess_colors = ColorCounts::of(guess, 0..self.size().pegs());
        let answers = Answers::of(self.size().pegs());
        let mut sizes = PartSizes::empty(self.size());
        for with_one_head in pairs.chunk_by(|a, b| a.0 == b.0) {
            let head = usize::from(with_one_head[0].0);
            let mut tails_by_shared = [[0; HALF]; MAX_PEGS + 1];
            for tail in with_one_head.iter().map(|&(_, tail)| usize::from(tail)) {
                let colors = heads.groups[head].colors.plus(tails.groups[tail].colors);
                let sums = &mut tails_by_shared[colors.shared(&guess_colors)];
                sums.iter_mut().zip(tail_counts[tail]).for_each(|(sum, count)| *sum += count);
            }
            for (shared, tail_counts) in tails_by_shared.iter().enumerate() {
                for (in_head, in_tail) in (0..HALF).cartesian_product(0..HALF) {
                    // A pairing that no code has adds 0, whichever answer it is taken for.
                    sizes.counts[answers.number(in_head + in_tail, shared)] +=
                        head_counts[head][in_head] * tail_counts[in_tail];
                }
            }
        }
        Ok(sizes)
    }

    /// Any head of a block, with any of its tails, is a code that fits.
    fn blocks(&self) -> impl Iterator<Item = (&[Packed], &[Packed])> {
        let Joined { heads, tails, pairs } = &self.joined;
        pairs.iter().map(|&(head, tail)| (heads.halves(head), tails.halves(tail)))
    }

    /// Every code, in color order.
    pub(super) fn packed(&self) -> Vec<Packed> {
        let mut codes = Vec::with_capacity(self.count as usize);
        for (heads, tails) in self.blocks() {
            for head in heads {
                codes.extend(tails.iter().map(|&tail| head.join(tail)));
            }
        }
        codes.sort_unstable();
        codes
    }

    /// Up to `wanted` different codes, one drawn from each of that many equal stretches of the set.
    pub(super) fn sample(&self, wanted: u32, rng: &mut SeededRng) -> Vec<Packed> {
        let count = u64::from(self.count);
        let wanted = u64::from(wanted).min(count);
        let draw = |index| rng.random_range(index * count / wanted..(index + 1) * count / wanted);
        let mut ranks = (0..wanted).map(draw).map(|rank| rank as usize).peekable();
        let mut codes = Vec::new();
        let mut start = 0;
        for (heads, tails) in self.blocks() {
            let end = start + heads.len() * tails.len();
            while let Some(place) = ranks.next_if(|&rank| rank < end).map(|rank| rank - start) {
                codes.push(heads[place / tails.len()].join(tails[place % tails.len()]));
            }
            start = end;
        }
        codes
    }

    /// A code drawn so that each is equally likely.
    pub(crate) fn random(&self, rng: &mut SeededRng) -> Option<Code> {
        self.sample(1, rng).first().map(|code| code.unpack(self.size()))
    }
}

/// What all the codes that fit some clues have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    /// For each slot, a bit for each color that some code has there.
    slots: [u16; MAX_PEGS],
    fewest: [u8; MAX_COLORS],
    most: [u8; MAX_COLORS],
}

impl Facts {
    fn new(Joined { heads, tails, pairs }: &Joined) -> Self {
        let mut facts =
            Self { slots: [0; MAX_PEGS], fewest: [u8::MAX; MAX_COLORS], most: [0; MAX_COLORS] };
        let mut heads_used = vec![false; heads.groups.len()];
        let mut tails_used = vec![false; tails.groups.len()];
        for &(head, tail) in pairs {
            let head = usize::from(head);
            let tail = usize::from(tail);
            heads_used[head] = true;
            tails_used[tail] = true;
            let counts = heads.groups[head].colors.plus(tails.groups[tail].colors);
            for color in 0..MAX_COLORS {
                facts.fewest[color] = facts.fewest[color].min(counts.0[color]);
                facts.most[color] = facts.most[color].max(counts.0[color]);
            }
        }
        facts.note_slots(heads, &heads_used);
        facts.note_slots(tails, &tails_used);
        facts
    }

    fn note_slots(&mut self, side: &Side, used: &[bool]) {
        for half in (0..used.len()).filter(|&group| used[group]).flat_map(|g| side.halves(g)) {
            for slot in side.slots.clone() {
                self.slots[slot] |= 1 << half.color(slot);
            }
        }
    }

    /// Whether some code has `color` in `slot`, counted from 0.
    pub fn allows(&self, slot: usize, color: Color) -> bool {
        self.slots.get(slot).is_some_and(|colors| colors >> color.index() & 1 == 1)
    }

    /// From the fewest to the most pegs of this color that a code has. Empty if no code fits.
    pub fn pegs_of(&self, color: Color) -> RangeInclusive<usize> {
        self.fewest[color.index()].into()..=self.most[color.index()].into()
    }

    /// A bit for each color that some code has.
    pub(super) fn present(&self) -> u16 {
        self.slots.iter().fold(0, |all, colors| all | colors)
    }
}
