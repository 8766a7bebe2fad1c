//! The C entry points. Each converts its arguments and calls down; see `table.rs` for the notation.

#[macro_use]
pub mod types;
#[macro_use]
pub mod table;

mod atomics;
mod caches;
mod callers;
mod collectives;
pub mod constants;
mod convert;
pub mod extension_types;
mod handles;
mod hooks;
mod long_double;
mod memory;
mod open_mpi;
mod reductions;
mod rma;
pub mod rocshmem;
mod sandia;
mod setup;
mod synchronization;
mod teams;
pub mod vendor;

/// The whole API, in the order of the headers.
pub const CHAPTERS: &[(&str, &[table::Family])] = &[
    ("Setup and queries", setup::FAMILIES),
    ("Memory", memory::FAMILIES),
    ("Teams and contexts", teams::FAMILIES),
    ("Remote memory access and signals", rma::FAMILIES),
    ("Atomics", atomics::FAMILIES),
    ("Collectives", collectives::FAMILIES),
    ("Reductions and scans", reductions::FAMILIES),
    ("Waiting, ordering and locks", synchronization::FAMILIES),
    ("Counting events, counters and outside heaps", sandia::FAMILIES),
    ("Cache management", caches::FAMILIES),
];

/// Every symbol that the library exports.
pub fn exported_names() -> Vec<String> {
    let families = CHAPTERS.iter().flat_map(|(_, families)| *families);
    let mut names: Vec<_> = handles::NAMES.iter().map(ToString::to_string).collect();
    for line in families.flat_map(|family| family.names) {
        for (element, twin) in
            line.elements.iter().flat_map(|element| [(element, false), (element, true)])
        {
            if !twin || line.has_context_twin {
                let name = line.spell(element, twin);
                names.extend([format!("p{name}"), name]);
            }
        }
    }
    names
}

/// What every chapter needs in scope.
mod prelude {
    pub(super) use super::constants::*;
    pub(super) use super::convert::*;
    pub(super) use super::extension_types::*;
    pub(super) use crate::base::fatal::Routine;
    pub(super) use crate::conduit::Completion;
    pub(super) use crate::runtime::teams::context::{Call, ContextHandle};
    pub(super) use crate::runtime::teams::team::TeamHandle;
    pub(super) use std::ffi::{c_int, c_long, c_void};
}
