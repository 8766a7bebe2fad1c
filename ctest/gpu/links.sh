#!/usr/bin/env bash
# What the library makes of each kind of GPU and link. cpu/card.hpp describes the stand-in's settings.
source "$(dirname "$0")/../support/script.sh"
export ROCSHMEM_HEAP_SIZE=4M CPU_GPU_COUNT=3 SHORT_RACES=1

communicate() {
    job 3 ./gpu_tests every_ticket_is_drawn_once a_lock_made_of_atomics_excludes syncs_and_barriers
}

expect_all_passed() {
    expect_status 0
    expect_matches 3 '^passed' "$stdout"
}

# expect_offload FAULT WHAT CAUSE
expect_offload() {
    CPU_GPU_FAULT=$1 communicate
    expect_all_passed
    expect_matches 1 . "$stderr"
    expect_mention "^rushmem: PE .: rocshmem_init: $2 take the slower path of reverse offload, because $3" "$stderr"
}

test_native_links_are_used_directly() {
    communicate
    expect_all_passed
    expect_silent_success
    RUSHMEM_LOG=info job 3 ./gpu_tests versions
    expect_matches 3 'reverse offload: false' "$stderr"
}

test_atomics_are_offloaded_unless_the_runtime_says_that_they_are_native() {
    expect_offload no_atomics 'atomics and signals' 'the GPU of PE . has no native atomics'
    expect_offload hidden_peers 'atomics and signals' 'the GPU of PE . is hidden'
}

test_amd_gpus_on_pcie_use_reverse_offload() {
    expect_offload pcie 'all operations' 'the GPU of PE . has no XGMI link'
}

test_the_start_up_test_finds_what_the_runtime_does_not_say() {
    expect_offload lost_stores 'all operations' 'a test put from PE . did not arrive'
    expect_offload broken_atomics 'atomics and signals' 'a test atomic'
}

# expect_memory KIND
expect_memory() {
    RUSHMEM_LOG=info job 2 ./gpu_tests syncs_and_barriers
    expect_status 0
    expect_matches 2 "memory is $1" "$stderr"
    expect_matches 2 'reverse offload: false' "$stderr"
}

test_each_model_gets_the_memory_that_rocshmem_gives_it() {
    CPU_GPU_MODEL=942 expect_memory Uncached
    CPU_GPU_MODEL=942 ROCSHMEM_HEAP_ALLOCATOR_TYPE=vmm_posix expect_memory Uncached
    CPU_GPU_MODEL=1100 expect_memory FineGrained
    CPU_GPU_MODEL=1100 ROCSHMEM_HEAP_ALLOCATOR_TYPE=Uncached expect_memory Uncached
    CPU_GPU_MODEL=1201 expect_memory FineGrained
}

test_a_missing_pool_is_avoided_or_named() {
    CPU_GPU_FAULT=no_fine_grain CPU_GPU_MODEL=1100 expect_memory Uncached
    CPU_GPU_FAULT=no_fine_grain CPU_GPU_MODEL=1201 job 2 ./gpu_tests versions
    expect_fatal 'PE .: rocshmem_init: .*set HSA_FORCE_FINE_GRAIN_PCIE=1'
}

test_a_failed_export_is_named_and_its_remedy_works() {
    CPU_GPU_FAULT=no_export communicate
    expect_fatal 'PE .: rocshmem_init: cannot share .*HSA_ENABLE_IPC_MODE_LEGACY.*RUSHMEM_CONDUIT=ucx'
    need ucx_info ucx-utils
    CPU_GPU_FAULT=no_export RUSHMEM_CONDUIT=ucx UCX_TLS=tcp UCX_NET_DEVICES=lo communicate
    expect_all_passed
    expect_mention 'no helper process' "$stderr"
}

# expect_route SEED MESSAGE
expect_route() {
    RUSHMEM_LOG=info RUSHMEM_CONDUIT=network RUSHMEM_FABRIC=mock:$1 job 2 ./gpu_tests a_flag_never_passes_a_long_put
    expect_status 0
    expect_mention "$2" "$stderr"
}

test_gpu_memory_is_staged_unless_rdma_reaches_it() {
    expect_route 0 'GPU memory goes straight to the network'
    expect_route 8 'GPU memory passes through host memory on its way to the network: '
    CPU_GPU_FAULT=stale_copies expect_route 0 'because a test by RDMA gave wrong data'
}

run_case "$@"
