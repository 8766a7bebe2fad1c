#!/usr/bin/env bash
# usage: wheel.sh TREE VERSION FOLDER PYTHON
set -euo pipefail
exec "$4" "$(dirname "$0")/../python/wheel_backend.py" "$1" "$2" "$3"
