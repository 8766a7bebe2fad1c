#!/usr/bin/env bash
# A program gets the comparisons of the shmem.h that it was compiled with, or is told why it cannot.
source "$(dirname "$0")/stand_ins.sh"

open_mpi=${OPENMPI_PREFIX:-/usr}
right='0 1 0 0 1 1'
link_ours=("-L$PREFIX/lib" "-Wl,-rpath,$PREFIX/lib" -lrushmem)
doubt='PE 0: shmem_long_test: cmp 0 .*whose shmem\.h the executable was compiled with.*include folder.*RUSHMEM_ABI'

# compile_with_open_mpi OUTPUT FLAG...
compile_with_open_mpi() {
    need "$open_mpi/bin/oshcc" libopenmpi-dev
    "$open_mpi/bin/oshcc" "${@:2}" -c -o "$scratch/$1" "$here/comparisons.c"
}

expect_right() {
    expect_silent_success
    expect_stdout "$right"
}

test_cmake_with_mpi_named_first() {
    need "$open_mpi/bin/mpicc" libopenmpi-dev
    local mpicc=$open_mpi/bin/mpicc.openmpi
    [[ -e $mpicc ]] || mpicc=$open_mpi/bin/mpicc
    cp "$here/comparisons.c" "$scratch"
    cat >"$scratch/CMakeLists.txt" <<END
cmake_minimum_required(VERSION 3.16)
project(hybrid C)
find_package(MPI REQUIRED)
find_package(rushmem REQUIRED)
add_executable(hybrid comparisons.c)
target_link_libraries(hybrid MPI::MPI_C rushmem::rushmem)
END
    cmake -S "$scratch" -B "$scratch/build" "-DCMAKE_PREFIX_PATH=$PREFIX" "-DMPI_C_COMPILER=$mpicc"
    cmake --build "$scratch/build"
    alone "$scratch/build/hybrid"
    expect_right
}

test_open_mpis_header_with_our_library_is_refused() {
    compile_with_open_mpi main.o
    for flag in -s -static-rushmem; do
        "$PREFIX/bin/oshcc" "$flag" -o "$scratch/app" "$scratch/main.o"
        job 1 "$scratch/app"
        expect_fatal "$doubt"
        expect_stdout ''
        RUSHMEM_ABI=openmpi job 1 "$scratch/app"
        expect_right
    done
}

test_open_mpis_header_is_told_by_its_default_context() {
    compile_with_open_mpi main.o -DHANDLES
    cc -o "$scratch/app" "$scratch/main.o" "${link_ours[@]}"
    job 1 "$scratch/app"
    expect_right
}

test_two_headers_in_one_executable() {
    "$PREFIX/bin/oshcc" -O2 -c -o "$scratch/main.o" "$here/comparisons.c"
    compile_with_open_mpi part.o -DPART
    cc -o "$scratch/app" "$scratch"/{main,part}.o "${link_ours[@]}"
    job 1 "$scratch/app"
    expect_fatal "$doubt"
    RUSHMEM_ABI=openmpi job 1 "$scratch/app"
    expect_silent_success
    expect_stdout_lines "$right" "$right"
}

test_our_header_with_another_library() {
    for abi in openmpi sandia; do
        build "$abi" app "$here/comparisons.c" "-I$PREFIX/include"
        job 1 -x "LD_PRELOAD=$ours" "$scratch/app"
        expect_right
    done
}

# Version 0.1 had Sandia's numbers, and no symbol versions.
test_program_linked_against_the_first_release() {
    mkdir "$scratch/old"
    cc "${stand_in[sandia]}" -shared -fPIC -Wl,-soname,librushmem.so.0 -o "$scratch/old/librushmem.so" \
        "$here/stand_in.c"
    cc "${stand_in[sandia]}" -o "$scratch/app" "$here/caller.c" "-L$scratch/old" -lrushmem
    LD_LIBRARY_PATH=$PREFIX/lib job 3 "$scratch/app"
    expect_abi native
}

test_numbers_written_into_a_program_that_uses_dlsym() {
    need python3 python3
    job 1 python3 -c 'import ctypes as c, sys
lib = c.CDLL(sys.argv[1])
lib.shmem_init()
lib.shmem_malloc.restype = c.POINTER(c.c_long)
five = lib.shmem_malloc(c.c_size_t(8))
five[0] = 5
print(*(lib.shmem_long_test(five, code, c.c_long(9)) for code in range(1, 7)))
lib.shmem_finalize()' "$ours"
    expect_right
}

test_a_programs_own_oshmem_name_is_no_evidence() {
    echo 'int oshmem_helper(void) { return 0; }' | cc -shared -fPIC -x c -o "$scratch/libhelper.so" -
    echo 'int oshmem_helper(void); int use(void) { return oshmem_helper(); }' >"$scratch/use.c"
    program native "$scratch/use.c" "$scratch/libhelper.so"
    job 3 "$scratch/native"
    expect_abi native
}

test_bindgen() {
    need bindgen bindgen
    need rustc rustc
    for header in shmem pshmemx; do
        bindgen "$PREFIX/include/$header.h" -o "$scratch/bindings.rs"
        BINDINGS=$scratch/bindings.rs rustc --edition 2021 -o "$scratch/app" "$here/bound.rs" \
            -L "$PREFIX/lib" -l rushmem -C "link-arg=-Wl,-rpath,$PREFIX/lib"
        job 3 "$scratch/app"
        expect_silent_success
        expect_stdout_lines 'PE 0 of 3' 'PE 1 of 3' 'PE 2 of 3'
    done
}

run_case "$@"
