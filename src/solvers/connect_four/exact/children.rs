//! Move generation, with the static bounds that each move has before any search.

use super::bits::{LANES, Lanes, Word};
use super::bounds::Interval;
use super::cpu::Cpu;
use super::follow_up::FollowUp;
use super::grid::{Grid, MAX_WIDTH};
use super::node::Node;

/// A position in which the mover has a choice: no win in one, and several safe moves.
/// These are the only positions that are searched or stored.
#[derive(Clone, Copy, Debug, Default)]
pub struct ChoicePoint<W> {
    pub node: Node<W>,
    /// The safe moves.
    pub moves: W,
}

/// Where a move leads, once the forced replies to it are played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Child<W> {
    /// The move.
    pub cell: W,
    /// The next choice point. It has no moves if the game is decided before there is one.
    pub choice: ChoicePoint<W>,
    /// What is known of the move's score, for the player who makes it.
    pub score: Interval,
    /// The lines that the child's mover keeps under follow-up.
    pub leader_lines: W,
}

impl<W: Word> Child<W> {
    /// The child of the safe move `cell` of `parent`.
    #[inline(always)]
    pub fn of(grid: &Grid<W>, parent: &Node<W>, cell: W) -> Self {
        let next = parent.play(grid, cell);
        Self::after_forced_moves(grid, cell, next, next.safe_moves(grid), parent.ply)
    }

    /// Follows the forced moves from `node`, whose mover has no win in one. The score is for the
    /// player to move at `from_ply`.
    #[inline(always)]
    pub fn after_forced_moves(
        grid: &Grid<W>,
        cell: W,
        mut node: Node<W>,
        safe_moves: W,
        from_ply: i32,
    ) -> Self {
        let moves = node.play_forced(grid, safe_moves);
        if moves.is_empty() {
            let score = Interval::exactly(node.terminal_score(grid)).seen_from(node.ply - from_ply);
            return Self { cell, score, ..Self::default() };
        }
        Self::at_choice(grid, cell, node, moves, FollowUp::of(grid, &node), from_ply)
    }

    /// The child whose forced moves end in `node`, with what follows from that without a search.
    #[inline(always)]
    fn at_choice(
        grid: &Grid<W>,
        cell: W,
        node: Node<W>,
        moves: W,
        follow_up: FollowUp<W>,
        from_ply: i32,
    ) -> Self {
        let soonest_win = grid.win_score(node.ply + 3);
        let score = Interval {
            lower: -grid.win_score(node.ply + 4),
            upper: follow_up.upper_bound(grid, node.ply).unwrap_or(soonest_win),
        };
        Self {
            cell,
            choice: ChoicePoint { node, moves },
            score: score.seen_from(node.ply - from_ply),
            leader_lines: follow_up.leader_lines,
        }
    }
}

/// The position after each safe move, from left to right, worked out for several moves at once.
#[derive(Default)]
pub struct Successors<W> {
    threats: ByMove<W>,
    replies: ByMove<W>,
    leader_lines: ByMove<W>,
    follower_lines: ByMove<W>,
    spare: ByMove<W>,
}

type ByMove<W> = [[W; LANES]; MAX_WIDTH / LANES];

impl<W: Word> Successors<W> {
    #[inline(always)]
    pub fn fill<C: Cpu<W>>(&mut self, cpu: C, grid: &Grid<W>, parent: &ChoicePoint<W>) {
        let grids = grid.splat(cpu);
        let nodes = parent.node.splat(cpu);
        let mut moves = parent.moves;
        let mut group = 0;
        while !moves.is_empty() {
            let mut cells = [W::NONE; LANES];
            for cell in &mut cells {
                *cell = moves.lowest();
                moves = moves ^ *cell;
            }
            let next = nodes.play(&grids, cpu.load(cells));
            let follow_up = FollowUp::of(&grids, &next);
            self.threats[group] = next.waiter_threats.words();
            self.replies[group] = next.safe_moves(&grids).words();
            self.leader_lines[group] = follow_up.leader_lines.words();
            self.follower_lines[group] = follow_up.follower_lines.words();
            self.spare[group] = follow_up.spare.words();
            group += 1;
        }
    }

    /// The position after `cell`, the `index`-th safe move of `parent`, and its own safe moves.
    #[inline(always)]
    pub fn after(&self, parent: &Node<W>, index: usize, cell: W) -> (Node<W>, W) {
        let node = Node {
            mover: parent.waiter,
            waiter: parent.mover | cell,
            mover_threats: parent.waiter_threats,
            waiter_threats: self.threats.as_flattened()[index],
            ply: parent.ply + 1,
        };
        (node, self.replies.as_flattened()[index])
    }

    /// The child that this move leads to.
    #[inline(always)]
    pub fn child(&self, grid: &Grid<W>, parent: &Node<W>, index: usize, cell: W) -> Child<W> {
        let (node, replies) = self.after(parent, index, cell);
        if !replies.has_several() {
            return Child::after_forced_moves(grid, cell, node, replies, parent.ply);
        }
        let follow_up = FollowUp {
            leader_lines: self.leader_lines.as_flattened()[index],
            follower_lines: self.follower_lines.as_flattened()[index],
            spare: self.spare.as_flattened()[index],
        };
        Child::at_choice(grid, cell, node, replies, follow_up, parent.ply)
    }
}
