#!/usr/bin/env bash
# A misuse ends the whole job with one line that names the PE, routine, argument and cause.
source "$(dirname "$0")/../support/script.sh"

routines=(long_p getmem long_atomic_inc long_wait_until barrier_all malloc set_lock)

# rejects CASE ROUTINE PATTERN: the last PE is the culprit, alone and among others.
rejects() {
    local pes
    for pes in 1 2 3 8; do
        job "$pes" ./misuse "$1"
        expect_fatal "PE $((pes - 1)): $2: .*$3"
    done
}

test_call_before_init() {
    local routine
    for routine in "${routines[@]}"; do
        job 1 ./misuse "${routine}_before_init"
        expect_fatal "PE 0: shmem_$routine: .*before shmem_init"
    done
}

test_call_before_init_on_every_pe_gives_one_line() {
    job 3 ./misuse long_p_before_init
    expect_fatal "PE [0-2]: shmem_long_p: .*before shmem_init"
}

test_call_after_finalize() {
    local routine
    for routine in "${routines[@]}"; do
        rejects "${routine}_after_finalize" "shmem_$routine" 'after finalize'
    done
}

test_pe_out_of_range() {
    rejects p_to_npes shmem_long_p '\<pe\>.*out of range'
    rejects g_from_negative_pe shmem_long_g '\<pe\>.*-1.*out of range'
    rejects put_to_far_pe shmem_putmem '\<pe\>.*out of range'
    rejects atomic_on_npes shmem_long_atomic_fetch_add '\<pe\>.*out of range'
}

test_address_not_symmetric() {
    rejects p_to_stack shmem_long_p 'dest.*not symmetric'
    rejects p_to_null shmem_long_p 'dest.*not symmetric'
    rejects put_to_malloc shmem_putmem 'dest.*not symmetric'
    rejects get_from_stack shmem_long_get 'source.*not symmetric'
    rejects atomic_on_stack shmem_long_atomic_add 'dest.*not symmetric'
    rejects lock_on_stack shmem_set_lock 'lock.*not symmetric'
}

test_range_that_leaves_symmetric_memory() {
    rejects put_past_the_globals shmem_putmem 'dest.*not symmetric'
    rejects iput_past_the_globals shmem_long_iput 'dest.*not symmetric'
}

test_put_to_a_const_global() {
    rejects p_to_const shmem_long_p 'dest'
}

test_overflowing_count() {
    rejects put_wrapping_count shmem_long_put 'nelems.*overflows'
    rejects get_wrapping_count shmem_get64 'nelems.*overflows'
    rejects iput_wrapping_stride shmem_long_iput 'overflows'
}

test_team_and_signal_arguments() {
    run ./misuse
    [[ $stderr == *p_outside_the_team* || $status != 77 ]] || exit 77 # Built against a header that has no teams.
    rejects p_outside_the_team shmem_ctx_long_p '\<pe\>.*out of range'
    rejects broadcast_from_npes shmem_long_broadcast 'root.*out of range'
    rejects signal_on_stack shmem_putmem_signal 'sig_addr.*not symmetric'
    rejects reduce_wrapping_count shmem_long_sum_reduce 'nreduce.*overflows'
}

# heap_rejects CASE ROUTINE PATTERN
heap_rejects() {
    job 3 ./misuse "$1"
    expect_fatal "PE [0-2]: shmem_$2: .*$3"
}

test_heap_calls_that_differ_between_pes() {
    heap_rejects malloc_sizes_differ malloc '[89] bytes but PE [0-2] allocates [89] bytes'
    heap_rejects malloc_of_nothing_on_one_pe '(malloc|barrier_all)' 'PE [0-2]'
    heap_rejects calloc_counts_differ calloc '72 bytes'
    heap_rejects alignments_differ align 'aligned to 128'
    heap_rejects realloc_sizes_differ realloc '129 bytes'
    heap_rejects realloc_blocks_differ realloc 'same arguments'
    heap_rejects free_blocks_differ free 'same arguments'
    heap_rejects free_meets_malloc '(free|malloc)' 'frees'
}

test_double_or_wild_free() {
    local mistake wild='ptr .*not symmetric memory from shmem_malloc, or was freed'
    heap_rejects free_of_private_memory free "$wild"
    # Open MPI lets the rest pass, so its binaries get the same here: see dropin/open_mpi.sh.
    [[ $(ldd ./misuse) != *liboshmem* ]] || return 0
    for mistake in twice inside_a_block of_a_global; do
        heap_rejects "free_$mistake" free "$wild"
    done
    heap_rejects realloc_after_free realloc 'was freed'
}

test_peers_in_a_barrier_add_no_lines() {
    rejects peers_in_a_barrier shmem_long_p 'out of range'
}

test_same_misuse_on_every_pe_gives_one_line() {
    job 8 ./misuse every_pe_at_once
    expect_fatal 'PE [0-7]: shmem_long_p: .*out of range'
}

test_misuse_without_a_launcher() {
    alone ./misuse p_to_stack
    expect_fatal 'PE 0: shmem_long_p: .*not symmetric'
}

run_case "$@"
