#!/usr/bin/env bash
# Builds the library and the one-node tests for AArch64, and runs them in an emulated guest whose
# kernel has 16 KiB pages. The guest has no network and no disk. This needs no privileges.
set -euo pipefail

usage() {
    cat >&2 <<'END'
usage: ctest/arm/run.sh PREFIX [PATTERN]

PREFIX is a rushmem install for this machine, whose oshcc drives the cross compiler. PATTERN, an
extended regular expression, picks cases by name. Settings:
  ARM_CACHE  where the guest's files and any Rust sources are kept (default: ~/.cache/rushmem/arm)
END
    exit 2
}

[[ -x ${1:-}/bin/oshcc && $# -le 2 ]] || usage
native=$(realpath "$1")
pattern=${2:-.}
here=$(dirname "$(realpath "$0")")
checkout=$(realpath "$here/../..")
source "$here/../support/skip.sh"
cache=$(realpath -m "${ARM_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rushmem/arm}")
target=aarch64-unknown-linux-gnu
work=$(realpath -m "${CARGO_TARGET_DIR:-$checkout/target}")/$target
folders=(api rules errors memory)
# These need a compiler in the guest, or a network.
left_out='^api/(exports|headers)/|/(ucx|block|mock|ofi)[a-z0-9_]*(/|$)'
# Emulation is slow, so the API and the rules run only at 3 PEs.
left_out+='|^(api|rules)/.*/[128]$'
guest_seconds=3600

# Leaves vmlinuz and root.cpio in the current folder. Debian 13 is the first with a 16 KiB kernel.
fetch_guest() {
    local mirror kernel package
    # shellcheck disable=SC2016 # The field is apt's to expand.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    mkdir -p lists/partial archives/partial root
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >sources.list
    local options=(-o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$PWD"
        -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)"
        -o Debug::NoLocking=1)
    timeout 300 apt-get "${options[@]}" -qq update
    timeout 600 apt-get "${options[@]}" -qq -y install --download-only --no-install-recommends \
        base-files bash coreutils dash grep sed mawk mount procps util-linux cmake libstdc++6
    for package in archives/*.deb; do
        dpkg-deb -x "$package" root
    done
    ln -s mawk root/usr/bin/awk
    rm -r root/usr/share/{doc,locale,man}
    (cd root && find . | cpio --quiet -o -H newc) >root.cpio

    kernel=$(apt-cache "${options[@]}" depends linux-image-arm64-16k | awk '$1 == "Depends:" { print $2; exit }')
    timeout 600 apt-get "${options[@]}" -qq download "$kernel"
    dpkg-deb --fsys-tarfile "$kernel"_*.deb | tar -xO --wildcards '*/boot/vmlinuz-*' >vmlinuz
    rm -r ./*.deb lists archives root
}

fill_cache() {
    mkdir -p "$cache"
    (
        flock 9
        [[ ! -d $cache/guest ]] || exit 0
        echo "Fetching a kernel and a root file system into $cache"
        rm -rf "$cache/partial"
        mkdir "$cache/partial"
        cd "$cache/partial"
        fetch_guest
        mv "$cache/partial" "$cache/guest"
    ) 9>"$cache/lock"
}

# A Rust without this target's standard library builds one, from conda-forge's copy of the source.
build_library() {
    local version settings=()
    if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
        version=$(rustc --version | cut -d ' ' -f 2)
        if [[ ! -d $cache/rust-$version ]]; then
            need micromamba "micromamba, or run 'rustup target add $target',"
            micromamba create --yes --quiet --no-deps --prefix "$cache/rust-$version" \
                --override-channels -c conda-forge \
                {rust,rust-src,"rust-std-$(rustc --print host-tuple)"}="$version"
        fi
        settings=("PATH=$cache/rust-$version/bin:$PATH" RUSTC_BOOTSTRAP=1 'CARGO_UNSTABLE_BUILD_STD=std,panic_abort')
    fi
    env "${settings[@]}" make --silent -C "$checkout" stage TARGET="$target"
}

# The tests name `cc` and the prefix's `oshcc`, so both are made to run here and compile for there.
build_tests() {
    local folder
    rm -rf "$work/prefix" "$work/compilers"
    cp -a "$work/stage" "$work/prefix"
    cp "$native/bin/oshcc" "$work/prefix/bin"
    mkdir "$work/compilers"
    ln -s "$(command -v aarch64-linux-gnu-gcc)" "$work/compilers/cc"
    (
        export PATH=$work/compilers:$PATH OSHCC_CC=aarch64-linux-gnu-gcc OSHCC_CXX=aarch64-linux-gnu-g++
        cmake -S "$checkout/ctest" -B "$work/ctest" -G 'Unix Makefiles' --log-level=WARNING \
            -DRUSHMEM_PREFIX="$work/prefix"
        for folder in "${folders[@]}"; do
            make --silent -C "$work/ctest/$folder" -j "$(nproc)" >/dev/null
        done
    )
}

# The guest has the tests under the paths that they have here. The kernel unpacks one archive after
# another, and runs /init.
pack_initrd() {
    local IFS='|' files=$work/guest
    rm -rf "$files"
    mkdir "$files"
    tar -c -C / "${checkout#/}/ctest" "${work#/}"/{prefix,ctest} | tar -x -C "$files"
    install "$here/init.sh" "$files/init"
    printf '%s\n' --test-dir "$work/ctest" -L "^(${folders[*]})\$" -R "$pattern" -E "$left_out" >"$files/options"
    { cat "$cache/guest/root.cpio" && cd "$files" && find . | cpio --quiet -o -H newc; } >"$work/initrd"
    rm -r "$files"
}

boot() {
    timeout --foreground -k 5 "$guest_seconds" qemu-system-aarch64 -M virt -accel tcg,thread=multi \
        -cpu neoverse-n1 -smp 2 -m 6G -nodefaults -nic none -display none -serial stdio -no-reboot \
        -kernel "$cache/guest/vmlinuz" -initrd "$work/initrd" \
        -append 'console=ttyAMA0 quiet panic=-1 mitigations=off' </dev/null
}

need apt-get Debian
need cpio cpio
need aarch64-linux-gnu-g++ g++-aarch64-linux-gnu
need qemu-system-aarch64 qemu-system-arm
fill_cache
build_library
build_tests
pack_initrd
boot | sed -u 's/\r$//' | tee "$work/console"
# qemu's status says nothing of the guest's.
grep -qx 'The tests passed, with pages of 16384 bytes.' "$work/console"
