#!/usr/bin/env bash
# Programs that use MPI too, under our oshrun. It runs inside hosts.sh, whose h1 is this machine.
source "$(dirname "$0")/../support/script.sh"

hybrid=$here/../commands/hybrid.c
PATH=$PREFIX/bin:$OPENMPI_PREFIX/bin:$PATH
cd "$scratch"

# build MPI ARGUMENT...
build() {
    local mpicc=mpicc.$1
    [[ $1 != openmpi || $OPENMPI_PREFIX == /usr ]] || mpicc=$OPENMPI_PREFIX/bin/mpicc
    need "$mpicc" "lib$1-dev"
    SHMEM_CC=$mpicc oshcc "${@:2}"
}

expect_one_job_of() {
    expect_status 0
    expect_matches "$1" "^PE ([0-9]) of $1, rank \\1 of $1, program 0\$" "$stdout"
}

goes_to_its_launcher() {
    build "$1" "$hybrid" -o hybrid
    for pes in 1 3; do
        run oshrun -np "$pes" ./hybrid
        expect_one_job_of "$pes"
    done
    run oshrun -np 2 env A=1 ./hybrid
    expect_one_job_of 2
    run oshrun -np 1 ./hybrid : -np 1 ./hybrid
    expect_stdout_lines 'PE 0 of 2, rank 0 of 2, program 0' 'PE 1 of 2, rank 1 of 2, program 1'

    printf '#!/bin/sh\nexec ./hybrid\n' >script
    chmod +x script
    run oshrun -np 2 ./script
    expect_one_job_of 2
    # shellcheck disable=SC2016 # The script expands it.
    printf '#!/bin/sh\nname=hybrid\nexec "./$name"\n' >script
    run oshrun -np 2 ./script
    expect_status 1
    expect_stdout ''
    expect_matches 1 "^rushmem: .*--mpi $1" "$stderr"
    run oshrun --mpi "$1" -np 2 ./script
    expect_one_job_of 2
}

test_open_mpi() {
    # The program's MPI decides, whatever launcher is preferred for other jobs.
    RUSHMEM_LAUNCHER=hydra goes_to_its_launcher openmpi
    RUSHMEM_LAUNCHER=hydra run oshrun -H h2:2,h1 ./hybrid
    expect_one_job_of 3
}

test_mpich() {
    UCX_TLS=self,posix goes_to_its_launcher mpich
}

test_oshcc_brings_mpi_as_open_mpis_does() {
    need "$OPENMPI_PREFIX/bin/oshcc" libopenmpi-dev
    oshcc "$hybrid" -o hybrid
    run oshrun -np 2 ./hybrid
    expect_one_job_of 2
    oshcc "$here/../commands/hello.c" -o hello
    expect_matches 0 libmpi "$(readelf -d hello)"
}

test_a_binary_built_for_open_mpi() {
    need "$OPENMPI_PREFIX/bin/oshcc" libopenmpi-dev
    "$OPENMPI_PREFIX/bin/oshcc" "$hybrid" -o hybrid
    SHMEM_VERSION=1 run oshrun -np 2 ./hybrid
    expect_one_job_of 2
    expect_mention '^rushmem' "$stdout"
}

test_mpi_that_is_loaded_after_init_is_reported() {
    build mpich -shared -fPIC "$hybrid" -o module.so
    oshcc "$here/../commands/late_mpi.c" -ldl -o host
    run oshrun -np 2 ./host ./module.so
    expect_status 1
    expect_matches 1 '^rushmem: .*--mpi mpich' "$stderr"
}

test_a_hidden_job_from_a_communicator_is_reported() {
    export UCX_TLS=self,posix
    build mpich "$here/../commands/from_communicator.c" -o program
    run oshrun -np 2 ./program
    expect_stdout_lines '0 of 2' '1 of 2'
    # shellcheck disable=SC2016 # The PEs' shells expand it.
    NAME=program run oshrun -np 2 sh -c '"./$NAME"'
    expect_status 1
    expect_matches 1 '^rushmem: .*--mpi mpich' "$stderr"
}

run_case "$@"
