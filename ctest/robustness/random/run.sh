#!/usr/bin/env bash
# run.sh PREFIX SECONDS [PES...]: runs random programs for that long, at each PE count in turn.
#
# LAUNCHER replaces PREFIX's oshrun, SEED is the first seed, and BATCH the programs in each job.
# A failure names its seed; SEED=that BATCH=1 with the same count and 0 seconds repeats it.
set -euo pipefail
export PREFIX=${1:?usage: run.sh PREFIX SECONDS [PES...]}
seconds=${2:?how many seconds?}
counts=("${@:3}")
((${#counts[@]})) || counts=(2 3 4 7)
read -ra launcher <<<"${LAUNCHER:-$PREFIX/bin/oshrun}"
first=${SEED:-0} batch=${BATCH:-1000}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$PREFIX/bin/oshcc" -O2 -pthread "$(dirname "$0")"/*.c -o "$scratch/random_programs"

seed=$first SECONDS=0
while ((seed == first || SECONDS < seconds)); do
    for pes in "${counts[@]}"; do
        timeout -k 5 600 "${launcher[@]}" -n "$pes" "$scratch/random_programs" "$seed" "$batch"
        seed=$((seed + batch))
    done
done
echo "$((seed - first)) programs agreed with the model in $SECONDS s"
