//! What the executable and each shared library in this process was linked against.

use super::objects;
use std::ffi::{CStr, c_char};
use std::slice;

#[derive(Default)]
pub struct Object {
    pub name: String,
    pub soname: Option<String>,
    pub needed: Vec<String>,
    pub imports: Vec<String>,
    /// One of those that are wanted.
    pub exports_a_function: bool,
    pub contains_this_code: bool,
}

/// Every object, with those of its imports that are `wanted`.
pub fn loaded(wanted: fn(&str) -> bool) -> Vec<Object> {
    let mut all = Vec::new();
    objects::each(|info, headers| {
        let bias = info.dlpi_addr as usize;
        let this_code = loaded as fn(_) -> _ as usize;
        // SAFETY: the loader's names are C strings, and it keeps objects mapped during this call.
        let name = unsafe { text(info.dlpi_name) };
        let mut object = Object {
            name: if name.is_empty() { "the executable".into() } else { name.into() },
            contains_this_code: objects::holds(info, headers, this_code),
            ..Object::default()
        };
        if let Some(dynamic) = headers.iter().find(|header| header.p_type == libc::PT_DYNAMIC) {
            // SAFETY: as above; the loader has already acted on the same section.
            unsafe { read_dynamic(bias, dynamic, wanted, &mut object) };
        }
        all.push(object);
        true
    });
    all
}

/// # Safety
/// `start` must be a C string that outlives the result.
unsafe fn text<'a>(start: *const c_char) -> &'a str {
    // SAFETY: passed on to the caller.
    unsafe { CStr::from_ptr(start) }.to_str().unwrap_or("?")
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
        let last_chain = buckets.iter().max().map(|&it| it as usize).filter(|&it| it != 0);
        let last = last_chain.and_then(|it| (it..).find(|at| *chains.add(at - first) & 1 != 0));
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
    // SAFETY: passed on to the caller.
    let entries = unsafe { slice::from_raw_parts(start, header.p_memsz as usize / 16) };
    let values = |tag| {
        let live = entries.iter().take_while(|entry| entry[0] != 0);
        live.filter(move |entry| entry[0] == tag).map(|entry| entry[1])
    };
    let number = |tag| values(tag).next().unwrap_or(0);
    // glibc adds the bias in place, except where the section is read-only.
    let address = |tag| values(tag).next().map(|it| if it < bias { it + bias } else { it });
    let (Some(strings), Some(symbols)) = (address(DT_STRTAB), address(DT_SYMTAB)) else { return };
    // SAFETY: every offset comes from this object's own tables.
    let string = |offset: usize| unsafe { text((strings + offset) as *const c_char) };
    object.soname = values(DT_SONAME).next().map(|offset| string(offset).into());
    object.needed = values(DT_NEEDED).map(|offset| string(offset).into()).collect();

    // SAFETY: either hash table gives the length of the symbol table.
    let all = unsafe {
        let count = address(DT_GNU_HASH).map(|table| count_symbols(table as *const u32));
        let count = count.or(address(DT_HASH).map(|table| *(table as *const u32).add(1) as usize));
        slice::from_raw_parts(symbols as *const libc::Elf64_Sym, count.unwrap_or(0))
    };
    let mut functions = all.iter().filter(|it| it.st_shndx != 0 && it.st_info & 0xf == STT_FUNC);
    // Reading the C library's thousands of names would only slow every start.
    object.exports_a_function = object.soname.as_deref() != Some("libc.so.6")
        && functions.any(|it| wanted(string(it.st_name as usize)));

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
