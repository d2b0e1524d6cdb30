//! A good guess where there are too many codes, or too many guesses, to rate them all.

use rand::RngExt;

use super::candidates::Candidates;
use super::error::SolveError;
use super::kernel::{CodeSet, Rated, Secrets};
use super::measure::Measure;
use super::packed::Packed;
use super::symmetry::DistinctGuesses;
use super::workspace::{Workspace, work};
use crate::rules::mastermind::Size;
use crate::rules::{SeededRng, seeded_rng};

/// The most secrets that guesses are rated against.
const SECRETS: u32 = 6000;
/// The work of one round, and the most guesses in one.
const ROUND_WORK: u64 = 30_000_000;
const ROUND_GUESSES: u64 = 60_000;
/// Rounds after the first, in which the leaders are changed a little.
const CLIMBS: usize = 6;
const LEADERS: usize = 48;

/// One of the best guesses so far. The better of two sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Leader {
    score: u64,
    is_probe: bool,
    guess: Packed,
}

/// Rates possible and random guesses against a sample of the codes, and then climbs from the best.
/// The sample depends only on the codes, so the same clues give the same guess.
pub(super) fn choose(
    workspace: &Workspace,
    candidates: &Candidates,
    distinct: &DistinctGuesses,
    measure: Measure,
) -> Result<Packed, SolveError> {
    let size = workspace.size;
    let rng = &mut seeded_rng(candidates.count().into());
    let secrets = Secrets::new(&candidates.sample(SECRETS, rng), size.pegs());
    let per_round = (ROUND_WORK / (secrets.len() as u64 + work::RATING)).min(ROUND_GUESSES);
    let mut pool = if distinct.count_at_most() <= 2 * per_round {
        distinct.to_vec()
    } else {
        let mut pool = candidates.sample(per_round as u32, rng);
        pool.extend((0..per_round / 4).map(|_| Packed::from(size.random_code(rng))));
        pool
    };

    let is_possible =
        |guess: Packed| candidates.clues().iter().all(|clue| clue.allows(guess.unpack(size)));
    let sieve = measure.sieve();
    let mut leaders: Vec<Leader> = Vec::new();
    for _ in 0..=CLIMBS {
        pool.sort_unstable();
        pool.dedup();
        let cutoff =
            |leaders: &[Leader]| leaders.get(LEADERS - 1).map_or(u64::MAX, |last| last.score + 1);
        workspace.scan(&CodeSet::new(size, pool), &secrets, sieve, cutoff(&leaders), |rated| {
            let Rated { guess, score, .. } = rated;
            let entry = Leader { score, is_probe: !is_possible(guess), guess };
            if let Err(place) = leaders.binary_search(&entry) {
                leaders.insert(place, entry);
                leaders.truncate(LEADERS);
            }
            cutoff(&leaders)
        })?;
        if leaders[0].score <= measure.probe_cost() {
            break;
        }
        let nearby =
            |index: u64| neighbor(size, leaders[index as usize % leaders.len()].guess, rng);
        pool = (0..per_round).map(nearby).collect();
    }
    Ok(leaders[0].guess)
}

/// The guess after one or two changes, each a new color in a slot or an exchange of two slots.
pub(super) fn neighbor(size: Size, mut guess: Packed, rng: &mut SeededRng) -> Packed {
    let mut below = |end: usize| rng.random_range(0..end as u32) as usize;
    for _ in 0..=below(2) {
        let slot = below(size.pegs());
        let color = below(size.colors());
        let holder = (0..size.pegs()).find(|&other| guess.color(other) == color);
        if let Some(holder) = holder
            && (!size.repeats() || below(2) == 0)
        {
            guess = guess.with(holder, guess.color(slot));
        }
        guess = guess.with(slot, color);
    }
    guess
}
