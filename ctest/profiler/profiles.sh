#!/usr/bin/env bash
# Recording a profile, and the summary and trace made from it.
source "$(dirname "$0")/../support/script.sh"

folder="$scratch/my profile"

report() {
    run "$PREFIX/bin/rushmem" report "$@"
}

# profile PES JOB
profile() {
    job "$1" --profile "$folder" ./workload "$2"
    expect_silent_success
    report "$folder"
    expect_silent_success
}

expect_ring() {
    expect_mention '^  shmem_putmem +40 +160 KiB ' "$stdout"
    expect_mention '^  shmem_getmem +40 +2.50 KiB ' "$stdout"
    expect_mention '^  shmem_putmem +workload\.c:[0-9]+ \(ring\) +40 +160 KiB ' "$stdout"
    expect_mention '^The others wait most for PE 2: ' "$stdout"
}

test_counts_sites_and_the_slow_pe() {
    profile 4 ring
    expect_ring
    expect_mention "workload\.c:$(line_of workload.c 'the put') " "$stdout"
    # Three PEs wait ten times for 30 ms.
    expect_mention '^  shmem_barrier_all +40 +0 B +([5-9][0-9][0-9] ms|[0-9.]+ s) ' "$stdout"
    expect_matches 4 '^  PE [0-3] ' "$stdout"
    expect_matches 0 'not finalized|Nothing from' "$stdout"
}

test_pcontrol_leaves_set_up_out() {
    profile 4 controlled
    expect_ring
    expect_matches 0 'shmem_long_p|shmem_finalize' "$stdout"
    expect_mention '^  shmem_barrier_all +41 ' "$stdout"
    expect_mention '^shmem_pcontrol had profiling off for up to ([5-9][0-9][0-9] ms|[0-9.]+ s)' "$stdout"
}

test_pcontrol_saves_at_level_2() {
    job 1 --profile "$folder" ./workload flushed
    expect_failure
    report "$folder"
    expect_mention '^  shmem_long_p +1 ' "$stdout"
}

test_slow_pe_behind_a_flag() {
    profile 4 flags
    expect_mention '^The others probably wait for PE 1: ' "$stdout"
}

test_threads_lose_no_call_and_keep_sites_apart() {
    profile 2 threads
    expect_mention '^  shmem_long_atomic_inc +workload\.c:[0-9]+ \(add\) +40000 ' "$stdout"
    expect_mention '^  shmem_long_atomic_inc +workload\.c:[0-9]+ \(add\) +20000 ' "$stdout"
}

test_long_run_stays_small() {
    profile 1 long
    expect_mention '^  shmem_long_p +2000000 ' "$stdout"
    (($(stat -c %s "$folder/pe-0.json") < 200000)) || fail 'the profile is too large'
    (($(stat -c %s "$folder/trace.json") < 1000000)) || fail 'the trace is too large'
}

test_job_that_dies() {
    for how in kill abort error; do
        folder=$scratch/$how
        job 4 --profile "$folder" ./workload "$how"
        expect_failure
        report "$folder"
        expect_silent_success
        expect_mention '^  shmem_putmem +40 +160 KiB ' "$stdout"
        expect_mention '^PEs 0-3 had not finalized' "$stdout"
        expect_mention '^PEs 0, 2-3: last seen in shmem_sync_all at workload\.c' "$stdout"
    done
}

test_trace() {
    need jq jq
    profile 4 ring
    run jq -c '.traceEvents | [
        map(select(.ph == "M") | .args.name),
        (map(select(.ph == "X" and .name == "shmem_putmem" and (.args.at | test("^workload.c")))) | length),
        (map(select(.ph == "X")) | group_by(.tid)
         | all(. as $calls | all(range(1; length); $calls[.].ts + 0.001 >= $calls[. - 1].ts + $calls[. - 1].dur)))
    ]' "$folder/trace.json"
    expect_stdout '[["PE 0","PE 1","PE 2","PE 3"],40,true]'
}

test_variable_and_relative_folder() {
    run env -C "$scratch" RUSHMEM_PROFILE=$'a/b \r' "$PWD/workload" ring
    expect_silent_success
    report "$scratch/a/b"
    expect_mention '^1 PE ran for ' "$stdout"
}

test_folder_used_by_a_larger_job() {
    profile 4 ring
    profile 2 ring
    expect_mention '^  shmem_putmem +20 ' "$stdout"
    expect_matches 2 '^  PE [0-3] ' "$stdout"
}

test_names_cannot_steer_the_terminal() {
    profile 1 names
    expect_mention '<script>\?\[31m' "$stdout"
}

test_stored_version_1() {
    report "$here/version-1" -o "$scratch"
    expect_silent_success
    expect_ring
    [[ -s $scratch/report.html && -s $scratch/trace.json ]] || fail 'no page or trace'
}

test_damaged_missing_and_newer_files() {
    cp -r "$here/version-1" "$folder"
    rm "$folder/pe-3.json"
    truncate -s 100 "$folder/pe-1.json"
    report "$folder"
    expect_silent_success
    expect_mention '^Warning: cannot use .*pe-1.json: it is damaged' "$stdout"
    expect_mention '^Nothing from PEs 1, 3\.' "$stdout"
    rm "$folder/pe-1.json"
    sed -i 's/"format_version":1/"format_version":99/' "$folder"/pe-*.json
    report "$folder"
    expect_fatal 'cannot use .*: it has format version 99, .* use a newer one'
}

test_bad_folders() {
    report "$scratch"
    expect_fatal '.* holds no profile; record one with'
    report "$scratch/absent"
    expect_fatal 'cannot read a profile in '
    job 2 --profile /proc/none ./workload
    expect_fatal 'PE [01]: shmem_init: cannot write a profile in "/proc/none"'
    job 2 --profile ./workload ring
    expect_status 2
    expect_mention '^oshrun: --profile needs a folder' "$stderr"
}

run_case "$@"
