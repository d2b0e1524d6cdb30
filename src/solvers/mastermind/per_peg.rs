//! Choosing guesses under per-peg feedback, whose answers are too many for the kernel's bytes.
//!
//! Each answer tells much, so games are short and a plain branch and bound goes far. Its work is
//! counted in answers. As in `best`, ever wider searches run until one is a proof or the budget is
//! spent.

use itertools::Itertools;

use super::candidates::Candidates;
use super::error::{Halt, SolveError, check_stop, within_budget};
use super::greedy::neighbor;
use super::measure::Measure;
use super::packed::{MAX_COLORS, MAX_PEGS, Packed};
use super::plan::{Basis, Choice, Cost, GuessesLeft, MISS, NO_CUTOFF, Plan};
use super::symmetry::Symmetry;
use super::workspace::{Effort, Workspace};
use crate::rules::seeded_rng;
use crate::solvers::Stop;

/// The answers that one hint may work out.
const BUDGET: u64 = 11_000_000;
const EVERY_GUESS: usize = usize::MAX;
const WIDTHS: [usize; 3] = [1, 6, EVERY_GUESS];
/// More codes than this cannot be played out within the budget.
const MOST_SEARCHED_CODES: u32 = 6000;
/// Beyond the search: the codes that are drawn, and the answers that go into rating guesses on them.
const SAMPLED_CODES: u32 = 3000;
const SAMPLE_BUDGET: usize = 4_000_000;
const MOST_SAMPLED_GUESSES: usize = 20_000;

/// The guess for a hint. There must be a code that fits, and two or more guesses left.
pub(super) fn choose(candidates: &Candidates, stop: &Stop) -> Result<Choice, SolveError> {
    let found = widen(candidates, stop, &|search, turn| search.best(turn, NO_CUTOFF))?;
    match found {
        Some((Some((guess, plan)), is_proof)) => {
            let basis = if is_proof { Basis::Proven } else { Basis::Searched };
            Ok(Choice { guess, plan: Some(plan), basis })
        }
        _ => Ok(Choice::new(from_a_sample(candidates, stop)?, Basis::Sampled)),
    }
}

/// What the widest search that the budget allows makes of both guesses, and whether that is proven.
pub(super) fn play_out(
    candidates: &Candidates,
    guesses: [Packed; 2],
    stop: &Stop,
) -> Result<Option<([Plan; 2], bool)>, SolveError> {
    widen(candidates, stop, &|search, turn| {
        let [first, second] = guesses.map(|guess| search.try_guess(turn, guess, NO_CUTOFF));
        Ok([first?, second?].map(|plan| plan.expect("every guess has a plan")))
    })
}

/// Whether some play is sure to find the code with the guesses that are `left`.
pub(super) fn can_finish(
    candidates: &Candidates,
    left: GuessesLeft,
    workspace: &Workspace,
) -> Result<bool, Halt> {
    let secrets = &Secret::list(candidates.packed(), candidates.size().pegs());
    let turn = Turn { secrets, symmetry: &candidates.symmetry(), left };
    Ok(PerPegSearch::new(workspace, EVERY_GUESS).best(&turn, MISS)?.is_some())
}

/// The result of the widest pass that ends within the budget, and whether it tried every guess.
fn widen<T>(
    candidates: &Candidates,
    stop: &Stop,
    pass: &dyn Fn(&mut PerPegSearch, &Turn) -> Result<T, Halt>,
) -> Result<Option<(T, bool)>, SolveError> {
    if candidates.count() > MOST_SEARCHED_CODES {
        return Ok(None);
    }
    let workspace = &Workspace::new(candidates.size(), Effort::UpTo(BUDGET), stop);
    let secrets = &Secret::list(candidates.packed(), candidates.size().pegs());
    let turn = Turn { secrets, symmetry: &candidates.symmetry(), left: candidates.guesses_left() };
    let mut widest = None;
    for width in WIDTHS {
        match within_budget(pass(&mut PerPegSearch::new(workspace, width), &turn))? {
            Some(result) => widest = Some((result, width == EVERY_GUESS)),
            None => break,
        }
    }
    Ok(widest)
}

