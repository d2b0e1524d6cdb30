//! The zeroed memory behind the table.

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

/// Pages come straight from the system, so that a refusal is an error and not an abort, and a
/// page costs nothing until it is used.
#[derive(Debug)]
pub struct Memory(MmapRaw);

impl Memory {
    pub fn zeroed(bytes: usize) -> io::Result<Self> {
        let map = MmapMut::map_anon(bytes)?;
        // Only a hint: without huge pages the table is slower, no more.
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

/// Starts to load the cache line of `value`.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that can be observed.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
