#!/usr/bin/env bash
# Fills a folder with AMD's own LLVM and with Triton, for the tests: get_packages.sh FOLDER
# They are the oldest and newest that the bitcode must load in, and 1 GB in all.
set -euo pipefail

# get NAME REQUIREMENT
get() {
    [[ ! -d $folder/$1 ]] || return 0
    python3 -m pip install --quiet --root-user-action=ignore --no-compile --no-deps --upgrade --target "$folder/$1.part" "$2"
    mv "$folder/$1.part" "$folder/$1"
}

folder=${1:?usage: get_packages.sh FOLDER}
get rocm-6.4.0 'rocm-llvm-python==6.4.0.*'
get rocm-7.2.2 'rocm-llvm-python==7.2.2.*'
get triton 'triton==3.6.0'
