//! The budget of a search, and the lists of guesses that its steps share.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use rustc_hash::FxHashMap;

use super::error::{Halt, SolveError, check_stop};
use super::kernel::{CodeSet, Rated, Scan, Secrets};
use super::measure::Sieve;
use super::symmetry::DistinctGuesses;
use crate::rules::mastermind::Size;
use crate::solvers::Stop;

/// The longest list of guesses that is held in memory, at about 20 bytes each.
pub(super) const MAX_LISTED_GUESSES: u64 = 1 << 20;
/// The most guesses in all the lists that are kept for reuse.
const MAX_KEPT_GUESSES: usize = 4 << 20;

/// Work is counted in pairs of codes scored. This is what the other steps take, in that unit.
pub(super) mod work {
    /// Putting a guess on a list.
    pub const LISTING: u64 = 50;
    /// Sifting a guess, whatever the number of secrets.
    pub const SIFTING: u64 = 8;
    /// Scoring a guess exactly.
    pub const RATING: u64 = 150;
    /// Setting up a scan, or splitting a set.
    pub const STEP: u64 = 2500;
}

/// How far a search may go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// On one thread until this much work is done, so that the result repeats exactly.
    UpTo(u64),
    /// To the end, on the threads of the current pool.
    Unlimited,
}

/// What the steps of one request share: its lists of guesses, its stop flag and its count of work.
pub(super) struct Workspace<'a> {
    pub(super) size: Size,
    pub(super) stop: &'a Stop,
    pub(super) effort: Effort,
    lists: Mutex<Lists>,
    work_done: AtomicU64,
}

#[derive(Default)]
struct Lists {
    by_symmetry: FxHashMap<DistinctGuesses, Arc<CodeSet>>,
    guesses: usize,
}

impl<'a> Workspace<'a> {
    pub(super) fn new(size: Size, effort: Effort, stop: &'a Stop) -> Self {
        Self { size, stop, effort, lists: Mutex::default(), work_done: AtomicU64::new(0) }
    }

    pub(super) fn work_done(&self) -> u64 {
        self.work_done.load(Ordering::Relaxed)
    }

    pub(super) fn charge(&self, work: u64) {
        // Without a budget nothing reads the count, and threads would only queue for it.
        if self.effort != Effort::Unlimited {
            self.work_done.fetch_add(work, Ordering::Relaxed);
        }
    }

    /// Fails if the flag is raised, or if this much more work would overrun the budget.
    pub(super) fn afford(&self, work: u64) -> Result<(), Halt> {
        check_stop(self.stop)?;
        match self.effort {
            Effort::UpTo(budget) if self.work_done() + work > budget => Err(Halt::OutOfWork),
            _ => Ok(()),
        }
    }

    /// The guesses, ready to scan. Many sets share a list, and making one costs more than a scan.
    pub(super) fn list(&self, guesses: DistinctGuesses) -> Arc<CodeSet> {
        if let Some(list) = self.kept_list(&guesses) {
            return list;
        }
        let list = Arc::new(CodeSet::new(self.size, guesses.to_vec()));
        self.charge(work::STEP + work::LISTING * guesses.count_at_most());
        let mut lists = self.lists();
        if lists.guesses > MAX_KEPT_GUESSES {
            *lists = Lists::default();
        }
        lists.guesses += list.codes().len();
        lists.by_symmetry.insert(guesses, Arc::clone(&list));
        list
    }

    pub(super) fn kept_list(&self, guesses: &DistinctGuesses) -> Option<Arc<CodeSet>> {
        self.lists().by_symmetry.get(guesses).cloned()
    }

    fn lists(&self) -> MutexGuard<'_, Lists> {
        self.lists.lock().expect("nothing panics under this lock")
    }

    /// A scan that counts its work. Returns the most losing answers that a scanned guess has.
    pub(super) fn scan(
        &self,
        guesses: &CodeSet,
        secrets: &Secrets,
        sieve: &Sieve,
        cutoff: u64,
        mut visit: impl FnMut(Rated) -> u64,
    ) -> Result<u32, SolveError> {
        let scanned = Scan { secrets, sieve, cutoff, stop: self.stop }.over(guesses, &mut visit)?;
        let per_guess = secrets.len() as u64 + work::SIFTING;
        self.charge(
            work::STEP + scanned.guesses as u64 * per_guess + scanned.rated as u64 * work::RATING,
        );
        Ok(scanned.branching)
    }
}
