//! The inputs of the network that orders moves.
//!
//! Each input is on or off. Most come in planes, with one input for each place of the [`Canvas`].
//! "Own" is the player who chooses the move, also in the positions that follow it.

use super::super::bits::{LANES, Lanes, Shifts, Step, Word};
use super::super::children::Child;
use super::super::cpu::Cpu;
use super::super::grid::{Grid, MAX_HEIGHT, MAX_WIDTH};
use super::super::lines;
use super::super::node::Node;

#[derive(Clone, Copy)]
enum Plane {
    // These describe the position.
    OwnLive,
    OtherLive,
    OwnThreats,
    OtherThreats,
    OwnPairs,
    OtherPairs,
    Playable,
    Size,
    EmptyCells,
    Target,
    // These describe one move.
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
}

/// The number of inputs.
pub const INPUTS: usize = (Plane::Above as usize + 1) * PLACES;

/// Receives the inputs that are on.
pub trait InputSink {
    fn set(&mut self, input: usize);
}

impl Plane {
    #[inline(always)]
    fn set(self, index: usize, inputs: &mut impl InputSink) {
        inputs.set(self as usize * PLACES + index);
    }
}

/// A position and its children, with the open lines of both players in each.
pub struct Features<'a, W> {
    grid: Grid<W>,
    canvas: &'a Canvas,
    parent: &'a Node<W>,
    target: i32,
    children: &'a [Child<W>],
    own: OpenLines<W>,
    other: OpenLines<W>,
    own_pairs_after: ByChild<W>,
    other_pairs_after: ByChild<W>,
    lines_killed: ByChild<W>,
}

type ByChild<W> = [[W; LANES]; MAX_WIDTH / LANES];

impl<'a, W: Word> Features<'a, W> {
    #[inline(always)]
    pub fn new<C: Cpu<W>>(
        cpu: C,
        grid: Grid<W>,
        canvas: &'a Canvas,
        parent: &'a Node<W>,
        target: i32,
        children: &'a [Child<W>],
    ) -> Self {
        let empty = parent.empty(&grid);
        let directions = cpu.steps(grid.directions());
        let own =
            OpenLines::of(cpu.splat(parent.mover), cpu.splat(parent.mover | empty), directions);
        let other =
            OpenLines::of(cpu.splat(parent.waiter), cpu.splat(parent.waiter | empty), directions);
        let mut features = Self {
            grid,
            canvas,
            parent,
            target,
            children,
            own: own.in_any_direction(),
            other: other.in_any_direction(),
            own_pairs_after: ByChild::default(),
            other_pairs_after: ByChild::default(),
            lines_killed: ByChild::default(),
        };
        for group in 0..children.len().div_ceil(LANES) {
            features.look_at_children(cpu, group, other.open.words());
        }
        features
    }

    /// Fills in one group of children. The other player has `open_lines` in each direction.
    #[inline(always)]
    fn look_at_children<C: Cpu<W>>(&mut self, cpu: C, group: usize, open_lines: [W; LANES]) {
        let side = self.parent.turn();
        let mut own_discs = [W::NONE; LANES];
        let mut other_discs = [W::NONE; LANES];
        for lane in 0..LANES {
            // Spare lanes repeat the last child.
            let child = &self.children[(group * LANES + lane).min(self.children.len() - 1)];
            own_discs[lane] = child.choice.node.discs_of(side);
            other_discs[lane] = child.choice.node.discs_of(side.opponent());
        }
        let (own_discs, other_discs) = (cpu.load(own_discs), cpu.load(other_discs));
        let cells = cpu.splat(self.grid.cells);
        let [mut own_pairs, mut other_pairs, mut killed] = [cpu.splat(W::NONE); 3];
        let directions = self.grid.directions();
        for direction in 0..LANES {
            let own = OpenLines::of::<u32>(own_discs, cells ^ other_discs, directions[direction]);
            let other = OpenLines::of::<u32>(other_discs, cells ^ own_discs, directions[direction]);
            own_pairs = own_pairs | own.pairs;
            other_pairs = other_pairs | other.pairs;
            killed = killed | (cpu.splat(open_lines[direction]) ^ other.open);
        }
        self.own_pairs_after[group] = (own_pairs & !own_discs).words();
        self.other_pairs_after[group] = (other_pairs & !other_discs).words();
        self.lines_killed[group] = killed.words();
    }

    pub fn child_count(&self) -> usize {
        self.children.len()
    }

    /// Which of the two networks is asked: 0 if an even number of cells are empty, or else 1.
    #[inline(always)]
    pub fn parity(&self) -> usize {
        (self.empty_cells() & 1) as usize
    }

    #[inline(always)]
    fn empty_cells(&self) -> i32 {
        self.grid.area() - self.parent.ply
    }

    #[inline(always)]
    fn set_each(&self, plane: Plane, mut cells: W, inputs: &mut impl InputSink) {
        while !cells.is_empty() {
            plane.set(self.canvas.place(cells), inputs);
            cells = cells.without_lowest();
        }
    }

