#!/usr/bin/env bash
# Other launchers' options and forms, in oshrun. Under LAUNCHER they must mean the same, whether it
# starts the PEs itself or hands them over.
# shellcheck disable=SC2016 # The PEs' shells expand these.
source "$(dirname "$0")/../support/script.sh"

probe=$PWD/probe
cd "$scratch"

line() {
    run "${launcher[@]}" "$@"
}

expect_refusal() {
    expect_status 2
    expect_stdout ''
    expect_matches 1 '' "$stderr"
    expect_mention "^oshrun: .*$1" "$stderr"
}

test_colons_separate_the_programs_of_one_job() {
    line -np 1 "$probe" identity : -np 2 env "$probe" identity
    expect_status 0
    expect_stdout_lines '0 of 3' '1 of 3' '2 of 3'
    line -genv ALL 1 -x OWN=a -n 2 sh -c 'echo $RUSHMEM_PE $0 $ALL $OWN' first \
        : -env OTHER b -n 1 sh -c 'echo $RUSHMEM_PE $0 $ALL $OWN $OTHER' second
    expect_stdout_lines '0 first 1 a' '1 first 1 a' '2 second 1 b'
    line -n 1 true : true
    expect_refusal 'its own -n'
}

test_programs_from_a_file() {
    printf '# two programs\r\n-n 1 echo a\r\n\r\n-np 2 echo b c\r\n' >programs
    for option in --app -configfile; do
        line "$option" programs
        expect_stdout_lines a 'b c' 'b c'
    done
}

test_each_pe_has_its_numbers() {
    line -n 2 sh -c 'echo $RUSHMEM_PE $RUSHMEM_N_PES $RUSHMEM_LOCAL_PE $OMPI_COMM_WORLD_RANK \
        $OMPI_COMM_WORLD_SIZE $OMPI_COMM_WORLD_LOCAL_RANK $OMPI_COMM_WORLD_LOCAL_SIZE $MPI_LOCALRANKID'
    expect_status 0
    expect_stdout_lines '0 2 0 0 2 0 2 0' '1 2 1 1 2 1 2 1'
}

test_a_count_for_each_node() {
    for options in '-N 3' '-ppn 3' '--npernode 3' '--map-by ppr:3:node' '-ppn 2 -n 3'; do
        read -ra options <<<"$options"
        line "${options[@]}" "$probe" identity
        expect_stdout_lines '0 of 3' '1 of 3' '2 of 3'
    done
    line -N 2 -n 3 true
    expect_refusal '-N allows 2'
}

test_finds_a_program_in_the_working_folder() {
    mkdir -p 'a folder' tools
    printf '#!/bin/sh\npwd -P\n' | tee here tools/tool >'a folder/there'
    chmod +x here tools/tool 'a folder/there'
    line -n 1 here
    expect_stdout "$(pwd -P)"
    line -wdir 'a folder' -n 1 ./there : -wd tools -n 1 tool
    expect_stdout_lines "$(pwd -P)/a folder" "$(pwd -P)/tools"
    line --path "$scratch/tools" -n 1 tool
    expect_stdout "$(pwd -P)"
    cp tools/tool tools/false
    line -x "PATH=$scratch/tools:$PATH" -n 1 false
    expect_stdout "$(pwd -P)"
    line -wdir absent -n 1 true
    expect_failure
    expect_mention '^oshrun: -wdir "absent"' "$stderr"
}

test_output_is_tagged() {
    line --tag-output -n 2 sh -c 'echo out; echo err >&2'
    expect_status 0
    expect_matches 2 '^\[(1,)?[01]\](<stdout>:)? ?out$' "$stdout"
    expect_matches 2 '^\[(1,)?[01]\](<stderr>:)? ?err$' "$stderr"
    line -l --merge-stderr-to-stdout -n 2 sh -c 'echo err >&2'
    expect_status 0
    expect_matches 2 '^\[(1,)?[01]\].*err$' "$stdout"
}

test_output_goes_to_files() {
    echo old | tee out.0 >errors
    line -outfile-pattern out.%r -errfile-pattern errors -n 2 sh -c 'echo $RUSHMEM_PE; echo err >&2'
    expect_status 0
    run cat out.0 out.1 errors
    expect_stdout $'0\n1\nerr\nerr'
    line --output-filename logs -n 2 "$probe" identity
    run cat logs/1/rank.{1,0}/std{out,err}
    expect_stdout $'1 of 2\n0 of 2'
}

test_a_time_limit_ends_the_job() {
    line --timeout 1 -n 2 "$probe" sleep_forever
    expect_failure
    expect_mention 'time limit|TIME LIMIT|TIMED OUT' "$stdout$stderr"
}

test_bindings_are_made_and_reported() {
    local cpus
    mapfile -t cpus < <("$probe" cpus)
    line --report-bindings --map-by core --bind-to hwthread -n 1 "$probe" cpus
    expect_matches 1 '' "$stdout"
    expect_matches 1 "^oshrun: PE 0 runs .*probe on .*, processors ${stdout#0 }\$" "$stderr"
    line --use-hwthread-cpus --cpu-set $((${#cpus[@]} - 1)) -n 1 "$probe" cpus
    expect_matches 1 '' "$stdout"
    ((${#cpus[@]} == 1)) || [[ $stdout != "${cpus[0]}" ]] || fail 'expected the last processor'
    line --display-map --map-by socket --bind-to numa -n 2 true
    expect_matches 2 '^oshrun: PE [01] runs true' "$stderr"
}

test_other_options_are_refused_by_name() {
    for option in --rankfile -genvnone --xterm --no-such-option; do
        line "$option" -n 1 true
        expect_refusal "$option"
    done
    line --map-by dist:span -n 1 true
    expect_refusal '--map-by "dist:span"'
}

run_case "$@"
