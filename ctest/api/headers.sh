#!/usr/bin/env bash
# Each header stands alone and compiles without a warning, in every language that we promise.
source "$(dirname "$0")/../support/script.sh"

# check_headers COMPILER LANGUAGE STANDARD...
check_headers() {
    local compiler=$1 language=$2 header routine standard
    shift 2
    for header in {,mpp/}{shmem,shmemx,pshmem,pshmemx}; do
        routine=${header#mpp/}_int64_g
        cat >"$scratch/${header//\//_}.c" <<END
#include <$header.h>
#include <$header.h>
int64_t peek(const int64_t *address) { return $routine(address, 0); }
END
    done
    for standard in "$@"; do
        run "$compiler" -std="$standard" -Wall -Wextra -Wpedantic -Werror -fsyntax-only \
            -I"$PREFIX/include" -x "$language" "$scratch"/*.c "$here/header_use.c"
        expect_silent_success
    done
}

test_gcc() {
    need gcc gcc
    check_headers gcc c c99 c11 c17
}

test_clang() {
    need clang clang
    check_headers clang c c99 c11 c17
}

test_gxx() {
    need g++ g++
    check_headers g++ c++ c++11 c++14 c++17 c++20
}

test_clangxx() {
    need clang++ clang
    check_headers clang++ c++ c++11 c++14 c++17 c++20
}

run_case "$@"
