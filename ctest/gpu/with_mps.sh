#!/usr/bin/env bash
# Runs a command under a private MPS daemon, with which processes share an NVIDIA GPU without
# taking turns. It changes no setting of the GPU. Without MPS, it shortens the tests' races.
set -euo pipefail
if [[ -n ${CUDA_MPS_PIPE_DIRECTORY:-} || ! -e /dev/nvidiactl ]]; then
    exec "$@"
fi
command -v nvidia-cuda-mps-control >/dev/null || SHORT_RACES=1 exec "$@"

CUDA_MPS_PIPE_DIRECTORY=$(mktemp -d)
export CUDA_MPS_PIPE_DIRECTORY CUDA_MPS_LOG_DIRECTORY=$CUDA_MPS_PIPE_DIRECTORY
timeout -k 5 3600 nvidia-cuda-mps-control -f >/dev/null 2>&1 &
daemon=$!
trap 'echo quit | timeout 20 nvidia-cuda-mps-control || kill $daemon; wait $daemon || true; rm -rf "$CUDA_MPS_PIPE_DIRECTORY"' EXIT
sleep 1
"$@"
