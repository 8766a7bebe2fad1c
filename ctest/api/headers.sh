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
    for standard in "$1" "${@: -1}"; do
        run "$compiler" -std="$standard" -O2 -Wall -Wextra -Wpedantic -Werror -I"$PREFIX/include" -x "$language" \
            "$here/volatile_flags.c" -o "$scratch/flags" -L"$PREFIX/lib" -Wl,-rpath,"$PREFIX/lib" -lrushmem
        expect_silent_success
        job 1 "$scratch/flags"
        expect_stdout ok
    done
    echo '#include <shmem.h>
void wait_on(int *narrow) { shmem_long_wait_until(narrow, SHMEM_CMP_EQ, 1); }' >"$scratch/wrong_type"
    run "$compiler" -Werror -fsyntax-only -I"$PREFIX/include" -x "$language" "$scratch/wrong_type"
    expect_failure
}

# shmem4py, built by cffi, chooses its features by these macros.
test_cffi_modules_are_not_told_of_open_mpi() {
    run cc -D_CFFI_ -I"$PREFIX/include" -dM -E -include shmem.h -x c /dev/null
    expect_matches 0 OSHMEM_MAJOR_VERSION "$stdout"
    expect_matches 2 'define SHMEM_(DEF_H|FUNCTION_ATTRIBUTES)' "$stdout"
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
