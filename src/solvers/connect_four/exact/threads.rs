//! Shares roots between threads, and holds them to their limits.
//!
//! Each thread takes a root of its own while there are enough. After that, threads join the same
//! probe. As in ABDADA, they pass results through the table and put off each other's moves.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use super::bounds::Interval;
use super::children::ChoicePoint;
use super::cpu::Cpu;
use super::knowledge::Knowledge;
use super::memory::Memory;
use super::oracle::Oracle;
use super::root::Root;
use super::search::{Interrupted, Search, Watcher};
use super::shape::Shape;
use super::table::ProofTable;
use crate::solvers::Stop;

/// The nodes between two polls of the budget and the other threads: about a tenth of a millisecond.
const POLL_NODES: u64 = 512;
/// Work below this many nodes is over before a thread would have started.
const SOLO_NODES: u64 = 2048;
/// Threads only avoid each other in positions with at least this many empty cells.
const SHARED_CELLS: i32 = 20;
/// The address space that a thread may take: its stack, and the 64 MiB that glibc sets aside for
/// what it allocates.
const THREAD_BYTES: usize = 68 << 20;

/// The threads that answer one question.
pub struct SearchThreads<'a, S: Shape> {
    knowledge: Knowledge<'a, S>,
    table: ProofTable<'a, S::Word>,
    stop: &'a Stop,
    roots: Mutex<Vec<Root<S::Word>>>,
    /// The status of each root.
    status: Vec<RootStatus>,
    /// For each thread and ply, the hash of the position that it entered last.
    paths: Vec<Vec<AtomicU64>>,
    nodes: AtomicU64,
}

/// The roots as the threads leave them, and the nodes that were spent.
pub struct Finished<W> {
    pub roots: Vec<Root<W>>,
    pub nodes: u64,
}

/// What threads at work need to know of a root without taking the lock.
#[derive(Default)]
struct RootStatus {
    /// How many threads are searching it.
    threads: AtomicUsize,
    /// How often the root's bounds have narrowed. A probe from before that is out of date.
    version: AtomicU64,
}

impl<'a, S: Shape> SearchThreads<'a, S> {
    pub fn new(
        knowledge: Knowledge<'a, S>,
        table: ProofTable<'a, S::Word>,
        stop: &'a Stop,
        threads: usize,
        roots: Vec<Root<S::Word>>,
    ) -> Self {
        let plies = if threads > 1 { knowledge.grid().area() - SHARED_CELLS + 1 } else { 0 };
        let path = |_| (0..plies).map(|_| AtomicU64::new(0)).collect();
        Self {
            knowledge,
            table,
            stop,
            status: roots.iter().map(|_| RootStatus::default()).collect(),
            roots: Mutex::new(roots),
            paths: (0..threads).map(path).collect(),
            nodes: AtomicU64::new(0),
        }
    }

    /// Works until the roots are done or a limit is reached.
    /// `on_done` hears of each root that is finished here, on the calling thread.
    pub fn run<C: Cpu<S::Word>>(
        self,
        cpu: C,
        budget: u64,
        on_done: &mut dyn FnMut(usize, Interval),
    ) -> Finished<S::Word> {
        let threads = self.paths.len();
        if threads > 1 {
            self.work(cpu, 0, budget.min(SOLO_NODES), on_done);
            if !self.lock().iter().all(Root::is_done) {
                self.work_in_threads(cpu, budget, on_done);
            }
        }
        // With several threads, work is only left if the system had no room for any.
        self.work(cpu, 0, budget, on_done);
        Finished { roots: std::mem::take(&mut self.lock()), nodes: self.nodes.load(Relaxed) }
    }

    /// Lends `client` this thread's search, and returns the nodes that it took. An oracle needs less
    /// of a watcher than this, but one of its own would compile every search a second time.
    pub fn consult<C: Cpu<S::Word>>(&self, cpu: C, client: &mut dyn FnMut(&mut dyn Oracle)) -> u64 {
        let status = RootStatus::default();
        let watcher = ThreadWatcher::new(self, 0, &status, u64::MAX, u64::MAX);
        let mut search = Search::new(self.knowledge, cpu, self.table, watcher);
        client(&mut search);
        search.nodes
    }

