#!/usr/bin/env bash
# usage: dist.sh TREE VERSION FOLDER [tarball|deb]...
# Packs a laid-out tree. With no format named it makes both.
set -euo pipefail
umask 022
tree=$1 version=$2
mkdir -p -- "$3"
folder=$(realpath -- "$3")
shift 3
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

pack_tarball() {
    local name
    name=rushmem-$version-linux-$(uname -m)
    tar -C "$tree" --sort=name --owner=0 --group=0 --transform "s,^\.,$name,S" -cz . >"$folder/$name.tar.gz"
    echo "$folder/$name.tar.gz"
}

# Open MPI has /usr/bin/oshcc and its like, so the tree goes under /opt and its commands get a prefix.
pack_deb() {
    local home=/opt/rushmem architecture glibc command name
    if ! command -v dpkg-deb >/dev/null; then
        echo 'Made no .deb: that needs dpkg-deb, from the dpkg package.' >&2
        return
    fi
    chmod 755 "$root"
    mkdir -p "$root"/{DEBIAN,opt,usr/{bin,lib/pkgconfig,share/{man/man1,doc/rushmem}}}
    cp -a "$tree" "$root$home"
    for command in oshcc oshc++ oshhipcc oshrun rocshmem_info rushmem; do
        name=rushmem-$command
        [[ $command != rushmem ]] || name=rushmem
        ln -s "$home/bin/$command" "$root/usr/bin/$name"
        ln -s "$home/share/man/man1/$command.1" "$root/usr/share/man/man1/$name.1"
    done
    sed "s,^prefix=.*,prefix=$home," "$tree/lib/pkgconfig/rushmem.pc" >"$root/usr/lib/pkgconfig/rushmem.pc"
    cp "$tree/share/doc/rushmem/LICENSE" "$root/usr/share/doc/rushmem/copyright"

    architecture=$(dpkg --print-architecture)
    glibc=$(readelf -V "$tree"/bin/* "$tree/lib/librushmem.so" | sed -n 's/.*Name: GLIBC_\([0-9.]*\) .*/\1/p' | sort -V | tail -1)
    cat >"$root/DEBIAN/control" <<END
Package: rushmem
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-rushmem maintainers} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: libc6 (>= $glibc), libgcc-s1
Recommends: gcc, g++, libc6-dev
Suggests: libucx0, libfabric1, libpmix2
Section: devel
Priority: optional
Description: OpenSHMEM 1.6 library, compiler wrappers and launcher
 Installs in $home, beside any other OpenSHMEM. Its commands are on the
 path as rushmem, rushmem-oshcc, rushmem-oshrun and so on.
END
    name=$folder/rushmem_${version}_$architecture.deb
    dpkg-deb --root-owner-group -Zgzip -z6 --build "$root" "$name" >/dev/null
    echo "$name"
}

(($#)) || set -- tarball deb
for format; do
    case $format in
    tarball) pack_tarball ;;
    deb) pack_deb ;;
    *) echo "$format is not a format; use tarball or deb" >&2 && exit 2 ;;
    esac
done
