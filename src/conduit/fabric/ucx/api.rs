//! The part of UCX's UCP interface that we use, as of version 1.13. Loaded on demand.
//!
//! UCX reads only the fields that a structure's mask names, so each is declared here only as far
//! as the last one that we set.

use crate::sys::{dlopen, signals};
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::OnceLock;

pub const OLDEST: (c_uint, c_uint) = (1, 13);

pub type Handle = *mut c_void;
pub type Status = i8;
pub const OK: Status = 0;
pub const IN_PROGRESS: Status = 1;
pub const UNREACHABLE: Status = -6;
const LAST_ERROR: isize = -100;

pub const FEATURE_RMA: u64 = 1 << 1;
pub const FEATURE_WAKEUP: u64 = 1 << 4;
pub const FEATURE_AM: u64 = 1 << 6;

#[derive(Default)]
#[repr(C)]
pub struct Params {
    pub field_mask: u64,
    pub features: u64,
    pub unused: [usize; 5],
    pub estimated_num_eps: usize,
}
pub const PARAM_FEATURES: u64 = 1;
pub const PARAM_ESTIMATED_NUM_EPS: u64 = 1 << 6;

#[repr(C)]
pub struct WorkerParams {
    pub field_mask: u64,
    pub thread_mode: c_int,
}
pub const WORKER_THREAD_MODE: u64 = 1;
pub const THREAD_MODE_SERIALIZED: c_int = 1;

#[repr(C)]
pub struct EndpointParams {
    pub field_mask: u64,
    pub address: *const u8,
    pub err_mode: c_int,
    pub err_handler: extern "C" fn(argument: *mut c_void, endpoint: Handle, status: Status),
    pub err_argument: *mut c_void,
}
pub const ENDPOINT_ADDRESS_MODE_AND_HANDLER: u64 = 0b111;
pub const ERR_HANDLING_MODE_PEER: c_int = 1;

#[repr(C)]
pub struct MemoryParams {
    pub field_mask: u64,
    pub address: usize,
    pub length: usize,
}
pub const MEMORY_ADDRESS_AND_LENGTH: u64 = 0b11;

#[repr(C)]
pub struct ReceiveParams {
    pub attributes: u64,
}
pub const RECEIVE_IS_RENDEZVOUS: u64 = 1 << 17;

pub type Receiver = extern "C" fn(
    argument: *mut c_void,
    header: *const u8,
    header_length: usize,
    data: *const u8,
    length: usize,
    params: *const ReceiveParams,
) -> Status;

#[repr(C)]
pub struct HandlerParams {
    pub field_mask: u64,
    pub id: c_uint,
    pub flags: u32,
    pub callback: Receiver,
    pub argument: *mut c_void,
}
pub const HANDLER_ALL_FIELDS: u64 = 0b1111;
pub const HANDLER_WHOLE_MESSAGES: u32 = 1;

#[derive(Default)]
#[repr(C)]
pub struct RequestParams {
    pub mask: u32,
    pub flags: u32,
    /// UCX may load a field before it looks at the mask.
    pub unused: [usize; 16],
}
pub const REQUEST_FLAGS: u32 = 1 << 4;
pub const SEND_EAGER: u32 = 1 << 1;
pub const CLOSE_FORCE: u32 = 1;

/// What a call that may finish later returns.
pub enum Started {
    Finished(Status),
    Request(Handle),
}

impl From<Handle> for Started {
    fn from(result: Handle) -> Self {
        match result as isize {
            status @ LAST_ERROR..=0 => Self::Finished(status as Status),
            _ => Self::Request(result),
        }
    }
}

dlopen::function_table! {
    pub struct Version {
        ucp_get_version: fn(*mut c_uint, *mut c_uint, *mut c_uint);
    }
}

dlopen::function_table! {
    pub struct Api {
        ucs_status_string: fn(Status) -> *const c_char;
        ucp_config_read: fn(*const c_char, *const c_char, *mut Handle) -> Status;
        ucp_config_release: fn(Handle);
        ucp_init_version: fn(c_uint, c_uint, *const Params, Handle, *mut Handle) -> Status;
        ucp_context_print_info: fn(Handle, *mut libc::FILE);
        ucp_cleanup: fn(Handle);
        ucp_worker_create: fn(Handle, *const WorkerParams, *mut Handle) -> Status;
        ucp_worker_destroy: fn(Handle);
        ucp_worker_get_address: fn(Handle, *mut *mut u8, *mut usize) -> Status;
        ucp_worker_release_address: fn(Handle, *mut u8);
        ucp_worker_set_am_recv_handler: fn(Handle, *const HandlerParams) -> Status;
        ucp_worker_progress: fn(Handle) -> c_uint;
        ucp_worker_get_efd: fn(Handle, *mut c_int) -> Status;
        ucp_worker_arm: fn(Handle) -> Status;
        ucp_ep_create: fn(Handle, *const EndpointParams, *mut Handle) -> Status;
        ucp_ep_close_nbx: fn(Handle, *const RequestParams) -> Handle;
        ucp_ep_flush_nbx: fn(Handle, *const RequestParams) -> Handle;
        ucp_am_send_nbx: fn(Handle, c_uint, *const u8, usize, *const u8, usize, *const RequestParams) -> Handle;
        ucp_put_nbx: fn(Handle, usize, usize, usize, Handle, *const RequestParams) -> Handle;
        ucp_get_nbx: fn(Handle, usize, usize, usize, Handle, *const RequestParams) -> Handle;
        ucp_request_check_status: fn(Handle) -> Status;
        ucp_request_free: fn(Handle);
        ucp_mem_map: fn(Handle, *const MemoryParams, *mut Handle) -> Status;
        ucp_mem_unmap: fn(Handle, Handle) -> Status;
        ucp_rkey_pack: fn(Handle, Handle, *mut *mut u8, *mut usize) -> Status;
        ucp_rkey_buffer_release: fn(*mut u8);
        ucp_ep_rkey_unpack: fn(Handle, *const u8, *mut Handle) -> Status;
        ucp_rkey_destroy: fn(Handle);
        ucp_get_version_string: fn() -> *const c_char;
    }
}

/// The library's version, or why it cannot be used.
pub fn probe() -> Result<String, String> {
    // SAFETY: it needs no context, and gives a static string.
    let version = unsafe { CStr::from_ptr((Api::get()?.ucp_get_version_string)()) };
    Ok(format!("UCX {}", version.to_string_lossy()))
}

impl Api {
    pub fn get() -> Result<&'static Self, String> {
        static API: OnceLock<Result<Api, String>> = OnceLock::new();
        API.get_or_init(Self::open).as_ref().map_err(String::clone)
    }

    fn open() -> Result<Self, String> {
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
            let table = Version::load(library).map_err(remedy)?;
            (table.ucp_get_version)(&mut version.0, &mut version.1, &mut version.2);
            if (version.0, version.1) < OLDEST {
                return Err(remedy(format!("UCX {}.{} is too old", version.0, version.1)));
            }
            log::info!("UCX {}.{}.{}", version.0, version.1, version.2);
            Self::load(library).map_err(remedy)
        }
    }

    pub fn describe(&self, status: Status) -> String {
        // SAFETY: UCX has a string for every status.
        unsafe { CStr::from_ptr((self.ucs_status_string)(status)) }.to_string_lossy().into()
    }

    pub fn check(&self, status: Status) -> Result<(), String> {
        if status == OK { Ok(()) } else { Err(self.describe(status)) }
    }
}
