#!/usr/bin/env bash
# How the library tells whose header a caller was built with, and what it does when it cannot.
source "$(dirname "$0")/stand_ins.sh"

test_link_line_decides() {
    for abi in openmpi sandia native; do
        program "$abi"
        preloaded "$scratch/$abi"
        expect_abi "$abi"
    done
}

# The loader copies the variables into the first two kinds, and the third reaches ours.
test_handle_variables_arrive_however_the_program_was_linked() {
    for abi in openmpi sandia; do
        for flags in '-fPIE -pie' '-fno-pie -no-pie' '-fPIC -pie'; do
            program "$abi" -DHANDLES "${flags% *}" "${flags#* }"
            preloaded "$scratch/$abi"
            expect_abi "$abi"
        done
    done
}

test_caller_may_be_a_module() {
    for abi in openmpi sandia; do
        module "$abi"
        preloaded ./host "$scratch/$abi.so" start work stop
        expect_abi "$abi"
    done
}

test_library_may_be_loaded_by_dlopen() {
    module native
    job 3 ./host "$scratch/native.so" start work stop
    expect_abi native
    job 3 ./host "$ours" shmem_init "$scratch/native.so" work stop
    expect_abi native
}

test_library_survives_dlclose() {
    module native
    job 3 ./host "$scratch/native.so" start stop close "$scratch/native.so" start work close
    expect_abi native
}

test_two_headers_with_one_numbering_share_a_process() {
    module sandia
    module native
    preloaded ./host "$scratch/native.so" "$scratch/sandia.so" start work "$scratch/native.so" work stop
    expect_silent_success
    expect_matches 2 '^rushmem 1\.[56] on 3$' "$stdout"
}

test_our_header_shares_a_process_with_open_mpis() {
    module openmpi
    module native
    preloaded ./host "$scratch/native.so" start "$scratch/openmpi.so" work "$scratch/native.so" work stop
    expect_silent_success
    expect_matches 2 '^rushmem 1\.[46] on 3$' "$stdout"
}

test_two_numberings_are_refused() {
    module openmpi
    module sandia
    preloaded ./host "$scratch/openmpi.so" "$scratch/sandia.so" start work stop
    expect_fatal '.*openmpi\.so.*sandia\.so.*RUSHMEM_ABI'
    expect_stdout ''
}

test_other_numbering_loaded_after_init_is_refused() {
    module openmpi
    module sandia
    for next in start stop wait_for_zero; do
        preloaded ./host "$scratch/openmpi.so" start "$scratch/sandia.so" "$next"
        expect_fatal '.*RUSHMEM_ABI'
    done
}

test_override_settles_two_numberings() {
    module openmpi
    module sandia
    RUSHMEM_ABI=openmpi preloaded ./host "$scratch/sandia.so" "$scratch/openmpi.so" start work stop
    expect_abi openmpi
    RUSHMEM_ABI=sandia preloaded ./host "$scratch/openmpi.so" "$scratch/sandia.so" start work stop
    expect_abi sandia
}

test_caller_linked_against_nothing_needs_the_override() {
    for abi in openmpi sandia; do
        cc "${strict[@]}" "${stand_in[$abi]}" -shared -fPIC -o "$scratch/bare.so" "$here/caller.c"
        preloaded ./host "$scratch/bare.so" start work stop
        expect_fatal '.*bare\.so.*RUSHMEM_ABI'
        RUSHMEM_ABI=$abi preloaded ./host "$scratch/bare.so" start work stop
        expect_abi "$abi"
    done
}

test_override_outranks_the_link_line_in_any_case() {
    build native relinked "$here/caller.c" "${stand_in[openmpi]}"
    RUSHMEM_ABI=OpenMPI job 3 "$scratch/relinked"
    expect_abi openmpi
    program sandia
    RUSHMEM_ABI=NATIVE preloaded "$scratch/sandia"
    expect_abi native
}

test_unknown_override_is_refused() {
    program native
    RUSHMEM_ABI=cray run "$scratch/native"
    expect_fatal '.*RUSHMEM_ABI.*cray'
}

test_psync_may_be_a_shared_librarys_static() {
    build native libsum.so "$here/library_psync.c" -DLIBRARY -shared -fPIC
    build native summer "$here/library_psync.c" "$scratch/libsum.so"
    for check in 0 1; do
        RUSHMEM_CHECK=$check job 3 "$scratch/summer"
        expect_silent_success
        expect_stdout_lines '3 30' '3 30' '3 30'
    done
}

test_fortran_is_refused() {
    for abi in openmpi sandia; do
        for name in shmem_init_ start_pes_; do
            importer "$abi" "$name"
            preloaded "$scratch/importer"
            expect_fatal '.*Fortran'
            run "$PREFIX/bin/rushmem" preload "$scratch/importer"
            expect_status 1
            expect_mention Fortran "$stderr"
        done
    done
}

test_compat_folder_serves_with_or_without_the_original() {
    program openmpi -DHANDLES
    program sandia -DHANDLES
    for before in true uninstall_originals; do
        "$before"
        for abi in openmpi sandia; do
            LD_LIBRARY_PATH=$PREFIX/lib/rushmem/compat job 3 "$scratch/$abi"
            expect_abi "$abi"
        done
    done
}

test_compat_folder_serves_a_module() {
    module openmpi -DHANDLES
    module sandia -DHANDLES
    uninstall_originals
    for abi in openmpi sandia; do
        LD_LIBRARY_PATH=$PREFIX/lib/rushmem/compat job 3 ./host "$scratch/$abi.so" start work stop
        expect_abi "$abi"
    done
}

# Two copies of the library would each start a job of their own.
test_compat_folder_and_our_own_name_are_one_library() {
    module sandia
    module native
    LD_LIBRARY_PATH=$PREFIX/lib/rushmem/compat \
        job 3 ./host "$scratch/sandia.so" start "$scratch/native.so" work stop
    expect_silent_success
    expect_matches 1 '^rushmem 1\.[56] on 3$' "$stdout"
}

run_case "$@"
