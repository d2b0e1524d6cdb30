//! The memory that the solvers' tables live in.

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

/// Zeroed memory. Pages come straight from the system, so that a refusal is an error and not an abort, and a
/// page costs nothing until it is used.
#[derive(Debug)]
pub struct Memory(MmapRaw);

impl Memory {
    pub fn zeroed(bytes: usize) -> io::Result<Self> {
        let map = MmapMut::map_anon(bytes)?;
        // This is only a hint. Without huge pages the table works, but more slowly.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map.into()))
    }

    /// Whether the system would grant this much now. Asking touches no memory.
    pub fn is_available(bytes: usize) -> bool {
        MmapMut::map_anon(bytes).is_ok()
    }

    pub fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is writable, aligned to a page, zeroed and lives as long as `self`.
        // It is only ever reached through this slice of atomics.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / 8) }
    }
}

/// Starts to load the cache lines of so many `words` from `first` on. They need not exist.
#[inline(always)]
pub fn prefetch(first: *const AtomicU64, words: usize) {
    #[cfg(target_arch = "x86_64")]
    for line in (0..words).step_by(8) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that can be observed.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(first.wrapping_add(line).cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (first, words);
}