/// Rates codes that fit against a sample of them, and then climbs from the best by small changes.
fn from_a_sample(candidates: &Candidates, stop: &Stop) -> Result<Packed, SolveError> {
    let size = candidates.size();
    let left = candidates.guesses_left();
    let rng = &mut seeded_rng(candidates.count().into());
    let secrets = Secret::list(candidates.sample(SAMPLED_CODES, rng), size.pegs());
    let tries = (SAMPLE_BUDGET / secrets.len()).min(MOST_SAMPLED_GUESSES);
    let mut rater = Rater::new(size.pegs());
    rater.load(&secrets);
    let fitting = candidates.sample(tries as u32 / 4, rng);
    let ratings = fitting.iter().map(|&guess| rater.rate(guess, left));
    let mut leader = ratings.min().expect("a code fits");
    for _ in fitting.len()..tries {
        check_stop(stop)?;
        leader = leader.min(rater.rate(neighbor(size, leader.guess, rng), left));
    }
    Ok(leader.guess)
}

/// The work of listing and rating a guess, beside its answers.
const WORK_PER_GUESS: u64 = 10;

/// The codes that are left at some turn.
struct Turn<'a> {
    secrets: &'a [Secret],
    symmetry: &'a Symmetry,
    left: GuessesLeft,
}

struct PerPegSearch<'a> {
    workspace: &'a Workspace<'a>,
    /// How many guesses are tried at each turn.
    width: usize,
    rater: Rater,
}

impl<'a> PerPegSearch<'a> {
    fn new(workspace: &'a Workspace<'a>, width: usize) -> Self {
        Self { workspace, width, rater: Rater::new(workspace.size.pegs()) }
    }

    /// The best guess and its plan, if that costs less than `cutoff`.
    fn best(&mut self, turn: &Turn, mut cutoff: Cost) -> Result<Option<(Packed, Plan)>, Halt> {
        let codes = turn.secrets.len();
        if codes <= 2 || turn.left == GuessesLeft::ONE {
            let plan = Plan::one_by_one(codes, turn.left);
            return Ok((plan.cost < cutoff).then_some((turn.secrets[0].code, plan)));
        }
        let mut best = None;
        for rating in self.promising_guesses(turn, cutoff)? {
            if rating.bound < cutoff
                && let Some(plan) = self.try_guess(turn, rating.guess, cutoff)?
            {
                cutoff = plan.cost;
                best = Some((rating.guess, plan));
            }
        }
        Ok(best)
    }

    /// The best plan that starts with `guess`, if it costs less than `cutoff`.
    fn try_guess(
        &mut self,
        turn: &Turn,
        guess: Packed,
        cutoff: Cost,
    ) -> Result<Option<Plan>, Halt> {
        self.spend(WORK_PER_GUESS, turn)?;
        let ready = ReadyGuess::new(guess, self.workspace.size.pegs());
        let mut secrets = turn.secrets.to_vec();
        secrets.retain(|secret| secret.code != guess);
        secrets.sort_by_cached_key(|secret| ready.answer(secret));
        let parts = || secrets.chunk_by(|a, b| ready.answer(a) == ready.answer(b));

        let symmetry = &turn.symmetry.after(guess).of_colors_alone();
        let left = turn.left.after_guess();
        let mut plan = Plan::first_guess(turn.secrets.len() as u32);
        let mut later_parts: Cost = parts().map(|part| least_cost(part.len(), left)).sum();
        for part in parts() {
            later_parts -= least_cost(part.len(), left);
            let room = cutoff.saturating_sub(plan.cost + later_parts);
            match self.best(&Turn { secrets: part, symmetry, left }, room)? {
                Some((_, of_part)) => plan.add_part(of_part),
                None => return Ok(None),
            }
        }
        Ok(Some(plan))
    }

