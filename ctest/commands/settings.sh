#!/usr/bin/env bash
# The specification's environment variables, under each of their names.
source "$(dirname "$0")/../support/script.sh"

size_names=(SHMEM_SYMMETRIC_SIZE SMA_SYMMETRIC_SIZE SHMEM_SYMMETRIC_HEAP_SIZE)

# job_with PES VARIABLE=VALUE...
job_with() {
    run env "${@:2}" "${launcher[@]}" -n "$1" ./probe allocate
}

# Three PEs print no more than one does.
prints_once() {
    job_with 1 "$1"
    expect_silent_success
    local from_one=$stdout
    job_with 3 "$1"
    expect_silent_success
    expect_matches "$(wc -l <<<"$from_one")" '' "$stdout"
}

test_library_is_silent_by_default() {
    job_with 3
    expect_silent_success
    expect_stdout ''
}

# The specification turns these on for any value, so 0 does too.
test_version_prints_once() {
    for setting in SHMEM_VERSION=1 SHMEM_VERSION=0 SMA_VERSION=1; do
        prints_once "$setting"
        expect_matches 1 'rushmem' "$stdout"
        expect_mention '1\.6' "$stdout"
    done
}

test_info_lists_every_variable_once() {
    for setting in SHMEM_INFO=1 SMA_INFO=yes; do
        prints_once "$setting"
        for name in SHMEM_VERSION SHMEM_INFO SHMEM_DEBUG SHMEM_SYMMETRIC_SIZE; do
            expect_mention "$name" "$stdout"
        done
    done
}

test_debug_writes_to_stderr() {
    for setting in SHMEM_DEBUG=1 SMA_DEBUG=1; do
        job_with 2 "$setting"
        expect_status 0
        expect_stdout ''
        expect_mention 'rushmem' "$stderr"
    done
}

test_heap_is_at_least_the_symmetric_size() {
    for pair in 4096=4096 20m=20971520 3.1M=3250586 .5m=524288 20kk=20480 64K=65536 \
        1GB=1073741824 1GiB=1073741824 ' 2g =2147483648' $'1.5 G\r=1610612736' 5g=5368709120 0.001t=1099511628; do
        job_with 2 SHMEM_SYMMETRIC_SIZE="${pair%=*}" PROBE_BYTES="${pair#*=}"
        expect_silent_success
    done
    # More than the heap would grow to by itself.
    job_with 2 SHMEM_SYMMETRIC_SIZE=8t PROBE_BYTES=$((8 << 40))
    expect_silent_success
}

test_heap_grows_past_the_symmetric_size() {
    for name in "${size_names[@]}"; do
        for size in 0 1m; do
            job_with 2 "$name=$size" PROBE_BYTES=1000000000
            expect_silent_success
        done
    done
}

test_bad_size_ends_the_job_naming_the_variable() {
    for name in "${size_names[@]}"; do
        for size in abc m . -1 -1M 99999999999t; do
            job_with 2 "$name=$size"
            expect_failure
            expect_matches 1 "^rushmem: .*$name" "$stderr"
        done
    done
}

test_misspelt_value_is_refused_with_a_suggestion() {
    for pair in RUSHMEM_CONDUIT=uxc:ucx RUSHMEM_ABI=OpenPMI:openmpi RUSHMEM_LOG=debgu:debug \
        RUSHMEM_CHECK=ture:true ROCSHMEM_BACKEND=icp:ipc; do
        job_with 3 "${pair%:*}"
        expect_fatal ".*${pair%=*}=.*did you mean ${pair#*:}\\?"
    done
    job_with 3 RUSHMEM_CONDUIT=infiniband
    expect_fatal '.*use auto, network, ucx or ofi$'
}

test_misspelt_name_gets_one_suggestion() {
    for pair in RUSHMEM_CONDIUT:RUSHMEM_CONDUIT rushmem_log:RUSHMEM_LOG RUSHMEM_DEBUG:SHMEM_DEBUG \
        RUSHMEM_PROFILING:RUSHMEM_PROFILE SHMEM_SYMETRIC_SIZE:SHMEM_SYMMETRIC_SIZE; do
        job_with 3 "${pair%:*}=1"
        expect_status 0
        expect_matches 1 '' "$stderr"
        expect_mention "${pair%:*}.*did you mean ${pair#*:}\\?" "$stderr"
    done
    job_with 3 RUSHMEM_{HOME,ROOT,PREFIX,DIR,LIB,VERSION}=/opt
    expect_silent_success
}

# An exbibyte parses, but no machine can give it.
test_impossible_size_fails_at_init() {
    job_with 2 SHMEM_SYMMETRIC_SIZE=1048576t
    expect_failure
    expect_mention '^rushmem: .*shmem_init_thread: ' "$stderr"
}

test_standard_name_wins_over_its_aliases() {
    job_with 2 SHMEM_SYMMETRIC_SIZE=1m SMA_SYMMETRIC_SIZE=lots SHMEM_SYMMETRIC_HEAP_SIZE=lots
    expect_silent_success
    job_with 2 SHMEM_SYMMETRIC_SIZE=lots SMA_SYMMETRIC_SIZE=1m
    expect_failure
}

run_case "$@"
