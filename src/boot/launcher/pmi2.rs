//! The PMI-2 library of Cray's launchers: PALS, and Slurm with its `cray_shasta` plug-in.
//!
//! Their own protocol is not public, so `libpmi2.so.0` is loaded on demand. Cray's MPI uses the same
//! library, and may have started it already.

use super::{Launcher, c_string, environment};
use crate::sys::{dlopen, signals};
use std::ffi::{CStr, CString, c_char, c_int};

/// `PMI2_MAX_VALLEN`, which also bounds a job's id.
const MAX_VALUE_BYTES: usize = 1024;

dlopen::function_table! {
    struct Functions {
        PMI2_Init: fn(spawned: *mut c_int, size: *mut c_int, rank: *mut c_int, program: *mut c_int) -> c_int;
        PMI2_Initialized: fn() -> c_int;
        PMI2_Finalize: fn() -> c_int;
        PMI2_Abort: fn(status: c_int, message: *const c_char) -> c_int;
        PMI2_Job_GetId: fn(id: *mut c_char, room: c_int) -> c_int;
        PMI2_KVS_Put: fn(key: *const c_char, value: *const c_char) -> c_int;
        PMI2_KVS_Fence: fn() -> c_int;
        PMI2_KVS_Get: fn(
            job: *const c_char, rank: c_int, key: *const c_char, value: *mut c_char, room: c_int, len: *mut c_int
        ) -> c_int;
    }
}

impl Functions {
    fn open() -> Result<Self, String> {
        // SAFETY: the table has the types of `pmi2.h`.
        let functions =
            dlopen::open("libpmi2.so.0").and_then(|library| unsafe { Self::load(library) });
        functions.map_err(|cause| format!("{cause}; {REMEDY}"))
    }
}

const REMEDY: &str = "put Cray's PMI library on LD_LIBRARY_PATH, as `module load cray-pmi` does, or start the job \
     with PMIx (mpiexec --pmi=pmix, srun --mpi=pmix)";

/// The library's file, or why it does not load.
pub fn probe() -> Result<String, String> {
    Ok(dlopen::file_of(Functions::open()?.PMI2_Init as usize).display().to_string())
}

fn check(call: &str, status: c_int) -> Result<(), String> {
    if status == 0 { Ok(()) } else { Err(format!("{call} failed with status {status}")) }
}

/// Has `fill` write a string into a buffer of the length that it is given.
fn receive_text(
    fill: impl FnOnce(*mut c_char, c_int) -> Result<(), String>,
) -> Result<CString, String> {
    let mut buffer = [0_u8; MAX_VALUE_BYTES + 1];
    fill(buffer.as_mut_ptr().cast(), MAX_VALUE_BYTES as c_int)?;
    Ok(CStr::from_bytes_until_nul(&buffer).unwrap_or_default().into())
}

pub(super) struct Pmi2 {
    functions: Functions,
    rank: usize,
    size: usize,
    job: CString,
    /// If not, MPI started the library, and will stop it.
    was_started_here: bool,
}

impl Pmi2 {
    /// `None` if the launcher is not one of Cray's, or has started only this process.
    pub fn connect() -> Option<Result<Self, String>> {
        let rank = environment::pals_rank().filter(|_| !environment::is_alone())?;
        // A thread of the library's inherits the mask, and so leaves the program's signals alone.
        Some(signals::with_all_blocked(|| Self::start(rank)))
    }

    fn start(expected_rank: usize) -> Result<Self, String> {
        let functions = Functions::open()?;
        let expected_size = environment::pals_size();
        // SAFETY: it takes no arguments, and may be called at any time.
        let was_started_here = unsafe { (functions.PMI2_Initialized)() } == 0;
        let (rank, size) = match expected_size {
            Some(size) if !was_started_here => (expected_rank, size),
            _ => {
                let [mut spawned, mut size, mut rank, mut program] = [0; 4];
                // SAFETY: the pointers are to locals.
                let status = unsafe {
                    (functions.PMI2_Init)(&mut spawned, &mut size, &mut rank, &mut program)
                };
                check("PMI2_Init", status).map_err(|problem| format!("{problem}; {REMEDY}"))?;
                (rank as usize, size as usize)
            }
        };
        // Slurm has a library of the same name, which answers here that each process is alone.
        let least_size =
            expected_size.unwrap_or(0).max(environment::pals_local_size().unwrap_or(0));
        if rank != expected_rank || rank >= size || size < least_size {
            let file = dlopen::file_of(functions.PMI2_Init as usize);
            return Err(format!(
                "{} says that this process is rank {rank} of {size}, which is not what PALS's \
                 variables say; {REMEDY}",
                file.display()
            ));
        }
        // SAFETY: the buffer has that much room.
        let job = receive_text(|id, room| unsafe {
            check("PMI2_Job_GetId", (functions.PMI2_Job_GetId)(id, room))
        })?;
        Ok(Self { functions, rank, size, job, was_started_here })
    }
}

impl Launcher for Pmi2 {
    fn place(&self) -> (usize, usize) {
        (self.rank, self.size)
    }

    fn put(&mut self, key: &str, text: &str) -> Result<(), String> {
        let (key, text) = (c_string(key), c_string(text));
        // SAFETY: both are strings, which the library copies.
        let status = unsafe { (self.functions.PMI2_KVS_Put)(key.as_ptr(), text.as_ptr()) };
        check("PMI2_KVS_Put", status)
            .map_err(|problem| format!("{problem}; raise PMI_MAX_KVS_ENTRIES"))
    }

    fn fence(&mut self) -> Result<(), String> {
        // SAFETY: the library has been started.
        check("PMI2_KVS_Fence", unsafe { (self.functions.PMI2_KVS_Fence)() })
    }

    fn get(&mut self, rank: usize, key: &str) -> Result<String, String> {
        let (job, key, mut len) = (self.job.as_ptr(), c_string(key), 0);
        // SAFETY: the job's id and the key are strings, and the buffer has that much room.
        let text = receive_text(|value, room| unsafe {
            let status = (self.functions.PMI2_KVS_Get)(
                job,
                rank as c_int,
                key.as_ptr(),
                value,
                room,
                &mut len,
            );
            check("PMI2_KVS_Get", status)
        })?;
        Ok(text.to_string_lossy().into_owned())
    }

    fn disconnect(&mut self) -> bool {
        // SAFETY: neither takes arguments, and the library is stopped only while it is running.
        unsafe {
            if std::mem::take(&mut self.was_started_here)
                && (self.functions.PMI2_Initialized)() != 0
            {
                (self.functions.PMI2_Finalize)();
                return true;
            }
            (self.functions.PMI2_Initialized)() == 0
        }
    }

    fn abort(&mut self, status: u8) {
        // SAFETY: the message is a string, and the library is asked only while it is running.
        unsafe {
            if (self.functions.PMI2_Initialized)() != 0 {
                // To Slurm's library, 0 means that only this process is to end.
                (self.functions.PMI2_Abort)(
                    status.max(1).into(),
                    c"rushmem ended the job".as_ptr(),
                );
            }
        }
    }
}
