//! Reads from files what the library reads from memory: who was linked against what.

use object::read::elf::{Dyn, ElfFile64};
use object::{Endianness, Object as _, ObjectSymbol, SymbolKind, elf};
use rushmem::abi::vendor;
use rushmem::sys::linkage::Object;
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn parse(name: String, bytes: &[u8]) -> object::Result<Object> {
    let file = ElfFile64::<Endianness>::parse(bytes)?;
    let (endian, sections) = (file.endian(), file.elf_section_table());
    let mut object = Object { name, ..Object::default() };
    if let Some((entries, strings)) = sections.dynamic(endian, bytes)? {
        let strings = sections.strings(endian, bytes, strings)?;
        for entry in entries {
            let text =
                || entry.string(endian, strings).map(|it| String::from_utf8_lossy(it).into());
            match entry.tag(endian) {
                elf::DT_NEEDED => object.needed.push(text()?),
                elf::DT_SONAME => object.soname = Some(text()?),
                _ => {}
            }
        }
    }
    // A variable that the loader copies into the executable looks defined there.
    let imports =
        file.dynamic_symbols().filter(|it| it.is_undefined() || it.kind() == SymbolKind::Data);
    let names = imports.filter_map(|symbol| symbol.name().ok());
    object.imports = names.filter(|name| vendor::is_api_name(name)).map(Into::into).collect();
    Ok(object)
}

fn read(path: &Path) -> Result<Object, String> {
    let name = path.display().to_string();
    let bytes = fs::read(path).map_err(|error| format!("cannot read {name}: {error}"))?;
    parse(name.clone(), &bytes)
        .map_err(|_| format!("{name} is not a 64-bit ELF program or library; is it a script?"))
}

/// The program, then the libraries that it would load once `prepare` has set its environment.
pub fn with_libraries(
    program: &Path,
    prepare: fn(&mut Command) -> Result<(), String>,
) -> Result<Vec<Object>, String> {
    let mut objects = vec![read(program)?];
    let mut ldd = Command::new("ldd");
    prepare(&mut ldd)?;
    let listing = ldd.arg(program).output().map_err(|error| format!("cannot run ldd: {error}"))?;
    for line in String::from_utf8_lossy(&listing.stdout).lines() {
        let found = line.split_once(" => ").map_or(line.trim(), |(_, found)| found);
        if let Some((path, _)) = found.rsplit_once(" (").filter(|(path, _)| path.contains('/')) {
            objects.push(read(Path::new(path))?);
        }
    }
    Ok(objects)
}

/// With a stand-in, the loader would stop a Fortran program before the library could say why.
pub fn refuse_unloadable(program: &Path) -> Result<(), String> {
    // A script has nothing to check.
    read(program).map_or(Ok(()), |object| vendor::refuse_fortran(&[object]))
}
