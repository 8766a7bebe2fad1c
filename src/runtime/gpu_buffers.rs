//! Puts and gets with a buffer in memory that only a higher layer can reach: a GPU's.

use super::context::Call;
use super::rma;
use crate::conduit::Completion;
use std::ffi::c_int;
use std::sync::OnceLock;

#[derive(Clone, Copy)]
pub struct Transfer {
    pub call: Call,
    pub is_put: bool,
    pub symmetric: usize,
    pub local: usize,
    pub bytes: usize,
    pub pe: c_int,
}

static SERVER: OnceLock<unsafe fn(Transfer) -> bool> = OnceLock::new();

/// `server` is offered transfers while the fast path is closed, and says whether it completed one.
pub fn serve(server: unsafe fn(Transfer) -> bool) {
    SERVER.get_or_init(|| server);
}

/// `Some` if the server has completed the transfer.
///
/// # Safety
/// The local buffer must be null or valid.
#[inline(never)]
pub(super) unsafe fn offer(
    call: Call,
    is_put: bool,
    (symmetric, local): (*const u8, *const u8),
    bytes: usize,
    pe: c_int,
) -> Option<()> {
    let server = SERVER.get().filter(|_| !local.is_null())?;
    let (symmetric, local) = (symmetric as usize, local as usize);
    // SAFETY: passed on to the caller.
    unsafe { server(Transfer { call, is_put, symmetric, local, bytes, pe }) }.then_some(())
}

impl Transfer {
    pub fn world_pe(self) -> usize {
        self.call.world_pe("pe", self.pe)
    }

    /// # Safety
    /// The local buffer must be valid host memory.
    pub unsafe fn run(self) {
        let Self { call, symmetric, local, bytes, pe, .. } = self;
        // SAFETY: passed on to the caller.
        unsafe {
            match self.is_put {
                true => {
                    rma::put::<u8>(call, symmetric as _, local as _, bytes, pe, Completion::Now)
                }
                false => {
                    rma::get::<u8>(call, local as _, symmetric as _, bytes, pe, Completion::Now)
                }
            }
        }
    }
}
