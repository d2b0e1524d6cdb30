//! The one thread that writes, so that no frame waits for a disk.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

use super::games::Games;
use super::{Job, file};
use crate::storage::store::OnNotice;
use crate::storage::{Home, Notice};

/// The longest that anyone waits for a disk that does not answer.
const PATIENCE: Duration = Duration::from_secs(5);
const NOT_POISONED: &str = "nothing panics while it holds the queue";

/// A handle on the writing thread.
#[derive(Clone, Default)]
pub(in crate::storage) struct Writer(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

/// At most one job for each target stands in `waiting` and `failed` together.
#[derive(Default)]
struct Queue {
    waiting: VecDeque<Job>,
    failed: Vec<Job>,
    is_busy: bool,
    /// Someone has already waited in vain for the job in hand, so nobody else need.
    is_stuck: bool,
    is_closed: bool,
}

impl Queue {
    fn retry_failed(&mut self) {
        self.waiting.extend(self.failed.drain(..));
    }

    fn place_of(&self, job: &Job) -> Option<usize> {
        self.waiting.iter().position(|waiting| waiting.has_target_of(job))
    }
}

impl Writer {
    pub(in crate::storage) fn start(home: Home, on_notice: OnNotice) -> io::Result<Self> {
        let writer = Self::default();
        let handle = writer.clone();
        let thread = std::thread::Builder::new().name("storage".to_owned());
        thread.spawn(move || handle.work(&home, &*on_notice))?;
        Ok(writer)
    }

    /// Queues `job`, in place of any with the same target, and gives failed jobs another try.
    pub(in crate::storage) fn push(&self, mut job: Job) {
        let mut queue = self.queue();
        queue.retry_failed();
        if let Some(earlier) = queue.place_of(&job).and_then(|place| queue.waiting.remove(place)) {
            job.supersede(earlier);
        }
        queue.waiting.push_back(job);
        self.0.changed.notify_all();
    }

    /// Waits until every job has been tried, and says whether all are done.
    pub(in crate::storage) fn flush(&self) -> bool {
        let mut queue = self.queue();
        queue.retry_failed();
        self.0.changed.notify_all();
        let has_work =
            |queue: &mut Queue| !queue.is_stuck && (queue.is_busy || !queue.waiting.is_empty());
        let (mut queue, wait) =
            self.0.changed.wait_timeout_while(queue, PATIENCE, has_work).expect(NOT_POISONED);
        queue.is_stuck |= wait.timed_out();
        !queue.is_stuck && queue.failed.is_empty()
    }

    /// Ends the thread once it has nothing left to do.
    pub(in crate::storage) fn close(&self) {
        self.queue().is_closed = true;
        self.0.changed.notify_all();
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock().expect(NOT_POISONED)
    }

    fn work(&self, home: &Home, on_notice: &dyn Fn(Notice)) {
        file::sweep(&home.staging());
        let mut games = Games::new(home.clone());
        // A full disk is reported when it fills, and not again with every move.
        let mut reported = Vec::new();
        while let Some(job) = self.next_job() {
            let result = job.run(home, &mut games);
            match &result {
                Ok(Some(notice)) => on_notice(notice.clone()),
                Err(notice) if !reported.contains(notice) => {
                    reported.push(notice.clone());
                    on_notice(notice.clone());
                }
                _ => {}
            }
            let mut queue = self.queue();
            match (result, queue.place_of(&job)) {
                (Err(_), Some(later)) => queue.waiting[later].supersede(job),
                (Err(_), None) => queue.failed.push(job),
                (Ok(_), _) if queue.failed.is_empty() && queue.waiting.is_empty() => {
                    reported.clear();
                }
                (Ok(_), _) => {}
            }
            (queue.is_busy, queue.is_stuck) = (false, false);
            self.0.changed.notify_all();
        }
    }

    fn next_job(&self) -> Option<Job> {
        let is_idle = |queue: &mut Queue| queue.waiting.is_empty() && !queue.is_closed;
        let mut queue = self.0.changed.wait_while(self.queue(), is_idle).expect(NOT_POISONED);
        let job = queue.waiting.pop_front();
        queue.is_busy = job.is_some();
        job
    }
}
