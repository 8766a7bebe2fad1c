//! The cache routines, which left the standard in 1.5.

use super::prelude::*;

families! {
    /// Caches are coherent, so there is nothing to invalidate.
    [
        shmem - one("clear_cache_inv") vendor, shmem - one("set_cache_inv") vendor,
        shmem - one("udcflush") vendor,
    ]
    fn(call) { call.check() }

    /// The same for one line.
    [
        shmem - one("clear_cache_line_inv") vendor, shmem - one("set_cache_line_inv") vendor,
        shmem - one("udcflush_line") vendor,
    ]
    fn(call, dest: *mut c_void) { call.check() }
}
