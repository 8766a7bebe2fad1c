//! Any file, as `rushmem info` and the comparison of executables at init read it.
#![no_main]

use rushmem::internal::abi::vendor;
use rushmem::internal::mpi;
use rushmem::internal::programs::elf;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let hashes = rushmem::internal::fuzzing::read_executable(file);
    assert!(hashes.is_none() || file.starts_with(b"\x7fELF"));
    if let Ok(object) = elf::parse("input".into(), file) {
        assert!(
            object.imports.iter().all(|name| vendor::is_api_name(name) || mpi::is_api_name(name))
        );
        let _ = vendor::refuse_fortran(&[object]);
    }
});
