#!/usr/bin/env bash
# run.sh SECONDS [TARGET...]: fuzzes each parser for that long. It needs cargo-fuzz, and a nightly
# Rust for AddressSanitizer. Inputs and findings are kept in the target folder, under fuzz/.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=${1:?usage: run.sh SECONDS [TARGET...]}
shift
(($#)) || set -- settings command_line pmi elf wire
work=${CARGO_TARGET_DIR:-target}/fuzz

seed_settings() {
    local row value
    for row in {0..15}; do
        for value in 3.1M 1e9 auto openmpi 20s on debug; do
            printf '%b%s' "\\x$(printf %x "$row")" "$value" >"$1/$row$value"
        done
    done
}

seed_command_line() {
    printf '# rack\r\na:2, me@b\r\nc slots=3 max_slots=8\n' >"$1/hosts"
    printf '%s\0' --np=4 -H a:2,b -x A=b --bind-to core:x --mca a b -n4 -- app -n >"$1/options"
}

seed_pmi() {
    printf 'cmd=%s\n' initack 'set size=2' 'set rank=1' 'set debug=0' 'response_to_init rc=0' \
        'my_kvsname kvsname=a' 'put_result rc=0' barrier_out 'get_result rc=0 value=0a+' \
        'get_result value=ff' finalize_ack >"$1/start"
}

seed_elf() {
    echo 'extern int SHMEM_CTX_DEFAULT, shmem_init_(); int a; int f() { return shmem_init_() + SHMEM_CTX_DEFAULT; }' |
        cc -x c - -shared -fPIC -nostdlib -o "$1/library" \
            -Wl,--build-id,-soname,a.so,-z,noseparate-code,-z,max-page-size=16,--no-as-needed -lc
}

seed_wire() {
    local kind
    for kind in {0..16}; do
        printf '\x01\x20%b\0\0\0\x10%27s' "\\x$(printf %x "$kind")" '' | tr ' ' '\0' >"$1/$kind"
    done
}

for target; do
    mkdir -p "$work/corpus/$target" "$work/findings"
    "seed_$target" "$work/corpus/$target"
    cargo +nightly fuzz run --features engine --debug-assertions --target-dir "$work" "$target" \
        "$work/corpus/$target" -- -max_total_time="$seconds" -timeout=20 -max_len=8192 \
        -print_final_stats=1 -artifact_prefix="$work/findings/$target-"
done
