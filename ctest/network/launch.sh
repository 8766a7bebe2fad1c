#!/usr/bin/env bash
# Starts a job that uses the network: launch.sh KIND [-x VAR=VALUE]... -n PES PROGRAM [ARGUMENT...]
#
#   ucx                       our launcher, with each PE a node of its own, over loopback
#   mock, mock_nic            the same on the mock fabric, and with its card's atomics
#   block_nic                 as block, on the mock fabric with its card's atomics
#   block, cyclic, irregular  Hydra, on the two hosts of hosts.sh
#   cyclic_3                  Hydra on one host, whose PEs take three boot ids in turn and so seem three nodes
#   openmpi                   Open MPI's launcher, in blocks on those hosts
#   hydra_h2, openmpi_h2      our launcher, handing a job on h2 alone to one of those
set -euo pipefail
oshrun=${PREFIX:?}/bin/oshrun

if [[ $1 != ucx && $1 != mock* && ${UCX_NET_DEVICES:-} != data ]]; then
    exec "$(dirname "$0")/hosts.sh" "$0" "$@"
fi
kind=$1
shift

# The last argument names the case, so each gets a seed of its own, the same on every run.
if [[ $kind == mock* || $kind == *_nic ]]; then
    read -r seed _ < <(cksum <<<"${*: -1}")
    export RUSHMEM_FABRIC=${RUSHMEM_FABRIC:-mock:$seed}
fi
[[ $kind != *_nic ]] || export RUSHMEM_ATOMICS=nic

case $kind in
mock*) command=(env RUSHMEM_CONDUIT=network "$oshrun") ;;
ucx) command=(env RUSHMEM_CONDUIT=ucx 'UCX_TLS=tcp,self' UCX_NET_DEVICES=lo "$oshrun") ;;
block | block_nic) command=(env RUSHMEM_LAUNCHER=hydra "$oshrun" -H 'h1,h2') ;;
openmpi) command=(env RUSHMEM_LAUNCHER=openmpi "$oshrun" -H 'h1,h2') ;;
*_h2) command=(env "RUSHMEM_LAUNCHER=${kind%_h2}" "$oshrun" -H h2) ;;
cyclic) command=(mpiexec.hydra -hosts 'h1:1,h2:1') ;;
cyclic_3) command=(mpiexec.hydra) ;;
irregular) command=(mpiexec.hydra -hosts 'h2:1,h1:2,h2:1,h1:1') ;;
*)
    echo "launch.sh: no launcher is called $kind" >&2
    exit 2
    ;;
esac
while [[ ${command[0]} == mpiexec.hydra && $1 == -x ]]; do
    command+=(-genv "${2%%=*}" "${2#*=}")
    shift 2
done
if [[ $kind == cyclic_3 ]]; then
    for node in 0 1 2; do cat /proc/sys/kernel/random/uuid >"/run/boot_id.$node"; done
    # shellcheck disable=SC2016 # For each PE's shell.
    set -- "$1" "$2" unshare --mount sh -c \
        'mount -n --bind "/run/boot_id.$((PMI_RANK % 3))" /proc/sys/kernel/random/boot_id && exec "$@"' sh "${@:3}"
fi
exec "${command[@]}" "$@" </dev/null
