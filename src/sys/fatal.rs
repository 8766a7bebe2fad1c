//! Errors and warnings: one line naming the PE and the routine.

use super::{ending, stdio};
use std::fmt;
use std::sync::OnceLock;

static PE: OnceLock<usize> = OnceLock::new();

/// Names this process in later messages.
pub fn set_pe(pe: usize) {
    PE.get_or_init(|| pe);
}

/// The name of the routine that the program called.
#[derive(Clone, Copy)]
pub struct Routine(pub &'static str);

impl Routine {
    pub fn warn(self, message: fmt::Arguments) {
        let pe = PE.get().map(|pe| format!("PE {pe}: ")).unwrap_or_default();
        stdio::error_line(format_args!("rushmem: {pe}{}: {message}", self.0));
    }

    /// Ends the job with status 1. Of all the PEs that fail, only the first prints.
    #[cold]
    #[inline(never)]
    pub fn fail(self, message: fmt::Arguments) -> ! {
        ending::leave(ending::end_job(1, || self.warn(message)))
    }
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
        fail!(Routine("internal error"), "{cause} at {place}; please report this bug")
    }));
}
