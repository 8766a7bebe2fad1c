//! Uses the routines, constants and handles that bindgen makes of our header.

#[allow(warnings)]
mod shmem {
    include!(env!("BINDINGS"));
}
use shmem::*;

fn main() {
    // SAFETY: the calls follow the standard, and `flag` is a symmetric `long`.
    unsafe {
        shmem_init();
        let world: *mut shmem_impl_team_t = SHMEM_TEAM_WORLD;
        let (me, size) = (shmem_team_my_pe(world), shmem_team_n_pes(SHMEM_TEAM_SHARED));
        assert_eq!(shmem_team_n_pes(SHMEM_TEAM_INVALID), -1);
        assert_ne!({ SHMEM_CTX_DEFAULT }, { SHMEM_CTX_INVALID });
        let flag = shmem_calloc(1, 8).cast();
        shmem_ctx_long_atomic_set(SHMEM_CTX_DEFAULT, flag, 5, (me + 1) % size);
        shmem_long_wait_until(flag, SHMEM_CMP_GT as _, 4);
        assert_eq!(shmem_long_test(flag, SHMEM_CMP_LT as _, 9), 1);
        let (mut major, mut minor) = (0, 0);
        shmem_info_get_version(&mut major, &mut minor);
        assert_eq!((major as u32, minor as u32), (SHMEM_MAJOR_VERSION, SHMEM_MINOR_VERSION));
        println!("PE {me} of {size}");
        shmem_finalize();
    }
}
