//! Whose header a program was built with.
//!
//! Our header's comparison and signal codes are its own, so they need no judging. Open MPI and
//! Sandia give the same small numbers different meanings, and their headers leave no mark in an
//! object, so the link is the evidence there. A doubt is an error, never a guess.

use crate::base::settings::Abi;
use crate::sys::elf::imports::{Inlined, Object};

/// The two meanings of other headers' codes. rushmem 0.1 had Sandia's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    Sandia,
    OpenMpi,
}

impl Numbering {
    pub fn of(abi: Abi) -> Self {
        if abi == Abi::OpenMpi { Self::OpenMpi } else { Self::Sandia }
    }
}

const OPEN_MPI_HANDLES: [&str; 3] =
    ["oshmem_ctx_default", "oshmem_team_world", "oshmem_team_shared"];
const SANDIA_HANDLES: [&str; 3] = ["SHMEM_CTX_DEFAULT", "SHMEM_TEAM_WORLD", "SHMEM_TEAM_SHARED"];
/// What the inline routines read.
const INLINE_TABLE: &str = "rushmem_inline_v1";

/// Whether a symbol is one that an OpenSHMEM library would define.
pub fn is_api_name(name: &str) -> bool {
    const PREFIXES: [&str; 8] =
        ["shmem_", "shmemx_", "pshmem_", "pshmemx_", "SHMEM_", "SHMEMX_", "start_pes", "START_PES"];
    const OLD: [&str; 6] = ["_my_pe", "_num_pes", "shmalloc", "shfree", "shrealloc", "shmemalign"];
    PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || OLD.contains(&name)
        || OPEN_MPI_HANDLES.contains(&name)
}

/// Whether a symbol can say anything about the object that imports it.
pub fn is_evidence(name: &str) -> bool {
    is_api_name(name) || name == INLINE_TABLE
}

fn takes_a_code(name: &str) -> bool {
    let signals = name.contains("put") && name.contains("_signal");
    let compares = name.contains("wait_until") || name.contains("_test") && !name.ends_with("lock");
    name.starts_with("shmem") && (signals || compares)
}

fn is_fortran(name: &str) -> bool {
    name.ends_with('_') || ["SHMEM_INIT", "SHMEM_INIT_THREAD", "START_PES"].contains(&name)
}

fn library_abi(soname: &str) -> Option<Abi> {
    match soname.rsplit('/').next()?.split_once(".so")?.0 {
        "liboshmem" => Some(Abi::OpenMpi),
        "libsma" => Some(Abi::Sandia),
        "librushmem" => Some(Abi::Native),
        _ => None,
    }
}

/// An object that is not itself an OpenSHMEM library.
fn callers(objects: &[Object]) -> impl Iterator<Item = &Object> {
    objects.iter().filter(|object| object.soname.as_deref().and_then(library_abi).is_none())
}

/// The header of any foreign codes in an object. The variables are evidence of the header itself,
/// so they outrank the link line, where another library may even stand before ours.
fn abi_of(object: &Object) -> Option<Abi> {
    let imports = |names: &[&str]| object.imports.iter().any(|name| names.contains(&&**name));
    if imports(&OPEN_MPI_HANDLES) {
        return Some(Abi::OpenMpi);
    }
    if imports(&SANDIA_HANDLES) {
        return Some(Abi::Sandia);
    }
    // Only 0.1's header has inline routines that leave no note.
    if imports(&[INLINE_TABLE]) && object.inlined.is_empty() {
        return Some(Abi::Native);
    }
    // Linking against this library says nothing: any shmem.h may have come first on the path.
    if object.needs_our_symbol_version {
        return None;
    }
    let linked = || object.needed.iter().filter_map(|name| library_abi(name));
    linked().next().filter(|&first| linked().all(|abi| abi == first))
}

/// The API names that a program's own objects import.
pub fn imports(objects: &[Object]) -> impl Iterator<Item = &str> {
    callers(objects).flat_map(|object| &object.imports).map(String::as_str)
}

/// Whether some code may replace our routines. Where the library is linked statically, no table is
/// left that would tell.
pub fn may_have_a_tool(objects: &[Object]) -> bool {
    imports(objects).any(|name| name.starts_with("pshmem"))
        || callers(objects).any(|object| object.exports_a_function || object.contains_this_code)
        || callers(objects).flat_map(|object| &object.inlined).any(Inlined::is_redirected)
}

pub fn refuse_fortran(objects: &[Object]) -> Result<(), String> {
    let built_for_another = |object: &&Object| abi_of(object).is_some_and(|abi| abi != Abi::Native);
    for object in callers(objects).filter(built_for_another) {
        if let Some(name) = object.imports.iter().find(|name| is_fortran(name)) {
            return Err(format!(
                "{} calls {name}, from the Fortran interface, which left the standard in 1.5 and \
                 is not in rushmem; run it with its own library",
                object.name
            ));
        }
    }
    Ok(())
}

fn uses_codes(object: &Object) -> bool {
    object.imports.iter().any(|name| takes_a_code(name))
}

