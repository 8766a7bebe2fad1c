# shellcheck shell=bash
# Sourced by the scripts that build callers of each ABI, with no need of the real libraries.
source "$(dirname "${BASH_SOURCE[0]}")/../support/script.sh"

ours=$PREFIX/lib/librushmem.so
declare -A version=([openmpi]=1.4 [sandia]=1.5 [native]=1.6)
declare -A soname=([openmpi]=liboshmem.so.40 [sandia]=libsma.so.0)
declare -A stand_in=([openmpi]=-DSTAND_IN=1 [sandia]=-DSTAND_IN=2)
strict=(-std=c11 -Wall -Wextra -Werror)

# build ABI OUTPUT SOURCE [FLAG...]: as that library's oshcc would, with the output in $scratch.
build() {
    local abi=$1 output=$scratch/$2
    shift 2
    if [[ $abi == native ]]; then
        "$PREFIX/bin/oshcc" "${strict[@]}" -o "$output" "$@"
        return
    fi
    local original=$scratch/originals/${soname[$abi]}
    mkdir -p "$scratch/originals"
    cc "${strict[@]}" "${stand_in[$abi]}" -shared -fPIC -Wl,-soname,"${soname[$abi]}" \
        -o "$original" "$here/stand_in.c"
    cc "${strict[@]}" "${stand_in[$abi]}" -o "$output" "$@" "$original" \
        -Wl,--enable-new-dtags,-rpath,"$scratch/originals"
}

# program ABI [FLAG...] makes $scratch/ABI, and module makes $scratch/ABI.so.
program() {
    build "$1" "$1" "$here/caller.c" "${@:2}"
}

module() {
    build "$1" "$1.so" "$here/caller.c" -shared -fPIC "${@:2}"
}

# importer ABI FUNCTION: makes $scratch/importer, which calls nothing else.
importer() {
    echo "void $2(void); int main(void) { $2(); }" >"$scratch/importer.c"
    build "$1" importer "$scratch/importer.c"
}

uninstall_originals() {
    rm -r "$scratch/originals"
}

# preloaded PROGRAM [ARGUMENT...]
preloaded() {
    job 3 -x "LD_PRELOAD=$ours" "$@"
}

# The job ran caller.c's work, as a program of this ABI.
expect_abi() {
    expect_silent_success
    expect_stdout "rushmem ${version[$1]} on 3"
}
