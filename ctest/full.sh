#!/usr/bin/env bash
# The tests that need more than `make test` may assume: minutes, Slurm, a new UCX and libfabric, Open MPI 5, Sandia, mpi-sys.
# shellcheck disable=SC2317 # The parts are called by name.
set -euo pipefail

usage() {
    cat >&2 <<'END'
usage: ctest/full.sh PREFIX [robustness|checker|slurm|ucx|libfabric|openmpi5|sandia|mpi_sys]...

PREFIX is a rushmem install. With no parts named, all run. Settings:
  OMPI5_PREFIX    an Open MPI 5 install (default: conda-forge's, fetched with micromamba)
  NEW_UCX_PREFIX  a UCX install with no MPI beside it (default: conda-forge's newest)
  NEW_OFI_PREFIX  a libfabric 2 install (default: conda-forge's newest)
  SANDIA_PREFIX   a Sandia OpenSHMEM install (default: that part is skipped)
END
    exit 2
}

[[ -x ${1:-}/bin/oshrun ]] || usage
PREFIX=$(realpath "$1")
shift
here=$(dirname "$(realpath "$0")")
source "$here/support/skip.sh"
work=$(realpath -m "${CARGO_TARGET_DIR:-$here/../target}")/full
launch=$here/dropin/launch.sh
PATH=$PATH:/usr/sbin:/sbin
# Conda's wrappers name a compiler that is not installed with them.
export PREFIX OSHMEM_CC=cc OMPI_CC=cc
skipped=77

# prepare FOLDER CMAKE_OPTION...: builds that folder for this part, and sets the command that tests it.
prepare() {
    cmake -S "$here" -B "$work/$part" -G 'Unix Makefiles' --log-level=WARNING \
        -DRUSHMEM_PREFIX="$PREFIX" "${@:2}"
    make --silent -C "$work/$part/$1" -j "$(nproc)"
    suite=(ctest --test-dir "$work/$part/$1" --output-on-failure --no-tests=error)
}

part_checker() {
    prepare checker -DWHOLE_SUITE_CHECKED=ON
    "${suite[@]}"
}

part_slurm() {
    for tool in slurmd slurmctld srun munged ip; do
        need "$tool" 'slurmd slurmctld slurm-client munge iproute2'
    done
    prepare dropin '-DTESTED_LAUNCHERS=slurm_pmix;slurm_pmi2'
    # The cases share one allocation.
    "$here/dropin/slurm.sh" "${suite[@]}" --parallel 1 -R /slurm_
    prepare network
    "${suite[@]}" -R '/slurm$'
}

part_ucx() {
    local ucx=${NEW_UCX_PREFIX:-$work/conda-ucx}
    if [[ -z ${NEW_UCX_PREFIX:-} && ! -e $ucx/lib/libucp.so.0 ]]; then
        need micromamba 'micromamba, or set NEW_UCX_PREFIX,'
        micromamba create --yes --quiet --prefix "$ucx" --override-channels -c conda-forge ucx
    fi
    # A test checks that this is the one that gets loaded.
    TESTED_UCX=$(realpath "$ucx/lib")
    export TESTED_UCX
    prepare network
    LD_LIBRARY_PATH=$TESTED_UCX "${suite[@]}"
}

part_libfabric() {
    local ofi=${NEW_OFI_PREFIX:-$work/conda-libfabric}
    need fi_info 'libfabric-dev libfabric-bin'
    if [[ -z ${NEW_OFI_PREFIX:-} && ! -e $ofi/lib/libfabric.so.1 ]]; then
        need micromamba 'micromamba, or set NEW_OFI_PREFIX,'
        micromamba create --yes --quiet --prefix "$ofi" --override-channels -c conda-forge 'libfabric>=2'
    fi
    prepare ofi -DEVERY_PROVIDER=ON
    "${suite[@]}" -E '/tcp(_hosts)?$'
    LD_LIBRARY_PATH=$(realpath "$ofi/lib")
    export LD_LIBRARY_PATH
    "$PREFIX/bin/rushmem" info | grep '^libfabric: yes, libfabric [2-9]'
    "${suite[@]}" -R '/choice/|/tcp(_hosts)?$'
    LD_LIBRARY_PATH='' TESTED_FABRIC=ofi "$here/verbs/run.sh" "$PREFIX"
}

part_robustness() {
    prepare robustness -DEVERY_SETTING=ON
    JOBS=20 "${suite[@]}"
}

part_openmpi5() {
    local theirs=${OMPI5_PREFIX:-$work/conda-openmpi5}
    if [[ -z ${OMPI5_PREFIX:-} && ! -x $theirs/bin/oshcc ]]; then
        need micromamba 'micromamba, or set OMPI5_PREFIX,'
        micromamba create --yes --quiet --prefix "$theirs" --override-channels -c conda-forge 'openmpi=5'
    fi
    prepare dropin '-DTESTED_LAUNCHERS=rushmem;openmpi' -DOPENMPI_PREFIX="$theirs" \
        -DPEER_OSHCC="$theirs/bin/oshcc"
    "${suite[@]}" -R '/preloaded|/openmpi'
    prepare network
    PATH=$theirs/bin:$PATH "${suite[@]}" -R '/mpi/|/handover/open_mpi|/openmpi_h2$'
}

part_sandia() {
    if [[ -z ${SANDIA_PREFIX:-} ]]; then
        echo 'Set SANDIA_PREFIX to a Sandia OpenSHMEM install to run this part.'
        exit "$skipped"
    fi
    prepare dropin '-DTESTED_LAUNCHERS=rushmem;hydra' -DPEER_OSHCC="$SANDIA_PREFIX/bin/oshcc"
    "${suite[@]}" -R '^dropin/preloaded/'
}

# with_mpi_sys MPI LAUNCHER. mpi-sys does not rebuild when MPICC changes, so each has a folder.
with_mpi_sys() {
    local program
    need "mpicc.$1" "lib$1-dev"
    program=$(MPICC=mpicc.$1 "${CARGO:-cargo}" test --locked --manifest-path "$here/../Cargo.toml" \
        --target-dir "$work/mpi-sys-$1" --features mpi-sys --test mpi --no-run \
        --message-format json-render-diagnostics |
        sed -n 's/.*"executable":"\([^"]*\/mpi-[0-9a-f]*\)".*/\1/p')
    timeout 120 "$launch" "$2" -n 4 "$program" | grep -x 'ran jobs of 1 to 4 PEs'
}

part_mpi_sys() {
    need clang clang
    with_mpi_sys openmpi openmpi
    with_mpi_sys mpich hydra
}

(($#)) || set -- robustness checker slurm ucx libfabric openmpi5 sandia mpi_sys
for part; do
    declare -F "part_$part" >/dev/null || usage
done

failed=0 summary=()
for part; do
    echo "== $part"
    started=$SECONDS
    # Not in a condition, where set -e would stop applying inside the part.
    set +e
    (set -e && "part_$part")
    status=$?
    set -e
    case $status in
    0) verdict=passed ;;
    "$skipped") verdict=skipped ;;
    *) verdict=FAILED failed=1 ;;
    esac
    summary+=("$part: $verdict ($((SECONDS - started)) s)")
done
printf '%s\n' "${summary[@]}"
exit "$failed"
