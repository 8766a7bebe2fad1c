//! The part of HIP's and CUDA's interfaces that we use.

use crate::sys::dlopen::{self, Library, function_table};
use std::ffi::{c_char, c_int, c_uint, c_void};
use zerocopy::{FromBytes, Immutable, IntoBytes};

pub type Status = c_int;
/// A context, module, function or stream, or an address that the driver knows.
pub type Handle = usize;

/// Lets another process on this node map an allocation.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct IpcHandle(pub [u8; 64]);

/// With the `hip-runtime-sys` feature, compares each argument's size with HIP's own declaration.
macro_rules! check_against_hip {
    ($hip:ident($($argument:ident: $type:ty),*) -> $result:ty) => {
        #[cfg(feature = "hip-runtime-sys")]
        const _: () = {
            #[allow(non_camel_case_types, reason = "each type is named after its argument")]
            const fn check<$($argument,)* R>(_: unsafe extern "C" fn($($argument),*) -> R) {
                $(assert!(size_of::<$argument>() == size_of::<$type>());)*
                assert!(size_of::<R>() == size_of::<$result>());
            }
            check(hip_runtime_sys::$hip);
        };
    };
}

macro_rules! shared_calls {
    ($($name:ident = $hip:ident | $cuda:ident ($($argument:ident: $type:ty),*);)+) => {
        /// The calls that differ only in name.
        pub struct Shared {
            $(pub $name: unsafe extern "C" fn($($type),*) -> Status,)+
        }

        impl Shared {
            /// # Safety
            /// The library must be the vendor's.
            pub unsafe fn load(library: &'static Library, is_hip: bool) -> Result<Self, String> {
                let pick = |hip, cuda| -> &str { if is_hip { hip } else { cuda } };
                // SAFETY: the vendor's library has each function with the type in this table.
                unsafe {
                    Ok(Self {$(
                        $name: *library
                            .get(pick(stringify!($hip), stringify!($cuda)))
                            .map_err(dlopen::explain)?,
                    )+})
                }
            }
        }
        $(check_against_hip!($hip($($argument: $type),*) -> Status);)+
    };
}

shared_calls! {
    start = hipInit | cuInit(flags: c_uint);
    await_device = hipDeviceSynchronize | cuCtxSynchronize();
    free = hipFree | cuMemFree_v2(address: Handle);
    pin = hipHostMalloc | cuMemHostAlloc(address: *mut Handle, bytes: usize, flags: c_uint);
    pin_existing = hipHostRegister | cuMemHostRegister_v2(address: Handle, bytes: usize, flags: c_uint);
    unpin_existing = hipHostUnregister | cuMemHostUnregister(address: Handle);
    find_pinned = hipHostGetDevicePointer | cuMemHostGetDevicePointer_v2(on_gpu: *mut Handle, address: Handle, flags: c_uint);
    bus_id = hipDeviceGetPCIBusId | cuDeviceGetPCIBusId(text: *mut c_char, bytes: c_int, device: c_int);
    find_device = hipDeviceGetByPCIBusId | cuDeviceGetByPCIBusId(device: *mut c_int, bus_id: *const c_char);
    peer_attribute = hipDeviceGetP2PAttribute | cuDeviceGetP2PAttribute(value: *mut c_int, attribute: c_int, from: c_int, to: c_int);
    unpin = hipHostFree | cuMemFreeHost(address: Handle);
    export = hipIpcGetMemHandle | cuIpcGetMemHandle(export: *mut IpcHandle, address: Handle);
    import = hipIpcOpenMemHandle | cuIpcOpenMemHandle_v2(address: *mut Handle, export: IpcHandle, flags: c_uint);
    unmap = hipIpcCloseMemHandle | cuIpcCloseMemHandle(address: Handle);
    create_stream = hipStreamCreateWithPriority | cuStreamCreateWithPriority(stream: *mut Handle, flags: c_uint, priority: c_int);
    destroy_stream = hipStreamDestroy | cuStreamDestroy_v2(stream: Handle);
    fill = hipMemsetD8Async | cuMemsetD8Async(address: Handle, value: u8, bytes: usize, stream: Handle);
    await_stream = hipStreamSynchronize | cuStreamSynchronize(stream: Handle);
    swap_capture_mode = hipThreadExchangeStreamCaptureMode | cuThreadExchangeStreamCaptureMode(mode: *mut c_int);
    load_module = hipModuleLoad | cuModuleLoad(module: *mut Handle, path: *const c_char);
    unload_module = hipModuleUnload | cuModuleUnload(module: Handle);
    find_kernel = hipModuleGetFunction | cuModuleGetFunction(kernel: *mut Handle, module: Handle, name: *const c_char);
    find_variable = hipModuleGetGlobal | cuModuleGetGlobal_v2(address: *mut Handle, bytes: *mut usize, module: Handle, name: *const c_char);
    launch = hipModuleLaunchKernel | cuLaunchKernel(
        kernel: Handle, grid_x: c_uint, grid_y: c_uint, grid_z: c_uint, block_x: c_uint, block_y: c_uint,
        block_z: c_uint, shared: c_uint, stream: Handle, arguments: *mut *mut c_void, extra: *mut *mut c_void
    );
}

