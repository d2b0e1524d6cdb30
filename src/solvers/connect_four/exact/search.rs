//! The null-window search: is the score of a position at least some target?

use super::bits::{Bits, Word};
use super::book::BOOK_PLIES;
use super::children::{Child, Choice, Successors};
use super::cpu::Cpu;
use super::grid::MAX_WIDTH;
use super::interval::Interval;
use super::knowledge::Knowledge;
use super::order::{Queue, Ranks};
use super::table::Table;

/// The search was ended by its [`Watcher`]. Nothing unfinished was stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

/// Follows a search from outside: ends it, shares it between threads, or learns from it.
pub trait Watcher<W> {
    /// Called before each position is searched, with the number searched so far.
    fn enter(&mut self, choice: &Choice<W>, target: i32, nodes: u64) -> Result<(), Interrupted>;

    /// Called before a result that took `nodes` goes into the table.
    fn prove(&mut self, _choice: &Choice<W>, _score: Interval, _nodes: u64) {}

    /// Whether another thread is searching this position.
    fn is_taken(&self, _choice: &Choice<W>) -> bool {
        false
    }
}

/// The children of a position that have to be searched.
#[derive(Default)]
struct Frame<W> {
    children: [Child<W>; MAX_WIDTH],
    count: usize,
    /// The most that any of the other moves scores.
    best_of_rest: i32,
}

/// One thread's search.
pub struct Search<'a, K: Knowledge, C, W> {
    knowledge: K,
    cpu: C,
    pub watcher: W,
    table: Table<'a>,
    /// The number of positions searched.
    pub nodes: u64,
    successors: Successors<K::Word>,
    /// One for each ply, so that no visit has to clear its own.
    frames: Vec<Frame<K::Word>>,
}

impl<'a, K: Knowledge, C: Cpu<K::Word>, W: Watcher<K::Word>> Search<'a, K, C, W> {
    pub fn new(knowledge: K, cpu: C, table: Table<'a>, watcher: W) -> Self {
        let frames = (0..knowledge.grid().area()).map(|_| Frame::default()).collect();
        Self { knowledge, cpu, watcher, table, nodes: 0, successors: Successors::default(), frames }
    }

    /// A bound on the score of `choice`: a lower one that is at least `target`, or else an upper
    /// one that is below it.
    #[inline(always)]
    fn probe(&mut self, choice: &Choice<K::Word>, target: i32) -> Result<i32, Interrupted> {
        self.cpu.run(
            #[inline(always)]
            || self.visit(choice, target),
        )
    }

    /// The body of [`probe`](Self::probe).
    #[inline(always)]
    fn visit(&mut self, choice: &Choice<K::Word>, target: i32) -> Result<i32, Interrupted> {
        self.watcher.enter(choice, target, self.nodes)?;
        let start = self.nodes;
        self.nodes += 1;
        let known = self.cpu.run(
            #[inline(always)]
            || self.expand(choice, target),
        );
        let bound = match known {
            Some(bound) => bound,
            None => self.search_children(choice, target)?,
        };
        let score = Interval::proven_by(bound, target);
        let nodes = self.nodes - start;
        self.watcher.prove(choice, score, nodes);
        self.table.record(choice, score, nodes);
        Ok(bound)
    }

    /// Returns a bound if one follows from what is already known of the children. Otherwise it
    /// leaves those that could reach `target` in the frame of this ply.
    #[inline(always)]
    pub fn expand(&mut self, choice: &Choice<K::Word>, target: i32) -> Option<i32> {
        let grid = self.knowledge.grid();
        let ply = choice.node.ply;
        let frame = &mut self.frames[ply as usize];
        self.successors.fill(self.cpu, &grid, choice);

        let mut best = Interval::ANY.lower;
        let mut unsettled = 0;
        let mut moves = choice.moves;
        while !moves.is_empty() {
            let cell = moves.lowest();
            moves = moves ^ cell;
            let child = self.successors.child(&grid, &choice.node, cell);
            if child.score.lower >= target {
                return Some(child.score.lower);
            } else if child.score.upper < target {
                best = best.max(child.score.upper);
            } else {
                self.table.prefetch(&child.choice);
                frame.children[unsettled] = child;
                unsettled += 1;
            }
        }

        // A second pass, so that the table's cache misses overlap.
        let mut count = 0;
        for index in 0..unsettled {
            let child = &mut frame.children[index];
            let mut known = self.table.look_up(&child.choice);
            if ply < BOOK_PLIES {
                known = known.meet(self.knowledge.look_up(&child.choice));
            }
            child.score = child.score.meet(known.seen_from(child.choice.node.ply - ply));
            if child.score.lower >= target {
                return Some(child.score.lower);
            } else if child.score.upper < target {
                best = best.max(child.score.upper);
            } else {
                frame.children[count] = frame.children[index];
                count += 1;
            }
        }
        frame.count = count;
        frame.best_of_rest = best;
        (count == 0).then_some(best)
    }

    /// The children that [`expand`](Self::expand) left to search at `ply`.
    pub fn open_children(&self, ply: i32) -> &[Child<K::Word>] {
        let frame = &self.frames[ply as usize];
        &frame.children[..frame.count]
    }

    /// Searches those children, the most promising first, until one reaches `target`.
    #[inline(always)]
    fn search_children(
        &mut self,
        choice: &Choice<K::Word>,
        target: i32,
    ) -> Result<i32, Interrupted> {
        let ply = choice.node.ply;
        let children = self.open_children(ply);
        let mut ranks = Ranks::default();
        if children.len() > 1 {
            self.cpu.run(
                #[inline(always)]
                || self.knowledge.rank(self.cpu, choice, target, children, &mut ranks),
            );
        }
        let mut queue = Queue::new(ranks, children.len());
        let mut best = self.frames[ply as usize].best_of_rest;
        while let Some(index) = queue.pop() {
            let child = self.frames[ply as usize].children[index].choice;
            // Threads share the best move, which usually decides, and split up the others.
            if self.watcher.is_taken(&child) && queue.postpone(index) {
                continue;
            }
            let bound = self.probe_child(ply, &child, target)?;
            if bound >= target {
                return Ok(bound);
            }
            best = best.max(bound);
        }
        Ok(best)
    }

    /// Like `probe`, but target and bound are for the player to move at `ply`.
    #[inline(always)]
    pub fn probe_child(
        &mut self,
        ply: i32,
        child: &Choice<K::Word>,
        target: i32,
    ) -> Result<i32, Interrupted> {
        let same_player = (child.node.ply - ply) & 1 == 0;
        let sign = if same_player { 1 } else { -1 };
        let target = if same_player { target } else { 1 - target };
        // Since the parent looked, another thread or a mirror image may have settled it.
        if let Some(bound) = self.table.look_up(child).decides(target) {
            return Ok(sign * bound);
        }
        Ok(sign * self.probe(child, target)?)
    }
}
