//! HIP and CUDA, loaded on demand behind one table. Nothing above this file knows which it is.

use crate::sys::fatal::{Routine, fail};
use crate::sys::libraries::{self, Library, function_table};
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::path::PathBuf;
use std::ptr;

type Status = c_int;
/// A context, module, function or stream, or an address that the driver knows.
pub type Handle = usize;

/// Lets another process on this node map an allocation.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Export(pub(super) [u8; 64]);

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
        struct Shared {
            $($name: unsafe extern "C" fn($($type),*) -> Status,)+
        }

        impl Shared {
            /// # Safety
            /// The library must be the vendor's.
            unsafe fn load(library: &'static Library, is_hip: bool) -> Result<Self, String> {
                let pick = |hip, cuda| -> &str { if is_hip { hip } else { cuda } };
                // SAFETY: passed on to the caller.
                unsafe {
                    Ok(Self {$(
                        $name: *library
                            .get(pick(stringify!($hip), stringify!($cuda)))
                            .map_err(libraries::explain)?,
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
    unpin = hipHostFree | cuMemFreeHost(address: Handle);
    export = hipIpcGetMemHandle | cuIpcGetMemHandle(export: *mut Export, address: Handle);
    import = hipIpcOpenMemHandle | cuIpcOpenMemHandle_v2(address: *mut Handle, export: Export, flags: c_uint);
    unmap = hipIpcCloseMemHandle | cuIpcCloseMemHandle(address: Handle);
    create_stream = hipStreamCreateWithPriority | cuStreamCreateWithPriority(stream: *mut Handle, flags: c_uint, priority: c_int);
    destroy_stream = hipStreamDestroy | cuStreamDestroy_v2(stream: Handle);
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
        function_table! { struct Hip { $($name: fn($($type),*) -> $result;)+ } }
        $(check_against_hip!($name($($argument: $type),*) -> $result);)+
    };
}

hip_calls! {
    hipGetErrorString: fn(status: Status) -> *const c_char;
    hipGetDevice: fn(device: *mut c_int) -> Status;
    hipSetDevice: fn(device: c_int) -> Status;
    hipExtMallocWithFlags: fn(address: *mut Handle, bytes: usize, flags: c_uint) -> Status;
    hipMemcpyAsync: fn(dest: Handle, source: Handle, bytes: usize, kind: c_int, stream: Handle) -> Status;
}

function_table! {
    struct Cuda {
        cuGetErrorString: fn(Status, *mut *const c_char) -> Status;
        cuCtxGetCurrent: fn(*mut Handle) -> Status;
        cuCtxGetDevice: fn(*mut c_int) -> Status;
        cuCtxSetCurrent: fn(Handle) -> Status;
        cuDevicePrimaryCtxRetain: fn(*mut Handle, c_int) -> Status;
        cuMemAlloc_v2: fn(*mut Handle, usize) -> Status;
        cuMemcpyAsync: fn(Handle, Handle, usize, Handle) -> Status;
    }
}

const HIP_FINE_GRAINED: c_uint = 1;
const HIP_COHERENT: c_uint = 0x4000_0000;
const HIP_INFER_DIRECTION: c_int = 4;
const PORTABLE_AND_MAPPED: c_uint = 3;
const ENABLE_PEER_ACCESS: c_uint = 1;
const NON_BLOCKING: c_uint = 1;
/// Both vendors clamp this to their highest.
const TOP_PRIORITY: c_int = -100;
const RELAXED_CAPTURE: c_int = 2;

const CUDA: &str = "libcuda.so.1";
const SONAMES: [&str; 5] =
    ["libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5", "libamdhip64.so", CUDA];

enum Vendor {
    Hip(Hip),
    Cuda(Cuda),
}

/// One GPU.
pub struct Driver {
    shared: Shared,
    vendor: Vendor,
    /// HIP's device number, or CUDA's context.
    device: Handle,
}

/// Keeps a GPU current on this thread, and then restores the program's choice.
pub struct Bound<'a> {
    driver: &'a Driver,
    earlier: Handle,
}

impl Drop for Bound<'_> {
    fn drop(&mut self) {
        if self.earlier != self.driver.device {
            self.driver.make_current(self.earlier);
        }
    }
}

impl Driver {
    /// The GPU that the calling thread has chosen, or else the first, of the vendor whose library
    /// the program has loaded, or else of any.
    pub fn open() -> Result<Self, String> {
        if let Some(soname) = SONAMES.into_iter().find(|soname| libraries::is_loaded(soname)) {
            return Self::start(soname, libraries::open(soname)?, None);
        }
        let mut outcome = Err(format!(
            "no GPU driver: neither libamdhip64.so nor {CUDA} loads; install ROCm or NVIDIA's \
             driver, or add its folder to LD_LIBRARY_PATH"
        ));
        for soname in SONAMES {
            if let (Err(_), Ok(library)) = (&outcome, libraries::open(soname)) {
                outcome = Self::start(soname, library, None);
            }
        }
        outcome
    }

    pub fn probe_hip() -> Result<String, String> {
        Self::probe(SONAMES.into_iter().filter(|&soname| soname != CUDA), "ROCm")
    }

    pub fn probe_cuda() -> Result<String, String> {
        Self::probe([CUDA].into_iter(), "NVIDIA's driver")
    }

    /// The first of a vendor's libraries that loads, if it starts a GPU.
    fn probe<'a>(sonames: impl Iterator<Item = &'a str>, product: &str) -> Result<String, String> {
        let mut cause = String::new();
        for soname in sonames {
            match libraries::open(soname) {
                Ok(library) => return Self::start(soname, library, None).map(|_| soname.into()),
                Err(problem) => cause = problem,
            }
        }
        Err(format!("{cause}; install {product}, or add its folder to LD_LIBRARY_PATH"))
    }

    /// The library's file and the GPU's number, from which another process can `join`.
    pub(super) fn identity(&self) -> Result<(PathBuf, usize), String> {
        let (_current, mut number) = (self.bind(), self.device as c_int);
        if let Vendor::Cuda(cuda) = &self.vendor {
            // SAFETY: the pointer is to a local.
            self.check(unsafe { (cuda.cuCtxGetDevice)(&mut number) })?;
        }
        Ok((libraries::file_of(self.shared.start as usize), number as usize))
    }

    pub(super) fn join(file: &str, number: usize) -> Result<Self, String> {
        Self::start(file, libraries::open(file)?, Some(number))
    }

    fn start(
        soname: &str,
        library: &'static Library,
        number: Option<usize>,
    ) -> Result<Self, String> {
        let is_hip = soname.rsplit('/').next().is_some_and(|name| name.contains("amdhip"));
        // SAFETY: the tables have the types of the vendors' headers.
        let tables = unsafe {
            let vendor = match is_hip {
                true => Hip::load(library).map(Vendor::Hip),
                false => Cuda::load(library).map(Vendor::Cuda),
            };
            vendor.and_then(|vendor| Ok((vendor, Shared::load(library, is_hip)?)))
        };
        let (vendor, shared) = tables.map_err(|error| format!("{error}; update the GPU driver"))?;
        let mut driver = Self { shared, vendor, device: 0 };
        driver.device = driver.choose_device(number).map_err(|error| {
            format!(
                "no usable GPU: {soname} says \"{error}\"; check that this process can see one \
                 (HIP_VISIBLE_DEVICES, CUDA_VISIBLE_DEVICES)"
            )
        })?;
        // As CUDA's runtime does on first use. It would not notice if that were undone.
        driver.make_current(driver.device);
        Ok(driver)
    }

    fn choose_device(&self, number: Option<usize>) -> Result<Handle, String> {
        // SAFETY: 0 is the only valid flag.
        self.check(unsafe { (self.shared.start)(0) })?;
        match (&self.vendor, self.current()?) {
            // SAFETY: the pointer is to a local.
            (Vendor::Cuda(cuda), 0) => self.made(|it| unsafe {
                (cuda.cuDevicePrimaryCtxRetain)(it, number.unwrap_or(0) as c_int)
            }),
            (_, current) => Ok(number.unwrap_or(current)),
        }
    }

    pub fn is_hip(&self) -> bool {
        matches!(self.vendor, Vendor::Hip(_))
    }

    fn check(&self, status: Status) -> Result<(), String> {
        if status == 0 {
            return Ok(());
        }
        let mut text = ptr::null();
        // SAFETY: both vendors give a static string, or CUDA leaves the pointer null.
        unsafe {
            match &self.vendor {
                Vendor::Hip(hip) => text = (hip.hipGetErrorString)(status),
                Vendor::Cuda(cuda) => drop((cuda.cuGetErrorString)(status, &mut text)),
            }
            Err(match text.is_null() {
                true => format!("error {status}"),
                false => CStr::from_ptr(text).to_string_lossy().into_owned(),
            })
        }
    }

    /// For calls that fail only if the GPU has.
    fn expect(&self, status: Status) {
        if let Err(error) = self.check(status) {
            fail!(
                Routine(&"GPU"),
                "the driver says \"{error}\"; a kernel may have crashed, or a buffer or stream is not valid"
            );
        }
    }

    fn made(&self, call: impl FnOnce(*mut Handle) -> Status) -> Result<Handle, String> {
        let mut handle = 0;
        self.check(call(&mut handle)).map(|()| handle)
    }

    fn current(&self) -> Result<Handle, String> {
        let mut device = 0;
        // SAFETY: the pointers are to locals.
        unsafe {
            match &self.vendor {
                Vendor::Hip(hip) => {
                    self.check((hip.hipGetDevice)(&mut device)).map(|()| device as _)
                }
                Vendor::Cuda(cuda) => self.made(|context| (cuda.cuCtxGetCurrent)(context)),
            }
        }
    }

    fn make_current(&self, device: Handle) {
        // SAFETY: the value came from `current` or `choose_device`.
        self.expect(unsafe {
            match &self.vendor {
                Vendor::Hip(hip) => (hip.hipSetDevice)(device as c_int),
                Vendor::Cuda(cuda) => (cuda.cuCtxSetCurrent)(device),
            }
        })
    }

    pub fn bind(&self) -> Bound<'_> {
        let earlier = self.current().unwrap_or_default();
        if earlier != self.device {
            self.make_current(self.device);
        }
        Bound { driver: self, earlier }
    }
}

