#!/usr/bin/env bash
# Holds the library's symbol table against the programs in this folder.
source "$(dirname "$0")/../support/script.sh"
export LC_ALL=C

# gpu/ tests rocSHMEM's.
exported_functions() {
    nm -D --defined-only "$PREFIX/lib/librushmem.so" |
        awk '$2 ~ /^[TWi]$/ && $3 !~ /^rocshmem_/ { sub(/@.*/, "", $3); print $3 }' | sort -u
}

test_every_exported_routine_is_called() {
    local profiled=(./*_pshmem)
    exported_functions >"$scratch/exported"
    nm -D --undefined-only "${profiled[@]}" "${profiled[@]%_pshmem}" |
        awk 'NF == 2 { sub(/@.*/, "", $2); print $2 }' | sort -u >"$scratch/called"
    expect_mention '^shmem_init$' "$(<"$scratch/exported")"
    run comm -23 "$scratch/exported" "$scratch/called"
    expect_silent_success
    expect_stdout ''
}

test_every_routine_has_a_profiling_name() {
    exported_functions >"$scratch/exported"
    run diff <(grep -v '^p' "$scratch/exported") <(sed -n 's/^p//p' "$scratch/exported")
    expect_silent_success
}

run_case "$@"
