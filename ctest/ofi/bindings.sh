#!/usr/bin/env bash
# The committed declarations of the libraries that are loaded on demand match their headers.
source "$(dirname "$0")/../support/script.sh"

test_committed_files_are_up_to_date() {
    need bindgen bindgen
    need pkg-config pkg-config
    run "$here/../../bindings/generate.sh" --check
    [[ $status != 77 ]] || impossible "$stderr"
    expect_silent_success
}

run_case "$@"
