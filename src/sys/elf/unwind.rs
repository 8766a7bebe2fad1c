//! The calling thread's return addresses.

use std::ffi::{c_int, c_void};

/// A call that has not yet returned.
#[derive(Clone, Copy)]
pub struct Frame {
    pub return_address: usize,
    /// The caller's stack pointer. The callee saved the return address somewhere below it.
    pub stack_pointer: usize,
}

type Step = unsafe extern "C" fn(context: *mut c_void, argument: *mut c_void) -> c_int;

unsafe extern "C" {
    fn _Unwind_Backtrace(step: Step, argument: *mut c_void) -> c_int;
    fn _Unwind_GetIP(context: *mut c_void) -> usize;
    fn _Unwind_GetCFA(context: *mut c_void) -> usize;
}

/// The innermost frames, at most `limit` of them. Takes microseconds.
pub fn frames(limit: usize) -> Vec<Frame> {
    const END_OF_STACK: c_int = 5;
    unsafe extern "C" fn step(context: *mut c_void, frames: *mut c_void) -> c_int {
        // SAFETY: the unwinder passes its context, and `frames` is the vector below.
        let (frames, return_address, stack_pointer) = unsafe {
            (&mut *frames.cast::<Vec<Frame>>(), _Unwind_GetIP(context), _Unwind_GetCFA(context))
        };
        if return_address == 0 || frames.len() == frames.capacity() {
            return END_OF_STACK;
        }
        frames.push(Frame { return_address, stack_pointer });
        0
    }
    let mut frames = Vec::with_capacity(limit);
    // SAFETY: the callback matches its argument.
    unsafe { _Unwind_Backtrace(step, (&raw mut frames).cast()) };
    frames
}
