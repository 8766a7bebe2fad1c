#!/usr/bin/env bash
# Other projects' build systems, each against a copy of the tree in a new place.
source "$(dirname "$0")/../support/script.sh"
ring=$here/../../examples/ring.c
tree=$scratch/tree
unset MAKEFLAGS LD_LIBRARY_PATH
cd "$scratch"
cp -a "$PREFIX" "$tree"

expect_a_ring() {
    job 2 "$1"
    expect_silent_success
    expect_stdout_lines 'PE 0 heard from PE 1' 'PE 1 heard from PE 0'
}

expect_a_sound_static_program() {
    expect_matches 0 NEEDED "$(readelf -d "$1")"
    expect_matches 1 'GNU_STACK.* RW ' "$(readelf -lW "$1")"
    job 2 "$1"
    expect_silent_success
    expect_matches 2 "^status 0, value 1, peer's 1\$" "$stdout"
}

test_pkg_config() {
    local flags
    need pkg-config pkg-config
    export PKG_CONFIG_PATH=$tree/lib/pkgconfig
    run pkg-config --modversion rushmem
    expect_stdout "$("$tree/bin/rushmem" --version | cut -d' ' -f2)"
    read -ra flags < <(pkg-config --cflags --libs rushmem)
    cc "$ring" "${flags[@]}" -o ring
    expect_a_ring ./ring
    read -ra flags < <(pkg-config --static --cflags --libs rushmem)
    cc -static "$here/forks.c" "${flags[@]}" -o forks
    expect_a_sound_static_program ./forks
}

test_pkg_config_by_other_libraries_names() {
    local name flags
    need pkg-config pkg-config
    export PKG_CONFIG_PATH=$tree/lib/pkgconfig
    for name in 'sandia-openshmem >= 1.5' oshmem oshmem-c oshmem-cxx openshmem; do
        read -ra flags < <(pkg-config --cflags --libs "$name")
        cc "$ring" "${flags[@]}" -o ring
        expect_a_ring ./ring
    done
}

test_cmake_that_looks_for_another_library() {
    run cmake -S "$here/cmake_finder" -B build -DCMAKE_PREFIX_PATH="$tree"
    expect_silent_success
    cmake --build build
    expect_mention "=> $tree/lib/librushmem" "$(ldd build/ring)"
    expect_a_ring build/ring
}

test_cmake() {
    run cmake -S "$here/cmake_user" -B build -DCMAKE_PREFIX_PATH="$tree" -DWANTED=0.1
    expect_silent_success
    run cmake --build build
    expect_status 0
    expect_a_ring build/shared
    expect_a_sound_static_program build/static
    run build/device
    expect_stdout 0
    run cmake build -DWANTED=99
    expect_failure
    expect_mention 'requested version "99"' "$(tr -s ' \n' ' ' <<<"$stderr")"
}

test_autotools() {
    need autoreconf autoconf
    need automake automake
    cp "$here"/autotools_user/* "$ring" .
    autoreconf --install
    PATH=$tree/bin:$PATH
    run ./configure CC=oshcc
    expect_status 0
    expect_matches 2 'split_2d\.\.\. yes|no_such_routine\.\.\. no' "$stdout"
    make
    expect_a_ring ./ring
}

test_the_module_file() {
    need modulecmd environment-modules
    export MODULEPATH=$tree/share/modulefiles
    eval "$(modulecmd bash load rushmem)"
    run command -v oshcc
    expect_stdout "$tree/bin/oshcc"
    expect_mention "^$tree/lib/pkgconfig" "$PKG_CONFIG_PATH"
    eval "$(modulecmd bash unload rushmem)"
    expect_matches 0 "$tree" "$PATH"
}

run_case "$@"
