/* One-sided rows: PE 0 puts to, gets from and updates TARGET.
 *
 * The scalar loops copy the buffer pointers first. Reloading a global after
 * every store would cost as much as the store. */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"
#include "timing.h"

#include <string.h>

#define WINDOW (8 * KIB) /* a constant, so that wrapping round is a mask */
#define STRIDE 2

static size_t slot(long i) { return (size_t)i % WINDOW; }

static bool p_run(long n)
{
    long *to = dest;
    for (long i = 0; i < n; i++)
        shmem_long_p(&to[slot(i)], i + 1, TARGET);
    shmem_quiet();
    return true;
}

static bool p_limit(long n)
{
    volatile long *to = dest_on[TARGET];
    for (long i = 0; i < n; i++)
        to[slot(i)] = i + 1;
    return true;
}

/* Nothing orders two puts to one slot, so any value meant for it may be the last. */
static bool p_check(long n)
{
    bool right = true;
    for (size_t i = 0; me == TARGET && i < WINDOW; i++)
        right &= (long)i < n ? dest[i] > 0 && dest[i] <= n && slot(dest[i] - 1) == i : dest[i] == 0;
    return right;
}

/* What the first n gets add up to. */
static long g_total(long n)
{
    long window = WINDOW, rest = n % window;
    return n * pattern(TARGET, 0) + n / window * (window * (window - 1) / 2) + rest * (rest - 1) / 2;
}

static bool g_run(long n)
{
    long *from = source, total = 0;
    for (long i = 0; i < n; i++)
        total += shmem_long_g(&from[slot(i)], TARGET);
    return total == g_total(n);
}

static bool g_limit(long n)
{
    volatile long *from = source_on[TARGET];
    long total = 0;
    for (long i = 0; i < n; i++)
        total += from[slot(i)];
    return total == g_total(n);
}

static bool put_quiet_run(long n)
{
    long *to = dest;
    for (long i = 0; i < n; i++) {
        long value = i + 1;
        shmem_putmem(to, &value, sizeof value, TARGET);
        shmem_quiet();
    }
    return true;
}

/* A store and a full fence in one locked instruction. */
static bool put_quiet_limit(long n)
{
    long *to = dest_on[TARGET];
    for (long i = 0; i < n; i++)
        __atomic_store_n(to, i + 1, __ATOMIC_SEQ_CST);
    return true;
}

static bool fetch_add_run(long n)
{
    long *counter = dest, errors = 0;
    for (long i = 0; i < n; i++)
        errors |= shmem_long_atomic_fetch_add(counter, 1, TARGET) ^ i;
    return !errors;
}

static bool fetch_add_limit(long n)
{
    long *counter = dest_on[TARGET], errors = 0;
    for (long i = 0; i < n; i++)
        errors |= __atomic_fetch_add(counter, 1, __ATOMIC_SEQ_CST) ^ i;
    return !errors;
}

static bool reached_n(long n) { return dest[0] == (me == TARGET ? n : 0); }

static bool add_run(long n)
{
    long *counters = dest;
    for (long i = 0; i < n; i++)
        shmem_long_atomic_add(&counters[slot(i)], 1, TARGET);
    shmem_quiet();
    return true;
}

static bool add_check(long n)
{
    bool right = true;
    for (size_t i = 0; me == TARGET && i < WINDOW; i++)
        right &= dest[i] == n / (long)WINDOW + (i < slot(n));
    return right;
}

/* The target calls the library only after PATIENCE_NS without news. A library that needs its
 * help shows about that time for each operation. */
#define PATIENCE_NS 20000000

static bool busy_fetch_add_run(long n)
{
    for (long i = 1; me == TARGET && i <= n; i++) {
        long deadline = now_ns() + PATIENCE_NS;
        while (__atomic_load_n(dest, __ATOMIC_ACQUIRE) < i)
            if (now_ns() > deadline)
                shmem_long_wait_until(dest, SHMEM_CMP_GE, i);
    }
    return me != 0 || fetch_add_run(n);
}

static bool put_run(long n)
{
    for (long i = 0; i < n; i++) {
        shmem_long_put(dest, source, len, TARGET);
        shmem_quiet();
    }
    return true;
}