    fn work_in_threads<C: Cpu<S::Word>>(
        &self,
        cpu: C,
        budget: u64,
        on_done: &mut dyn FnMut(usize, Interval),
    ) {
        // A thread that gets its stack and then no more memory aborts the program, so starting
        // threads until one is refused is not safe.
        let mut threads = self.paths.len();
        while threads > 0 && !Memory::is_available(threads.saturating_mul(THREAD_BYTES)) {
            threads /= 2;
        }
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for id in 0..threads {
                let sender = sender.clone();
                let mut send = move |index, score| _ = sender.send((index, score));
                let work = move || self.work(cpu, id, budget, &mut send);
                if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            drop(sender);
            for (index, score) in finished {
                on_done(index, score);
            }
        });
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Root<S::Word>>> {
        self.roots.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn nodes_left(&self, budget: u64) -> u64 {
        if self.stop.is_raised() { 0 } else { budget.saturating_sub(self.nodes.load(Relaxed)) }
    }

    /// Of the open roots that have the fewest threads, the one that has had the fewest nodes.
    fn neediest(&self, roots: &[Root<S::Word>]) -> Option<usize> {
        let open = (0..roots.len()).filter(|&index| !roots[index].is_done());
        open.min_by_key(|&index| (self.status[index].threads.load(Relaxed), roots[index].nodes()))
    }

    /// Runs one probe after another on this thread, which is number `id`.
    fn work<C: Cpu<S::Word>>(
        &self,
        cpu: C,
        id: usize,
        budget: u64,
        on_done: &mut dyn FnMut(usize, Interval),
    ) {
        let mut search = None;
        while self.nodes_left(budget) > 0 {
            let roots = self.lock();
            let Some(index) = self.neediest(&roots) else { break };
            let Root { choice, ply, .. } = roots[index];
            let probe = roots[index].next_probe();
            let status = &self.status[index];
            status.threads.fetch_add(1, Relaxed);
            let watcher = ThreadWatcher::new(self, id, status, budget, probe.nodes);
            drop(roots);

            let search =
                search.get_or_insert_with(|| Search::new(self.knowledge, cpu, self.table, watcher));
            search.watcher = watcher;
            search.nodes = 0;
            let finding = search.find_out(ply, &choice, probe.target);
            search.watcher.count(search.nodes);

            let mut roots = self.lock();
            let root = &mut roots[index];
            let was_done = root.is_done();
            let score_before = root.score;
            root.report(probe, finding, search.nodes);
            status.threads.fetch_sub(1, Relaxed);
            if root.score != score_before {
                status.version.fetch_add(1, Relaxed);
            }
            let finished = (root.is_done() && !was_done).then_some(root.score);
            drop(roots);
            if let Some(score) = finished {
                on_done(index, score);
            }
        }
    }
}

/// Watches the search of one thread during one probe.
#[derive(Clone, Copy)]
struct ThreadWatcher<'a, S: Shape> {
    shared: &'a SearchThreads<'a, S>,
    path: &'a [AtomicU64],
    status: &'a RootStatus,
    /// The root's version when the probe started.
    version: u64,
    /// The most nodes for all threads together, and for this probe.
    budget: u64,
    slice_nodes: u64,
    /// The nodes of this probe that the shared total includes.
    counted: u64,
    next_poll: u64,
    /// Positions with fewer discs are shared with other threads. It is 0 while this thread is alone on the root.
    shared_plies: usize,
}

impl<'a, S: Shape> ThreadWatcher<'a, S> {
    fn new(
        shared: &'a SearchThreads<'a, S>,
        id: usize,
        status: &'a RootStatus,
        budget: u64,
        slice_nodes: u64,
    ) -> Self {
        Self {
            shared,
            path: &shared.paths[id],
            status,
            version: status.version.load(Relaxed),
            budget,
            slice_nodes,
            counted: 0,
            next_poll: 0,
            shared_plies: 0,
        }
    }

    /// Brings the shared total up to date with the `nodes` of this probe.
    fn count(&mut self, nodes: u64) {
        self.shared.nodes.fetch_add(nodes - self.counted, Relaxed);
        self.counted = nodes;
    }

    #[cold]
    fn poll(&mut self, nodes: u64) -> Result<(), Interrupted> {
        self.count(nodes);
        let left = self.shared.nodes_left(self.budget).min(self.slice_nodes - nodes);
        if left == 0 || self.status.version.load(Relaxed) != self.version {
            return Err(Interrupted);
        }
        self.next_poll = nodes + left.min(POLL_NODES);
        self.shared_plies = if self.status.threads.load(Relaxed) > 1 { self.path.len() } else { 0 };
        Ok(())
    }
}

impl<S: Shape> Watcher<S::Word> for ThreadWatcher<'_, S> {
    #[inline(always)]
    fn enter(
        &mut self,
        choice: &ChoicePoint<S::Word>,
        _: i32,
        nodes: u64,
    ) -> Result<(), Interrupted> {
        // The flag cannot wait for the next poll. While the system is still clearing the pages of a
        // large table, one node can take milliseconds.
        if nodes >= self.next_poll || self.shared.stop.is_raised() {
            self.poll(nodes)?;
        }
        if let Some(step) = self.path.get(choice.node.ply as usize) {
            step.store(choice.node.hash(), Relaxed);
        }
        Ok(())
    }

    #[inline(always)]
    fn shares(&self, ply: i32) -> bool {
        (ply as usize) < self.shared_plies
    }

    #[inline(always)]
    fn is_taken(&self, choice: &ChoicePoint<S::Word>) -> bool {
        // A clash between two hashes only changes the order of moves.
        let ply = choice.node.ply;
        self.shares(ply)
            && self
                .shared
                .paths
                .iter()
                .any(|path| path[ply as usize].load(Relaxed) == choice.node.hash())
    }
}

#[cfg(test)]
mod tests {
    use super::super::book::Book;
    use super::super::grid::STANDARD;
    use super::*;

    #[test]
    fn a_raised_flag_is_seen_at_the_very_next_node() {
        let memory = Memory::zeroed(1 << 20).unwrap();
        let stop = Stop::new();
        let threads = SearchThreads::new(
            Knowledge::new(STANDARD, None, Book::EMPTY),
            ProofTable::new(memory.words()),
            &stop,
            1,
            Vec::new(),
        );
        let status = RootStatus::default();
        let mut watcher = ThreadWatcher::new(&threads, 0, &status, u64::MAX, u64::MAX);
        assert_eq!(watcher.enter(&ChoicePoint::default(), 0, 0), Ok(()));
        stop.raise();
        assert_eq!(watcher.enter(&ChoicePoint::default(), 0, 1), Err(Interrupted));
    }
}
