#!/usr/bin/env bash
# Runs unbound.c where two PEs can each have a processor.
source "$(dirname "$0")/../support/script.sh"

test_pes_on_one_processor_part_at_once() {
    RUSHMEM_LOG=info run "$PREFIX/bin/oshrun" --bind-to none -n 2 ./unbound pes_on_one_processor_part_at_once
    [[ $stderr != *'more PEs than cores: true'* ]] || impossible 'this needs two processors.'
    expect_status 0
}

run_case "$@"
