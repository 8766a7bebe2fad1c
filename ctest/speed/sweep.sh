#!/usr/bin/env bash
# The benchmark builds with no warning, and moves the right data in every operation. No time is judged.
source "$(dirname "$0")/../support/script.sh"
export PYTHONDONTWRITEBYTECODE=1
bench=$here/../../bench

test_every_operation_runs() {
    need python3 python3
    # The same library is its own peer, so that there are ratios to print and draw.
    for role in ours peer; do
        printf '[%s]\nrole = %s\ncompiler = "%s" -Wall -Wextra -Werror\nlauncher = "%s" -n {pes}\n' \
            $role $role "$PREFIX/bin/oshcc" "$PREFIX/bin/oshrun"
    done >"$scratch/libraries"
    "$bench/sweep.py" --libraries "$scratch/libraries" --quick --pes 2 --step 4096 --largest 1 --samples 3 \
        --seconds 60 --batch 0.1 --timeout 60 --save "$scratch/samples" >"$scratch/table" || fail "the sweep failed"
    for operation in $(cd "$bench" && python3 -c 'import cases; print(*(op.name for op in cases.OPERATIONS))'); do
        expect_mention "^[|] $operation " "$(cat "$scratch/table")"
    done
    expect_mention '^2 PEs: the median of' "$("$bench/report.py" "$scratch/samples" --picture "$scratch/ratios.svg")"
    expect_mention '</svg>' "$(cat "$scratch/ratios.svg")"
}

test_two_hosts_use_the_network() {
    need python3 python3
    need mpiexec.hydra mpich
    "$here/../network/hosts.sh" true || exit
    run "$bench/two_hosts.sh" 0 "$bench/sweep.py" "$PREFIX" --two-hosts --quick --pes 4 --match '^g$' \
        --samples 3 --batch 0.1 --timeout 60
    expect_status 0
    # Through shared memory it would take some nanoseconds.
    expect_mention '^[|] g +[|] +4 [|] +[|] +[0-9]+,[0-9]{3}' "$stdout"
}

run_case "$@"
