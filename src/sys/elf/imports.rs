//! What the executable and each shared library in this process was linked against.

use super::loaded;
use object::NativeEndian;
use object::elf::FileHeader64;
use object::read::elf::NoteIterator;
use std::ffi::{CStr, CString, c_char};
use std::slice;

#[derive(Default)]
pub struct Object {
    pub name: String,
    pub soname: Option<String>,
    pub needed: Vec<String>,
    pub imports: Vec<String>,
    /// Whether it defines a function whose name is among those that are wanted.
    pub exports_a_function: bool,
    pub contains_this_code: bool,
    /// Whether it was linked against a rushmem later than 0.1, which had no symbol versions.
    pub needs_our_symbol_version: bool,
    pub inlined: Vec<Inlined>,
}

/// A routine that `shmem.h` put inline, from the note that it left: see `inline_paths.h`.
pub struct Inlined {
    name: CString,
    /// What the linker and the loader made of that name in this object.
    address: usize,
}

impl Inlined {
    /// Whether the object's calls go somewhere that the loader's tables do not show, as they do
    /// under the linker's `--wrap`.
    pub fn is_redirected(&self) -> bool {
        // SAFETY: the name is a C string.
        unsafe { libc::dlsym(libc::RTLD_DEFAULT, self.name.as_ptr()) as usize != self.address }
    }
}

/// Starts the name of each version in `exports.map`.
pub const SYMBOL_VERSION_PREFIX: &str = "RUSHMEM_";

/// Every object, with those of its imports that are `wanted`.
pub fn loaded(wanted: fn(&str) -> bool) -> Vec<Object> {
    let mut all = Vec::new();
    loaded::each(|info, headers| {
        let bias = info.dlpi_addr as usize;
        let this_code = loaded as fn(_) -> _ as usize;
        // SAFETY: the loader's names are C strings, and it keeps objects mapped during this call.
        let name = unsafe { text(info.dlpi_name) };
        let mut object = Object {
            name: if name.is_empty() { "the executable".into() } else { name.into() },
            contains_this_code: loaded::holds(info, headers, this_code),
            ..Object::default()
        };
        if let Some(dynamic) = headers.iter().find(|header| header.p_type == libc::PT_DYNAMIC) {
            // SAFETY: the object stays mapped during this call, and this is its dynamic section.
            unsafe { read_dynamic(bias, dynamic, wanted, &mut object) };
        }
        for notes in headers.iter().filter(|header| header.p_type == libc::PT_NOTE) {
            if loaded::holds(info, headers, bias + notes.p_vaddr as usize) {
                // SAFETY: the object stays mapped during this call, and the notes lie in a segment
                // of it.
                unsafe { read_notes(bias, notes, &mut object.inlined) };
            }
        }
        all.push(object);
        true
    });
    all
}

/// # Safety
/// `start` must be a C string that outlives the result.
unsafe fn text<'a>(start: *const c_char) -> &'a str {
    // SAFETY: `start` is a C string that outlives the result.
    unsafe { CStr::from_ptr(start) }.to_str().unwrap_or("?")
}

/// # Safety
/// `header` must describe notes in the memory of an object that is loaded at `bias`.
unsafe fn read_notes(bias: usize, header: &libc::Elf64_Phdr, inlined: &mut Vec<Inlined>) {
    let start = (bias + header.p_vaddr as usize) as *const u8;
    // SAFETY: the header describes mapped memory, and nothing writes to notes.
    let bytes = unsafe { slice::from_raw_parts(start, header.p_memsz as usize) };
    let notes = NoteIterator::<FileHeader64<_>>::new(NativeEndian, header.p_align, bytes);
    for note in notes.into_iter().flatten().flatten().filter(|note| note.name() == b"rushmem") {
        if let Some((distance, name)) = note.desc().split_first_chunk()
            && let Ok(name) = CStr::from_bytes_until_nul(name)
        {
            let word = distance.as_ptr().wrapping_offset(i32::from_ne_bytes(*distance) as isize);
            // SAFETY: our header made the note, which leads to an aligned word of this object.
            inlined.push(Inlined { name: name.into(), address: unsafe { *word.cast() } });
        }
    }
}

/// Where the names of the symbol versions that an object needs lie in its string table.
///
/// # Safety
/// `table` must be a loaded object's table of needed versions.
unsafe fn needed_versions(table: *const u32) -> impl Iterator<Item = usize> {
    // SAFETY: every entry, for a file or for one of its versions, has four words. The last is the
    // distance to the next entry of its kind, or 0.
    let word = |entry: *const u32, index| unsafe { *entry.add(index) as usize };
    let chain = move |first| {
        std::iter::successors(Some(first), move |&entry: &*const u32| {
            (word(entry, 3) != 0).then(|| entry.wrapping_byte_add(word(entry, 3)))
        })
    };
    let versions = chain(table).flat_map(move |file| chain(file.wrapping_byte_add(word(file, 2))));
    versions.map(move |version| word(version, 2))
}

