//! Whether a program uses MPI too, and which one. An MPI forms a job only under its own launcher.

use crate::sys::dlopen;
use crate::sys::elf::imports::Object;
use std::fmt;

/// Families of MPI, by the launcher that they need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mpi {
    OpenMpi,
    /// Also Intel MPI, MVAPICH and the others that are made from it.
    Mpich,
}

impl fmt::Display for Mpi {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::OpenMpi { "Open MPI" } else { "MPICH" })
    }
}

pub fn is_api_name(name: &str) -> bool {
    ["MPI_", "PMPI_", "mpi_"].iter().any(|prefix| name.starts_with(prefix))
}

fn starts_mpi(name: &str) -> bool {
    let name = name.trim_start_matches('P').to_lowercase();
    let name = name.trim_end_matches('_').trim_end_matches("_f08");
    ["mpi_init", "mpi_init_thread", "mpi_session_init"].contains(&name)
}

fn is_named(object: &Object, prefixes: &[&str]) -> bool {
    object
        .soname
        .as_ref()
        .is_some_and(|name| prefixes.iter().any(|prefix| name.starts_with(prefix)))
}

/// The MPI that a program uses, and its library. The executable is the first of `objects`.
///
/// To be linked against one is not to use it: Open MPI's `oshcc` links every program so, and a
/// library such as HDF5 calls MPI only for a program that has started it.
pub fn used_by(objects: &[Object]) -> Option<(Mpi, &Object)> {
    const LIBRARIES: [&str; 3] = ["libmpi.", "libmpi_", "libmpich."];
    const OF_AN_MPI: [&str; 5] = ["libmpi.", "libmpi_", "libmpich", "libmpifort", "liboshmem."];
    let library = objects.iter().find(|object| is_named(object, &LIBRARIES))?;
    let mut callers = objects.iter().filter(|object| !is_named(object, &OF_AN_MPI));
    // Open MPI's `shmem_init` starts MPI, so its programs need not.
    let is_used = objects[0].imports.iter().any(|name| is_api_name(name))
        || callers.any(|object| object.imports.iter().any(|name| starts_mpi(name)));
    let is_open_mpi = library.needed.iter().any(|name| name.starts_with("libopen-pal."));
    is_used.then_some((if is_open_mpi { Mpi::OpenMpi } else { Mpi::Mpich }, library))
}

/// `None` if MPICH is not in this process.
pub fn mpich_has_started() -> Option<bool> {
    let program = dlopen::Library::this();
    // SAFETY: the first symbol, which is MPICH's own, is not used. The second has this type in
    // every MPI, and may be called at any time.
    unsafe {
        program.get::<*const u8>("MPIR_Dup_fn").ok()?;
        let initialized =
            program.get::<unsafe extern "C" fn(*mut i32) -> i32>("MPI_Initialized").ok()?;
        let mut flag = 0;
        initialized(&mut flag);
        Some(flag != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn object(soname: &str, needed: &[&str], imports: &[&str]) -> Object {
        let owned = |names: &[&str]| names.iter().map(ToString::to_string).collect();
        let (soname, needed, imports) = (Some(soname.into()), owned(needed), owned(imports));
        Object { soname, needed, imports, ..Object::default() }
    }

    fn beside_open_mpi(program: &[&str], library: &[&str]) -> Option<Mpi> {
        let objects = [
            object("app", &[], program),
            object("libother.so", &[], library),
            object("liboshmem.so.40", &[], &["PMPI_Init"]),
            object("libmpi.so.40", &["libopen-pal.so.40"], &["MPI_Init"]),
        ];
        used_by(&objects).map(|(mpi, _)| mpi)
    }

    #[test]
    fn linking_is_not_using() {
        assert_eq!(beside_open_mpi(&["shmem_init"], &["MPI_Initialized", "MPI_Bcast"]), None);
        assert_eq!(beside_open_mpi(&["MPI_Bcast"], &[]), Some(Mpi::OpenMpi));
        assert_eq!(beside_open_mpi(&[], &["MPI_Init_thread"]), Some(Mpi::OpenMpi));
        assert_eq!(beside_open_mpi(&[], &["mpi_init_f08_"]), Some(Mpi::OpenMpi));
    }

    #[test]
    fn another_mpi_counts_as_mpich_and_stubs_as_none() {
        let with = |library| {
            used_by(&[object("app", &[], &["MPI_Init"]), object(library, &[], &[])])
                .map(|used| used.0)
        };
        assert_eq!(with("libmpi.so.12"), Some(Mpi::Mpich));
        assert_eq!(with("libmpiseq.so"), None);
    }
}
