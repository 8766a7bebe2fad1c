/* The launcher's job alternates with smaller ones, which start from an id. */
#include "job_check.h"

#include <dirent.h>
#include <shmemx.h>

static int entries(const char *path)
{
    DIR *folder = opendir(path);
    CHECK(folder != NULL);
    int count = 0;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

/* A joined thread may stay in /proc for a moment. */
static int threads_fall_to(int most)
{
    for (int tries = 0; tries < 1000 && entries("/proc/self/task") > most; tries++)
        nap_us(1000);
    return entries("/proc/self/task") <= most;
}

static void run_round(int round)
{
    static shmemx_uniqueid_t id;
    shmem_init();
    int rank = shmem_my_pe(), size = 1 + round % shmem_n_pes();
    check_job(rank, shmem_n_pes());
    if (rank == 0)
        CHECK(shmemx_get_uniqueid(&id) == 0);
    CHECK(shmem_broadcastmem(SHMEM_TEAM_WORLD, &id, &id, sizeof id, 0) == 0);
    shmem_finalize();
    if (rank < size) {
        CHECK(shmemx_init_with_uniqueid(&id, size - 1 - rank, size) == 0);
        check_job(size - 1 - rank, size);
        shmem_finalize();
    }
}

RAW_TEST(many_sizes_leak_nothing)
{
    enum { WARM_UP = 6, ROUNDS = 60 };
    for (int round = 0; round < WARM_UP; round++)
        run_round(round);
    int descriptors = entries("/proc/self/fd"), threads = entries("/proc/self/task");
    size_t mapped = memory_status("VmSize");
    for (int round = 0; round < ROUNDS; round++)
        run_round(round);
    CHECK(entries("/proc/self/fd") <= descriptors);
    CHECK(threads_fall_to(threads));
    /* The C library may add an arena of 64 MiB for a thread. */
    CHECK(memory_status("VmSize") < mapped + 100 * MIB);
}
