#!/usr/bin/env bash
# Going on after a finding, and silencing one by its place.
source "$(dirname "$0")/../support/script.sh"
export RUSHMEM_CHECK_CONTINUE=1

at() {
    echo "careless.c:$(line_of careless.c "$1")"
}

# expect_findings SUMMARY KIND...: each was told once, and the program got to its end.
expect_findings() {
    expect_stdout_lines 'done' 'done' 'done'
    expect_matches $# 'check: ' "$stderr"
    expect_matches 1 "^rushmem: PE 0: check: summary: $1\$" "$stderr"
    for kind in "${@:2}"; do
        expect_matches 1 "check: $kind: " "$stderr"
    done
}

test_each_place_once_then_a_summary() {
    for ending in finalize return global_exit; do
        job 3 --check ./careless "$ending"
        expect_status 1
        expect_findings '3 findings: 1 race, 1 bounds, 1 alignment' race bounds alignment
    done
}

test_the_programs_own_failure_keeps_its_status() {
    job 3 --check ./careless fail
    expect_status 7
    expect_matches 1 'summary: 3 findings' "$stderr"
}

test_a_deadlock_still_ends_the_job() {
    job 3 --check ./careless deadlock
    expect_status 1
    expect_findings '4 findings: .*, 1 deadlock' race bounds alignment deadlock
}

test_silencing_by_place() {
    RUSHMEM_CHECK_IGNORE="$(at race), overrun()" job 3 --check ./careless
    expect_status 1
    expect_findings '1 finding: 1 alignment' alignment
    RUSHMEM_CHECK_IGNORE="bounds@$(at race) alignment@checker/careless.c" job 3 --check ./careless
    expect_findings '2 findings: 1 race, 1 bounds' race bounds
    RUSHMEM_CHECK_IGNORE=careless.c job 3 --check ./careless
    expect_silent_success
}

test_each_finding_says_how_to_silence_it() {
    unset RUSHMEM_CHECK_CONTINUE
    export RUSHMEM_CHECK_IGNORE=
    for _ in 1 2 3; do
        job 3 --check ./careless
        expect_status 1
        [[ $stderr =~ RUSHMEM_CHECK_IGNORE=([^ ]+) ]] || fail 'no way to silence it'
        RUSHMEM_CHECK_IGNORE+=,${BASH_REMATCH[1]}
    done
    job 3 --check ./careless
    expect_silent_success
}

test_a_bad_place_is_refused() {
    RUSHMEM_CHECK_IGNORE=race:careless.c:9 job 2 --check ./careless
    expect_fatal 'PE [01]: shmem_init: RUSHMEM_CHECK_IGNORE has "race:careless.c:9".*race@'
}

run_case "$@"
