//! The null-window search, which proves either a claim about a position or its negation.

use super::bits::{Bits, Word};
use super::book::Book;
use super::bounds::{Claim, Interval, Side};
use super::children::{Child, ChoicePoint, Successors};
use super::cpu::Cpu;
use super::grid::{Grid, MAX_WIDTH};
use super::node::OPENING_PLIES;
use super::order::features::{Canvas, Features};
use super::order::{Network, Queue, Ranks, by_threats, is_deep};
use super::proof::{Backup, Proof, ZoneFinder};
use super::shape::Shape;
use super::table::ProofTable;

/// The search was ended by its [`Watcher`]. Nothing unfinished was stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

/// Hooks into a search, to end it, share it between threads or learn from it.
pub trait Watcher<W> {
    /// Called before each position is searched, with the number searched so far.
    fn enter(
        &mut self,
        choice: &ChoicePoint<W>,
        target: i32,
        nodes: u64,
    ) -> Result<(), Interrupted>;

    /// Called before a result that took `nodes` goes into the table.
    fn before_store(&mut self, _choice: &ChoicePoint<W>, _score: Interval, _nodes: u64) {}

    /// Whether other threads are at work on positions with this many discs.
    fn shares(&self, _ply: i32) -> bool {
        false
    }

    /// Whether another thread is searching this position.
    fn is_taken(&self, _choice: &ChoicePoint<W>) -> bool {
        false
    }
}

/// What the search knows of the moves of the position that it is in.
struct StackFrame<W: Word, C: Cpu<W>> {
    successors: Successors<W>,
    /// The children that have to be searched.
    children: [Child<W>; MAX_WIDTH],
    count: usize,
    /// The moves that fail without a search. Their zones are worked out only if all moves fail.
    hopeless: W,
    /// What is proven for the opponent after the other moves that have failed so far.
    refutation: Proof<W, C>,
}

/// One thread's search.
pub struct Search<'a, S: Shape, C: Cpu<S::Word>, W> {
    knowledge: Knowledge<'a, S>,
    cpu: C,
    pub watcher: W,
    table: ProofTable<'a>,
    /// The number of positions searched.
    pub nodes: u64,
    /// There is one frame for each ply. They are reused, so that no visit has to clear its own.
    frames: Vec<StackFrame<S::Word, C>>,
}

impl<'a, S: Shape, C: Cpu<S::Word>, W: Watcher<S::Word>> Search<'a, S, C, W> {
    pub fn new(knowledge: Knowledge<'a, S>, cpu: C, table: ProofTable<'a>, watcher: W) -> Self {
        let grid = knowledge.grid();
        let frame = |_| StackFrame {
            successors: Successors::default(),
            children: Default::default(),
            count: 0,
            hopeless: S::Word::NONE,
            refutation: Proof {
                claim: Claim { prover: Side(false), score: 0 },
                zone: ZoneFinder { cpu, grid }.empty(),
            },
        };
        let frames = (0..grid.area()).map(frame).collect();
        Self { knowledge, cpu, watcher, table, nodes: 0, frames }
    }

    #[inline(always)]
    fn zones(&self) -> ZoneFinder<S::Word, C> {
        ZoneFinder { cpu: self.cpu, grid: self.knowledge.grid() }
    }

    /// A bound on the score of `choice` for the player to move at `ply`: a lower one that is at
    /// least `target`, or else an upper one that is below it.
    pub fn probe(
        &mut self,
        ply: i32,
        choice: &ChoicePoint<S::Word>,
        target: i32,
    ) -> Result<i32, Interrupted> {
        let question = Claim { prover: Side::to_move_at(ply), score: target };
        let known = self.cpu.run(
            #[inline(always)]
            || self.look_up(choice, question),
        );
        let proof = known.map_or_else(|| self.search(choice, question), Ok)?;
        Ok(proof.claim.bound_for(question.prover))
    }

    /// A proof that settles `question` in `choice`, from the table or the book.
    #[inline(always)]
    fn look_up(&self, choice: &ChoicePoint<S::Word>, question: Claim) -> Option<Proof<S::Word, C>> {
        let zones = self.zones();
        let node = &choice.node;
        if node.ply <= OPENING_PLIES
            && let Some(claim) = self.look_up_opening(choice, question)
        {
            let zone = zones.all_discs(node.discs_of(claim.prover));
            return Some(Proof { claim, zone });
        }
        self.table.look_up(&zones, node, question)
    }

