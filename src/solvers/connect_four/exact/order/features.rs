//! The inputs of the network that orders moves on 7x6.
//!
//! Each input is on or off. Most come in planes, with one input for each cell or line. "Own" is the
//! player who chooses the move, also in the positions that follow it.

use super::super::bits::{Bits, Lanes};
use super::super::children::Child;
use super::super::grid::{Grid, STANDARD};
use super::super::lines;
use super::super::node::Node;

/// Inputs in a plane.
const PLANE: usize = 56;
/// Lines across are numbered from here, after the diagonals.
const ACROSS: u32 = 28;

#[derive(Clone, Copy)]
enum Plane {
    // Of the position.
    OwnLive,
    OtherLive,
    OwnThreats,
    OtherThreats,
    OwnPairs,
    OtherPairs,
    Playable,
    Ply,
    Target,
    // Of a move.
    Cell,
    CellKeepingTurn,
    OwnNewThreats,
    OtherNewThreats,
    OwnForced,
    OtherForced,
    PairsMade,
    PairsSpoiled,
    LinesKilled,
    OwnLeaderLines,
    OtherLeaderLines,
    Replies,
    Above,
    Margin,
}

/// The number of inputs.
pub const INPUTS: usize = (Plane::Margin as usize + 1) * PLANE;

/// Receives the inputs that are on.
pub trait Inputs {
    fn set(&mut self, input: usize);
}

impl Plane {
    #[inline(always)]
    fn one(self, index: usize, inputs: &mut impl Inputs) {
        inputs.set(self as usize * PLANE + index);
    }

    #[inline(always)]
    fn each(self, mut bits: u64, inputs: &mut impl Inputs) {
        while bits != 0 {
            self.one(bits.trailing_zeros() as usize, inputs);
            bits &= bits - 1;
        }
    }
}

/// What one player can still make.
struct Prospects<B> {
    /// The open lines, upright ones aside.
    lines: B,
    /// The discs in open lines.
    live: B,
    /// The empty cells of open lines that hold two discs or more.
    pairs: B,
}

impl<B: Bits> Prospects<B> {
    #[inline(always)]
    fn of(grid: &Grid<B>, discs: B, blockers: B) -> Self {
        let free = grid.cells ^ blockers;
        let mut open = [B::none(); 4];
        let (mut live, mut pairs) = (B::none(), B::none());
        for (open, step) in open.iter_mut().zip(grid.directions()) {
            *open = lines::within(free, step);
            let (both, either) = (discs & (discs >> step), discs | (discs >> step));
            let two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
            live = live | lines::cells_of(*open, step);
            pairs = pairs | lines::cells_of(*open & two, step);
        }
        let [_, across, rising, falling] = open;
        Self {
            lines: rising | falling | (across << ACROSS),
            live: live & discs,
            pairs: pairs & !discs,
        }
    }
}

/// The prospects of both players in a position and after each of its moves.
#[derive(Default)]
pub struct Survey {
    own_live: [u64; 8],
    other_live: [u64; 8],
    own_pairs: [u64; 8],
    other_pairs: [u64; 8],
    other_lines: [u64; 8],
}

/// The discs and threats of `node`: those of the player to move at `ply`, then the other's.
#[inline(always)]
fn sides(node: &Node<u64>, ply: i32) -> [(u64, u64); 2] {
    let (mover, waiter) = ((node.mover, node.mover_threats), (node.waiter, node.waiter_threats));
    std::hint::select_unpredictable((node.ply - ply) & 1 == 0, [mover, waiter], [waiter, mover])
}

impl Survey {
    /// Lane 0 is the position itself, and the children follow.
    #[inline(always)]
    pub fn new<L: Lanes<u64>>(parent: &Node<u64>, children: &[Child<u64>]) -> Self {
        let (mut own, mut other) = ([parent.mover; 8], [parent.waiter; 8]);
        for (index, child) in children.iter().enumerate() {
            [(own[index + 1], _), (other[index + 1], _)] = sides(&child.choice.node, parent.ply);
        }
        let grid = STANDARD.splat::<L>();
        let mut survey = Self::default();
        for group in 0..=children.len() / L::COUNT {
            let first = group * L::COUNT;
            let (own, other) = (L::load(&own[first..]), L::load(&other[first..]));
            let (own, other) = (Prospects::of(&grid, own, other), Prospects::of(&grid, other, own));
            own.live.store(&mut survey.own_live[first..]);
            own.pairs.store(&mut survey.own_pairs[first..]);
            other.live.store(&mut survey.other_live[first..]);
            other.pairs.store(&mut survey.other_pairs[first..]);
            other.lines.store(&mut survey.other_lines[first..]);
        }
        survey
    }

