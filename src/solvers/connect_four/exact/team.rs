//! Shares jobs between threads, and holds them to their limits.
//!
//! Each thread takes a job of its own while there are enough. After that threads join the same
//! probe, where they pass results through the table and avoid each other's moves.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use super::bits::Word;
use super::board::Board;
use super::children::Choice;
use super::cpu::Cpu;
use super::interval::Interval;
use super::job::Job;
use super::search::{Interrupted, Search, Watcher};
use super::table::Table;
use crate::solvers::Stop;

/// Nodes between looks at the stop flag: about a tenth of a millisecond.
const POLL_NODES: u64 = 512;
/// Work below this many nodes is over before a thread would have started.
const SOLO_NODES: u64 = 2048;
/// Threads only avoid each other in positions with at least this many empty cells.
const SHARED_CELLS: i32 = 20;

pub struct Team<'a, B: Board> {
    board: B,
    table: Table<'a>,
    stop: &'a Stop,
    jobs: Mutex<Vec<Job<B::Word>>>,
    signals: Vec<Signals>,
    /// For each thread and ply, part of the key that it entered last.
    paths: Vec<Vec<AtomicU64>>,
    nodes: AtomicU64,
}

/// What threads at work need to know of a job without taking the lock.
#[derive(Default)]
struct Signals {
    workers: AtomicUsize,
    /// How often the job's bounds have narrowed. A probe from before that is out of date.
    version: AtomicU64,
}

impl<'a, B: Board> Team<'a, B> {
    pub fn new(
        board: B,
        table: Table<'a>,
        stop: &'a Stop,
        threads: usize,
        jobs: Vec<Job<B::Word>>,
    ) -> Self {
        let plies = if threads > 1 { board.grid().area() - SHARED_CELLS + 1 } else { 0 };
        let path = |_| (0..plies).map(|_| AtomicU64::new(0)).collect();
        Self {
            board,
            table,
            stop,
            signals: jobs.iter().map(|_| Signals::default()).collect(),
            jobs: Mutex::new(jobs),
            paths: (0..threads).map(path).collect(),
            nodes: AtomicU64::new(0),
        }
    }

    /// Works until the jobs are done or a limit is reached, and returns them with the nodes spent.
    /// `on_done` hears of each job that is finished here, on the calling thread.
    pub fn run<C: Cpu<B::Word>>(
        self,
        cpu: C,
        budget: u64,
        on_done: &mut dyn FnMut(usize, Interval),
    ) -> (Vec<Job<B::Word>>, u64) {
        let threads = self.paths.len();
        if threads > 1 {
            self.work(cpu, 0, budget.min(SOLO_NODES), on_done);
            if !self.lock().iter().all(Job::is_done) {
                self.work_in_threads(cpu, budget, on_done);
            }
        }
        // With several threads, work is only left if the system refused to start them.
        self.work(cpu, 0, budget, on_done);
        (std::mem::take(&mut self.lock()), self.nodes.load(Relaxed))
    }

