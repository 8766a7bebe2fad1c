/* Data that is used while it may still be in flight. */
#include "mistake.h"
#include <assert.h>

static long data, flag, array[512];
static uint64_t signal_word;

MISTAKE(flag_without_fence, 2, "late data: .*shmem_long_p .* after .*shmem_long_atomic_set .*no shmem_fence between")
{
    shmem_barrier_all();
    if (me == 0) {
        shmem_long_p(&data, 7, 1); // !
        if (FIXED)
            shmem_fence();
        shmem_long_atomic_set(&flag, 1, 1); // !
    } else {
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
        expect(data == 7);
    }
}

MISTAKE(flag_without_fence_then_assert, 2, "late data: .*shmem_long_put .* after .*shmem_long_p ")
{
    long values[512] = {[300] = 7};
    shmem_barrier_all();
    if (me == 0) {
        shmem_long_put(array, values, 512, 1); // !
        if (FIXED)
            shmem_fence();
        shmem_long_p(&flag, 1, 1); // !
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 2);
    } else {
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
        assert(array[300] == 7);
        shmem_long_p(&flag, 2, 0);
    }
}

RAW_MISTAKE(failure_reported_after_finalize, 2, "late data: .*shmem_long_p .*shmem_long_atomic_fetch_inc")
{
    int errors = 0;
    shmem_init();
    shmem_barrier_all();
    if (shmem_my_pe() == 0) {
        shmem_long_p(&data, 7, 1); // !
        if (FIXED)
            shmem_fence();
        shmem_long_atomic_fetch_inc(&flag, 1); // !
    } else {
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
        errors += data != 7;
    }
    shmem_finalize();
    exit(errors);
}

MISTAKE(flag_polled_with_plain_loads, 2, "late data: .*shmem_long_put .* after .*shmem_long_p ")
{
    long values[2] = {7, 8};
    shmem_barrier_all();
    if (me == 0) {
        shmem_long_put(array, values, 2, 1); // !
        if (FIXED)
            shmem_fence();
        shmem_long_p(&flag, 1, 1); // !
    }
    while (!__atomic_load_n(&flag, __ATOMIC_ACQUIRE))
        nap_us(100);
    if (me == 1) {
        expect(array[1] == 8);
        shmem_long_p(&flag, 1, 0);
    }
}

MISTAKE(fetch_passes_own_set, 2, "late data: .*shmem_long_atomic_set .*shmem_long_atomic_fetch .*for data on PE 1")
{
    if (me == 0) {
        shmem_long_atomic_set(&data, 7, 1); // !
        if (FIXED)
            shmem_fence();
        assert(shmem_long_atomic_fetch(&data, 1) == 7); // !
    }
}

/* PE 1 sends PE 2 a value and then a flag. Returns, on PE 2, what it read. */
static long pass_on(long value)
{
    shmem_barrier_all();
    if (me == 1) {
        shmem_long_p(&data, value, 2);
        if (FIXED)
            shmem_fence();
        shmem_long_p(&flag, 1, 2);
    }
    if (me != 2)
        return value;
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    return data;
}

MISTAKE(failure_judged_by_pe_0, 3, "late data: .*PE 1: shmem_long_p .*pass_on.*no shmem_fence")
{
    static long errors;
    errors = pass_on(7) != 7;
    shmem_long_sum_reduce(WORLD, &errors, &errors, 1);
    expect(me != 0 || errors == 0);
}

MISTAKE(stale_pointer_faults, 3, "late data: .*PE 1: shmem_long_p .*pass_on.*no shmem_fence")
{
    long *pointers[] = {NULL, array};
    *(volatile long *)pointers[pass_on(1)] = 1;
}

MISTAKE(stale_pe_is_out_of_range, 3, "shmem_long_g: pe -1 .*late data: .*PE 1: shmem_long_p .*pass_on")
{
    shmem_long_g(array, (int)pass_on(1) - 1);
}

MISTAKE(fence_on_another_context, 2, "late data: .*shmem_ctx_long_p ")
{
    shmem_ctx_t context = new_context();
    shmem_barrier_all();
    if (me == 0) {
        shmem_ctx_long_p(context, &data, 7, 1); // !
        shmem_ctx_fence(WRONG ? SHMEM_CTX_DEFAULT : context);
        shmem_ctx_long_atomic_set(context, &flag, 1, 1); // !
    } else {
        shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
        expect(data == 7);
    }
}

