#!/usr/bin/env bash
# A profiler sees each call exactly once, however it is attached.
source "$(dirname "$0")/../support/script.sh"
oshcc=("$PREFIX/bin/oshcc" -Wall -Wextra -Werror)

# profile [LAUNCHER_OPTION...]
profile() {
    job 3 "$@" "$scratch/profiled"
    expect_silent_success
    expect_matches 3 '^init 1, barrier 1, quiet 1, malloc 1, p 2, wait 1$' "$stdout"
}

test_preloaded() {
    "${oshcc[@]}" -shared -fPIC -o "$scratch/profiler.so" "$here/profiler.c"
    "${oshcc[@]}" -o "$scratch/profiled" "$here/profiled.c"
    profile -x "LD_PRELOAD=$scratch/profiler.so"
}

test_linked_statically() {
    "${oshcc[@]}" -c -o "$scratch/profiler.o" "$here/profiler.c"
    ar rcs "$scratch/libprofiler.a" "$scratch/profiler.o"
    for flag in -static-rushmem -static; do
        "${oshcc[@]}" "$flag" -o "$scratch/profiled" "$here/profiled.c" "$scratch/libprofiler.a"
        profile
    done
}

test_preloaded_under_an_open_mpi_binary() {
    local theirs=${OPENMPI_PREFIX:-/usr}/bin/oshcc builder
    need "$theirs" libopenmpi-dev
    "$theirs" -o "$scratch/profiled" "$here/profiled.c"
    for builder in "$theirs" "$PREFIX/bin/oshcc"; do
        "$builder" -shared -fPIC -o "$scratch/profiler.so" "$here/profiler.c"
        profile -x "LD_PRELOAD=$scratch/profiler.so:$PREFIX/lib/librushmem.so"
        profile -x "LD_PRELOAD=$scratch/profiler.so" "$PREFIX/bin/rushmem" preload
    done
}

run_case "$@"
