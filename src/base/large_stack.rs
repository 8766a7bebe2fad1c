//! Room for work that needs more stack than a small thread or a coroutine has, such as loading a
//! library or calling UCX.

use super::lock;
use crate::sys::memory::{self, Mapping};
use crate::sys::process;
use std::cell::Cell;
use std::ffi::c_void;
use std::sync::Mutex;
use std::{mem, ptr};

/// Work stays on a stack that has this much left.
const ROOM: usize = 192 << 10;
const BYTES: usize = 1 << 20;

/// Stacks that are not in use.
static SPARE: Mutex<Vec<Mapping>> = Mutex::new(Vec::new());

thread_local! {
    /// The lowest and highest addresses that are known to have `ROOM` below them, or zeros.
    static ROOMY: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

unsafe extern "C" {
    /// The top of the main thread's stack.
    safe static __libc_stack_end: *const c_void;
}

/// Runs `work` here if this stack is known to have room, and otherwise on one that has.
#[inline]
pub fn ensure<T>(work: impl FnOnce() -> T) -> T {
    if has_room() { work() } else { switch_if_needed(work) }
}

#[inline]
fn has_room() -> bool {
    let ((lowest, highest), here) = (ROOMY.get(), 0u8);
    (lowest..highest).contains(&(&raw const here as usize))
}

#[cold]
#[inline(never)]
fn switch_if_needed<T>(work: impl FnOnce() -> T) -> T {
    if ROOMY.get() == (0, 0) {
        let (bottom, top) = bounds_of_this_thread();
        ROOMY.set((bottom + ROOM, top));
    }
    let spare = || lock(&SPARE).pop().or_else(new_stack);
    let Some(stack) = (!has_room()).then(spare).flatten() else { return work() };
    let outer = ROOMY.replace((stack.start() + ROOM, stack.range().end));
    // SAFETY: the stack is whole pages that nothing else uses, and a panic aborts without
    // unwinding.
    let result = unsafe { psm::on_stack(stack.start() as *mut u8, BYTES, work) };
    ROOMY.set(outer);
    lock(&SPARE).push(stack);
    result
}

fn new_stack() -> Option<Mapping> {
    let stack = Mapping::reserve(0, BYTES).ok()?;
    // The lowest page stays inaccessible, as a guard.
    stack.permit(&(stack.start() + memory::page_size()..stack.range().end)).ok()?;
    Some(stack)
}

/// The lowest and highest addresses of the stack that the thread was started on.
fn bounds_of_this_thread() -> (usize, usize) {
    // For the main thread, glibc would read and parse the list of all mappings.
    if process::thread_id() as u32 == std::process::id() {
        let top = __libc_stack_end as usize;
        return (top.saturating_sub(crate::sys::limits::stack().unwrap_or(1 << 30)), top);
    }
    let (mut bottom, mut bytes) = (ptr::null_mut(), 0);
    // SAFETY: the attributes are plain data that the first call fills, and the pointers are to
    // locals.
    unsafe {
        let mut attributes = mem::zeroed();
        if libc::pthread_getattr_np(libc::pthread_self(), &mut attributes) == 0 {
            libc::pthread_attr_getstack(&attributes, &mut bottom, &mut bytes);
            libc::pthread_attr_destroy(&mut attributes);
        }
    }
    (bottom as usize, bottom as usize + bytes)
}
