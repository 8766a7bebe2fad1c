//! Reads from files what the library reads from memory: who was linked against what.

use crate::abi::vendor;
use crate::mpi;
use crate::sys::elf::imports::{Object, SYMBOL_VERSION_PREFIX};
use memmap2::Mmap;
use object::read::elf::{Dyn, ElfFile64};
use object::{Endianness, Object as _, ObjectSymbol, SymbolKind, elf};
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;

/// Keeps the imports that are OpenSHMEM's or MPI's.
pub fn parse(name: String, bytes: &[u8]) -> object::Result<Object> {
    let file = ElfFile64::<Endianness>::parse(bytes)?;
    let (endian, sections) = (file.endian(), file.elf_section_table());
    let mut object = Object { name, ..Object::default() };
    if let Some((entries, strings)) = sections.dynamic(endian, bytes)? {
        let strings = sections.strings(endian, bytes, strings)?;
        for entry in entries {
            let text =
                || entry.string(endian, strings).map(|bytes| String::from_utf8_lossy(bytes).into());
            match entry.tag(endian) {
                elf::DT_NEEDED => object.needed.push(text()?),
                elf::DT_SONAME => object.soname = Some(text()?),
                _ => {}
            }
        }
    }
    if let Some((mut files, strings)) = sections.gnu_verneed(endian, bytes)? {
        let strings = sections.strings(endian, bytes, strings)?;
        while let Some((_, mut versions)) = files.next()? {
            while let Some(version) = versions.next()? {
                let name = version.name(endian, strings)?;
                object.needs_our_symbol_version |=
                    name.starts_with(SYMBOL_VERSION_PREFIX.as_bytes());
            }
        }
    }
    // A variable that the loader copies into the executable looks defined there.
    let imports = file
        .dynamic_symbols()
        .filter(|symbol| symbol.is_undefined() || symbol.kind() == SymbolKind::Data);
    let names = imports.filter_map(|symbol| symbol.name().ok());
    let is_wanted = |name: &&str| vendor::is_api_name(name) || mpi::is_api_name(name);
    object.imports = names.filter(is_wanted).map(Into::into).collect();
    Ok(object)
}

fn map(path: &Path) -> io::Result<Mmap> {
    // SAFETY: the bytes are only parsed, with every offset checked, and the loader is about to
    // trust them not to change in just the same way.
    unsafe { Mmap::map(&File::open(path)?) }
}

/// Whether a program names folders in which to look for its libraries.
pub fn has_run_path(path: &Path) -> bool {
    let look = |bytes: &[u8]| {
        let file = ElfFile64::<Endianness>::parse(bytes).ok()?;
        let (entries, _) = file.elf_section_table().dynamic(file.endian(), bytes).ok()??;
        Some(
            entries
                .iter()
                .any(|entry| matches!(entry.tag(file.endian()), elf::DT_RPATH | elf::DT_RUNPATH)),
        )
    };
    map(path).is_ok_and(|bytes| look(&bytes) == Some(true))
}

pub fn read(path: &Path) -> Result<Object, String> {
    let name = path.display().to_string();
    let bytes = map(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    parse(name.clone(), &bytes)
        .map_err(|_| format!("{name} is not a 64-bit ELF program or library; is it a script?"))
}

/// The libraries that a program would load, given an `ldd` command that has its environment.
pub fn libraries(program: &Path, mut ldd: Command) -> Result<Vec<Object>, String> {
    let listing = ldd.arg(program).output().map_err(|error| format!("cannot run ldd: {error}"))?;
    let listing = String::from_utf8_lossy(&listing.stdout);
    let found =
        listing.lines().map(|line| line.split_once(" => ").map_or(line.trim(), |parts| parts.1));
    let paths = found.filter_map(|found| Some(found.rsplit_once(" (")?.0));
    paths.filter(|path| path.contains('/')).map(|path| read(path.as_ref())).collect()
}

/// Leaves the objects as `abi::vendor` expects them.
pub fn keep_openshmem_imports(objects: &mut [Object]) {
    for object in objects {
        object.imports.retain(|name| vendor::is_api_name(name));
    }
}
