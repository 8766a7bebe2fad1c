#!/usr/bin/env bash
# Starts a job that uses the network: launch.sh KIND [-x VAR=VALUE]... -n PES PROGRAM [ARGUMENT...]
#
#   ucx                       our launcher, with each PE a node of its own, over loopback
#   block, cyclic, irregular  Hydra, on the two hosts of hosts.sh
#   openmpi                   Open MPI's launcher, in blocks on those hosts
#   hydra_h2, openmpi_h2      our launcher, handing a job on h2 alone to one of those
set -euo pipefail
oshrun=${PREFIX:?}/bin/oshrun

if [[ $1 != ucx && ${UCX_NET_DEVICES:-} != data ]]; then
    exec "$(dirname "$0")/hosts.sh" "$0" "$@"
fi
kind=$1
shift

case $kind in
ucx) command=(env RUSHMEM_CONDUIT=ucx 'UCX_TLS=tcp,self' UCX_NET_DEVICES=lo "$oshrun") ;;
block) command=(env RUSHMEM_LAUNCHER=hydra "$oshrun" -H 'h1,h2') ;;
openmpi) command=(env RUSHMEM_LAUNCHER=openmpi "$oshrun" -H 'h1,h2') ;;
*_h2) command=(env "RUSHMEM_LAUNCHER=${kind%_h2}" "$oshrun" -H h2) ;;
cyclic) command=(mpiexec.hydra -hosts 'h1:1,h2:1') ;;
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
exec "${command[@]}" "$@" </dev/null
