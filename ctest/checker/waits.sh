#!/usr/bin/env bash
# `rushmem waits` says who waits for what in a running job, and leaves it running.
source "$(dirname "$0")/../support/script.sh"

at() {
    echo "stalled.c:$(line_of stalled.c "the $1") \(main\)"
}

# names_every_wait PROCESS LOCK_TEXT
names_every_wait() {
    run "$PREFIX/bin/rushmem" waits "$1"
    [[ $stdout == *'PEs 3-4: '*'waiting for PEs 0-2'* && $stdout == *wait_until*"$2"* ]]
}

names_every_wait_and() {
    names_every_wait $$ 'the lock lock' && [[ $stdout == *"$1"* ]]
}

# ask_about_job LOCK_TEXT [LAUNCHER_OPTION...]
ask_about_job() {
    timeout 100 "${launcher[@]}" "${@:2}" -n 5 ./stalled "$scratch/go" &
    local job=$!
    within 60 names_every_wait "$job" "$1" || fail 'the report never named every wait'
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
    ask_about_job 'the lock lock'
}

test_checked_job_names_the_holder() {
    ask_about_job 'the lock lock, which PE 0 took by shmem_set_lock at stalled.c' --check
}

test_an_unreadable_job_hides_no_other() {
    need python3 python3
    python3 -c 'import os, time; os.memfd_create("rushmem"); time.sleep(100)' &
    local unreadable=$!
    timeout 100 "${launcher[@]}" -n 5 ./stalled "$scratch/go" &
    local job=$!
    local verdict=0
    within 60 names_every_wait_and "cannot read the job of process $unreadable" || verdict=1
    kill "$unreadable"
    touch "$scratch/go"
    wait "$job"
    ((verdict == 0)) || fail 'the report never named both'
}

test_no_job() {
    run "$PREFIX/bin/rushmem" waits $$
    expect_fatal "no running job of yours belongs to process $$"
    run "$PREFIX/bin/rushmem" waits app
    expect_fatal '"app" is not a process id'
}

run_case "$@"
