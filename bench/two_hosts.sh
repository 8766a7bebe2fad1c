#!/usr/bin/env bash
# two_hosts.sh MICROSECONDS COMMAND...: runs `sweep.py --two-hosts`, or any command, on the first of two
# hosts made of network namespaces. Unless the number is 0, their link has that delay each way.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
PATH=$PATH:/usr/sbin:/sbin
if [[ ${1:?usage: two_hosts.sh MICROSECONDS COMMAND...} != --inside ]]; then
    exec "$here/../ctest/network/hosts.sh" "$here/two_hosts.sh" --inside "$@"
fi
if [[ $2 != 0 ]]; then
    "${CC:-cc}" -O2 "$here/slow_link.c" -o /run/slow_link
    ip link delete data
    # The PEs are bound to the first processors.
    taskset -c "$(taskset -cp $$ | grep -o '[0-9]*$')" /run/slow_link "$2" &
    for host in 1 2; do
        until ip -netns "h$host" link show dev data &>/dev/null; do kill -0 $!; done
        ip -netns "h$host" address add "10.77.1.$host/24" dev data
        ip -netns "h$host" link set dev data up mtu 65000
    done
    # UCX passes over a device whose carrier the kernel has not yet reported.
    sleep 1
fi
"${@:3}"
