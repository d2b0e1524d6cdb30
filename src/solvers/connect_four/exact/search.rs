//! The null-window search: does a claim hold in a position, or its denial?

use super::bits::{Bits, Word};
use super::children::{Child, Choice, Successors};
use super::cpu::Cpu;
use super::depth::is_deep;
use super::grid::MAX_WIDTH;
use super::grounds::Surveyor;
use super::guarantee::{Guarantee, Trail};
use super::guarantees::Guarantees;
use super::interval::Interval;
use super::knowledge::Knowledge;
use super::node::OPENING_PLIES;
use super::order::{Queue, Ranks};
use super::shape::Shape;
use super::side::{Claim, Side};

/// The search was ended by its [`Watcher`]. Nothing unfinished was stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

/// Follows a search from outside: ends it, shares it between threads, or learns from it.
pub trait Watcher<W> {
    /// Called before each position is searched, with the number searched so far.
    fn enter(&mut self, choice: &Choice<W>, target: i32, nodes: u64) -> Result<(), Interrupted>;

    /// Called before a result that took `nodes` goes into the table.
    fn prove(&mut self, _choice: &Choice<W>, _score: Interval, _nodes: u64) {}

    /// Whether other threads are at work on positions with this many discs.
    fn shares(&self, _ply: i32) -> bool {
        false
    }

    /// Whether another thread is searching this position.
    fn is_taken(&self, _choice: &Choice<W>) -> bool {
        false
    }
}

/// What the search knows of the moves of the position that it is in.
struct Frame<W: Word, C: Cpu<W>> {
    successors: Successors<W>,
    /// The children that have to be searched.
    children: [Child<W>; MAX_WIDTH],
    count: usize,
    /// The moves that fail without a search. Their grounds are worked out only if all moves fail.
    hopeless: W,
    /// What the opponent is guaranteed after the other moves that have failed so far.
    refutation: Guarantee<W, C>,
}

/// One thread's search.
pub struct Search<'a, S: Shape, C: Cpu<S::Word>, W> {
    knowledge: Knowledge<'a, S>,
    cpu: C,
    pub watcher: W,
    table: Guarantees<'a>,
    /// The number of positions searched.
    pub nodes: u64,
    /// One for each ply, so that no visit has to clear its own.
    frames: Vec<Frame<S::Word, C>>,
}

impl<'a, S: Shape, C: Cpu<S::Word>, W: Watcher<S::Word>> Search<'a, S, C, W> {
    pub fn new(knowledge: Knowledge<'a, S>, cpu: C, table: Guarantees<'a>, watcher: W) -> Self {
        let grid = knowledge.grid();
        let frame = |_| Frame {
            successors: Successors::default(),
            children: Default::default(),
            count: 0,
            hopeless: S::Word::NONE,
            refutation: Guarantee {
                claim: Claim { prover: Side(false), score: 0 },
                grounds: Surveyor { cpu, grid }.nothing(),
            },
        };
        let frames = (0..grid.area()).map(frame).collect();
        Self { knowledge, cpu, watcher, table, nodes: 0, frames }
    }

    #[inline(always)]
    fn surveyor(&self) -> Surveyor<S::Word, C> {
        Surveyor { cpu: self.cpu, grid: self.knowledge.grid() }
    }

    /// A bound on the score of `choice` for the player to move at `ply`: a lower one that is at
    /// least `target`, or else an upper one that is below it.
    pub fn probe(
        &mut self,
        ply: i32,
        choice: &Choice<S::Word>,
        target: i32,
    ) -> Result<i32, Interrupted> {
        let question = Claim { prover: Side::to_move_at(ply), score: target };
        let known = self.cpu.run(
            #[inline(always)]
            || self.recall(choice, question),
        );
        let guarantee = known.map_or_else(|| self.settle(choice, question), Ok)?;
        Ok(guarantee.claim.bound_for(question.prover))
    }

    /// A guarantee that settles `question` in `choice`, from the table or the book.
    #[inline(always)]
    fn recall(&self, choice: &Choice<S::Word>, question: Claim) -> Option<Guarantee<S::Word, C>> {
        let surveyor = self.surveyor();
        let node = &choice.node;
        if node.ply <= OPENING_PLIES
            && let Some(claim) = self.recall_opening(choice, question)
        {
            let grounds = surveyor.everything(node.discs_of(claim.prover));
            return Some(Guarantee { claim, grounds });
        }
        self.table.look_up(&surveyor, node, question)
    }

