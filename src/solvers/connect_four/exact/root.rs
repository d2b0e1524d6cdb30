//! Narrows the score of a root position by a series of null-window probes, as MTD(f) does.
//!
//! Only two probes have to be proven: the score itself, and one more. On the way to those, a probe
//! is left unfinished as soon as its result is very likely.

use super::bits::Word;
use super::bounds::Interval;
use super::children::{Child, ChoicePoint};
use super::grid::Grid;
use super::node::Node;

/// With more empty cells than this, the probe at zero may never end. The search for a quick result
/// then goes on beside it, with a share of the nodes.
const SOLVABLE_CELLS: i32 = 42;
/// In a direct root, which the table often settles at once, that search gets one node for this many others.
const DIRECT_QUICK_DIVISOR: u64 = 16;
/// The fewest nodes that a probe runs before other positions get a turn, if that loses its work.
const FIRST_SLICE_NODES: u64 = 4096;
/// The same for a probe that can go on where it left off.
const RESUMED_SLICE_NODES: u64 = 400;
/// A result is believed once the logarithm of its odds is this high.
const BELIEVED_ODDS: f32 = 1.8;

/// One null-window search, which gives up after `nodes`.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub target: i32,
    pub nodes: u64,
    kind: ProbeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ProbeKind {
    /// It tests the open score that is farthest from zero. Such a search is shallow.
    Quick,
    /// It tests the likely score that is nearest to zero.
    Central,
}

/// How a probe ended.
#[derive(Clone, Copy, Debug)]
pub enum Finding {
    /// It proved a lower bound that reaches its target, or an upper one that does not.
    Bound(i32),
    /// It was interrupted, and can go on where it left off. This is the logarithm of the odds that
    /// it reaches its target.
    Odds(f32),
    /// It was interrupted, and would start again.
    Nothing,
}

/// The central probes so far at one target.
#[derive(Clone, Copy, Debug)]
struct Attempt {
    target: i32,
    nodes: u64,
    can_resume: bool,
}

/// A position to solve, from which each of its probes starts. Scores are for the player to move at `ply`.
#[derive(Debug)]
pub struct Root<W> {
    /// The position after any forced moves.
    pub choice: ChoicePoint<W>,
    pub ply: i32,
    pub score: Interval,
    /// Where the score is very likely to lie. It only chooses probes.
    belief: Interval,
    /// Scores beyond these need not be told apart.
    window: Interval,
    empty_cells: i32,
    /// Whether the position is to be solved to its end, with little search for a quick result.
    pub is_direct: bool,
    /// Whether who wins is to be proven before how soon, as it should be if the nodes may run out.
    pub needs_verdict_first: bool,
    /// The nodes that have been spent on each [`ProbeKind`].
    quick_nodes: u64,
    central_nodes: u64,
    latest: Option<Attempt>,
}

impl<W: Word> Root<W> {
    pub fn new(grid: &Grid<W>, node: Node<W>, ply: i32, window: Interval) -> Self {
        let (choice, score) = if (node.mover_threats & node.playable(grid)).is_empty() {
            let child = Child::after_forced_moves(grid, W::NONE, node, node.safe_moves(grid), ply);
            (child.choice, child.score)
        } else {
            let win = Interval::exactly(grid.win_score(node.ply + 1));
            (ChoicePoint::default(), win.seen_from(node.ply - ply))
        };
        let empty_cells = grid.area() - node.ply;
        Self {
            choice,
            ply,
            score,
            belief: Interval::ANY,
            window,
            empty_cells,
            is_direct: false,
            needs_verdict_first: false,
            quick_nodes: 0,
            central_nodes: 0,
            latest: None,
        }
    }

    /// Adds what is known of the score of `choice` for its own mover.
    pub fn learn(&mut self, known: Interval) {
        self.score = self.score.meet(known.seen_from(self.choice.node.ply - self.ply));
    }

