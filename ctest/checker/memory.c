/* Addresses and other arguments that one PE can tell are wrong. */
#include "mistake.h"

static long table[10], spare[64];
static uint64_t words[8];

MISTAKE(past_the_end_of_a_block, 2, "bounds: dest covers bytes 0 to 87 of the block .* which has 80")
{
    long *block = shmem_malloc(10 * sizeof *block), values[11] = {0}; // !
    shmem_long_put(block, values, WRONG ? 11 : 10, right); // !
}

MISTAKE(index_into_the_next_block, 2, "bounds: the target covers bytes 64 to 71 .* which has 64")
{
    long *block = shmem_calloc(8, sizeof *block); // !
    shmem_calloc(8, sizeof *block);
    shmem_long_atomic_inc(block + (WRONG ? 8 : 7), right); // !
}

MISTAKE(bytes_for_elements, 2, "bounds: source covers bytes 0 to 127 of table, which has 80")
{
    long copy[16];
    shmem_long_get(copy, table, WRONG ? 2 * sizeof(long) : 2, right); // !
}

MISTAKE(stride_past_the_end, 2, "bounds: dest covers bytes 0 to 103")
{
    long *block = shmem_malloc(10 * sizeof *block), values[5] = {0};
    shmem_long_iput(block, values, WRONG ? 3 : 2, 1, 5, right); // !
}

MISTAKE(collect_into_too_little, 3, "bounds: dest covers bytes 0 to 47 .* which has 40")
{
    long *all = shmem_malloc((WRONG ? 5 : 6) * sizeof *all);
    shmem_long_collect(WORLD, all, table, (size_t)me + 1); // !
}

MISTAKE(wait_past_the_end, 2, "bounds: ivars covers")
{
    long *flags = shmem_calloc(4, sizeof *flags);
    shmem_long_test_any(flags, WRONG ? 5 : 4, NULL, SHMEM_CMP_EQ, 1); // !
}

MISTAKE(put_after_free, 2, "freed: dest is in a block that has been freed")
{
    long *block = shmem_malloc(8); // !
    if (WRONG)
        shmem_free(block); // !
    shmem_malloc(8);
    shmem_long_p(block, 1, right); // !
}

MISTAKE(get_after_realloc, 2, "freed: source is in a block that has been freed or moved")
{
    long *old = shmem_calloc(1, 8);
    shmem_malloc(8);
    long *grown = shmem_realloc(old, 4096); // !
    shmem_long_g(WRONG ? old : grown, right); // !
}

MISTAKE(double_free, 2, "freed: ptr was freed already")
{
    long *block = shmem_malloc(8);
    shmem_free(block); // !
    shmem_free(WRONG ? block : NULL); // !
}

MISTAKE(free_with_work_in_flight, 2, "freed: a block is released while an operation on it is in flight")
{
    shmem_ctx_t context = new_context();
    long *block = shmem_malloc(8);
    shmem_ctx_long_p(context, block, 1, right); // !
    if (FIXED)
        shmem_ctx_quiet(context);
    shmem_free(block); // !
}

MISTAKE(misaligned_put, 2, "alignment: dest \\(table\\+3\\) is not a multiple of 8")
{
    long value = 1;
    void *dest = (char *)table + 3;
    WRONG ? shmem_put64(dest, &value, 1, right) : shmem_putmem(dest, &value, 8, right); // !
}

MISTAKE(put_onto_itself, 2, "overlap: dest and source overlap, at table\\+16")
{
    shmem_long_put(table + (WRONG ? 2 : 4), table, 4, me); // !
}

MISTAKE(signal_inside_its_data, 2, "overlap: sig_addr and dest overlap")
{
    uint64_t values[4] = {0};
    shmem_uint64_put_signal(words, values, 4, &words[WRONG ? 3 : 4], 1, SHMEM_SIGNAL_SET, right); // !
}

MISTAKE(fcollect_in_place, 2, "overlap: dest and source overlap")
{
    shmem_long_fcollect(WORLD, spare, WRONG ? spare : table, 4); // !
}

MISTAKE(indices_over_the_flags, 2, "overlap: ivars and indices overlap")
{
    size_t indices[4];
    shmem_uint64_test_some(words, 4, WRONG ? words : indices, NULL, SHMEM_CMP_EQ, 1); // !
}

MISTAKE(stride_of_zero, 2, "argument: a stride is too small")
{
    long values[4] = {0};
    shmem_long_iput(table, values, 1, FIXED, 4, right); // !
}

MISTAKE(stride_within_a_block, 2, "argument: a stride is too small")
{
    long values[8];
    shmem_long_ibget(values, table, 4, WRONG ? 3 : 4, 4, 2, right); // !
}

MISTAKE(alignment_below_a_pointer, 2, "argument: alignment 2 is not a multiple")
{
    shmem_align(WRONG ? 2 : 8, 100); // !
}

MISTAKE(split_that_wraps, 3, "argument: the split .* must not wrap round")
{
    shmem_team_t team;
    shmem_team_split_strided(WORLD, 1, 1, WRONG ? 3 : 2, NULL, 0, &team); // !
}

MISTAKE(split_with_no_stride, 3, "argument: the split .* has a stride of 0")
{
    shmem_team_t team;
    shmem_team_split_strided(WORLD, 1, 0, WRONG ? 2 : 1, NULL, 0, &team); // !
}

MISTAKE(pe_out_of_range, 2, "shmem_long_p: pe 2 is out of range.*; called at")
{
    shmem_long_p(table, 1, WRONG ? me + 1 : right); // !
}

MISTAKE(destination_on_the_stack, 2, "shmem_long_p: dest .* is not symmetric.*; called at")
{
    long local;
    shmem_long_p(WRONG ? &local : table, 1, right); // !
}
