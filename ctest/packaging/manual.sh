#!/usr/bin/env bash
# The examples, the man pages and `rushmem info`.
source "$(dirname "$0")/../support/script.sh"
manual=$PREFIX/share/doc/rushmem
cd "$scratch"

test_the_c_example() {
    "$PREFIX/bin/oshcc" -Wall -Wextra -Werror "$manual/examples/ring.c" -o ring
    job 3 ./ring
    expect_silent_success
    expect_stdout_lines 'PE 0 heard from PE 2' 'PE 1 heard from PE 0' 'PE 2 heard from PE 1'
}

test_the_cxx_example() {
    "$PREFIX/bin/oshc++" -Wall -Wextra -Werror "$manual/examples/primes.cpp" -o primes
    job 3 ./primes
    expect_silent_success
    expect_stdout '78498 primes below 1000000'
}

test_the_python_example() {
    local python=${SHMEM4PY_PYTHON:-python3}
    "$python" -c 'import numpy, shmem4py' 2>/dev/null ||
        impossible "shmem4py is missing. Install it with pip, with rushmem's oshcc first on PATH."
    job 3 "$python" -B "$manual/examples/pi.py"
    expect_silent_success
    expect_stdout 'pi is about 3.1415926536'
}

test_man_pages_have_every_command_and_option() {
    local command words word page
    need man man-db
    for command in "$PREFIX"/bin/*; do
        run env LC_ALL=C MANWIDTH=200 man --warnings -M "$PREFIX/share/man" "${command##*/}"
        expect_silent_success
        expect_mention '^SYNOPSIS' "$stdout"
        [[ ! $command -ef $PREFIX/bin/oshcc ]] || continue
        page=$stdout
        run "$command" --help
        words=$(grep -oE ' --?[a-zA-Z][a-z-]*|^(Usage:)? +rushmem [a-z]+' <<<"$stdout") || fail 'the help names nothing'
        while read -r word; do
            [[ $page == *"$word"* ]] || fail "expected '$word' in the man page"
        done <<<"${words//Usage:/}"
    done
}

test_info_says_what_loads_and_why_not() {
    hide_libraries libucp.so.0 libpmix.so.2 libcuda.so.1 libamdhip64.so{,.5,.6,.7}
    LD_LIBRARY_PATH=$scratch RUSHMEM_ABI=sandy run "$PREFIX/bin/rushmem" info
    expect_silent_success
    expect_matches 4 '^(UCX|PMIx|HIP|CUDA): no; needed only for' "$stdout"
    expect_matches 4 "$scratch/lib.*: file too short; install" "$stdout"
    expect_mention '^Warning: RUSHMEM_ABI="sandy" is not an ABI' "$stdout"

    # The GPU of CPU threads has HIP's name.
    LD_LIBRARY_PATH=$OLDPWD/../gpu run "$PREFIX/bin/rushmem" info
    expect_mention '^HIP: yes, libamdhip64.so.7$' "$stdout"
}

test_info_gives_the_versions_that_load() {
    need ucx_info ucx-utils
    need oshmem_info openmpi-bin
    run "$PREFIX/bin/rushmem" info
    expect_mention "^UCX: yes, UCX $(ucx_info -v | grep -oEm1 '[0-9]+(\.[0-9]+){2}')$" "$stdout"
    expect_mention '^PMIx: yes, .*[0-9]+\.[0-9]+' "$stdout"
}

run_case "$@"
