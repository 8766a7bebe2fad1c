#!/usr/bin/env bash
# oshrun, and running without it.
source "$(dirname "$0")/../support/script.sh"

oshrun=$PREFIX/bin/oshrun

test_takes_the_count_as_n_or_np() {
    for option in -n -np; do
        run "$oshrun" "$option" 3 ./probe identity
        expect_silent_success
        expect_stdout_lines '0 of 3' '1 of 3' '2 of 3'
    done
}

test_with_no_count_fills_the_slots() {
    need taskset util-linux
    run taskset -c "$(allowed_cpus | sed -n 1p)" "$PREFIX/bin/shmemrun" ./probe identity
    expect_stdout '0 of 1'
    printf '\xef\xbb\xbf# mine\r\nlocalhost slots=2 max_slots=4\r\nlocalhost\r\n' >"$scratch/hosts"
    run "$oshrun" --hostfile "$scratch/hosts" ./probe identity
    expect_stdout_lines '0 of 3' '1 of 3' '2 of 3'
    printf 'an-alias\nan-alias\n' >"$scratch/nodes"
    PBS_NODEFILE=$scratch/nodes run "$oshrun" ./probe identity
    expect_stdout_lines '0 of 2' '1 of 2'
    SLURM_JOB_ID=1 SLURM_JOB_NUM_NODES=1 SLURM_NTASKS=3 run "$oshrun" ./probe identity
    expect_stdout_lines '0 of 3' '1 of 3' '2 of 3'
}

test_bad_hosts_name_their_cause() {
    run "$oshrun" -H node1,2 -n 2 true
    expect_status 2
    expect_mention '^oshrun: "2" could be a number of slots or the end of a name' "$stderr"
    echo localhost | iconv -t UTF-16 >"$scratch/wide"
    printf 'caf\xe9\n' >"$scratch/latin"
    for file in wide latin; do
        run "$oshrun" -f "$scratch/$file" true
        expect_status 2
        expect_mention "^oshrun: .*$file.* not UTF-8" "$stderr"
    done
}

test_prefixes_whole_lines_and_loses_none() {
    run "$oshrun" --tag-output -n 3 sh -c 'seq 20000; printf last'
    expect_silent_success
    expect_matches 60003 '^\[1,[0-2]\]<stdout>:([0-9]+|last)$' "$stdout"
    run "$oshrun" --timestamp-output -n 1 echo text
    expect_mention '^[A-Z].* [0-9:]{8} [0-9]{4}<stdout>:text$' "$stdout"
    run "$oshrun" -prepend-pattern '%r%% ' -n 2 echo text
    expect_stdout_lines '0% text' '1% text'
}

test_a_time_limit_gives_open_mpis_status() {
    MPIEXEC_TIMEOUT=1 run "$oshrun" -n 2 sleep 60
    expect_status 110
}

test_names_a_low_file_size_limit() {
    # Through a pipe, which the limit does not cover.
    run bash -c 'ulimit -f 0 && exec "$@" 2>&1' bash "$oshrun" -n 2 ./probe identity
    expect_status 1
    expect_matches 1 '' "$stdout"
    expect_mention 'ulimit -f' "$stdout"
}

test_no_launcher_gives_one_pe() {
    run ./probe identity
    expect_silent_success
    expect_stdout '0 of 1'
}

test_program_started_by_a_pe_is_a_job_of_its_own() {
    run "$oshrun" -n 2 ./probe start_a_program
    expect_silent_success
    expect_stdout '0 of 1'
}

test_starts_a_pe_through_a_wrapper() {
    run "$oshrun" -n 2 sh -c './probe identity; exit $?'
    expect_silent_success
    expect_stdout_lines '0 of 2' '1 of 2'
}

test_passes_arguments_and_environment_untouched() {
    run "$oshrun" -n 1 printf '[%s]' -n 5 -np '' 'two words' --help
    expect_stdout '[-n][5][-np][][two words][--help]'
    run env GREETING=hello "$oshrun" -n 2 printenv GREETING
    expect_stdout_lines hello hello
}

test_gives_stdin_to_pe_0_alone() {
    run "$oshrun" -n 3 ./probe first_line <<<'hello'
    expect_silent_success
    expect_stdout_lines '0: hello' '1: nothing' '2: nothing'
    run "$oshrun" --stdin 1 -n 2 ./probe first_line <<<'hello'
    expect_stdout_lines '0: nothing' '1: hello'
}

# The probe prints one "PE CPU" line for each CPU that a PE may use.
allowed_cpus() {
    ./probe cpus | cut -d' ' -f2
}

