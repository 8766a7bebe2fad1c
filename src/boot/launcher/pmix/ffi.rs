// Written by bindings/generate.sh, with bindgen 0.60.1, from pmix 4.2.2rc2.
// Declarations from the headers of OpenPMIx, which are copyright their authors and under the
// three-clause BSD licence.

#![allow(clippy::all, clippy::undocumented_unsafe_blocks, dead_code, nonstandard_style)]
#![cfg_attr(rustfmt, rustfmt::skip)]

use crate::sys::dlopen::function_table;
pub const PMIX_JOB_SIZE: &[u8; 14usize] = b"pmix.job.size\0";
pub const PMIX_COLLECT_DATA: &[u8; 13usize] = b"pmix.collect\0";
pub const PMIX_SUCCESS: u32 = 0;
pub const PMIX_BOOL: u32 = 1;
pub const PMIX_STRING: u32 = 3;
pub const PMIX_UINT32: u32 = 14;
pub const PMIX_GLOBAL: u32 = 3;
pub type __int8_t = libc::c_schar;
pub type __uint8_t = libc::c_uchar;
pub type __int16_t = libc::c_short;
pub type __uint16_t = libc::c_ushort;
pub type __int32_t = libc::c_int;
pub type __uint32_t = libc::c_uint;
pub type __int64_t = libc::c_long;
pub type __uint64_t = libc::c_ulong;
pub type __pid_t = libc::c_int;
pub type __time_t = libc::c_long;
pub type __suseconds_t = libc::c_long;
pub type pid_t = __pid_t;
pub type time_t = __time_t;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct timeval {
    pub tv_sec: __time_t,
    pub tv_usec: __suseconds_t,
}
pub type pmix_nspace_t = [libc::c_char; 256usize];
pub type pmix_key_t = [libc::c_char; 512usize];
pub type pmix_rank_t = u32;
pub type pmix_proc_state_t = u8;
pub type pmix_job_state_t = u8;
pub type pmix_status_t = libc::c_int;
pub type pmix_data_type_t = u16;
pub type pmix_scope_t = u8;
pub type pmix_data_range_t = u8;
pub type pmix_persistence_t = u8;
pub type pmix_info_directives_t = u32;
pub type pmix_alloc_directive_t = u8;
pub type pmix_coord_t = [u64; 3usize];
pub type pmix_link_state_t = u8;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_cpuset_t {
    pub source: *mut libc::c_char,
    pub bitmap: *mut libc::c_void,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_topology_t {
    pub source: *mut libc::c_char,
    pub topology: *mut libc::c_void,
}
pub type pmix_locality_t = u16;
pub type pmix_geometry_t = [u64; 5usize];
pub type pmix_device_type_t = u64;
pub type pmix_device_distance_t = [u64; 4usize];
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_byte_object {
    pub bytes: *mut libc::c_char,
    pub size: usize,
}
pub type pmix_byte_object_t = pmix_byte_object;
pub type pmix_endpoint_t = [u64; 4usize];
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_envar_t {
    pub envar: *mut libc::c_char,
    pub value: *mut libc::c_char,
    pub separator: libc::c_char,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_proc {
    pub nspace: pmix_nspace_t,
    pub rank: pmix_rank_t,
}
pub type pmix_proc_t = pmix_proc;
pub type pmix_proc_info_t = [u64; 37usize];
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_data_array {
    pub type_: pmix_data_type_t,
    pub size: usize,
    pub array: *mut libc::c_void,
}
pub type pmix_data_array_t = pmix_data_array;
pub type pmix_data_buffer_t = [u64; 5usize];
pub type pmix_proc_stats_t = [u64; 44usize];
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_disk_stats_t {
    pub disk: *mut libc::c_char,
    pub num_reads_completed: u64,
    pub num_reads_merged: u64,
    pub num_sectors_read: u64,
    pub milliseconds_reading: u64,
    pub num_writes_completed: u64,
    pub num_writes_merged: u64,
    pub num_sectors_written: u64,
    pub milliseconds_writing: u64,
    pub num_ios_in_progress: u64,
    pub milliseconds_io: u64,
    pub weighted_milliseconds_io: u64,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_net_stats_t {
    pub net_interface: *mut libc::c_char,
    pub num_bytes_recvd: u64,
    pub num_packets_recvd: u64,
    pub num_recv_errs: u64,
    pub num_bytes_sent: u64,
    pub num_packets_sent: u64,
    pub num_send_errs: u64,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_node_stats_t {
    pub node: *mut libc::c_char,
    pub la: f32,
    pub la5: f32,
    pub la15: f32,
    pub total_mem: f32,
    pub free_mem: f32,
    pub buffers: f32,
    pub cached: f32,
    pub swap_cached: f32,
    pub swap_total: f32,
    pub swap_free: f32,
    pub mapped: f32,
    pub sample_time: timeval,
    pub diskstats: *mut pmix_disk_stats_t,
    pub ndiskstats: usize,
    pub netstats: *mut pmix_net_stats_t,
    pub nnetstats: usize,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_value {
    pub type_: pmix_data_type_t,
    pub data: pmix_value__bindgen_ty_1,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union pmix_value__bindgen_ty_1 {
    pub flag: bool,
    pub byte: u8,
    pub string: *mut libc::c_char,
    pub size: usize,
    pub pid: pid_t,
    pub integer: libc::c_int,
    pub int8: i8,
    pub int16: i16,
    pub int32: i32,
    pub int64: i64,
    pub uint: libc::c_uint,
    pub uint8: u8,
    pub uint16: u16,
    pub uint32: u32,
    pub uint64: u64,
    pub fval: f32,
    pub dval: f64,
    pub tv: timeval,
    pub time: time_t,
    pub status: pmix_status_t,
    pub rank: pmix_rank_t,
    pub nspace: *mut pmix_nspace_t,
    pub proc_: *mut pmix_proc_t,
    pub bo: pmix_byte_object_t,
    pub persist: pmix_persistence_t,
    pub scope: pmix_scope_t,
    pub range: pmix_data_range_t,
    pub state: pmix_proc_state_t,
    pub pinfo: *mut pmix_proc_info_t,
    pub darray: *mut pmix_data_array_t,
    pub ptr: *mut libc::c_void,
    pub adir: pmix_alloc_directive_t,
    pub envar: pmix_envar_t,
    pub coord: *mut pmix_coord_t,
    pub linkstate: pmix_link_state_t,
    pub jstate: pmix_job_state_t,
    pub topo: *mut pmix_topology_t,
    pub cpuset: *mut pmix_cpuset_t,
    pub locality: pmix_locality_t,
    pub geometry: *mut pmix_geometry_t,
    pub devtype: pmix_device_type_t,
    pub devdist: *mut pmix_device_distance_t,
    pub endpoint: *mut pmix_endpoint_t,
    pub dbuf: *mut pmix_data_buffer_t,
    pub pstats: *mut pmix_proc_stats_t,
    pub dkstats: *mut pmix_disk_stats_t,
    pub netstats: *mut pmix_net_stats_t,
    pub ndstats: *mut pmix_node_stats_t,
}
pub type pmix_value_t = pmix_value;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct pmix_info {
    pub key: pmix_key_t,
    pub flags: pmix_info_directives_t,
    pub value: pmix_value_t,
}
pub type pmix_info_t = pmix_info;
pub const RANK_WILDCARD: _bindgen_ty_5 = 4294967294;
pub type _bindgen_ty_5 = libc::c_uint;
function_table! {
    pub struct Functions {
        PMIx_Init: fn(
            proc_: *mut pmix_proc_t,
            info: *mut pmix_info_t,
            ninfo: usize,
        ) -> pmix_status_t;
        PMIx_Finalize: fn(info: *const pmix_info_t, ninfo: usize) -> pmix_status_t;
        PMIx_Initialized: fn() -> libc::c_int;
        PMIx_Abort: fn(
            status: libc::c_int,
            msg: *const libc::c_char,
            procs: *mut pmix_proc_t,
            nprocs: usize,
        ) -> pmix_status_t;
        PMIx_Put: fn(
            scope: pmix_scope_t,
            key: *const libc::c_char,
            val: *mut pmix_value_t,
        ) -> pmix_status_t;
        PMIx_Commit: fn() -> pmix_status_t;
        PMIx_Fence: fn(
            procs: *const pmix_proc_t,
            nprocs: usize,
            info: *const pmix_info_t,
            ninfo: usize,
        ) -> pmix_status_t;
        PMIx_Get: fn(
            proc_: *const pmix_proc_t,
            key: *const libc::c_char,
            info: *const pmix_info_t,
            ninfo: usize,
            val: *mut *mut pmix_value_t,
        ) -> pmix_status_t;
        PMIx_Error_string: fn(status: pmix_status_t) -> *const libc::c_char;
        PMIx_Get_version: fn() -> *const libc::c_char;
    }
}
