//! Starting MPI for a program that leaves that to `rocshmem_init`, as rocSHMEM lets it.

use crate::sys::dlopen::Library;
use crate::sys::elf::imports;
use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// In both Open MPI's ABI and MPICH's.
const THREAD_MULTIPLE: c_int = 3;

static WAS_STARTED_HERE: AtomicBool = AtomicBool::new(false);

/// # Safety
/// `F` must be the function's type.
unsafe fn function<F: Copy>(name: &str) -> Option<F> {
    // SAFETY: the caller gives the type.
    unsafe { Library::this().get::<F>(name).ok().map(|symbol| *symbol) }
}

/// Asks `MPI_Initialized` or `MPI_Finalized`.
fn has_been(question: &str) -> Option<bool> {
    let mut answer = 0;
    // SAFETY: both take a pointer to their result, and may be called at any time.
    unsafe { function::<unsafe extern "C" fn(*mut c_int) -> c_int>(question)?(&mut answer) };
    Some(answer != 0)
}

/// Only if the executable calls MPI and has no call that starts it. Under oshrun MPI would make
/// each PE a job of its own, which is worse than its error for an early call.
pub fn start_if_expected() {
    if std::env::var_os("RUSHMEM_JOB").is_some() || has_been("MPI_Initialized") != Some(false) {
        return;
    }
    let objects = imports::loaded(|name| name.starts_with("MPI_"));
    let imports = objects.first().map_or(&[][..], |executable| &executable.imports);
    if imports.is_empty()
        || imports.iter().any(|name| name == "MPI_Init" || name == "MPI_Init_thread")
    {
        return;
    }
    type Init = unsafe extern "C" fn(*mut c_void, *mut c_void, c_int, *mut c_int) -> c_int;
    // SAFETY: that is its type, and the arguments may be null.
    let status = unsafe {
        function::<Init>("MPI_Init_thread")
            .map(|init| init(ptr::null_mut(), ptr::null_mut(), THREAD_MULTIPLE, &mut 0))
    };
    WAS_STARTED_HERE.store(status == Some(0), Relaxed);
}

pub fn finalize_if_started_here() {
    if WAS_STARTED_HERE.swap(false, Relaxed) && has_been("MPI_Finalized") == Some(false) {
        // SAFETY: that is its type, and MPI is running.
        unsafe {
            function::<unsafe extern "C" fn() -> c_int>("MPI_Finalize").map(|finalize| finalize())
        };
    }
}