    /// A claim that settles `question`, from the book or from the mirror image of `choice`.
    #[inline(never)]
    fn look_up_opening(&self, choice: &ChoicePoint<S::Word>, question: Claim) -> Option<Claim> {
        let mover = choice.node.turn();
        let Interval { lower, upper } = self.knowledge.book_bounds(choice);
        let at_least = Claim { prover: mover, score: lower };
        let at_most = Claim { prover: mover.opponent(), score: -upper };
        if let Some(claim) = [at_least, at_most].into_iter().find(|it| it.settles(question)) {
            return Some(claim);
        }
        let zones = self.zones();
        if !is_deep(&zones.grid, choice.node.ply, question.made_by(mover).score) {
            return None;
        }
        let of_image = self.cpu.run(
            #[inline(always)]
            || self.table.look_up(&zones, &choice.node.mirrored(&zones.grid), question),
        );
        of_image.map(|proof| proof.claim)
    }

    /// A proof that settles `question` in `choice`, from a search.
    #[inline(always)]
    fn search(
        &mut self,
        choice: &ChoicePoint<S::Word>,
        question: Claim,
    ) -> Result<Proof<S::Word, C>, Interrupted> {
        self.cpu.run(
            #[inline(always)]
            || self.visit(choice, question.made_by(choice.node.turn())),
        )
    }

    /// The body of [`search`](Self::search). The `claim` is that of the player to move.
    #[inline(always)]
    fn visit(
        &mut self,
        choice: &ChoicePoint<S::Word>,
        claim: Claim,
    ) -> Result<Proof<S::Word, C>, Interrupted> {
        self.watcher.enter(choice, claim.score, self.nodes)?;
        let start = self.nodes;
        self.nodes += 1;
        let known = self.cpu.run(
            #[inline(always)]
            || self.expand(choice, claim),
        );
        let proof = match known {
            Some(proof) => proof,
            None => self.search_children(choice, claim)?,
        };
        let nodes = self.nodes - start;
        let bound = proof.claim.bound_for(claim.prover);
        self.watcher.before_store(choice, Interval::proven_by(bound, claim.score), nodes);
        self.table.store(&self.zones(), &choice.node, &proof, nodes);
        Ok(proof)
    }