static bool get_run(long n)
{
    for (long i = 0; i < n; i++)
        shmem_long_get(dest, source, len, TARGET);
    return true;
}

static bool iput_run(long n)
{
    for (long i = 0; i < n; i++) {
        shmem_long_iput(dest, source, STRIDE, 1, len, TARGET);
        shmem_quiet();
    }
    return true;
}

static bool iget_run(long n)
{
    for (long i = 0; i < n; i++)
        shmem_long_iget(dest, source, STRIDE, 1, len, TARGET);
    return true;
}

static bool copy(long n, long *to, const long *from)
{
    for (long i = 0; i < n; i++) {
        memcpy(to, from, len * sizeof(long));
        keep_memory();
    }
    return true;
}

static bool scatter(long n, long *to, const long *from)
{
    size_t count = len;
    for (long i = 0; i < n; i++) {
        for (size_t j = 0; j < count; j++)
            to[j * STRIDE] = from[j];
        keep_memory();
    }
    return true;
}

static bool put_limit(long n) { return copy(n, dest_on[TARGET], source); }
static bool get_limit(long n) { return copy(n, dest, source_on[TARGET]); }
static bool iput_limit(long n) { return scatter(n, dest_on[TARGET], source); }
static bool iget_limit(long n) { return scatter(n, dest, source_on[TARGET]); }

/* Whether PE `to` holds the source of PE `from` at this stride, and nothing else. */
static bool arrived(int to, int from, size_t stride)
{
    if (me != to)
        return true;
    bool right = true;
    for (size_t i = 0; i < len; i++) {
        right &= dest[i * stride] == pattern(from, i);
        dest[i * stride] = 0;
    }
    for (size_t i = 0; i < 2 * len; i++)
        right &= dest[i] == 0;
    return right;
}

static bool put_check(UNUSED long n) { return arrived(TARGET, 0, 1); }
static bool get_check(UNUSED long n) { return arrived(0, TARGET, 1); }
static bool iput_check(UNUSED long n) { return arrived(TARGET, 0, STRIDE); }
static bool iget_check(UNUSED long n) { return arrived(0, TARGET, STRIDE); }

#define HEAP .one_sided = true
#define GLOBALS .one_sided = true, .on_globals = true
#define BOTH .shown = NODE | TCP

const struct row rma_rows[] = {
    {"long_p, streamed over 8 KiB", p_run, p_limit, p_check, WINDOW, HEAP, BOTH},
    {"atomic add, streamed over 8 KiB", add_run, NULL, add_check, WINDOW, HEAP, .shown = TCP},
    {"long_g", g_run, g_limit, NULL, WINDOW, HEAP, BOTH},
    {"8-byte put + quiet", put_quiet_run, put_quiet_limit, reached_n, 1, HEAP},
    {"fetch-add, uncontended", fetch_add_run, fetch_add_limit, reached_n, 1, HEAP, BOTH},
    {"fetch-add, target computing", busy_fetch_add_run, NULL, reached_n, 1, .shown = TCP},
    {"long_p to a global", p_run, p_limit, p_check, WINDOW, GLOBALS},
    {"long_g from a global", g_run, g_limit, NULL, WINDOW, GLOBALS},
    {"fetch-add on a global", fetch_add_run, fetch_add_limit, reached_n, 1, GLOBALS},
    {"put 64 KiB", put_run, put_limit, put_check, 64 * KIB, HEAP},
    {"get 64 KiB", get_run, get_limit, get_check, 64 * KIB, HEAP},
    {"put 8 MiB", put_run, put_limit, put_check, 8 * MIB, HEAP, BOTH},
    {"get 8 MiB", get_run, get_limit, get_check, 8 * MIB, HEAP},
    {"put 256 MiB", put_run, put_limit, put_check, 256 * MIB, HEAP, .shown = LARGE},
    {"get 256 MiB", get_run, get_limit, get_check, 256 * MIB, HEAP, .shown = LARGE},
    {"long_iput, 1,024 elements", iput_run, iput_limit, iput_check, 1024, HEAP},
    {"long_iget, 1,024 elements", iget_run, iget_limit, iget_check, 1024, HEAP},
    {0},
};
