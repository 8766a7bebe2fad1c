//! Loading libfabric, and the Rust forms of its errors, objects and descriptions.

use super::cards;
use super::ffi::{self, Functions};
use crate::sys::{dlopen, environment, signals};
use std::ffi::{CStr, c_char, c_int};
use std::ptr::{self, NonNull};
use std::sync::OnceLock;
use std::{fmt, mem};

/// The version of the API that we ask for, and so the oldest libfabric that works.
const API_VERSION: (u32, u32) = (1, 15);

pub struct Library {
    pub functions: Functions,
    pub version: String,
}

impl Library {
    pub fn get() -> Result<&'static Self, String> {
        static LIBRARY: OnceLock<Result<Library, String>> = OnceLock::new();
        let (major, minor) = API_VERSION;
        LIBRARY.get_or_init(Self::load).as_ref().map_err(|problem| {
            format!(
                "{problem}; install libfabric {major}.{minor} or later, or add its folder to \
                 LD_LIBRARY_PATH"
            )
        })
    }

    fn load() -> Result<Self, String> {
        cards::set_provider_defaults();
        // The libraries of some providers take over signals as they load.
        let library = signals::keeping_handlers(|| dlopen::open("libfabric.so.1"))
            .map_err(|error| format!("cannot load libfabric: {error}"))?;
        // SAFETY: the table was generated from libfabric's headers.
        let mut functions = unsafe { Functions::load(library) }?;
        // SAFETY: it takes no arguments, and may be called at any time.
        let number = unsafe { (functions.fi_version)() };
        let (major, minor) = (number >> 16, number & 0xffff);
        if (major, minor) < API_VERSION {
            return Err(format!("libfabric {major}.{minor} is too old"));
        }
        if (major, minor) < (1, 18) {
            tune_layered_tcp();
        }
        // SAFETY: these versions of the symbols use the structures of the headers in `ffi.rs`.
        unsafe {
            pin_version(&mut functions.fi_getinfo, c"fi_getinfo", c"FABRIC_1.3");
            pin_version(&mut functions.fi_dupinfo, c"fi_dupinfo", c"FABRIC_1.3");
            pin_version(&mut functions.fi_freeinfo, c"fi_freeinfo", c"FABRIC_1.3");
            pin_version(&mut functions.fi_fabric, c"fi_fabric", c"FABRIC_1.1");
        }
        Ok(Self { functions, version: format!("libfabric {major}.{minor}") })
    }
}

/// Before 1.18, `tcp` needs the layer `ofi_rxm`, whose defaults suit many small tagged messages.
fn tune_layered_tcp() {
    // It would fill 64 MiB of buffers for each endpoint, and we keep receives posted anyway.
    environment::set_default("FI_OFI_RXM_MSG_RX_SIZE", "128");
    // Above this a message costs two more trips. It must be no less than the longest packet.
    environment::set_default("FI_OFI_RXM_EAGER_LIMIT", "1048576");
}

/// Replaces a function by one version of its symbol, unless the library has no such version.
///
/// # Safety
/// `F` must be the type of a pointer to that version of the function.
unsafe fn pin_version<F>(function: &mut F, name: &CStr, version: &CStr) {
    // SAFETY: both strings end in a null, and `dlopen::open` has made the symbols global.
    let found = unsafe { libc::dlvsym(libc::RTLD_DEFAULT, name.as_ptr(), version.as_ptr()) };
    if !found.is_null() {
        // SAFETY: `F` is the type of this pointer.
        *function = unsafe { mem::transmute_copy(&found) };
    }
}

/// The functions, for code that holds something which the library made.
pub fn functions() -> &'static Functions {
    &Library::get().expect("libfabric is loaded").functions
}

/// Copies a string of the library's, which may be null.
///
/// # Safety
/// Any other pointer must be to a string that ends in a null.
pub unsafe fn copy_text(text: *const c_char) -> String {
    // SAFETY: the pointer is not null, so it is to such a string.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) });
    text.unwrap_or_default().to_string_lossy().into_owned()
}

