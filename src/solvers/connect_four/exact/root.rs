//! Narrows the score of a root position by a series of null-window probes, as MTD(f) does.

use super::bits::Word;
use super::bounds::Interval;
use super::children::{Child, ChoicePoint};
use super::grid::Grid;
use super::node::Node;

/// With more empty cells than this, the probe at zero may never end. The search for a quick result
/// then goes on beside it, with one node for every `QUICK_SHARE`.
const SOLVABLE_CELLS: i32 = 42;
const QUICK_SHARE: u64 = 4;
/// The nodes that the search for a quick result gets in a direct root, where it is unlikely to pay.
const DIRECT_QUICK_NODES: u64 = 1024;
/// The fewest nodes that a probe runs before other positions get a turn.
const FIRST_SLICE_NODES: u64 = 4096;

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
    /// It tests the open score that is nearest to zero. Most positions end after two or three of these.
    Central,
}

/// A position to solve, from which each of its probes starts. Scores are for the player to move at `ply`.
#[derive(Debug)]
pub struct Root<W> {
    /// The position after any forced moves.
    pub choice: ChoicePoint<W>,
    pub ply: i32,
    pub score: Interval,
    /// Scores beyond these need not be told apart.
    window: Interval,
    empty_cells: i32,
    /// Whether the position is to be solved to its end, with little search for a quick result.
    pub is_direct: bool,
    /// The nodes that have been spent on each [`ProbeKind`].
    quick_nodes: u64,
    central_nodes: u64,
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
            window,
            empty_cells,
            is_direct: false,
            quick_nodes: 0,
            central_nodes: 0,
        }
    }

    /// Adds what is known of the score of `choice` for its own mover.
    pub fn learn(&mut self, known: Interval) {
        self.score = self.score.meet(known.seen_from(self.choice.node.ply - self.ply));
    }

    /// The scores that are still possible and still of interest.
    fn open(&self) -> Interval {
        let clamp = |score: i32| score.clamp(self.window.lower, self.window.upper);
        Interval { lower: clamp(self.score.lower), upper: clamp(self.score.upper) }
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

    /// The nodes for finding a quick win or loss before the first probe at zero: a few percent of
    /// what a hard position with this many empty cells costs.
    fn quick_allowance(&self) -> u64 {
        let nodes = 1 << ((self.empty_cells - 7) / 2).clamp(0, 13);
        if self.is_direct { DIRECT_QUICK_NODES.min(nodes) } else { nodes }
    }

    /// The undecided target that is nearest to zero.
    pub fn central_target(&self) -> i32 {
        0.clamp(self.open().lower + 1, self.open().upper)
    }

    pub fn next_probe(&self) -> Probe {
        let share = if self.may_never_end() { self.central_nodes / QUICK_SHARE } else { 0 };
        let allowance = (self.quick_allowance() + share).saturating_sub(self.quick_nodes);
        if allowance > 0 {
            // A win at least this quick settles a weak question too, so the window is no limit.
            let Interval { lower, upper } = self.score;
            let target = if upper >= -lower { upper } else { lower + 1 };
            return Probe {
                target,
                nodes: allowance.min(FIRST_SLICE_NODES + self.quick_nodes),
                kind: ProbeKind::Quick,
            };
        }
        // Slices grow fast, since an interrupted probe loses work, unless the quick search is waiting.
        let growth = if self.may_never_end() { 1 } else { 7 };
        let nodes = FIRST_SLICE_NODES + self.central_nodes * growth;
        Probe { target: self.central_target(), nodes, kind: ProbeKind::Central }
    }

    /// Records a probe that took `nodes`, with its bound if it finished.
    pub fn report(&mut self, probe: Probe, bound: Option<i32>, nodes: u64) {
        match probe.kind {
            ProbeKind::Quick => self.quick_nodes += nodes,
            ProbeKind::Central => self.central_nodes += nodes,
        }
        if let Some(bound) = bound {
            self.score = self.score.meet(Interval::proven_by(bound, probe.target));
        }
    }
}
