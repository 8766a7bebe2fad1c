//! Loading UCX.

use super::sys::{self, Functions, ucs_status_t};
use crate::sys::{dlopen, signals};
use std::ffi::{CStr, c_uint};
use std::ops::Deref;
use std::sync::OnceLock;

pub const OLDEST: (c_uint, c_uint) = (1, 13);

dlopen::function_table! {
    // Apart from the rest, which a version that is too old may lack.
    struct VersionQuery {
        ucp_get_version: fn(*mut c_uint, *mut c_uint, *mut c_uint);
    }
}

pub struct Library {
    functions: Functions,
    pub version: (c_uint, c_uint, c_uint),
}

impl Deref for Library {
    type Target = Functions;

    fn deref(&self) -> &Functions {
        &self.functions
    }
}

/// The library's version, or why it cannot be used.
pub fn probe() -> Result<String, String> {
    let (major, minor, patch) = Library::get()?.version;
    Ok(format!("UCX {major}.{minor}.{patch}"))
}

impl Library {
    pub fn get() -> Result<&'static Self, String> {
        static LIBRARY: OnceLock<Result<Library, String>> = OnceLock::new();
        LIBRARY.get_or_init(Self::load).as_ref().map_err(String::clone)
    }

    fn load() -> Result<Self, String> {
        let (major, minor) = OLDEST;
        let remedy = |problem| {
            format!(
                "{problem}; install UCX {major}.{minor} or later, or add its folder to LD_LIBRARY_PATH"
            )
        };
        // UCX takes over several signals as it loads.
        let library = signals::keeping_handlers(|| dlopen::open("libucp.so.0"));
        let library = library.map_err(|error| remedy(format!("cannot load UCX: {error}")))?;
        let mut version = (0, 0, 0);
        // SAFETY: the tables have the types of `ucp.h`, and the pointers are to locals.
        unsafe {
            let query = VersionQuery::load(library).map_err(remedy)?;
            (query.ucp_get_version)(&mut version.0, &mut version.1, &mut version.2);
            if (version.0, version.1) < OLDEST {
                return Err(remedy(format!("UCX {}.{} is too old", version.0, version.1)));
            }
            log::info!("UCX {}.{}.{}", version.0, version.1, version.2);
            Ok(Self { functions: Functions::load(library).map_err(remedy)?, version })
        }
    }

    pub fn describe(&self, status: ucs_status_t) -> String {
        // SAFETY: UCX has a static string for every status.
        unsafe { CStr::from_ptr((self.ucs_status_string)(status)) }.to_string_lossy().into()
    }

    pub fn check(&self, status: ucs_status_t) -> Result<(), String> {
        if status == sys::UCS_OK { Ok(()) } else { Err(self.describe(status)) }
    }

    /// Runs `attempt` with UCX's log turned off, because failing is an expected answer. The log
    /// belongs to the whole process, so this is only for start-up.
    pub fn quietly<T>(&self, attempt: impl FnOnce() -> T) -> T {
        extern "C" fn discard() -> sys::ucs_log_func_rc_t {
            sys::UCS_LOG_FUNC_RC_STOP
        }
        if std::env::var_os("UCX_LOG_LEVEL").is_some() {
            return attempt();
        }
        // SAFETY: a C function may ignore its arguments, and each push has its pop.
        unsafe {
            (self.ucs_log_push_handler)(discard);
            let result = attempt();
            (self.ucs_log_pop_handler)();
            result
        }
    }
}
