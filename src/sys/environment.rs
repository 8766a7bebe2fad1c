//! Changes to the environment that leave it readable by the program's other threads.

use std::env;
use std::ffi::{CString, c_char};
use std::sync::atomic::{AtomicPtr, Ordering::Acquire, Ordering::Release};
use std::sync::{Mutex, PoisonError};

unsafe extern "C" {
    /// Null, or an array of `NAME=value` strings that ends with a null.
    safe static environ: AtomicPtr<*const c_char>;
}

/// Keeps a variable from the programs that this one starts.
pub fn forget(name: &str) {
    // SAFETY: glibc only shifts the pointers in `environ` down and frees nothing, so a reader in
    // another thread sees valid strings throughout.
    unsafe { env::remove_var(name) };
}

/// Sets a variable that another library reads, unless the user has.
///
/// Before glibc 2.41, `setenv` may free the array that another thread's `getenv` is reading. So this
/// publishes a longer copy, and frees nothing.
pub fn set_default(name: &str, value: &str) {
    static PUBLISHED: Mutex<Vec<(CString, Vec<usize>)>> = Mutex::new(Vec::new());
    let mut published = PUBLISHED.lock().unwrap_or_else(PoisonError::into_inner);
    if env::var_os(name).is_some() {
        return;
    }
    let entry = CString::new(format!("{name}={value}")).expect("our settings hold no NUL");
    // SAFETY: only a `setenv` by the program could free the array, and that would race with any
    // library's `getenv` too.
    let mut array = unsafe { entries(environ.load(Acquire)) };
    array.extend([entry.as_ptr() as usize, 0]);
    environ.store(array.as_mut_ptr().cast(), Release);
    published.push((entry, array));
}

/// The addresses of the strings in `array`.
///
/// # Safety
/// `array` must be a value of `environ` that has not been freed.
unsafe fn entries(array: *const *const c_char) -> Vec<usize> {
    if array.is_null() {
        return Vec::new();
    }
    // SAFETY: the reads stop at the null that ends the array.
    (0..)
        .map(|index| unsafe { array.add(index).read() } as usize)
        .take_while(|&at| at != 0)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn defaults_yield_to_the_user_and_leave_earlier_arrays_whole() {
        let mut earlier = Vec::new();
        for number in 0..50 {
            let (name, array) = (format!("DEFAULT_UNDER_TEST_{number}"), environ.load(Acquire));
            // SAFETY: it is the current array.
            earlier.push((array, unsafe { entries(array) }));
            set_default(&name, "first");
            set_default(&name, "second");
            assert_eq!(env::var(name).as_deref(), Ok("first"));
        }
        for (array, before) in earlier {
            // SAFETY: `set_default` frees no array.
            assert_eq!(unsafe { entries(array) }, before);
        }
    }
}