/// The ABI that a program's objects show, if any do. The executable is the first of `objects`.
pub fn shown_abi(objects: &[Object]) -> Result<Option<Abi>, String> {
    // A profiling tool passes its callers' codes through, whatever it was built with.
    let is_tool = |object: &Object| {
        let forwards = object.imports.iter().any(|name| name.starts_with("pshmem"));
        forwards && !uses_codes(object) && !std::ptr::eq(object, &objects[0])
    };
    let calling = |tools: bool| {
        let wanted = callers(objects).filter(move |object| is_tool(object) == tools);
        wanted.filter(|object| !object.imports.is_empty() || object.contains_this_code)
    };
    let with_abi = |tools| calling(tools).filter_map(|object| Some((object, abi_of(object)?)));
    if let Some((first, abi)) = with_abi(false).next() {
        return match with_abi(false).find(|(_, other)| Numbering::of(*other) != Numbering::of(abi))
        {
            None => Ok(Some(abi)),
            Some((second, other)) => Err(format!(
                "{} was built for {abi} but {} for {other}, whose codes differ; build both with \
                 one header, or set RUSHMEM_ABI if only one of them waits and signals",
                first.name, second.name
            )),
        };
    }
    if calling(false).any(|object| {
        uses_codes(object) || object.needs_our_symbol_version || object.contains_this_code
    }) {
        return Ok(None);
    }
    // What is left calls through `dlsym`, with the codes of the library that it asked for.
    let loaded = objects.iter().filter_map(|object| library_abi(object.soname.as_deref()?));
    Ok(loaded.filter(|&abi| abi != Abi::Native).chain(with_abi(true).map(|(_, abi)| abi)).next())
}

/// How to read a code that is not one of our header's, where no object shows an ABI.
pub fn unshown_numbering(objects: &[Object]) -> Result<Numbering, String> {
    match callers(objects).find(|object| uses_codes(object) || object.contains_this_code) {
        // It came through `dlsym`, from a program that has the numbers written into it.
        None => Ok(Numbering::Sandia),
        Some(object) => Err(format!(
            "nothing shows whose shmem.h {} was compiled with; compile it again with rushmem's \
             include folder ahead of MPI's, or set RUSHMEM_ABI to openmpi, to sandia, or to native \
             for rushmem 0.1",
            object.name
        )),
    }
}

/// The ABI of a program that is not running, so that the codes which it passes are unknown.
pub fn identify(objects: &[Object]) -> Result<Abi, String> {
    match shown_abi(objects)? {
        Some(abi) => Ok(abi),
        None if callers(objects).any(|object| object.needs_our_symbol_version) => Ok(Abi::Native),
        None => unshown_numbering(objects).map(|_| Abi::Native),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn object(needed: &[&str], imports: &[&str]) -> Object {
        let owned = |names: &[&str]| names.iter().map(ToString::to_string).collect();
        Object { needed: owned(needed), imports: owned(imports), ..Object::default() }
    }

    const WAIT: &[&str] = &["shmem_long_wait_until"];

    #[test]
    fn the_caller_may_be_an_extension_of_an_interpreter() {
        let objects = [object(&["libc.so.6"], &[]), object(&["liboshmem.so.40"], WAIT)];
        assert_eq!(identify(&objects), Ok(Abi::OpenMpi));
    }

    #[test]
    fn two_numberings_are_refused_but_two_headers_with_one_are_not() {
        let with = |other| identify(&[object(&["libsma.so.0"], WAIT), object(&[other], WAIT)]);
        assert!(with("liboshmem.so.40").is_err());
        assert_eq!(with("librushmem.so.0"), Ok(Abi::Sandia));
    }

    #[test]
    fn a_link_against_this_version_shows_no_header_but_one_against_the_first_does() {
        let first = |imports: &[&str]| object(&["librushmem.so.0"], imports);
        let current =
            |imports: &[&str]| Object { needs_our_symbol_version: true, ..first(imports) };
        assert_eq!(shown_abi(&[first(WAIT)]), Ok(Some(Abi::Native)));
        assert_eq!(shown_abi(&[current(WAIT)]), Ok(None));
        assert!(unshown_numbering(&[current(WAIT)]).is_err());
        assert_eq!(shown_abi(&[current(&[WAIT[0], INLINE_TABLE])]), Ok(Some(Abi::Native)));
        let mixed = [current(WAIT), object(&["liboshmem.so.40"], WAIT)];
        assert_eq!(shown_abi(&mixed), Ok(Some(Abi::OpenMpi)));
    }

    #[test]
    fn a_profiling_tool_has_no_say() {
        let tool = object(&["librushmem.so.0"], &["pshmem_long_wait_until", "shmem_my_pe"]);
        assert_eq!(identify(&[object(&["liboshmem.so.40"], WAIT), tool]), Ok(Abi::OpenMpi));
    }

    #[test]
    fn a_caller_linked_against_none_or_two_needs_other_evidence() {
        assert!(identify(&[object(&[], WAIT)]).is_err());
        assert!(identify(&[object(&["librushmem.so.0", "liboshmem.so.40"], WAIT)]).is_err());
        assert_eq!(identify(&[object(&[], &[WAIT[0], "oshmem_ctx_default"])]), Ok(Abi::OpenMpi));
        assert_eq!(identify(&[object(&[], &["shmem_test_lock"])]), Ok(Abi::Native));
    }
}
