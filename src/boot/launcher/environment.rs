//! What launchers' environment variables say about this process.

use std::env;

/// Where launchers put the number of processes, in the job or on this node.
const SIZE_VARIABLES: [&str; 9] = [
    "OMPI_COMM_WORLD_SIZE",
    "PMI_SIZE",
    "MV2_COMM_WORLD_SIZE",
    "MPIRUN_NPROCS",
    "JSM_NAMESPACE_SIZE",
    "FLUX_JOB_SIZE",
    "SLURM_STEP_NUM_TASKS",
    "PALS_LOCAL_SIZE",
    "LOCAL_WORLD_SIZE",
];
/// How many of them, from the first, count the whole job.
const WHOLE_JOB_VARIABLES: usize = 7;

const RANK_VARIABLES: [&str; 6] =
    ["OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK", "PALS_RANKID", "ALPS_APP_PE", "SLURM_PROCID"];

pub fn number(name: &str) -> Option<usize> {
    env::var(name).ok()?.trim().parse().ok()
}

/// Our `oshrun` gives its PEs other launchers' variables too. A program that a PE starts inherits
/// them, but is a job of its own.
fn is_started_by_a_pe() -> bool {
    let is_set = |name| env::var_os(name).is_some();
    is_set("RUSHMEM_N_PES") && !["PMIX_RANK", "PMI_RANK"].into_iter().any(is_set)
}

/// A variable that a launcher set for this very process.
fn own_number(name: &str) -> Option<usize> {
    number(name).filter(|_| !is_started_by_a_pe())
}

/// The rank and the size from `torchrun` and its like. Job scripts often set the size alone.
fn pytorch_place() -> Option<(usize, usize)> {
    own_number("RANK").zip(own_number("WORLD_SIZE"))
}

pub fn rank() -> Option<usize> {
    RANK_VARIABLES.into_iter().find_map(own_number).or(pytorch_place().map(|(rank, _)| rank))
}

/// Whether the launcher says that it started this process alone.
pub fn is_alone() -> bool {
    let size = SIZE_VARIABLES[..WHOLE_JOB_VARIABLES].iter().find_map(|name| own_number(name));
    let has_pals_peers = pals_rank() > Some(0) || pals_local_size() > Some(1);
    size == Some(1) && !has_pals_peers && !has_pytorch_peers()
}

fn has_pytorch_peers() -> bool {
    pytorch_place().is_some_and(|(_, size)| size > 1) || own_number("LOCAL_WORLD_SIZE") > Some(1)
}

/// A variable and its value that show this process to be one of several, and the remedy if no
/// launcher can be spoken to.
pub fn sign_of_peers() -> Option<(String, &'static str)> {
    let above = |least: usize| {
        move |name| Some(format!("{name}={}", own_number(name).filter(|&value| value > least)?))
    };
    if has_pytorch_peers() {
        let remedy = "under torchrun, start with shmemx_init_with_uniqueid or rocshmem_init_attr";
        return ["WORLD_SIZE", "LOCAL_WORLD_SIZE"].into_iter().find_map(above(1)).zip(Some(remedy));
    }
    let remedy = "use oshrun, mpirun, mpiexec.hydra, or srun with --mpi=pmix or --mpi=pmi2";
    let size = SIZE_VARIABLES.into_iter().find_map(above(1));
    size.or_else(|| RANK_VARIABLES.into_iter().find_map(above(0))).zip(Some(remedy))
}

/// Set by PALS, and by the plug-ins of Slurm and Flux that imitate it.
pub fn pals_rank() -> Option<usize> {
    own_number("PALS_RANKID")
}

/// Early releases of PALS do not say.
pub fn pals_size() -> Option<usize> {
    ["PMI_SIZE", "SLURM_STEP_NUM_TASKS"].into_iter().find_map(own_number)
}

pub fn pals_local_size() -> Option<usize> {
    own_number("PALS_LOCAL_SIZE")
}
