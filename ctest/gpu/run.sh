#!/usr/bin/env bash
# Runs the device tests on this machine's GPUs, AMD's or NVIDIA's: run.sh PREFIX [PART...]
# The parts are listed below. A failed one does not stop the rest. BUILD_DIR keeps the build.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
PREFIX=$(cd "${1:?usage: run.sh PREFIX [PART...]}" && pwd)
parts=("${@:2}")
((${#parts[@]})) || parts=(machine build direct offload host_heap mixed faults module python sanitizer)
work=${BUILD_DIR:-$(mktemp -d)}
[[ -n ${BUILD_DIR:-} ]] || trap 'rm -rf "$work"' EXIT
export PREFIX ROCSHMEM_HEAP_SIZE=256M LD_LIBRARY_PATH=$PREFIX/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
oshrun=$PREFIX/bin/oshrun hipcc=$PREFIX/bin/oshhipcc
cd "$work"

# What a report needs to say of this machine.
part_machine() {
    uname -srm
    "$PREFIX/bin/rocshmem_info"
    "$hipcc" --version | head -n 3
    env | grep -E '^(HSA|HIP|ROCR|GPU|CUDA|ROCSHMEM|RUSHMEM)_' || true
    if command -v rocminfo >/dev/null; then rocminfo | grep -E 'Runtime Version|Name: +gfx' | uniq -c; fi
    if command -v nvidia-smi >/dev/null; then nvidia-smi --query-gpu=name,driver_version --format=csv,noheader; fi
}

part_build() {
    local source builds=()
    # Both kinds of device code, in one program.
    for source in collectives words; do
        "$hipcc" -O2 -c -fgpu-rdc "$here/$source.hip" &
        builds+=($!)
    done
    for source in transfers atomics ordering host dropin halves faults main; do
        "$hipcc" -O2 -c "$here/$source.hip" &
        builds+=($!)
    done
    "$hipcc" -O2 "$here/../../examples/stencil.hip" -o stencil
    "$hipcc" -O2 --genco -DMODULE "$here/module.hip" -o module.gpu
    "$hipcc" -O2 "$here/module.hip" -o module -ldl
    "$hipcc" -O2 -fgpu-rdc -fPIC -shared -DLIBRARY "$here/linked.hip" -o liblinked.so
    "$hipcc" -O2 -fgpu-rdc "$here/linked.hip" -L. -llinked -o linked
    for source in "${builds[@]}"; do wait "$source"; done
    "$hipcc" -fgpu-rdc ./*.o -o gpu_tests
}

# suite TITLE LAUNCHER...
suite() {
    local started=$SECONDS
    "$here/with_mps.sh" timeout 120 "${@:2}" ./gpu_tests >log || { tail -n 3 log && return 1; }
    "$here/with_mps.sh" timeout 60 "${@:2}" ./stencil >/dev/null
    echo "$1: $(grep -c '^passed' log) cases and the stencil passed in $((SECONDS - started)) s"
}

# The same, with the cases that need the proxies.
offloaded_suite() {
    "$here/with_mps.sh" timeout 60 "${@:2}" ./gpu_tests remote_atomics_progress_on_a_full_card \
        atomics_by_dma_lose_none_of_a_kernels
    suite "$@"
}

part_direct() {
    for pes in 1 2 4; do suite "$pes PEs" "$oshrun" -n $pes; done
}

part_offload() {
    for pes in 2 4; do offloaded_suite "$pes PEs by reverse offload" env ROCSHMEM_BACKEND=ro "$oshrun" -n $pes; done
}

part_host_heap() {
    ROCSHMEM_HEAP_ALLOCATOR_TYPE=host "$here/with_mps.sh" timeout 60 "$oshrun" -n 2 ./gpu_tests \
        signals syncs_and_barriers a_kernel_never_sees_half_of_a_word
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
    LD_LIBRARY_PATH=$PWD:$LD_LIBRARY_PATH timeout 60 "$oshrun" -n 2 ./linked
}

part_python() {
    python3 -c 'import torch, triton' 2>/dev/null || { echo "Skipped Python: install torch and triton." && return; }
    "$here/../../packaging/wheel.sh" "$PREFIX" 0 . python3
    python3 -m pip install --quiet --no-index --upgrade --target site rushmem-0-*.whl
    export PYTHONPATH=$PWD/site PYTHONDONTWRITEBYTECODE=1
    local torchrun=(python3 -m torch.distributed.run --master-addr 127.0.0.1 --nproc-per-node 2)
    timeout 100 site/bin/oshrun -n 2 python3 "$here/../../examples/triton_ring.py"
    timeout 100 "${torchrun[@]}" "$here/python/on_gpu.py"
    ROCSHMEM_BACKEND=ro GLOO_SOCKET_IFNAME=lo timeout 100 "${torchrun[@]}" "$here/python/on_gpu.py" group offloaded
}

part_sanitizer() {
    command -v compute-sanitizer >/dev/null || { echo "Skipped compute-sanitizer, which is NVIDIA's." && return; }
    # It makes each launch wait for its kernel, which in those cases waits for the host.
    SKIP_CASES=half_of_a_word SHORT_RACES=1 timeout 300 compute-sanitizer --error-exitcode 1 ./gpu_tests | grep -v '^passed'
}

failed=()
for part in "${parts[@]}"; do
    echo "== $part"
    # In the background, where a failed command still ends the part.
    "part_$part" &
    wait $! || failed+=("$part")
done
echo "Failed parts: ${failed[*]:-none}"
((${#failed[@]} == 0))
