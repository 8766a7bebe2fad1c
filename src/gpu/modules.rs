//! Giving each piece of the program's GPU code its copy of the `State`.

use super::driver::Handle;
use super::layout::{LAYOUT_VERSION, State};
use super::session::{self, Session};
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use crate::boot;
use std::ffi::{CStr, c_void};
use std::sync::Mutex;

/// Returns the GPU address of a translation unit's state, or null if it has none yet.
pub type Locate = unsafe extern "C" fn() -> *mut c_void;

struct Units {
    known: Vec<Locate>,
    /// Those that were loaded too late for init, and too early to be filled at once.
    waiting: Vec<Locate>,
}

static UNITS: Mutex<Units> = Mutex::new(Units { known: Vec::new(), waiting: Vec::new() });

/// Each layout since has only added to it, so the library serves them all.
const OLDEST_LAYOUT_VERSION: u32 = 1;

const STATE_NAME: &CStr = c"rushmem_device_state";
/// As clang spells it in a module that is one translation unit.
const STATIC_STATE_NAME: &CStr = c"_ZL20rushmem_device_state";

fn refuse_other_layout(routine: Routine) -> ! {
    boot::prepare_to_fail();
    fail!(routine, "this GPU code was built with another version of rushmem; build it again")
}

/// # Safety
/// `locate` must stay callable until it is detached.
pub unsafe fn attach(routine: Routine, layout_version: u32, locate: Locate) {
    if !(OLDEST_LAYOUT_VERSION..=LAYOUT_VERSION).contains(&layout_version) {
        refuse_other_layout(routine);
    }
    let mut units = lock(&UNITS);
    units.known.push(locate);
    if session::current().is_some_and(|session| !fill(&session, locate, session.state_address())) {
        units.waiting.push(locate);
    }
}

pub fn detach(locate: Locate) {
    let Units { known, waiting } = &mut *lock(&UNITS);
    for list in [known, waiting] {
        list.retain(|&other| !std::ptr::fn_addr_eq(other, locate));
    }
}

/// Returns whether the unit has a state.
fn fill(session: &Session, locate: Locate, source: usize) -> bool {
    let _current = session.driver.bind();
    // SAFETY: the function is callable until it is detached, and the state that it finds has our size.
    unsafe {
        let address = locate() as usize;
        if address != 0 {
            session.stream.copy_now(address, source, size_of::<State>());
        }
        address != 0
    }
}

pub(super) fn fill_all(session: &Session) {
    for &locate in &lock(&UNITS).known {
        fill(session, locate, session.state_address());
    }
}

pub(super) fn fill_waiting(session: &Session) {
    for locate in lock(&UNITS).waiting.drain(..) {
        fill(session, locate, session.state_address());
    }
}

/// So that a kernel after finalize fails, instead of using freed memory.
pub(super) fn clear_all(session: &Session) {
    static ZEROS: [u8; size_of::<State>()] = [0; _];
    for &locate in &lock(&UNITS).known {
        fill(session, locate, ZEROS.as_ptr() as usize);
    }
}

/// Fills a module that the program loaded itself. It is ready at once for every stream, also while a
/// graph is being captured.
///
/// # Safety
/// The module must be loaded.
pub unsafe fn fill_module(
    routine: Routine,
    session: &Session,
    module: Handle,
) -> Result<(), String> {
    let gpu = session.driver.bind();
    // SAFETY: the module is loaded, and the variable's size is checked before it is written.
    unsafe {
        let found = gpu.find_variable(module, STATE_NAME);
        let found = found.or_else(|_| gpu.find_variable(module, STATIC_STATE_NAME));
        let (address, bytes) = found.map_err(|error| {
            format!(
                "the module has no {STATE_NAME:?} ({error}); link it with librocshmem_device's \
                 bitcode, or include rocshmem.hpp in it"
            )
        })?;
        if bytes != size_of::<State>() {
            refuse_other_layout(routine);
        }
        session.stream.copy_now(address, session.state_address(), bytes);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::gpu::layout::*;
    use std::mem::offset_of;

    /// Programs have these compiled in. A new version may add a row, and must not change one.
    #[test]
    fn no_layout_version_has_moved() {
        let first = [
            size_of::<State>(),
            offset_of!(State, near),
            offset_of!(State, oldest),
            size_of::<Arena>(),
            offset_of!(Arena, flags),
            size_of::<Team>(),
            size_of::<Request>(),
            offset_of!(Control, has_faulted),
            offset_of!(Control, turns),
            offset_of!(Mailbox, has_fault),
            offset_of!(Mailbox, replies),
            offset_of!(Mailbox, is_ending),
        ];
        assert_eq!(first, [360, 32, 344, 98688, 128, 48, 48, 36, 40, 2097304, 2097344, 4194512]);
        let second = [
            size_of::<Control>(),
            size_of::<Mailbox>(),
            size_of::<Service>(),
            size_of::<Offer>(),
            size_of::<Operation>(),
        ];
        assert_eq!((LAYOUT_VERSION, second), (2, [141312, 4194560, 128, 128, 32]));
    }
}