    /// Returns a proof of `claim` if one follows from what is already known of a child.
    /// Otherwise it sorts the moves into the frame of this ply.
    #[inline(always)]
    fn expand(&mut self, choice: &ChoicePoint<S::Word>, claim: Claim) -> Option<Proof<S::Word, C>> {
        let zones = self.zones();
        let grid = zones.grid;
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
                return Some(self.backup(choice, cell, claim).with_static_proof());
            } else if child.score.upper < claim.score {
                frame.hopeless = frame.hopeless | cell;
            } else {
                self.table.prefetch(&child.choice.node);
                frame.children[unsettled] = child;
                unsettled += 1;
            }
        }
        frame.count = 0;
        frame.refutation = Proof {
            claim: Claim { score: Interval::ANY.upper, ..claim.negation() },
            zone: zones.empty(),
        };

        // Enhanced transposition cutoffs. They take a second pass, so that the cache misses overlap.
        for index in 0..unsettled {
            let child = &self.frames[ply].children[index];
            if let Some(known) = self.look_up(&child.choice, claim) {
                if let Some(proof) = self.absorb_child(choice, child.cell, claim, known) {
                    return Some(proof);
                }
            } else {
                let frame = &mut self.frames[ply];
                frame.children[frame.count] = frame.children[index];
                frame.count += 1;
            }
        }
        None
    }

    /// Begins to back `claim` up over the safe move `cell` of `choice`, which has been expanded.
    #[inline(always)]
    fn backup(
        &self,
        choice: &ChoicePoint<S::Word>,
        cell: S::Word,
        claim: Claim,
    ) -> Backup<S::Word, C> {
        let successors = &self.frames[choice.node.ply as usize].successors;
        let index = (choice.moves & (cell - S::Word::truncate(1))).count() as usize;
        let next = successors.after(&choice.node, index, cell);
        Backup::new(self.zones(), claim, &choice.node, next)
    }

    /// Backs up the `known` proof of the child of the move `cell`. It either proves `claim`, which is
    /// a cutoff, or is added to the refutation.
    #[inline(always)]
    fn absorb_child(
        &mut self,
        choice: &ChoicePoint<S::Word>,
        cell: S::Word,
        claim: Claim,
        known: Proof<S::Word, C>,
    ) -> Option<Proof<S::Word, C>> {
        let proof = self.backup(choice, cell, known.claim).with_child_proof(known);
        if proof.claim.prover == claim.prover {
            return Some(proof);
        }
        self.frames[choice.node.ply as usize].refutation.combine(proof);
        None
    }

    /// The order in which to search the children that [`expand`](Self::expand) has left open.
    #[inline(always)]
    fn queue(&self, choice: &ChoicePoint<S::Word>, target: i32) -> Queue {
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
    #[cfg(feature = "training")]
    pub fn children_in_order(
        &mut self,
        choice: &ChoicePoint<S::Word>,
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

    /// Searches the open children, the most promising first, until one proves `claim`.
    #[inline(always)]
    fn search_children(
        &mut self,
        choice: &ChoicePoint<S::Word>,
        claim: Claim,
    ) -> Result<Proof<S::Word, C>, Interrupted> {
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
            let stored = if looks_again { self.look_up(&child.choice, claim) } else { None };
            let known = match stored {
                Some(known) => known,
                None => self.search(&child.choice, claim)?,
            };
            if let Some(proof) = self.absorb_child(choice, child.cell, claim, known) {
                return Ok(proof);
            }
        }
        Ok(self.cpu.run(
            #[inline(always)]
            || self.refutation(choice, claim.negation()),
        ))
    }

    /// The proof of `negation`, once every move has failed.
    #[inline(always)]
    fn refutation(&self, choice: &ChoicePoint<S::Word>, negation: Claim) -> Proof<S::Word, C> {
        let frame = &self.frames[choice.node.ply as usize];
        let mut refutation = frame.refutation;
        refutation.zone.add(self.zones().only_safe_moves(&choice.node));
        let mut moves = frame.hopeless;
        while !moves.is_empty() {
            let cell = moves.lowest();
            moves = moves ^ cell;
            refutation.combine(self.backup(choice, cell, negation).with_static_proof());
        }
        refutation
    }
}

/// What is known of a board before any search: its shape, and the network and book that it may have.
#[derive(Clone, Copy)]
pub struct Knowledge<'a, S> {
    shape: S,
    network: Option<&'a Network>,
    canvas: Canvas,
    book: Book<'a>,
}

impl<'a, S: Shape> Knowledge<'a, S> {
    pub fn new(shape: S, network: Option<&'a Network>, book: Book<'a>) -> Self {
        Self { shape, network, canvas: Canvas::around(&shape.grid()), book }
    }

    #[inline(always)]
    pub fn grid(&self) -> Grid<S::Word> {
        self.shape.grid()
    }

    /// What the book says of the score of the player to move.
    #[inline(always)]
    pub fn book_bounds(&self, choice: &ChoicePoint<S::Word>) -> Interval {
        if choice.node.ply > OPENING_PLIES || self.book.is_empty() {
            return Interval::ANY;
        }
        Book::key(&self.grid(), &choice.node).map_or(Interval::ANY, |key| self.book.look_up(key))
    }

    /// Rates each child by how soon it should be tried.
    #[inline(always)]
    pub fn rank<C: Cpu<S::Word>>(
        &self,
        cpu: C,
        parent: &ChoicePoint<S::Word>,
        target: i32,
        children: &[Child<S::Word>],
        ranks: &mut Ranks,
    ) {
        let grid = self.grid();
        match self.network {
            Some(network) if is_deep(&grid, parent.node.ply, target) => {
                let features =
                    Features::new(cpu, grid, &self.canvas, &parent.node, target, children);
                network.rank(cpu, &features, ranks);
            }
            _ => by_threats(&grid, parent, children, ranks),
        }
    }
}