    /// The inputs that all moves of the position share.
    #[inline(always)]
    pub fn position(&self, node: &Node<u64>, target: i32, inputs: &mut impl Inputs) {
        Plane::OwnLive.each(self.own_live[0], inputs);
        Plane::OtherLive.each(self.other_live[0], inputs);
        Plane::OwnThreats.each(node.mover_threats, inputs);
        Plane::OtherThreats.each(node.waiter_threats, inputs);
        Plane::OwnPairs.each(self.own_pairs[0], inputs);
        Plane::OtherPairs.each(self.other_pairs[0], inputs);
        Plane::Playable.each(node.playable(&STANDARD), inputs);
        Plane::Ply.one(node.ply as usize, inputs);
        // What is asked, and how many moves there are left to do it in.
        Plane::Target.one((target.clamp(-7, 8) + 7) as usize, inputs);
        let time = (STANDARD.win_score(node.ply) - target.abs()).clamp(0, 15) as usize;
        Plane::Target.one(16 + time + 16 * usize::from(target > 0), inputs);
    }

    /// The inputs of the move that leads to `child`, the `index`-th.
    #[inline(always)]
    pub fn child(
        &self,
        parent: &Node<u64>,
        target: i32,
        index: usize,
        child: &Child<u64>,
        inputs: &mut impl Inputs,
    ) {
        let (node, lane) = (&child.choice.node, index + 1);
        let [(own, own_threats), (other, other_threats)] = sides(node, parent.ply);
        let keeps_turn = (node.ply - parent.ply) & 1 == 0;
        let (cell_plane, leader_plane) = if keeps_turn {
            (Plane::CellKeepingTurn, Plane::OwnLeaderLines)
        } else {
            (Plane::Cell, Plane::OtherLeaderLines)
        };
        let cell = child.cell.trailing_zeros() as usize;
        cell_plane.one(cell, inputs);
        leader_plane.each(child.leader_lines, inputs);
        Plane::OwnNewThreats.each(own_threats & !parent.mover_threats, inputs);
        if node.ply > parent.ply + 1 {
            Plane::OtherNewThreats.each(other_threats & !parent.waiter_threats, inputs);
            Plane::OwnForced.each(own ^ parent.mover ^ child.cell, inputs);
            Plane::OtherForced.each(other ^ parent.waiter, inputs);
        }
        Plane::PairsMade.each(self.own_pairs[lane] & !self.own_pairs[0], inputs);
        Plane::PairsSpoiled.each(self.other_pairs[0] & !self.other_pairs[lane], inputs);
        Plane::LinesKilled.each(self.other_lines[0] & !self.other_lines[lane], inputs);

        let replies = child.choice.moves.count_ones() as usize;
        let forced = (node.ply - parent.ply - 1).min(5) as usize;
        Plane::Replies.one(8 * forced + replies, inputs);
        // What the move opens up: the cell above it, and the one above that.
        let above = |cells: u64, rows: usize| (cells >> (cell + rows) & 1) as usize;
        let next = above(self.own_pairs[lane], 1) + 2 * above(self.other_pairs[lane], 1);
        let after = above(own_threats, 2) + 2 * above(other_threats, 2);
        let opened = if child.cell << 1 & STANDARD.cells == 0 { 16 } else { next + 4 * after };
        Plane::Above.one(opened + 17 * (cell % 7 % 2), inputs);
        // How near an earlier search came to settling this one.
        let short = (target - 1 - child.score.lower).min(3) as usize;
        let spare = (child.score.upper - target).min(3) as usize;
        Plane::Margin.one(4 * short + spare, inputs);
    }
}
