//! Errors and warnings: one line naming the PE and the routine.

use super::hooks;
use super::{ending, large_stack};
use crate::sys::stdio;
use std::fmt;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

/// This process's PE number, which is negative until it is known.
static PE: AtomicIsize = AtomicIsize::new(-1);

/// Names this process in later messages.
pub fn set_pe(pe: usize) {
    PE.store(pe as isize, Relaxed);
}

/// The words that every message starts with.
pub fn prefix() -> String {
    match PE.load(Relaxed) {
        ..0 => "rushmem: ".into(),
        pe => format!("rushmem: PE {pe}: "),
    }
}

/// The name of the routine that the program called. One word, so that it stays in a register.
#[derive(Clone, Copy)]
pub struct Routine(pub &'static &'static str);

impl Routine {
    pub fn warn(self, message: fmt::Arguments) {
        stdio::error_line(format_args!("{}{}: {message}", prefix(), self.0));
    }

    /// Ends the job with status 1. Of all the PEs that fail, only the first prints.
    #[cold]
    #[inline(never)]
    pub fn fail(self, message: fmt::Arguments) -> ! {
        large_stack::ensure(|| {
            let place = (hooks::get().describe_call_site)();
            die(|| self.warn(format_args!("{message}{place}")))
        })
    }
}

/// Runs the `on_failure` hook, unless a failure within it has led back here.
pub fn prepare_to_die() {
    thread_local!(static HAS_BEGUN: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    if !HAS_BEGUN.replace(true) {
        (hooks::get().on_failure)();
    }
}

/// Ends the job with status 1. `explain` runs unless the job has ended already.
pub fn die(explain: impl FnOnce()) -> ! {
    let status = ending::end_job(1, explain);
    prepare_to_die();
    ending::leave(status)
}

macro_rules! fail {
    ($routine:expr, $($message:tt)+) => { $routine.fail(format_args!($($message)+)) };
}
pub(crate) use fail;

/// Makes a bug in the library end the job like any other error.
pub fn catch_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        let cause = panic.payload_as_str().unwrap_or_default();
        fail!(Routine(&"internal error"), "{cause} at {place}; please report this bug")
    }));
}