    /// The scores that are still possible and still of interest.
    fn open(&self) -> Interval {
        self.score.clamped(self.window)
    }

    pub fn is_done(&self) -> bool {
        self.open().lower == self.open().upper
    }

    pub fn nodes(&self) -> u64 {
        self.quick_nodes + self.central_nodes
    }

    fn may_never_end(&self) -> bool {
        self.empty_cells > SOLVABLE_CELLS && !self.is_direct
    }

    /// The nodes for finding a quick win or loss. At first they are a few percent of what a hard
    /// position with this many empty cells costs.
    fn quick_allowance(&self) -> u64 {
        let first = 1 << (2 * (self.empty_cells - 15) / 3).clamp(3, 11);
        if self.may_never_end() {
            // A small budget is mostly spent looking for tactics, and a large one on solving.
            first + (self.central_nodes / 4).min(30_000 + self.central_nodes / 64)
        } else if self.is_direct {
            first.min(self.central_nodes / DIRECT_QUICK_DIVISOR)
        } else {
            first
        }
    }

    /// The undecided target that is nearest to zero, of those that the belief leaves or rests on.
    pub fn central_target(&self) -> i32 {
        let open = self.open();
        let mut likely = self.belief.clamped(open);
        if likely.lower == likely.upper {
            likely = Interval { lower: likely.lower - 1, upper: likely.upper + 1 }.meet(open);
        }
        let lacks_verdict = (open.lower..=open.upper).contains(&0);
        let range = if self.needs_verdict_first && lacks_verdict { open } else { likely };
        0.clamp(range.lower + 1, range.upper)
    }

    pub fn next_probe(&self) -> Probe {
        let allowance = self.quick_allowance().saturating_sub(self.quick_nodes);
        // An interrupted probe loses work, so it waits until it can have a good part more.
        if allowance > self.quick_nodes / 8 {
            // A win at least this quick settles a weak question too, so the window is no limit.
            let Interval { lower, upper } = self.score;
            let target = if upper >= -lower { upper } else { lower + 1 };
            return Probe {
                target,
                nodes: allowance.min(FIRST_SLICE_NODES + self.quick_nodes),
                kind: ProbeKind::Quick,
            };
        }
        let target = self.central_target();
        let nodes = match self.latest.filter(|attempt| attempt.target == target) {
            // One node gives the guide's first opinion.
            None => 1,
            Some(attempt) if attempt.can_resume => RESUMED_SLICE_NODES + attempt.nodes / 4,
            // Slices that lose work grow fast, unless the quick search is waiting.
            Some(_) if self.may_never_end() => FIRST_SLICE_NODES + self.central_nodes,
            Some(_) => FIRST_SLICE_NODES + 7 * self.central_nodes,
        };
        Probe { target, nodes, kind: ProbeKind::Central }
    }

    /// Records a probe that took `nodes`.
    pub fn report(&mut self, Probe { target, kind, .. }: Probe, finding: Finding, nodes: u64) {
        if kind == ProbeKind::Quick {
            self.quick_nodes += nodes;
        } else {
            self.central_nodes += nodes;
            let before = self.latest.filter(|it| it.target == target).map_or(0, |it| it.nodes);
            let can_resume = matches!(finding, Finding::Odds(_));
            self.latest = Some(Attempt { target, nodes: before + nodes, can_resume });
        }
        match finding {
            Finding::Bound(bound) => {
                self.score = self.score.meet(Interval::proven_by(bound, target));
                self.believe(self.score);
            }
            Finding::Odds(odds) if odds.abs() > BELIEVED_ODDS && kind == ProbeKind::Central => {
                let bound = if odds > 0.0 { target } else { target - 1 };
                self.believe(Interval::proven_by(bound, target));
            }
            _ => {}
        }
    }

    /// Narrows the belief by `news`, or gives it up for news that contradict it.
    fn believe(&mut self, news: Interval) {
        let both = self.belief.meet(news);
        self.belief = if both.lower <= both.upper { both } else { news };
    }
}
