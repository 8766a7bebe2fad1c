#!/usr/bin/env bash
# Builds the benchmark with each OpenSHMEM install, runs them in turn, and prints the tables.
set -euo pipefail
export LC_ALL=C

usage() {
    cat >&2 <<'END'
usage: bench/run.sh OUR_PREFIX [PEER_PREFIX...]

Each prefix has bin/oshcc and bin/oshrun. An Open MPI peer's binary is run a second time, with our
library preloaded. Settings, with their defaults:
  BENCH_TABLES=     some of the tables below; else all
  BENCH_PES=2       number of PEs in the node and tcp tables, at least 2; if set, in memory too
  BENCH_RUNS=7      runs of each install
  BENCH_TIMEOUT=60  seconds allowed for one run
  BENCH_ROWS=       keep only the rows whose name contains this
  BENCH_SAMPLES=    also save every sample in this file: table, install, row, figure, limit

  node     operations and whole programs, with every peer
  memory   whole programs on 256 MiB a PE and more, on up to 16 cores, with every peer
  large    transfers of 256 MiB, beside memcpy
  threads  up to 8 threads of one PE, each on a core
  crowded  8 PEs on 2 cores, with Open MPI
  many     a job of 256 PEs on 2 cores
  wide     a PE on each of up to 16 cores, with every peer; needs 4 cores
  tcp      all traffic on loopback TCP, with Open MPI
END
    exit 2
}

all_tables="node memory large threads crowded many wide tcp"
usual_pes=${BENCH_PES:-2}
runs=${BENCH_RUNS:-7}
seconds=${BENCH_TIMEOUT:-60}
wanted=${BENCH_ROWS:-}
read -ra tables <<<"${BENCH_TABLES:-$all_tables}"
read -ra tables <<<"${tables[*]//,/ }"
for table in "${tables[@]}"; do
    [[ " $all_tables " == *" $table "* ]] || usage
done
for number in "$usual_pes" "$runs" "$seconds"; do
    [[ $number =~ ^[1-9][0-9]*$ ]] || usage