    fn work_in_threads<C: Cpu<B::Word>>(
        &self,
        cpu: C,
        budget: u64,
        on_done: &mut dyn FnMut(usize, Interval),
    ) {
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for id in 0..self.paths.len() {
                let sender = sender.clone();
                let mut send = move |index, score| _ = sender.send((index, score));
                let work = move || self.work(cpu, id, budget, &mut send);
                if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                    break;
                }
            }
            drop(sender);
            finished.into_iter().for_each(|(index, score)| on_done(index, score));
        });
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Job<B::Word>>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn nodes_left(&self, budget: u64) -> u64 {
        if self.stop.is_raised() { 0 } else { budget.saturating_sub(self.nodes.load(Relaxed)) }
    }

    fn work<C: Cpu<B::Word>>(
        &self,
        cpu: C,
        id: usize,
        budget: u64,
        on_done: &mut dyn FnMut(usize, Interval),
    ) {
        let mut search = None;
        while self.nodes_left(budget) > 0 {
            let jobs = self.lock();
            let open = (0..jobs.len()).filter(|&index| !jobs[index].is_done());
            let need =
                |&index: &usize| (self.signals[index].workers.load(Relaxed), jobs[index].nodes());
            let Some(index) = open.min_by_key(need) else { break };
            let (job, signals) = (&jobs[index], &self.signals[index]);
            let (probe, choice, ply) = (job.next_probe(), job.choice, job.ply);
            signals.workers.fetch_add(1, Relaxed);
            let watcher = Member::new(self, id, signals, budget, probe.nodes);
            drop(jobs);

            let search =
                search.get_or_insert_with(|| Search::new(self.board, cpu, self.table, watcher));
            (search.watcher, search.nodes) = (watcher, 0);
            let bound = search.probe_child(ply, &choice, probe.target).ok();
            search.watcher.count(search.nodes);

            let mut jobs = self.lock();
            let job = &mut jobs[index];
            let (was_done, before) = (job.is_done(), job.score);
            job.report(probe, bound, search.nodes);
            signals.workers.fetch_sub(1, Relaxed);
            signals.version.fetch_add(u64::from(job.score != before), Relaxed);
            let finished = (job.is_done() && !was_done).then_some(job.score);
            drop(jobs);
            if let Some(score) = finished {
                on_done(index, score);
            }
        }
    }
}

/// One thread during one probe.
#[derive(Clone, Copy)]
struct Member<'a, B: Board> {
    team: &'a Team<'a, B>,
    path: &'a [AtomicU64],
    signals: &'a Signals,
    version: u64,
    budget: u64,
    turn_nodes: u64,
    /// Nodes of this probe that the team's total includes.
    counted: u64,
    next_poll: u64,
    /// Positions with fewer discs are shared with other threads. None while it is alone on the job.
    shared_plies: usize,
}

impl<'a, B: Board> Member<'a, B> {
    fn new(
        team: &'a Team<'a, B>,
        id: usize,
        signals: &'a Signals,
        budget: u64,
        turn_nodes: u64,
    ) -> Self {
        let (path, version) = (&team.paths[id], signals.version.load(Relaxed));
        Self {
            team,
            path,
            signals,
            version,
            budget,
            turn_nodes,
            counted: 0,
            next_poll: 0,
            shared_plies: 0,
        }
    }

    fn count(&mut self, nodes: u64) {
        self.team.nodes.fetch_add(nodes - self.counted, Relaxed);
        self.counted = nodes;
    }

    #[cold]
    fn poll(&mut self, nodes: u64) -> Result<(), Interrupted> {
        self.count(nodes);
        let left = self.team.nodes_left(self.budget).min(self.turn_nodes - nodes);
        if left == 0 || self.signals.version.load(Relaxed) != self.version {
            return Err(Interrupted);
        }
        self.next_poll = nodes + left.min(POLL_NODES);
        self.shared_plies =
            if self.signals.workers.load(Relaxed) > 1 { self.path.len() } else { 0 };
        Ok(())
    }
}

/// A clash between two keys only changes the order of moves.
fn tag<W: Word>(choice: &Choice<W>) -> u64 {
    let key: u128 = choice.key.into();
    key as u64 ^ (key >> 64) as u64
}

impl<B: Board> Watcher<B::Word> for Member<'_, B> {
    #[inline(always)]
    fn enter(&mut self, choice: &Choice<B::Word>, _: i32, nodes: u64) -> Result<(), Interrupted> {
        if nodes >= self.next_poll {
            self.poll(nodes)?;
        }
        if let Some(step) = self.path.get(choice.node.ply as usize) {
            step.store(tag(choice), Relaxed);
        }
        Ok(())
    }

    #[inline(always)]
    fn is_taken(&self, choice: &Choice<B::Word>) -> bool {
        let ply = choice.node.ply as usize;
        ply < self.shared_plies
            && self.team.paths.iter().any(|path| path[ply].load(Relaxed) == tag(choice))
    }
}
