#!/usr/bin/env bash
# Writes the Rust declarations of the C libraries that are loaded on demand.
#
#   generate.sh [NAME...]          rewrites the committed files
#   generate.sh --check [NAME...]  fails if one differs from what the installed headers give, with
#                                  status 77 if it was made from other versions
#
# NAME.h includes the headers of the pkg-config package NAME. Its comments name the file to write
# (`output:`), give the text that starts that file (`notice:`, `rust:`) and bindgen's options
# (`bindgen:`). The committed files come from Debian 12's bindgen and headers.
set -euo pipefail
cd "$(dirname "$0")/.."
# Debian 12's bindgen cannot read unnamed unions from libclang 16 and later.
export LIBCLANG_PATH=${LIBCLANG_PATH:-/usr/lib/llvm-14/lib}

# directive NAME KEY: the text of the `// KEY:` lines of NAME.h.
directive() {
    sed -n "s|^// $2: ||p" "bindings/$1.h"
}

# Turns bindgen's `extern` blocks, which would need the library at link time, into one table of
# pointers that is filled at run time.
gather_functions() {
    awk '
        /^extern "C" \{$/ { in_block = 1; next }
        in_block && /^\}$/ { in_block = 0; next }
        in_block {
            if (sub(/pub fn /, "")) sub(/\(/, ": fn(")
            table = table "    " $0 "\n"
            next
        }
        { print }
        END { printf "function_table! {\n    pub struct Functions {\n%s    }\n}\n", table }'
}

origin() {
    echo "// Written by bindings/generate.sh, with $(bindgen --version), from $1 $(pkg-config --modversion "$1")."
}

generate() {
    local options includes
    read -rd '' -a options < <(directive "$1" bindgen) || true
    read -ra includes < <(pkg-config --cflags-only-I "$1")
    origin "$1"
    directive "$1" notice | sed 's|^|// |'
    echo
    echo '#![allow(clippy::all, clippy::undocumented_unsafe_blocks, dead_code, nonstandard_style)]'
    echo '#![cfg_attr(rustfmt, rustfmt::skip)]'
    echo
    directive "$1" rust
    bindgen "bindings/$1.h" --disable-header-comment --no-doc-comments --no-layout-tests \
        --no-derive-debug --size_t-is-usize --no-prepend-enum-name --ctypes-prefix libc \
        "${options[@]}" -- "${includes[@]}" | gather_functions
}

checks=false
if [[ ${1:-} == --check ]]; then
    checks=true
    shift
fi
names=("$@")
((${#names[@]})) || mapfile -t names < <(basename -s .h bindings/*.h)
for name in "${names[@]}"; do
    output=$(directive "$name" output)
    if $checks && [[ $(head -n 1 "$output") != "$(origin "$name")" ]]; then
        echo "$output was made from other versions than those installed; see its first line" >&2
        exit 77
    fi
    text=$(generate "$name")
    if ! $checks; then
        echo "$text" >"$output"
    elif ! diff -u "$output" - <<<"$text"; then
        echo "$output is out of date; run bindings/generate.sh" >&2
        exit 1
    fi
done
