#!/usr/bin/env bash
# Cray's launchers, as far as Slurm can imitate them. It runs inside slurm.sh.
source "$(dirname "$0")/../support/script.sh"
export PALS_LIBRARY=$PWD/pals

test_job_forms_through_the_pmi2_library() {
    # shellcheck disable=SC2016 # For the PE's shell.
    job 3 sh -c '[ -z "${PMI_FD:-}" ] && exec ./hello'
    expect_silent_success
    expect_stdout_lines {0,1,2}' of 3'
}

test_addresses_are_exchanged() {
    RUSHMEM_CONDUIT=ucx UCX_TLS=tcp,self job 3 ./hello
    expect_silent_success
    expect_stdout_lines {0,1,2}' of 3'
}

test_job_ends_early_with_its_status() {
    job 3 ../errors/ending global_exit_nonzero
    expect_status 7
    job 3 ../errors/ending global_exit_zero
    expect_status 0
    job 3 ../errors/misuse peers_in_a_barrier
    expect_failure
    expect_matches 1 '^rushmem: ' "$stderr"
}

test_killed_pe_ends_the_job() {
    job 3 ../errors/ending one_is_killed
    expect_failure
}

# This plug-in sets PALS's variables. Only Cray's library can use what it offers, and we have Slurm's.
test_crays_plug_in_without_crays_library_is_refused() {
    run "$here/launch.sh" slurm_cray_shasta -n 2 ./hello
    expect_failure
    expect_mention '^rushmem: .*cray-pmi' "$stderr"
    expect_stdout ''
}

run_case "$@"
