//! This process's mappings, as the kernel lists them. Nothing here allocates, so a fork handler
//! may use it.

use crate::sys::descriptor::Identity;
use std::ffi::c_int;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;

#[derive(Debug, PartialEq)]
pub struct Entry {
    pub pages: Range<usize>,
    pub protection: c_int,
    pub is_shared: bool,
    pub file_offset: usize,
    pub file: Identity,
}

/// Longer than the fields before a line's path.
const HEAD: usize = 128;

/// Visits, in order of address, each mapping that starts below `end`.
pub fn for_each_below(end: usize, mut visit: impl FnMut(Entry)) -> io::Result<()> {
    let mut list = File::open("/proc/thread-self/maps")?;
    let (mut block, mut head, mut head_len) = ([0; 1024], [0; HEAD], 0);
    loop {
        let len = list.read(&mut block)?;
        if len == 0 {
            return Ok(());
        }
        for &byte in &block[..len] {
            if byte == b'\n' {
                let entry = parse(&head[..head_len]).ok_or(io::ErrorKind::InvalidData)?;
                if entry.pages.start >= end {
                    return Ok(());
                }
                visit(entry);
                head_len = 0;
            } else if head_len < HEAD {
                head[head_len] = byte;
                head_len += 1;
            }
        }
    }
}

/// A line is `start-end permissions offset major:minor inode path`.
fn parse(line: &[u8]) -> Option<Entry> {
    let mut words = line.split(|&byte| byte == b' ').map(|word| str::from_utf8(word).ok());
    let mut word = || words.next().flatten();
    let hex = |digits| usize::from_str_radix(digits, 16).ok();
    let ((start, end), permissions) = (word()?.split_once('-')?, word()?);
    let (file_offset, (major, minor)) = (hex(word()?)?, word()?.split_once(':')?);
    let rights = [('r', libc::PROT_READ), ('w', libc::PROT_WRITE), ('x', libc::PROT_EXEC)];
    let granted = rights.into_iter().filter(|(letter, _)| permissions.contains(*letter));
    Some(Entry {
        pages: hex(start)?..hex(end)?,
        protection: granted.map(|(_, right)| right).sum(),
        is_shared: permissions.ends_with('s'),
        file_offset,
        file: [libc::makedev(hex(major)? as _, hex(minor)? as _), word()?.parse().ok()?],
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sys::descriptor::identity;
    use crate::sys::memory::{self, Mapping};

    #[test]
    fn a_mapped_file_is_listed_with_its_identity() {
        let (page, file) = (memory::page_size(), memory::create_file(c"a b\xff").unwrap());
        let mapping = Mapping::of_file(&file, 3 * page, 2 * page).unwrap();
        let mut last = None;
        for_each_below(mapping.start() + 1, |entry| last = Some(entry)).unwrap();
        let expected = Entry {
            pages: mapping.range().clone(),
            protection: memory::READ_WRITE,
            is_shared: true,
            file_offset: 3 * page,
            file: identity(&file.metadata().unwrap()),
        };
        assert_eq!(last, Some(expected));
    }
}
