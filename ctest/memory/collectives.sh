#!/usr/bin/env bash
# PEs that pass different arguments to a collective are stopped, on one node or several.
source "$(dirname "$0")/../support/script.sh"

# is_stopped WHAT USUAL OTHER [PES]
is_stopped() {
    run timeout 30 "${launcher[@]}" -x "WHAT=$1" -x "USUAL=$2" -x "OTHER=$3" -n "${4:-3}" ./workloads differ
    expect_status 1
    expect_mention '^rushmem: PE .*another count or root' "$stderr"
}

# Each pair has a count on either side of a change of algorithm.
test_counts() {
    local what
    for what in broadcast reduce scan fcollect alltoall; do
        is_stopped "$what" 1 324
        is_stopped "$what" 4097 1
        is_stopped "$what" 0 1
    done
}

test_roots() {
    is_stopped root 0 1 2
    is_stopped root 0 3 4
    is_stopped root 1 2 4
}

run_case "$@"