    fn promising_guesses(&mut self, turn: &Turn, cutoff: Cost) -> Result<Vec<RatedGuess>, Halt> {
        let codes: Vec<Packed> = turn.secrets.iter().map(|secret| secret.code).collect();
        let guesses = turn.symmetry.guesses_for(&codes);
        self.rater.load(turn.secrets);
        // A probe costs at least this. A plan that does no worse leaves no part to be searched.
        let perfect_probe = 2 * codes.len() as Cost;
        let can_be_told_apart = codes.len() < 3usize.pow(self.workspace.size.pegs() as u32);
        if can_be_told_apart {
            self.spend(codes.len() as u64, turn)?;
            let ratings = codes.iter().map(|&code| self.rater.rate(code, turn.left));
            let best = ratings.min_by_key(|rating| rating.bound).expect("there are codes");
            if best.bound <= perfect_probe || cutoff <= perfect_probe {
                return Ok(vec![best]);
            }
        }

        // With few codes the first perfect probe ends the rating. With many, all guesses are rated.
        let surely_rated = if can_be_told_apart { 0 } else { codes.len() as u64 };
        self.workspace.afford(guesses.count_at_most() * (WORK_PER_GUESS + surely_rated))?;
        self.workspace.charge(guesses.count_at_most());
        let mut ratings = Vec::new();
        for guess in guesses.to_vec() {
            self.spend(1, turn)?;
            let rating = self.rater.rate(guess, turn.left);
            if rating.bound <= perfect_probe {
                return Ok(vec![rating]);
            }
            ratings.extend((rating.bound < cutoff).then_some(rating));
        }
        let width = self.width.min(ratings.len());
        Ok(ratings.into_iter().k_smallest_relaxed(width).collect())
    }

    fn spend(&self, guesses: u64, turn: &Turn) -> Result<(), Halt> {
        let work = guesses * (turn.secrets.len() as u64 + WORK_PER_GUESS);
        self.workspace.afford(work)?;
        self.workspace.charge(work);
        Ok(())
    }
}

/// A code that is ready to answer.
#[derive(Clone, Copy)]
struct Secret {
    code: Packed,
    pegs_of_color: [u8; MAX_COLORS],
}

impl Secret {
    fn list(codes: Vec<Packed>, pegs: usize) -> Vec<Self> {
        let ready = |code: Packed| {
            let mut pegs_of_color = [0; MAX_COLORS];
            (0..pegs).for_each(|slot| pegs_of_color[code.color(slot)] += 1);
            Self { code, pegs_of_color }
        };
        codes.into_iter().map(ready).collect()
    }
}

const LANES: usize = 16;

/// Several secrets side by side, so that a guess gets all their answers at once.
#[derive(Clone, Default)]
struct Block {
    color_in_slot: [[i16; LANES]; MAX_PEGS],
    pegs_of_color: [[i16; LANES]; MAX_COLORS],
    codes: usize,
}

impl Block {
    fn new(secrets: &[Secret]) -> Self {
        let mut block = Self { codes: secrets.len(), ..Self::default() };
        for (lane, secret) in secrets.iter().enumerate() {
            for (slot, colors) in block.color_in_slot.iter_mut().enumerate() {
                colors[lane] = secret.code.color(slot) as i16;
            }
            for (counts, &pegs) in block.pegs_of_color.iter_mut().zip(&secret.pegs_of_color) {
                counts[lane] = pegs.into();
            }
        }
        block
    }
}

/// A guess that is ready to be answered.
struct ReadyGuess {
    /// For each peg, its color and how many before it have that.
    pegs: [(usize, u8); MAX_PEGS],
    length: usize,
}

impl ReadyGuess {
    fn new(guess: Packed, length: usize) -> Self {
        let mut seen = [0; MAX_COLORS];
        let pegs = std::array::from_fn(|slot| {
            let color = guess.color(slot);
            seen[color] += 1;
            (color, seen[color] - 1)
        });
        Self { pegs, length }
    }

