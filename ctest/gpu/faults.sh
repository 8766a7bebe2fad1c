#!/usr/bin/env bash
# How a job that uses GPUs ends, on a real one or on CPU threads. It runs beside gpu_tests.
source "$(dirname "$0")/../support/script.sh"

expect_kernel_error() {
    job 2 ./gpu_tests "$1"
    expect_fatal "PE 1: rocshmem_$2 in a kernel: $3"
}

test_a_kernel_names_a_bad_pe() {
    expect_kernel_error bad_pe long_p 'pe 2 is out of range; it must be from 0 to 1$'
    expect_kernel_error bad_root long_broadcast_wg 'pe_root -1 is out of range'
}

test_a_kernel_names_a_bad_address() {
    expect_kernel_error bad_address long_atomic_add "dest 0x.* is not in the GPU's symmetric heap; use rocshmem_malloc"
    expect_kernel_error past_the_heap getmem_wg 'source 0x.* \(1099511627776 bytes\) is not in'
    expect_kernel_error misaligned long_atomic_inc 'dest 0x.*4 is misaligned; it must be a multiple of 8'
}

test_a_kernel_names_a_bad_handle_or_code() {
    ROCSHMEM_MAX_NUM_CONTEXTS=2 expect_kernel_error empty_pool ctx_long_p 'ctx is invalid.*ROCSHMEM_MAX_NUM_CONTEXTS'
    expect_kernel_error stale_team ctx_sync_wg 'team 0x.* was destroyed'
    expect_kernel_error bad_comparison long_wait_until 'cmp 6 is out of range'
}

test_global_exit_ends_waiting_kernels() {
    job 2 ./gpu_tests exit_in_kernel
    expect_status 7
    expect_matches 2 'was here' "${stdout//here/$'here\n'}"
    expect_matches 0 . "$stderr"
    job 2 ./gpu_tests exit_on_host
    expect_status 7
    expect_matches 0 . "$stderr"
}

test_a_dead_peer_ends_waiting_kernels() {
    job 2 ./gpu_tests plain_exit
    expect_status 3
    job 2 ./gpu_tests killed_peer
    expect_status 137
    expect_matches 1 . "$stderr"
    expect_mention 'PE 1' "$stderr"
}

test_a_full_heap_gives_null_and_one_line() {
    ROCSHMEM_HEAP_SIZE=' 1 MiB' job 2 ./gpu_tests full_heap
    expect_status 0
    expect_matches 1 . "$stderr"
    expect_mention 'PE 0: rocshmem_malloc: returning null.*ROCSHMEM_HEAP_SIZE' "$stderr"
    ROCSHMEM_HEAP_SIZE=9T job 2 ./gpu_tests versions
    expect_fatal 'PE .: rocshmem_init: cannot allocate .* of GPU memory .*lower ROCSHMEM_HEAP_SIZE'
}

test_statistics_count_from_the_last_reset() {
    job 1 ./gpu_tests statistics
    expect_silent_success
    expect_mention "^PE 0: host puts: 3, host gets: 3, host atomics: 1, launches of the library's kernel: 1, " "$stdout"
}

test_the_hosts_calls_are_checked() {
    job 2 ./gpu_tests unequal_alignments
    expect_fatal 'PE .: rocshmem_align: this PE allocates 100 bytes aligned to .* but PE'
    job 2 ./gpu_tests wild_free
    expect_fatal 'PE .: rocshmem_free: ptr 0x.* is not GPU memory from rocshmem_malloc'
    job 2 ./gpu_tests host_address_on_host
    expect_fatal "PE .: rocshmem_long_p: dest 0x.* is not in the GPU's symmetric heap"
    job 1 ./gpu_tests after_finalize
    expect_fatal 'PE 0: rocshmem_malloc: called before rocshmem_init or after rocshmem_finalize'
}

test_no_gpu_and_bad_settings_are_named() {
    CPU_GPU_FAULT=no_device CUDA_VISIBLE_DEVICES=-1 HIP_VISIBLE_DEVICES=-1 job 2 ./gpu_tests versions
    expect_fatal 'PE .: rocshmem_init: no usable GPU'
    ROCSHMEM_HEAP_ALLOCATOR_TYPE=cached job 1 ./gpu_tests versions
    expect_fatal '.*ROCSHMEM_HEAP_ALLOCATOR_TYPE="cached" is not a type of memory'
    ROCSHMEM_MAX_NUM_TEAMS=513 job 1 ./gpu_tests versions
    expect_fatal '.*ROCSHMEM_MAX_NUM_TEAMS="513" is not a number from 1 to 512'
}

run_case "$@"
