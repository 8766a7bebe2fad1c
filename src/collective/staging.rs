//! Collectives on buffers that only their own PE maps.
//!
//! The algorithms read and write each other's buffers in place. So a member with a private buffer
//! gives them a copy in shared memory instead, and copies the result back.

use super::buffer::Buffer;
use crate::conduit::{Strides, ipc};

impl Buffer {
    /// The buffer to give to the algorithms, as a `dest`. `unstage` must follow.
    #[inline(always)]
    pub(super) fn staged(self, pe: usize) -> Self {
        if !self.sym_addr.is_private() {
            return self;
        }
        std::hint::cold_path();
        Self { local: self.sym_addr.on(pe), ..self }
    }

    /// The same for a source, of which `used` is read.
    ///
    /// # Safety
    /// The buffer must be valid for `used`, whose two strides are equal.
    #[inline(always)]
    pub(super) unsafe fn stage(self, pe: usize, used: Strides) -> Self {
        let staged = self.staged(pe);
        if staged.local != self.local {
            std::hint::cold_path();
            // SAFETY: the buffer is valid for these strides, and its copy has as much room.
            unsafe { ipc::copy_strided(staged.local, self.local, used) };
        }
        staged
    }

    /// Brings back what was written to `staged`, which came from this buffer.
    ///
    /// # Safety
    /// The buffer must be valid for `written`, whose two strides are equal.
    #[inline(always)]
    pub(super) unsafe fn unstage(self, staged: Self, written: Strides) {
        if staged.local != self.local {
            std::hint::cold_path();
            // SAFETY: the buffer is valid for these strides, and its copy has as much room.
            unsafe { ipc::copy_strided(self.local, staged.local, written) };
        }
    }
}
