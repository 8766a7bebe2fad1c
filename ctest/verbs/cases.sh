#!/usr/bin/env bash
# What runs over verbs. `cases.sh --list` names the cases, and `cases.sh NAME` runs one.
source "$(dirname "$0")/../support/script.sh"

# A job that hangs is ended before its case is, so that what it printed is shown.
launcher=(timeout -k 5 45 "${launcher[@]}")
# Only for the PEs: another UCX may sit beside libraries that would break the shell's tools.
pe=(env ${TESTED_UCX:+"LD_LIBRARY_PATH=$TESTED_UCX"})

# PROGRAM/CASE/PES, each of which must succeed in silence. Emulation makes every job cost seconds.
programs=(
    verbs/rdma/puts_of_every_size_reach_heap_and_globals/2
    verbs/rdma/gets_of_every_size_read_heap_and_globals/2
    verbs/rdma/constants_serve_as_sources/2
    verbs/rdma/transfers_span_growth_steps/2
    verbs/rdma/freed_blocks_are_cleared_and_reached_again/2
    verbs/rdma/local_buffer_may_be_mapped_anew/2
    verbs/rdma/fence_orders_small_and_large/2
    verbs/rdma/signal_follows_small_and_large/2
    verbs/rdma/quiet_completes_before_a_third_pe_looks/3
    verbs/rdma/computing_target_serves_everything/2
    verbs/rdma/stopped_target_is_read_and_written/2
    verbs/rdma/init_after_finalize_registers_afresh/2
    verbs/rdma/fork_leaves_registered_memory_with_the_parent/2
    network/lanes/more_contexts_than_lanes_each_complete_their_own/2
    network/lanes/put_signal_nbi_does_not_wait_for_its_target/2
    network/lanes/collectives_of_every_size_agree_with_arithmetic/2
    rules/collectives/mixed_collectives_run_back_to_back/3
    rules/collectives/reduction_works_apart_and_in_place/2
    rules/fork/puts_that_arrive_during_a_fork_are_kept/2
    rules/globals/const_table_of_pointers_gives_the_targets_values/2
    rules/heap/calloc_clears_reused_memory_before_its_barrier/2
    rules/locks/lock_excludes_and_release_completes_puts/2
    rules/threads/threads_share_the_default_context_and_make_their_own/2
    rules/transfers/every_length_and_alignment_is_copied_exactly/2
)

with_card_atomics=(
    verbs/rdma/fence_orders_small_and_large/2
    verbs/rdma/signal_follows_small_and_large/2
    rules/locks/lock_excludes_and_release_completes_puts/2
    api/atomics/fetch_set_swap/2
    api/atomics/bitwise/2
)

# UCX prints its warnings to stdout.
run_program() {
    local path=${1%/*}
    job "${1##*/}" "${pe[@]}" "${path%/*}" "${path##*/}"
    expect_silent_success
    expect_stdout ''
}

test_pes_load_the_chosen_ucx_and_rxe() {
    job 2 "${pe[@]}" verbs/probe print_mappings
    expect_silent_success
    expect_mention '/dev/infiniband/uverbs0' "$stdout"
    [[ $stdout == *"$TESTED_UCX/libucp.so"* ]] || fail "expected $TESTED_UCX/libucp.so to be loaded"
}

# The counts that the mock fabric is held to.
run_card_case() {
    cd network
    LAUNCHER="$LAUNCHER ${TESTED_UCX:+-x LD_LIBRARY_PATH=$TESTED_UCX}" bash "$here/../network/card.sh" "$1"
}

card_cases() {
    sed -n 's|^test_\(.*\)() {$|card/\1|p' "$here/../network/card.sh" | grep -v /mock_
}

test_tcp_stays_closed_although_it_is_allowed() {
    unset UCX_TLS UCX_NET_DEVICES
    run_program verbs/rdma/no_socket_accepts_tcp/2
}

test_killed_pe_ends_the_job() {
    job 2 "${pe[@]}" verbs/probe killed_while_being_read
    # The launcher sees the signal, unless the reader reports the broken connection first.
    [[ $status == 137 || $status == 1 ]] || fail 'expected status 137 or 1'
    expect_mention 'PE 1\>' "$stderr"
    expect_mention '^PE 1 was read$' "$stdout"
}

# It needs the guest's NUMA nodes, not its network.
test_memory_is_near_its_owner() {
    unset RUSHMEM_CONDUIT
    job 2 verbs/numa small_and_huge_pages_are_on_their_owners_node
    expect_silent_success
}

test_too_small_a_universe_is_refused_by_libfabric() {
    FI_UNIVERSE_SIZE=2 job 3 verbs/probe print_mappings
    expect_fatal '.*room for 2 peers, but needs it for 3; raise FI_UNIVERSE_SIZE'
}

# Root may lock any amount unless it gives up this capability.
allocate_under_8_mib_limit() {
    launcher=(setpriv --bounding-set=-ipc_lock --inh-caps=-ipc_lock "${launcher[@]}")
    ulimit -l 8192
    job 2 "${pe[@]}" "$@" verbs/probe allocate_64_mib
    expect_status 1
}

# UCX's default buffers alone are over the limit, so this job may end before it allocates.
test_low_memlock_limit_names_the_remedy() {
    allocate_under_8_mib_limit
    expect_mention '^rushmem: PE [01]: .*ulimit -l' "$stderr"
}

test_heap_over_the_memlock_limit_names_the_remedy() {
    allocate_under_8_mib_limit UCX_{RC,UD}_VERBS_{RX_QUEUE_LEN,RX_BUFS_GROW,TX_BUFS_GROW}=64
    expect_mention '^a small block works$' "$stdout"
    expect_mention '^rushmem: PE [01]: shmem_malloc: .*ulimit -l' "$stderr"
}

case $1 in
--list) compgen -A function test_ | sed 's/^test_//' && card_cases && printf '%s\n' "${programs[@]}" "${with_card_atomics[@]/#/nic/}" ;;
card/*) run_card_case "${1#card/}" ;;
nic/*) RUSHMEM_ATOMICS=nic run_program "${1#nic/}" ;;
*/*) run_program "$1" ;;
*) run_case "$1" ;;
esac
