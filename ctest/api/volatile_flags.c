/* Waits, tests and locks take volatile objects without a warning, as Open MPI's do. This also uses
 * Open MPI's macros. Prints "ok". */
#include <pshmem.h>
#include <shmemx.h>
#include <stdio.h>

#if OSHMEM_SPEC_VERSION != 10600 || OSHMEM_MAJOR_VERSION < 4 || _SHMEM_ALLTOALL_SYNC_SIZE < 1 || \
    _SHMEM_ALLTOALLS_SYNC_SIZE < 1 || !defined(OSHMEM_MINOR_VERSION) || !defined(OSHMEM_RELEASE_VERSION)
#error "Open MPI's macros are missing"
#endif

OSHMEM_DECLSPEC OSHMEM_COMPLEX_TYPE(double) number;
const char *variable = SHMEM_HEAP_SIZE;

static volatile long lock, flag = 1;
static volatile int flags[2] = {1, 1};
static volatile unsigned short narrow = 1;
static volatile int64_t wide = 1;
static volatile uint64_t signal_word = 1;
static long plain = 1;

int main(void)
{
    void (*as_the_standard_has_it)(long *) = shmem_clear_lock;
    int passed = 0;
    shmem_init();
    shmem_set_lock(&lock);
    passed += shmem_test_lock(&lock);
    shmem_clear_lock(&lock);
    pshmem_set_lock(&lock);
    as_the_standard_has_it((long *)&lock);
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    shmem_long_wait_until(&plain, SHMEM_CMP_EQ, 1);
    shmem_wait_until(&flag, SHMEM_CMP_EQ, 1);
    shmem_wait(&flag, 0);
    shmem_int_wait(flags, 0);
    shmemx_int64_wait_until(&wide, SHMEM_CMP_NE, 0);
    shmem_int_wait_until_all(flags, 2, NULL, SHMEM_CMP_EQ, 1);
    shmem_int_wait_until_all(NULL, 0, NULL, SHMEM_CMP_EQ, 1);
    passed += shmem_ushort_test(&narrow, SHMEM_CMP_EQ, 1);
    passed += (int)shmem_signal_wait_until(&signal_word, SHMEM_CMP_GT, 0);
#if OSHMEM_HAVE_C11 || defined(__cplusplus)
    shmem_wait_until(flags, SHMEM_CMP_EQ, 1);
    shmem_wait_until_all(flags, 2, NULL, SHMEM_CMP_EQ, 1);
    passed -= !shmem_test(&wide, SHMEM_CMP_EQ, 1);
#endif
    puts(passed == 3 ? "ok" : "wrong");
    shmem_finalize();
    return 0;
}
