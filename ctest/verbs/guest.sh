#!/usr/bin/env bash
# guest.sh PREFIX UCX_LIB PATTERN FABRIC: in the guest, makes a Soft-RoCE device and runs the cases on it.
set -euo pipefail
export PREFIX=$1 TESTED_UCX=$2
pattern=$3
cases=$(dirname "$0")/cases.sh
case_seconds=60

ip link set lo up
ip link add roce type dummy
ip address add 192.0.2.1/24 dev roce
ip link set roce up
rdma link add rxe0 type rxe netdev roce
ulimit -l unlimited

export TMPDIR=/dev/shm LAUNCHER=$PREFIX/bin/oshrun RUSHMEM_CONDUIT=$4
export UCX_TLS=rc_verbs,ud_verbs UCX_NET_DEVICES=rxe0:1
# With this check, UCX drops rxe's datagrams and no connection is ever made.
export UCX_UD_VERBS_ETH_DGID_CHECK=n
# With its default size, libfabric's completion queue is too large for rxe.
[[ $4 != ofi ]] || export FI_PROVIDER='verbs;ofi_rxm' FI_UNIVERSE_SIZE=8 RUSHMEM_FABRIC=ofi

passed=0 failed=0
for name in $(bash "$cases" --list | grep -E -- "$pattern"); do
    # These are about UCX's own ports and buffers.
    [[ $4 != ofi || ! $name =~ ucx|tcp_stays|heap_over ]] || continue
    [[ $4 == ofi || $name != *libfabric ]] || continue
    started=$SECONDS
    # To a file, as a PE that outlived its job would hold a pipe open.
    if timeout -k 5 "$case_seconds" bash "$cases" "$name" >"$TMPDIR/output" 2>&1 </dev/null; then
        echo "ok      $name ($((SECONDS - started)) s)"
        passed=$((passed + 1))
    else
        echo "FAILED  $name ($((SECONDS - started)) s, status $?)"
        # UCX may repeat one error thousands of times, each with its own time stamp.
        sed -E 's/^\[[0-9.]+\] \[[^]]*\] +//' "$TMPDIR/output" | awk '!seen[$0]++ && shown++ < 40'
        failed=$((failed + 1))
    fi
done
echo "$passed passed, $failed failed"
