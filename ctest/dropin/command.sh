#!/usr/bin/env bash
# The rushmem command.
source "$(dirname "$0")/stand_ins.sh"
rushmem=$PREFIX/bin/rushmem

test_preload_works_with_or_without_the_original() {
    for abi in openmpi sandia native; do program "$abi" -DHANDLES; done
    module openmpi
    for before in true uninstall_originals; do
        "$before"
        for abi in openmpi sandia native; do
            job 3 "$rushmem" preload "$scratch/$abi"
            expect_abi "$abi"
        done
        job 3 "$rushmem" preload ./host "$scratch/openmpi.so" start work stop
        expect_abi openmpi
    done
}

# LD_LIBRARY_PATH alone would lose to the older kind of run path.
test_preload_outranks_an_rpath() {
    program sandia
    cc "${stand_in[sandia]}" -o "$scratch/sandia" "$here/caller.c" "$scratch/originals/libsma.so.0" \
        -Wl,--disable-new-dtags,-rpath,"$scratch/originals"
    job 3 "$rushmem" preload "$scratch/sandia"
    expect_abi sandia
}

test_preload_may_wrap_the_launcher() {
    program openmpi
    run "$rushmem" preload "${launcher[@]}" -n 3 "$scratch/openmpi"
    expect_abi openmpi
}

test_preload_passes_on_arguments_and_status() {
    # shellcheck disable=SC2016 # The inner shell expands it.
    run "$rushmem" preload sh -c 'printf "[%s]" "$@"; exit 5' sh 'a b' '' --help
    expect_status 5
    expect_stdout '[a b][][--help]'
}

test_preload_keeps_the_users_own_paths() {
    LD_PRELOAD=libm.so.6 LD_LIBRARY_PATH=$scratch run "$rushmem" preload env
    expect_silent_success
    expect_mention '^LD_PRELOAD=.*libm\.so\.6' "$stdout"
    expect_mention "^LD_LIBRARY_PATH=.*$scratch" "$stdout"
}

test_info_names_the_abi_and_counts_the_symbols() {
    for abi in openmpi sandia native; do program "$abi"; done
    for before in true uninstall_originals; do
        "$before"
        for abi in openmpi sandia native; do
            run "$rushmem" info "$scratch/$abi"
            expect_silent_success
            expect_matches 1 "^ABI: $abi\\>" "$stdout"
            expect_matches 1 "^Symbols: all $(nm -Du "$scratch/$abi" | grep -c ' shmem_') covered" "$stdout"
        done
    done
}

test_info_reads_modules_and_the_libraries_that_a_program_needs() {
    module openmpi
    echo 'void start(void); int main(void) { start(); }' >"$scratch/outer.c"
    cc -o "$scratch/outer" "$scratch/outer.c" "$scratch/openmpi.so"
    for file in openmpi.so outer; do
        run "$rushmem" info "$scratch/$file"
        expect_silent_success
        expect_matches 1 '^ABI: openmpi\>' "$stdout"
    done
}

test_info_lists_what_is_missing() {
    for name in shmemx_not_in_rushmem shmem_init_; do
        importer sandia "$name"
        run "$rushmem" info "$scratch/importer"
        expect_status 1
        expect_mention "$name" "$stdout$stderr"
        expect_matches 0 '^Symbols: all' "$stdout"
    done
}

test_info_alone_gives_the_version_and_settings() {
    run "$rushmem" info
    expect_silent_success
    expect_mention 'rushmem [0-9]+\.[0-9]+' "$stdout"
    expect_mention SHMEM_SYMMETRIC_SIZE "$stdout"
    expect_mention RUSHMEM_ABI "$stdout"
}

test_bad_files_are_named() {
    program sandia
    head -c 200 "$scratch/sandia" >"$scratch/truncated"
    echo text >"$scratch/text"
    for words in 'preload absent' 'info absent' 'info text' 'info truncated'; do
        run "$rushmem" "${words% *}" "$scratch/${words#* }"
        ((0 < status && status < 128)) || fail 'expected a failure, but no crash'
        expect_mention "$scratch/${words#* }" "$stdout$stderr"
    done
}

test_bad_usage_is_explained() {
    for word in '' preload unknown; do
        run "$rushmem" ${word:+"$word"}
        expect_failure
        expect_mention 'rushmem preload' "$stderr"
    done
}

run_case "$@"
