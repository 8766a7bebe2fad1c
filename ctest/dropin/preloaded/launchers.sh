#!/usr/bin/env bash
# Another library's binaries under each launcher: the ways to switch, and how their jobs end.
# Launchers add their own text to both streams, so only our lines are counted.
source "$(dirname "$0")/../../support/script.sh"
preload=(-x "LD_PRELOAD=$PREFIX/lib/librushmem.so")

# switched PES [LAUNCHER_OPTION...]
switched() {
    run "${launcher[@]}" "${@:2}" -n "$1" ./caller
    expect_status 0
    expect_matches 1 "^rushmem 1\\.[45] on $1\$" "$stdout"
}

test_preload() {
    for pes in 1 2 8; do switched "$pes" "${preload[@]}"; done
}

test_compat_folder() {
    switched 3 -x "LD_LIBRARY_PATH=$PREFIX/lib/rushmem/compat"
}

test_rushmem_command() {
    job 3 "$PREFIX/bin/rushmem" preload ./caller
    expect_status 0
    expect_matches 1 '^rushmem 1\.[45] on 3$' "$stdout"
    run "$PREFIX/bin/rushmem" info ./caller
    expect_status 0
    expect_mention '^ABI: (openmpi|sandia)\>' "$stdout"
}

ending() {
    run "${launcher[@]}" "${preload[@]}" -n 4 errors/ending "$1"
}

# ends_cleanly STATUS CASE
ends_cleanly() {
    ending "$2"
    expect_status "$1"
    expect_matches 4 '^PE [0-9] was here$' "$stdout"
    expect_matches 0 '^rushmem:' "$stderr"
}

test_no_finalize() {
    ends_cleanly 0 all_exit_zero
    ends_cleanly 0 one_exits_zero_and_the_rest_finalize
}

test_global_exit_zero() {
    ends_cleanly 0 global_exit_zero
}

test_global_exit_nonzero() {
    ends_cleanly 7 global_exit_nonzero
}

test_exit_nonzero() {
    ending one_exits_nonzero
    expect_status 3
}

# Launchers differ in how they report a signal.
test_killed_pe() {
    ending one_is_killed
    expect_failure
}

test_pe_that_leaves_is_named() {
    ending abandoned_barrier_all
    expect_failure
    expect_matches 1 '^rushmem: .*shmem_barrier_all: .*PE 3\>' "$stderr"
}

test_pe_that_skips_its_exit_handlers() {
    ending abandoned_without_exit_handlers
    expect_failure
}

run_case "$@"
