#!/usr/bin/env bash
# Whatever needs to see calls sees those of a program with inline routines too.
source "$(dirname "$0")/../support/script.sh"
oshcc=("$PREFIX/bin/oshcc" -O2 -Wall -Wextra -Werror -D_GNU_SOURCE=1)

# compile FLAG...: makes observed.o, which must read the table.
compile() {
    "${oshcc[@]}" -Wpedantic -Wshadow -Wconversion -Wcast-qual "$@" -c -o "$scratch/observed.o" "$here/observed.c"
    expect_mention rushmem_inline_v1 "$(nm -u "$scratch/observed.o")"
}

link() {
    "${oshcc[@]}" -o "$scratch/observed" "$scratch/observed.o" "$@"
}

expect_every_put_seen() {
    job 2 "$@" "$scratch/observed"
    expect_silent_success
    expect_stdout_lines '100 puts' '100 puts'
}

test_preloaded_tool() {
    compile
    link
    for flags in -UBY_DLSYM -DBY_DLSYM '-DBY_DLSYM -Wl,--hash-style=sysv'; do
        read -ra flags <<<"$flags"
        "${oshcc[@]}" "${flags[@]}" -shared -fPIC -o "$scratch/tool.so" "$here/tool.c" -ldl
        expect_every_put_seen -x "LD_PRELOAD=$scratch/tool.so"
    done
}

test_linked_tool() {
    compile
    for flag in -UBY_DLSYM -DBY_DLSYM -static-rushmem; do
        link "$flag" "$here/tool.c" -ldl
        expect_every_put_seen
    done
}

# wrapped FLAG...: the flags are for both compiling and linking.
wrapped() {
    "${oshcc[@]}" -o "$scratch/observed" "$here/observed.c" "$@" -Wl,--wrap=shmem_long_p
    expect_mention rushmem_inline_v1 "$(nm -D "$scratch/observed")"
    expect_every_put_seen
}

test_tool_that_wraps() {
    need clang clang
    need ld.gold binutils
    local tool=(-DBY_WRAP "$here/tool.c")
    wrapped "${tool[@]}"
    wrapped "${tool[@]}" -s -ffunction-sections -fdata-sections -Wl,--gc-sections
    wrapped "${tool[@]}" -fno-pie -no-pie -fuse-ld=gold
    OSHCC_CC=clang wrapped "${tool[@]}" -s
    "${oshcc[@]}" "${tool[@]}" -shared -fPIC -Wl,--wrap=shmem_long_p -o "$scratch/tool.so"
    wrapped "$scratch/tool.so"
}

test_counters() {
    compile -DREADS_COUNTERS
    link
    job 2 "$scratch/observed"
    expect_silent_success
}

# in_language COMPILER FLAG...: both the program and the tool.
in_language() {
    need "$1" "$1"
    OSHCC_CC=$1 compile "${@:2}"
    OSHCC_CC=$1 "${oshcc[@]}" "${@:2}" -c -o "$scratch/tool.o" "$here/tool.c"
    link "$scratch/tool.o"
    expect_every_put_seen
}

test_c89() {
    in_language gcc -std=c89 -Wno-long-long
}

test_clang() {
    in_language clang -std=c99
}

test_gxx() {
    in_language g++ -x c++ -std=c++11
}

test_clangxx_is_inline_on_request() {
    need clang++ clang
    OSHCC_CC=clang++ "${oshcc[@]}" -x c++ -c -o "$scratch/tool.o" "$here/tool.c"
    OSHCC_CC=clang++ compile -x c++ -DRUSHMEM_INLINE=1
    link "$scratch/tool.o"
    expect_every_put_seen
}

run_case "$@"
