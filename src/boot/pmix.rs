//! PMIx, which Open MPI's launchers and Slurm's `pmix` plug-in serve. Loaded on demand.
//!
//! The few structures here are fixed by the PMIx standard's ABI. The library counts its users, so
//! Open MPI may start and stop it before or after we do.

use super::foreign::Launcher;
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_NOW};
use std::error::Error;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::{env, ptr};

const KEY: &CStr = c"rushmem.id";
const JOB_SIZE: &CStr = c"pmix.job.size";
const COLLECT_DATA: &CStr = c"pmix.collect";
const RANK_WILDCARD: u32 = u32::MAX - 1;
const SCOPE_GLOBAL: u8 = 3;
const BOOL: u16 = 1;
const STRING: u16 = 3;
const UINT32: u16 = 14;

#[derive(Clone, Copy)]
#[repr(C)]
struct Proc {
    namespace: [c_char; 256],
    rank: u32,
}

#[derive(Clone, Copy)]
#[repr(C)]
union Data {
    flag: bool,
    uint32: u32,
    string: *const c_char,
    largest: [usize; 3],
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Value {
    kind: u16,
    data: Data,
}

#[repr(C)]
struct Info {
    key: [u8; 512],
    flags: u32,
    value: Value,
}

const _: () =
    assert!(size_of::<Proc>() == 260 && size_of::<Value>() == 32 && size_of::<Info>() == 552);

struct Api {
    init: unsafe extern "C" fn(*mut Proc, *const Info, usize) -> c_int,
    initialized: unsafe extern "C" fn() -> c_int,
    finalize: unsafe extern "C" fn(*const Info, usize) -> c_int,
    abort: unsafe extern "C" fn(c_int, *const c_char, *const Proc, usize) -> c_int,
    put: unsafe extern "C" fn(u8, *const c_char, *mut Value) -> c_int,
    commit: unsafe extern "C" fn() -> c_int,
    fence: unsafe extern "C" fn(*const Proc, usize, *const Info, usize) -> c_int,
    get: unsafe extern "C" fn(
        *const Proc,
        *const c_char,
        *const Info,
        usize,
        *mut *mut Value,
    ) -> c_int,
    error_string: unsafe extern "C" fn(c_int) -> *const c_char,
}

impl Api {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: each symbol has the type that `pmix.h` gives it, and the library stays loaded.
        // Its own plug-ins need its symbols to be global.
        unsafe {
            let library = Library::open(Some("libpmix.so.2"), RTLD_NOW | RTLD_GLOBAL)?;
            let api = Self {
                init: *library.get("PMIx_Init")?,
                initialized: *library.get("PMIx_Initialized")?,
                finalize: *library.get("PMIx_Finalize")?,
                abort: *library.get("PMIx_Abort")?,
                put: *library.get("PMIx_Put")?,
                commit: *library.get("PMIx_Commit")?,
                fence: *library.get("PMIx_Fence")?,
                get: *library.get("PMIx_Get")?,
                error_string: *library.get("PMIx_Error_string")?,
            };
            std::mem::forget(library);
            Ok(api)
        }
    }

    fn check(&self, call: &str, status: c_int) -> Result<(), String> {
        if status == 0 {
            return Ok(());
        }
        // SAFETY: the library has a static string for every status.
        let name = unsafe { CStr::from_ptr((self.error_string)(status)) }.to_string_lossy();
        Err(format!("{call} failed with {name}; use the libpmix that the launcher was built with"))
    }
}

pub(super) struct Pmix {
    api: Api,
    me: Proc,
    size: usize,
}

impl Pmix {
    /// `None` if the launcher does not offer PMIx.
    pub fn connect() -> Option<Result<Self, String>> {
        env::var_os("PMIX_RANK").map(|_| Self::start())
    }

    fn start() -> Result<Self, String> {
        let api = Api::load().map_err(|error| {
            let cause = error.source().map_or(error.to_string(), ToString::to_string);
            format!("{cause}; install PMIx, or add its folder to LD_LIBRARY_PATH")
        })?;
        let mut me = Proc { namespace: [0; 256], rank: 0 };
        // SAFETY: the pointer is to a local, and there are no options.
        api.check("PMIx_Init", unsafe { (api.init)(&mut me, ptr::null(), 0) })?;
        let mut pmix = Self { api, me, size: 0 };
        // SAFETY: `get` checked which member is in use.
        pmix.size = unsafe { pmix.get(RANK_WILDCARD, JOB_SIZE, UINT32)?.uint32 } as usize;
        Ok(pmix)
    }

    fn get(&self, rank: u32, key: &CStr, kind: u16) -> Result<Data, String> {
        let (owner, mut found) = (Proc { rank, ..self.me }, ptr::null_mut());
        // SAFETY: on success `found` is a value from `malloc` that is ours to free.
        let value = unsafe {
            self.api.check(
                "PMIx_Get",
                (self.api.get)(&owner, key.as_ptr(), ptr::null(), 0, &mut found),
            )?;
            let value = found.read();
            libc::free(found.cast());
            value
        };
        if value.kind == kind { Ok(value.data) } else { Err(format!("{key:?} has the wrong type")) }
    }
}

impl Launcher for Pmix {
    fn place(&self) -> (usize, usize) {
        (self.me.rank as usize, self.size)
    }

    fn broadcast(&mut self, text: &str) -> Result<String, String> {
        let (api, text) = (&self.api, CString::new(text).map_err(|error| error.to_string())?);
        let mut value = Value { kind: STRING, data: Data { string: text.as_ptr() } };
        let mut collect = Info {
            key: [0; 512],
            flags: 0,
            value: Value { kind: BOOL, data: Data { flag: true } },
        };
        collect.key[..COLLECT_DATA.count_bytes()].copy_from_slice(COLLECT_DATA.to_bytes());
        // SAFETY: the library copies what it is given. The string that comes back is ours to free.
        unsafe {
            if self.me.rank == 0 {
                api.check("PMIx_Put", (api.put)(SCOPE_GLOBAL, KEY.as_ptr(), &mut value))?;
            }
            api.check("PMIx_Commit", (api.commit)())?;
            api.check("PMIx_Fence", (api.fence)(ptr::null(), 0, &collect, 1))?;
            let string = self.get(0, KEY, STRING)?.string;
            let text = CStr::from_ptr(string).to_string_lossy().into_owned();
            libc::free(string as *mut c_void);
            Ok(text)
        }
    }

    fn disconnect(&mut self) -> bool {
        // SAFETY: this matches our `PMIx_Init`, and there are no options.
        unsafe {
            (self.api.finalize)(ptr::null(), 0);
            (self.api.initialized)() == 0
        }
    }

    fn abort(&mut self, status: u8) {
        // SAFETY: no list of processes means all of them.
        unsafe {
            (self.api.abort)(status.into(), c"rushmem ended the job".as_ptr(), ptr::null(), 0)
        };
    }
}
