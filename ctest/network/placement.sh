#!/usr/bin/env bash
# Which PEs use the network when a launcher deals them out to three nodes in turn.
source "$(dirname "$0")/../support/script.sh"

test_only_the_first_pe_of_a_node_joins_collectives_between_nodes() {
    for case in each_collective collect; do
        REPEATS=3 RUSHMEM_LOG=info job 8 ./scene "$case"
        expect_status 0
        expect_matches 3 '^rushmem: PE [0-2]: network: .* [1-9][0-9]* collective rounds' "$stderr"
        expect_matches 5 '^rushmem: PE [3-7]: network: 0 connections, 0 messages' "$stderr"
    done
}

run_case "$@"
