/* Well-behaved jobs, for the scripts to put in hard places. */
#include "../memory/usage.h"
#include "outcome.h"

#include <malloc.h>

static long word, sum, verdict;

/* Prints whether each PE got BYTES, which it never touches, and then carries on. */
TEST(allocate)
{
    size_t resident = memory_status("VmRSS");
    for (int attempt = 0; attempt < 2; attempt++) {
        void *block = attempt ? shmem_calloc(number_in("BYTES"), 1) : shmem_malloc(number_in("BYTES"));
        puts(block ? "granted" : "refused");
        shmem_free(block);
    }
    CHECK(memory_status("VmHWM") < resident + 4 * MIB);
    CHECK(is_symmetric(shmem_malloc(8), 8));
}

/* More memory than a container's /dev/shm holds, and many hand-overs. */
TEST(work)
{
    const size_t size = 72 * MIB / npes;
    char *block = shmem_malloc(size), *mine = malloc(size);
    CHECK(block && mine);
    memset(mine, me + 1, size);
    shmem_putmem(block, mine, size, right);
    for (int round = 1; round <= 200; round++) {
        shmem_long_atomic_inc(&word, right);
        shmem_barrier_all();
        CHECK(word >= round);
    }
    CHECK(all_bytes_are(block, size, left + 1));
    free(mine);
    if (me == 0)
        puts("worked");
}

/* Counts, by the job's own number WITH, until the folder OUTCOME has a file `stop`. */
RAW_TEST(steady)
{
    char stop[4096];
    long *block, step = number_in("WITH"), round = 0;
    snprintf(stop, sizeof stop, "%s/stop", getenv("OUTCOME"));
    sign_in();
    shmem_init();
    find_neighbours();
    block = shmem_calloc(1, sizeof *block);
    do {
        CHECK(shmem_long_atomic_fetch_add(block, step, right) == round * step);
        shmem_long_atomic_add(&word, step, left);
        verdict = me == 0 && access(stop, F_OK) == 0;
        shmem_barrier_all();
        CHECK(*block == ++round * step && word == *block);
        shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &sum, &verdict, 1);
        if (round == 1 && me == 0)
            note_event(0);
        nap_us(2000);
    } while (sum == 0);
    shmem_finalize();
}

static void cycle(long count)
{
    for (long i = 0; i < count; i++) {
        shmem_team_t team;
        shmem_ctx_t own, left_to_the_team;
        CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, NULL, 0, &team) == 0);
        CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &own) == 0);
        CHECK(shmem_team_create_ctx(team, 0, &left_to_the_team) == 0);
        shmem_ctx_long_atomic_inc(own, &word, right);
        shmem_ctx_destroy(own);
        shmem_team_destroy(team);
    }
    shmem_barrier_all();
}

TEST(cycles_leak_nothing)
{
    cycle(1000);
    size_t resident = memory_status("VmRSS"), allocated = mallinfo2().uordblks;
    cycle(number_in("CYCLES"));
    CHECK(word == 1000 + number_in("CYCLES"));
    CHECK(mallinfo2().uordblks < allocated + 64 * KIB && memory_status("VmRSS") < resident + MIB);
}

/* A little of everything, ended in the way that WITH picks. */
RAW_TEST(brief)
{
    long ending = number_in("WITH") % 4;
    ending == 1 ? start_pes(0) : shmem_init();
    find_neighbours();
    long *block = shmem_calloc(1, sizeof *block);
    shmem_set_lock(&verdict);
    shmem_long_p(&word, shmem_long_g(&word, 0) + 1, 0);
    shmem_clear_lock(&verdict);
    shmem_barrier_all();
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &sum, &word, 1);
    CHECK(sum == npes);
    /* Still on its way when the PE ends. */
    shmem_long_atomic_inc(block, right);
    if (ending == 0 || (ending == 2 && me % 2))
        shmem_finalize();
    printf("PE %d\n", me);
}

/* $GROWS says whether huge pages are expected, which would take four times the memory. */
TEST(touch_a_quarter)
{
    skip_without_huge_pages();
    volatile char *block = shmem_malloc(32 * MIB);
    for (size_t at = 0; at < 32 * MIB; at += 16 * KIB)
        block[at] = 1;
    nap_us(300000);
    CHECK_SOON((heap_bytes() > 16 * MIB) == number_in("GROWS"));
}
