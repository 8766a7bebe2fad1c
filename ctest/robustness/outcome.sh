# shellcheck shell=bash
# Runs the cases of `program`, and checks the files that its PEs leave.
source "$(dirname "${BASH_SOURCE[0]}")/../support/script.sh"

outcome=$scratch/outcome
program=./deaths
pes=6 victim=5
# Microseconds from the event until no PE was left.
took=0

is_ours() {
    [[ $LAUNCHER =~ (oshrun|rushmem|ucx)$ ]]
}

is_hydra() {
    [[ $LAUNCHER =~ (hydra|block)$ ]]
}

microseconds() {
    echo "${EPOCHREALTIME//[.,]/}"
}

# begin CASE [DEATH WITH [WRAPPER...]]: starts the job, and sets `job_id` to its launcher.
begin() {
    local awaited=0
    ! is_hydra || awaited=$pes
    rm -rf "$outcome"
    mkdir "$outcome"
    ran="$LAUNCHER: $* on PE $victim of $pes" status='' stdout='' stderr=''
    # A shell has its background commands ignore SIGINT.
    setsid env --default-signal=INT "${launcher[@]}" -x "OUTCOME=$outcome" -x "VICTIM=$victim" \
        -x "DEATH=${2:-none}" -x "WITH=${3:-0}" -x "AWAITED=$awaited" -n "$pes" "${@:4}" \
        "$program" "$1" >"$outcome/stdout" 2>"$outcome/stderr" </dev/null &
    job_id=$!
}

read_output() {
    stdout=$(<"$outcome/stdout") stderr=$(<"$outcome/stderr")
}

give_up() {
    read_output
    # A wrapper or a dead launcher may have left PEs outside the group.
    flock -xn "$outcome/alive" true || cut -d' ' -f2 "$outcome/alive" | xargs kill -KILL || true
    kill -KILL -- "-$job_id" 2>/dev/null || true
    fail "$1"
}

await_event() {
    within 30 test -s "$outcome/event" || give_up 'the job did not start'
}

launcher_has_ended() {
    ! kill -0 "$job_id" 2>/dev/null
}

none_will_start() {
    (($(wc -l <"$outcome/alive") == pes)) || launcher_has_ended
}

# Open MPI 4.1's launcher hangs if any PMIx client dies while connecting, though the PEs end.
end_stuck_open_mpi() {
    grep -q 'PMIX ERROR: .*connection_hdlr' "$outcome/stderr" || return
    echo "Open MPI's launcher had to be killed: $ran"
    kill -KILL "$job_id"
}

# finish [SINCE]: waits for the PEs and then the launcher.
finish() {
    if (($#)); then
        within 20 none_will_start || give_up 'the launcher hangs'
        flock -xw 20 "$outcome/alive" true || give_up 'the PEs hang'
        took=$(($(microseconds) - $1))
    fi
    within 20 launcher_has_ended || end_stuck_open_mpi || give_up 'the launcher hangs'
    status=0
    wait "$job_id" || status=$?
    flock -xw 5 "$outcome/alive" true || give_up 'a PE was left running'
    read_output
    expect_no_failed_check
}

# kill_one CASE DEATH WITH [WRAPPER...]
kill_one() {
    begin "$@"
    await_event
    finish "$(<"$outcome/event")"
}

# promptly COMMAND...: the PEs must end within a second, or two on two hosts. A busy machine can
# only add time, so the best of three counts.
promptly() {
    local limit=1000000
    ! spans_hosts || limit=2000000
    for _ in 1 2 3; do
        "$@"
        echo "$ran: status $status after $((took / 1000)) ms"
        ((took > limit)) || return 0
    done
    fail "the PEs took $took microseconds to end"
}

expect_buffers_written() {
    expect_matches "$pes" '^PE [0-9]+$' "$(<"$outcome/buffered")"
    expect_matches "$pes" . "$(grep -Eo '\[PE [0-9]+\]' <<<"$stdout")"
}

expect_victim_named() {
    local ours
    expect_one_message_for_each_host
    ours=$(grep -E '^(rushmem|oshrun): ' <<<"$stderr") || true
    if [[ -z $ours && $LAUNCHER == *openmpi ]]; then
        # That launcher names the rank too, and may kill the others before they can.
        expect_mention "rank $victim\\>|,$victim\\]" "$stderr"
    elif spans_hosts; then
        expect_mention "PE $victim\\>|local rank 2\\>" "$ours"
    else
        expect_mention "PE $victim\\>.*${1:-}" "$ours"
    fi
}
