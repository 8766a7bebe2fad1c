/* Puts, gets, atomics and signals, from each origin to its partner. */
#include "worker.h"

/* Whether a stream that stored each repeat's number round the partner's words left the last ones there. */
static bool stream_arrived(struct work *work)
{
    long seen[WORDS], wrong = 0;
    CALL(getmem, seen, work->words, sizeof seen, work->partner);
    for (long i = work->repeats > WORDS ? work->repeats - WORDS : 0; i < work->repeats; i++)
        wrong |= seen[i % WORDS] ^ i;
    return !wrong;
}

static bool partner_holds(struct work *work, const char *buffer, long first)
{
    CALL(getmem, work->dest[1], buffer, work->bytes, work->partner);
    return holds(work->dest[1], work->bytes, first);
}

/* Gives the partner something to get: `bytes` that count up from the salt. */
static void fill_partner(struct work *work, void *buffer, size_t bytes)
{
    if (!work->is_origin)
        return;
    fill(buffer, bytes, work->salt);
    CALL(putmem, buffer, buffer, bytes, work->partner);
    QUIET();
}

/* In locals, which the compiler need not read again after each call. */
#define LOCALS                                                                                                       \
    __attribute__((unused)) long *const words = work->words, wrong = 0;                                              \
    __attribute__((unused)) char *const source = work->source, *const dest = work->dest[0];                          \
    __attribute__((unused)) const size_t bytes = work->bytes;                                                        \
    __attribute__((unused)) const int partner = work->partner

#define WORD(i) (&words[(size_t)(i) % WORDS])

OPERATION(p)
{
    LOCALS;
    TIME_ORIGINS(QUIET(), CALL(long_p, WORD(i), i, partner));
    return stream_arrived(work);
}

OPERATION(p_quiet)
{
    LOCALS;
    TIME_ORIGINS(, CALL(long_p, WORD(i), i, partner); QUIET());
    return stream_arrived(work);
}

OPERATION(g)
{
    LOCALS;
    const long salt = work->salt;
    fill_partner(work, words, WORDS * sizeof(long));
    TIME_ORIGINS(, wrong |= CALL(long_g, WORD(i), partner) ^ (salt + (long)((size_t)i % WORDS)));
    return !wrong;
}

OPERATION(put_quiet)
{
    LOCALS;
    TIME_ORIGINS(, fill(source, bytes, first_word(work, 0, i)); CALL(putmem, dest, source, bytes, partner); QUIET());
    return partner_holds(work, dest, first_word(work, 0, work->repeats - 1));
}

/* Every other get starts a word later, so that the last one's data is wrong. */
OPERATION(get)
{
    LOCALS;
    fill_partner(work, source, bytes + 2 * sizeof(long));
    TIME_ORIGINS(, CALL(getmem, dest, source + (i & 1) * 8, bytes, partner);
                 wrong |= !holds(dest, bytes, work->salt + (i & 1)));
    return !wrong;
}

OPERATION(put_nbi)
{
    LOCALS;
    TIME_ORIGINS(QUIET(), {
        size_t at = (size_t)i % WINDOW * bytes;
        fill(source + at, bytes, first_word(work, 0, i));
        CALL(putmem_nbi, dest + at, source + at, bytes, partner);
        if (i % WINDOW == WINDOW - 1)
            QUIET();
    });
    long last = work->repeats - 1;
    return partner_holds(work, dest + (size_t)last % WINDOW * bytes, first_word(work, 0, last));
}

OPERATION(get_nbi)
{
    LOCALS;
    fill_partner(work, source, bytes + (2 * WINDOW + 1) * sizeof(long));
    TIME_ORIGINS(, {
        CALL(getmem_nbi, dest + (size_t)i % WINDOW * bytes, source + (size_t)i % (2 * WINDOW) * 8, bytes, partner);
        if (i % WINDOW == WINDOW - 1 || i == repeats - 1) {
            QUIET();
            for (long got = i - i % WINDOW; got <= i; got++)
                wrong |= !holds(dest + (size_t)got % WINDOW * bytes, bytes, work->salt + got % (2 * WINDOW));
        }
    });
    return !wrong;
}

#ifndef ON_MPI
/* As STRIDE in cases.py. */
#define STRIDE 3

OPERATION(iput)
{
    LOCALS;
    const size_t count = bytes / sizeof(long);
    TIME_ORIGINS(, fill(source, bytes, first_word(work, 0, i));
                 CALL(long_iput, (long *)dest, (long *)source, STRIDE, 1, count, partner); QUIET());
    CALL(getmem, dest, dest, STRIDE * bytes, partner);
    for (size_t i = 0; i < count; i++)
        wrong |= ((long *)dest)[STRIDE * i] ^ ((long *)source)[i];
    return !wrong;
}

