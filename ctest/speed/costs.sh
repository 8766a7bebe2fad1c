#!/usr/bin/env bash
# Holds the shortest operations to a number of instructions, which unlike a time does not vary.
source "$(dirname "$0")/../support/script.sh"
rounds=10000

# expect_costs "OPERATION=MOST..." OSHCC_FLAG...: a cost includes the loop around the operation.
expect_costs() {
    local budgets=$1 budget cost
    shift
    need valgrind valgrind
    [[ $(uname -m) == x86_64 ]] || impossible "the budgets are for x86-64"
    "$PREFIX/bin/oshcc" -O2 -Wall -Wextra -Werror -DROUNDS=$rounds "$@" -o "$scratch/loops" "$here/loops.c"
    run valgrind -q --tool=callgrind --compress-strings=no --callgrind-out-file="$scratch/counts" "$scratch/loops"
    expect_status 0
    for budget in $budgets; do
        # The line after a call holds all that the callee ran.
        cost=$(awk -v name="cfn=loop_${budget%=*}" -v rounds=$rounds '
            $0 == name { getline; getline; print int($2 / rounds) }' "$scratch/counts")
        echo "${budget%=*}: $cost instructions"
        ((cost > 0 && cost <= ${budget#*=})) || fail "${budget%=*} takes $cost instructions; at most ${budget#*=}"
    done
}

inline="p=22 g=21 named_p=24 global_p=32 fetch_add=25 put_quiet=30"

test_inline() {
    expect_costs "$inline"
}

test_inline_in_position_independent_code() {
    expect_costs "$inline" -fPIC
}

test_inline_with_clang() {
    need clang clang
    OSHCC_CC=clang expect_costs "$inline" -fno-pie -no-pie
}

# What a binary built for another library runs.
test_called() {
    expect_costs "p=34 g=34 global_p=45 fetch_add=42 put_quiet=86" -DRUSHMEM_INLINE=0
}

run_case "$@"
