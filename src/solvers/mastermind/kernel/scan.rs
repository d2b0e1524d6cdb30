//! Rating many guesses against one set of secrets.
//!
//! Each lane holds a guess, so its part sizes add up in place, and nothing is ever summed across
//! lanes. That keeps the vectors full even for a set of three secrets.
//!
//! A set has only a few dozen different pegs, so each is scored once per block, and a secret's
//! answers are a sum of rows. A byte-wide lower bound rules out most guesses, and only the rest are
//! rated exactly.

use super::code_set::{CodeSet, MAX_TALLY, Secrets, tally};
use super::lanes::{LANES, Lanes, Vector, VectorLoop};
use super::run;
use crate::solvers::Stop;
use crate::solvers::mastermind::answers::{Answers, MAX_ANSWERS, PartSizes, WIN};
use crate::solvers::mastermind::error::{SolveError, check_stop};
use crate::solvers::mastermind::measure::{Measure, Sieve};
use crate::solvers::mastermind::packed::Packed;

/// A guess whose score was below the cutoff.
pub(in crate::solvers::mastermind) struct Rated<'a> {
    pub guess: Packed,
    pub score: u64,
    pub sizes: &'a PartSizes,
}

/// A search among guesses for those that score below a cutoff.
pub(in crate::solvers::mastermind) struct Scan<'a> {
    pub secrets: &'a Secrets,
    pub sieve: &'a Sieve,
    pub cutoff: u64,
    pub stop: &'a Stop,
}

/// How far a scan went, and what it saw on the way.
pub(in crate::solvers::mastermind) struct Scanned {
    pub guesses: usize,
    /// How many of them passed the sieve.
    pub rated: usize,
    /// The most losing answers that any of those guesses has.
    pub branching: u32,
}

impl Scan<'_> {
    /// Shows `visit` each guess that scores below the cutoff, in order. It returns the new cutoff,
    /// and 0 ends the scan.
    pub(in crate::solvers::mastermind) fn over(
        &mut self,
        guesses: &CodeSet,
        visit: &mut dyn FnMut(Rated) -> u64,
    ) -> Result<Scanned, SolveError> {
        run(ScanLoop { scan: self, guesses, visit, rated: 0 }, guesses.path, guesses.size.pegs())
    }
}

struct ScanLoop<'a, 'b> {
    scan: &'a mut Scan<'b>,
    guesses: &'a CodeSet,
    visit: &'a mut dyn FnMut(Rated) -> u64,
    rated: usize,
}

impl VectorLoop for ScanLoop<'_, '_> {
    type Output = Result<Scanned, SolveError>;

    #[inline(always)]
    fn run<L: Lanes, const PEGS: usize>(mut self) -> Self::Output {
        let secrets = self.scan.secrets.places.as_chunks::<PEGS>().0;
        let answer_count = Answers::of(PEGS).count;
        let distinct = &self.scan.secrets.distinct;
        let mut room = vec![Vector::ZERO; distinct.len() + secrets.len().min(MAX_TALLY)];
        let (by_peg, rows) = room.split_at_mut(distinct.len());
        let mut counts = [Vector::ZERO; MAX_ANSWERS];
        let mut sizes = PartSizes::empty(self.guesses.size);
        let mut scanned = 0;
        let mut branching = L::splat(0);

        for (block, guesses) in self.guesses.blocks().zip(self.guesses.codes.chunks(LANES)) {
            if self.scan.cutoff == 0 {
                break;
            }
            check_stop(self.scan.stop)?;
            scanned += guesses.len();
            for (row, peg) in by_peg.iter_mut().zip(distinct) {
                *row = peg.answers::<L, PEGS>(block).store();
            }
            if secrets.len() <= MAX_TALLY {
                count_answers::<L, PEGS>(by_peg, secrets, rows, &mut counts);
                let counts = &counts[..answer_count];
                branching = branching.max(losing_answers(counts));
                let in_use = u32::MAX >> (LANES - guesses.len());
                let mut lanes = sift::<L>(counts, self.scan.sieve, self.scan.cutoff) & in_use;
                while lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize % LANES;
                    lanes &= lanes - 1;
                    for (size, row) in sizes.counts.iter_mut().zip(counts) {
                        *size = u32::from(row.0[lane]);
                    }
                    self.rate(guesses[lane], &sizes);
                }
            } else {
                let totals = count_many::<L, PEGS>(by_peg, secrets, rows);
                for (lane, &guess) in guesses.iter().enumerate() {
                    for (size, lanes) in sizes.counts.iter_mut().zip(&totals[..answer_count]) {
                        *size = lanes[lane];
                    }
                    let losing = sizes.counts()[WIN + 1..].iter().filter(|&&size| size > 0);
                    branching = branching.max(L::splat(losing.count() as u8));
                    self.rate(guess, &sizes);
                }
            }
        }
        let branching = branching.store().0.into_iter().max().map_or(0, u32::from);
        Ok(Scanned { guesses: scanned, rated: self.rated, branching })
    }
}

impl ScanLoop<'_, '_> {
    fn rate(&mut self, guess: Packed, sizes: &PartSizes) {
        self.rated += 1;
        let score = self.scan.sieve.score(sizes);
        if score < self.scan.cutoff {
            self.scan.cutoff = (self.visit)(Rated { guess, score, sizes });
        }
    }
}

