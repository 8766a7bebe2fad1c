#!/usr/bin/env bash
# Random programs under checkers of memory, and linked in other ways.
source "$(dirname "$0")/../support/script.sh"

agrees() {
    expect_status 0
    expect_mention 'agreed with the model' "$stdout"
}

# The launcher's and the network's libraries have reports of their own.
expect_no_report_from_us() {
    local ours
    # A report is ours if our frame comes straight after the checker's and libc's.
    ours=$(awk '/^==[0-9]+== +at 0x|^ +#0 0x/ { open = 1 }
                open && /librushmem/ { print; open = 0 }
                /libuc[mpst]|libpmix|mca_|libevent|libhwloc|ld-linux|dl-|dlopen/ { open = 0 }' <<<"$stderr")
    [[ -z $ours ]] || fail "a report from our code: $ours"
    spans_hosts || [[ $LAUNCHER == *openmpi ]] || expect_silent_success
}

test_valgrind() {
    need valgrind valgrind
    job 2 valgrind -q --leak-check=full --num-callers=30 ./random_programs 0 2
    agrees
    expect_no_report_from_us
}

test_valgrind_without_finalize() {
    need valgrind valgrind
    # If it read all that the heap could grow to, it would fill the node's memory.
    # shellcheck disable=SC2016 # For each PE's shell.
    run "${launcher[@]}" -x WITH=3 -n 2 sh -c 'ulimit -t 20 && exec "$@"' sh \
        valgrind -q --leak-check=full ./workloads brief
    expect_status 0
    expect_no_report_from_us
}

test_address_sanitizer() {
    [[ -x random_programs_asan ]] || impossible 'the C compiler cannot link -fsanitize=address.'
    local excuse=()
    [[ $LAUNCHER != *openmpi ]] || excuse=(-x LSAN_OPTIONS=exitcode=0) # PMIx leaks.
    # GCC 12's sanitizer crashes on some thread-local variables of loaded libraries.
    run "${launcher[@]}" -x ASAN_OPTIONS=intercept_tls_get_addr=0 "${excuse[@]}" \
        -n 3 ./random_programs_asan 0 20
    agrees
    expect_no_report_from_us
    ASAN_OPTIONS=help=1 run ./random_programs_asan
    expect_mention AddressSanitizer "$stderr"
}

test_non_pie_link_with_the_archive() {
    job 3 ./random_programs_no_pie 0 20
    agrees
}

# PMIx and UCX are shared libraries, which such a program cannot load.
test_static_link() {
    job 3 ./random_programs_static 0 20
    if spans_hosts || [[ $LAUNCHER == *openmpi ]]; then
        expect_failure
        expect_mention '^rushmem: .*static.*-static-rushmem' "$stderr"
    else
        agrees
    fi
}

run_case "$@"
