#!/usr/bin/env bash
# What an RDMA card does by itself, by the library's own counts. It runs on the mock fabric, and
# verbs/cases.sh runs it on Soft-RoCE.
source "$(dirname "$0")/../support/script.sh"

# count CASE: sets PE 0's `bytes` of messages, `transfers` and `atomics`, and the operations that
# PE 1's processor `served`.
count() {
    RUSHMEM_LOG=info job 2 ./card "$1"
    expect_status 0
    expect_matches 2 '^rushmem: PE [01]: network: .* operations served$' "$stderr"
    read -r bytes transfers atomics < <(awk '/PE 0: network: / { print $9, $14, $17 }' <<<"$stderr")
    served=$(awk '/PE 1: network: / { print $20 }' <<<"$stderr")
    echo "$1: $bytes bytes in messages, $transfers transfers, $atomics atomics, $served served"
}

test_small_put_or_get_is_one_operation_with_no_processor_at_the_target() {
    count small_puts_and_gets
    ((transfers >= 200 && transfers <= 204 && served == 0)) || fail 'expected 200 transfers alone'
}

test_large_transfers_and_collectives_send_no_data_in_messages() {
    count large_puts_and_gets
    ((transfers >= 20 && served == 0 && bytes < 10000)) || fail 'expected transfers alone'
    count large_puts_from_private_memory
    ((transfers >= 10 && served == 0 && bytes < 10000)) || fail 'expected transfers alone'
    count long_collectives
    ((transfers >= 30 && served == 0 && bytes < 20000)) || fail 'expected transfers alone'
}

test_stream_is_batched() {
    count stream_of_small_puts
    ((served > 5000)) || fail 'expected most puts in batches'
}

test_atomics_go_to_the_processor_or_the_card() {
    count atomics
    ((atomics == 0 && served == 100)) || fail 'expected the processor to do them by default'
    RUSHMEM_ATOMICS=nic count atomics
    ((atomics == 100 && served == 0)) || fail 'expected the card to do them'
}

test_mock_failure_completes_nothing() {
    local seed operation
    for seed in 0 1; do
        for operation in get get_nbi put atomic; do
            RUSHMEM_ATOMICS=nic RUSHMEM_FABRIC=mock:$seed:4 job 2 ./card "failed_$operation"
            expect_fatal 'PE 0: network: lost the connection to PE 1 \(remote access error\)'
        done
    done
}

# Only the receiver has a timeout, or the sender might first report that it gets no answer.
test_mock_lost_packet_ends_the_job() {
    # shellcheck disable=SC2016 # For the PE's shell.
    RUSHMEM_FABRIC=mock:1:0:12 job 2 sh -c 'RUSHMEM_NETWORK_TIMEOUT=$((2 * RUSHMEM_PE)) exec ./card stream_of_small_puts'
    expect_fatal 'PE 1: network: lost the connection to PE 0 \(a packet is missing\)'
}

test_mock_pes_that_differ_in_atomics_are_stopped() {
    # shellcheck disable=SC2016 # For the PE's shell.
    job 2 sh -c '[ $RUSHMEM_PE = 0 ] || export RUSHMEM_ATOMICS=nic; exec ./card atomics'
    expect_fatal 'PE 1: .*nic atomics, but PE 0 does not'
}

run_case "$@"
