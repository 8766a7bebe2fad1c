/* Jobs that the caller starts itself. More ways are in dropin/. */
#include "spelling.h"

static int rank, size;

/* Each new job numbers the PEs backwards, which the launcher's would not. */
static void check_reversed_job(void)
{
    static int ranks[MAX_PES];
    find_neighbours();
    CHECK(me == size - 1 - rank && npes == size);
    shmem_int_p(&ranks[me], rank, 0);
    shmem_barrier_all();
    CHECK(shmem_int_g(&ranks[right], 0) == size - 1 - right);
    shmem_finalize();
}

static void start_launchers_job(void)
{
    shmem_init();
    rank = shmem_my_pe();
    size = shmem_n_pes();
}

RAW_TEST(from_unique_id)
{
    static shmemx_uniqueid_t id;
    shmemx_uniqueid_t other;
    CHECK(sizeof id == 128);
    CHECK(NAMED(shmemx_get_uniqueid)(&id) == 0 && NAMED(shmemx_get_uniqueid)(&other) == 0);
    CHECK(memcmp(&id, &other, sizeof id) != 0);
    start_launchers_job();
    CHECK(shmem_broadcastmem(SHMEM_TEAM_WORLD, &id, &id, sizeof id, 0) == 0);
    shmem_finalize();
    CHECK(NAMED(shmemx_init_with_uniqueid)(&id, size - 1 - rank, size) == 0);
    check_reversed_job();
}

/* Gathers through files in a folder: a file appears whole, under its round and its writer. */
static int allgather(const void *mine, void *all, size_t bytes, void *folder)
{
    static int round;
    char draft[64], path[64];
    round++;
    sprintf(draft, "%s/draft%d", (char *)folder, rank);
    sprintf(path, "%s/%d.%d", (char *)folder, round, size - 1 - rank);
    FILE *file = fopen(draft, "w");
    CHECK(file && fwrite(mine, bytes, 1, file) == 1 && !fclose(file) && !rename(draft, path));
    for (int pe = 0; pe < size; pe++) {
        sprintf(path, "%s/%d.%d", (char *)folder, round, pe);
        while (!(file = fopen(path, "r")))
            nap_us(1000);
        CHECK(fread((char *)all + pe * bytes, bytes, 1, file) == 1 && !fclose(file));
    }
    return 0;
}

RAW_TEST(from_allgather)
{
    static char folder[] = "allgather-XXXXXX";
    char removal[64];
    start_launchers_job();
    CHECK(rank != 0 || mkdtemp(folder));
    CHECK(shmem_broadcastmem(SHMEM_TEAM_WORLD, folder, folder, sizeof folder, 0) == 0);
    shmem_finalize();
    CHECK(NAMED(shmemx_init_with_allgather)(size - 1 - rank, size, allgather, folder) == 0);
    check_reversed_job();
    sprintf(removal, "rm -r %s", folder);
    CHECK(rank != 0 || system(removal) == 0);
}
