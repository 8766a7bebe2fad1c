#!/usr/bin/env bash
# How soon a job ends, with what status, and what it leaves, under any launcher.
source "$(dirname "$0")/outcome.sh"

expect_no_message() {
    expect_matches 0 '^(rushmem|oshrun): ' "$stderr"
}

test_global_exit() {
    local wanted
    for wanted in 0 7; do
        promptly kill_one among_busy_peers global_exit "$wanted"
        expect_status "$wanted"
        expect_buffers_written
        expect_no_message
    done
}

test_return_from_main() {
    local case cases=(returns_from_main returns_from_main_after_start_pes)
    # UCX reads /proc/net, which goes with the main thread.
    spans_hosts || cases+=(last_thread_ends)
    for case in "${cases[@]}"; do
        begin "$case"
        finish
        expect_status 0
        expect_buffers_written
        expect_no_message
    done
}

test_status_after_finalize() {
    begin after_finalize exit 3
    finish
    expect_status 3
    expect_buffers_written
    expect_no_message
}

test_exit_completes_no_barrier() {
    promptly kill_one with_a_handler_that_synchronizes exit 1
    expect_status 1
    expect_buffers_written
    expect_victim_named 'status 1'
}

# dies CASE DEATH WITH OUR_STATUS OUR_CAUSE
dies() {
    promptly kill_one "$1" "$2" "$3"
    expect_failure
    if is_ours; then
        expect_status "$4"
        expect_victim_named "$5"
    else
        expect_victim_named
    fi
}

test_crash() {
    dies among_busy_peers signal 11 139 'Segmentation fault'
}

test_exit_without_handlers() {
    dies among_busy_peers _exit 0 1 _exit
}

test_killed_before_init() {
    if is_hydra; then
        # Hydra kills the others before the library has started in any. If it is so slow that
        # one has spoken to it, its own proxy dies of writing the answer, so they wait.
        INIT_DELAY_US=5000000 promptly kill_one before_init signal 9
        expect_failure
        expect_mention 'EXIT CODE: 9' "$stdout"
    else
        dies before_init signal 9 137 Killed
    fi
}

test_exit_zero_before_init() {
    dies before_init exit 0 1 'without calling'
}

test_death_behind_a_wrapper_that_lingers() {
    # shellcheck disable=SC2016 # For the wrapper's shell.
    promptly kill_one among_busy_peers signal 9 sh -c '"$@"; s=$?; [ $s != 137 ] || exec sleep 60; exit $s' sh
    expect_failure
    expect_victim_named
}

# interrupt SIGNAL WHOM: WHOM is a function that prints a process or a group.
interrupt() {
    begin waits_for_the_script
    await_event
    kill -s "$1" -- "$("$2")"
    finish "$(microseconds)"
}

the_group() { echo "-$job_id"; }
the_launcher() { echo "$job_id"; }
the_victims_parent() { awk -v pe="$victim" '$1 == pe { print $3 }' "$outcome/alive"; }

test_ctrl_c() {
    interrupt INT the_group
    ! is_ours || expect_status 130
}

test_launcher_is_killed() {
    promptly interrupt KILL the_launcher
}

test_launchers_daemon_is_killed() {
    promptly interrupt KILL the_victims_parent
    expect_failure
}

run_case "$@"
