//! Telling whether two PEs have their global variables in the same places.
//!
//! They do if they run one build, stripped or not, or if their symbol tables list the same
//! variables at the same addresses. A fingerprint has a hash for each, and one equal hash is
//! enough.

use crate::base::{hash, hash_words};
use crate::sys::elf::executable::{Image, executable_file};
use object::read::elf::{ElfFile64, Sym};
use object::{NativeEndian, Object, elf};
use std::ops::Range;

const IS_ISOLATED: u64 = 1;
const VARIABLES: u64 = u32::MAX as u64 - IS_ISOLATED;
const BUILD: u64 = u64::MAX << 32;

/// Hashes of an executable's build id and of its variables, where it has them.
pub fn read_executable(bytes: &[u8]) -> Option<(Option<u64>, Option<u64>)> {
    let file = ElfFile64::<NativeEndian>::parse(bytes).ok()?;
    let (table, endian) = (file.elf_symbol_table(), NativeEndian);
    let variables = table
        .iter()
        .filter(|symbol| symbol.st_type() == elf::STT_OBJECT && symbol.st_size(endian) != 0)
        .map(|symbol| {
            let name = hash(table.symbol_name(endian, symbol).unwrap_or_default());
            hash_words([name, symbol.st_value(endian), symbol.st_size(endian)])
        });
    // A sum, since their order in the table means nothing.
    Some((file.build_id().ok().flatten().map(hash), variables.reduce(u64::wrapping_add)))
}

pub fn of(image: &Image, is_isolated: bool) -> u64 {
    let bounds =
        |part: &Range<usize>| [part.start - image.bias, part.len()].map(|word| word as u64);
    let writable = image.writable.iter().map(|part| &part.bytes).chain(&image.relocated);
    let writable = hash_words(writable.flat_map(bounds));
    let constant = hash_words(image.constant.iter().flat_map(bounds));
    let (id, variables) =
        executable_file().and_then(|file| read_executable(&file)).unwrap_or_default();
    let build = hash_words([writable, constant].into_iter().chain(id.or(variables)));
    let variables = variables.map_or(build, |variables| hash_words([writable, variables]));
    build & BUILD | variables & VARIABLES | u64::from(is_isolated)
}

/// What keeps PEs with these fingerprints out of one job, and the remedy.
pub fn conflict(one: u64, other: u64) -> Option<&'static str> {
    let differs = |part| (one ^ other) & part != 0;
    if differs(IS_ISOLATED) {
        return Some("has another RUSHMEM_CONDUIT; give every PE the same");
    }
    (differs(BUILD) && differs(VARIABLES))
        .then_some("has other global variables; run the same executable on every PE")
}
