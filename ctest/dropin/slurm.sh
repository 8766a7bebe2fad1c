#!/usr/bin/env bash
# Runs a command beside a private one-node Slurm, in a network namespace that has only loopback.
# With --on-hosts first, run inside network/hosts.sh, the nodes are that script's two hosts.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

if [[ $1 != --inside && $1 != --on-hosts ]]; then
    as_self=()
    ((EUID == 0)) || as_self=(--map-current-user --keep-caps)
    home=$(mktemp -d)
    trap 'rm -rf "$home"' EXIT
    # Every daemon and job ends with the PID namespace, even if Slurm is stuck.
    unshare "${as_self[@]}" --net --pid --fork --kill-child --mount-proc "$0" --inside "$home" "$@"
    exit
fi
trap 'exit 130' INT TERM
if [[ $1 == --on-hosts ]]; then
    home=$(mktemp -d) nodes=(h1 h2) addresses=10.77.0.1,10.77.0.2
    shift
else
    home=$2 nodes=("$(hostname -s)") addresses=127.0.0.1
    shift 2
    ip link set lo up
    # Slurm resolves names with AI_ADDRCONFIG, for which 127.0.0.1 does not count as an address.
    ip address add 127.0.0.2/8 dev lo
fi

start() {
    "$@" >>"$home/log" 2>&1 &
}

await() {
    local deadline=$((SECONDS + 30))
    until "$@"; do
        ((SECONDS < deadline)) || { echo "Slurm did not start:" && cat "$home/log" && exit 1; } >&2
        sleep 0.1
    done
}

nodes_are_idle() {
    [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]
}

export SLURM_CONF=$home/slurm.conf
chmod 755 "$home"
mkdir "$home/state"
for node in "${nodes[@]}"; do mkdir -p "$home/$node"/{spool,tmp}; done
echo CgroupPlugin=cgroup/v1 >"$home/cgroup.conf"
cat >"$SLURM_CONF" <<END
ClusterName=rushmem
SlurmctldHost=${nodes[0]}(${addresses%,*})
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/%n/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/%n/slurmd.pid
TmpFS=$home/%n/tmp
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SlurmdParameters=config_overrides
NodeName=$(IFS=, && echo "${nodes[*]}") NodeAddr=$addresses CPUs=16
PartitionName=all Nodes=ALL Default=YES
END

(umask 077 && head -c 128 /dev/urandom >"$home/munge.key")
start munged --foreground --force --key-file="$home/munge.key" --socket="$home/munge.socket" \
    --pid-file="$home/munge.pid" --seed-file="$home/munge.seed"
await test -S "$home/munge.socket"
start slurmctld -D
start slurmd -D -N "${nodes[0]}"
for node in "${nodes[@]:1}"; do
    start "$(dirname "$0")/../network/rsh.sh" "$node" "SLURM_CONF=$SLURM_CONF exec slurmd -D -N $node"
done
await nodes_are_idle
# One allocation for all, since Slurm is slow to schedule one job after another.
salloc --quiet --nodes="${#nodes[@]}" --exclusive "$@" &
wait "$!"
