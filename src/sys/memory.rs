//! Nameless shared memory and address space.

use super::{checked, limits, pages};
use rustix::fs::{MemfdFlags, SeekFrom, memfd_create, seek};
use std::ffi::CStr;
use std::ffi::c_int;
use std::fs::{File, Permissions};
use std::io;
use std::ops::Range;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::fs::PermissionsExt;

pub const READ_WRITE: c_int = libc::PROT_READ | libc::PROT_WRITE;
const PRIVATE: c_int = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;

pub use rustix::param::page_size;

/// The smallest run of whole pages that covers `range`.
pub fn pages_around(range: &Range<usize>) -> Range<usize> {
    let page = page_size();
    range.start / page * page..range.end.next_multiple_of(page)
}

/// A sparse file in memory, which goes when its last user does. Only `/proc` shows its label.
pub fn create_file(label: &CStr) -> io::Result<File> {
    // The copy keeps the file from taking the number of a closed standard stream.
    let file = File::from(memfd_create(label, MemfdFlags::CLOEXEC)?).try_clone()?;
    file.set_permissions(Permissions::from_mode(0o600))?;
    Ok(file)
}

/// Takes over an inherited descriptor, if it is still the file with that inode number.
pub fn adopt_file(fd: c_int, inode: u64) -> Option<io::Result<File>> {
    // SAFETY: `stat` is plain data. The inode shows that the descriptor is the one left for us.
    unsafe {
        let mut status: libc::stat = std::mem::zeroed();
        let is_ours = libc::fstat(fd, &mut status) == 0 && status.st_ino == inode;
        // Only the copy is closed on `exec`.
        is_ours.then(|| File::from_raw_fd(fd).try_clone())
    }
}

/// Sets a file's length, with an error instead of the signal that `ulimit -f` would raise.
pub fn resize(file: &File, len: usize) -> io::Result<()> {
    if len > limits::file_size() {
        return Err(io::Error::other(format!(
            "{len} bytes are over the limit of `ulimit -f`; raise that"
        )));
    }
    file.set_len(len as u64)
}

/// The first offset at or after `from` that a file really stores.
pub fn next_data(file: &File, from: usize) -> Option<usize> {
    seek(file, SeekFrom::Data(from as u64)).ok().map(|offset| offset as usize)
}

/// The run of stored bytes that starts there.
pub fn next_stored(file: &File, from: usize) -> Option<Range<usize>> {
    let start = next_data(file, from)?;
    Some(start..seek(file, SeekFrom::Hole(start as u64)).ok()? as usize)
}

/// # Safety
/// With `MAP_FIXED`, whatever is mapped at the address must be the caller's to replace.
unsafe fn mmap(
    address: usize,
    len: usize,
    protection: c_int,
    flags: c_int,
    file: Option<(&File, usize)>,
) -> io::Result<usize> {
    let (fd, offset) = file.map_or((-1, 0), |(file, offset)| (file.as_raw_fd(), offset));
    // SAFETY: only `MAP_FIXED` replaces memory, and then the caller owns what is there.
    let mapped = unsafe { libc::mmap(address as _, len, protection, flags, fd, offset as _) };
    checked(mapped as isize).map(|address| address as usize)
}

/// Maps part of a file, shared, in place of `pages`.
///
/// # Safety
/// Whoever uses the pages must expect the file's bytes there from now on.
pub unsafe fn map_over(pages: &Range<usize>, file: &File, offset: usize) -> io::Result<()> {
    let flags = libc::MAP_SHARED | libc::MAP_FIXED;
    // SAFETY: whoever uses the pages expects the file's bytes there from now on.
    unsafe { mmap(pages.start, pages.len(), READ_WRITE, flags, Some((file, offset))) }.map(drop)
}

/// # Safety
/// Nothing may make an access to the pages that the new protection forbids.
pub unsafe fn protect(pages: &Range<usize>, protection: c_int) -> io::Result<()> {
    // SAFETY: nothing makes an access that the new protection forbids.
    checked(unsafe { libc::mprotect(pages.start as _, pages.len(), protection) }).map(drop)
}

/// Moves `pages` to `address` in one step, leaving nothing mapped where they were.
///
/// # Safety
/// Nothing may use `pages` afterwards, and whoever uses the pages at `address` must expect these
/// bytes there.
pub unsafe fn move_pages(pages: &Range<usize>, address: usize) -> io::Result<()> {
    let (len, flags) = (pages.len(), libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED);
    // Not through libc, where UCX puts a hook that drops the last argument.
    // SAFETY: the source is not used again, and the target's users expect its bytes.
    checked(unsafe { libc::syscall(libc::SYS_mremap, pages.start, len, len, flags, address) })
        .map(drop)
}

/// Address space, given back on drop.
pub struct Mapping(Range<usize>);

