#!/usr/bin/env bash
# Binaries and launch lines that were made for Open MPI's OpenSHMEM, with only PATH changed.
source "$(dirname "$0")/../support/script.sh"

theirs=$OPENMPI_PREFIX/bin/oshcc
need "$theirs" libopenmpi-dev
PATH=$PREFIX/bin:$PATH
unset LD_LIBRARY_PATH
cd "$scratch"

# The old kind of run path, which Spack and Red Hat's linker write, outranks LD_LIBRARY_PATH.
build_with_rpath() {
    "$theirs" "$here/hello.c" -o hello "-Wl,--disable-new-dtags,-rpath,$("$theirs" --showme:libdirs | cut -d' ' -f1)" \
        "-Wl,-rpath,$(dirname "$(cc -print-file-name=liboshmem.so.40)")"
}

# Only the first has the program's path in its text.
write_scripts() {
    printf '#!/bin/sh\nexec ./hello\n' >plain
    # shellcheck disable=SC2016 # The script expands it.
    printf '#!/bin/sh\nname=hello\nexec "./$name"\n' >script
    chmod +x plain script
}

expect_one_job_on_rushmem() {
    SHMEM_VERSION=1 run oshrun -np 2 "$@"
    expect_status 0
    expect_matches 2 '^[01] of 2$' "$stdout"
    expect_mention '^rushmem' "$stdout"
}

test_runs_with_no_preload() {
    "$theirs" "$here/hello.c" -o hello
    write_scripts
    expect_one_job_on_rushmem ./hello
    expect_one_job_on_rushmem -x LD_LIBRARY_PATH=/usr/lib env A=1 ./hello
    expect_one_job_on_rushmem ./script
}

test_runs_with_an_rpath_to_the_original() {
    build_with_rpath
    expect_one_job_on_rushmem hello
    expect_one_job_on_rushmem env A=1 ./hello
    expect_one_job_on_rushmem sh -c 'true; ./hello >&1'
    write_scripts
    expect_one_job_on_rushmem ./plain
}

test_runs_under_valgrind() {
    need valgrind valgrind
    "$theirs" "$here/hello.c" -o hello
    expect_one_job_on_rushmem valgrind -q ./hello
}

test_an_original_that_loads_all_the_same_stops() {
    build_with_rpath
    write_scripts
    # Alone, Open MPI starts a daemon that listens.
    OMPI_MCA_ess_singleton_isolated=1 OMPI_MCA_btl=self OMPI_MCA_pml=ob1 run oshrun -np 2 ./script
    expect_failure
    expect_stdout ''
    # shellcheck disable=SC2016 # The message has backquotes.
    expect_mention 'put `rushmem preload` before it' "$stderr"
    expect_one_job_on_rushmem rushmem preload ./script
}

test_a_library_that_we_cannot_replace_is_named() {
    echo 'void shmem_init(void) {}' | cc -shared -fPIC -xc - -Wl,-soname,libshmem.so.0 -o libshmem.so.0
    echo 'void shmem_init(void); int main(void) { shmem_init(); }' |
        cc -xc - -xnone libshmem.so.0 -Wl,-rpath,"$scratch" -o program
    run oshrun -np 2 ./program
    expect_fatal '.*libshmem.so.0.*rebuild'
}

test_sandias_variable_names_a_launcher() {
    OSHRUN_LAUNCHER='printf [%s]' run oshrun --anything -n 2 ./app
    expect_stdout '[--anything][-n][2][./app]'
    OSHRUN_LAUNCHER='oshrun -n 2' run oshrun echo once
    expect_stdout_lines once once
}

test_oshmem_info_describes_this_tree() {
    run oshmem_info
    expect_mention '^ +Package: rushmem' "$stdout"
    run oshmem_info --path libdir --parsable
    expect_stdout "path:libdir:$PREFIX/lib"
    run oshmem_info --param spml all
    expect_failure
    expect_mention --param "$stderr"
}

run_case "$@"
