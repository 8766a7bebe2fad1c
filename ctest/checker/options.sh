#!/usr/bin/env bash
# The checker's settings, and the ways that a program may have been built.
source "$(dirname "$0")/../support/script.sh"

race_line=$(line_of shuffled.c 'the race')

expect_the_race() {
    expect_status 1
    expect_mention '^rushmem: PE 0: check: race: nothing orders two accesses to (main::)?word on PE 0$' "$stderr"
    expect_mention "^  PE 0: shmem_long_p at shuffled.c:$race_line \(main\) writes 8 bytes$" "$stderr"
}

test_the_printed_seed_repeats_the_order() {
    job 1 ./shuffled
    expect_silent_success
    expect_stdout "$(seq -s ' ' 0 23)"
    local in_order=$stdout
    job 1 --check ./shuffled
    expect_the_race
    local first=$stdout
    [[ $first != "$in_order" ]] || fail 'nothing was reordered'
    [[ $stderr =~ RUSHMEM_CHECK_SEED=([0-9]+) ]] || fail 'no seed was printed'
    local seed=${BASH_REMATCH[1]}
    RUSHMEM_CHECK_SEED=$seed job 1 --check ./shuffled
    expect_stdout "$first"
    RUSHMEM_CHECK_SEED=$((seed + 1)) job 1 --check ./shuffled
    [[ $stdout != "$first" ]] || fail 'another seed gave the same order'
}

test_variable_with_no_launcher() {
    RUSHMEM_CHECK=$' On\r' alone ./shuffled
    expect_the_race
    RUSHMEM_CHECK=1 job 1 --check=0 ./shuffled
    expect_silent_success
}

test_ignoring_a_kind() {
    RUSHMEM_CHECK_IGNORE=$'Lock, RACE\r' job 1 --check ./shuffled
    expect_silent_success
    RUSHMEM_CHECK_IGNORE=lock job 1 --check ./shuffled
    expect_the_race
    RUSHMEM_CHECK_IGNORE=races job 2 --check ./shuffled
    expect_fatal 'PE [01]: shmem_init: RUSHMEM_CHECK_IGNORE has "races".*did you mean race\?'
}

test_only_some_pes_checked() {
    # shellcheck disable=SC2016 # The PEs' shells expand it.
    job 2 sh -c 'mkdir "$0" 2>/dev/null && export RUSHMEM_CHECK=1; exec ./shuffled' "$scratch/first"
    expect_fatal 'PE [01]: shmem_init: PE [01] differs in RUSHMEM_CHECK'
}

test_static_library() {
    job 1 --check ./shuffled_static
    expect_the_race
}

test_cxx_overloads() {
    job 1 --check ./shuffled_cxx
    expect_the_race
}

test_names_under_valgrind() {
    need valgrind valgrind
    job 1 --check valgrind -q ./shuffled
    expect_the_race
}

test_no_debug_information() {
    job 1 --check ./shuffled_bare
    expect_mention '^  PE 0: shmem_long_p at shuffled_bare\+0x[0-9a-f]+ \(main\)' "$stderr"
}

run_case "$@"
