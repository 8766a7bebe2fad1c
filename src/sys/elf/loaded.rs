//! The executable and shared libraries in this process, as the loader lists them.

use std::ffi::{CStr, c_int, c_void};
use std::{fs, slice};

/// Valgrind redirects only the first, which is gone once the main thread is.
pub(super) const EXECUTABLE_LINKS: [&str; 2] = ["/proc/self/exe", "/proc/thread-self/exe"];

/// Calls `visit` with each object and its program headers, the executable first, until it
/// returns false.
pub fn each(mut visit: impl FnMut(&libc::dl_phdr_info, &[libc::Elf64_Phdr]) -> bool) {
    type ObservedCall<'a> = &'a mut dyn FnMut(&libc::dl_phdr_info, &[libc::Elf64_Phdr]) -> bool;
    unsafe extern "C" fn step(
        info: *mut libc::dl_phdr_info,
        _: usize,
        visit: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader passes a valid description, and `visit` is the closure below.
        unsafe {
            let headers = slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into());
            (!(*visit.cast::<ObservedCall>())(&*info, headers)).into()
        }
    }
    let mut visit: ObservedCall = &mut visit;
    // SAFETY: the callback matches its argument.
    unsafe { libc::dl_iterate_phdr(Some(step), (&raw mut visit).cast()) };
}

/// A number that rises whenever an object is loaded.
pub fn loads() -> u64 {
    let mut loads = 0;
    each(|info, _| {
        loads = info.dlpi_adds;
        false
    });
    loads
}

pub fn holds(info: &libc::dl_phdr_info, headers: &[libc::Elf64_Phdr], address: usize) -> bool {
    let offset = address.wrapping_sub(info.dlpi_addr as usize) as u64;
    headers.iter().any(|header| {
        header.p_type == libc::PT_LOAD && offset.wrapping_sub(header.p_vaddr) < header.p_memsz
    })
}

/// Empty for the executable.
fn file_name(info: &libc::dl_phdr_info) -> &[u8] {
    // SAFETY: the loader's names are C strings, which last as long as its description.
    let path = unsafe { CStr::from_ptr(info.dlpi_name) }.to_bytes();
    path.rsplit(|&byte| byte == b'/').next().unwrap_or_default()
}

/// Whether a loaded library has a file name that starts with `prefix`.
pub fn has_library(prefix: &str) -> bool {
    let mut is_found = false;
    each(|info, _| {
        is_found = file_name(info).starts_with(prefix.as_bytes());
        !is_found
    });
    is_found
}

/// For an address among a shared library's variables, calls `identify` with the library's file name
/// and the address's offset. Both are the same in every process that has loaded that library.
pub fn identify_static<T>(address: usize, identify: impl Fn(&[u8], usize) -> T) -> Option<T> {
    let mut id = None;
    each(|info, headers| {
        let is_variable = |header: &libc::Elf64_Phdr| {
            header.p_flags & libc::PF_W != 0 && holds(info, slice::from_ref(header), address)
        };
        if headers.iter().any(is_variable) {
            // Not the path: nodes may keep it in different folders.
            let name = Some(file_name(info)).filter(|name| !name.is_empty());
            id = name.map(|name| identify(name, address - info.dlpi_addr as usize));
        }
        id.is_none()
    });
    id
}

/// An executable or shared library, as it is loaded.
pub struct Module {
    pub path: String,
    /// What the loader added to the addresses in the file.
    pub bias: usize,
    pub is_executable: bool,
}

pub fn module_at(address: usize) -> Option<Module> {
    let (mut found, mut is_executable) = (None, true);
    each(|info, headers| {
        if holds(info, headers, address) {
            // SAFETY: the loader's names are C strings.
            let path = unsafe { CStr::from_ptr(info.dlpi_name) }.to_string_lossy().into_owned();
            found = Some(Module { path, bias: info.dlpi_addr as usize, is_executable });
        }
        is_executable = false;
        found.is_none()
    });
    let module = found?;
    let paths = if module.is_executable { &EXECUTABLE_LINKS[..] } else { &[module.path.as_str()] };
    let path =
        paths.iter().find_map(|path| Some(fs::canonicalize(path).ok()?.display().to_string()));
    Some(Module { path: path.unwrap_or(paths[paths.len() - 1].into()), ..module })
}
