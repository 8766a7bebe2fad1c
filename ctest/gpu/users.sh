#!/usr/bin/env bash
# rocSHMEM's and Python's users, with their own build lines. The GPU is CPU threads.
source "$(dirname "$0")/../support/script.sh"
export ROCSHMEM_HEAP_SIZE=1M LD_LIBRARY_PATH=$PWD
sums=('PE 0 has 11 of 21' 'PE 1 has 10 of 21')
cd "$scratch" || exit

test_librocshmem_a_is_enough_to_link() {
    local backend
    run cc -I"$PREFIX/include" "$here/from_c.c" "$PREFIX/lib/librocshmem.a" -lm -o alone
    expect_silent_success
    expect_matches 0 rushmem "$(readelf -d alone)"
    # A missing kernel or helper would give a warning.
    for backend in ipc ro; do
        ROCSHMEM_BACKEND=$backend job 2 ./alone
        expect_silent_success
        expect_stdout_lines "${sums[@]}"
    done
    run "$PREFIX/bin/oshcc" "$here/from_c.c" "$PREFIX/lib/librocshmem.a" -lm -o with_both
    expect_silent_success
    job 2 ./with_both
    expect_silent_success
    expect_stdout_lines "${sums[@]}"
}

test_cmake_finds_rocshmem_and_its_mpi_starts_by_itself() {
    need mpicxx.openmpi libopenmpi-dev
    run cmake -S "$here/cmake_user" -B build "-DCMAKE_PREFIX_PATH=$PREFIX" -DMPI_CXX_COMPILER=mpicxx.openmpi
    expect_status 0
    run cmake --build build
    expect_status 0
    run "$here/../dropin/launch.sh" openmpi -n 2 build/user
    expect_silent_success
    expect_stdout_lines 'PE 0 is rank 0 of 2' 'PE 1 is rank 1 of 2'
}

test_rocshmem_info_describes_the_install() {
    CPU_GPU_COUNT=2 CPU_GPU_FAULT=pcie run "$PREFIX/bin/rocshmem_info"
    expect_silent_success
    expect_mention '^Vendor String: rushmem$' "$stdout"
    expect_mention '^GPU 1: at 0000:01:00.0; link to GPU 0: AmdPcie$' "$stdout"
    expect_mention "^rocSHMEM Version: $(sed -n 's/^#define ROCSHMEM_VERSION "\(.*\)"/\1/p' "$PREFIX/include/rocshmem/rocshmem_config.h")$" "$stdout"
}

test_rocshmems_variables_act_or_are_accepted() {
    run "$PREFIX/bin/oshcc" "$here/from_c.c" -o from_c
    ROCSHMEM_BACKEND=gda ROCSHMEM_GDA_PROVIDER=mlx5 ROCSHMEM_USE_IB_HCA=mlx5_0 ROCSHMEM_MAX_WF_BUFFERS=8 \
        ROCSHMEM_DEBUG_LEVEL=WARN:nocolor ROCSHMEM_UNIQUEID_WITH_MPI=1 job 2 ./from_c
    expect_silent_success
    ROCSHMEM_DEBUG_LEVEL=info ROCSHMEM_DISABLE_MIXED_IPC=1 job 2 ./from_c
    expect_matches 2 'reverse offload: true' "$stderr"
    ROCSHMEM_BOOTSTRAP_SOCKET_IFNAME=nowhere0 alone ./from_c id
    expect_fatal '.*rocshmem_get_uniqueid: .*ROCSHMEM_BOOTSTRAP_SOCKET_IFNAME.* "nowhere0", which has no interface'
}

install_the_wheel() {
    need python3 python3
    run "$here/../../packaging/wheel.sh" "$PREFIX" 0.0.1 . python3
    expect_silent_success
    run python3 -m pip install --quiet --no-index --no-compile --root-user-action=ignore --target site rushmem-0.0.1-*.whl
    expect_status 0
    export PYTHONPATH=$PWD/site:${GPU_TEST_PACKAGES:-}/triton
}

test_the_wheel_has_the_commands_the_library_and_what_triton_needs() {
    local gpu
    install_the_wheel
    run site/bin/oshcc "$here/from_c.c" -o from_c
    expect_silent_success
    ROCSHMEM_BACKEND=ro run site/bin/oshrun -n 2 ./from_c
    expect_silent_success
    expect_stdout_lines "${sums[@]}"
    expect_mention "$PWD/site/rushmem/prefix/lib/librushmem.so.0" "$(ldd from_c)"
    run python3 -c 'import rushmem; rushmem.my_pe()'
    expect_mention 'RuntimeError: .*call rushmem.init' "$stderr"

    [[ -d ${GPU_TEST_PACKAGES:-}/triton ]] ||
        impossible 'set GPU_TEST_PACKAGES to a folder that ctest/gpu/get_packages.sh has filled.'
    TRITON_CACHE_DIR=$PWD/cache run python3 -B "$here/python/kernels.py" sm_90 gfx942
    expect_silent_success
    for gpu in sm_90 gfx942; do expect_mention 'rushmem_device_state' "$(<$gpu.s)"; done
    expect_mention 'atom.relaxed.sys' "$(<sm_90.s)"
    run awk -v gpu=gfx942 -f "$here/isa.awk" gfx942.s
    expect_matches 1 '' "$stdout"
    expect_mention 'global_store_dwordx4 .* sc0 sc1' "$(<gfx942.s)"
}

run_case "$@"
