//! Libraries that are loaded only when a job needs them.

pub use libloading::os::unix::Library;
use libloading::os::unix::{RTLD_GLOBAL, RTLD_NOW};
use std::error::Error;

/// Loads a library for good. Its symbols are global, as its own plug-ins expect.
pub fn open(soname: &str) -> Result<&'static Library, String> {
    // SAFETY: it is never unloaded, and its constructors are those that any user of it runs.
    let library = unsafe { Library::open(Some(soname), RTLD_NOW | RTLD_GLOBAL) };
    library.map(|library| &*Box::leak(Box::new(library))).map_err(explain)
}

/// The loader's own words, which the error keeps in its source.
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
            unsafe fn load(library: &'static $crate::sys::libraries::Library) -> Result<Self, String> {
                // SAFETY: passed on to the caller.
                unsafe {
                    Ok(Self {
                        $($name: *library.get(stringify!($name)).map_err($crate::sys::libraries::explain)?,)+
                    })
                }
            }
        }
    };
}
pub(crate) use function_table;