    /// A number that two codes share exactly if they give the same answer. Each slot has two bits:
    /// whether it is perfect, and whether the code has more of its color than the earlier pegs use.
    #[inline]
    fn answer(&self, secret: &Secret) -> usize {
        let mut answer = 0;
        for (slot, &(color, earlier)) in self.pegs[..self.length].iter().enumerate() {
            let is_perfect = secret.code.color(slot) == color;
            let is_shared = secret.pegs_of_color[color] > earlier;
            answer = answer << 2 | usize::from(is_perfect) << 1 | usize::from(is_shared);
        }
        answer
    }

    /// The same number for each code of a block. The loops compile to vector instructions.
    #[inline]
    fn answers(&self, block: &Block) -> [u16; LANES] {
        let mut answers = [0; LANES];
        for (colors, &(color, earlier)) in block.color_in_slot.iter().zip(&self.pegs[..self.length])
        {
            let counts = &block.pegs_of_color[color];
            for lane in 0..LANES {
                let is_perfect = colors[lane] == color as i16;
                let is_shared = counts[lane] > i16::from(earlier);
                answers[lane] =
                    answers[lane] << 2 | u16::from(is_perfect) << 1 | u16::from(is_shared);
            }
        }
        answers
    }

    fn winning_answer(&self) -> usize {
        (1 << (2 * self.length)) - 1
    }
}

/// A guess with what its parts promise. The more promising of two sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RatedGuess {
    sure_misses: Cost,
    estimate: u64,
    is_probe: bool,
    guess: Packed,
    /// No plan that starts with it costs less.
    bound: Cost,
}

/// No plan for so many codes costs less: at best one is found at once, and all others next.
fn least_cost(codes: usize, left: GuessesLeft) -> Cost {
    if left == GuessesLeft::ONE {
        Plan::one_by_one(codes, left).cost
    } else {
        2 * codes as Cost - 1
    }
}

/// The secrets that guesses are rated on, and the counters that are kept from one guess to the next.
struct Rater {
    pegs: usize,
    blocks: Vec<Block>,
    by_answer: Vec<u32>,
    /// Room for the different answers to one guess: one for each secret.
    given: Vec<u16>,
}

impl Rater {
    fn new(pegs: usize) -> Self {
        Self { pegs, blocks: Vec::new(), by_answer: vec![0; 1 << (2 * pegs)], given: Vec::new() }
    }

    fn load(&mut self, secrets: &[Secret]) {
        self.blocks.clear();
        self.blocks.extend(secrets.chunks(LANES).map(Block::new));
        self.given.resize(secrets.len(), 0);
    }

    /// `left` counts this guess, and is two or more.
    fn rate(&mut self, guess: Packed, left: GuessesLeft) -> RatedGuess {
        let ready = ReadyGuess::new(guess, self.pegs);
        let (by_answer, given) = (&mut self.by_answer[..], &mut self.given[..]);
        let mut different = 0;
        for block in &self.blocks {
            for &answer in &ready.answers(block)[..block.codes] {
                // An answer stays in the list only if it is new. A branch here would be a toss-up.
                let codes = &mut by_answer[usize::from(answer)];
                given[different] = answer;
                different += usize::from(*codes == 0);
                *codes += 1;
            }
        }
        let weights = Measure::Estimate.sieve();
        let is_probe = by_answer[ready.winning_answer()] == 0;
        let mut estimate = if is_probe { Measure::Estimate.probe_cost() } else { 0 };
        let mut bound = given.len() as Cost;
        for answer in given[..different].iter().map(|&answer| usize::from(answer)) {
            let codes = std::mem::take(&mut by_answer[answer]);
            if answer != ready.winning_answer() {
                estimate += weights.weight(codes);
                bound += least_cost(codes as usize, left.after_guess());
            }
        }
        RatedGuess { sure_misses: bound / MISS, estimate, is_probe, guess, bound }
    }
}
