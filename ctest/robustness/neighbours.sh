#!/usr/bin/env bash
# Jobs beside other jobs and other users.
source "$(dirname "$0")/ledger.sh"

owner=(setpriv --reuid 65534 --regid 65534 --clear-groups)
stranger=(setpriv --reuid 65533 --regid 65533 --clear-groups)

# Moves to a copy of the programs that anyone may run.
need_other_users() {
    "${owner[@]}" true 2>/dev/null || impossible 'cannot act as other users. That needs root.'
    cp scenes meeting "$PREFIX/bin/oshrun" "$PREFIX/lib/librushmem.so.0" "$scratch"
    chmod -R a+rwX "$scratch"
    cd "$scratch"
    umask 0
    export LD_LIBRARY_PATH=$scratch
}

test_unprivileged_user() {
    ((EUID != 0)) || { need_other_users && launcher=("${owner[@]}" ./oshrun); }
    job 4 ./scenes work
    expect_silent_success
    expect_stdout worked
}

test_other_user_cannot_reach_a_jobs_memory() {
    local pid file ticket files
    need_other_users
    launcher=("${owner[@]}" ./oshrun) program=./scenes pes=2
    begin steady none 1
    await_event
    pid=$(awk '$1 == 0 { print $2 }' "$ledger/alive")
    mapfile -t files < <(find "/proc/$pid/fd" "/proc/$job_id/fd" -lname '/memfd:rushmem*')
    ((${#files[@]} >= 2)) || give_up 'found no memory'
    for file in "${files[@]}"; do
        "${owner[@]}" head -c 1 "$file" >/dev/null || give_up "its owner cannot read $file"
        ! "${stranger[@]}" head -c 1 "$file" || give_up "another user read $file"
        [[ $(stat -Lc %a "$file") == 600 ]] || give_up "$file is open to others"
    done
    ticket=$(grep -z ^RUSHMEM_JOB= "/proc/$pid/environ" | tr -d '\0')
    run "${stranger[@]}" env "$ticket" ./scenes work
    touch "$ledger/stop"
    expect_fatal '.*cannot join the job.*Permission denied'
    finish
    expect_silent_success
}

test_other_user_cannot_join_even_with_the_id() {
    need_other_users
    export ID=$scratch/id
    ./meeting print_id >"$ID"
    PE=0 timeout 60 "${owner[@]}" ./meeting join &
    run "${stranger[@]}" ./meeting knock_with_the_secret
    expect_stdout refused
    PE=1 run "${stranger[@]}" ./meeting join
    expect_fatal '.*another user'
    run "${owner[@]}" ./meeting knock_with_one_bit_wrong
    expect_stdout refused
    run "${owner[@]}" ./meeting knock_with_the_secret
    expect_stdout admitted
    # None of that has taken a PE's place, or ended the job.
    PE=1 run "${owner[@]}" ./meeting join
    expect_silent_success
    wait "$!" || fail 'the first PE failed'
}

test_id_cannot_be_guessed() {
    run ./meeting every_bit_of_the_name_and_secret_is_random
    expect_silent_success
    ! cmp -s <(./meeting print_id) <(./meeting print_id) || fail 'two processes made one id'
}

run_case "$@"
