//! The forward search: does a player win within so many moves?
//!
//! The answer belongs to the position alone, cycles or not, since the fastest win never comes back
//! to a position. So it is safe in a table.

use std::sync::atomic::AtomicU64;

use super::node::{Node, each};
use super::table::Key;
use crate::rules::connect_four::Position;
use crate::solvers::Stop;
use crate::solvers::connect_four::exact::{Grid, Interval, MAX_WIDTH, Word, prefetch};

/// The longest win that is looked for. The table has room for no longer one.
pub const MOST_MOVES: usize = 29;

/// Up to this many discs, a position and its mirror image share an entry.
const MIRRORED_DISCS: i32 = 12;
/// The flag is looked at once in so many nodes.
const NODES_BETWEEN_LOOKS: u64 = 1024;

/// The search ran out of nodes, or was stopped.
pub struct GaveUp;

/// What the solver asks of a position that is not over.
#[derive(Clone, Copy)]
pub enum Question {
    WinsWithin(usize),
    LosesWithin(usize),
}

pub struct Search<'a, W> {
    grid: Grid<W>,
    table: &'a [AtomicU64],
    /// The keys of the positions that draw the game if they come again.
    repeated: Vec<W>,
    stop: &'a Stop,
    pub nodes_left: u64,
}

/// The positions that the safe moves lead to, the most promising first.
struct Children<W> {
    nodes: [Node<W>; 2 * MAX_WIDTH],
    /// Each has a child's promise, and its index in the low byte.
    order: [i32; 2 * MAX_WIDTH],
    count: usize,
}

/// A win in so many moves, as the table holds it. A loss is its negative.
fn table_score(moves: usize) -> i32 {
    (MOST_MOVES + 2 - moves) as i32
}

impl<'a, W: Word + Key> Search<'a, W> {
    pub fn new(
        grid: Grid<W>,
        table: &'a [AtomicU64],
        repeated: &[Position],
        stop: &'a Stop,
        nodes_left: u64,
    ) -> Self {
        let repeated = repeated.iter().map(|it| Node::of(&grid, it).key(&grid)).collect();
        Self { grid, table, repeated, stop, nodes_left }
    }

    pub fn answer(&mut self, position: &Position, question: Question) -> Result<bool, GaveUp> {
        let node = Node::of(&self.grid, position);
        let can_win = node.can_win(&self.grid);
        match question {
            Question::WinsWithin(moves) if can_win || moves == 1 => Ok(can_win),
            Question::WinsWithin(moves) => self.wins_within(&node, moves),
            Question::LosesWithin(_) if can_win => Ok(false),
            Question::LosesWithin(moves) => self.loses_within(&node, moves),
        }
    }

    /// Whether the mover, who cannot win at once, wins with at most so many `moves`.
    fn wins_within(&mut self, node: &Node<W>, moves: usize) -> Result<bool, GaveUp> {
        self.count_node()?;
        if moves == 2 {
            return Ok(self.wins_in_two(node));
        }
        let target = table_score(moves);
        let key = self.key(node);
        if let Some(bound) = key.look_up(self.table).decides(target) {
            return Ok(bound >= target);
        }
        let start = self.nodes_left;
        let mut wins = false;
        for child in self.children(node).iter() {
            if self.loses_within(child, moves - 1)? {
                wins = true;
                break;
            }
        }
        let bound = if wins { target } else { target - 1 };
        key.record(self.table, Interval::proven_by(bound, target), start - self.nodes_left);
        Ok(wins)
    }

    /// Whether the mover, who cannot win at once, loses to at most so many `moves` of the opponent.
    fn loses_within(&mut self, node: &Node<W>, moves: usize) -> Result<bool, GaveUp> {
        self.count_node()?;
        if moves == 1 {
            return Ok(self.is_cornered(node));
        }
        if self.can_draw(node) {
            return Ok(false);
        }
        let target = 1 - table_score(moves);
        let key = self.key(node);
        if let Some(bound) = key.look_up(self.table).decides(target) {
            return Ok(bound < target);
        }
        let start = self.nodes_left;
        let mut loses = true;
        for child in self.children(node).iter() {
            if !self.wins_within(child, moves)? {
                loses = false;
                break;
            }
        }
        let bound = if loses { target - 1 } else { target };
        key.record(self.table, Interval::proven_by(bound, target), start - self.nodes_left);
        Ok(loses)
    }

