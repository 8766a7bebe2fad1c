/* Linked under another library's soname. Any call that reaches it is one that we failed to take. */
#include <stdio.h>
#include <stdlib.h>

#if STAND_IN == 1
void *oshmem_ctx_default, *oshmem_team_world, *oshmem_team_shared;
#else
void *SHMEM_CTX_DEFAULT, *SHMEM_TEAM_WORLD, *SHMEM_TEAM_SHARED, *SHMEMX_TEAM_NODE;
#endif

#define TRAP(name)                                                 \
    void name(void)                                                \
    {                                                              \
        fputs("CHECK FAILED: the original's " #name "\n", stderr); \
        _Exit(99);                                                 \
    }

TRAP(shmem_init)
TRAP(shmem_finalize)
TRAP(shmem_my_pe)
TRAP(shmem_n_pes)
TRAP(shmem_info_get_version)
TRAP(shmem_info_get_name)
TRAP(shmem_calloc)
TRAP(shmem_barrier_all)
TRAP(shmem_team_n_pes)
TRAP(shmem_ctx_long_g)
TRAP(shmem_long_test)
TRAP(shmem_long_wait_until)
TRAP(shmem_putmem_signal)
TRAP(shmem_broadcast64)

/* Two of the Fortran interface, and one that nobody has. */
TRAP(shmem_init_)
TRAP(start_pes_)
TRAP(shmemx_not_in_rushmem)
