#!/usr/bin/env bash
# Runs cases.sh over real verbs with no RDMA hardware: on Soft-RoCE, in an emulated guest that has
# no network and sees this machine's files read-only. Installs nothing and needs no privileges.
set -euo pipefail

usage() {
    cat >&2 <<'END'
usage: ctest/verbs/run.sh PREFIX [PATTERN]

PREFIX is a rushmem install. PATTERN, an extended regular expression, picks cases by name. Settings:
  UCX_PREFIX     the UCX to test (default: the system's)
  TESTED_FABRIC  ofi, to test the system's libfabric instead of UCX
  VERBS_CACHE    where Debian's kernel, busybox and qemu are kept (default: ~/.cache/rushmem/verbs)
END
    exit 2
}

[[ -x ${1:-}/bin/oshrun && $# -le 2 ]] || usage
prefix=$(realpath "$1")
pattern=${2:-.}
here=$(dirname "$(realpath "$0")")
source "$here/../support/skip.sh"
cache=$(realpath -m "${VERBS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rushmem/verbs}")
guest_seconds=900
PATH=$PATH:/usr/sbin:/sbin

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

die() {
    echo "verbs: $1" >&2
    exit 1
}

check_host() {
    [[ $(dpkg --print-architecture 2>/dev/null) == amd64 ]] || impossible 'this needs Debian on x86-64.'
    need rdma iproute2
    if [[ -n ${UCX_PREFIX:-} ]]; then
        ucx_lib=$(realpath -e "$UCX_PREFIX/lib/libucp.so.0") || die 'UCX_PREFIX holds no UCX.'
        ucx_lib=${ucx_lib%/*}
    else
        ucx_lib=''
        [[ $(ldconfig -p) == *libucp.so.0* ]] || impossible 'UCX is missing. Install libucx0.'
        [[ -e /etc/libibverbs.d/rxe.driver ]] || impossible 'rxe is missing. Install ibverbs-providers.'
    fi
}

# Leaves qemu/, vmlinuz and initramfs/ in the current folder.
fetch() {
    local kernel packages package version
    kernel=$(apt-cache depends linux-image-amd64 | awk '$1 == "Depends:" { print $2; exit }')
    [[ -n $kernel ]] || die 'apt knows no linux-image-amd64. Run apt-get update, on Debian.'
    # qemu finds its firmware beside itself, so those are needed even if they are installed.
    mapfile -t packages < <({
        printf '%s\n' qemu-system-{x86,common,data} seabios
        apt-get --simulate --no-install-recommends install qemu-system-x86 |
            awk '$1 == "Inst" { print $2 }'
    } | sort -u)
    timeout 300 apt-get download -qq -o APT::Sandbox::User="$(id -un)" \
        "$kernel" busybox-static "${packages[@]}"

    for package in "${packages[@]}"; do
        dpkg-deb -x "$package"_*.deb qemu
    done
    dpkg-deb -x busybox-static_*.deb busybox
    install -D "$(find busybox -type f -path '*bin/busybox')" initramfs/bin/busybox

    # The modules that init loads, and what they may depend on: a tenth of the package.
    version=${kernel#linux-image-}
    mkdir kernel
    dpkg-deb --fsys-tarfile "$kernel"_*.deb | tar -x -C kernel --wildcards '*/vmlinuz-*' \
        '*/kernel/'{crypto,lib,fs/{9p,configfs,netfs,fscache},net/{9p,ipv4,ipv6}} \
        '*/kernel/drivers/'{virtio,infiniband/{core,sw/rxe},net/dummy.ko\*}
    mv "kernel/boot/vmlinuz-$version" vmlinuz
    mv kernel/lib initramfs
    initramfs/bin/busybox depmod -b initramfs "$version"
    rm -r ./*.deb busybox kernel
}

# A guest that was fetched with another list of files is not reused.
cache+=/$(declare -f fetch | cksum | cut -d ' ' -f 1)

fill_cache() {
    mkdir -p "$cache"
    (
        flock 9
        [[ ! -d $cache/guest ]] || exit 0
        echo "Fetching a kernel, busybox and qemu into $cache"
        rm -rf "$cache/partial"
        mkdir "$cache/partial"
        cd "$cache/partial"
        fetch
        mv "$cache/partial" "$cache/guest"
    ) 9>"$cache/lock"
}

# Programs are named by their folder and file, as cases.sh lists them.
build() {
    local compile=("$prefix/bin/oshcc" -std=c11 -O1 -Wall -Wextra -Werror -pthread -D_GNU_SOURCE=1
        "-I$here/.." "-I$here/../support")
    local program
    "${compile[@]}" -c "$here/../support/harness.c" -o "$work/harness.o"
    for program in verbs/{rdma,probe,numa} network/{card,lanes} api/atomics \
        rules/{collectives,fork,globals,heap,locks,threads,transfers}; do
        mkdir -p "$work/${program%/*}"
        "${compile[@]}" "$here/../$program.c" "$work/harness.o" -o "$work/$program"
    done
}

pack_initrd() {
    local busybox=$cache/guest/initramfs/bin/busybox
    mkdir "$work/boot"
    install "$here/init.sh" "$work/boot/init"
    printf 'cd %q && exec bash %q %q %q %q %q\n' "$work" "$here/guest.sh" "$prefix" "$ucx_lib" \
        "$pattern" "${TESTED_FABRIC:-ucx}" >"$work/boot/job"
    # The kernel unpacks one archive after another.
    for folder in "$cache/guest/initramfs" "$work/boot"; do
        (cd "$folder" && find . | "$busybox" cpio -o -H newc 2>/dev/null)
    done >"$work/initrd"
}

boot() {
    local qemu=$cache/guest/qemu
    LD_LIBRARY_PATH=$qemu/usr/lib/x86_64-linux-gnu:$qemu/lib/x86_64-linux-gnu \
        QEMU_MODULE_DIR=$qemu/usr/lib/x86_64-linux-gnu/qemu \
        timeout --foreground -k 5 "$guest_seconds" nice "$qemu/usr/bin/qemu-system-x86_64" \
        -L "$qemu/usr/share/qemu" -L "$qemu/usr/share/seabios" \
        -accel tcg,thread=multi -cpu max -smp 2,sockets=2 -m 2G -nodefaults -nic none -display none \
        -object memory-backend-ram,id=first,size=1G -numa node,memdev=first,cpus=0 \
        -object memory-backend-ram,id=second,size=1G -numa node,memdev=second,cpus=1 \
        -serial stdio -no-reboot -kernel "$cache/guest/vmlinuz" -initrd "$work/initrd" \
        -append 'console=ttyS0 quiet panic=-1 mitigations=off' \
        -virtfs local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap \
        </dev/null
}

check_host
fill_cache
build
pack_initrd
boot | sed -u 's/\r$//' | tee "$work/console" ||
    die "qemu failed, or the guest ran for more than $guest_seconds s."
# qemu's status says nothing of the guest's.
verdict=$(grep -Ex '[0-9]+ passed, [0-9]+ failed' "$work/console") || die 'the guest stopped early.'
[[ $verdict == [1-9]*' passed, 0 failed' ]]
