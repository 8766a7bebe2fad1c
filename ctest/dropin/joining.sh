#!/usr/bin/env bash
# A job from a unique id, on two hosts and with no launcher. It runs inside network/hosts.sh.
source "$(dirname "$0")/../support/script.sh"
program=$PWD/joining
cd "$scratch"
declare -A started

# start HOST PE [CASE]: in the background, with its output in PE.out and PE.err.
start() {
    PE=$2 timeout 60 ip netns exec "$1" "$program" "${3:-member}" >"$2.out" 2>"$2.err" &
    started[$2]=$!
}

# finish PE...: waits for them, and records their output and their highest status as `run` would.
finish() {
    local pe own
    ran="PEs $*" status=0
    for pe; do
        own=0
        wait "${started[$pe]}" || own=$?
        status=$((own > status ? own : status))
    done
    stdout=$(cat "${@/%/.out}") stderr=$(cat "${@/%/.err}")
    expect_no_failed_check
}

test_job_spans_hosts() {
    export PES=5
    start h1 0 && start h2 1 && start h2 2 && start h1 3 && start h2 4
    finish 0 1 2 3 4
    expect_silent_success
    expect_stdout_lines {0,3}' with 2' {1,2,4}' with 3'
}

test_missing_pe_is_named_once_on_each_host() {
    export PES=5 RUSHMEM_JOIN_TIMEOUT=3
    start h1 0 && start h1 1 && start h2 2 && start h2 4
    finish 0 1 2 4
    expect_status 1
    expect_matches 2 '' "$stderr"
    expect_matches 2 '^rushmem: PE .: shmemx_init_with_uniqueid: PE 3 has not arrived after 3 s' "$stderr"
}

test_wrong_id_neither_joins_nor_ends_the_job() {
    export PES=2
    start h1 0 && start h2 1 member_with_one_bit_wrong
    finish 1
    expect_fatal 'PE 1: shmemx_init_with_uniqueid: .*nothing there accepts this id'
    # Nor does a connection that says nothing hold the others up.
    local port
    port=$(ss -Hltn | grep -Eo ':[0-9]+' | head -n 1)
    exec 3<>"/dev/tcp/10.77.0.1/${port#:}"
    ROCSHMEM_BOOTSTRAP_TIMEOUT=3 start h2 1
    finish 0 1
    expect_silent_success
    expect_stdout_lines {0,1}' with 1'
}

test_interface_that_other_hosts_cannot_reach_is_named() {
    export PES=2 RUSHMEM_SOCKET_IFNAME=lo RUSHMEM_JOIN_TIMEOUT=1
    start h1 0 && start h2 1
    finish 1
    expect_fatal "PE 1: .*cannot reach the id's maker at 127.0.0.1:.*RUSHMEM_SOCKET_IFNAME"
    finish 0
    expect_fatal 'PE 0: .*PE 1 has not arrived'
}

run_case "$@"
