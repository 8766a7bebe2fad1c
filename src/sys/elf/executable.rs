//! The executable: where it lies in memory, and its file.

use super::loaded;
use memmap2::Mmap;
use std::fs::File;
use std::ops::Range;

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
}

impl Image {
    pub fn of_executable() -> Self {
        Self::with_headers(Self::from_headers)
    }

    /// Whether libc is inside the executable.
    pub fn is_static() -> bool {
        Self::with_headers(|_, headers| {
            headers.iter().all(|header| header.p_type != libc::PT_INTERP)
        })
    }

    fn with_headers<T>(read: impl Fn(usize, &[libc::Elf64_Phdr]) -> T) -> T {
        let mut result = None;
        loaded::each(|info, headers| {
            result = Some(read(info.dlpi_addr as usize, headers));
            false
        });
        result.expect("the first object is the executable")
    }

    fn from_headers(bias: usize, headers: &[libc::Elf64_Phdr]) -> Self {
        let of_type = |kind| headers.iter().filter(move |header| header.p_type == kind);
        let span = |header: &libc::Elf64_Phdr| {
            let start = bias + header.p_vaddr as usize;
            start..start + header.p_memsz as usize
        };
        let mut image = Self { bias, ..Self::default() };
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

/// The executable's file, if that can be opened.
pub fn executable_file() -> Option<Mmap> {
    let file = loaded::EXECUTABLE_LINKS.into_iter().find_map(|link| File::open(link).ok())?;
    // SAFETY: the kernel lets nobody write a file that is being run.
    unsafe { Mmap::map(&file) }.ok()
}
