#!/usr/bin/env bash
# What a job of many nodes costs each PE, by the library's own counts.
source "$(dirname "$0")/../support/script.sh"

# count PES CASE REPEATS: sets each count to the highest that any PE reports.
count() {
    REPEATS=$3 RUSHMEM_LOG=info job "$1" ./scene "$2"
    expect_status 0
    expect_matches "$1" '^rushmem: PE [0-9]+: network: [0-9]+ connections, ' "$stderr"
    read -r connections messages bytes rounds < <(awk '
        /: network: [0-9]+ connections/ { for (i = 5; i <= 11; i += 2) if ($i > most[i]) most[i] = $i }
        END { print most[5] + 0, most[7] + 0, most[9] + 0, most[11] + 0 }' <<<"$stderr")
    ((connections > 0 && messages > 0)) || fail 'connections or messages are not counted'
    stderr=''
    echo "$1 PEs, $2 x $3: $connections connections, $messages messages, $bytes bytes, $rounds rounds"
}

# A barrier may have log partners on each side, and a tree may add log more. All pairs would be 63.
test_collectives_are_logarithmic_at_64_pes() {
    local log=6 repeats=20 operation idle_rounds idle_messages
    count 64 barrier 0
    idle_rounds=$rounds idle_messages=$messages
    ((connections <= 2 * log)) || fail 'start-up makes too many connections'
    for operation in barrier broadcast reduction all_to_all; do
        count 64 "$operation" "$repeats"
        ((connections <= 3 * log)) || fail 'too many connections'
        ((rounds - idle_rounds >= repeats)) || fail 'rounds are not counted'
        ((rounds - idle_rounds <= 2 * log * repeats)) || fail 'too many rounds'
        ((messages - idle_messages <= 3 * log * repeats)) || fail 'too many messages'
    done
}

# On the mock fabric a PE is cheap, so SCALE_PES may be raised to the thousands. It is a power of two.
test_mock_job_connects_only_logarithmically_many_pairs() {
    local pes=${SCALE_PES:-128} log=0
    while ((1 << log < pes)); do log=$((log + 1)); done
    RUSHMEM_FABRIC=mock:1 count "$pes" each_collective 1
    # A broadcast's parent and children are not among a barrier's partners.
    ((connections <= log + 3)) || fail 'too many connections'
    # Start-up, an allocation and finalize take three barriers.
    ((rounds <= 6 * log + 1)) || fail 'too many rounds'
    ((bytes <= 4 * pes * log + 1024 * log)) || fail 'too many bytes'
}

test_small_puts_share_messages() {
    count 2 small_puts 100000
    ((bytes >= 800000)) || fail 'bytes are not counted'
    ((messages <= 10000)) || fail 'fewer than ten puts went in a message'
}

run_case "$@"
