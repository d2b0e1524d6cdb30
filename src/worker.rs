//! Runs jobs off the drawing thread, one at a time, in the order that they were started.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use crate::solvers::Stop;

/// A function that another thread calls when the interface has something to collect.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

type Work<Tools> = Box<dyn FnOnce(&mut Tools, &Waker) + Send>;

/// Work that uses the worker's `Tools`, and returns soon after `stop` is raised.
pub struct Job<Tools> {
    pub work: Work<Tools>,
    pub stop: Stop,
    pub length: Length,
    /// Whether this is its first start, and not a restart after a pause.
    pub is_new: bool,
}

/// How long a job takes, which decides what it makes way for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// It is never paused for another.
    Short,
    /// It is paused when a new job comes, unless that is endless.
    Long,
    /// It may never end, so it runs only while no other is waiting.
    Endless,
}

impl<Tools> Job<Tools> {
    /// Whether starting this job stops an earlier one of that length.
    fn preempts(&self, earlier: Length) -> bool {
        match earlier {
            _ if self.length == Length::Endless => false,
            Length::Short => false,
            Length::Long => self.is_new,
            Length::Endless => true,
        }
    }
}

/// The thread that runs the jobs.
pub struct Worker<Tools> {
    queue: Sender<Job<Tools>>,
    /// The stop flag of each job that may still be running.
    started: Vec<(Stop, Length)>,
    /// The number of jobs that are queued or running, less the endless ones.
    unfinished: Arc<AtomicUsize>,
    wake: Waker,
}

impl<Tools: Send + 'static> Worker<Tools> {
    /// Starts the thread. The `tools` outlive each job, so that the next can build on it.
    pub fn new(mut tools: Tools, wake: Waker) -> io::Result<Self> {
        let (queue, jobs) = mpsc::channel::<Job<Tools>>();
        let worker =
            Self { queue, started: Vec::new(), unfinished: Arc::default(), wake: wake.clone() };
        let unfinished = Arc::clone(&worker.unfinished);
        thread::Builder::new().name("worker".to_owned()).spawn(move || {
            for job in jobs {
                if !job.stop.is_raised() {
                    (job.work)(&mut tools, &wake);
                }
                if job.length != Length::Endless {
                    unfinished.fetch_sub(1, Ordering::Release);
                }
                wake();
            }
        })?;
        Ok(worker)
    }

    /// Queues `job`. Those that make way for it are stopped, to be started again behind it.
    pub fn start(&mut self, job: Job<Tools>) {
        for (stop, length) in &self.started {
            if job.preempts(*length) {
                stop.raise();
            }
        }
        self.started.retain(|(stop, _)| !stop.is_raised());
        self.started.push((job.stop.clone(), job.length));
        if job.length != Length::Endless {
            self.unfinished.fetch_add(1, Ordering::Relaxed);
        }
        // The thread is gone only after a panic, which ends the program.
        let _ = self.queue.send(job);
    }

    /// Stops every job. Whoever still wants one starts it again.
    pub fn pause_all(&mut self) {
        for (stop, _) in self.started.drain(..) {
            stop.raise();
        }
    }

    /// The function that jobs call when they have a result.
    pub fn waker(&self) -> Waker {
        self.wake.clone()
    }

    /// Whether a job that will end is queued or running.
    pub fn is_busy(&self) -> bool {
        self.unfinished.load(Ordering::Acquire) > 0
    }
}

/// A thread for chores that must not be dropped with a screen, as jobs are. It does each in turn,
/// and dropping it waits for the last.
pub struct Chores<T>(Option<(Sender<T>, thread::JoinHandle<()>)>);

impl<T: Send + 'static> Chores<T> {
    pub fn new(work: impl FnMut(T) + Send + 'static) -> io::Result<Self> {
        let (queue, chores) = mpsc::channel();
        let thread = thread::Builder::new().name("chores".to_owned());
        Ok(Self(Some((queue, thread.spawn(move || chores.into_iter().for_each(work))?))))
    }

    pub fn add(&self, chore: T) {
        if let Some((queue, _)) = &self.0 {
            let _ = queue.send(chore);
        }
    }
}

impl<T> Drop for Chores<T> {
    fn drop(&mut self) {
        if let Some((queue, thread)) = self.0.take() {
            drop(queue);
            let _ = thread.join();
        }
    }
}