macro_rules! hip_calls {
    ($($name:ident: fn($($argument:ident: $type:ty),*) -> $result:ty;)+) => {
        function_table! { pub struct Hip { $($name: fn($($type),*) -> $result;)+ } }
        $(check_against_hip!($name($($argument: $type),*) -> $result);)+
    };
}

hip_calls! {
    hipGetErrorString: fn(status: Status) -> *const c_char;
    hipGetLastError: fn() -> Status;
    hipDeviceGetAttribute: fn(value: *mut c_int, attribute: c_int, device: c_int) -> Status;
    hipExtGetLinkTypeAndHopCount: fn(from: c_int, to: c_int, link: *mut u32, hops: *mut u32) -> Status;
    hipGetDevice: fn(device: *mut c_int) -> Status;
    hipSetDevice: fn(device: c_int) -> Status;
    hipExtMallocWithFlags: fn(address: *mut Handle, bytes: usize, flags: c_uint) -> Status;
    hipMemcpyAsync: fn(dest: Handle, source: Handle, bytes: usize, kind: c_int, stream: Handle) -> Status;
}

function_table! {
    pub struct Cuda {
        cuGetErrorString: fn(Status, *mut *const c_char) -> Status;
        cuCtxGetCurrent: fn(*mut Handle) -> Status;
        cuCtxGetDevice: fn(*mut c_int) -> Status;
        cuCtxSetCurrent: fn(Handle) -> Status;
        cuDevicePrimaryCtxRetain: fn(*mut Handle, c_int) -> Status;
        cuMemAlloc_v2: fn(*mut Handle, usize) -> Status;
        cuMemcpyAsync: fn(Handle, Handle, usize, Handle) -> Status;
    }
}

pub const HIP_DEFAULT_MEMORY: c_uint = 0;
pub const HIP_FINE_GRAINED: c_uint = 1;
pub const HIP_UNCACHED: c_uint = 3;
pub const HIP_MAJOR_MODEL: c_int = 23;
pub const HIP_MINOR_MODEL: c_int = 61;
pub const HIP_HAS_FINE_GRAIN: c_int = 10016;
pub const HIP_NATIVE_ATOMICS: c_int = 2;
pub const CUDA_NATIVE_ATOMICS: c_int = 3;
pub const HIP_XGMI_LINK: u32 = 4;
pub const HIP_COHERENT: c_uint = 0x4000_0000;
pub const HIP_INFER_DIRECTION: c_int = 4;
pub const PORTABLE_AND_MAPPED: c_uint = 3;
pub const ENABLE_PEER_ACCESS: c_uint = 1;
pub const NON_BLOCKING: c_uint = 1;
/// Both vendors clamp this to their highest.
pub const TOP_PRIORITY: c_int = -100;
pub const RELAXED_CAPTURE: c_int = 2;
