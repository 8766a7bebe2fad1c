#!/usr/bin/env bash
# Runs the device tests on this machine's GPUs, AMD's or NVIDIA's: run.sh PREFIX [PART...]
# The parts are build, direct, offload, mixed, faults, module and sanitizer. BUILD_DIR keeps the build.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
PREFIX=$(cd "${1:?usage: run.sh PREFIX [PART...]}" && pwd)
parts=("${@:2}")
((${#parts[@]})) || parts=(build direct offload mixed faults module sanitizer)
work=${BUILD_DIR:-$(mktemp -d)}
[[ -n ${BUILD_DIR:-} ]] || trap 'rm -rf "$work"' EXIT
export PREFIX ROCSHMEM_HEAP_SIZE=256M LD_LIBRARY_PATH=$PREFIX/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
oshrun=$PREFIX/bin/oshrun hipcc=$PREFIX/bin/oshhipcc
cd "$work"

part_build() {
    local source builds=()
    # Both kinds of device code, in one program.
    "$hipcc" -O2 -c -fgpu-rdc "$here/collectives.hip" &
    builds+=($!)
    for source in transfers atomics ordering host words faults main; do
        "$hipcc" -O2 -c "$here/$source.hip" &
        builds+=($!)
    done
    for source in "${builds[@]}"; do wait "$source"; done
    "$hipcc" -fgpu-rdc ./*.o -o gpu_tests
    "$hipcc" -O2 "$here/../../examples/stencil.hip" -o stencil
    "$hipcc" -O2 --genco -DMODULE "$here/module.hip" -o module.gpu
    "$hipcc" -O2 "$here/module.hip" -o module -ldl
}

# suite TITLE LAUNCHER...
suite() {
    local started=$SECONDS
    "$here/with_mps.sh" timeout 120 "${@:2}" ./gpu_tests >log || { tail -n 3 log && return 1; }
    "$here/with_mps.sh" timeout 60 "${@:2}" ./stencil >/dev/null
    echo "$1: $(grep -c '^passed' log) cases and the stencil passed in $((SECONDS - started)) s"
}

# The same, with the case that needs the proxies.
offloaded_suite() {
    "$here/with_mps.sh" timeout 60 "${@:2}" ./gpu_tests remote_atomics_progress_on_a_full_card
    suite "$@"
}

part_direct() {
    for pes in 1 2 4; do suite "$pes PEs" "$oshrun" -n $pes; done
}

part_offload() {
    for pes in 2 4; do offloaded_suite "$pes PEs by reverse offload" env ROCSHMEM_BACKEND=ro "$oshrun" -n $pes; done
}

part_mixed() {
    if command -v mpiexec.hydra >/dev/null; then
        offloaded_suite "4 PEs on two hosts" "$here/../network/launch.sh" block -n 4
    else
        echo "Skipped two hosts: install iproute2, mpich and libucx0."
    fi
}

# Without MPS, whose clients must not be killed.
part_faults() {
    local case
    while read -r case; do
        env -u CUDA_MPS_PIPE_DIRECTORY LAUNCHER="$oshrun" timeout 60 bash "$here/faults.sh" "$case"
        echo "passed $case"
    done < <(sed -n 's/^test_\(.*\)().*/\1/p' "$here/faults.sh")
}

part_module() {
    timeout 60 "$oshrun" -n 2 ./module module.gpu
}

part_sanitizer() {
    command -v compute-sanitizer >/dev/null || { echo "Skipped compute-sanitizer, which is NVIDIA's." && return; }
    SHORT_RACES=1 timeout 300 compute-sanitizer --error-exitcode 1 ./gpu_tests | grep -v '^passed'
}

for part in "${parts[@]}"; do
    "part_$part"
done
