//! The eight levels in PopOut.

mod search;

use std::cmp::Reverse;

use rand::RngExt;

use super::estimate::Estimate;
use super::value::Value;
use crate::rules::connect_four::{Move, Outcome, Player, Position, Situation};
use crate::rules::{SeededRng, seeded_rng};
use crate::solvers::Stop;
use crate::solvers::connect_four::{Aim, Limits, Score, Solver};

/// What a heuristic search may spend: about a tenth of a second.
const SEARCH_NODES: u64 = 200_000;
const DEEPEST: u8 = 40;
/// What level 8 may spend on a proof. It is enough to win 7x6 as Red, which the benchmark checks.
const PROOF_NODES: u64 = 1_500_000;
/// What it spends on each at first.
const GLANCE_NODES: u64 = 500;
const QUICK_NODES: u64 = 100_000;
/// Enough to vary level 8's play between moves that seem about as good.
const MASTERS_WHIM: Value = 120;

/// The strengths and weaknesses of one level.
struct Amateur {
    /// The moves looked ahead after its own. The last is looked at only for a win at once.
    depth: u8,
    /// The chance in a hundred of overlooking that a move loses at once: to a level or upright
    /// line, and to a diagonal.
    blindness: [u32; 2],
    /// The most that a passing fancy adds to a move's value.
    whim: Value,
}

/// Levels 1 to 7, spaced by the ladder benchmark.
const AMATEURS: [Amateur; 7] = [
    Amateur { depth: 0, blindness: [50, 80], whim: 4_000 },
    Amateur { depth: 0, blindness: [15, 55], whim: 1_900 },
    Amateur { depth: 1, blindness: [0, 0], whim: 1_100 },
    Amateur { depth: 2, blindness: [0, 0], whim: 800 },
    Amateur { depth: 3, blindness: [0, 0], whim: 600 },
    Amateur { depth: 5, blindness: [0, 0], whim: 450 },
    Amateur { depth: 8, blindness: [0, 0], whim: 200 },
];

/// The move of the level with this number, or `None` if the game is over or `stop` was raised.
pub(super) fn choose(
    level: u8,
    solver: &mut Solver,
    situation: &Situation,
    seed: u64,
    stop: &Stop,
) -> Option<Move> {
    let rng = &mut seeded_rng(seed ^ fingerprint(situation));
    let choice = match AMATEURS.get(usize::from(level) - 1) {
        Some(amateur) => amateur.choose(situation, rng, stop),
        None => masters_move(solver, situation, rng, stop),
    };
    choice.filter(|_| !stop.is_raised())
}

/// An opinion of every legal move, best first. `None` if stopped.
pub(crate) fn estimates(
    situation: &Situation,
    nodes: u64,
    stop: &Stop,
) -> Option<Vec<(Move, Estimate)>> {
    let rated = search::rate(situation, DEEPEST, nodes, stop)?;
    Some(rated.into_iter().map(|(made, value)| (made, Estimate::of(value))).collect())
}

/// It changes with each repetition, so that a level need not go round in a circle.
fn fingerprint(situation: &Situation) -> u64 {
    let mix =
        |sum: u64, word: u64| (sum.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let discs = Player::BOTH.map(|player| situation.position().bits(player));
    let words = discs.into_iter().flat_map(|bits| [bits as u64, (bits >> 64) as u64]);
    words.fold(situation.repeated().len() as u64, mix)
}

impl Amateur {
    fn choose(&self, situation: &Situation, rng: &mut SeededRng, stop: &Stop) -> Option<Move> {
        let mut rated = search::rate(situation, self.depth, SEARCH_NODES, stop)?;
        if self.depth == 0 {
            let sees = self.blindness.map(|blindness| rng.random_range(0..100) >= blindness);
            for (made, value) in &mut rated {
                if sees_a_loss(&situation.after(*made).ok()?.position(), sees) {
                    *value = -search::win_at(1);
                }
            }
        }
        by_fancy(rated, self.whim, rng).first().copied()
    }
}

/// Whether the player to move wins at once, by a line that is noticed. `sees` says whether level and
/// upright lines are, and whether diagonals are.
fn sees_a_loss(position: &Position, sees: [bool; 2]) -> bool {
    position.wins_at_once(position.to_move()).iter().any(|(_, won)| {
        let Outcome::Won { lines, .. } = won.outcome() else { return false };
        lines.iter().any(|line| {
            let [first, second, ..] = line.cells() else { return false };
            sees[usize::from(first.row != second.row && first.column != second.column)]
        })
    })
}

/// The moves from best to worst, once each has had up to `whim` added to its value.
fn by_fancy(mut rated: Vec<(Move, Value)>, whim: Value, rng: &mut SeededRng) -> Vec<Move> {
    for (_, value) in &mut rated {
        *value += rng.random_range(0..=whim);
    }
    rated.sort_by_key(|&(_, value)| Reverse(value));
    rated.into_iter().map(|(made, _)| made).collect()
}

/// The fastest win, or else the best-looking move that is not proven to lose, or else the longest
/// defense.
fn masters_move(
    solver: &mut Solver,
    situation: &Situation,
    rng: &mut SeededRng,
    stop: &Stop,
) -> Option<Move> {
    let engine = solver.fresh_pop_out();
    let mut choice = None;
    // Most positions are decided, and need neither the long search nor the long proof.
    for (search_nodes, proof_nodes) in [(GLANCE_NODES, QUICK_NODES), (SEARCH_NODES, PROOF_NODES)] {
        let rated = search::rate(situation, DEEPEST, search_nodes, stop)?;
        let moves = by_fancy(rated, MASTERS_WHIM, rng);
        let limits = Limits::until(stop).with_nodes(proof_nodes);
        let scores = engine.score_moves(situation, &moves, Aim::Best, &limits);
        let ranks = scores.iter().map(|bounds| bounds.exact().unwrap_or(Score::DRAW));
        let (&best, rank) = moves.iter().zip(ranks).min_by_key(|&(_, rank)| Reverse(rank))?;
        choice = Some(best);
        if rank != Score::DRAW {
            break;
        }
    }
    choice
}
