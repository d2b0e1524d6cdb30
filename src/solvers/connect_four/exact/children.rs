//! Looks at every move of a position without searching any.

use super::bits::{Lanes, MAX_LANES, Word};
use super::cpu::Cpu;
use super::follow_up::FollowUp;
use super::grid::{Grid, MAX_WIDTH};
use super::interval::Interval;
use super::node::Node;

/// A position in which the mover has a choice: no win in one, and several safe moves.
/// These are the only positions that are searched or stored.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choice<W> {
    pub node: Node<W>,
    pub moves: W,
    pub key: W,
}

/// Where a move leads, once the forced replies to it are played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Child<W> {
    /// The move.
    pub cell: W,
    /// The next choice. It has no moves if the game is decided before there is one.
    pub choice: Choice<W>,
    /// What is known of the move's score, for the player who makes it.
    pub score: Interval,
    /// The lines that the child's mover keeps under follow-up.
    pub leader_lines: W,
}

impl<W: Word> Child<W> {
    /// Follows the forced moves from `node`, whose mover has no win in one. The score is for the
    /// player to move at `from_ply`.
    #[inline(always)]
    pub fn settle(
        grid: &Grid<W>,
        cell: W,
        mut node: Node<W>,
        safe_moves: W,
        from_ply: i32,
    ) -> Self {
        let moves = node.play_forced(grid, safe_moves);
        if moves.is_empty() {
            let score = Interval::exactly(node.cornered_score(grid)).seen_from(node.ply - from_ply);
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
            choice: Choice { node, moves, key: node.key(grid) },
            score: score.seen_from(node.ply - from_ply),
            leader_lines: follow_up.leader_lines,
        }
    }
}

/// The position after a move in each column, worked out for several columns at once.
/// The entries of columns without a safe move mean nothing.
#[derive(Default)]
pub struct Successors<W> {
    threats: [W; MAX_WIDTH],
    replies: [W; MAX_WIDTH],
    leader_lines: [W; MAX_WIDTH],
    follower_lines: [W; MAX_WIDTH],
    spare: [W; MAX_WIDTH],
}

impl<W: Word> Successors<W> {
    #[inline(always)]
    pub fn fill<C: Cpu<W>>(&mut self, cpu: C, grid: &Grid<W>, parent: &Choice<W>) {
        let grids = grid.splat(cpu);
        let nodes = parent.node.splat(cpu);
        for group in 0..(grid.width as usize).div_ceil(C::Lanes::COUNT) {
            let first = group * C::Lanes::COUNT;
            let mut columns = [W::NONE; MAX_LANES];
            for (lane, column) in columns.iter_mut().enumerate().take(C::Lanes::COUNT) {
                *column = grid.column((first + lane) as u32);
            }
            let next = nodes.play(&grids, cpu.load(&columns) & cpu.splat(parent.moves));
            let follow_up = FollowUp::of(&grids, &next);
            next.waiter_threats.store(&mut self.threats[first..]);
            next.safe_moves(&grids).store(&mut self.replies[first..]);
            follow_up.leader_lines.store(&mut self.leader_lines[first..]);
            follow_up.follower_lines.store(&mut self.follower_lines[first..]);
            follow_up.spare.store(&mut self.spare[first..]);
        }
    }

    /// The child that the safe move `cell` leads to.
    #[inline(always)]
    pub fn child(&self, grid: &Grid<W>, parent: &Node<W>, cell: W) -> Child<W> {
        let column = grid.column_index(cell);
        let node = Node {
            mover: parent.waiter,
            waiter: parent.mover | cell,
            mover_threats: parent.waiter_threats,
            waiter_threats: self.threats[column],
            ply: parent.ply + 1,
        };
        let replies = self.replies[column];
        if !replies.has_several() {
            return Child::settle(grid, cell, node, replies, parent.ply);
        }
        let follow_up = FollowUp {
            leader_lines: self.leader_lines[column],
            follower_lines: self.follower_lines[column],
            spare: self.spare[column],
        };
        Child::at_choice(grid, cell, node, replies, follow_up, parent.ply)
    }
}
