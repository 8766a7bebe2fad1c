/* Collectives whose members disagree, or that misuse their work arrays. */
#include "mistake.h"

static long source[16], dest[64], other[64];
static long psync[2][SHMEM_SYNC_SIZE], work[2][SHMEM_REDUCE_MIN_WRKDATA_SIZE + 1];

#define ODD_ONE (WRONG && me == 1)

MISTAKE(barrier_against_sync, 3, "collective: PEs are in different collectives")
{
    if (ODD_ONE)
        shmem_sync_all(); // !
    else
        shmem_barrier_all(); // !
}

MISTAKE(sum_against_max, 3, "collective: PEs are in different .*sum_reduce.*max_reduce|max_reduce.*sum_reduce")
{
    if (ODD_ONE)
        shmem_long_max_reduce(WORLD, dest, source, 4); // !
    else
        shmem_long_sum_reduce(WORLD, dest, source, 4); // !
}

MISTAKE(two_orders, 2, "collective: PEs are in different collectives")
{
    if (ODD_ONE)
        shmem_long_fcollect(WORLD, other, source, 1); // !
    shmem_long_broadcast(WORLD, dest, source, 1, 0); // !
    if (!ODD_ONE)
        shmem_long_fcollect(WORLD, other, source, 1);
}

MISTAKE(two_roots, 2, "collective: PEs differ in PE_root.*passes 0.*passes 1")
{
    shmem_long_broadcast(WORLD, dest, source, 4, WRONG ? me : 0); // !
}

MISTAKE(two_counts, 2, "collective: PEs differ in nreduce.*passes 4.*passes 5")
{
    shmem_long_sum_reduce(WORLD, dest, source, ODD_ONE ? 5 : 4); // !
}

MISTAKE(fcollect_for_collect, 2, "collective: PEs differ in nelems")
{
    (WRONG ? shmem_long_fcollect : shmem_long_collect)(WORLD, dest, source, (size_t)me + 1); // !
}

MISTAKE(two_destinations, 2, "collective: PEs differ in dest.*passes dest.*passes other")
{
    shmem_long_alltoall(WORLD, ODD_ONE ? other : dest, source, 2); // !
}

MISTAKE(two_sources, 2, "collective: PEs differ in source.*passes source.*passes source\\+8")
{
    shmem_long_fcollect(WORLD, dest, source + (WRONG ? me : 0), 1); // !
}

MISTAKE(two_strides, 2, "collective: PEs differ in dst")
{
    shmem_long_alltoalls(WORLD, dest, source, ODD_ONE ? 3 : 2, 1, 2); // !
}

MISTAKE(two_sizes_of_block, 2, "collective: PEs differ in size.*passes 100.*passes 101")
{
    shmem_free(shmem_malloc(100 + (WRONG ? (size_t)me : 0))); // !
}

MISTAKE(two_blocks_freed, 2, "collective: PEs differ in ptr")
{
    void *first = shmem_malloc(8), *second = shmem_malloc(8);
    shmem_free(ODD_ONE ? first : second); // !
}

MISTAKE(two_triplets, 3, "collective: PEs differ in start")
{
    shmem_team_t team;
    shmem_team_split_strided(WORLD, ODD_ONE, 1, 2, NULL, 0, &team); // !
}

MISTAKE(psync_not_initialized, 2, "psync: pSync .* holds 5")
{
    psync[0][0] = WRONG ? 5 : SHMEM_SYNC_VALUE;
    shmem_barrier_all();
    shmem_barrier(0, 0, npes, psync[0]); // !
}

MISTAKE(psync_reused_at_once, 2, "psync: pSync is used again")
{
    shmem_broadcast64(dest, source, 1, 0, 0, 0, npes, psync[0]); // !
    shmem_broadcast64(other, source, 1, 0, 0, 0, npes, psync[FIXED]); // !
}

MISTAKE(pwrk_reused_at_once, 2, "psync: pWrk is used again")
{
    shmem_long_sum_to_all(dest, source, 1, 0, 0, npes, work[0], psync[0]); // !
    if (FIXED)
        shmem_barrier_all();
    shmem_long_max_to_all(other, source, 1, 0, 0, npes, work[0], psync[1]); // !
}
