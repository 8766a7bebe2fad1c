#!/usr/bin/env bash
# Beside MPICH under Slurm's PMI, which takes one init for each process. It runs inside slurm.sh.
source "$(dirname "$0")/../support/script.sh"

test_mpi_may_start_first() {
    for order in mpi_around_shmem mpi_starts_and_stops_first; do
        job 3 ./mpich_orders "$order"
        expect_silent_success
    done
}

test_start_before_mpi_is_refused() {
    job 3 ./mpich_orders shmem_around_mpi
    expect_failure
    expect_mention '^rushmem: .*call MPI_Init first' "$stderr"
}

run_case "$@"
