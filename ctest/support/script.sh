# shellcheck shell=bash
# Sourced by the test scripts. Each defines test_* functions and ends with `run_case "$@"`.
# CMake sets PREFIX (the installed tree), LAUNCHER (a command, split at spaces) and PRELOAD (our
# library, if the programs need it and LAUNCHER passes it).
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/skip.sh"
unset "${!SHMEM_@}" "${!SMA_@}" RUSHMEM_ABI OSHCC_CC OSHCC_CXX

here=$(realpath "$(dirname "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
read -ra launcher <<<"${LAUNCHER:?}"
ran='' status=0 stdout='' stderr=''

run_case() {
    "test_$1"
}

fail() {
    printf 'CHECK FAILED: %s\ncommand: %s\nstatus: %s\nstdout:\n%s\nstderr:\n%s\n' \
        "$1" "$ran" "$status" "$stdout" "$stderr"
    exit 1
}

# Runs a command and records how it went. Reading stdout to its end also waits for every process
# that inherited it, so a PE that outlives its job shows as a timeout.
run() {
    ran=$*
    status=0
    stdout=$("$@" 2>"$scratch/stderr") || status=$?
    stderr=$(<"$scratch/stderr")
    expect_no_failed_check
}

# CTest never sees what is captured, and a program's failed check must not pass for an expected failure.
expect_no_failed_check() {
    [[ $stderr != *'CHECK FAILED'* ]] || fail "one of the program's own checks failed"
}

# job PES PROGRAM [ARGUMENT...]
job() {
    run "${launcher[@]}" -n "$@"
}

# Runs a program with no launcher.
alone() {
    run env ${PRELOAD:+"LD_PRELOAD=$PRELOAD"} "$@"
}

# within SECONDS COMMAND...: whether the command comes to succeed in that time.
within() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        ((SECONDS < deadline)) || return 1
        sleep 0.005
    done
}

# line_of FILE MARK: the number of the line that ends in "// MARK", in a file beside the script.
line_of() {
    grep -n "// $2\$" "$here/$1" | cut -d: -f1
}

# hide_libraries NAME...: for use with LD_LIBRARY_PATH=$scratch. The loader stops at the first file of
# the right name, so an empty one hides the real library.
hide_libraries() {
    (cd "$scratch" && touch "$@")
}

# Whether the script runs inside network/hosts.sh.
spans_hosts() {
    [[ ${UCX_NET_DEVICES:-} == data ]]
}

expect_status() {
    [[ $status == "$1" ]] || fail "expected status $1"
}

expect_failure() {
    [[ $status != 0 ]] || fail "expected a nonzero status"
}

expect_stdout() {
    [[ $stdout == "$1" ]] || fail "expected stdout to be '$1'"
}

# For the output of several PEs, which comes in any order.
expect_stdout_lines() {
    [[ $(sort <<<"$stdout") == "$(printf '%s\n' "$@" | sort)" ]] || fail "expected the lines: $*"
}

# expect_matches COUNT PATTERN TEXT
expect_matches() {
    [[ $(grep -Ec -- "$2" <<<"$3") == "$1" ]] || fail "expected $1 line(s) matching '$2'"
}

# expect_mention PATTERN TEXT
expect_mention() {
    grep -Eq -- "$1" <<<"$2" || fail "expected a line matching '$1'"
}

expect_silent_success() {
    expect_status 0
    [[ -z $stderr ]] || fail "expected nothing on stderr"
}

# The library ended the job, with one line on stderr that matches the pattern.
expect_fatal() {
    expect_status 1
    expect_matches 1 '' "$stderr"
    expect_matches 1 "^rushmem: $1" "$stderr"
}

# Other launchers add lines of their own, which are not counted.
has_one_message_for_each_host() {
    local most=1
    ! spans_hosts || most=2
    (($(grep -Ec '^(rushmem|oshrun): ' <<<"$stderr") <= most))
}

expect_one_message_for_each_host() {
    has_one_message_for_each_host || fail 'a host reported twice'
}