done
[[ $# -ge 1 && $1 != -* && $usual_pes -ge 2 ]] || usage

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
cores=$(nproc)
two_cores=$(awk -F '[\t,]' '$1 == "Cpus_allowed_list:" {
    for (i = 2; i <= NF; i++)
        for (cpu = $i + 0; cpu <= substr($i, index($i, "-") + 1) + 0 && found < 2; cpu++)
            printf "%s%d", found++ ? "," : "", cpu
}' /proc/self/status)

say() { echo "bench: $*" >&2; }

# Prints nothing for other libraries.
open_mpi_version() {
    [[ -x $1/bin/oshmem_info ]] || return 0
    "$1/bin/oshmem_info" --parsable 2>/dev/null | sed -n 's/^oshmem:version:full://p'
}

# build PREFIX FOLDER
build() {
    mkdir "$2" &&
        "$1/bin/oshcc" -O2 -o "$2/rows" "$here"/{main,bare,rma,sync,collectives,programs}.c &&
        "$1/bin/oshcc" -O2 -pthread -o "$2/threads" "$here/threads.c" &&
        "$1/bin/oshcc" -O2 -o "$2/hello" "$here/hello.c" &&
        "$1/bin/oshcc" -O2 -o "$2/real_size" "$here/real_size.c"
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

# job INSTALL hello|rows|threads|A_REAL_SIZE_PROGRAM: runs it once and keeps the rows that it printed, even if it then fails.
job() {
    local label=${labels[$1]} command=("${prefixes[$1]}/bin/oshrun") around=() status=0
    # Open MPI 4 crashes at shutdown with the patcher; 5 refuses to be given lo by name.
    local open_mpi=(--allow-run-as-root --oversubscribe --mca memory ^patcher)
    case ${versions[$1]} in
    "") ;;
    [1-4].*) command+=("${open_mpi[@]}" --mca oob_tcp_if_include lo --mca btl_tcp_if_include lo) ;;
    *) command+=("${open_mpi[@]}") ;;
    esac
    # Our oshrun would obey the variable too, which is there for Sandia's.
    if [[ $1 -eq 0 ]]; then around=(env -u OSHRUN_LAUNCHER); else around=("${only_loopback[@]}"); fi
    [[ $label != *"$preloaded" ]] || command+=(-x "LD_PRELOAD=$our_library")
    # Hydra, Sandia's launcher, is the only one that does not bind PEs by default.
    ((pes > cores)) || around+=(env HYDRA_BINDING=hwthread)
    [[ $table != threads ]] || command+=(--bind-to none)
    if [[ $table == crowded || $table == many ]]; then
        around+=(taskset -c "$two_cores")
        # Open MPI counts the machine's cores, not those it may use.
        [[ -z ${versions[$1]} ]] || command+=(--bind-to none --mca mpi_yield_when_idle 1)
    elif [[ $table == tcp ]]; then
        command+=(-x RUSHMEM_CONDUIT=ucx -x 'UCX_TLS=tcp,self')
        # Otherwise its collectives stay in shared memory.
        [[ -z ${versions[$1]} ]] || command+=(--mca pml ob1 --mca btl 'tcp,self')
        around=("${only_loopback[@]}" env -u OSHRUN_LAUNCHER)
    fi
    command+=(-n "$pes")
    if [[ $table == memory ]]; then
        # The peers' heaps do not grow. Open MPI 4 knows only the second name.
        [[ $1 -eq 0 ]] || around+=(env SHMEM_SYMMETRIC_SIZE=600M SMA_SYMMETRIC_SIZE=600M)
        command+=("${folders[$1]}/real_size" "$2")
    elif [[ $2 == hello ]]; then
        command=("$work/stopwatch" "hello, whole job (ms)" "$pes" "${command[@]}" "${folders[$1]}/$2")
    else
        command+=("${folders[$1]}/$2" "$table" "$wanted")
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
enrol "$1" rushmem '' "$work/0" || exit 1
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

# Sets `pes`, `programs`, `peers` (all, open_mpi or none) and `heading` for `table`.
describe_table() {
    pes=2 programs=(rows) peers=none
    case $table in
    node) pes=$usual_pes programs=(rows hello) peers=all heading="$pes PEs on one node." ;;
    memory)
        pes=${BENCH_PES:-$((cores < 2 ? 2 : cores < 16 ? cores : 16))} peers=all
        programs=(updates histogram gather sort transpose steps) heading="$pes PEs on memory of a real size."
        ;;
    large) heading="Transfers that no cache holds." ;;
    threads) programs=(threads) heading="Threads of one PE, on the default context." ;;
    crowded) pes=8 peers=open_mpi heading="8 PEs on 2 cores." ;;
    many) pes=256 programs=(hello) heading="256 PEs on 2 cores." ;;
    wide) pes=$((cores < 16 ? cores : 16)) peers=all heading="$pes PEs on $pes cores." ;;
    tcp) pes=$usual_pes peers=open_mpi heading="$pes PEs over TCP on loopback, with no shared memory." ;;
    esac
}

# takes_part INSTALL
takes_part() {
    [[ $1 -eq 0 || $peers == all ]] ||
        [[ $peers == open_mpi && -n ${versions[$1]} && ${labels[$1]} != *"$preloaded" ]]
}

# Prints `table`. A peer's failure is only reported, but ours fails the benchmark.
measure() {
    local installs=() columns=() i run program
    local -A failed=()
    describe_table
    if [[ $table == wide && $cores -lt 4 ]]; then
        say "skipping the wide table, which needs 4 cores"
        return
    fi
    for i in "${!labels[@]}"; do
        if takes_part "$i"; then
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

    printf '\n%s\n\n' "$heading"
    awk -v installs="$(IFS=$'\t' && echo "${columns[*]}")" -v preloaded="$preloaded" \
        -f "$here/table.awk" "$samples"
}

[[ -z ${BENCH_SAMPLES:-} ]] || : >"$BENCH_SAMPLES"
cpu=$(sed -n '/^model name/{s/.*: //p;q;}' /proc/cpuinfo)
cat <<END
$cores cores (${cpu:-$(uname -m)}). Median of $runs runs, +- half their range.
The limit is the same work with no library. "/ limit" uses the one measured in that install's own
processes: where the spread is wide, it is the fairer comparison. "preloaded" is the binary and
launcher of the column before, with LD_PRELOAD=librushmem.so.
END
verdict=0
for table in "${tables[@]}"; do measure; done
exit "$verdict"
