#!/usr/bin/env bash
# Errors, early endings and faults on two hosts of two PEs. It runs inside hosts.sh.
source "$(dirname "$0")/../support/script.sh"

# timed_job SECONDS ARGUMENT...: no PE may be left when the time is up, whatever the launcher does.
timed_job() {
    local deadline=$((SECONDS + $1))
    run timeout -k 2 "$1" "${launcher[@]}" "${@:2}"
    ((SECONDS < deadline)) || fail "the job did not end within $1 s"
    expect_no_pes
}

# Only this test's processes are in its /proc.
has_no_pes() {
    ! grep -qsE '^[0-9]+ \((scene|ending|misuse|starts)\) [^Z]' /proc/[0-9]*/stat
}

expect_no_pes() {
    within 5 has_no_pes || fail 'a PE was left running'
}

expect_report() {
    expect_status 1
    expect_mention "^rushmem: $1" "$stderr"
    expect_one_message_for_each_host
}

test_misuse_is_reported_by_the_culprit() {
    timed_job 20 -n 4 ../errors/misuse peers_in_a_barrier
    expect_report 'PE 3: shmem_long_p: .*out of range'
    expect_matches 1 '^rushmem: ' "$stderr"
    timed_job 20 -n 4 ../errors/misuse put_past_the_globals
    expect_report 'PE 3: shmem_putmem: .*not symmetric'
    timed_job 20 -n 4 ../errors/misuse every_pe_at_once
    expect_report 'PE [0-3]: shmem_long_p: .*out of range'
}

test_global_exit_ends_busy_pes_and_flushes_their_output() {
    timed_job 20 -n 4 ../errors/ending global_exit_nonzero
    expect_status 7
    expect_matches 4 '^PE [0-3] was here$' "$stdout"
    timed_job 20 -n 4 ../errors/ending global_exit_zero
    expect_status 0
    expect_matches 4 '^PE [0-3] was here$' "$stdout"
}

test_exit_nonzero_ends_the_job_with_that_status() {
    timed_job 20 -n 4 ../errors/ending one_exits_nonzero
    expect_status 3
}

test_exit_zero_keeps_memory_for_slower_pes() {
    timed_job 20 -n 4 ../errors/ending one_reads_after_the_rest_exit
    expect_status 0
    expect_stdout read
}

test_peer_in_a_collective_names_the_pe_that_left() {
    timed_job 20 -n 4 ../errors/ending abandoned_barrier_all
    expect_report 'PE [0-2]: shmem_barrier_all: .*PE 3\>'
}

test_missing_ucx() {
    hide_libraries libucp.so.0 libfabric.so.1
    timed_job 20 -x "LD_LIBRARY_PATH=$scratch" -n 4 ./scene place
    expect_report 'PE [0-3]: .*UCX'
}

test_missing_ucx_on_one_host() {
    hide_libraries libucp.so.0 libfabric.so.1
    timed_job 20 -n 4 sh -c "[ \$(hostname) = h1 ] || export LD_LIBRARY_PATH=$scratch; exec ./scene place"
    expect_report 'PE [23]: .*UCX'
}

test_settings_that_reach_no_peer_are_named() {
    timed_job 20 -x UCX_TLS=self,posix -n 4 ./scene place
    expect_report 'PE [0-3]: .*no transport .*UCX_TLS="self,posix"'
    timed_job 20 -x UCX_NET_DEVICES=lo -n 4 ./scene place
    expect_report 'PE [0-3]: .*no transport .*UCX_NET_DEVICES="lo"'
}

test_old_ucx() {
    hide_libraries libfabric.so.1
    ln -s "$PWD/old_ucx" "$scratch/libucp.so.0"
    timed_job 20 -x "LD_LIBRARY_PATH=$scratch" -n 4 ./scene place
    expect_report 'PE [0-3]: .*UCX.*1\.12'
    expect_mention '^rushmem: .*1\.13' "$stderr"
}

# shellcheck disable=SC2016 # For the PE's shell.
kill_the_pe='kill -KILL $PPID'

test_killed_pe_ends_the_job() {
    timed_job 20 -x "FAULT=$kill_the_pe" -n 4 ./scene fault_during_barriers
    expect_failure
}

# A wrapper hides the death from the launcher. The PE is alone on its host, so only the network
# can tell the other.
test_killed_pe_is_named_without_the_launchers_help() {
    local during
    # shellcheck disable=SC2016
    local wrapper='./scene "$0"; status=$?; [ $status != 137 ] || sleep 60; exit $status'
    for during in barriers gets a_wait; do
        timed_job 15 -x "FAULT=$kill_the_pe" -n 2 sh -c "$wrapper" "fault_during_$during"
        expect_report 'PE 0: .*PE 1\>'
    done
}

# cut_during ACTIVITY
cut_during() {
    timed_job 15 -x RUSHMEM_NETWORK_TIMEOUT=2 -x 'FAULT=ip link set dev data down' \
        -n 4 ./scene "fault_during_$1"
    expect_report 'PE ([01]: .*PE [23]|[23]: .*PE [01])\>'
    expect_mention '^rushmem: .*link' "$stderr"
}

test_cut_link_during_barriers() {
    cut_during barriers
}

test_cut_link_during_puts() {
    cut_during puts
}

test_cut_link_during_a_wait() {
    cut_during a_wait
}

names_the_far_host() {
    stderr=$(cat "$scratch/output")
    [[ $stderr =~ rushmem:\ PE\ [01]:\ .*PE\ [23] ]]
}

# With the launcher's link gone too, the far host must end by itself.
test_cut_off_host() {
    timeout -k 2 20 "${launcher[@]}" -x RUSHMEM_NETWORK_TIMEOUT=2 \
        -x 'FAULT=ip link set dev control down && ip link set dev data down' \
        -n 4 ./scene fault_during_gets &>"$scratch/output" &
    within 15 names_the_far_host || fail 'the near host did not name the far one'
    expect_no_pes
    # Open MPI 4's launcher waits for its own unreachable daemon, though every PE has gone.
    [[ $LAUNCHER != *openmpi ]] || return 0
    wait "$!" || status=$?
    expect_status 1
}

test_slow_pe_is_not_a_fault() {
    timed_job 30 -x RUSHMEM_NETWORK_TIMEOUT=2 -n 4 ./scene last_is_three_seconds_late
    expect_status 0
}

run_case "$@"
