#!/usr/bin/env bash
# Each way to start using a GPU, and what a job without one is told. The GPU is CPU threads.
source "$(dirname "$0")/../support/script.sh"
export ROCSHMEM_HEAP_SIZE=1M LD_LIBRARY_PATH=$PWD
sums=('PE 0 has 11 of 21' 'PE 1 has 10 of 21')

test_from_c_by_a_launcher_twice() {
    job 2 ./from_c twice
    expect_silent_success
    expect_stdout_lines "${sums[@]}" "${sums[@]}"
}

test_from_a_unique_id() {
    ROCSHMEM_BOOTSTRAP_SOCKET_IFNAME='=lo' ROCSHMEM_BOOTSTRAP_SOCKET_FAMILY=AF_INET alone ./from_c id
    expect_silent_success
    expect_stdout_lines "${sums[@]}"
}

test_from_a_unique_id_on_two_hosts() {
    need mpiexec.hydra mpich
    need ucx_info ucx-utils
    "$here/../network/hosts.sh" true || exit
    run "$here/../network/launch.sh" cyclic -n 3 ./from_c id_file "$scratch/id"
    expect_silent_success
    expect_stdout_lines 'PE 0 has 12 of 33' 'PE 1 has 10 of 33' 'PE 2 has 11 of 33'
    ROCSHMEM_BOOTSTRAP_SOCKET_IFNAME=lo run "$here/../network/launch.sh" cyclic -n 2 ./from_c id_file "$scratch/local"
    expect_failure
    expect_mention "rocshmem_init_attr: cannot reach the id's maker at 127.0.0.1:.*ROCSHMEM_BOOTSTRAP_SOCKET_IFNAME" "$stderr"
}

test_from_a_communicator() {
    need mpicxx.mpich libmpich-dev
    OSHCC_CXX=mpicxx.mpich run "$PREFIX/bin/oshc++" -std=c++17 -Wall -Wextra -Werror \
        "$here/from_mpi.cpp" -o "$scratch/from_mpi"
    expect_silent_success
    run "$here/../dropin/launch.sh" hydra -n 2 "$scratch/from_mpi"
    expect_silent_success
    expect_matches 4 '^way [01]: rank [01] sees rank 1 as PE 0$' "$stdout"
}

test_a_hint_gives_gpu_memory() {
    job 2 ./from_c hint
    expect_silent_success
    expect_stdout_lines 'PE 0 has 21 in GPU memory' 'PE 1 has 20 in GPU memory'
}

test_a_hint_without_a_gpu_gives_host_memory_and_says_so() {
    CPU_GPU_FAULT=no_device CUDA_VISIBLE_DEVICES=-1 HIP_VISIBLE_DEVICES=-1 job 2 ./from_c hint
    expect_status 0
    expect_stdout_lines 'PE 0 has 21 in host memory' 'PE 1 has 20 in host memory'
    expect_matches 1 . "$stderr"
    expect_mention 'SHMEM_HINT_DEVICE_GPU_MEM gives host memory: no usable GPU' "$stderr"
}

test_no_driver_is_named() {
    hide_libraries libamdhip64.so{,.5,.6,.7} libcuda.so.1
    LD_LIBRARY_PATH=$scratch job 2 ./from_c
    expect_fatal 'PE .: rocshmem_init: no GPU driver: .*install ROCm'
}

test_no_peer_access_is_named() {
    CPU_GPU_FAULT=no_peer_access job 2 ./from_c
    expect_fatal 'PE .: rocshmem_init: cannot map the GPU heap of PE .*RUSHMEM_CONDUIT=ucx'
}

test_offload_without_its_helper_warns_and_works() {
    CPU_GPU_FAULT=exclusive ROCSHMEM_BACKEND=' RO' job 2 ./from_c
    expect_status 0
    expect_stdout_lines "${sums[@]}"
    expect_matches 1 . "$stderr"
    expect_mention 'reverse offload has no helper process' "$stderr"
}

test_a_dead_helper_ends_the_job() {
    ROCSHMEM_BACKEND=ro job 1 ./gpu_tests killed_helper
    expect_fatal 'PE 0: GPU proxy: its helper process.* has died'
}

test_settings_must_agree() {
    # shellcheck disable=SC2016 # Each PE's own shell expands it.
    job 2 sh -c 'ROCSHMEM_MAX_NUM_TEAMS=$(($$ % 500 + 1)) exec ./from_c'
    expect_fatal 'PE .: rocshmem_init: ROCSHMEM_MAX_NUM_TEAMS differs on PE'
}

test_every_host_routine_is_called() {
    export LC_ALL=C
    nm -D --defined-only "$PREFIX/lib/librushmem.so" | grep -o ' rocshmem_[a-z0-9_]*' | sort -u >"$scratch/exported"
    nm -D --undefined-only gpu_tests from_c | grep -o ' rocshmem_[a-z0-9_]*' | sort -u >"$scratch/called"
    run comm -23 "$scratch/exported" "$scratch/called"
    # test_from_a_communicator and module.hip call these.
    expect_stdout_lines ' rocshmem_hipmodule_init' ' rocshmem_init_with_allgather'
}

names_the_barrier() {
    run "$PREFIX/bin/rushmem" waits "$1"
    [[ $stdout == *'PE 1: '*rocshmem_barrier_all* ]]
}

# A helper has a memory file too, which is not a job's.
test_waits_are_shown_under_reverse_offload() {
    GO=$scratch/go ROCSHMEM_BACKEND=ro timeout 100 "${launcher[@]}" -n 2 ./gpu_tests stalled &
    local job=$!
    within 30 names_the_barrier "$job" || fail 'the report never named the wait'
    touch "$scratch/go"
    wait "$job" || fail 'the job did not survive being asked'
    expect_matches 3 '' "$stdout"
}

run_case "$@"
