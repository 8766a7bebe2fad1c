/* Cases, checks and test data. A program runs the one case named by its argument.
 *
 * Code that needs more than OpenSHMEM 1.4 sits under a test of SHMEM_MINOR_VERSION, so that
 * the same sources build against Open MPI's header. */
#ifndef HARNESS_H
#define HARNESS_H

#include <shmem.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

/* The major version, if the header is Open MPI's own: ours has its macros too. */
#if defined(OSHMEM_MAJOR_VERSION) && !defined(RUSHMEM_SHMEM_H)
#define OPEN_MPI_HEADER OSHMEM_MAJOR_VERSION
#else
#define OPEN_MPI_HEADER 0
#endif

/* Open MPI 5's header calls itself 1.4, but declares all of 1.5 but these two. */
enum { CLAIMED_MINOR_VERSION = SHMEM_MINOR_VERSION };
#if OPEN_MPI_HEADER >= 5
#undef SHMEM_MINOR_VERSION
#define SHMEM_MINOR_VERSION 5
static inline int team_sync_with_status(shmem_team_t team)
{
    shmem_team_sync(team);
    return 0;
}
#define shmem_team_sync(team) team_sync_with_status(team)
static inline uint64_t shmem_signal_wait_until(uint64_t *signal, int cmp, uint64_t value)
{
    shmem_uint64_wait_until(signal, cmp, value);
    return shmem_signal_fetch(signal);
}
#endif

/* Each library's header has its own extensions, and ours has both sets. */
#define HAS_OPEN_MPI_EXTENSIONS (OPEN_MPI_HEADER || SHMEM_MINOR_VERSION >= 6)
#define HAS_SANDIA_EXTENSIONS (!OPEN_MPI_HEADER)

#ifdef __cplusplus
extern "C" {
#endif

#define KIB ((size_t)1 << 10)
#define MIB ((size_t)1 << 20)
#define GIB ((size_t)1 << 30)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Static buffers are sized for at most MAX_PES. GUARD fills bytes that must not be written. */
enum { MAX_PES = 16, GUARD = 0xa5 };

enum startup { START_PLAIN, START_THREADED, START_NOTHING };
void register_case(const char *name, void (*body)(void), enum startup startup);

#define DEFINE_CASE(name, startup)                                 \
    static void case_##name(void);                                 \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        register_case(#name, case_##name, startup);                \
    }                                                              \
    static void case_##name(void)

/* CMake finds these at the start of a line. A RAW_TEST does its own init and finalize. */
#define TEST(name) DEFINE_CASE(name, START_PLAIN)
#define THREADED_TEST(name) DEFINE_CASE(name, START_THREADED)
#define RAW_TEST(name) DEFINE_CASE(name, START_NOTHING)

__attribute__((noreturn)) void fail(const char *where, int line, const char *what);
#define CHECK(condition) ((condition) ? (void)0 : fail(__func__, __LINE__, #condition))

/* This PE, the job's size, and this PE's neighbours in a ring. Set by find_neighbours. */
extern int me, npes, left, right;
void find_neighbours(void);

/* Whether SHMEM_TEAM_SHARED has that PE, and how many of the PEs below `end` it has. */
int is_on_my_node(int pe);
int count_on_my_node(int end);

/* A race's length: `on_one_node`, or a tenth of it where peers cannot map each other's globals. */
int race_length(int on_one_node);

/* Well-mixed bits, a function of the key alone. Truncated to any integer width, the result has
 * its top bit set if the key is odd and clear if it is even. */
int64_t sample(uint64_t key);

void fill_pattern(void *bytes, size_t size, uint64_t key);
int has_pattern(const void *bytes, size_t size, uint64_t key);
int all_bytes_are(const void *bytes, size_t size, int value);

/* Makes one PE late, so that a missing wait shows. */
void nap_us(long microseconds);

/* Runs body(0) to body(count - 1), each on its own thread, and joins them. */
void run_threads(int count, void (*body)(int));

/* Waits for a child, which must exit, and returns its status. */
int status_of(pid_t child);

/* The value of an environment variable, which must be set. */
long number_in(const char *variable);

/* Collective: pSyncs on the heap, SHMEM_SYNC_SIZE apart, ready for any active-set routine. */
long *new_psyncs(int count);

/* Collective: whether a put to the right-hand neighbour reaches a block's last byte. It writes that byte. */
int is_symmetric(void *block, size_t size);

/* A field of /proc/self/status that is given in kB, such as "VmRSS", in bytes. */
size_t memory_status(const char *field);

#ifdef __cplusplus
}
#endif
#endif
