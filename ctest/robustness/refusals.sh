#!/usr/bin/env bash
# Jobs that must be stopped, with the reason, before they can give a wrong answer.
source "$(dirname "$0")/../support/script.sh"

# refused PATTERN
refused() {
    expect_failure
    expect_mention "^rushmem: (PE [0-9]+: )?$1" "$stderr"
    expect_one_message_for_each_host
}

# mixed COMMAND OTHER: of four PEs, the last two run OTHER. On two hosts they have one to themselves.
mixed() {
    # shellcheck disable=SC2016 # For each PE's shell.
    job 4 sh -c 'case ${RUSHMEM_JOB:-${PMI_RANK:-$PMIX_RANK}} in [23]*) shift ;; esac; exec $1' sh "$@"
}

expect_right_answers() {
    expect_status 0
    expect_stdout_lines '7 1' '7 1' '7 1' '7 1'
}

test_heap_calls_that_differ() {
    job 4 ../errors/misuse malloc_sizes_differ
    refused 'shmem_malloc: .*9 bytes'
}

test_double_free() {
    job 4 ../errors/misuse free_twice
    refused 'shmem_free: .*was freed'
}

test_bad_size() {
    # On a busy machine a PE may start after the first has given up waiting, and repeat the line.
    for _ in 1 2 3; do
        run "${launcher[@]}" -x SHMEM_SYMMETRIC_SIZE=-1M -n 4 ./variables
        ! has_one_message_for_each_host || break
    done
    refused 'shmem_init: SHMEM_SYMMETRIC_SIZE="-1M" is not a size'
}

test_executables_whose_variables_differ() {
    mixed ./variables ./variables_swapped
    refused 'shmem_init: PE [0-3] has other global variables'
    strip -o "$scratch/one" variables
    strip -o "$scratch/other" variables_swapped
    mixed "$scratch/one" "$scratch/other"
    refused 'shmem_init: PE [0-3] has other global variables'
}

test_executables_whose_variables_agree() {
    mixed ./variables ./variables_role
    expect_right_answers
    strip -o "$scratch/stripped" variables
    mixed ./variables "$scratch/stripped"
    expect_right_answers
}

test_another_version_of_the_library() {
    LC_ALL=C sed 's/rushjob[0-9a-z]/rushjob!/' "$PREFIX/lib/librushmem.so.0" >"$scratch/librushmem.so.0"
    mixed ./variables "env LD_PRELOAD=$scratch/librushmem.so.0 ./variables"
    refused 'shmem_init: .*another version of rushmem'
}

run_case "$@"