impl Mapping {
    /// Inaccessible address space, at `hint` if that is free.
    pub fn reserve(hint: usize, len: usize) -> io::Result<Self> {
        // SAFETY: without `MAP_FIXED` the kernel replaces nothing.
        unsafe { mmap(hint, len, libc::PROT_NONE, PRIVATE, None) }.map(|at| Self(at..at + len))
    }

    /// Zeroed memory that costs nothing until it is written.
    pub fn zeroed(len: usize) -> io::Result<Self> {
        // SAFETY: the kernel picks a free address.
        unsafe { mmap(0, len, READ_WRITE, PRIVATE, None) }.map(|at| Self(at..at + len))
    }

    /// Part of a file, shared.
    pub fn of_file(file: &File, offset: usize, len: usize) -> io::Result<Self> {
        // SAFETY: the kernel picks a free address.
        let start = unsafe { mmap(0, len, READ_WRITE, libc::MAP_SHARED, Some((file, offset))) }?;
        Ok(Self(start..start + len))
    }

    /// The same, for a part so large and sparse that a core dump must leave it out.
    pub fn of_sparse_file(file: &File, offset: usize, len: usize) -> io::Result<Self> {
        let mapping = Self::of_file(file, offset, len)?;
        pages::include_in_core_dumps(&mapping.0, false);
        Ok(mapping)
    }

    /// Part of a file, shared, and inaccessible until `permit` is called. See `fill`.
    pub fn reserve_file(file: &File, offset: usize, len: usize) -> io::Result<Self> {
        let mapping = Self::reserve(0, len)?;
        mapping.fill(&mapping.0, file, offset)?;
        Ok(mapping)
    }

    pub fn start(&self) -> usize {
        self.0.start
    }

    pub fn range(&self) -> &Range<usize> {
        &self.0
    }

    /// Maps a file over `pages`, which lie inside. They start inaccessible and out of core dumps,
    /// since `mlockall`, a dump and Valgrind's leak check would each allocate every page.
    pub fn fill(&self, pages: &Range<usize>, file: &File, offset: usize) -> io::Result<()> {
        assert!(self.0.start <= pages.start && pages.end <= self.0.end);
        let flags = libc::MAP_SHARED | libc::MAP_FIXED;
        // SAFETY: the pages are this mapping's own.
        unsafe { mmap(pages.start, pages.len(), libc::PROT_NONE, flags, Some((file, offset))) }?;
        pages::include_in_core_dumps(pages, false);
        Ok(())
    }

    /// Lets `pages`, which lie inside, be read and written.
    pub fn permit(&self, pages: &Range<usize>) -> io::Result<()> {
        assert!(self.0.start <= pages.start && pages.end <= self.0.end);
        // SAFETY: the pages are this mapping's own, and no access is taken away.
        unsafe { protect(pages, READ_WRITE) }
    }

    /// Makes `pages`, which lie inside, inaccessible. They keep their contents.
    ///
    /// # Safety
    /// Nothing may use them until they are permitted again.
    pub unsafe fn forbid(&self, pages: &Range<usize>) -> io::Result<()> {
        assert!(self.0.start <= pages.start && pages.end <= self.0.end);
        // SAFETY: the pages are this mapping's own, and the caller says that they are unused.
        unsafe { protect(pages, libc::PROT_NONE) }
    }

    /// Makes the space inaccessible again.
    ///
    /// # Safety
    /// Nothing may use the memory until it is filled.
    pub unsafe fn empty(&self) -> io::Result<()> {
        // SAFETY: the range is this mapping's own.
        unsafe {
            mmap(self.0.start, self.0.len(), libc::PROT_NONE, PRIVATE | libc::MAP_FIXED, None)
        }
        .map(drop)
    }

    /// Moves these pages to `address` in one step.
    ///
    /// # Safety
    /// Whoever uses the pages there must expect these bytes.
    pub unsafe fn move_over(self, address: usize) -> io::Result<()> {
        // SAFETY: the source is this mapping's own, and the target's users expect its bytes.
        unsafe { move_pages(&self.0, address) }?;
        std::mem::forget(self);
        Ok(())
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // Not through libc, where UCX's hook takes a lock that a forked child may find held.
        // SAFETY: the range is this mapping's own.
        unsafe { libc::syscall(libc::SYS_munmap, self.0.start, self.0.len()) };
    }
}

/// Whether `ulimit -l`, or a privilege, allows this much to be pinned. Touches no page.
pub fn may_lock(bytes: usize) -> bool {
    // SAFETY: the range is the probe's own, and unmapping it unlocks it.
    Mapping::zeroed(bytes).is_ok_and(
        |probe| unsafe { libc::mlock2(probe.start() as _, bytes, libc::MLOCK_ONFAULT) } == 0,
    )
}
