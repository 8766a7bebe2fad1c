#!/usr/bin/env bash
# What loading the library does to a process, whenever and wherever that happens.
source "$(dirname "$0")/../support/script.sh"

library=$PREFIX/lib/librushmem.so

expect_globals() {
    expect_silent_success
    expect_stdout_lines "$1" "$1" "$1"
}

test_a_shell_is_left_untouched() {
    # shellcheck disable=SC2016 # For the inner shell.
    run env "LD_PRELOAD=$library" bash -c 'cat /proc/$$/maps; ls -l /proc/$$/fd'
    expect_silent_success
    expect_mention librushmem "$stdout"
    expect_matches 0 memfd "$stdout"
}

test_globals_are_mapped() {
    job 3 ./workloads reach
    expect_globals mapped
}

test_an_earlier_librarys_thread_makes_globals_private() {
    run "${launcher[@]}" -x "LD_PRELOAD=$library:$PWD/early_thread.so" -n 3 ./workloads reach
    expect_globals private
}

test_one_pe_with_private_globals_is_enough() {
    run "${launcher[@]}" -x "LD_PRELOAD=$library:$PWD/early_thread.so" -x EARLY_THREAD_PE=1 -n 3 ./workloads reach
    expect_globals private
}

test_dlopen_beside_a_running_thread() {
    job 3 ./late_load "$library"
    expect_globals 3
}

test_an_earlier_librarys_fork_handlers() {
    run "${launcher[@]}" -x "LD_PRELOAD=$library:$PWD/early_handler.so" -n 2 ./workloads forks
    expect_silent_success
}

test_fork_on_a_global_stack_is_refused() {
    job 2 ./workloads fork_on_a_global_stack
    expect_fatal 'PE 0: fork: .*stack is a global variable'
}

# Each PE is in a container of its own, so none can open another's files through /proc.
test_pes_in_their_own_namespaces() {
    local apart=(unshare --user --map-current-user --pid --fork --mount-proc)
    "${apart[@]}" true || impossible 'cannot make user and process namespaces.'
    job 3 "${apart[@]}" ./workloads reach
    expect_globals mapped
}

test_undumpable_pes() {
    local unprivileged=()
    ((EUID != 0)) || unprivileged=(setpriv --bounding-set -sys_ptrace)
    job 3 "${unprivileged[@]}" ./workloads reach_undumpable
    expect_globals mapped
}

test_a_low_file_size_limit_is_named() {
    # shellcheck disable=SC2016 # For each PE's shell.
    job 2 sh -c 'ulimit -f 2048 && exec "$@"' sh ./workloads reach
    expect_fatal '.*ulimit -f'
}

run_case "$@"
