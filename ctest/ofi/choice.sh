#!/usr/bin/env bash
# Which fabric, provider and card a job takes, and what it says when it can take none.
source "$(dirname "$0")/../support/script.sh"
export RUSHMEM_CONDUIT=network FI_TCP_IFACE=lo FI_NET_IFACE=lo UCX_TLS=tcp,self UCX_NET_DEVICES=lo
hello=../dropin/hello

with_card() {
    export STRICT_CARD=$1 FI_PROVIDER_PATH=$PWD SLINGSHOT_VNIS=1
}

# expect_fabric PATTERN: of a job of two PEs.
expect_fabric() {
    RUSHMEM_LOG=info job 2 "$hello"
    expect_status 0
    expect_matches 2 "^rushmem: PE [01]: fabric: $1" "$stderr"
}

# expect_info PATTERN: for the lines about the fabric, joined into one.
expect_info() {
    run "$PREFIX/bin/rushmem" info
    expect_silent_success
    expect_mention "^Fabric between nodes: $1" "$(sed -n '/^Fabric/,/^$/p' <<<"$stdout" | tr -s '\n ' ' ')"
}

# A command that runs its arguments with FOLDER replaced by $scratch/sysfs.
replace_in_sysfs() {
    # shellcheck disable=SC2016 # For the inner shell.
    in_other_sysfs=(unshare --map-current-user --keep-caps --mount sh -c
        'mount -n --bind "$0" "$1" && shift && exec "$@"' "$scratch/sysfs" "$1")
    "${in_other_sysfs[@]}" true || impossible 'cannot mount. That needs root or user namespaces.'
}

test_auto_takes_a_native_card() {
    for card in cxi efa opx; do
        with_card "$card"
        expect_fabric "libfabric's $card with RDMA"
        expect_info "libfabric, because it offers $card provider $card on ${card}0, "
    done
}

test_auto_takes_ucx_over_libfabrics_tcp() {
    need ucx_info ucx-utils
    FI_PROVIDER=tcp expect_fabric ucx
    expect_info 'UCX, because libfabric offers none .* TCP'
}

test_auto_takes_libfabric_where_ucx_is_missing() {
    hide_libraries libucp.so.0
    export LD_LIBRARY_PATH=$scratch${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    expect_fabric "libfabric's tcp.* without RDMA"
    expect_info 'libfabric, because UCX does not load provider tcp.* on lo,'
    hide_libraries libfabric.so.1
    job 2 "$hello"
    expect_fatal '.*install UCX .*install libfabric 1.15'
    expect_info 'none .*install libfabric'
}

test_settings_choose() {
    need ucx_info ucx-utils
    RUSHMEM_CONDUIT=' OFI' expect_fabric "libfabric's tcp"
    RUSHMEM_FABRIC=libfabric FI_PROVIDER=sockets FI_SOCKETS_IFACE=lo expect_fabric "libfabric's sockets"
    with_card cxi
    RUSHMEM_CONDUIT=ucx expect_fabric ucx
    RUSHMEM_FABRIC=ucx expect_fabric ucx
}

test_pes_that_differ_are_named() {
    need ucx_info ucx-utils
    for other in RUSHMEM_FABRIC=ucx FI_PROVIDER=sockets; do
        RUSHMEM_FABRIC=ofi FI_SOCKETS_IFACE=lo job 1 "$hello" : -n 1 env "$other" "$hello"
        expect_fatal "PE 1: .*this PE uses .*${other#*=}.* but PE 0 does not"
    done
}

test_settings_that_leave_nothing_are_named() {
    export RUSHMEM_FABRIC=ofi
    FI_PROVIDER=cxi job 2 "$hello"
    expect_fatal '.*has no provider .*FI_PROVIDER="cxi"'
    for provider in tcp sockets; do
        FI_PROVIDER=$provider job 2 env "FI_${provider^^}_IFACE=absent0" "$hello"
        expect_fatal ".*no interface that reaches .*FI_${provider^^}_IFACE=\"absent0\""
    done
    need mpiexec.hydra mpich
    run "$here/launch.sh" tcp_hosts -n 2 env FI_TCP_IFACE=lo "$PWD/$hello"
    expect_status 1
    expect_mention '^rushmem: .*no interface that reaches .*FI_TCP_IFACE="lo"' "$stderr"
}

test_missing_vni_is_named() {
    with_card cxi
    unset SLINGSHOT_VNIS
    job 2 "$hello"
    expect_fatal '.*no Slingshot VNI.*--network=single_node_vni'
    expect_info 'libfabric.* In this shell: .*no Slingshot VNI'
}

test_too_little_locked_memory_is_named() {
    for card in cxi efa; do
        with_card "$card"
        STRICT_PINNED_KIB=4 job 2 "$hello"
        expect_fatal '.*shmem_init: .*ulimit -l'
    done
    STRICT_PINNED_KIB=32768 job 2 ./allocate
    expect_fatal '.*shmem_malloc: .*ulimit -l'
}

# Cards 1 and 3 are attached to every processor, and the others to one that is not there.
test_pes_take_turns_among_the_near_cards() {
    for card in 0 1 2 3; do
        mkdir -p "$scratch/sysfs/0fab:c$card:00.0"
        echo $((card % 2 ? 0 : 4000))-4000 >"$scratch/sysfs/0fab:c$card:00.0/local_cpulist"
    done
    replace_in_sysfs /sys/bus/pci/devices
    with_card cxi
    RUSHMEM_LOG=info job 3 "${in_other_sysfs[@]}" "$hello"
    expect_status 0
    expect_matches 3 '^rushmem: PE ([02]: provider cxi on cxi1|1: provider cxi on cxi3), .* 2 of 4 ' "$stderr"
}

test_unused_fast_card_is_mentioned_once() {
    need mpiexec.hydra mpich
    mkdir -p "$scratch/sysfs/cxi/cxi0"
    replace_in_sysfs /sys/class
    unset RUSHMEM_CONDUIT
    run "$here/launch.sh" tcp_hosts -n 4 "${in_other_sysfs[@]}" "$PWD/$hello"
    expect_status 0
    expect_matches 1 '' "$stderr"
    expect_mention '^rushmem: PE 0: .*uses TCP, .*faster card cxi0' "$stderr"
}

test_child_has_its_globals_in_fork_safe_mode() {
    with_card cxi
    CXI_FORK_SAFE=1 job 2 ../rules/fork child_sees_the_globals_as_of_the_fork
    expect_silent_success
}

test_efa_allows_fork_on_an_old_kernel() {
    with_card efa
    STRICT_OLD_KERNEL=1 job 2 setarch --uname-2.6 ../rules/fork child_sees_the_globals_as_of_the_fork
    expect_silent_success
}

run_case "$@"
