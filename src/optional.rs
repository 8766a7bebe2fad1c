//! Tries each library that is loaded on demand, the way that a job would.

use crate::base::settings;
use crate::boot::launcher::{pmi2, pmix};
use crate::conduit::fabric::{self, ofi, ucx};
use crate::gpu::driver::Driver;

pub struct Finding {
    pub name: &'static str,
    pub needed_for: &'static str,
    /// What was found, or why nothing was.
    pub outcome: Result<String, String>,
}

/// Leaves the libraries loaded, and a GPU started if there is one.
pub fn survey() -> [Finding; 6] {
    [
        ("UCX", "jobs on several nodes, unless libfabric serves them", ucx::probe()),
        ("libfabric", "Slingshot, EFA and Omni-Path", ofi::probe()),
        ("PMIx", "Open MPI's launchers and srun --mpi=pmix", pmix::probe()),
        ("PMI-2", "Cray's launchers, unless they offer PMIx", pmi2::probe()),
        ("HIP", "AMD GPUs", Driver::probe_hip()),
        ("CUDA", "NVIDIA GPUs", Driver::probe_cuda()),
    ]
    .map(|(name, needed_for, outcome)| Finding { name, needed_for, outcome })
}

/// The fabric that a job on several nodes would use and why, or why it would have none.
pub fn fabric() -> Result<String, String> {
    fabric::describe(settings::get().map(|settings| settings.fabric).unwrap_or_default())
}