MISTAKE(signal_trusted_for_an_earlier_put, 2, "late data: .*shmem_long_put_signal")
{
    long value = 8;
    shmem_barrier_all();
    if (me == 0) {
        shmem_long_p(&data, 7, 1); // !
        if (FIXED)
            shmem_fence();
        shmem_long_put_signal(array, &value, 1, &signal_word, 1, SHMEM_SIGNAL_SET, 1); // !
    } else {
        shmem_signal_wait_until(&signal_word, SHMEM_CMP_EQ, 1);
        CHECK(array[0] == 8);
        expect(data == 7);
    }
}

MISTAKE(sync_taken_for_a_barrier, 2, "late data: .*shmem_long_atomic_add .*shmem_sync_all .*no shmem_quiet between")
{
    if (me == 0)
        shmem_long_atomic_add(&data, 7, 1); // !
    if (FIXED)
        shmem_quiet();
    shmem_sync_all(); // !
    expect(me == 0 || data == 7);
}

MISTAKE(barrier_trusted_for_another_context, 2, "late data: .*shmem_ctx_long_p .*shmem_barrier_all .*no shmem_ctx_quiet")
{
    shmem_ctx_t context = new_context();
    if (me == 0)
        shmem_ctx_long_p(context, &data, 7, 1); // !
    if (FIXED)
        shmem_ctx_quiet(context);
    shmem_barrier_all(); // !
    expect(me == 0 || data == 7);
}

MISTAKE(large_put_without_quiet, 2, "late data: .*shmem_putmem ")
{
    size_t size = 9 * MIB;
    char *dest = shmem_calloc(size, 1), *source = malloc(size);
    memset(source, 7, size);
    if (me == 0)
        shmem_putmem(dest, source, size, 1); // !
    if (FIXED)
        shmem_quiet();
    shmem_sync_all();
    expect(me == 0 || dest[size - 1] == 7);
    CHECK(me == 0 || all_bytes_are(dest, size, 7));
    free(source);
}

MISTAKE(get_read_before_quiet, 2, "late data: .*shmem_long_get_nbi .* 0xdb")
{
    long copy = 0;
    shmem_long_get_nbi(&copy, &data, 1, right); // !
    if (FIXED)
        shmem_quiet();
    expect(copy == 0);
    shmem_quiet();
}

MISTAKE(get_read_after_fence, 2, "late data: .*shmem_long_get_nbi .* 0xdb")
{
    long copy = 0;
    shmem_long_get_nbi(&copy, &data, 1, right); // !
    WRONG ? shmem_fence() : shmem_quiet();
    long seen = copy;
    shmem_quiet();
    expect(seen == 0);
}

MISTAKE(fetch_read_before_quiet, 2, "late data: .*shmem_long_atomic_fetch_add_nbi .* 0xdb")
{
    long before = 0;
    shmem_long_atomic_fetch_add_nbi(&before, &data, 1, right); // !
    if (FIXED)
        shmem_quiet();
    expect(before == 0);
    shmem_quiet();
}

MISTAKE(source_reused_before_quiet, 2, "buffer: the source of a non-blocking operation changed")
{
    long buffer[64] = {0};
    for (int row = 0; row < 4; row++) {
        buffer[40] = row;
        shmem_long_put_nbi(array + 64 * row, buffer, 64, right); // !
        if (FIXED)
            shmem_quiet();
    }
    shmem_quiet();
}

MISTAKE(signal_source_reused_before_quiet, 2, "buffer: the source")
{
    char text[] = "first";
    shmem_putmem_signal_nbi(array, text, sizeof text, &signal_word, 1, SHMEM_SIGNAL_ADD, right); // !
    if (FIXED)
        shmem_quiet();
    text[0] = 'F';
    shmem_quiet();
}

MISTAKE(destination_written_before_quiet, 2, "buffer: the destination")
{
    long copy[4];
    shmem_long_get_nbi(copy, array, 4, right); // !
    if (FIXED)
        shmem_quiet();
    copy[3] = 1;
    shmem_quiet();
}

MISTAKE(get_forwarded_before_quiet, 2, "buffer: a buffer is read before")
{
    long copy[4];
    shmem_long_get_nbi(copy, array, 4, right); // !
    if (FIXED)
        shmem_quiet();
    shmem_long_put(array + 8, copy, 4, right); // !
    shmem_quiet();
}
