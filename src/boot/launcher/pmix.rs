//! PMIx, which Open MPI's launchers and Slurm's `pmix` plug-in serve. Loaded on demand.
//!
//! The few structures here are fixed by the PMIx standard's ABI. The library counts its users, so
//! Open MPI may start and stop it before or after we do.

use super::Launcher;
use crate::sys::{dlopen, signals};
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::{env, ptr};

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

dlopen::function_table! {
    struct Api {
        PMIx_Init: fn(*mut Proc, *const Info, usize) -> c_int;
        PMIx_Initialized: fn() -> c_int;
        PMIx_Finalize: fn(*const Info, usize) -> c_int;
        PMIx_Abort: fn(c_int, *const c_char, *const Proc, usize) -> c_int;
        PMIx_Put: fn(u8, *const c_char, *mut Value) -> c_int;
        PMIx_Commit: fn() -> c_int;
        PMIx_Fence: fn(*const Proc, usize, *const Info, usize) -> c_int;
        PMIx_Get: fn(*const Proc, *const c_char, *const Info, usize, *mut *mut Value) -> c_int;
        PMIx_Get_version: fn() -> *const c_char;
        PMIx_Error_string: fn(c_int) -> *const c_char;
    }
}

/// The library's own account of its version, or why it does not load.
pub fn probe() -> Result<String, String> {
    // SAFETY: it needs no init, and gives a static string.
    let version = unsafe { CStr::from_ptr((Api::open()?.PMIx_Get_version)()) }.to_string_lossy();
    Ok(version.split(" (").next().unwrap_or_default().into())
}

impl Api {
    fn open() -> Result<Self, String> {
        // SAFETY: the table has the types of `pmix.h`.
        let api = dlopen::open("libpmix.so.2").and_then(|it| unsafe { Self::load(it) });
        api.map_err(|cause| format!("{cause}; install PMIx, or add its folder to LD_LIBRARY_PATH"))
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

fn c_string(text: &str) -> CString {
    CString::new(text).expect("keys and values are our own text")
}

pub(super) struct Pmix {
    api: Api,
    me: Proc,
    size: usize,
    is_held: bool,
}

impl Pmix {
    /// `None` if the launcher does not offer PMIx.
    pub fn connect() -> Option<Result<Self, String>> {
        // Its thread inherits the mask, and so leaves the program's signals alone.
        env::var_os("PMIX_RANK").map(|_| signals::with_all_blocked(Self::start))
    }

    fn start() -> Result<Self, String> {
        let api = Api::open()?;
        let mut me = Proc { namespace: [0; 256], rank: 0 };
        // SAFETY: the pointer is to a local, and there are no options.
        api.check("PMIx_Init", unsafe { (api.PMIx_Init)(&mut me, ptr::null(), 0) })?;
        let mut pmix = Self { api, me, size: 0, is_held: true };
        // SAFETY: `look_up` checked which member is in use.
        pmix.size = unsafe { pmix.look_up(RANK_WILDCARD, JOB_SIZE, UINT32)?.uint32 } as usize;
        Ok(pmix)
    }

    fn look_up(&self, rank: u32, key: &CStr, kind: u16) -> Result<Data, String> {
        let (owner, mut found) = (Proc { rank, ..self.me }, ptr::null_mut());
        // SAFETY: on success `found` is a value from `malloc` that is ours to free.
        let value = unsafe {
            self.api.check(
                "PMIx_Get",
                (self.api.PMIx_Get)(&owner, key.as_ptr(), ptr::null(), 0, &mut found),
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

    fn put(&mut self, key: &str, text: &str) -> Result<(), String> {
        let (key, text) = (c_string(key), c_string(text));
        let mut value = Value { kind: STRING, data: Data { string: text.as_ptr() } };
        // SAFETY: the library copies what it is given.
        self.api.check("PMIx_Put", unsafe {
            (self.api.PMIx_Put)(SCOPE_GLOBAL, key.as_ptr(), &mut value)
        })
    }

    fn fence(&mut self) -> Result<(), String> {
        let value = Value { kind: BOOL, data: Data { flag: true } };
        let mut collect = Info { key: [0; 512], flags: 0, value };
        collect.key[..COLLECT_DATA.count_bytes()].copy_from_slice(COLLECT_DATA.to_bytes());
        // SAFETY: no list of processes means all of them, and the option is a local.
        unsafe {
            self.api.check("PMIx_Commit", (self.api.PMIx_Commit)())?;
            self.api.check("PMIx_Fence", (self.api.PMIx_Fence)(ptr::null(), 0, &collect, 1))
        }
    }

    fn get(&mut self, rank: usize, key: &str) -> Result<String, String> {
        // SAFETY: `look_up` checked which member is in use. The string is ours to free.
        unsafe {
            let string = self.look_up(rank as u32, &c_string(key), STRING)?.string;
            let text = CStr::from_ptr(string).to_string_lossy().into_owned();
            libc::free(string as *mut c_void);
            Ok(text)
        }
    }

    /// Open MPI 5 cannot start while we hold the library; Open MPI 4 cannot once we have let go.
    fn rest(&mut self) {
        if env::var("PMIX_NAMESPACE").is_ok_and(|name| name.starts_with("prte")) {
            self.disconnect();
        }
    }

    fn disconnect(&mut self) -> bool {
        if std::mem::take(&mut self.is_held) {
            // SAFETY: this matches our `PMIx_Init`, and there are no options.
            unsafe { (self.api.PMIx_Finalize)(ptr::null(), 0) };
        }
        // SAFETY: it takes no arguments, and may be called at any time.
        unsafe { (self.api.PMIx_Initialized)() == 0 }
    }

    fn abort(&mut self, status: u8) {
        // SAFETY: the library counts its users. No list of processes means all of them.
        unsafe {
            if (self.api.PMIx_Init)(&mut self.me, ptr::null(), 0) == 0 {
                (self.api.PMIx_Abort)(
                    status.into(),
                    c"rushmem ended the job".as_ptr(),
                    ptr::null(),
                    0,
                );
            }
        }
    }
}
