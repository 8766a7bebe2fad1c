/* Puts, gets and atomics within the node need no system call, no allocation, and no help from
 * the target. */
#include "harness.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

static _Thread_local long allocations;

void *__libc_malloc(size_t size);

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

static long global_words[8], *heap_words;

static void exercise(long *words)
{
    long block[4] = {1, 2, 3, 4};
    shmem_long_put(words, block, 4, right);
    shmem_long_p(&words[4], 5, right);
    shmem_fence();
    shmem_long_atomic_add(&words[4], 1, right);
    shmem_quiet();
    CHECK(shmem_long_atomic_fetch_add(&words[4], 1, right) == 6);
    CHECK(shmem_long_atomic_compare_swap(&words[4], 7, 8, right) == 7);
    shmem_long_get(block, &words[1], 4, right);
    CHECK(block[0] == 2 && block[3] == 8 && shmem_long_g(words, right) == 1);
}

/* From here on, this thread may only end; anything else raises SIGSYS. */
static void forbid_system_calls(void)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_exit, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_exit_group, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {COUNT_OF(steps), steps};
    CHECK(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    CHECK(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0);
}

static long allocations_seen = -1;

static void exercise_under_watch(int thread)
{
    (void)thread;
    forbid_system_calls();
    for (int i = 0; i < 1000; i++) {
        exercise(global_words);
        exercise(heap_words);
    }
    allocations_seen = allocations;
    /* Returning would run the C library's thread clean-up, which makes system calls. */
    syscall(SYS_exit, 0);
}

/* Other files take the library's word for this, so that they can run across nodes too. */
TEST(every_pe_is_on_this_node)
{
    CHECK(count_on_my_node(npes) == npes);
}

THREADED_TEST(no_system_call_or_allocation)
{
    heap_words = shmem_malloc(sizeof global_words);
    run_threads(1, exercise_under_watch);
    CHECK(allocations_seen == 0);
}

TEST(operations_complete_while_the_target_computes)
{
    static long released;
    heap_words = shmem_malloc(sizeof global_words);
    if (me == 0) {
        exercise(global_words);
        exercise(heap_words);
        shmem_long_p(&released, 1, right);
        shmem_quiet();
    }
    if (left == 0) {
        while (!__atomic_load_n(&released, __ATOMIC_ACQUIRE))
            continue;
        CHECK(global_words[4] == 8 && heap_words[4] == 8);
    }
}
