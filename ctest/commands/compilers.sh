#!/usr/bin/env bash
# oshcc and oshc++.
source "$(dirname "$0")/../support/script.sh"

hello=$here/hello.c
oshcc=$PREFIX/bin/oshcc
oshcxx=$PREFIX/bin/oshc++

# Without LD_LIBRARY_PATH, the program must find the library by itself.
expect_working_program() {
    expect_silent_success
    run env -u LD_LIBRARY_PATH "${launcher[@]}" -n 2 "$1"
    expect_silent_success
    expect_stdout_lines '0 of 2' '1 of 2'
}

# Stands in for a compiler: prints its name and each argument on a line, and fails with 42.
make_fake_compiler() {
    cat >"$scratch/$1" <<'END'
#!/bin/sh
printf '%s\n' "${0##*/}" "$@"
exit 42
END
    chmod +x "$scratch/$1"
}

test_compiles_and_links_in_one_step() {
    run "$oshcc" "$hello" -o "$scratch/hello"
    expect_working_program "$scratch/hello"
}

test_compiles_and_links_in_two_steps() {
    run "$oshcc" -c "$hello" -o "$scratch/hello.o"
    expect_silent_success
    run "$oshcc" "$scratch/hello.o" -o "$scratch/hello"
    expect_working_program "$scratch/hello"
}

test_links_the_math_library() {
    cat - "$hello" >"$scratch/roots.c" <<<$'#include <math.h>\ndouble root(double x) { return cbrt(x); }'
    run "$oshcc" "$scratch/roots.c" -o "$scratch/hello"
    expect_working_program "$scratch/hello"
}

test_preprocesses() {
    run "$oshcc" -E "$hello"
    expect_silent_success
    expect_mention 'shmem_long_put' "$stdout"
}

# Unlike gcc, clang warns of link options that it does not use.
test_adds_no_link_options_unless_linking() {
    need clang clang
    for option in -c -E -S -M -fsyntax-only; do
        run env OSHCC_CC=clang "$oshcc" -Werror "$option" "$hello" -o "$scratch/output"
        expect_silent_success
    done
}

test_links_cxx_with_its_runtime() {
    need g++ g++
    cat - "$hello" >"$scratch/hello.cpp" <<<'#include <iostream>'
    run "$oshcxx" "$scratch/hello.cpp" -o "$scratch/hello"
    expect_working_program "$scratch/hello"
}

test_links_the_library_statically() {
    for option in -static-rushmem -static; do
        run "$oshcc" "$option" "$hello" -o "$scratch/hello"
        expect_status 0
        run readelf -d "$scratch/hello"
        expect_matches 0 'librushmem' "$stdout"
        expect_working_program "$scratch/hello"
    done
}

test_each_wrapper_honours_its_own_variable() {
    make_fake_compiler my-cc
    make_fake_compiler my-cxx
    export OSHCC_CC=$scratch/my-cc OSHCC_CXX=$scratch/my-cxx
    run "$oshcc" 'a file.c' '-DTEXT="two words"'
    expect_status 42
    expect_matches 3 '^(my-cc|a file\.c|-DTEXT="two words")$' "$stdout"
    run "$oshcxx" file.cpp
    expect_status 42
    expect_matches 1 '^my-cxx$' "$stdout"
}

test_other_libraries_names_and_variables() {
    local name variable
    make_fake_compiler my-cc
    make_fake_compiler my-cxx
    for variable in SHMEM SMA OSHMEM; do
        for name in shmemcc=cc oshcxx=cxx oshCC=cxx shmemc++=cxx shmemcxx=cxx shmemCC=cxx; do
            run env "${variable}_CC=$scratch/my-cc" "${variable}_CXX=$scratch/my-cxx" "$PREFIX/bin/${name%=*}" file
            expect_matches 2 "^(my-${name#*=}|-lrushmem)\$" "$stdout"
        done
    done
    OSHMEM_CFLAGS='-DA -DB' OSHMEM_LIBS=-lother run "$oshcc" -show file
    expect_mention ' -DA -DB .*file .* -lother' "$stdout"
    # As from a Makefile's `export SHMEM_CC = oshcc`.
    SHMEM_CC=$oshcc run timeout 60 "$oshcc" "$hello" -o "$scratch/hello"
    expect_working_program "$scratch/hello"
}

test_other_libraries_link_names_lead_here() {
    mkdir "$scratch/theirs"
    echo 'not a library' | tee "$scratch/theirs/lib"{oshmem,sma}.so >/dev/null
    run "$oshcc" "$hello" -L"$scratch/theirs" -loshmem -lsma -lshmem "$scratch/theirs/libsma.so" -o "$scratch/hello"
    expect_working_program "$scratch/hello"
    for libraries in -loshmem '-lsma -lpmi_simple' -lshmem -lopenshmem; do
        read -ra libraries <<<"$libraries"
        run cc "$hello" -I"$PREFIX/include" -L"$PREFIX/lib" "${libraries[@]}" -o "$scratch/hello"
        expect_working_program "$scratch/hello"
        expect_mention 'NEEDED.*librushmem' "$(readelf -d "$scratch/hello")"
    done
}

test_shows_each_part() {
    run "$oshcc" -show
    expect_stdout "$("$oshcc" --showme:command) $("$oshcc" -showme:compile) $("$oshcc" -showlibs)"
    run sh -c "cc $hello -o $scratch/hello -I$("$oshcc" --showme:incdirs) \
        -L$("$oshcc" --showme:libdirs) -l$("$oshcc" --showme:libs)"
    expect_working_program "$scratch/hello"
    run "$oshcc" --showme:version
    expect_mention '^oshcc: rushmem [0-9]' "$stdout"
    run "$oshcc" --showme:help
    expect_mention incdirs "$stdout"
    run "$oshcc" --showme:bogus
    expect_status 2
}

test_showme_prints_a_working_command_and_runs_nothing() {
    run "$oshcc" --showme "$hello" -o "$scratch/hello"
    expect_silent_success
    [[ ! -e $scratch/hello ]] || fail 'expected no program'
    run sh -c "$stdout"
    expect_working_program "$scratch/hello"
    run env OSHCC_CXX=my-cxx "$oshcxx" --showme
    expect_matches 1 '^my-cxx .*-lrushmem' "$stdout"
}

test_names_a_missing_compiler() {
    run env OSHCC_CC="$scratch/no-such-compiler" "$oshcc" "$hello"
    expect_failure
    expect_mention 'no-such-compiler' "$stderr"
}

run_case "$@"
