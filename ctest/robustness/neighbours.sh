#!/usr/bin/env bash
# Jobs beside other jobs and other users.
source "$(dirname "$0")/outcome.sh"

owner=(setpriv --reuid 65534 --regid 65534 --clear-groups)
stranger=(setpriv --reuid 65533 --regid 65533 --clear-groups)

# Moves to a copy of the programs that anyone may run.
need_other_users() {
    "${owner[@]}" true 2>/dev/null || impossible 'cannot act as other users. That needs root.'
    cp workloads unique_id "$PREFIX/bin/oshrun" "$PREFIX/lib/librushmem.so.0" "$scratch"
    chmod -R a+rwX "$scratch"
    cd "$scratch"
    umask 0
    export LD_LIBRARY_PATH=$scratch
}

test_unprivileged_user() {
    ((EUID != 0)) || { need_other_users && launcher=("${owner[@]}" ./oshrun); }
    job 4 ./workloads work
    expect_silent_success
    expect_stdout worked
}

test_other_user_cannot_reach_a_jobs_memory() {
    local pid file ticket files
    need_other_users
    launcher=("${owner[@]}" ./oshrun) program=./workloads pes=2
    begin steady none 1
    await_event
    pid=$(awk '$1 == 0 { print $2 }' "$outcome/alive")
    mapfile -t files < <(find "/proc/$pid/fd" "/proc/$job_id/fd" -lname '/memfd:rushmem*')
    ((${#files[@]} >= 2)) || give_up 'found no memory'
    for file in "${files[@]}"; do
        "${owner[@]}" head -c 1 "$file" >/dev/null || give_up "its owner cannot read $file"
        ! "${stranger[@]}" head -c 1 "$file" || give_up "another user read $file"
        [[ $(stat -Lc %a "$file") == 600 ]] || give_up "$file is open to others"
    done
    ticket=$(grep -z ^RUSHMEM_JOB= "/proc/$pid/environ" | tr -d '\0')
    run "${stranger[@]}" env "$ticket" ./workloads work
    touch "$outcome/stop"
    expect_fatal '.*cannot join the job.*Permission denied'
    finish
    expect_silent_success
}

test_other_user_cannot_join_even_with_the_id() {
    need_other_users
    export ID=$scratch/id
    ./unique_id print_id >"$ID"
    PE=0 timeout 60 "${owner[@]}" ./unique_id join &
    run "${stranger[@]}" ./unique_id knock_with_the_secret
    expect_stdout refused
    PE=1 run "${stranger[@]}" ./unique_id join
    expect_fatal '.*another user'
    run "${owner[@]}" ./unique_id knock_with_one_bit_wrong
    expect_stdout refused
    run "${owner[@]}" ./unique_id knock_with_the_secret
    expect_stdout admitted
    # None of that has taken a PE's place, or ended the job.
    PE=1 run "${owner[@]}" ./unique_id join
    expect_silent_success
    wait "$!" || fail 'the first PE failed'
}

test_id_cannot_be_guessed() {
    run ./unique_id every_bit_of_the_name_and_secret_is_random
    expect_silent_success
    ! cmp -s <(./unique_id print_id) <(./unique_id print_id) || fail 'two processes made one id'
}

run_case "$@"
