use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::cli::Failure;

/// A pool of this many threads, or of one per core. Unlike rayon's global pool, it does not panic
/// when a thread cannot start.
pub(super) fn start(count: Option<u16>) -> Result<ThreadPool, Failure> {
    let pool = ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from)).build();
    pool.map_err(|cause| Failure::Message(format!("cannot start the threads: {cause}")))
}
