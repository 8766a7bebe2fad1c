#!/usr/bin/env bash
# Starts with no launcher, or with one that the library cannot talk to.
source "$(dirname "$0")/../support/script.sh"
export RUSHMEM_SOCKET_IFNAME=lo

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

test_pe_that_never_comes_is_named() {
    RUSHMEM_JOIN_TIMEOUT=2 run ./by_hand two_never_come
    expect_fatal '.*shmemx_init_with_uniqueid: PE 1, like 1 more, has not arrived after 2 s'
    RUSHMEM_JOIN_TIMEOUT=1 run ./by_hand one_never_comes_and_the_maker_has_ended
    expect_fatal '.*shmemx_init_with_uniqueid: .*PE 1 has not arrived after 1 s'
}

test_pe_that_ends_while_it_waits_is_named() {
    run ./by_hand one_ends_while_it_waits
    expect_fatal '.*shmemx_init_with_uniqueid: PE 1 ended before'
}

# With one process on each node, only the rank or the size of the whole job shows the others.
test_one_process_of_several_never_runs_alone() {
    local variables
    hide_libraries libpmi2.so.0
    for variables in 'RANK=0 WORLD_SIZE=2 LOCAL_WORLD_SIZE=1' 'RANK=1 WORLD_SIZE=2 SLURM_STEP_NUM_TASKS=1' \
        'PALS_RANKID=0 PALS_LOCAL_SIZE=1' 'PALS_RANKID=1 PALS_LOCAL_SIZE=1 PMI_SIZE=2' \
        'PALS_RANKID=1 SLURM_STEP_NUM_TASKS=1' 'SLURM_PROCID=1' 'ALPS_APP_PE=1'; do
        # shellcheck disable=SC2086 # Each word is a variable.
        run env "LD_LIBRARY_PATH=$scratch" $variables ./hello
        expect_fatal '.*(torchrun|cray-pmi|--mpi=pmix)'
        expect_stdout ''
    done
    for variables in 'RANK=0 WORLD_SIZE=1 LOCAL_WORLD_SIZE=1' 'WORLD_SIZE=8' 'PALS_RANKID=0 PMI_SIZE=1'; do
        # shellcheck disable=SC2086
        run env "LD_LIBRARY_PATH=$scratch" $variables ./hello
        expect_silent_success
        expect_stdout '0 of 1'
    done
}

# Outside a step of Slurm's pmi2 plug-in, Slurm's library says that every process is alone.
test_slurms_pmi2_library_is_not_taken_for_crays() {
    [[ $(cc -print-file-name=libpmi2.so.0) == /* ]] || impossible 'no libpmi2.so.0. Install libpmi2-0.'
    PALS_RANKID=0 PMI_SIZE=2 run ./hello
    expect_fatal '.*libpmi2.* rank 0 of 1.*cray-pmi'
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
