#!/usr/bin/env bash
# Jobs with little memory, and in containers. The cgroups are files that stand in for real ones.
source "$(dirname "$0")/../support/script.sh"

# confine SCRIPT: sets `wrapper` to run a command in a mount namespace that the script has changed.
confine() {
    local apart=(unshare --mount)
    "${apart[@]}" true 2>/dev/null || apart+=(--map-current-user --keep-caps)
    "${apart[@]}" true || impossible 'cannot make a mount namespace. That needs root or user namespaces.'
    wrapper=("${apart[@]}" sh -ec "$1"'; exec "$@"' sh)
}

# in_cgroup V2_FILE=VALUE CONTROLLER V1_FILE=VALUE...: sets a limit in whichever version is in use.
# The memory's is set on an ancestor, where it must be found too.
in_cgroup() {
    local root=$scratch/cgroup folder setting settings
    folder=$(sed -En "s/^[0-9]+:([^:]*,)?$2(,[^:]*)?:/$2/p" /proc/self/cgroup)
    settings=("${@:3}")
    [[ -n $folder ]] || folder=$(sed -n 's/^0:://p' /proc/self/cgroup) settings=("$1" cgroup.controllers=)
    mkdir -p "$root/$folder"
    [[ $2 != memory || $folder == */ ]] || folder=$(dirname "$folder")
    for setting in "${settings[@]}"; do echo "${setting#*=}" >"$root/$folder/${setting%%=*}"; done
    # A remote shell would mount /sys afresh, so each PE enters by itself.
    confine "mount --bind $root /sys/fs/cgroup"
}

wrapper=()
pes=4 on_a_host=4
! spans_hosts || on_a_host=2

# allocation BYTES OUTCOME
allocation() {
    run "${launcher[@]}" -x "BYTES=$1" -n "$pes" "${wrapper[@]}" ./workloads allocate
    expect_status 0
    expect_matches $((2 * pes)) "^$2\$" "$stdout"
    [[ $2 == refused ]] || expect_matches 0 '^rushmem' "$stderr"
    [[ $2 == granted ]] || expect_matches 1 '^rushmem' "$stderr"
    [[ $2 == granted ]] || expect_mention "^rushmem: PE 0: shmem_malloc: .*null.* $1 bytes.*cgroup.*ulimit" "$stderr"
}

# Any one PE's would fit.
test_allocation_beyond_the_node() {
    local kib
    kib=$(awk '/^(Mem|Swap)Total:/ { sum += $2 } END { print sum }' /proc/meminfo)
    allocation $((kib * 1024 / on_a_host)) refused
}

test_allocation_beyond_the_cgroup() {
    in_cgroup memory.max=$((1 << 30)) memory memory.limit_in_bytes=$((1 << 30))
    allocation $(((1 << 30) / on_a_host)) refused
    allocation $(((900 << 20) / on_a_host)) granted
}

# The cgroup says that it is full, though with files that could be dropped only in the second job.
test_no_huge_pages_while_memory_is_short() {
    local limit=$((1 << 30)) cached growth
    for cached in 0 "$limit"; do
        in_cgroup memory.max=$limit memory memory.limit_in_bytes=$limit
        find "$scratch/cgroup" \( -name memory.max -o -name memory.limit_in_bytes \) -printf '%h\n' |
            while read -r folder; do
                echo "$limit" | tee "$folder/memory.current" >"$folder/memory.usage_in_bytes"
                echo "inactive_file $cached" >"$folder/memory.stat"
            done
        growth=$((cached > 0))
        run "${launcher[@]}" -x "GROWS=$growth" -n "$pes" "${wrapper[@]}" ./workloads touch_a_quarter
        ((status != 77)) || exit 77
        expect_status 0
    done
}

test_allocation_beyond_ulimit_v() {
    # shellcheck disable=SC2016 # For each PE's shell.
    wrapper=(sh -c 'ulimit -v 4194304 && exec "$@"' sh)
    allocation $(((4 << 30) / on_a_host)) refused
    allocation $(((512 << 20) / on_a_host)) granted
}

works() {
    run timeout 60 "${launcher[@]}" "$@" -n "$pes" "${wrapper[@]}" ./workloads work
    expect_status 0
    # UCX complains there of a missing /dev/shm.
    expect_matches 1 ^worked$ "$stdout"
}

test_small_dev_shm_and_no_tracing() {
    confine 'mount -t tmpfs -o size=64m none /dev/shm'
    launcher=("${wrapper[@]}" "${launcher[@]}") wrapper=(./no_tracing)
    works
}

test_no_dev_shm() {
    confine 'mount -t tmpfs -o ro none /dev'
    works
}

# PEs that spin would use up the quota that the awaited one needs.
test_cpu_quota() {
    (($(nproc) > 1)) || { echo 'Skipped: a quota needs two CPUs to differ from none.' && exit 77; }
    in_cgroup 'cpu.max=50000 100000' cpu cpu.cfs_quota_us=50000 cpu.cfs_period_us=100000
    pes=2
    ! spans_hosts || pes=4
    works -x RUSHMEM_LOG=info
    expect_matches "$pes" 'more PEs than cores: true' "$stderr"
}

run_case "$@"
