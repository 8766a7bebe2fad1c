#!/usr/bin/env bash
# bind.sh CPU,CPU... COMMAND...: gives each PE of a job a processor of its own, for launchers that take
# two hosts on one machine for two machines.
IFS=, read -ra cpus <<<"$1"
exec taskset -c "${cpus[${OMPI_COMM_WORLD_RANK:-$PMI_RANK} % ${#cpus[@]}]}" "${@:2}"
