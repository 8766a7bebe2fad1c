//! Libraries that are loaded only when a job needs them.

use super::elf::executable::Image;
pub use libloading::os::unix::Library;
use libloading::os::unix::{RTLD_GLOBAL, RTLD_NOW};
use std::error::Error;
use std::ffi::{CStr, OsStr, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::sync::Mutex;

/// Loads a library, which is never unloaded. Its symbols are global, as its own plug-ins expect.
pub fn open(soname: &str) -> Result<&'static Library, String> {
    // The library would bring a second libc with it, and the program would crash.
    if Image::is_static() {
        return Err(format!(
            "a static program cannot load {soname}; link with -static-rushmem instead"
        ));
    }
    // SAFETY: it is never unloaded, and its constructors are those that any user of it runs.
    let library = unsafe { Library::open(Some(soname), RTLD_NOW | RTLD_GLOBAL) };
    let library = &*Box::leak(Box::new(library.map_err(explain)?));
    // So that leak checkers find it.
    static LOADED: Mutex<Vec<&'static Library>> = Mutex::new(Vec::new());
    LOADED.lock().into_iter().for_each(|mut loaded| loaded.push(library));
    Ok(library)
}

/// Whether the process has that library already.
pub fn is_loaded(soname: &str) -> bool {
    // SAFETY: nothing is loaded, so no constructor runs.
    unsafe { Library::open(Some(soname), RTLD_NOW | libc::RTLD_NOLOAD) }.is_ok()
}

/// The file that holds a function of a library that is never unloaded, with links resolved.
pub fn file_of(function: usize) -> PathBuf {
    // SAFETY: `Dl_info` is plain data, and the loader keeps the name for as long as the code.
    let file = unsafe {
        let mut found: libc::Dl_info = std::mem::zeroed();
        let is_known = libc::dladdr(function as *const c_void, &mut found) != 0;
        if is_known { CStr::from_ptr(found.dli_fname) } else { c"" }
    };
    std::fs::canonicalize(OsStr::from_bytes(file.to_bytes())).unwrap_or_default()
}

/// The folder of the file that holds this code.
pub fn own_folder() -> PathBuf {
    file_of(own_folder as fn() -> PathBuf as usize).parent().map(Into::into).unwrap_or_default()
}

/// The loader's message, which the error holds as its source.
pub fn explain(error: libloading::Error) -> String {
    error.source().map_or(error.to_string(), ToString::to_string)
}

/// A structure of C functions, each looked up by its field's name.
macro_rules! function_table {
    ($visibility:vis struct $Table:ident { $($name:ident: fn $arguments:tt $(-> $result:ty)?;)+ }) => {
        #[allow(non_snake_case, reason = "the fields have the C names")]
        $visibility struct $Table {
            $($visibility $name: unsafe extern "C" fn $arguments $(-> $result)?,)+
        }

        impl $Table {
            /// # Safety
            /// The library's functions must have the table's types.
            $visibility unsafe fn load(library: &'static $crate::sys::dlopen::Library) -> Result<Self, String> {
                // SAFETY: the library's functions have the table's types.
                unsafe {
                    Ok(Self {
                        $($name: *library.get(stringify!($name)).map_err($crate::sys::dlopen::explain)?,)+
                    })
                }
            }
        }
    };
}
pub(crate) use function_table;