    /// Most of the search ends here, so it goes without the table and without an order.
    #[inline(always)]
    fn wins_in_two(&self, node: &Node<W>) -> bool {
        let grid = &self.grid;
        each(node.safe_drops(grid) | node.pops(grid)).any(|cell| {
            let child = node.after(grid, cell);
            self.is_cornered(&child) && !child.can_win(grid) && !self.is_repeated(&child)
        })
    }

    /// Whether the opponent can win at once after every move.
    #[inline(always)]
    fn is_cornered(&self, node: &Node<W>) -> bool {
        let grid = &self.grid;
        node.safe_drops(grid).is_empty()
            && each(node.pops(grid)).all(|cell| node.after(grid, cell).can_win(grid))
            && !self.can_draw(node)
    }

    /// Whether the mover can end the game in a draw: on a full board, or by a third repetition.
    #[inline(always)]
    fn can_draw(&self, node: &Node<W>) -> bool {
        let grid = &self.grid;
        let drops = node.playable(grid);
        let can_repeat =
            || each(drops | node.pops(grid)).any(|cell| self.is_repeated(&node.after(grid, cell)));
        drops.is_empty() || (!self.repeated.is_empty() && can_repeat())
    }

    #[inline(always)]
    fn is_repeated(&self, node: &Node<W>) -> bool {
        !self.repeated.is_empty() && self.repeated.contains(&node.key(&self.grid))
    }

    #[inline(always)]
    fn children(&self, node: &Node<W>) -> Children<W> {
        let grid = &self.grid;
        let mut children = Children { nodes: Default::default(), order: [0; _], count: 0 };
        for cell in each(node.safe_drops(grid) | node.pops(grid)) {
            let child = node.after(grid, cell);
            if !child.can_win(grid) && !self.is_repeated(&child) {
                prefetch(&self.key(&child).bucket(self.table)[0], 1);
                children.add(child, promise(grid, node, cell, &child));
            }
        }
        children
    }

    /// The positions that have stood twice are not symmetric, so with any there are no mirror images.
    #[inline(always)]
    fn key(&self, node: &Node<W>) -> W {
        let key = node.key(&self.grid);
        if !self.repeated.is_empty() || node.filled().count() > MIRRORED_DISCS {
            return key;
        }
        let image = self.grid.mirror(key);
        if image.into() < key.into() { image } else { key }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), GaveUp> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(GaveUp)?;
        if self.nodes_left.is_multiple_of(NODES_BETWEEN_LOOKS) && self.stop.is_raised() {
            return Err(GaveUp);
        }
        Ok(())
    }
}

/// How soon to try the move into `cell`, which leads from `node` to `child`.
#[inline(always)]
fn promise<W: Word>(grid: &Grid<W>, node: &Node<W>, cell: W, child: &Node<W>) -> i32 {
    let empty = grid.cells ^ child.filled();
    let threats = (child.waiter.gaps & empty).count() - (child.mover.gaps & empty).count();
    let is_forcing = !child.waiter.wins(grid, child.playable(grid)).is_empty();
    let is_pop = !(cell & node.mover.discs).is_empty();
    let column = cell.first_index() / (grid.height + 1);
    let row = cell.first_index() % (grid.height + 1);
    let out_of_the_way = (2 * column + 1).abs_diff(grid.width) + row;
    6 * threats + 24 * (i32::from(is_forcing) - i32::from(is_pop)) - out_of_the_way as i32
}

impl<W: Word> Children<W> {
    #[inline(always)]
    fn add(&mut self, node: Node<W>, promise: i32) {
        self.nodes[self.count] = node;
        let entry = promise << 8 | self.count as i32;
        let mut place = self.count;
        while place > 0 && self.order[place - 1] < entry {
            self.order[place] = self.order[place - 1];
            place -= 1;
        }
        self.order[place] = entry;
        self.count += 1;
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = &Node<W>> {
        self.order[..self.count].iter().map(|&entry| &self.nodes[usize::from(entry as u8)])
    }
}
