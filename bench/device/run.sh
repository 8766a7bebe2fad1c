#!/usr/bin/env bash
# Builds the device benchmark against rushmem and NVSHMEM, runs both, and prints one table.
#   run.sh PREFIX [NVSHMEM_PREFIX]
# With fewer GPUs than 4 it needs NVIDIA's MPS, which it starts for itself.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$(cd "${1:?usage: run.sh PREFIX [NVSHMEM_PREFIX]}" && pwd) nvshmem=${2:-}
work=${BUILD_DIR:-$(mktemp -d)}
[[ -n ${BUILD_DIR:-} ]] || trap 'rm -rf "$work"' EXIT

[[ -e $work/rushmem ]] || "$prefix/bin/oshhipcc" -O3 "$here/bench.hip" -o "$work/rushmem"
if [[ -n $nvshmem && ! -e $work/nvshmem ]]; then
    "$prefix/bin/oshhipcc" -O3 -fgpu-rdc -DNVSHMEM "-I$nvshmem/include" "$here/bench.hip" -o "$work/nvshmem" \
        "-L$nvshmem/lib" -lnvshmem_device -Xlinker -l:libnvshmem_host.so.3
fi

export LD_LIBRARY_PATH=$prefix/lib${nvshmem:+:$nvshmem/lib}${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
export NVSHMEM_BOOTSTRAP_UID_SOCK_IFNAME=lo NVSHMEM_REMOTE_TRANSPORT=none
# shellcheck disable=SC2016 # The inner shell expands them.
"$here/../../ctest/gpu/with_mps.sh" bash -ec '
    for library in rushmem "${@:2}"; do
        for pes in 2 4; do timeout 20 "$1/$library" $pes; done >"$1/$library.tsv"
    done
    ROCSHMEM_BACKEND=ro timeout 20 "$1/rushmem" 2 offload >>"$1/rushmem.tsv"' - "$work" ${nvshmem:+nvshmem}

touch "$work/nvshmem.tsv"
awk -F '\t' '
    BEGIN { print "| Operation | rushmem | NVSHMEM | Times as fast |\n|---|---|---|---|" }
    NF != 3 { next }
    FILENAME ~ /nvshmem.tsv$/ { peer[$1] = $3; next }
    !($1 in peer) || $1 ~ /bare|vendor/ { printf "| %s | %g %s | | |\n", $1, $3, $2; next }
    { printf "| %s | %g %s | %g %s | %.2f |\n", $1, $3, $2, peer[$1], $2, $2 == "ns" ? peer[$1] / $3 : $3 / peer[$1] }
' "$work/nvshmem.tsv" "$work/rushmem.tsv"