test_binds_pes_to_equal_separate_shares() {
    local cpus pes
    cpus=$(allowed_cpus | wc -l)
    for pes in 1 2 3 4; do
        ((pes <= cpus)) || break
        run "$oshrun" -n "$pes" ./probe cpus
        expect_silent_success
        [[ -z $(cut -d' ' -f2 <<<"$stdout" | sort | uniq -d) ]] || fail 'two PEs share a CPU'
        # With hardware threads or a remainder, a share may be rounded to whole cores.
        cut -d' ' -f1 <<<"$stdout" | sort | uniq -c |
            awk -v pes="$pes" -v fair=$((cpus / pes)) '
                $1 < fair - 1 || $1 > fair + 2 || (pes == 1 && $1 != fair) { unfair = 1 }
                END { exit unfair || NR != pes }' || fail 'the shares are not equal'
    done
}

test_stays_within_its_own_cpus_when_oversubscribed() {
    need taskset util-linux
    local last
    last=$(allowed_cpus | tail -n 1)
    run taskset -c "$last" "$oshrun" -n 1 ./probe cpus
    expect_stdout "0 $last"
    run taskset -c "$last" "$oshrun" -n 3 ./probe cpus
    expect_stdout_lines "0 $last" "1 $last" "2 $last"
}

test_leaves_pes_unbound_when_they_outnumber_cpus() {
    need taskset util-linux
    local two
    two=$(allowed_cpus | sed -n 1,2p)
    run taskset -c "${two/$'\n'/,}" "$oshrun" -n 3 ./probe cpus
    expect_matches $((3 * $(wc -l <<<"$two"))) '' "$stdout"
}

test_bind_to_overrides_the_shares() {
    run "$oshrun" --bind-to none -n 2 ./probe cpus
    expect_matches $((2 * $(allowed_cpus | wc -l))) '' "$stdout"
    run "$oshrun" --bind-to hwthread -n 1 ./probe cpus
    expect_stdout "0 $(allowed_cpus | sed -n 1p)"
    run "$oshrun" --bind-to nowhere -n 1 ./probe cpus
    expect_failure
    expect_mention nowhere "$stderr"
}

test_x_sets_or_passes_on_a_variable() {
    KEPT=old SET=old run "$oshrun" -x KEPT -x SET=a=b -x ABSENT -n 1 env
    expect_silent_success
    expect_matches 2 '^(KEPT=old|SET=a=b)$' "$stdout"
    expect_matches 0 '^ABSENT=' "$stdout"
}

test_takes_open_mpis_flags_with_one_notice_for_mca() {
    local flags=(--oversubscribe --allow-run-as-root --bind-to core -np 3)
    run "$oshrun" "${flags[@]}" ./probe identity
    expect_silent_success
    run "$oshrun" --mca spml ucx "${flags[@]}" -mca memory ^patcher ./probe identity
    expect_status 0
    expect_stdout_lines '0 of 3' '1 of 3' '2 of 3'
    expect_matches 1 '' "$stderr"
    expect_mention --mca "$stderr"
}

test_returns_the_status_of_any_program() {
    run "$oshrun" -n 3 true
    expect_silent_success
    run "$oshrun" -n 3 sh -c 'exit 42'
    expect_status 42
}

test_returns_128_plus_the_signal() {
    run "$oshrun" -n 3 ./probe terminate_last
    expect_status 143
}

# The output reaches its end only when every PE has gone.
test_pes_do_not_outlive_it() {
    local signal pid line
    mkfifo "$scratch/output"
    for signal in TERM KILL; do
        "$oshrun" -n 3 ./probe sleep_forever >"$scratch/output" &
        pid=$!
        {
            read -r line
            [[ $line == asleep ]] || fail 'the job did not start'
            kill -s "$signal" "$pid"
            timeout 30 cat || fail "a PE outlived oshrun after SIG$signal"
        } <"$scratch/output"
        status=0
        wait "$pid" || status=$?
        expect_status $((128 + $(kill -l "$signal")))
    done
}

test_names_a_missing_program_once() {
    run "$oshrun" -n 3 ./no-such-program
    expect_failure
    expect_matches 1 'no-such-program' "$stderr"
    touch "$scratch/not-executable"
    run "$oshrun" -wdir "$scratch" -n 3 not-executable
    expect_status 126
}

test_rejects_a_bad_count() {
    for count in 0 -1 two 1.5 '' 99999999999999999999; do
        run "$oshrun" -n "$count" ./probe identity
        expect_failure
        expect_stdout ''
        expect_mention . "$stderr"
        expect_matches 0 'panicked' "$stderr"
    done
}

test_refuses_more_pes_than_a_node_may_have() {
    run "$oshrun" -n 2049 ./probe identity
    expect_status 2
    expect_stdout ''
    expect_matches 1 '^oshrun: .*2048' "$stderr"
}

test_asks_for_a_program() {
    run "$oshrun" -n 2
    expect_failure
    expect_mention . "$stderr"
}

run_case "$@"
