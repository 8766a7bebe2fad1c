#!/usr/bin/env bash
# What preloading gains, on one Open MPI binary under Open MPI's launcher.
# shellcheck source-path=SCRIPTDIR source=../../support/script.sh
source "$(dirname "$0")/../../support/script.sh"

test_p_and_g_are_four_times_as_fast() {
    job 2 ./speed scalars
    expect_status 0
    read -r their_p their_g < <(grep -Ex '[0-9]+ [0-9]+' <<<"$stdout")
    # A neighbour on the same core can slow a whole run.
    for _ in 1 2 3 4 5; do
        run "${launcher[@]}" -x "LD_PRELOAD=$PREFIX/lib/librushmem.so" -n 2 ./speed scalars
        expect_status 0
        read -r our_p our_g <<<"$stdout"
        echo "Picoseconds without and with preloading: p $their_p, $our_p; g $their_g, $our_g"
        ((their_p < 4 * our_p || their_g < 4 * our_g)) || return 0
    done
    fail 'expected both to be 4 times as fast'
}

run_case "$@"