/// A call that failed.
#[derive(Clone, Copy)]
pub struct Error {
    pub call: &'static str,
    /// Positive, as in `FI_EAGAIN`.
    pub code: u32,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // SAFETY: the library has a static string for every code.
        let cause = unsafe { copy_text((functions().fi_strerror)(self.code as c_int)) };
        write!(formatter, "{}: {cause}", self.call)
    }
}

/// Takes a call's result, which is a count or a negated error code.
#[inline]
pub fn check(call: &'static str, result: isize) -> Result<usize, Error> {
    usize::try_from(result).map_err(|_| Error { call, code: result.unsigned_abs() as u32 })
}

/// Calls a function through one of an object's tables, as the inline functions of libfabric's
/// headers do, and checks its result: `call!("fi_recv", (*endpoint).msg, recv(endpoint, ...))`.
macro_rules! call {
    ($name:literal, $table:expr, $function:ident($($argument:expr),* $(,)?)) => {{
        let result = match (*$table).$function {
            Some(function) => function($($argument),*) as isize,
            None => -($crate::conduit::fabric::ofi::ffi::FI_ENOSYS as isize),
        };
        $crate::conduit::fabric::ofi::library::check($name, result)
    }};
}
pub(super) use call;

/// An open object, such as a `fid_domain`. Each starts with a `fid`, through which it is closed.
pub struct Object<T>(NonNull<T>);

impl<T> Object<T> {
    /// `open` is given the place for the object's address.
    ///
    /// # Safety
    /// If it succeeds, it must have stored the address of a new object that starts with a `fid`.
    pub unsafe fn open(
        open: impl FnOnce(&mut *mut T) -> Result<usize, Error>,
    ) -> Result<Self, Error> {
        let mut object = ptr::null_mut();
        open(&mut object)?;
        Ok(Self(NonNull::new(object).expect("libfabric returns what it opens")))
    }

    #[inline]
    pub fn raw(&self) -> *mut T {
        self.0.as_ptr()
    }

    pub fn fid(&self) -> *mut ffi::fid {
        self.raw().cast()
    }

    pub fn bind<U>(&self, other: &Object<U>, flags: u32) -> Result<(), Error> {
        // SAFETY: both objects are open.
        unsafe { call!("fi_bind", (*self.fid()).ops, bind(self.fid(), other.fid(), flags.into())) }
            .map(drop)
    }

    pub fn enable(&self) -> Result<(), Error> {
        let (fid, command) = (self.fid(), ffi::FI_ENABLE as c_int);
        // SAFETY: the object is open, and this command takes no argument.
        unsafe { call!("fi_enable", (*fid).ops, control(fid, command, ptr::null_mut())) }.map(drop)
    }
}

impl<T> Drop for Object<T> {
    fn drop(&mut self) {
        // SAFETY: the object is open, and is not used again.
        if let Err(error) = unsafe { call!("fi_close", (*self.fid()).ops, close(self.fid())) } {
            log::warn!("{error}");
        }
    }
}

/// A `fi_info` that the library allocated, with all of its attribute structures. They grow from
/// one release to the next, so we never allocate them.
pub struct Info(NonNull<ffi::fi_info>);

// SAFETY: it is plain data that no thread of the library's keeps, and `&Info` only reads it.
unsafe impl Send for Info {}
// SAFETY: as above.
unsafe impl Sync for Info {}

/// Defines a shared and an exclusive accessor for each attribute structure.
macro_rules! attributes {
    ($($get:ident, $get_mut:ident: $field:ident => $Type:ident;)+) => {$(
        pub fn $get(&self) -> &ffi::$Type {
            // SAFETY: `fi_dupinfo` allocates the structure, which lives as long as `self`.
            unsafe { &*self.general().$field }
        }

        pub fn $get_mut(&mut self) -> &mut ffi::$Type {
            // SAFETY: as above, and no other `fi_info` points at it.
            unsafe { &mut *self.general().$field }
        }
    )+};
}

impl Info {
    /// Hints that ask for nothing.
    pub fn blank() -> Self {
        // SAFETY: null asks for a new one.
        unsafe { Self::copy_of(ptr::null()) }
    }

