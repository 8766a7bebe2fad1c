#!/usr/bin/env bash
# oshrun in a Slurm allocation of two hosts. It runs inside hosts.sh and slurm.sh.
source "$(dirname "$0")/../support/script.sh"

oshrun=$PREFIX/bin/oshrun

test_spreads_blocks_over_the_allocation() {
    SHMEM_PASSED=a run "$oshrun" -x GIVEN=b,c -n 4 ./scene place
    expect_stdout_lines {0,1}' on h1 with 2 [a] [b,c]' {2,3}' on h2 with 2 [a] [b,c]'
    run "$oshrun" -n 2 printenv SLURM_STEP_NUM_TASKS
    expect_stdout_lines 2 2
}

test_places_pes_by_node() {
    run "$oshrun" -N 2 ./scene place
    expect_stdout_lines {0,1}' on h1 with 2' {2,3}' on h2 with 2'
    run "$oshrun" -ppn 3 -n 4 ./scene place
    expect_stdout_lines {0,1,2}' on h1 with 3' '3 on h2 with 1'
    run "$oshrun" --map-by node -n 3 ./scene place
    expect_stdout_lines {0,2}' on h1 with 2' '1 on h2 with 1'
}

test_several_programs_have_their_numbers() {
    run "$oshrun" --tag-output -n 3 printenv OMPI_COMM_WORLD_LOCAL_SIZE : -n 1 printenv RUSHMEM_LOCAL_PE
    expect_stdout_lines {0,1,2}': 2' '3: 1'
}

test_an_mpi_program_goes_to_its_launcher() {
    need mpicc.openmpi libopenmpi-dev
    SHMEM_CC=mpicc.openmpi "$PREFIX/bin/oshcc" "$here/../commands/hybrid.c" -o "$scratch/hybrid"
    for options in '-N 2' '--map-by node -n 4' '-H localhost -n 4'; do
        read -ra options <<<"$options"
        run "$oshrun" "${options[@]}" "$scratch/hybrid"
        expect_matches 4 '^PE ([0-3]) of 4, rank \1 of 4' "$stdout"
    done
    for mpi in openmpi mpich; do
        run "$oshrun" --mpi "$mpi" -N 2 ./scene place
        expect_stdout_lines {0,1}' on h1 with 2' {2,3}' on h2 with 2'
        run "$oshrun" --mpi "$mpi" --map-by node -n 3 ./scene place
        expect_stdout_lines {0,2}' on h1 with 2' '1 on h2 with 1'
        run "$oshrun" --mpi "$mpi" -n 4 ./scene place
        expect_stdout_lines {0,1}' on h1 with 2' {2,3}' on h2 with 2'
    done
}

test_takes_a_list_of_hosts() {
    run "$oshrun" -H h2:1,h1:3 -n 4 ./scene place
    expect_stdout_lines '0 on h2 with 1' {1,2,3}' on h1 with 3'
}

test_stays_on_its_node_as_one_of_several_tasks() {
    run srun --nodes=2 --ntasks=2 --mpi=none "$oshrun" -n 2 ./scene place
    expect_stdout_lines {0,1}' on '{h1,h2}' with 2'
}

test_pmi2_spans_hosts() {
    run srun --nodes=2 --ntasks=4 --distribution=cyclic --mpi=pmi2 ./scene place
    expect_stdout_lines {0,2}' on h1 with 2' {1,3}' on h2 with 2'
}

test_global_exit_gives_its_status() {
    run "$oshrun" -n 4 ../errors/ending global_exit_nonzero
    expect_status 7
    expect_matches 4 '^PE [0-3] was here$' "$stdout"
}

run_case "$@"
