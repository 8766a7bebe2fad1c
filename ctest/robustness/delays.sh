#!/usr/bin/env bash
# Jobs that are held up, or share the machine, and must come to no harm.
source "$(dirname "$0")/outcome.sh"

program=./workloads pes=4

conclude() {
    touch "$outcome/stop"
    finish
    expect_status 0
    expect_matches 0 ^rushmem "$stderr"
    ! is_ours || expect_silent_success
}

# Across hosts, a pause outlasts the time that a PE may stay silent.
pause=0.6
! spans_hosts || pause=3.2
begin_steady() {
    launcher+=(-x RUSHMEM_NETWORK_TIMEOUT=1)
    begin steady none 1
    await_event
}

test_stop_and_continue() {
    local everyone
    begin_steady
    mapfile -t everyone < <(cut -d' ' -f2,3 "$outcome/alive" | tr ' ' '\n')
    kill -STOP "${everyone[@]}" "$job_id"
    sleep "$pause"
    kill -CONT "${everyone[@]}" "$job_id"
    conclude
}

test_pe_paused_in_gdb() {
    need gdb gdb
    begin_steady
    run gdb -nx -batch -readnever -iex 'set auto-solib-add off' -ex "shell sleep $pause" \
        -ex 'info threads' -p "$(awk '$1 == 2 { print $2 }' "$outcome/alive")"
    if [[ $stdout != *rushmem-watcher* ]]; then
        conclude
        impossible 'gdb cannot attach. That needs root, or kernel.yama.ptrace_scope=0.'
    fi
    conclude
}

# The same program at the same addresses, but each counts by a step of its own.
test_two_jobs_at_once() {
    begin steady none 3
    local first=("$job_id" "$outcome")
    outcome=$scratch/second
    begin steady none 5
    await_event
    outcome=${first[1]} await_event
    conclude
    job_id=${first[0]} outcome=${first[1]}
    conclude
}

run_case "$@"
