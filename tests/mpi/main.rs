//! Starts jobs of every size from split communicators, as a Rust program that uses MPI would.
//!
//! Run it under `mpirun`, as `ctest/full.sh` does. Alone, it is one rank.

use mpi_sys as mpi;
use std::ffi::{c_int, c_long, c_void};
use std::mem::MaybeUninit;
use std::ptr::null_mut;
// Nothing below names the crate, so this is what links it.
use rushmem as _;

type Allgather = unsafe extern "C" fn(*const c_void, *mut c_void, usize, *mut c_void) -> c_int;

/// `SHMEM_TEAM_WORLD` of `shmem.h`.
const TEAM_WORLD: *mut c_void = std::ptr::without_provenance_mut(1);

unsafe extern "C" {
    fn shmemx_init_with_allgather(
        pe: c_int,
        n_pes: c_int,
        allgather: Allgather,
        argument: *mut c_void,
    ) -> c_int;
    safe fn shmem_my_pe() -> c_int;
    safe fn shmem_n_pes() -> c_int;
    safe fn shmem_calloc(count: usize, size: usize) -> *mut c_void;
    safe fn shmem_barrier_all();
    fn shmem_long_p(dest: *mut c_long, value: c_long, pe: c_int);
    fn shmem_long_sum_reduce(
        team: *mut c_void,
        dest: *mut c_long,
        source: *const c_long,
        count: usize,
    ) -> c_int;
    fn shmem_finalize();
}

/// # Safety
/// `comm` must point to a communicator, and `all` must have room for `bytes` from each rank.
unsafe extern "C" fn allgather(
    mine: *const c_void,
    all: *mut c_void,
    bytes: usize,
    comm: *mut c_void,
) -> c_int {
    let count = bytes as c_int;
    // SAFETY: the library gives buffers of these lengths, and `comm` points to a communicator.
    unsafe {
        let byte = mpi::RSMPI_UINT8_T;
        mpi::MPI_Allgather(mine, count, byte, all, count, byte, *comm.cast())
    }
}

/// # Safety
/// `comm` must be a live communicator.
unsafe fn rank_and_size(comm: mpi::MPI_Comm) -> (c_int, c_int) {
    let (mut rank, mut size) = (0, 0);
    // SAFETY: `comm` is live, and both outputs are locals.
    unsafe {
        assert_eq!(mpi::MPI_Comm_rank(comm, &mut rank), 0);
        assert_eq!(mpi::MPI_Comm_size(comm, &mut size), 0);
    }
    (rank, size)
}

/// Each PE sends its world rank to the right, and then all sum what they received.
fn check_job(pe: c_int, n_pes: c_int, world_rank: c_int) {
    assert_eq!((shmem_my_pe(), shmem_n_pes()), (pe, n_pes));
    let world_rank_of = |other: c_int| c_long::from(world_rank + pe - other % n_pes);
    let words = shmem_calloc(2, size_of::<c_long>()).cast::<c_long>();
    assert!(!words.is_null());
    // SAFETY: both words are symmetric, and each is read only once its writer has finished.
    unsafe {
        shmem_long_p(words, world_rank.into(), (pe + 1) % n_pes);
        shmem_barrier_all();
        assert_eq!(words.read(), world_rank_of(pe + n_pes - 1));
        assert_eq!(shmem_long_sum_reduce(TEAM_WORLD, words.add(1), words, 1), 0);
        assert_eq!(words.add(1).read(), (0..n_pes).map(world_rank_of).sum::<i64>());
    }
}

/// Splits the world into runs of `most` ranks, each numbered backwards, and runs a job in each.
///
/// # Safety
/// MPI must be running.
unsafe fn run_jobs(most: c_int, world_rank: c_int) {
    // SAFETY: the split fills `comm`, which outlives the callback's use of it, and no symmetric
    // address outlives `check_job`.
    unsafe {
        let (world, mut comm) = (mpi::RSMPI_COMM_WORLD, MaybeUninit::uninit());
        let key = -world_rank;
        assert_eq!(mpi::MPI_Comm_split(world, world_rank / most, key, comm.as_mut_ptr()), 0);
        let (pe, n_pes) = rank_and_size(comm.assume_init());
        assert_eq!(shmemx_init_with_allgather(pe, n_pes, allgather, comm.as_mut_ptr().cast()), 0);
        check_job(pe, n_pes, world_rank);
        shmem_finalize();
        assert_eq!(mpi::MPI_Comm_free(comm.as_mut_ptr()), 0);
    }
}

fn main() {
    // SAFETY: MPI is started once, and used only until it is finalized.
    unsafe {
        assert_eq!(mpi::MPI_Init(null_mut(), null_mut()), 0);
        let (rank, size) = rank_and_size(mpi::RSMPI_COMM_WORLD);
        for most in 1..=size {
            run_jobs(most, rank);
        }
        assert_eq!(mpi::MPI_Finalize(), 0);
        if rank == 0 {
            println!("ran jobs of 1 to {size} PEs");
        }
    }
}
