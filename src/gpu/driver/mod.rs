//! HIP and CUDA, loaded on demand behind one table. Nothing above this module knows which it is.

mod api;
mod bound;
mod heap;
mod links;
mod stream;

pub use api::Handle;
pub use bound::{Bound, Resource};
pub use heap::{Export, HeapMemory};
pub use links::{BusId, Link};
pub use stream::Stream;

use crate::base::fatal::{Routine, fail};
use crate::sys::dlopen::{self, Library};
use api::{Cuda, Hip, Shared, Status};
use std::ffi::{CStr, c_int};
use std::path::PathBuf;
use std::ptr;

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

impl Driver {
    /// The GPU that the calling thread has chosen, or else the first, of the vendor whose library
    /// the program has loaded, or else of any.
    pub fn open() -> Result<Self, String> {
        if let Some(soname) = SONAMES.into_iter().find(|soname| dlopen::is_loaded(soname)) {
            return Self::start(soname, dlopen::open(soname)?, None);
        }
        let mut outcome = Err(format!(
            "no GPU driver: neither libamdhip64.so nor {CUDA} loads; install ROCm or NVIDIA's \
             driver, or add its folder to LD_LIBRARY_PATH"
        ));
        for soname in SONAMES {
            if let (Err(_), Ok(library)) = (&outcome, dlopen::open(soname)) {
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
            match dlopen::open(soname) {
                Ok(library) => return Self::start(soname, library, None).map(|_| soname.into()),
                Err(problem) => cause = problem,
            }
        }
        Err(format!("{cause}; install {product}, or add its folder to LD_LIBRARY_PATH"))
    }

    /// The library's file, from which another process can `join`.
    pub(super) fn file(&self) -> PathBuf {
        dlopen::file_of(self.shared.start as usize)
    }

    /// The GPU's number among those that this process can see.
    pub(super) fn number(&self) -> usize {
        let (_current, mut number) = (self.bind(), self.device as c_int);
        if let Vendor::Cuda(cuda) = &self.vendor {
            // SAFETY: the pointer is to a local.
            self.expect(unsafe { (cuda.cuCtxGetDevice)(&mut number) });
        }
        number as usize
    }

    pub(super) fn join(file: &str, number: usize) -> Result<Self, String> {
        Self::start(file, dlopen::open(file)?, Some(number))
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
            (Vendor::Cuda(cuda), current) if current == 0 || number.is_some() => {
                // SAFETY: the pointer is to a local.
                self.made(|context| unsafe {
                    (cuda.cuDevicePrimaryCtxRetain)(context, number.unwrap_or(0) as c_int)
                })
            }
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
                Vendor::Hip(hip) => {
                    text = (hip.hipGetErrorString)(status);
                    // HIP keeps an error until it is read, and the program would take it for its own.
                    (hip.hipGetLastError)();
                }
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
}
