#!/usr/bin/env bash
# Where the standard is silent, a binary built for Open MPI gets Open MPI's behaviour. Others do not,
# and the checker reports it in all.
source "$(dirname "$0")/../support/script.sh"

theirs=${OPENMPI_PREFIX:-/usr}/bin/oshcc
preloaded=("$PREFIX/bin/rushmem" preload "$scratch/theirs")

# build SOURCE FLAG...: makes $scratch/theirs.
build() {
    need "$theirs" libopenmpi-dev
    "$theirs" -g -Wall -Wextra -Werror -Wno-deprecated-declarations -o "$scratch/theirs" "$here/$1" "${@:2}"
}

under_their_launcher() {
    need "${theirs%cc}run" openmpi-bin
    run "$here/launch.sh" openmpi "$@"
}

# undefined CASE ERROR FINDING
undefined() {
    build undefined.c
    "$PREFIX/bin/oshcc" -g -o "$scratch/ours" "$here/undefined.c"
    job 3 "${preloaded[@]}" "$1"
    expect_silent_success
    expect_stdout_lines ok ok ok
    job 3 "$scratch/ours" "$1"
    expect_fatal "PE [0-2]: $2"
    for program in ours theirs; do
        job 3 --check "$PREFIX/bin/rushmem" preload "$scratch/$program" "$1"
        expect_status 1
        expect_mention "check: $3" "$stderr"
        expect_mention "undefined\.c:$(line_of undefined.c "$1") " "$stderr"
    done
    RUSHMEM_CHECK_CONTINUE=1 job 3 --check "${preloaded[@]}" "$1"
    expect_status 1
    expect_stdout_lines ok ok ok
}

test_collective_outside_the_set() {
    undefined outside_the_set 'shmem_long_sum_to_all: this PE is not in' 'argument: the calling PE is not in'
}

test_bad_alignment() {
    undefined bad_alignment 'shmem_align: alignment 0' 'argument: alignment 0'
}

test_inner_pointer() {
    undefined inner_pointer 'shmem_free: ptr ' 'freed: ptr is not the start'
}

test_freed_block() {
    undefined freed_block 'shmem_realloc: ptr ' 'freed: ptr was freed already'
}

test_set_past_the_last_pe() {
    undefined set_past_the_last_pe 'shmem_long_sum_to_all: the active set .* out of range' 'argument: .* runs past'
}

test_private_psync() {
    undefined private_psync 'shmem_barrier: pSync .* not symmetric' 'psync: pSync is not symmetric'
}

test_misaligned_wait() {
    undefined misaligned_wait 'shmem_short_wait_until: ivar .* misaligned' 'alignment: .* misaligned'
}

test_private_wait() {
    undefined private_wait 'shmem_long_test: ivar .* not symmetric' 'argument: .* not symmetric'
}

test_opal_progress() {
    build opal_progress.c -lopen-pal
    job 2 "${preloaded[@]}"
    expect_silent_success
    expect_stdout_lines ok ok
    # Configure scripts find the routine wherever Open MPI is installed.
    "$PREFIX/bin/oshcc" -o "$scratch/ours" "$here/opal_progress.c" "-L${theirs%/bin/*}/lib" -lopen-pal
    LD_LIBRARY_PATH=${theirs%/bin/*}/lib job 2 "$scratch/ours"
    expect_silent_success
    job 2 --check "${preloaded[@]}"
    expect_status 1
    expect_mention 'check: mpi: .*opal_progress' "$stderr"
}

test_mpi_is_started_and_finalized_for_the_program() {
    for flags in -UINIT -DINIT -DFINALIZE -DRETURN; do
        build implicit_mpi.c "$flags"
        under_their_launcher -n 3 "${preloaded[@]}"
        expect_silent_success
        expect_stdout_lines 3 3 3
    done
}

test_checker_reports_what_is_left_to_shmem_init() {
    for flag_and_finding in '-UINIT never MPI_Init' '-DINIT never MPI_Finalize'; do
        build implicit_mpi.c "${flag_and_finding%% *}"
        under_their_launcher -x RUSHMEM_CHECK=1 -n 2 "${preloaded[@]}"
        expect_failure
        expect_mention "check: mpi: .*${flag_and_finding#* }" "$stderr"
    done
    build implicit_mpi.c -DINIT -DFINALIZE
    under_their_launcher -x RUSHMEM_CHECK=1 -n 2 "${preloaded[@]}"
    expect_silent_success
}

run_case "$@"
