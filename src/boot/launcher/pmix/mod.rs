//! PMIx, which Open MPI's launchers and Slurm's `pmix` plug-in serve. Loaded on demand.
//!
//! The library counts its users, so Open MPI may start and stop it before or after we do.

mod ffi;

use super::{Launcher, c_string};
use crate::sys::{dlopen, signals};
use ffi::{Functions, pmix_info_t, pmix_proc_t, pmix_value_t};
use std::ffi::{CStr, c_char, c_int};
use std::{env, mem, ptr};

/// The library's version, or why it does not load.
pub fn probe() -> Result<String, String> {
    // SAFETY: it needs no init, and gives a static string.
    let version =
        unsafe { CStr::from_ptr((Functions::open()?.PMIx_Get_version)()) }.to_string_lossy();
    Ok(version.split(" (").next().unwrap_or_default().into())
}

impl Functions {
    fn open() -> Result<Self, String> {
        // SAFETY: the table was generated from `pmix.h`.
        let functions =
            dlopen::open("libpmix.so.2").and_then(|library| unsafe { Self::load(library) });
        functions
            .map_err(|cause| format!("{cause}; install PMIx, or add its folder to LD_LIBRARY_PATH"))
    }

    fn check(&self, call: &str, status: c_int) -> Result<(), String> {
        if status == 0 {
            return Ok(());
        }
        // SAFETY: the library has a static string for every status.
        let name = unsafe { CStr::from_ptr((self.PMIx_Error_string)(status)) }.to_string_lossy();
        Err(format!("{call} failed with {name}; use the libpmix that the launcher was built with"))
    }
}

pub(super) struct Pmix {
    functions: Functions,
    me: pmix_proc_t,
    size: usize,
    is_initialized: bool,
}

impl Pmix {
    /// `None` if the launcher does not offer PMIx.
    pub fn connect() -> Option<Result<Self, String>> {
        // Its thread inherits the mask, and so leaves the program's signals alone.
        env::var_os("PMIX_RANK").map(|_| signals::with_all_blocked(Self::start))
    }

    fn start() -> Result<Self, String> {
        let functions = Functions::open()?;
        let mut me = pmix_proc_t { nspace: [0; 256], rank: 0 };
        // SAFETY: the pointer is to a local, and there are no options.
        let status = unsafe { (functions.PMIx_Init)(&mut me, ptr::null_mut(), 0) };
        functions.check("PMIx_Init", status)?;
        let mut pmix = Self { functions, me, size: 0, is_initialized: true };
        let size =
            pmix.look_up(ffi::RANK_WILDCARD, attribute(ffi::PMIX_JOB_SIZE), ffi::PMIX_UINT32)?;
        // SAFETY: `look_up` checked which member of the union is in use.
        pmix.size = unsafe { size.data.uint32 } as usize;
        Ok(pmix)
    }

    fn look_up(&self, rank: u32, key: &CStr, kind: u32) -> Result<pmix_value_t, String> {
        let (owner, mut found) = (pmix_proc_t { rank, ..self.me }, ptr::null_mut());
        // SAFETY: on success `found` is a value from `malloc` that is ours to free.
        let value = unsafe {
            let status =
                (self.functions.PMIx_Get)(&owner, key.as_ptr(), ptr::null(), 0, &mut found);
            self.functions.check("PMIx_Get", status)?;
            let value = found.read();
            libc::free(found.cast());
            value
        };
        if u32::from(value.type_) == kind {
            Ok(value)
        } else {
            Err(format!("{key:?} has the wrong type"))
        }
    }
}

fn attribute(name: &[u8]) -> &CStr {
    CStr::from_bytes_with_nul(name).expect("bindgen ends a string with a null")
}

impl Launcher for Pmix {
    fn place(&self) -> (usize, usize) {
        (self.me.rank as usize, self.size)
    }

    fn put(&mut self, key: &str, text: &str) -> Result<(), String> {
        let (key, text) = (c_string(key), c_string(text));
        // SAFETY: all zeros is a valid value, and the library copies what it is given.
        let status = unsafe {
            let mut value: pmix_value_t = mem::zeroed();
            value.type_ = ffi::PMIX_STRING as u16;
            value.data.string = text.as_ptr().cast_mut();
            (self.functions.PMIx_Put)(ffi::PMIX_GLOBAL as u8, key.as_ptr(), &mut value)
        };
        self.functions.check("PMIx_Put", status)
    }

    fn fence(&mut self) -> Result<(), String> {
        // SAFETY: all zeros is a valid option.
        let mut collect: pmix_info_t = unsafe { mem::zeroed() };
        collect
            .key
            .iter_mut()
            .zip(ffi::PMIX_COLLECT_DATA)
            .for_each(|(cell, &byte)| *cell = byte as c_char);
        collect.value.type_ = ffi::PMIX_BOOL as u16;
        collect.value.data.flag = true;
        let functions = &self.functions;
        // SAFETY: no list of processes means all of them, and the option is a local.
        unsafe {
            functions.check("PMIx_Commit", (functions.PMIx_Commit)())?;
            functions.check("PMIx_Fence", (functions.PMIx_Fence)(ptr::null(), 0, &collect, 1))
        }
    }

    fn get(&mut self, rank: usize, key: &str) -> Result<String, String> {
        let value = self.look_up(rank as u32, &c_string(key), ffi::PMIX_STRING)?;
        // SAFETY: `look_up` checked which member of the union is in use. The string is ours to free.
        unsafe {
            let text = CStr::from_ptr(value.data.string).to_string_lossy().into_owned();
            libc::free(value.data.string.cast());
            Ok(text)
        }
    }

    /// Open MPI 5 cannot start while we have the library initialized, and Open MPI 4 cannot start
    /// after we have finalized it.
    fn finish_start_up(&mut self) {
        if env::var("PMIX_NAMESPACE").is_ok_and(|name| name.starts_with("prte")) {
            self.disconnect();
        }
    }

    fn disconnect(&mut self) -> bool {
        if mem::take(&mut self.is_initialized) {
            // SAFETY: this matches our `PMIx_Init`, and there are no options.
            unsafe { (self.functions.PMIx_Finalize)(ptr::null(), 0) };
        }
        // SAFETY: it takes no arguments, and may be called at any time.
        unsafe { (self.functions.PMIx_Initialized)() == 0 }
    }

    fn abort(&mut self, status: u8) {
        // SAFETY: the library counts its users. No list of processes means all of them.
        unsafe {
            if (self.functions.PMIx_Init)(&mut self.me, ptr::null_mut(), 0) == 0 {
                (self.functions.PMIx_Abort)(
                    status.into(),
                    c"rushmem ended the job".as_ptr(),
                    ptr::null_mut(),
                    0,
                );
            }
        }
    }
}
