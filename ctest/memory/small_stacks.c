/* Every kind of routine runs on a stack of 16 KiB, which is what Argobots gives its threads. */
#include "harness.h"

#include <pthread.h>
#include <sys/mman.h>
#include <ucontext.h>

#define STACK (16 * KIB)
#define MOST (256 * KIB / sizeof(long))

static long flag, lock;
static uint64_t signal_word;

static void one_sided(long *dest, long *source, size_t count)
{
    shmem_long_put(dest, source, count, right);
    shmem_fence();
    shmem_long_iput(dest, source, 2, 1, count, right);
    shmem_barrier_all();
    CHECK(dest[0] == left + 1);
    shmem_long_get_nbi(dest, source, count, right);
    shmem_quiet();
    CHECK(dest[count - 1] == right + 1);
    shmem_barrier_all();
    shmem_long_put_signal(dest, source, count, &signal_word, count, SHMEM_SIGNAL_SET, right);
    shmem_signal_wait_until(&signal_word, SHMEM_CMP_EQ, count);
    shmem_barrier_all();
}

static void collectives(long *dest, long *source, size_t count, long *psyncs)
{
    const long sum = npes * (npes + 1) / 2;
    shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, count, npes - 1);
    CHECK(dest[count - 1] == npes);
    shmem_long_collect(SHMEM_TEAM_WORLD, dest, source, count);
    shmem_long_fcollect(SHMEM_TEAM_WORLD, dest, source, count);
    shmem_long_alltoall(SHMEM_TEAM_WORLD, dest, source, count);
    CHECK(dest[npes * count - 1] == npes);
    shmem_long_sum_exscan(SHMEM_TEAM_WORLD, dest, source, count);
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, dest, source, count);
    CHECK(dest[count - 1] == sum);
    shmem_long_max_to_all(dest, dest, (int)count, 0, 0, npes, dest + MOST, psyncs);
    CHECK(dest[0] == sum);
    shmem_barrier(0, 0, npes, psyncs + SHMEM_SYNC_SIZE);
}

static void whole_job(void)
{
    int provided;
    CHECK(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided) == 0);
    find_neighbours();
    long *dest = shmem_calloc(2 * npes * MOST, sizeof(long)), *psyncs = new_psyncs(2);
    long *source = shmem_realloc(shmem_align(4096, 8), 4 * MIB + npes * MOST * sizeof(long));
    for (size_t i = 0; i < npes * MOST; i++)
        source[i] = me + 1;
    shmem_barrier_all();
    for (size_t count = 1; count <= MOST; count *= 32) {
        one_sided(dest, source, count);
        collectives(dest, source, count, psyncs);
    }

    shmem_team_t row, column;
    shmem_ctx_t context;
    CHECK(shmem_team_split_2d(SHMEM_TEAM_WORLD, 2, NULL, 0, &row, NULL, 0, &column) == 0);
    CHECK(shmem_team_create_ctx(row, 0, &context) == 0);
    shmem_team_destroy(row);
    /* Long enough for the waits to sleep, and to describe themselves. */
    shmem_set_lock(&lock);
    nap_us(me == 0 ? 300000 : 0);
    shmem_long_atomic_fetch_inc(&flag, right);
    shmem_clear_lock(&lock);
    CHECK(shmem_long_wait_until_any(&flag, 1, NULL, SHMEM_CMP_EQ, 1) == 0);
    shmem_free(source);
    shmem_finalize();
}

static void *in_thread(void *unused)
{
    whole_job();
    return unused;
}

RAW_TEST(on_a_thread)
{
    pthread_attr_t attributes;
    pthread_t thread;
    size_t size = STACK > (size_t)PTHREAD_STACK_MIN ? STACK : (size_t)PTHREAD_STACK_MIN;
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstacksize(&attributes, size) == 0);
    CHECK(pthread_create(&thread, &attributes, in_thread, NULL) == 0 && pthread_join(thread, NULL) == 0);
}

RAW_TEST(on_a_coroutine)
{
    static ucontext_t caller, coroutine;
    char *guarded = mmap(NULL, MIB + 64 * KIB, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(mprotect(guarded + MIB, 64 * KIB, PROT_READ | PROT_WRITE) == 0 && getcontext(&coroutine) == 0);
    coroutine.uc_stack = (stack_t){.ss_sp = guarded + MIB, .ss_size = STACK};
    coroutine.uc_link = &caller;
    makecontext(&coroutine, whole_job, 0);
    CHECK(swapcontext(&caller, &coroutine) == 0);
}