/// Each guess's part sizes over at most [`MAX_TALLY`] secrets, from the rows of their distinct pegs.
/// `rows` is room to work in.
#[inline(always)]
fn count_answers<L: Lanes, const PEGS: usize>(
    by_peg: &[Vector],
    secrets: &[[u16; PEGS]],
    rows: &mut [Vector],
    counts: &mut [Vector; MAX_ANSWERS],
) {
    for (row, secret) in rows.iter_mut().zip(secrets) {
        let mut answers = L::splat(0);
        for &place in secret {
            answers = answers.add(L::load(&by_peg[usize::from(place)]));
        }
        *row = answers.store();
    }
    tally::<L>(&rows[..secrets.len()], Answers::of(PEGS), counts);
}

/// Each guess's part sizes over any number of secrets.
#[inline(always)]
fn count_many<L: Lanes, const PEGS: usize>(
    by_peg: &[Vector],
    secrets: &[[u16; PEGS]],
    rows: &mut [Vector],
) -> [[u32; LANES]; MAX_ANSWERS] {
    let mut totals = [[0; LANES]; MAX_ANSWERS];
    let mut counts = [Vector::ZERO; MAX_ANSWERS];
    for secrets in secrets.chunks(MAX_TALLY) {
        count_answers::<L, PEGS>(by_peg, secrets, rows, &mut counts);
        for (totals, counts) in totals.iter_mut().zip(&counts[..Answers::of(PEGS).count]) {
            for (total, &count) in totals.iter_mut().zip(&counts.0) {
                *total += u32::from(count);
            }
        }
    }
    totals
}

#[inline(always)]
fn losing_answers<L: Lanes>(counts: &[Vector]) -> L {
    let mut given = L::splat(0);
    for count in &counts[WIN + 1..] {
        given = given.add(L::load(count).min(L::splat(1)));
    }
    given
}

/// A bit for each lane whose score may be below `cutoff`.
#[inline(always)]
fn sift<L: Lanes>(counts: &[Vector], sieve: &Sieve, cutoff: u64) -> u32 {
    let mut at_least = L::splat(0);
    if sieve.measure == Measure::Largest {
        for count in counts {
            at_least = at_least.max(L::load(count));
        }
        at_least = at_least.saturating_sub(L::splat(1));
    } else {
        let weights = L::load(&sieve.coarse);
        let last = L::splat(15);
        for count in &counts[WIN + 1..] {
            let count = L::load(count);
            let weight =
                count.min(last).look_up(weights).saturating_add(count.saturating_sub(last));
            at_least = at_least.saturating_add(weight);
        }
        let probe_cost = L::splat((sieve.measure.probe_cost() >> sieve.unit_bits) as u8);
        let is_probe = L::load(&counts[WIN]).equals(L::splat(0));
        at_least = at_least.saturating_add(is_probe.min(probe_cost));
    }
    let most = L::splat(((cutoff - 1) >> sieve.unit_bits).min(u8::MAX.into()) as u8);
    at_least.min(most).equals(at_least).bits()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::mastermind::{Code, Size};
    use crate::rules::seeded_rng;
    use crate::solvers::mastermind::kernel::Path;
    use crate::solvers::mastermind::plan::GuessesLeft;

    #[test]
    fn both_paths_find_exactly_the_guesses_below_a_cutoff() {
        use Measure::*;
        let rng = &mut seeded_rng(1);
        for (pegs, secret_count) in Size::PEGS.zip([3, 255, 40, 256, 17, 600, 120]) {
            let size = Size::new(pegs, 10 - pegs / 2, true).unwrap();
            let codes: Vec<Code> = (0..secret_count + 70).map(|_| size.random_code(rng)).collect();
            let guesses = &codes[secret_count - 3..];
            let secrets = CodeSet::from_codes(size, codes[..secret_count].to_vec(), Path::Portable);
            let bounds = [GuessesLeft::ONE, GuessesLeft::TWO, GuessesLeft::UNLIMITED]
                .map(|left| Bound { branching: 4, left });
            for measure in [Largest, Parts, Pairs, Entropy, Estimate].into_iter().chain(bounds) {
                let rate =
                    |&guess: &Code| (measure.score(&secrets.part_sizes(guess)), guess.into());
                let mut expected: Vec<(u64, Packed)> = guesses.iter().map(rate).collect();
                let cutoff = expected[expected.len() / 2].0 + 1;
                expected.retain(|&(score, _)| score < cutoff);
                for path in [Path::Fastest, Path::Portable] {
                    let secrets = &Secrets::new(secrets.codes(), pegs);
                    let stop = &Stop::new();
                    let mut found = Vec::new();
                    let mut note = |rated: Rated| {
                        found.push((rated.score, rated.guess));
                        cutoff
                    };
                    let guesses = CodeSet::from_codes(size, guesses.iter().copied(), path);
                    let mut scan = Scan { secrets, sieve: measure.sieve(), cutoff, stop };
                    scan.over(&guesses, &mut note).unwrap();
                    assert_eq!(found, expected, "{size:?} {measure:?} {path:?}");
                }
            }
        }
    }
}
