#!/usr/bin/env bash
# Builds the benchmark with each OpenSHMEM install, runs them in turn, and prints the tables.
set -euo pipefail
export LC_ALL=C

usage() {
    cat >&2 <<'END'
usage: bench/run.sh OUR_PREFIX [PEER_PREFIX...]

Each prefix has bin/oshcc and bin/oshrun. An Open MPI peer's binary is run a second time, with our
library preloaded. Settings, with their defaults:
  BENCH_TABLES=     node, or tcp for ours and Open MPI with all traffic on loopback TCP; else both
  BENCH_PES=2       number of PEs, at least 2
  BENCH_RUNS=7      runs of each install
  BENCH_TIMEOUT=60  seconds allowed for one run
  BENCH_ROWS=       keep only the rows whose name contains this
  BENCH_SAMPLES=    also save every sample in this file: table, install, row, figure, limit
END
    exit 2
}

pes=${BENCH_PES:-2}
runs=${BENCH_RUNS:-7}
seconds=${BENCH_TIMEOUT:-60}
wanted=${BENCH_ROWS:-}
read -ra tables <<<"${BENCH_TABLES:-node tcp}"
read -ra tables <<<"${tables[*]//,/ }"
for table in "${tables[@]}"; do
    [[ $table == node || $table == tcp ]] || usage
done
for number in "$pes" "$runs" "$seconds"; do
    [[ $number =~ ^[1-9][0-9]*$ ]] || usage
