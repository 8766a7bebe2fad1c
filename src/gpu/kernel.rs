//! The library's own kernel (`device/kernel.cpp`), which runs the calls on streams.

use super::driver::{Bound, Handle};
use super::layout::*;
use super::session::Session;
use super::statistics::Counter;
use super::{embedded, modules};
use crate::base::fatal::{Routine, fail};
use crate::base::lock;
use std::ffi::CString;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Acquire;

const THREADS: u32 = 512;
const LEAST_SHARE: usize = 64 << 10;
const MOST_BLOCKS: usize = 512;

pub struct Kernel {
    pub module: Handle,
    function: Handle,
    /// `rushmem_move`, which uses no state.
    pub(super) moves: Handle,
    /// `rushmem_probe`, likewise.
    pub(super) probe: Handle,
    pub(super) path: PathBuf,
}

impl Kernel {
    /// Done at init, since loading can wait for every kernel that is running.
    pub(super) fn load_own(gpu: &Bound, is_hip: bool) -> Result<Self, String> {
        let path = embedded::path(if is_hip { "kernel.hipfb" } else { "kernel.ptx" });
        Self::load(
            gpu,
            path.map_err(|error| format!("cannot unpack the library's kernels: {error}"))?,
        )
    }

    pub(super) fn load(gpu: &Bound, path: PathBuf) -> Result<Self, String> {
        let text = CString::new(path.as_os_str().as_encoded_bytes()).unwrap_or_default();
        let loaded = gpu.load_module(&text).and_then(|module| {
            // SAFETY: the module has just been loaded.
            let find = |name| unsafe { gpu.find_kernel(module, name) };
            let (function, moves) = (find(c"rushmem_run")?, find(c"rushmem_move")?);
            Ok(Self { module, function, moves, probe: find(c"rushmem_probe")?, path: path.clone() })
        });
        loaded.map_err(|error| {
            format!(
                "the library's kernels, {path:?}, do not load ({error}); link librushmem.so or \
                 librocshmem.a, and install rushmem again with a clang that knows this GPU"
            )
        })
    }

    pub(super) fn connect(&self, routine: Routine, session: &Session) {
        // SAFETY: the module lives as long as the session.
        let filled = unsafe { modules::fill_module(routine, session, self.module) };
        filled.unwrap_or_else(|problem| fail!(routine, "{problem}"))
    }
}

/// Puts a command on a stream. The caller has checked its symmetric arguments.
///
/// # Safety
/// The stream must be live or null, and the command's local buffer valid for a kernel.
pub unsafe fn enqueue(routine: Routine, session: &Session, stream: Handle, mut command: Command) {
    let kernel = session.kernel.as_ref().unwrap_or_else(|problem| fail!(routine, "{problem}"));
    session.statistics.add(Counter::KernelLaunches, 1);
    let shape = match command.kind {
        RUN_PUT | RUN_GET => {
            let share = command.bytes.div_ceil(MOST_BLOCKS).max(1).next_multiple_of(LEAST_SHARE);
            command.operands[0] = share as u64;
            [command.bytes.div_ceil(share).max(1) as u32, THREADS]
        }
        RUN_BROADCAST | RUN_ALL_TO_ALL | RUN_REDUCE => [1, THREADS],
        RUN_SYNC | RUN_BARRIER => [1, RADIX as u32],
        _ => [1, 1],
    };
    // SAFETY: passed on to the caller; the kernel takes one command.
    unsafe { session.driver.bind().launch(kernel.function, shape, stream, command) }
}

/// Has the GPU do an atomic operation, and returns what the word held.
pub(super) fn run_atomic(routine: Routine, session: &Session, command: Command) -> u64 {
    static FETCHED_IS_IN_USE: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = lock(&FETCHED_IS_IN_USE);
    // SAFETY: the stream and the mailbox live as long as the session, and there is no local buffer.
    unsafe {
        enqueue(routine, session, session.stream, command);
        session.driver.bind().await_stream(session.stream);
        (*session.mailbox()).fetched.load(Acquire)
    }
}

/// A type that the kernel can reduce.
pub trait Number: Copy + Default + PartialOrd {
    const KIND: u8;
}

macro_rules! numbers {
    ($($kind:ident: $($T:ty),+;)+) => { $($(impl Number for $T { const KIND: u8 = $kind; })+)+ };
}
numbers! {
    UNSIGNED: u8, u16, u32, u64, usize;
    SIGNED: i8, i16, i32, i64, isize;
    FLOATING: half::f16, f32, f64;
    BFLOAT: half::bf16;
}
