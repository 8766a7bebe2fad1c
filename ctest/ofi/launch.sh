#!/usr/bin/env bash
# Starts a job on libfabric: launch.sh KIND [-x VAR=VALUE]... -n PES PROGRAM [ARGUMENT...]
#
# KIND is a provider, or a card that strict/ stands in for: cxi, efa, opx, or `strict` for one of the
# three that the last argument picks. With _nic after it, the card does the atomics. Each PE is a node
# of its own, unless KIND ends in _hosts, which puts the PEs in blocks on network/hosts.sh's two hosts.
set -euo pipefail
kind=$1 placement=ucx interface=lo
shift

if [[ $kind == *_hosts ]]; then
    kind=${kind%_hosts} placement=block interface=data
fi
if [[ $kind == *_nic ]]; then
    kind=${kind%_nic}
    export RUSHMEM_ATOMICS=nic
fi
# The last argument names the case, so each gets a card and a seed of its own, the same on every run.
read -r seed _ < <(cksum <<<"${*: -1}")
cards=(cxi efa opx)
[[ $kind != strict ]] || kind=${cards[seed % 3]}
case $kind in
cxi | efa | opx)
    export STRICT_CARD=$kind STRICT_SEED=$seed FI_PROVIDER_PATH=${STRICT_FOLDER:?} SLINGSHOT_VNIS=1
    ;;
*) export FI_PROVIDER=$kind ;;
esac
export RUSHMEM_FABRIC=ofi FI_TCP_IFACE=$interface FI_NET_IFACE=$interface FI_SOCKETS_IFACE=$interface
exec "$(dirname "$0")/../network/launch.sh" "$placement" "$@"