    /// The inputs that all moves of the position share.
    #[inline(always)]
    pub fn position(&self, inputs: &mut impl InputSink) {
        let Self { grid, parent, target, own, other, .. } = self;
        self.set_each(Plane::OwnLive, own.live & parent.mover, inputs);
        self.set_each(Plane::OtherLive, other.live & parent.waiter, inputs);
        self.set_each(Plane::OwnThreats, parent.mover_threats, inputs);
        self.set_each(Plane::OtherThreats, parent.waiter_threats, inputs);
        self.set_each(Plane::OwnPairs, own.pairs & !parent.mover, inputs);
        self.set_each(Plane::OtherPairs, other.pairs & !parent.waiter, inputs);
        self.set_each(Plane::Playable, parent.playable(grid), inputs);
        Plane::Size.set((grid.width as usize - 1) * MAX_HEIGHT + grid.height as usize, inputs);
        Plane::EmptyCells.set(self.empty_cells().min(40) as usize, inputs);
        // The network is told the target, and how many moves are left to reach it.
        Plane::Target.set(((*target).clamp(-7, 8) + 7) as usize, inputs);
        let time = grid.moves_to_win(parent.ply, *target).clamp(0, 15) as usize;
        Plane::Target.set(16 + time + 16 * usize::from(*target > 0), inputs);
    }

    /// The inputs of the move that leads to the `index`-th child.
    #[inline(always)]
    pub fn child(&self, index: usize, inputs: &mut impl InputSink) {
        let (parent, child) = (self.parent, &self.children[index]);
        let node = &child.choice.node;
        let side = parent.turn();
        let (own_threats, other_threats) =
            (node.threats_of(side), node.threats_of(side.opponent()));
        let keeps_turn = node.turn() == side;
        let cell_plane = if keeps_turn { Plane::CellKeepingTurn } else { Plane::Cell };
        let leader_plane = if keeps_turn { Plane::OwnLeaderLines } else { Plane::OtherLeaderLines };
        cell_plane.set(self.canvas.place(child.cell), inputs);
        self.set_each(leader_plane, child.leader_lines, inputs);
        self.set_each(Plane::OwnNewThreats, own_threats & !parent.mover_threats, inputs);
        let forced = (node.ply - parent.ply - 1) as usize;
        if forced > 0 {
            let played = node.filled() ^ parent.filled() ^ child.cell;
            self.set_each(Plane::OtherNewThreats, other_threats & !parent.waiter_threats, inputs);
            self.set_each(Plane::OwnForced, played & node.discs_of(side), inputs);
            self.set_each(Plane::OtherForced, played & !node.discs_of(side), inputs);
        }
        let own_pairs = self.own_pairs_after.as_flattened()[index];
        let other_pairs = self.other_pairs_after.as_flattened()[index];
        let spoiled = self.other.pairs & !parent.waiter & !other_pairs;
        self.set_each(Plane::PairsMade, own_pairs & !self.own.pairs, inputs);
        self.set_each(Plane::PairsSpoiled, spoiled, inputs);
        self.set_each(Plane::LinesKilled, self.lines_killed.as_flattened()[index], inputs);
        let replies = child.choice.moves.count() as usize;
        Plane::Replies.set((MAX_WIDTH + 1) * forced.min(5) + replies, inputs);

        // The move opens up the cell above it, and brings the next one closer.
        let is_above =
            |cells: W, rows: u32| usize::from(!(cells & (child.cell << rows)).is_empty());
        let next = is_above(own_pairs, 1) + 2 * is_above(other_pairs, 1);
        let after = is_above(own_threats, 2) + 2 * is_above(other_threats, 2);
        let opened = if is_above(self.grid.cells, 1) == 0 { 16 } else { next + 4 * after };
        Plane::Above.set(opened + 17 * is_above(self.grid.upper_rows, 0), inputs);
    }
}

/// The lines of four that a player can still complete.
#[derive(Clone, Copy)]
struct OpenLines<B> {
    /// The lines that hold no disc of the opponent.
    open: B,
    /// The cells of those lines.
    live: B,
    /// The cells of those that hold two discs or more.
    pairs: B,
}

impl<B> OpenLines<B> {
    /// The lines in direction `step` for the owner of `discs`, who can still get every cell of `free`.
    #[inline(always)]
    fn of<S: Step>(discs: B, free: B, step: S) -> Self
    where
        B: Shifts<S>,
    {
        let open = lines::fours_within(free, step);
        Self {
            open,
            live: lines::cells_of(4, open, step),
            pairs: lines::cells_of(4, open & lines::fours_with_two(discs, step), step),
        }
    }

    /// The union of the four lanes.
    #[inline(always)]
    fn in_any_direction<W>(self) -> OpenLines<W>
    where
        B: Lanes<W>,
    {
        OpenLines { open: self.open.union(), live: self.live.union(), pairs: self.pairs.union() }
    }
}

/// The bits of the largest board, guards included.
const PLACES: usize = MAX_WIDTH * (MAX_HEIGHT + 1);

/// Maps each bit of a board to a bit of the largest board, so that one network serves every size.
///
/// A board is centered and aligned at the top, since the cells above a threat decide who gets it.
#[derive(Clone, Copy)]
pub struct Canvas([u8; u128::BITS as usize]);

impl Canvas {
    pub fn around<W: Word>(grid: &Grid<W>) -> Self {
        let (width, height) = (grid.width as usize, grid.height as usize);
        let mut places = [0; _];
        for (column, bits) in places.chunks_mut(height + 1).take(width).enumerate() {
            let bottom =
                (column + (MAX_WIDTH - width) / 2) * (MAX_HEIGHT + 1) + MAX_HEIGHT - height;
            for (row, place) in bits.iter_mut().enumerate() {
                *place = (bottom + row) as u8;
            }
        }
        Self(places)
    }

    /// The place of the lowest of `cells`.
    #[inline(always)]
    pub fn place<W: Word>(&self, cells: W) -> usize {
        usize::from(self.0[cells.first_index() as usize % self.0.len()])
    }
}
