//! The null-window search, which proves either a claim about a position or its negation.
//!
//! This file has the depth-first search, and [`best_first`] the search that steers it.

mod best_first;
#[cfg(feature = "training")]
mod training;

use super::bits::{Bits, Word};
use super::bounds::{Claim, Interval, Side};
use super::children::{Child, ChoicePoint, Successors};
use super::cpu::Cpu;
use super::grid::MAX_WIDTH;
use super::knowledge::Knowledge;
use super::node::OPENING_PLIES;
use super::order::{Queue, Ranks, is_deep};
use super::plan::{Branch, Plan};
use super::proof::{Backup, Proof, ZoneFinder};
use super::root::Finding;
use super::shape::Shape;
use super::table::{ProofTable, Set, Ways};

/// The search was ended by its limit or its [`Watcher`]. Nothing unfinished was stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

/// Hooks into a search, to end it, share it between threads or learn from it.
pub trait Watcher<W: Word> {
    /// Called before each position is searched, with the number searched so far. Once it has ended a
    /// search, it does so again at the next call.
    #[inline(always)]
    fn enter(
        &mut self,
        _choice: &ChoicePoint<W>,
        _target: i32,
        _nodes: u64,
    ) -> Result<(), Interrupted> {
        Ok(())
    }

    /// Called before a result that took `nodes` goes into the table.
    fn before_store(&mut self, _choice: &ChoicePoint<W>, _score: Interval, _nodes: u64) {}

    /// Called with each new plan.
    fn after_planning<C: Cpu<W>>(&mut self, _plan: &mut Plan<W, C>) {}

    /// Called when a plan has shown whether its claim `holds`.
    fn before_plan_ends<C: Cpu<W>>(&mut self, _plan: &Plan<W, C>, _holds: bool) {}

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
struct StackFrame<'a, W: Word, C: Cpu<W>> {
    successors: Successors<W>,
    /// The children that have to be searched.
    children: [Child<W>; MAX_WIDTH],
    count: usize,
    /// Where the table has the proofs for each child, and which of those may fit it.
    sets: [Set<'a>; MAX_WIDTH],
    candidates: [Ways; MAX_WIDTH],
    /// The moves that fail without a search. Their zones are worked out only if all moves fail.
    hopeless: W,
    /// What is proven for the opponent after the other moves that have failed so far.
    refutation: Proof<W, C>,
}

/// One thread's search.
pub struct Search<'a, S: Shape, C: Cpu<S::Word>, W> {
    pub knowledge: Knowledge<'a, S>,
    cpu: C,
    pub watcher: W,
    table: ProofTable<'a, S::Word>,
    /// The number of positions searched.
    pub nodes: u64,
    /// The search gives up when it has searched this many.
    pub limit: u64,
    /// The probes that were interrupted, the latest first.
    pub paused: Vec<Branch<S::Word, C>>,
    /// There is one frame for each number of empty cells. They are reused, so that no visit has to clear its own.
    frames: Vec<StackFrame<'a, S::Word, C>>,
}

impl<'a, S: Shape, C: Cpu<S::Word>, W: Watcher<S::Word>> Search<'a, S, C, W> {
    pub fn new(
        knowledge: Knowledge<'a, S>,
        cpu: C,
        table: ProofTable<'a, S::Word>,
        watcher: W,
    ) -> Self {
        let (paused, frames) = (Vec::new(), Vec::new());
        Self { knowledge, cpu, watcher, table, nodes: 0, limit: u64::MAX, paused, frames }
    }

    /// Makes the frames that a search of `choice` needs. All of them take longer than an endgame does.
    fn make_frames(&mut self, choice: &ChoicePoint<S::Word>) {
        let (set, zone) = (self.table.set(S::Word::NONE), self.zones().empty());
        let frame = || StackFrame {
            successors: Successors::default(),
            children: Default::default(),
            count: 0,
            sets: [set; MAX_WIDTH],
            candidates: [0; MAX_WIDTH],
            hopeless: S::Word::NONE,
            refutation: Proof { claim: Claim { prover: Side(false), score: 0 }, zone },
        };
        self.frames.resize_with(self.frames.len().max(self.level(choice) + 1), frame);
    }

    /// The index of the frame for `choice`: its number of empty cells.
    #[inline(always)]
    fn level(&self, choice: &ChoicePoint<S::Word>) -> usize {
        (self.knowledge.grid().area() - choice.node.ply) as usize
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
        let claim = question.made_by(choice.node.turn());
        self.make_frames(choice);
        let known = self.cpu.run(
            #[inline(always)]
            || self.look_up(choice, claim),
        );
        let proof = match known {
            Some(proof) => proof,
            None if self.knowledge.is_guided(choice, claim.score) => {
                self.search_best_first(choice, claim)?
            }
            None => self.search(choice, claim)?,
        };
        Ok(proof.claim.bound_for(question.prover))
    }

    /// What a [`probe`](Self::probe) proves, or else what it had come to expect when it was ended.
    pub fn find_out(&mut self, ply: i32, choice: &ChoicePoint<S::Word>, target: i32) -> Finding {
        if let Ok(bound) = self.probe(ply, choice, target) {
            return Finding::Bound(bound);
        }
        let question = Claim { prover: Side::to_move_at(ply), score: target };
        let plan = self.paused.first().and_then(|root| root.plan_for(choice, question));
        plan.map_or(Finding::Nothing, |plan| {
            let forecast = plan.forecast();
            Finding::Odds(if plan.claim == question { forecast.odds } else { -forecast.odds })
        })
    }

