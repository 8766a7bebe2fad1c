#!/usr/bin/env bash
# Slurm with no process manager interface. It runs inside slurm.sh.
source "$(dirname "$0")/../support/script.sh"

test_several_tasks_are_refused() {
    job 3 ./hello
    expect_failure
    expect_mention '^rushmem: .*--mpi=' "$stderr"
    expect_stdout ''
}

test_one_task_runs() {
    job 1 ./hello
    expect_silent_success
    expect_stdout '0 of 1'
}

run_case "$@"
