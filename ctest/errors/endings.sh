#!/usr/bin/env bash
# How a job ends when its PEs do not all call shmem_finalize.
source "$(dirname "$0")/../support/script.sh"

# ends_with STATUS CASE [COMMAND...]: the command makes further checks at each PE count.
ends_with() {
    for pes in 1 2 3 8; do
        job "$pes" ./ending "$2"
        expect_status "$1"
        "${@:3}"
    done
}

expect_every_pes_output() {
    expect_matches "$pes" '^PE [0-9]+ was here$' "$stdout"
    [[ $status != 0 ]] || expect_silent_success
}

# The line comes from a waiting PE, and names the last PE as the one that left.
names_the_leaver() {
    local pes
    for pes in 2 3 8; do
        job "$pes" ./ending "$1"
        [[ $status != 77 ]] || exit 77 # Built against a header that has no teams.
        expect_fatal "PE [0-9]+: $2: .*PE $((pes - 1))\\>"
    done
}

test_exit_zero_finalizes() {
    ends_with 0 all_exit_zero expect_every_pes_output
    ends_with 0 all_exit_zero_from_nested_init expect_every_pes_output
}

test_exit_zero_pairs_with_finalize() {
    ends_with 0 one_exits_zero_and_the_rest_finalize expect_every_pes_output
}

test_exit_zero_keeps_memory_for_slower_pes() {
    ends_with 0 one_reads_after_the_rest_exit expect_stdout read
}

test_exit_zero_leaves_other_sets_running() {
    job 3 ./ending the_rest_carry_on_in_their_own_set
    expect_silent_success
    expect_stdout 'carried on'
}

test_exit_nonzero_ends_the_job_with_that_status() {
    ends_with 3 one_exits_nonzero
    ends_with 3 one_exits_nonzero_and_the_rest_zero
}

test_killed_pe_ends_the_job() {
    ends_with 137 one_is_killed
}

test_peer_in_a_barrier_names_the_pe_that_left() {
    names_the_leaver abandoned_barrier_all shmem_barrier_all
    names_the_leaver abandoned_while_asleep shmem_barrier_all
}

test_peer_in_another_collective_names_the_pe_that_left() {
    names_the_leaver abandoned_malloc shmem_malloc
    names_the_leaver abandoned_active_set shmem_barrier
    names_the_leaver abandoned_reduction shmem_long_sum_reduce
}

test_pe_that_skips_its_exit_handlers_does_not_hang_the_job() {
    job 3 ./ending abandoned_without_exit_handlers
    expect_failure
    expect_mention 'PE 2\>' "$stderr"
}

test_global_exit_ends_busy_pes_and_flushes_their_output() {
    ends_with 7 global_exit_nonzero expect_every_pes_output
    ends_with 0 global_exit_zero expect_every_pes_output
}

test_global_exit_yields_one_of_the_statuses() {
    job 3 ./ending global_exit_on_every_pe
    [[ $status == 1[0-2] ]] || fail 'expected status 10, 11 or 12'
}

test_global_exit_runs_handlers_without_a_barrier() {
    ends_with 7 global_exit_with_finalize_in_a_handler expect_stdout 'handler ran'
}

test_endings_without_a_launcher() {
    alone ./ending one_exits_nonzero
    expect_status 3
    alone ./ending global_exit_nonzero
    expect_status 7
    expect_stdout 'PE 0 was here'
}

run_case "$@"