    /// A claim that settles `question`, from the book or from the mirror image of `choice`.
    #[inline(never)]
    fn recall_opening(&self, choice: &Choice<S::Word>, question: Claim) -> Option<Claim> {
        let mover = choice.node.turn();
        let Interval { lower, upper } = self.knowledge.look_up(choice);
        let at_least = Claim { prover: mover, score: lower };
        let at_most = Claim { prover: mover.opponent(), score: -upper };
        if let Some(claim) = [at_least, at_most].into_iter().find(|it| it.settles(question)) {
            return Some(claim);
        }
        let surveyor = self.surveyor();
        if !is_deep(&surveyor.grid, choice.node.ply, question.made_by(mover).score) {
            return None;
        }
        let of_image = self.cpu.run(
            #[inline(always)]
            || self.table.look_up(&surveyor, &choice.node.mirrored(&surveyor.grid), question),
        );
        of_image.map(|guarantee| guarantee.claim)
    }

    /// A guarantee that settles `question` in `choice`, from a search.
    #[inline(always)]
    fn settle(
        &mut self,
        choice: &Choice<S::Word>,
        question: Claim,
    ) -> Result<Guarantee<S::Word, C>, Interrupted> {
        self.cpu.run(
            #[inline(always)]
            || self.visit(choice, question.made_by(choice.node.turn())),
        )
    }

    /// The body of [`settle`](Self::settle). The `claim` is that of the player to move.
    #[inline(always)]
    fn visit(
        &mut self,
        choice: &Choice<S::Word>,
        claim: Claim,
    ) -> Result<Guarantee<S::Word, C>, Interrupted> {
        self.watcher.enter(choice, claim.score, self.nodes)?;
        let start = self.nodes;
        self.nodes += 1;
        let known = self.cpu.run(
            #[inline(always)]
            || self.expand(choice, claim),
        );
        let guarantee = match known {
            Some(guarantee) => guarantee,
            None => self.search_children(choice, claim)?,
        };
        let nodes = self.nodes - start;
        let bound = guarantee.claim.bound_for(claim.prover);
        self.watcher.prove(choice, Interval::proven_by(bound, claim.score), nodes);
        self.table.record(&self.surveyor(), &choice.node, &guarantee, nodes);
        Ok(guarantee)
    }

    /// Returns a guarantee of `claim` if one follows from what is already known of a child.
    /// Otherwise it sorts the moves into the frame of this ply.
    #[inline(always)]
    fn expand(&mut self, choice: &Choice<S::Word>, claim: Claim) -> Option<Guarantee<S::Word, C>> {
        let surveyor = self.surveyor();
        let grid = surveyor.grid;
        let ply = choice.node.ply as usize;
        let frame = &mut self.frames[ply];
        frame.successors.fill(self.cpu, &grid, choice);
        frame.hopeless = S::Word::NONE;

        let mut unsettled = 0;
        let mut moves = choice.moves;
        let mut index = 0;
        while !moves.is_empty() {
            let cell = moves.lowest();
            moves = moves ^ cell;
            let child = frame.successors.child(&grid, &choice.node, index, cell);
            index += 1;
            if child.score.lower >= claim.score {
                return Some(self.trail(choice, cell, claim).settled());
            } else if child.score.upper < claim.score {
                frame.hopeless = frame.hopeless | cell;
            } else {
                self.table.prefetch(&child.choice.node);
                frame.children[unsettled] = child;
                unsettled += 1;
            }
        }
        frame.count = 0;
        frame.refutation = Guarantee {
            claim: Claim { score: Interval::ANY.upper, ..claim.denial() },
            grounds: surveyor.nothing(),
        };

        // A second pass, so that the table's cache misses overlap.
        for index in 0..unsettled {
            let child = &self.frames[ply].children[index];
            if let Some(known) = self.recall(&child.choice, claim) {
                if let Some(guarantee) = self.take_in(choice, child.cell, claim, known) {
                    return Some(guarantee);
                }
            } else {
                let frame = &mut self.frames[ply];
                frame.children[frame.count] = frame.children[index];
                frame.count += 1;
            }
        }
        None
    }

