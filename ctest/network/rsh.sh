#!/bin/sh
# Stands in for ssh inside hosts.sh: rsh.sh [OPTION...] HOST COMMAND...
while [ "${1#-}" != "$1" ]; do shift; done
host=$1
shift
# Like ssh, it passes on no environment: that is the launcher's job.
exec ip netns exec "$host" unshare --uts --ipc env -i PATH="$PATH" HOME="$HOME" TMPDIR=/run \
    sh -c "hostname $host && $*"