const DT_NEEDED: usize = 1;
const DT_PLTRELSZ: usize = 2;
const DT_HASH: usize = 4;
const DT_STRTAB: usize = 5;
const DT_SYMTAB: usize = 6;
const DT_RELA: usize = 7;
const DT_RELASZ: usize = 8;
const DT_SONAME: usize = 14;
const DT_JMPREL: usize = 23;
const DT_GNU_HASH: usize = 0x6fff_fef5;
const DT_RELACOUNT: usize = 0x6fff_fff9;
const DT_VERNEED: usize = 0x6fff_fffe;
const STT_OBJECT: u8 = 1;
const STT_FUNC: u8 = 2;

/// The length of a symbol table, which ends where the last chain of its hash table does.
///
/// # Safety
/// `table` must be a loaded object's GNU hash table.
unsafe fn count_symbols(table: *const u32) -> usize {
    // SAFETY: the header gives each part's length, and every chain ends in an odd word.
    unsafe {
        let [buckets, first, filter_words] = [0, 1, 2].map(|at| *table.add(at) as usize);
        let buckets = slice::from_raw_parts(table.add(4 + 2 * filter_words), buckets);
        let chains = buckets.as_ptr_range().end;
        let last_chain =
            buckets.iter().max().map(|&first| first as usize).filter(|&first| first != 0);
        let last =
            last_chain.and_then(|start| (start..).find(|at| *chains.add(at - first) & 1 != 0));
        last.map_or(0, |last| last + 1)
    }
}

/// # Safety
/// `header` must describe the dynamic section of an object that is loaded at `bias`.
unsafe fn read_dynamic(
    bias: usize,
    header: &libc::Elf64_Phdr,
    wanted: fn(&str) -> bool,
    object: &mut Object,
) {
    let start = (bias + header.p_vaddr as usize) as *const [usize; 2];
    // SAFETY: the header describes mapped memory, which holds entries of two words.
    let entries = unsafe { slice::from_raw_parts(start, header.p_memsz as usize / 16) };
    let values = |tag| {
        let live = entries.iter().take_while(|entry| entry[0] != 0);
        live.filter(move |entry| entry[0] == tag).map(|entry| entry[1])
    };
    let number = |tag| values(tag).next().unwrap_or(0);
    // glibc adds the bias in place, except where the section is read-only.
    let address =
        |tag| values(tag).next().map(|value| if value < bias { value + bias } else { value });
    let (Some(strings), Some(symbols)) = (address(DT_STRTAB), address(DT_SYMTAB)) else { return };
    // SAFETY: every offset comes from this object's own tables.
    let string = |offset: usize| unsafe { text((strings + offset) as *const c_char) };
    object.soname = values(DT_SONAME).next().map(|offset| string(offset).into());
    object.needed = values(DT_NEEDED).map(|offset| string(offset).into()).collect();
    object.needs_our_symbol_version = address(DT_VERNEED).is_some_and(|table| {
        // SAFETY: the dynamic section leads to the table.
        let mut versions = unsafe { needed_versions(table as *const u32) };
        versions.any(|offset| string(offset).starts_with(SYMBOL_VERSION_PREFIX))
    });

    // SAFETY: either hash table gives the length of the symbol table.
    let all = unsafe {
        let count = address(DT_GNU_HASH).map(|table| count_symbols(table as *const u32));
        let count = count.or(address(DT_HASH).map(|table| *(table as *const u32).add(1) as usize));
        slice::from_raw_parts(symbols as *const libc::Elf64_Sym, count.unwrap_or(0))
    };
    let mut functions =
        all.iter().filter(|symbol| symbol.st_shndx != 0 && symbol.st_info & 0xf == STT_FUNC);
    // Reading the C library's thousands of names would only slow every start.
    object.exports_a_function = object.soname.as_deref() != Some("libc.so.6")
        && functions.any(|function| wanted(string(function.st_name as usize)));

    // Relocations name every import, where the symbol table has no stated length.
    for (table, bytes, nameless) in
        [(DT_RELA, DT_RELASZ, number(DT_RELACOUNT)), (DT_JMPREL, DT_PLTRELSZ, 0)]
    {
        let Some(table) = address(table) else { continue };
        // SAFETY: the table has that length, and each entry's index is in the symbol table.
        unsafe {
            let relocations = slice::from_raw_parts(table as *const [usize; 3], number(bytes) / 24);
            for [_, info, _] in relocations.iter().skip(nameless) {
                let symbol = &*(symbols as *const libc::Elf64_Sym).add(info >> 32);
                // A variable that the loader copies into the executable looks defined there.
                let is_import = symbol.st_shndx == 0 || symbol.st_info & 0xf == STT_OBJECT;
                if is_import && wanted(string(symbol.st_name as usize)) {
                    object.imports.push(string(symbol.st_name as usize).into());
                }
            }
        }
    }
}