    /// The trail for `claim` along the safe move `cell` of `choice`, which has been expanded.
    #[inline(always)]
    fn trail(&self, choice: &Choice<S::Word>, cell: S::Word, claim: Claim) -> Trail<S::Word, C> {
        let successors = &self.frames[choice.node.ply as usize].successors;
        let index = (choice.moves & (cell - S::Word::truncate(1))).count() as usize;
        let next = successors.after(&choice.node, index, cell);
        Trail::new(self.surveyor(), claim, &choice.node, next)
    }

    /// Takes in what is `known` of the child of the move `cell`. That either proves `claim`, or
    /// adds to the refutation.
    #[inline(always)]
    fn take_in(
        &mut self,
        choice: &Choice<S::Word>,
        cell: S::Word,
        claim: Claim,
        known: Guarantee<S::Word, C>,
    ) -> Option<Guarantee<S::Word, C>> {
        let guarantee = self.trail(choice, cell, known.claim).ending_in(known);
        if guarantee.claim.prover == claim.prover {
            return Some(guarantee);
        }
        self.frames[choice.node.ply as usize].refutation.or_else(guarantee);
        None
    }

    /// The order in which to search the children that [`expand`](Self::expand) has left open.
    #[inline(always)]
    fn queue(&self, choice: &Choice<S::Word>, target: i32) -> Queue {
        let frame = &self.frames[choice.node.ply as usize];
        let children = &frame.children[..frame.count];
        let mut ranks = Ranks::default();
        if children.len() > 1 {
            self.cpu.run(
                #[inline(always)]
                || self.knowledge.rank(self.cpu, choice, target, children, &mut ranks),
            );
        }
        Queue::new(ranks, children.len())
    }

    /// The children that a search of `choice` for `target` would try, in its order.
    pub fn children_in_order(
        &mut self,
        choice: &Choice<S::Word>,
        target: i32,
    ) -> Vec<Child<S::Word>> {
        let claim = Claim { prover: choice.node.turn(), score: target };
        let known = self.cpu.run(
            #[inline(always)]
            || self.expand(choice, claim),
        );
        if known.is_some() {
            return Vec::new();
        }
        let mut queue = self.queue(choice, target);
        let children = &self.frames[choice.node.ply as usize].children;
        std::iter::from_fn(|| queue.pop()).map(|index| children[index]).collect()
    }

    /// Searches those children, the most promising first, until one proves `claim`.
    #[inline(always)]
    fn search_children(
        &mut self,
        choice: &Choice<S::Word>,
        claim: Claim,
    ) -> Result<Guarantee<S::Word, C>, Interrupted> {
        let ply = choice.node.ply;
        let mut queue = self.queue(choice, claim.score);
        while let Some(index) = queue.pop() {
            let child = self.frames[ply as usize].children[index];
            // Threads share the best move, which usually decides, and split up the others.
            if self.watcher.is_taken(&child.choice) && queue.postpone(index) {
                continue;
            }
            // Since the parent looked, another thread or a mirror image may have settled it.
            let looks_again = self.watcher.shares(ply) || ply <= OPENING_PLIES;
            let recalled = if looks_again { self.recall(&child.choice, claim) } else { None };
            let known = match recalled {
                Some(known) => known,
                None => self.settle(&child.choice, claim)?,
            };
            if let Some(guarantee) = self.take_in(choice, child.cell, claim, known) {
                return Ok(guarantee);
            }
        }
        Ok(self.cpu.run(
            #[inline(always)]
            || self.refutation(choice, claim.denial()),
        ))
    }

    /// The guarantee of `denial`, once every move has failed.
    #[inline(always)]
    fn refutation(&self, choice: &Choice<S::Word>, denial: Claim) -> Guarantee<S::Word, C> {
        let frame = &self.frames[choice.node.ply as usize];
        let mut refutation = frame.refutation;
        refutation.grounds.add(self.surveyor().only_safe_moves(&choice.node));
        let mut moves = frame.hopeless;
        while !moves.is_empty() {
            let cell = moves.lowest();
            moves = moves ^ cell;
            refutation.or_else(self.trail(choice, cell, denial).settled());
        }
        refutation
    }
}
