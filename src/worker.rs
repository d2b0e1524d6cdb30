//! Runs searches off the drawing thread.
//!
//! A screen describes some work as a [`Job`] and keeps its [`Task`]. Dropping the task cancels twice:
//! it stops the work, and it leaves no way for a stale answer to arrive.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::solvers::Stop;
use crate::solvers::connect_four::Solver;

/// Called on another thread when there is news for the interface.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// What outlives one job, so that the next can build on it.
#[derive(Default)]
pub struct Workshop {
    /// It allocates its table only when a search first needs it.
    pub connect_four: Solver,
}

/// A running job's line to its screen.
pub struct Outlet<T> {
    pub stop: Stop,
    answers: Sender<T>,
    wake: Waker,
}

impl<T> Outlet<T> {
    pub fn send(&self, answer: T) {
        if self.answers.send(answer).is_ok() {
            (self.wake)();
        }
    }
}

type Work = Box<dyn FnOnce(&mut Workshop, Waker) + Send>;

/// Work that has not been started.
pub struct Job(Work);

/// A screen's hold on a job.
pub struct Task<T> {
    stop: Stop,
    answers: Receiver<T>,
}

impl Job {
    pub fn new<T: Send + 'static>(
        work: impl FnOnce(&mut Workshop, &Outlet<T>) + Send + 'static,
    ) -> (Self, Task<T>) {
        let (sender, answers) = mpsc::channel();
        let task = Task { stop: Stop::new(), answers };
        let stop = task.stop.clone();
        let run = move |workshop: &mut Workshop, wake: Waker| {
            if !stop.is_raised() {
                work(workshop, &Outlet { stop, answers: sender, wake });
            }
        };
        (Self(Box::new(run)), task)
    }
}

impl<T> Task<T> {
    /// The next answer that has arrived. It never waits.
    pub fn poll(&self) -> Option<T> {
        self.answers.try_recv().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// One thread that runs jobs in the order that they were started.
pub struct Worker {
    jobs: Sender<Job>,
    unfinished: Arc<AtomicUsize>,
}

impl Worker {
    pub fn new(wake: Waker) -> Self {
        let (jobs, queue) = mpsc::channel();
        let worker = Self { jobs, unfinished: Arc::default() };
        let unfinished = Arc::clone(&worker.unfinished);
        thread::spawn(move || {
            let mut workshop = Workshop::default();
            for Job(run) in queue {
                run(&mut workshop, Arc::clone(&wake));
                unfinished.fetch_sub(1, Ordering::Release);
            }
        });
        worker
    }

    pub fn start(&self, job: Job) {
        self.unfinished.fetch_add(1, Ordering::Relaxed);
        // The thread is gone only after a panic, which ends the program.
        let _ = self.jobs.send(job);
    }

    pub fn is_busy(&self) -> bool {
        self.unfinished.load(Ordering::Acquire) > 0
    }
}