done
[[ $# -ge 1 && $1 != -* && $pes -ge 2 ]] || usage

here=$(dirname "${BASH_SOURCE[0]}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
samples=$work/samples

# Conda's Open MPI wrapper names a compiler that is not installed with it.
export OSHMEM_CC=${OSHMEM_CC:-cc}
# Keep UCX, libfabric and Hydra on loopback.
export UCX_NET_DEVICES=lo FI_TCP_IFACE=lo FI_SOCKETS_IFACE=lo HYDRA_IFACE=lo
# The peers' launchers listen on every interface regardless, so hide the others where we may.
only_loopback=(unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' sh)
"${only_loopback[@]}" true 2>/dev/null || only_loopback=()
# Hydra, Sandia's launcher, is the only one that does not bind PEs by default.
((pes > $(nproc))) || export HYDRA_BINDING=hwthread

say() { echo "bench: $*" >&2; }

# Prints nothing for other libraries.
open_mpi_version() {
    [[ -x $1/bin/oshmem_info ]] || return 0
    "$1/bin/oshmem_info" --parsable 2>/dev/null | sed -n 's/^oshmem:version:full://p'
}

# build PREFIX FOLDER
build() {
    mkdir "$2" &&
        "$1/bin/oshcc" -O2 -o "$2/rows" "$here"/{main,bare,rma,sync,collectives}.c &&
        "$1/bin/oshcc" -O2 -o "$2/hello" "$here/hello.c"
}

# The installs that take part, ours first.
labels=() prefixes=() versions=() folders=()
# Ends the label of a column that is the one before it again, with our library preloaded.
preloaded=' preloaded'

# enrol PREFIX LABEL VERSION FOLDER: fails, saying why, if the install cannot be used.
enrol() {
    local hint="on Debian or Ubuntu, Open MPI is: apt install openmpi-bin libopenmpi-dev"
    [[ ${#labels[@]} -gt 0 ]] || hint="run: make install PREFIX=$1"
    if [[ ! -x $1/bin/oshcc || ! -x $1/bin/oshrun ]]; then
        say "skipping $1, which lacks bin/oshcc or bin/oshrun; $hint"
        return 1
    elif [[ $3 == [5-9].* && ${#only_loopback[@]} -eq 0 ]]; then
        say "skipping $1: keeping $2 on loopback needs user namespaces and: apt install iproute2"
        return 1
    elif ! build "$1" "$4"; then
        say "skipping $1, whose oshcc failed; $hint"
        return 1
    fi
    prefixes+=("$1") labels+=("$2") versions+=("$3") folders+=("$4")
}

# job INSTALL hello|rows: runs it once and keeps the rows that it printed, even if it then fails.
job() {
    local label=${labels[$1]} command=("${prefixes[$1]}/bin/oshrun") around=() status=0
    # Open MPI 4 crashes at shutdown with the patcher; 5 refuses to be given lo by name.
    local open_mpi=(--allow-run-as-root --oversubscribe --mca memory ^patcher)
    case ${versions[$1]} in
    "") ;;
    [1-4].*) command+=("${open_mpi[@]}" --mca oob_tcp_if_include lo --mca btl_tcp_if_include lo) ;;
    *) command+=("${open_mpi[@]}") ;;
    esac
    [[ $1 -eq 0 && -z ${versions[$1]} ]] || around=("${only_loopback[@]}")
    [[ $label != *"$preloaded" ]] || command+=(-x "LD_PRELOAD=$our_library")
    if [[ $table == tcp ]]; then
        command+=(-x RUSHMEM_CONDUIT=ucx -x 'UCX_TLS=tcp,self')
        # Otherwise its collectives stay in shared memory.
        [[ -z ${versions[$1]} ]] || command+=(--mca pml ob1 --mca btl 'tcp,self')
        around=("${only_loopback[@]}")
    fi
    command+=(-n "$pes" "${folders[$1]}/$2")
    if [[ $2 == hello ]]; then
        command=("$work/stopwatch" "hello, whole job (ms)" "$pes" "${command[@]}")
    else
        command+=("$table" "$wanted")
    fi

    # timeout ends the whole process group. In the background, an interrupt can be passed on to it.
    timeout --kill-after=5 "$seconds" "${around[@]}" "${command[@]}" </dev/null >"$work/out" 2>"$work/err" &
    running=$!
    wait "$running" || status=$?
    running=
    awk -F '\t' -v label="$label" -v wanted="$wanted" \
        'NF == 3 && (wanted == "" || index($1, wanted)) { print label "\t" $0 }' "$work/out" >>"$samples"
    case $status in
    0) return 0 ;;
    124) say "$label: $2 took over $seconds s (BENCH_TIMEOUT); not running it again" ;;
    *) say "$label: $2 ended with status $status; not running it again" ;;
    esac
    tail -n 10 "$work/err" >&2
    return 1
}

running=
trap '[[ -z $running ]] || kill "$running"; exit 130' INT TERM

"${CC:-cc}" -O2 -o "$work/stopwatch" "$here/stopwatch.c"
enrol "$1" rushmem "$(open_mpi_version "$1")" "$work/0" || exit 1
our_library=$(realpath -m "$1/lib/librushmem.so")
for ((i = 2; i <= $#; i++)); do
    peer=${!i}
    version=$(open_mpi_version "$peer") || version=
    label=${version:+Open MPI $version}
    label=${label:-$(basename "$peer")}
    # Samples are told apart by label.
    for taken in "${labels[@]}"; do
        [[ $label != "$taken" ]] || label+=" ($i)"
    done
    enrol "$peer" "$label" "$version" "$work/$i" || continue
    # The loader only warns of a missing library, and the peer would be timed twice.
    if [[ -n $version && -f $our_library ]]; then
        prefixes+=("$peer") labels+=("$label$preloaded") versions+=("$version") folders+=("$work/$i")
    fi
done

# Prints `table`. A peer's failure is only reported, but ours fails the benchmark.
measure() {
    local installs=() columns=() programs=(rows) i run program
    local -A failed=()
    [[ $table == tcp ]] || programs+=(hello)
    for i in "${!labels[@]}"; do
        if [[ $table == node || $i -eq 0 || (-n ${versions[i]} && ${labels[i]} != *"$preloaded") ]]; then
            installs+=("$i") columns+=("${labels[i]}")
        fi
    done

    : >"$samples"
    # Installs alternate so that a change in the machine's load falls on all of them.
    for ((run = 1; run <= runs; run++)); do
        say "$table: run $run of $runs"
        for program in "${programs[@]}"; do
            for i in "${installs[@]}"; do
                if [[ -z ${failed[$i.$program]:-} ]] && ! job "$i" "$program"; then
                    failed[$i.$program]=1
                    [[ $i -ne 0 && ${labels[i]} != *"$preloaded" ]] || verdict=1
                fi
            done
        done
    done
    [[ -z ${BENCH_SAMPLES:-} ]] || sed "s/^/$table\t/" "$samples" >>"$BENCH_SAMPLES"

    echo
    if [[ $table == tcp ]]; then
        echo "Over TCP on loopback, with no shared memory. The computing target calls its library only"
        echo "after 20 ms without news."
    else
        echo "On one node. The limit is the same work with no library. \"/ limit\" uses the one measured in"
        echo "that install's own processes: where the spread is wide, it is the fairer comparison."
    fi
    [[ ${columns[*]} != *"$preloaded"* ]] ||
        echo "\"preloaded\" is the same binary and launcher with LD_PRELOAD=librushmem.so."
    echo
    awk -v installs="$(IFS=$'\t' && echo "${columns[*]}")" -v preloaded="$preloaded" \
        -f "$here/table.awk" "$samples"
}

[[ -z ${BENCH_SAMPLES:-} ]] || : >"$BENCH_SAMPLES"
cpu=$(sed -n '/^model name/{s/.*: //p;q;}' /proc/cpuinfo)
echo "$pes PEs on $(nproc) cores (${cpu:-$(uname -m)}). Median of $runs runs, +- half their range."
verdict=0
for table in "${tables[@]}"; do measure; done
exit "$verdict"
