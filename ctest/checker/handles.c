/* Threads, contexts, teams and locks. */
#include "mistake.h"

static long data[2], lock;
static shmem_ctx_t shared_context;
static shmem_team_t teams[2];
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

static void init_at(int level)
{
    int provided;
    CHECK(shmem_init_thread(level, &provided) == 0 && provided == level);
    find_neighbours();
}

static void put_on_shared_context(int thread)
{
    shmem_ctx_long_p(shared_context, &data[thread], 1, right);
    shmem_ctx_quiet(shared_context);
}

/* Two unguarded threads go on until they have been caught together. */
static void keep_putting(int thread)
{
    for (int turn = 0; WRONG || turn < 100; turn++) {
        if (FIXED)
            pthread_mutex_lock(&mutex);
        for (int i = 0; i < 10; i++)
            put_on_shared_context(thread);
        if (FIXED)
            pthread_mutex_unlock(&mutex);
    }
}

static void sync_own_team(int thread)
{
    /* PE 1 is late, so that both threads of PE 0 are inside. */
    nap_us(me == 0 ? 0 : WRONG ? 60000000 : 1000);
    shmem_team_sync(teams[thread]);
}

static void finalize(int thread)
{
    (void)thread;
    shmem_finalize();
}

RAW_MISTAKE(second_thread_when_funneled, 2, "thread: a second thread makes a call.*put_on_shared_context")
{
    init_at(WRONG ? SHMEM_THREAD_FUNNELED : SHMEM_THREAD_SERIALIZED);
    shared_context = SHMEM_CTX_DEFAULT;
    run_threads(1, put_on_shared_context);
    shmem_finalize();
}

RAW_MISTAKE(two_threads_when_serialized, 1, "thread: two threads make calls at once")
{
    init_at(SHMEM_THREAD_SERIALIZED);
    shared_context = SHMEM_CTX_DEFAULT;
    run_threads(2, keep_putting);
    shmem_finalize();
}

THREADED_MISTAKE(private_context_shared, 2, "thread: a SHMEM_CTX_PRIVATE context is used by a thread that")
{
    CHECK(shmem_ctx_create(WRONG ? SHMEM_CTX_PRIVATE : 0, &shared_context) == 0); // !
    run_threads(1, put_on_shared_context);
    shmem_ctx_destroy(shared_context);
}

THREADED_MISTAKE(serialized_context_shared, 1, "thread: two threads use a SHMEM_CTX_SERIALIZED context")
{
    CHECK(shmem_ctx_create(SHMEM_CTX_SERIALIZED, &shared_context) == 0); // !
    run_threads(2, keep_putting);
}

THREADED_MISTAKE(two_threads_on_one_team, 2, "thread: two threads are in collectives on one team.*sync_own_team")
{
    teams[0] = copy_of_world();
    teams[1] = WRONG ? teams[0] : copy_of_world();
    run_threads(2, sync_own_team);
}

RAW_MISTAKE(finalize_on_another_thread, 2, "thread: a thread other than the one that started")
{
    init_at(SHMEM_THREAD_MULTIPLE);
    WRONG ? run_threads(1, finalize) : finalize(0);
}

MISTAKE(team_destroyed_before_its_context, 2, "context: a SHMEM_CTX_PRIVATE context outlives its team")
{
    shmem_ctx_t context;
    shmem_team_t team = copy_of_world();
    CHECK(shmem_team_create_ctx(team, SHMEM_CTX_PRIVATE, &context) == 0); // !
    if (FIXED)
        shmem_ctx_destroy(context);
    shmem_team_destroy(team); // !
}

MISTAKE(finalize_with_a_private_context, 2, "context: .* outlives its team.*shmem_finalize")
{
    shmem_ctx_t context;
    CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &context) == 0); // !
    if (FIXED)
        shmem_ctx_destroy(context);
}

MISTAKE(destroyed_context, 2, "shmem_ctx_long_p: ctx .* was destroyed.*; called at")
{
    shmem_ctx_t context = new_context();
    if (WRONG)
        shmem_ctx_destroy(context);
    shmem_ctx_long_p(context, data, 1, right); // !
}

MISTAKE(lock_taken_twice, 2, "lock: this thread already holds the lock lock")
{
    shmem_set_lock(&lock); // !
    if (FIXED)
        shmem_clear_lock(&lock);
    shmem_set_lock(&lock); // !
    shmem_clear_lock(&lock);
}

MISTAKE(lock_cleared_by_another_pe, 2, "lock: the lock lock is not held by this PE")
{
    if (me == 0)
        shmem_set_lock(&lock);
    shmem_barrier_all();
    if (me == WRONG)
        shmem_clear_lock(&lock); // !
}

MISTAKE(lock_not_zeroed, 2, "lock: the lock .* did not start as zero")
{
    long *fresh = shmem_malloc(sizeof *fresh);
    *fresh = WRONG;
    shmem_barrier_all();
    shmem_set_lock(fresh); // !
    shmem_clear_lock(fresh);
}

MISTAKE(lock_cleared_with_a_put, 2, "lock: the lock lock is used as data")
{
    shmem_set_lock(&lock); // !
    WRONG ? shmem_long_p(&lock, 0, 0) : shmem_clear_lock(&lock); // !
}
