//! Whose header a program was built with, judged from what its objects were linked against.
//!
//! The libraries give the same codes different meanings, so a doubt is an error, never a guess.

use crate::sys::linkage::Object;
use crate::sys::settings::Abi;

/// The two meanings of comparison and signal codes. Ours are Sandia's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    Sandia,
    OpenMpi,
}

impl Numbering {
    #[inline]
    pub fn of(abi: Abi) -> Self {
        if abi == Abi::OpenMpi { Self::OpenMpi } else { Self::Sandia }
    }
}

/// Whether a symbol is one that an OpenSHMEM library would define.
pub fn is_api_name(name: &str) -> bool {
    const PREFIXES: [&str; 9] = [
        "shmem_",
        "shmemx_",
        "pshmem_",
        "pshmemx_",
        "oshmem_",
        "SHMEM_",
        "SHMEMX_",
        "start_pes",
        "START_PES",
    ];
    const OLD: [&str; 6] = ["_my_pe", "_num_pes", "shmalloc", "shfree", "shrealloc", "shmemalign"];
    PREFIXES.iter().any(|prefix| name.starts_with(prefix)) || OLD.contains(&name)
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

/// The header that one object shows. The variables are evidence of the header itself, so they
/// outrank the link line, where another library may even stand before ours.
fn abi_of(object: &Object) -> Option<Abi> {
    let by_variable = object.imports.iter().find_map(|name| match name.as_str() {
        "SHMEM_CTX_DEFAULT" | "SHMEM_TEAM_WORLD" | "SHMEM_TEAM_SHARED" => Some(Abi::Sandia),
        name => name.starts_with("oshmem_").then_some(Abi::OpenMpi),
    });
    let linked = || object.needed.iter().filter_map(|name| library_abi(name));
    let unanimous = linked().next().filter(|&first| linked().all(|abi| abi == first));
    by_variable.or(unanimous).or(object.contains_this_code.then_some(Abi::Native))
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

/// The ABI of a program, whose executable is the first of `objects`.
pub fn identify(objects: &[Object]) -> Result<Abi, String> {
    let uses_codes = |object: &Object| object.imports.iter().any(|name| takes_a_code(name));
    // A profiling tool passes its callers' codes through, whatever it was built with.
    let is_tool = |object: &Object| {
        let forwards = object.imports.iter().any(|name| name.starts_with("pshmem"));
        forwards && !uses_codes(object) && !std::ptr::eq(object, &objects[0])
    };
    let judged = |tools: bool| {
        let wanted = callers(objects).filter(move |object| is_tool(object) == tools);
        let calling = wanted.filter(|it| !it.imports.is_empty() || it.contains_this_code);
        calling.filter_map(|object| Some((object, abi_of(object)?)))
    };
    if let Some((first, abi)) = judged(false).next() {
        return match judged(false).find(|(_, other)| Numbering::of(*other) != Numbering::of(abi)) {
            None => Ok(abi),
            Some((second, other)) => Err(format!(
                "{} was built for {abi} but {} for {other}, whose codes differ; build both with \
                 one header, or set RUSHMEM_ABI if only one of them waits and signals",
                first.name, second.name
            )),
        };
    }
    if let Some(object) = callers(objects).find(|object| uses_codes(object)) {
        return Err(format!(
            "cannot tell whose shmem.h {} was built with, since it is not linked against one \
             OpenSHMEM library; set RUSHMEM_ABI to native, sandia or openmpi",
            object.name
        ));
    }
    // What is left calls through `dlsym`, with the codes of the library that it asked for.
    let loaded = objects.iter().filter_map(|object| library_abi(object.soname.as_deref()?));
    let tool = judged(true).map(|(_, abi)| abi);
    Ok(loaded.filter(|&abi| abi != Abi::Native).chain(tool).next().unwrap_or(Abi::Native))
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