OPERATION(iget)
{
    LOCALS;
    const size_t count = bytes / sizeof(long);
    fill_partner(work, source, STRIDE * bytes);
    TIME_ORIGINS(, {
        CALL(long_iget, (long *)dest, (long *)source + (i & 1), 1, STRIDE, count, partner);
        long first = work->salt + (i & 1);
        for (size_t at = 0; at < count; at++)
            wrong |= ((long *)dest)[at] ^ (first + STRIDE * (long)at);
    });
    return !wrong;
}

/* The partners take turns to `send` a buffer and then raise the other's flag, on which it reads the
 * buffer. A repeat is one way. */
#define PING_PONG(send, wait)                                                                                        \
    start_clock(work);                                                                                               \
    if (partner < 0)                                                                                                 \
        return true;                                                                                                 \
    REPEAT(if ((i & 1) != work->is_origin) {                                                                         \
        fill(source, bytes, first_word(work, 0, i));                                                                 \
        send;                                                                                                        \
    } else {                                                                                                         \
        wait;                                                                                                        \
        wrong |= !holds(dest, bytes, first_word(work, 0, i));                                                        \
    })                                                                                                               \
    QUIET();                                                                                                         \
    stop_clock(work);                                                                                                \
    return !wrong

OPERATION(ping_pong)
{
    LOCALS;
    PING_PONG(CALL(long_p, words, i + 1, partner), shmem_long_wait_until(words, SHMEM_CMP_GE, i + 1));
}

OPERATION(put_fence_flag)
{
    LOCALS;
    PING_PONG(CALL(putmem, dest, source, bytes, partner); FENCE(); CALL(long_atomic_set, words, i + 1, partner),
              shmem_long_wait_until(words, SHMEM_CMP_GE, i + 1));
}
#endif

#ifdef ON_SHMEM_1_5
OPERATION(put_signal)
{
    LOCALS;
    PING_PONG(CALL(putmem_signal, dest, source, bytes, (uint64_t *)words, (uint64_t)i + 1, SHMEM_SIGNAL_SET, partner),
              shmem_signal_wait_until((uint64_t *)words, SHMEM_CMP_GE, (uint64_t)i + 1));
}

OPERATION(fetch_add_nbi)
{
    LOCALS;
    long *fetched = (long *)dest;
    TIME_ORIGINS(, {
        CALL(long_atomic_fetch_add_nbi, &fetched[i % WINDOW], &words[i % WINDOW], 1, partner);
        if (i % WINDOW == WINDOW - 1 || i == repeats - 1) {
            QUIET();
            for (long got = 0; got <= i % WINDOW; got++)
                wrong |= fetched[got] ^ i / WINDOW;
        }
    });
    return !wrong;
}
#elif defined ON_BARE
OPERATION(put_signal) { return run_put_fence_flag(work); }
#endif

OPERATION(fetch_add)
{
    LOCALS;
    TIME_ORIGINS(, wrong |= CALL(long_atomic_fetch_add, words, 1, partner) ^ i);
    return !wrong;
}

OPERATION(swap)
{
    LOCALS;
    TIME_ORIGINS(, wrong |= CALL(long_atomic_swap, words, i + 1, partner) ^ i);
    return !wrong;
}

OPERATION(compare_swap)
{
    LOCALS;
    TIME_ORIGINS(, wrong |= CALL(long_atomic_compare_swap, words, i, i + 1, partner) ^ i);
    return !wrong;
}

OPERATION(atomic_fetch)
{
    LOCALS;
    const long salt = work->salt;
    fill_partner(work, words, WORDS * sizeof(long));
    TIME_ORIGINS(, wrong |= CALL(long_atomic_fetch, WORD(i), partner) ^ (salt + (long)((size_t)i % WORDS)));
    return !wrong;
}

/* A stream of atomics may arrive in any order, so there is a quiet before it comes round again. */
OPERATION(atomic_set)
{
    LOCALS;
    TIME_ORIGINS(QUIET(), CALL(long_atomic_set, WORD(i), i, partner); if ((size_t)i % WORDS == WORDS - 1) QUIET());
    return stream_arrived(work);
}

OPERATION(atomic_add)
{
    LOCALS;
    long seen[WORDS];
    TIME_ORIGINS(QUIET(), CALL(long_atomic_add, WORD(i), 1, partner));
    CALL(getmem, seen, words, sizeof seen, partner);
    for (long i = 0; i < WORDS; i++)
        wrong |= seen[i] ^ (work->repeats + WORDS - 1 - i) / WORDS;
    return !wrong;
}

OPERATION(fetch_add_contended)
{
    LOCALS;
    TIME(CALL(long_atomic_fetch_add, words, 1, 0));
    shmem_barrier_all();
    return CALL(long_atomic_fetch, words, 0) == work->repeats * n_pes;
}