    /// A proof that settles `question` in `choice`, from the table or the book.
    #[inline(always)]
    fn look_up(&self, choice: &ChoicePoint<S::Word>, question: Claim) -> Option<Proof<S::Word, C>> {
        match self.table.look_up(&self.zones(), &choice.node, question) {
            None => self.look_up_opening(choice, question),
            known => known,
        }
    }

    /// A proof that settles `question`, from the book or from the mirror image of `choice`.
    #[inline(always)]
    fn look_up_opening(
        &self,
        choice: &ChoicePoint<S::Word>,
        question: Claim,
    ) -> Option<Proof<S::Word, C>> {
        if choice.node.ply > OPENING_PLIES {
            return None;
        }
        let claim = self.opening_claim(choice, question)?;
        Some(Proof { claim, zone: self.zones().all_discs(choice.node.discs_of(claim.prover)) })
    }

    #[inline(never)]
    fn opening_claim(&self, choice: &ChoicePoint<S::Word>, question: Claim) -> Option<Claim> {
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
        self.enter(choice, claim)?;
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
        self.store(choice, claim, &proof, self.nodes - start);
        Ok(proof)
    }

    #[inline(always)]
    fn enter(&mut self, choice: &ChoicePoint<S::Word>, claim: Claim) -> Result<(), Interrupted> {
        if self.nodes >= self.limit {
            return Err(Interrupted);
        }
        self.watcher.enter(choice, claim.score, self.nodes)
    }

    /// Keeps the `proof` that settled `claim` after `nodes`.
    #[inline(always)]
    fn store(
        &mut self,
        choice: &ChoicePoint<S::Word>,
        claim: Claim,
        proof: &Proof<S::Word, C>,
        nodes: u64,
    ) {
        let bound = proof.claim.bound_for(claim.prover);
        self.watcher.before_store(choice, Interval::proven_by(bound, claim.score), nodes);
        self.table.store(&self.knowledge.grid(), &choice.node, proof, nodes);
    }

    /// Returns a proof that settles `claim` if one follows from what is already known of one child.
    /// Otherwise it sorts the moves into its frame.
    #[inline(always)]
    fn expand(&mut self, choice: &ChoicePoint<S::Word>, claim: Claim) -> Option<Proof<S::Word, C>> {
        let zones = self.zones();
        let grid = zones.grid;
        let level = self.level(choice);
        let frame = &mut self.frames[level];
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
                frame.sets[unsettled] = self.table.set(child.choice.node.filled());
                frame.sets[unsettled].prefetch();
                frame.children[unsettled] = child;
                unsettled += 1;
            }
        }
        frame.count = 0;
        frame.refutation = Proof {
            claim: Claim { score: Interval::ANY.upper, ..claim.negation() },
            zone: zones.empty(),
        };

        // Enhanced transposition cutoffs. They take two more passes, so that the cache misses overlap.
        for index in 0..unsettled {
            let node = &frame.children[index].choice.node;
            frame.candidates[index] = self.table.candidates(frame.sets[index], &zones, node, claim);
        }
        for index in 0..unsettled {
            let frame = &self.frames[level];
            let (child, set, ways) =
                (&frame.children[index], frame.sets[index], frame.candidates[index]);
            let known = self.table.find(set, ways, &zones, &child.choice.node, claim);
            if let Some(known) = known.or_else(
                #[inline(always)]
                || self.look_up_opening(&child.choice, claim),
            ) {
                if let Some(proof) = self.absorb_child(choice, child.cell, known) {
                    return Some(proof);
                }
            } else {
                let frame = &mut self.frames[level];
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
        let successors = &self.frames[self.level(choice)].successors;
        let index = (choice.moves & (cell - S::Word::truncate(1))).count() as usize;
        let next = successors.after(&choice.node, index, cell);
        Backup::new(self.zones(), claim, &choice.node, next)
    }

    /// Backs up the `known` proof of the child of the move `cell`. It either settles the position, which
    /// is a cutoff, or is added to the refutation.
    #[inline(always)]
    fn absorb_child(
        &mut self,
        choice: &ChoicePoint<S::Word>,
        cell: S::Word,
        known: Proof<S::Word, C>,
    ) -> Option<Proof<S::Word, C>> {
        let proof = self.backup(choice, cell, known.claim).with_child_proof(known);
        let (zones, level) = (self.zones(), self.level(choice));
        self.frames[level].refutation.absorb(&zones, &choice.node, cell, proof)
    }

    /// The order in which to search the children that [`expand`](Self::expand) has left open.
    #[inline(always)]
    fn queue(&self, choice: &ChoicePoint<S::Word>, target: i32) -> Queue {
        let frame = &self.frames[self.level(choice)];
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
            let child = self.frames[self.level(choice)].children[index];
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
            if let Some(proof) = self.absorb_child(choice, child.cell, known) {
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
        let frame = &self.frames[self.level(choice)];
        let mut refutation = frame.refutation;
        refutation.zone.add(self.zones().only_safe_moves(&choice.node));
        let mut moves = frame.hopeless;
        while !moves.is_empty() {
            let cell = moves.lowest();
            moves = moves ^ cell;
            let proof = self.backup(choice, cell, negation).with_static_proof();
            refutation.combine(&self.knowledge.grid(), cell, proof);
        }
        refutation
    }
}
