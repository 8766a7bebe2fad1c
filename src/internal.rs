//! What the project's own commands, `xtask` and fuzz targets use. It is no API, and changes freely.

pub mod programs {
    pub use crate::programs::*;
}

pub mod optional {
    pub use crate::optional::*;
}

pub mod abi {
    pub use crate::abi::{CHAPTERS, exported_names, rocshmem, table, types, vendor};
}

pub mod gpu {
    pub use crate::gpu::{driver, jobs};
}

pub mod tools {
    pub use crate::tools::{profiler, waits};
}

pub mod boot {
    pub use crate::boot::{job, launcher};
}

pub mod mpi {
    pub use crate::mpi::*;
}

pub mod base {
    pub use crate::base::{NAME, ending, lock, settings};
}

pub mod sys {
    pub use crate::sys::{children, cpus, elf, limits, memory, process, signals, stdio, topology};
}

#[cfg(feature = "fuzzing")]
pub mod fuzzing {
    pub use crate::base::fatal::Routine;
    pub use crate::conduit::fabric::Caps;
    pub use crate::conduit::network::peer::ReplyBuffer;
    pub use crate::conduit::network::{receiver, streams, wire};
    pub use crate::runtime::instance::identity;
    pub use crate::segment::address::{Permission, SymAddr};
    pub use crate::segment::globals::fingerprint::read_executable;
}