    /// # Safety
    /// `original` must be null or a `fi_info` from the library.
    unsafe fn copy_of(original: *const ffi::fi_info) -> Self {
        // SAFETY: the function takes either, and copies one entry of a list.
        let copy = unsafe { (functions().fi_dupinfo)(original) };
        Self(NonNull::new(copy).expect("there is memory for a fi_info"))
    }

    /// What the providers offer that meets these hints, the best first.
    pub fn offers(&self) -> Vec<Self> {
        let (version, mut list) = (API_VERSION.0 << 16 | API_VERSION.1, ptr::null_mut());
        // The first call starts the providers, whose threads and handlers must leave signals alone.
        let status = signals::keeping_handlers(|| {
            // SAFETY: the hints are the library's own, and no address is asked for.
            signals::with_all_blocked(|| unsafe {
                (functions().fi_getinfo)(
                    version,
                    ptr::null(),
                    ptr::null(),
                    0,
                    self.raw(),
                    &mut list,
                )
            })
        });
        if status != 0 {
            return Vec::new();
        }
        // SAFETY: the list is ours, and is freed only after each entry has been copied.
        unsafe {
            let next = |entry: &NonNull<ffi::fi_info>| NonNull::new(entry.as_ref().next);
            let entries = std::iter::successors(NonNull::new(list), next);
            let offers = entries.map(|entry| Self::copy_of(entry.as_ptr())).collect();
            (functions().fi_freeinfo)(list);
            offers
        }
    }

    pub fn raw(&self) -> *mut ffi::fi_info {
        self.0.as_ptr()
    }

    pub fn general(&self) -> &ffi::fi_info {
        // SAFETY: it lives as long as `self`.
        unsafe { self.0.as_ref() }
    }

    pub fn general_mut(&mut self) -> &mut ffi::fi_info {
        // SAFETY: it lives as long as `self`, which alone points at it.
        unsafe { self.0.as_mut() }
    }

    attributes! {
        transmit, transmit_mut: tx_attr => fi_tx_attr;
        endpoint, endpoint_mut: ep_attr => fi_ep_attr;
        domain, domain_mut: domain_attr => fi_domain_attr;
    }

    pub fn receive_queue_size(&self) -> usize {
        // SAFETY: `fi_dupinfo` allocates the structure.
        unsafe { (*self.general().rx_attr).size }
    }

    /// As in `tcp;ofi_rxm`: the provider that drives the device, then those layered on it.
    pub fn provider_name(&self) -> String {
        // SAFETY: `fi_dupinfo` allocates the structure, whose names are null or strings.
        unsafe { copy_text((*self.general().fabric_attr).prov_name) }
    }

    pub fn fabric_name(&self) -> String {
        // SAFETY: `fi_dupinfo` allocates the structure, whose names are null or strings.
        unsafe { copy_text((*self.general().fabric_attr).name) }
    }

    /// The card or the interface.
    pub fn domain_name(&self) -> String {
        // SAFETY: the name is null or a string.
        unsafe { copy_text(self.domain().name) }
    }

    /// As the kernel writes it, if the provider tells it.
    pub fn pci_address(&self) -> Option<String> {
        // SAFETY: both pointers are null or to parts of this `fi_info`.
        let bus = unsafe { self.general().nic.as_ref()?.bus_attr.as_ref()? };
        if bus.bus_type != ffi::FI_BUS_PCI {
            return None;
        }
        // SAFETY: the bus's type says which member of the union is in use.
        let ffi::fi_pci_attr { domain_id, bus_id, device_id, function_id } =
            unsafe { bus.attr.pci };
        Some(format!("{domain_id:04x}:{bus_id:02x}:{device_id:02x}.{function_id:x}"))
    }
}

impl Clone for Info {
    fn clone(&self) -> Self {
        // SAFETY: this one is from the library.
        unsafe { Self::copy_of(self.raw()) }
    }
}

impl Drop for Info {
    fn drop(&mut self) {
        // SAFETY: it came from `fi_dupinfo`, and is not used again.
        unsafe { (functions().fi_freeinfo)(self.raw()) };
    }
}