impl Bound<'_> {
    /// Memory that is coherent with other GPUs' while kernels run.
    pub fn allocate(&self, bytes: usize) -> Result<Handle, String> {
        // SAFETY: the pointer is to a local.
        self.driver.made(|address| unsafe {
            match &self.driver.vendor {
                Vendor::Hip(hip) => (hip.hipExtMallocWithFlags)(address, bytes, HIP_FINE_GRAINED),
                Vendor::Cuda(cuda) => (cuda.cuMemAlloc_v2)(address, bytes),
            }
        })
    }

    /// Zeroed host memory that kernels reach at the same address.
    pub fn pin(&self, bytes: usize) -> Result<Handle, String> {
        let flags = PORTABLE_AND_MAPPED | if self.driver.is_hip() { HIP_COHERENT } else { 0 };
        // SAFETY: the pointer is to a local, and the new memory has that length.
        unsafe {
            let address = self.driver.made(|it| (self.driver.shared.pin)(it, bytes, flags))?;
            (address as *mut u8).write_bytes(0, bytes);
            Ok(address)
        }
    }

    /// # Safety
    /// The memory must stay mapped for as long as the process uses the GPU.
    pub unsafe fn pin_existing(&self, address: usize, bytes: usize) -> Result<(), String> {
        // SAFETY: passed on to the caller.
        self.driver.check(unsafe { (self.driver.shared.pin_existing)(address, bytes, 0) })
    }

    pub fn export(&self, address: Handle) -> Result<Export, String> {
        let mut export = Export([0; 64]);
        // SAFETY: the pointer is to a local, and the driver checks the address.
        self.driver
            .check(unsafe { (self.driver.shared.export)(&mut export, address) })
            .map(|()| export)
    }

    pub fn import(&self, export: Export) -> Result<Handle, String> {
        // SAFETY: the pointer is to a local.
        self.driver
            .made(|it| unsafe { (self.driver.shared.import)(it, export, ENABLE_PEER_ACCESS) })
    }

    /// A stream that waits for none of the program's, and shares no hardware queue with them.
    pub fn create_stream(&self) -> Result<Handle, String> {
        let create = self.driver.shared.create_stream;
        // SAFETY: the pointer is to a local.
        self.driver.made(|stream| unsafe { create(stream, NON_BLOCKING, TOP_PRIORITY) })
    }

    pub fn load_module(&self, path: &CStr) -> Result<Handle, String> {
        // SAFETY: the pointers are to a local and a string.
        self.driver
            .made(|module| unsafe { (self.driver.shared.load_module)(module, path.as_ptr()) })
    }

    /// # Safety
    /// The module must be loaded.
    pub unsafe fn find_kernel(&self, module: Handle, name: &CStr) -> Result<Handle, String> {
        // SAFETY: passed on to the caller.
        self.driver
            .made(|it| unsafe { (self.driver.shared.find_kernel)(it, module, name.as_ptr()) })
    }

    /// A variable's address and size.
    ///
    /// # Safety
    /// The module must be loaded.
    pub unsafe fn find_variable(
        &self,
        module: Handle,
        name: &CStr,
    ) -> Result<(Handle, usize), String> {
        let (find, mut bytes) = (self.driver.shared.find_variable, 0);
        // SAFETY: passed on to the caller.
        let address =
            self.driver.made(|it| unsafe { find(it, &mut bytes, module, name.as_ptr()) })?;
        Ok((address, bytes))
    }

    /// # Safety
    /// The kernel must take one `T`, and the stream be live or null.
    pub unsafe fn launch<T>(
        &self,
        kernel: Handle,
        [blocks, threads]: [u32; 2],
        stream: Handle,
        mut argument: T,
    ) {
        let (launch, mut arguments) = (self.driver.shared.launch, [(&raw mut argument).cast()]);
        // SAFETY: passed on to the caller. The argument is copied before the call returns.
        self.driver.expect(unsafe {
            launch(
                kernel,
                blocks,
                1,
                1,
                threads,
                1,
                1,
                0,
                stream,
                arguments.as_mut_ptr(),
                ptr::null_mut(),
            )
        })
    }

    /// Starts a copy between host or GPU addresses.
    ///
    /// # Safety
    /// Both must be valid for `bytes` until the stream has got there.
    pub unsafe fn copy(&self, dest: Handle, source: Handle, bytes: usize, stream: Handle) {
        // SAFETY: passed on to the caller.
        self.driver.expect(unsafe {
            match &self.driver.vendor {
                Vendor::Hip(hip) => {
                    (hip.hipMemcpyAsync)(dest, source, bytes, HIP_INFER_DIRECTION, stream)
                }
                Vendor::Cuda(cuda) => (cuda.cuMemcpyAsync)(dest, source, bytes, stream),
            }
        })
    }

    /// # Safety
    /// The stream must be live.
    pub unsafe fn await_stream(&self, stream: Handle) {
        // SAFETY: passed on to the caller.
        self.driver.expect(unsafe { (self.driver.shared.await_stream)(stream) })
    }

    pub fn await_device(&self) {
        // SAFETY: it has no preconditions.
        self.driver.expect(unsafe { (self.driver.shared.await_device)() })
    }

    /// Keeps this thread's calls from spoiling a graph that another thread is capturing.
    pub fn ignore_captures(&self) {
        // SAFETY: the pointer is to a temporary.
        self.driver
            .expect(unsafe { (self.driver.shared.swap_capture_mode)(&mut { RELAXED_CAPTURE }) })
    }

    /// # Safety
    /// The handle must be of that kind, and never be used again.
    pub unsafe fn release(&self, kind: Resource, handle: Handle) {
        let Shared { free, unpin, unmap, destroy_stream, unload_module, .. } = self.driver.shared;
        let release = match kind {
            Resource::Memory => free,
            Resource::Pinned => unpin,
            Resource::Import => unmap,
            Resource::Stream => destroy_stream,
            Resource::Module => unload_module,
        };
        // SAFETY: passed on to the caller.
        self.driver.expect(unsafe { release(handle) })
    }
}

#[derive(Clone, Copy)]
pub enum Resource {
    Memory,
    Pinned,
    Import,
    Stream,
    Module,
}
