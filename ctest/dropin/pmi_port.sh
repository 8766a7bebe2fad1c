#!/usr/bin/env bash
# Beside MPICH under Hydra's -pmi-port, where the two cannot share a connection.
source "$(dirname "$0")/../support/script.sh"

test_shmem_may_start_first() {
    job 3 ./mpich_orders shmem_around_mpi
    expect_silent_success
}

test_start_after_mpi_is_refused() {
    job 3 ./mpich_orders mpi_around_shmem
    expect_failure
    expect_mention '^rushmem: .*-pmi-port' "$stderr"
}

run_case "$@"
