# shellcheck shell=bash
# Skipping a test that this machine cannot run. In CI that is a failure.

# impossible WHY
impossible() {
    [[ -z ${CI:-} ]] || { echo "CHECK FAILED: $1" && exit 1; }
    echo "Skipped: $1"
    exit 77
}

# need COMMAND PACKAGE
need() {
    command -v "$1" >/dev/null || impossible "$1 is missing. Install $2 to run this test."
}
