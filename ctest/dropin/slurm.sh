#!/usr/bin/env bash
# Runs a command beside a private one-node Slurm, in a network namespace that has only loopback.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

if [[ $1 != --inside ]]; then
    as_self=()
    ((EUID == 0)) || as_self=(--map-current-user --keep-caps)
    home=$(mktemp -d)
    trap 'rm -rf "$home"' EXIT
    # Every daemon and job ends with the PID namespace, even if Slurm is stuck.
    unshare "${as_self[@]}" --net --pid --fork --kill-child --mount-proc "$0" --inside "$home" "$@"
    exit
fi
home=$2
shift 2
trap 'exit 130' INT TERM
ip link set lo up
# Slurm resolves names with AI_ADDRCONFIG, for which 127.0.0.1 does not count as an address.
ip address add 127.0.0.2/8 dev lo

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

node_is_idle() {
    [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]
}

export SLURM_CONF=$home/slurm.conf
node=$(hostname -s)
chmod 755 "$home"
mkdir "$home"/{state,spool,tmp}
echo CgroupPlugin=cgroup/v1 >"$home/cgroup.conf"
cat >"$SLURM_CONF" <<END
ClusterName=rushmem
SlurmctldHost=$node(127.0.0.1)
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
TmpFS=$home/tmp
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SlurmdParameters=config_overrides
NodeName=$node NodeAddr=127.0.0.1 CPUs=16
PartitionName=all Nodes=ALL Default=YES
END

(umask 077 && head -c 128 /dev/urandom >"$home/munge.key")
start munged --foreground --force --key-file="$home/munge.key" --socket="$home/munge.socket" \
    --pid-file="$home/munge.pid" --seed-file="$home/munge.seed"
await test -S "$home/munge.socket"
start slurmctld -D
start slurmd -D
await node_is_idle
# One allocation for all, since Slurm is slow to schedule one job after another.
salloc --quiet --nodes=1 --exclusive "$@" &
wait "$!"
