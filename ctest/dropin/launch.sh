#!/usr/bin/env bash
# One command line for every launcher: launch.sh KIND [-x VAR=VALUE]... -n PES PROGRAM [ARGUMENT...]
# KIND is rushmem, openmpi, hydra, hydra_port, slurm_pals, or slurm_ and a value of srun's --mpi.
# PREFIX is our install, and OPENMPI_PREFIX is Open MPI's.
set -euo pipefail

kind=$1
shift
variables=()
while [[ $1 == -x ]]; do
    variables+=("$2")
    shift 2
done

# Open MPI and Hydra listen on every interface, so hide all but loopback where we may.
# The user id stays, since Open MPI names its folder in /tmp after it.
only_loopback=(unshare --map-current-user --keep-caps --net sh -c 'ip link set lo up && exec "$@"' sh)
confine() {
    "${only_loopback[@]}" true 2>/dev/null && command=("${only_loopback[@]}" "${command[@]}")
}
export UCX_NET_DEVICES=lo OMPI_MCA_btl=self,vader OMPI_MCA_pml=ob1
# Debian's Open MPI 4 crashes at shutdown with the patcher.
export OMPI_MCA_memory=^patcher

case $kind in
rushmem)
    command=("${PREFIX:?}/bin/oshrun")
    ;;
openmpi)
    command=("${OPENMPI_PREFIX:-/usr}/bin/oshrun" --allow-run-as-root --oversubscribe)
    confine || command+=(--mca oob_tcp_if_include lo)
    ;;
hydra | hydra_port)
    command=(mpiexec.hydra -iface lo)
    [[ $kind == hydra ]] || command+=(-pmi-port)
    confine || true
    ;;
slurm_pals)
    command=(srun --overcommit --kill-on-bad-exit --mpi=pmi2 "--task-prolog=$(dirname "$0")/pals_prolog.sh")
    ;;
slurm_*)
    command=(srun --overcommit --kill-on-bad-exit "--mpi=${kind#slurm_}")
    ;;
*)
    echo "launch.sh: no launcher is called $kind" >&2
    exit 2
    ;;
esac

case $kind in
rushmem | openmpi)
    for variable in "${variables[@]}"; do command+=(-x "$variable"); done
    ;;
hydra*)
    for variable in "${variables[@]}"; do command+=(-genv "${variable%%=*}" "${variable#*=}"); done
    ;;
slurm_*)
    command+=("--export=ALL$(IFS=, && echo "${variables[*]:+,${variables[*]}}")")
    ;;
esac
exec "${command[@]}" "$@" </dev/null
