//! The inputs of the network that orders moves on 7x6.
//!
//! Each input is on or off. Most come in planes, with one input for each cell or line. "Own" is the
//! player who chooses the move, also in the positions that follow it.

use super::super::bits::{Bits, Lanes};
use super::super::children::Child;
use super::super::cpu::Cpu;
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
    fn set(self, index: usize, inputs: &mut impl Inputs) {
        inputs.set(self as usize * PLANE + index);
    }

    #[inline(always)]
    fn set_each(self, mut bits: u64, inputs: &mut impl Inputs) {
        while bits != 0 {
            self.set(bits.trailing_zeros() as usize, inputs);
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
        let mut open = [grid.no_cells(); 4];
        let mut live = grid.no_cells();
        let mut pairs = grid.no_cells();
        for (open, step) in open.iter_mut().zip(grid.directions()) {
            *open = lines::fours_within(free, step);
            let both = discs & (discs >> step);
            let either = discs | (discs >> step);
            // Two discs lie in the first half of the line, in the second, or one in each.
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

/// One player's part of a position.
#[derive(Clone, Copy)]
struct Side {
    discs: u64,
    threats: u64,
}

/// The side of the player to move at `ply`, then the other.
#[inline(always)]
fn sides(node: &Node<u64>, ply: i32) -> [Side; 2] {
    let mover = Side { discs: node.mover, threats: node.mover_threats };
    let waiter = Side { discs: node.waiter, threats: node.waiter_threats };
    std::hint::select_unpredictable((node.ply - ply) & 1 == 0, [mover, waiter], [waiter, mover])
}

impl Survey {
    /// Lane 0 is the position itself, and the children follow.
    #[inline(always)]
    pub fn new<C: Cpu<u64>>(cpu: C, parent: &Node<u64>, children: &[Child<u64>]) -> Self {
        let mut all_own_discs = [parent.mover; 8];
        let mut all_other_discs = [parent.waiter; 8];
        for (index, child) in children.iter().enumerate() {
            let [own, other] = sides(&child.choice.node, parent.ply);
            all_own_discs[index + 1] = own.discs;
            all_other_discs[index + 1] = other.discs;
        }
        let grid = STANDARD.splat(cpu);
        let mut survey = Self::default();
        for group in 0..=children.len() / C::Lanes::COUNT {
            let first = group * C::Lanes::COUNT;
            let own_discs = cpu.load(&all_own_discs[first..]);
            let other_discs = cpu.load(&all_other_discs[first..]);
            let own = Prospects::of(&grid, own_discs, other_discs);
            let other = Prospects::of(&grid, other_discs, own_discs);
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
        Plane::OwnLive.set_each(self.own_live[0], inputs);
        Plane::OtherLive.set_each(self.other_live[0], inputs);
        Plane::OwnThreats.set_each(node.mover_threats, inputs);
        Plane::OtherThreats.set_each(node.waiter_threats, inputs);
        Plane::OwnPairs.set_each(self.own_pairs[0], inputs);
        Plane::OtherPairs.set_each(self.other_pairs[0], inputs);
        Plane::Playable.set_each(node.playable(&STANDARD), inputs);
        Plane::Ply.set(node.ply as usize, inputs);
        // What is asked, and how many moves there are left to do it in.
        Plane::Target.set((target.clamp(-7, 8) + 7) as usize, inputs);
        let time = (STANDARD.win_score(node.ply) - target.abs()).clamp(0, 15) as usize;
        Plane::Target.set(16 + time + 16 * usize::from(target > 0), inputs);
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
        let node = &child.choice.node;
        let lane = index + 1;
        let [own, other] = sides(node, parent.ply);
        let keeps_turn = (node.ply - parent.ply) & 1 == 0;
        let cell_plane = if keeps_turn { Plane::CellKeepingTurn } else { Plane::Cell };
        let leader_plane = if keeps_turn { Plane::OwnLeaderLines } else { Plane::OtherLeaderLines };
        let cell = child.cell.trailing_zeros() as usize;
        cell_plane.set(cell, inputs);
        leader_plane.set_each(child.leader_lines, inputs);
        Plane::OwnNewThreats.set_each(own.threats & !parent.mover_threats, inputs);
        if node.ply > parent.ply + 1 {
            Plane::OtherNewThreats.set_each(other.threats & !parent.waiter_threats, inputs);
            Plane::OwnForced.set_each(own.discs ^ parent.mover ^ child.cell, inputs);
            Plane::OtherForced.set_each(other.discs ^ parent.waiter, inputs);
        }
        Plane::PairsMade.set_each(self.own_pairs[lane] & !self.own_pairs[0], inputs);
        Plane::PairsSpoiled.set_each(self.other_pairs[0] & !self.other_pairs[lane], inputs);
        Plane::LinesKilled.set_each(self.other_lines[0] & !self.other_lines[lane], inputs);

        let replies = child.choice.moves.count_ones() as usize;
        let forced = (node.ply - parent.ply - 1).min(5) as usize;
        Plane::Replies.set(8 * forced + replies, inputs);
        // What the move opens up: the cell above it, and the one above that.
        let above = |cells: u64, rows: usize| (cells >> (cell + rows) & 1) as usize;
        let next = above(self.own_pairs[lane], 1) + 2 * above(self.other_pairs[lane], 1);
        let after = above(own.threats, 2) + 2 * above(other.threats, 2);
        let fills_column = (child.cell << 1) & STANDARD.cells == 0;
        let opened = if fills_column { 16 } else { next + 4 * after };
        let row = cell % 7;
        Plane::Above.set(opened + 17 * (row % 2), inputs);
        // How near an earlier search came to settling this one.
        let short = (target - 1 - child.score.lower).min(3) as usize;
        let spare = (child.score.upper - target).min(3) as usize;
        Plane::Margin.set(4 * short + spare, inputs);
    }
}
