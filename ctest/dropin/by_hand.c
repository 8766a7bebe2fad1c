/* Jobs with no launcher: this program forks the PEs. by_hand.sh says what must come of each. */
#include "job_check.h"

#include <shmemx.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PES = 3 };
static shmemx_uniqueid_t id;

/* Returns this process's number. The first process makes the id and is the last PE. */
static int fork_pes(void)
{
    CHECK(shmemx_get_uniqueid(&id) == 0);
    for (int pe = 0; pe < PES - 1; pe++) {
        pid_t child = fork();
        CHECK(child >= 0);
        if (child == 0)
            return pe;
    }
    return PES - 1;
}

static void join(int pe)
{
    CHECK(shmemx_init_with_uniqueid(&id, pe, PES) == 0);
    check_job(pe, PES);
}

RAW_TEST(late_arrivals)
{
    int pe = fork_pes(), status;
    nap_us((PES - 1 - pe) * 50000);
    join(pe);
    shmem_finalize();
    while (wait(&status) > 0)
        CHECK(status == 0);
}

RAW_TEST(global_exit)
{
    join(fork_pes());
    printf("PE %d was here\n", me);
    shmem_barrier_all();
    if (me == 0)
        shmem_global_exit(7);
    for (;;)
        pause();
}

RAW_TEST(one_is_killed)
{
    join(fork_pes());
    if (me == 1)
        raise(SIGKILL);
    shmem_barrier_all();
    CHECK(!"the job has ended");
}

RAW_TEST(pe_out_of_range)
{
    shmemx_get_uniqueid(&id);
    shmemx_init_with_uniqueid(&id, 2, 2);
}

RAW_TEST(no_pes)
{
    shmemx_get_uniqueid(&id);
    shmemx_init_with_uniqueid(&id, 0, 0);
}

/* Such an id has no server, and so serves one node only. */
static void make_id_in_a_process_that_ends(void)
{
    int ends[2];
    CHECK(pipe(ends) == 0);
    if (fork() == 0)
        _exit(shmemx_get_uniqueid(&id) != 0 || write(ends[1], &id, sizeof id) != sizeof id);
    CHECK(read(ends[0], &id, sizeof id) == sizeof id && wait(NULL) > 0);
}

RAW_TEST(two_never_come)
{
    int pe = fork_pes();
    shmemx_init_with_uniqueid(&id, pe == 0 ? 0 : pe + 1, PES + 2);
}

RAW_TEST(one_never_comes_and_the_maker_has_ended)
{
    make_id_in_a_process_that_ends();
    shmemx_init_with_uniqueid(&id, 0, 2);
}

RAW_TEST(one_ends_while_it_waits)
{
    int pe = fork_pes();
    if (pe == 1)
        alarm(1);
    shmemx_init_with_uniqueid(&id, pe, PES + 1);
}

RAW_TEST(too_many_pes)
{
    make_id_in_a_process_that_ends();
    shmemx_init_with_uniqueid(&id, 0, number_in("PES"));
}

RAW_TEST(id_never_made)
{
    shmemx_init_with_uniqueid(&id, 1, 2);
}

RAW_TEST(sizes_differ)
{
    int pe = fork_pes();
    shmemx_init_with_uniqueid(&id, pe, pe == 1 ? PES + 1 : PES);
}

RAW_TEST(number_taken_twice)
{
    int pe = fork_pes();
    shmemx_init_with_uniqueid(&id, pe == 0 ? 0 : 1, PES);
}

static int failing_allgather(const void *mine, void *all, size_t bytes, void *argument)
{
    (void)mine, (void)all, (void)bytes, (void)argument;
    return 42;
}

RAW_TEST(allgather_fails)
{
    shmemx_init_with_allgather(0, 2, failing_allgather, NULL);
}

RAW_TEST(heap_on_a_device)
{
    static char memory[4096] __attribute__((aligned(4096)));
    shmemx_heap_preinit();
    shmemx_heap_create(memory, sizeof memory, 1, 0);
    shmemx_heap_postinit();
}
