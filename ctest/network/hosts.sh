#!/usr/bin/env bash
# hosts.sh COMMAND...: runs a command on h1, the first of two hosts made of network namespaces.
#
# Two links join h1 and h2: `control` for launchers and `data` for UCX, so that a test can cut one.
# The names, mounts and processes are private to this run, and vanish with it however it ends.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin
here=$(dirname "$(realpath "$0")")
source "$here/../support/skip.sh"
no_namespaces='cannot make network namespaces. That needs iproute2, and root or user namespaces.'

if [[ $1 != --inside ]]; then
    apart=(unshare --net --mount --pid --fork --kill-child --mount-proc)
    "${apart[@]}" true 2>/dev/null || apart+=(--map-root-user)
    "${apart[@]}" true || impossible "$no_namespaces"
    exec "${apart[@]}" "$0" --inside "$@"
fi
shift

make_hosts() {
    mount -n -t tmpfs none /run || return
    printf '127.0.0.1 localhost\n10.77.0.1 h1\n10.77.0.2 h2\n' >/run/hosts
    mount -n --bind /run/hosts /etc/hosts || return
    ip -batch - <<'END' || return
netns add h1
netns add h2
link add name control netns h1 type veth peer name control netns h2
link add name data netns h1 type veth peer name data netns h2
END
    for host in 1 2; do
        ip -netns "h$host" -batch - <<END || return
address add 10.77.0.$host/24 dev control
address add 10.77.1.$host/24 dev data
link set dev lo up
link set dev control up
link set dev data up
END
    done
}
make_hosts || impossible "$no_namespaces"

# UCX passes over a device whose carrier the kernel has not yet reported.
for host in h1 h2; do
    for ((tries = 0; tries < 500; tries++)); do
        [[ $(ip -netns "$host" -brief link show dev data) != *' UP '* ]] || break
        sleep 0.01
    done
done

export UCX_TLS=tcp,self UCX_NET_DEVICES=data
export HYDRA_LAUNCHER=ssh HYDRA_LAUNCHER_EXEC=$here/rsh.sh HYDRA_IFACE=control
export OMPI_MCA_plm_rsh_agent=$here/rsh.sh OMPI_MCA_oob_tcp_if_include=control
export PRTE_MCA_plm_ssh_agent=$here/rsh.sh PRTE_MCA_prte_if_include=control
export PRTE_MCA_odls_base_exec_agent=$here/exec_late.sh
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=tcp,self OMPI_MCA_btl_tcp_if_include=control
export OMPI_MCA_memory=^patcher
# Launchers name their files by process id, which repeats from run to run here.
export TMPDIR=/run
# Not exec: process 1 is deaf to most signals, and inherits orphans.
ip netns exec h1 unshare --uts sh -c 'hostname h1 && exec "$@"' sh "$@" || exit
