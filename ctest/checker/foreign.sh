#!/usr/bin/env bash
# Both tools work on a binary that was built for another library.
source "$(dirname "$0")/../support/script.sh"

preloaded=("$PREFIX/bin/rushmem" preload ./foreign)

test_checked() {
    job 2 --check "${preloaded[@]}" no-fence
    expect_status 1
    expect_mention 'check: race: .* to data on PE 1' "$stderr"
    expect_matches 2 'at foreign\.c:[0-9]+ \(main\)' "$stderr"
}

test_order_that_mpi_gives() {
    "${OPENMPI_PREFIX:-/usr}/bin/oshcc" -o "$scratch/with_mpi" "$here/with_mpi.c"
    local checked=("$here/../dropin/launch.sh" openmpi -x RUSHMEM_CHECK=1 -n 3 "${preloaded[@]:0:2}" "$scratch/with_mpi")
    run "${checked[@]}"
    expect_silent_success
    run "${checked[@]}" no-quiet
    expect_failure
    expect_mention 'check: race: .* to data on PE 2' "$stderr"
}

test_checked_and_profiled() {
    job 2 --check --profile "$scratch" "${preloaded[@]}"
    expect_silent_success
    run "$PREFIX/bin/rushmem" report "$scratch"
    expect_matches 2 '^  shmem_long_p +foreign\.c:[0-9]+ \(main\) +1 +8 B ' "$stdout"
}

run_case "$@"
