#!/usr/bin/env bash
# Starts with no launcher, or with one that the library cannot talk to.
source "$(dirname "$0")/../support/script.sh"

test_id_joins_processes_that_arrive_at_different_times() {
    run ./by_hand late_arrivals
    expect_silent_success
}

test_global_exit_needs_no_launcher() {
    run ./by_hand global_exit
    expect_status 7
    expect_stdout_lines 'PE '{0,1,2}' was here'
}

test_killed_pe_ends_the_rest() {
    run ./by_hand one_is_killed
    expect_failure
    expect_mention '^rushmem: .*PE 1\>' "$stderr"
}

test_bad_arguments_are_refused() {
    for mistake in pe_out_of_range no_pes id_never_made; do
        run ./by_hand "$mistake"
        expect_fatal '.*shmemx_init_with_uniqueid: '
    done
    run ./by_hand allgather_fails
    expect_fatal '.*shmemx_init_with_allgather: .*42'
    run ./by_hand heap_on_a_device
    expect_fatal '.*shmemx_heap_create: .*device'
}

test_more_pes_than_the_limits_are_refused() {
    PES=2049 run ./by_hand too_many_pes
    expect_fatal '.*more than the 2048 '
    PES=16777217 run ./by_hand too_many_pes
    expect_fatal '.*more than the 16777216 '
}

test_pes_that_disagree_are_refused() {
    for mistake in sizes_differ number_taken_twice; do
        run ./by_hand "$mistake"
        expect_status 1
        expect_mention '^rushmem: .*shmemx_init_with_uniqueid: ' "$stderr"
    done
}

test_launcher_that_gives_only_a_size_is_refused() {
    for variable in OMPI_COMM_WORLD_SIZE PMI_SIZE SLURM_STEP_NUM_TASKS; do
        run env "$variable=2" ./hello
        expect_fatal ".*$variable"
        expect_stdout ''
        run env "$variable=1" ./hello
        expect_silent_success
        expect_stdout '0 of 1'
    done
}

test_launcher_that_does_not_answer_is_refused() {
    for descriptor in 0 77 nonsense; do
        PMI_FD=$descriptor PMI_RANK=0 PMI_SIZE=2 run ./hello </dev/null
        expect_fatal '.*PMI'
        expect_stdout ''
    done
}

# A batch script has the allocation's variables, but is not a step.
test_slurm_allocation_alone_is_no_launcher() {
    SLURM_JOB_ID=1 SLURM_NTASKS=4 SLURM_PROCID=0 run ./hello
    expect_silent_success
    expect_stdout '0 of 1'
}

test_our_launcher_outranks_an_enclosing_one() {
    SLURM_STEP_NUM_TASKS=4 OMPI_COMM_WORLD_SIZE=4 PMI_SIZE=4 job 2 ./hello
    expect_silent_success
    expect_stdout_lines '0 of 2' '1 of 2'
}

run_case "$@"
