//! Where the executable lies in memory, from its program headers.

use std::ffi::{c_int, c_void};
use std::ops::Range;
use std::slice;

/// A writable load segment, less the part that the loader protects after relocation.
pub struct Writable {
    pub bytes: Range<usize>,
    /// Where the bytes from the file end and `.bss` begins.
    pub file_end: usize,
}

#[derive(Default)]
pub struct Image {
    /// What the loader added to the addresses in the file.
    pub bias: usize,
    /// Read-only and the same in every process.
    pub constant: Vec<Range<usize>>,
    /// Read-only, but holding addresses that differ between processes.
    pub relocated: Option<Range<usize>>,
    pub writable: Vec<Writable>,
    /// Whether libc is inside the executable.
    pub is_static: bool,
}

impl Image {
    pub fn of_executable() -> Self {
        unsafe extern "C" fn first(
            info: *mut libc::dl_phdr_info,
            _: usize,
            out: *mut c_void,
        ) -> c_int {
            // SAFETY: the loader passes a valid description, and `out` is the image below.
            unsafe {
                let headers = slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into());
                *out.cast() = Image::from_headers((*info).dlpi_addr as usize, headers);
            }
            1
        }
        let mut image = Self::default();
        // SAFETY: the callback matches its argument. The first object is the executable.
        unsafe { libc::dl_iterate_phdr(Some(first), (&raw mut image).cast()) };
        image
    }

    fn from_headers(bias: usize, headers: &[libc::Elf64_Phdr]) -> Self {
        let of_type = |kind| headers.iter().filter(move |header| header.p_type == kind);
        let span = |header: &libc::Elf64_Phdr| {
            let start = bias + header.p_vaddr as usize;
            start..start + header.p_memsz as usize
        };
        let is_static = of_type(libc::PT_INTERP).next().is_none();
        let mut image = Self { bias, is_static, ..Self::default() };
        let protected = of_type(libc::PT_GNU_RELRO).next().map_or(0..0, span);
        for header in of_type(libc::PT_LOAD) {
            let mut bytes = span(header);
            if header.p_flags & libc::PF_W == 0 {
                image.constant.push(bytes);
                continue;
            }
            let file_end = bytes.start + header.p_filesz as usize;
            if protected.start < bytes.end && bytes.start < protected.end {
                let end = protected.end.min(bytes.end);
                image.relocated = Some(bytes.start..end);
                bytes.start = end;
            }
            if !bytes.is_empty() {
                image.writable.push(Writable { bytes, file_end });
            }
        }
        image
    }
}
