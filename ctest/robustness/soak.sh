#!/usr/bin/env bash
# Many jobs in a row. JOBS says how many, and SEED picks their sizes and moments.
source "$(dirname "$0")/outcome.sh"

RANDOM=${SEED:-1}

# What a job could leave: sockets, segments and files. Launchers keep their own in TMPDIR.
leftovers() {
    grep -o '@rushmem.*' /proc/net/unix || true
    # UCX tries out a segment of one page as it starts, and a kill can come before it is removed.
    local excused=0
    ! spans_hosts && [[ $LAUNCHER != *ucx ]] || excused=$(getconf PAGESIZE)
    awk -v excused="$excused" 'NR > 1 && $4 != excused' /proc/sysvipc/shm
    ls -A /dev/shm
}

# Only in namespaces of its own can the script tell its leftovers from those of other jobs.
if [[ -z ${IS_APART:-} ]]; then
    apart=(unshare --mount --ipc)
    spans_hosts || apart+=(--net)
    "${apart[@]}" true 2>/dev/null || apart+=(--map-root-user)
    "${apart[@]}" true || impossible 'cannot make namespaces. That needs root or user namespaces.'
    IS_APART=1 TMPDIR=$scratch "${apart[@]}" sh -ec 'mount -t tmpfs none /dev/shm; ip link set lo up; exec bash "$@"' sh "$0" "$@"
    exit
fi

expect_nothing_left() {
    [[ -z $(leftovers) ]] || fail "left behind: $(leftovers)"
}

test_killed_at_a_random_moment() {
    local job times=()
    for ((job = 0; job < ${JOBS:-3}; job++)); do
        pes=$((2 + RANDOM % 5))
        victim=$((RANDOM % pes))
        # From 8 microseconds to half a second, with every magnitude as likely.
        kill_one at_any_moment none $(((8 + RANDOM % 8) << RANDOM % 16))
        expect_failure
        ! is_ours || { expect_status 137 && expect_victim_named Killed; }
        expect_nothing_left
        times+=($((took / 1000)))
    done
    mapfile -t times < <(printf '%s\n' "${times[@]}" | sort -n)
    echo "$job jobs: the last PE had gone after ${times[job / 2]} ms (median), ${times[-1]} ms (most)"
}

test_clean_jobs() {
    local job
    for ((job = 0; job < ${JOBS:-4}; job++)); do
        pes=$((2 + RANDOM % 5))
        run timeout -k 2 60 "${launcher[@]}" -x "WITH=$job" -n "$pes" ./workloads brief
        # Open MPI's launcher races with its own remote shell, and says so.
        stderr=$(grep -v 'plm:rsh: Warning: setpgid' <<<"$stderr") || true
        expect_silent_success
        expect_matches "$pes" '^PE [0-9]$' "$stdout"
    done
    expect_nothing_left
    echo "$job jobs ended with status 0 and an empty stderr"
}

run_case "$@"
