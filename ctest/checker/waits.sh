#!/usr/bin/env bash
# `rushmem waits` says who waits for what in a running job, and leaves it running.
source "$(dirname "$0")/../support/script.sh"

at() {
    echo "stalled.c:$(grep -n "// the $1" "$(dirname "$0")/stalled.c" | cut -d: -f1) \(main\)"
}

# ask_about_job OPTION...: leaves the report in `stdout`.
ask_about_job() {
    timeout 100 "${launcher[@]}" "$@" -n 5 ./stalled "$scratch/go" &
    local job=$! deadline=$((SECONDS + 60))
    until [[ $stdout == *'PEs 3-4: '*'waiting for PEs 0-2'* && $stdout == *wait_until*"$lock_line"* ]]; do
        ((SECONDS < deadline)) || fail 'the report never named every wait'
        sleep 0.1
        run "$PREFIX/bin/rushmem" waits "$job"
    done
    touch "$scratch/go"
    wait "$job" || fail 'the job did not survive being asked'
    expect_mention "^stalled \(process [0-9]+\), 5 PEs:" "$stdout"
    expect_mention '^  PE 0: running' "$stdout"
    expect_mention "^  PE 1: [0-9]+ s in shmem_long_wait_until at $(at flag), waiting until flag > 4; it is 0$" "$stdout"
    expect_mention "^  PE 2: [0-9]+ s in shmem_set_lock at $(at lock), waiting for the lock lock" "$stdout"
    expect_mention "^  PEs 3-4: [0-9]+ s in shmem_barrier_all at $(at barrier), " "$stdout"
    expect_matches 5 '' "$stdout"
}

test_unchecked_job() {
    lock_line='the lock lock'
    ask_about_job
}

test_checked_job_names_the_holder() {
    lock_line='the lock lock, which PE 0 took by shmem_set_lock at stalled.c'
    ask_about_job --check
}

test_no_job() {
    run "$PREFIX/bin/rushmem" waits $$
    expect_fatal "no running job of yours belongs to process $$"
    run "$PREFIX/bin/rushmem" waits app
    expect_fatal '"app" is not a process id'
}

run_case "$@"
